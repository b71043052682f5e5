"""Sits a filled question against its own key, through the function that marks students' work."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from generator.check.faults import add_label
from generator.marking.judge import judge
from generator.questions.choices import option_numbers, parse_number
from generator.questions.follow_through import Given, ends_of, follow_through
from generator.record.accepted import accepted_interval
from generator.record.answer_text import bracket_text, key_text, wrong_answers
from generator.record.answers import (
    Calculated,
    Cells,
    Choice,
    Interval,
    Number,
    Region,
    ValueSet,
    numbers_of,
)
from generator.record.document import Part, Question
from generator.record.plain import format_number, plain_blocks
from generator.stats.rounding import places_of, to_places

_NUMBER = r"(?:[−-][$£€]?|(?<![\d.,]))\d+(?:,\d{3})*(?:\.\d+)?"
# The end of a line of arithmetic, such as the 3 of "5 − 2 = 3".
_RESULT = re.compile(rf"[\d)²³|] [=≈] ({_NUMBER})(?![\d/²³^(]|[.,]\d| [+−×=≈] )")


def _check_marking(part: Part, earlier: Given) -> Iterator[str]:
    if not isinstance(answer := part.answer, Calculated):
        return
    for text in dict.fromkeys(_right_responses(answer)):
        if judge(part, text).status != "right":
            yield f"the key accepts {text}, but it would not be marked right"
    for text in _wrong_responses(answer):
        # One that is a hundred times an answer in hundreds rightly waits for the teacher.
        if judge(part, text).status == "right":
            yield f"the mistake {text} would be marked right"
    again = follow_through(part, earlier)
    if again and judge(replace(part, answer=again), _typed(answer)).status != "right":
        yield f"{key_text(answer)} does not follow from the key's own earlier answers"


def _typed(answer: Calculated) -> str:
    """Return the key's answer as a teacher would type it: a fraction without its decimal."""
    return re.sub(r"(?<=\d) [=≈] [^;]*", "", key_text(answer))


def _at_edge(answer: Any, edge: str) -> Any:
    """Return the answer with each of its numbers at the "low" or "high" end of its range."""
    if isinstance(answer, Number):
        return replace(answer, value=getattr(answer, edge), fraction=None)
    return replace(answer, **{name: _at_edge(end, edge) for name, end in ends_of(answer).items()})


def _with_cell(answer: Cells, at: int, text: str) -> str:
    texts = [_typed(blank.answer) for blank in answer.blanks]
    return "; ".join((*texts[:at], text, *texts[at + 1 :]))


def _right_responses(answer: Calculated) -> Iterator[str]:
    """Yield the key and each rival, at both ends of their ranges too, in every form."""
    if isinstance(answer, Cells):
        # An earlier cell at its edge is still right, so one cell at a time will do.
        for at, blank in enumerate(answer.blanks):
            yield from (_with_cell(answer, at, text) for text in _right_responses(blank.answer))
        return
    for way in (answer, *answer.rivals):
        yield from map(_typed, (way, _at_edge(way, "low"), _at_edge(way, "high")))
        if isinstance(way, Interval):
            yield f"{key_text(way.centre)} ± {key_text(way.margin)}"
    yield from map(bracket_text, answer.brackets if isinstance(answer, Number) else ())


def _wrong_responses(answer: Calculated) -> Iterator[str]:
    if isinstance(answer, Cells):
        for at, blank in enumerate(answer.blanks):
            yield from (_with_cell(answer, at, text) for text in _wrong_responses(blank.answer))
    elif isinstance(answer, Number):
        yield from (format_number(wrong.value) for wrong in answer.mistakes)
    else:
        yield from (text for text, _, _ in wrong_answers(answer))


def _check_solution(part: Part, as_typed: bool) -> Iterator[str]:
    """Yield a fault if the solution calculates, but nowhere comes to the answer."""
    text = plain_blocks(part.solution)
    if not (results := list(map(parse_number, _RESULT.findall(text)))):
        return
    # The x and y that a solution starts from could equal the answer by chance, but not every time.
    stated = list(map(parse_number, re.findall(_NUMBER, text)))
    stated += [value.scaleb(2) for value in results]
    answer = part.answer
    options = [each.content for each in answer.options] if isinstance(answer, Choice) else []
    # In a teacher's options, digits among words are as often a label: "Sample 2", "Type 1 error".
    if as_typed and not all(re.match(rf"[$£€]?{_NUMBER}", plain_blocks(each)) for each in options):
        return
    if isinstance(answer, Number | Interval) or (isinstance(answer, Region) and not answer.counts):
        right = key_text(answer)
        forms = [list(numbers_of(answer).values())]
        forms += [[answer.centre, answer.margin]] if isinstance(answer, Interval) else []
        reached = any(all(_is_stated(each, stated) for each in form) for form in forms)
    elif isinstance(answer, Choice) and (values := option_numbers(options)):
        keyed = values[answer.options.index(answer.right)]
        right = format_number(keyed)
        # Options may give the direction in words.
        stated += [-value for value in stated if min(values) >= 0]
        reached = any(to_places(value, places_of(keyed)) == keyed for value in stated)
    else:
        return
    if not reached:
        yield f"the solution comes to {format_number(results[-1])}, but the answer is {right}"


def _is_stated(number: Number, stated: Sequence[Decimal]) -> bool:
    # A solution in fractions ends in no decimal.
    in_fractions = number.fraction and {*map(Decimal, number.fraction)} <= {*stated}
    return bool(in_fractions) or any(value in accepted_interval(number) for value in stated)


def find_key_faults(question: Question, *, as_typed: bool = False) -> Iterator[str]:
    earlier: dict[str, Decimal | tuple[str, ...]] = {}
    for part in question.parts:
        for fault in (*_check_marking(part, earlier), *_check_solution(part, as_typed)):
            yield add_label(part.label, fault)
        earlier |= {part.label + at: each.value for at, each in numbers_of(part.answer).items()}
        if isinstance(part.answer, ValueSet):
            earlier[part.label] = part.answer.members
