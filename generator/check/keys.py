"""Sits a filled question against its own key, through the function that marks students' work."""

import re
from collections.abc import Iterator
from decimal import Decimal

from generator.check.faults import add_label
from generator.marking.judge import judge
from generator.questions.choices import option_numbers, parse_number
from generator.questions.follow_through import follow_through
from generator.record.accepted import accepted_interval
from generator.record.answers import Choice, Number
from generator.record.document import Part, Question
from generator.record.plain import format_number, plain_blocks
from generator.stats.rounding import places_of, to_places

_NUMBER = r"(?:[−-][$£€]?|(?<![\d.,]))\d+(?:,\d{3})*(?:\.\d+)?"
# The end of a line of arithmetic, such as the 3 of "5 − 2 = 3".
_RESULT = re.compile(rf"[\d)²³|] [=≈] ({_NUMBER})(?![\d/²³^(]|[.,]\d| [+−×=≈] )")


def _check_marking(part: Part, earlier: dict[str, Decimal]) -> Iterator[str]:
    if not isinstance(answer := part.answer, Number):
        return
    for value in dict.fromkeys((answer.value, answer.low, answer.high)):
        if judge(part, value).status != "right":
            yield f"the key accepts {format_number(value)}, but it would not be marked right"
    for wrong in answer.mistakes:
        # One that is a hundred times an answer in hundreds rightly waits for the teacher.
        if judge(part, wrong.value).points:
            yield f"the mistake {format_number(wrong.value)} would be marked right"
    if (again := follow_through(part, earlier)) and answer.value not in accepted_interval(again):
        yield f"{format_number(answer.value)} does not follow from the key's own earlier answers"


def _check_solution(part: Part) -> Iterator[str]:
    """Yield a fault if the solution calculates, but nowhere comes to the answer."""
    text = plain_blocks(part.solution)
    if not (results := list(map(parse_number, _RESULT.findall(text)))):
        return
    # The x and y that a solution starts from could equal the answer by chance, but not every time.
    stated = list(map(parse_number, re.findall(_NUMBER, text)))
    stated += [value.scaleb(2) for value in results]
    answer = part.answer
    options = [each.content for each in answer.options] if isinstance(answer, Choice) else []
    if isinstance(answer, Number):
        right = answer.value
        reached = any(value in accepted_interval(answer) for value in stated)
    elif isinstance(answer, Choice) and (values := option_numbers(options)):
        right = values[answer.options.index(answer.right)]
        # Options may give the direction in words.
        stated += [-value for value in stated if min(values) >= 0]
        reached = any(to_places(value, places_of(right)) == right for value in stated)
    else:
        return
    if not reached:
        result, key = format_number(results[-1]), format_number(right)
        yield f"the solution comes to {result}, but the answer is {key}"


def find_key_faults(question: Question) -> Iterator[str]:
    earlier: dict[str, Decimal] = {}
    for part in question.parts:
        for fault in (*_check_marking(part, earlier), *_check_solution(part)):
            yield add_label(part.label, fault)
        if isinstance(part.answer, Number):
            earlier[part.label] = part.answer.value
