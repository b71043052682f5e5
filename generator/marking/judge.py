"""The one place that says whether a response is right, wrong, or not to be told."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from types import MappingProxyType
from typing import Literal

from generator.inputs.responses import cells
from generator.inputs.responses.units import asks_for_share, is_answers_unit
from generator.record.accepted import accepted_interval, matching_interval
from generator.record.answers import Choice, Number
from generator.record.blocks import Blocks, Rich
from generator.record.document import Part
from generator.record.plain import format_number, plain_blocks
from generator.stats.rounding import places_of, to_ascii, to_places

Status = Literal["right", "wrong", "partial", "blank", "open"]
_NONE = Decimal(0)


@dataclass(frozen=True, slots=True)
class MarkVerdict:
    """How a response was judged. If `open`, it awaits the teacher's points, and `note` says why.

    `number` is the student's value, for later parts to follow from. `followed` says that the points
    were earned by working rightly from such a value, and `own_way` that they were earned, for that
    or any other reason, by a number that is not the key's.
    """

    status: Status
    points: Decimal | None = None
    mistake: Rich = ()
    mistake_id: str = ""
    note: str = ""
    number: Decimal | None = None
    followed: bool = False
    own_way: bool = False


Verdicts = Mapping[str, MarkVerdict]
_NO_VERDICTS: Verdicts = MappingProxyType({})


def judge(
    part: Part, response: str | Decimal, earlier: Verdicts = _NO_VERDICTS, *, stem: Blocks = ()
) -> MarkVerdict:
    """Judge a response: a letter, a number, a written answer's points, or "-" for a blank.

    `earlier` holds the verdicts on the question's earlier parts, by label. `stem` is the
    question's, which may give the units.
    """
    cell = to_ascii(response) if isinstance(response, Decimal) else response.strip()
    if not cell:
        return MarkVerdict("open")
    if cells.is_blank(cell):
        return MarkVerdict("blank", _NONE)
    if isinstance(part.answer, Choice):
        return _judge_choice(part, part.answer, cell)
    if isinstance(part.answer, Number):
        return _judge_number(part, part.answer, cell, earlier, stem)
    if (points := cells.read_points(cell, part.points)) is not None:
        return judge_points(part, points)
    return MarkVerdict("open", note=f"This needs points, from 0 to {format_number(part.points)}.")


def judge_points(part: Part, points: Decimal) -> MarkVerdict:
    status: Status = "right" if points >= part.points else "partial" if points else "wrong"
    return MarkVerdict(status, points)


def _judge_choice(part: Part, answer: Choice, cell: str) -> MarkVerdict:
    options = dict(answer.lettered())
    letter = cells.read_letter(cell)
    if letter not in options:
        return MarkVerdict("open", note=f"This is not one letter from A to {max(options)}.")
    if letter == answer.letter:
        return MarkVerdict("right", part.points)
    return MarkVerdict("wrong", _NONE, options[letter].mistake, options[letter].mistake_id)


def _judge_number(
    part: Part, answer: Number, cell: str, earlier: Verdicts, stem: Blocks
) -> MarkVerdict:
    written = cells.written_unit(cell)
    unit: str | None = answer.unit
    if written and not unit:
        unit = _unit_meant(written, answer, (*stem, *part.ask))
    readings = [] if unit is None else cells.read_number(cell, unit)
    if not readings and written and cells.read_number(cell, written):
        return MarkVerdict("open", note=f"The question may not be asking for “{written}”.")
    if not readings:
        return MarkVerdict("open", note="This could not be read as a number.")
    verdict, *others = (_judge_value(part, answer, value, earlier) for value in readings)
    if verdict.status == "wrong" and any(other.status != "wrong" for other in others):
        ways = " or ".join(format_number(value) for value in readings)
        return MarkVerdict("open", note=f"This could mean {ways}.")
    # Nothing can be followed from a wrong number that reads two ways.
    sure = verdict.status == "right" or not others
    return replace(verdict, number=readings[0] if sure else None)


def _unit_meant(written: str, answer: Number, question: Blocks) -> str | None:
    """Return the unit to read in, where the blank has none, or None if `written` is in doubt."""
    text = plain_blocks(question)
    if cells.is_percent(written) and asks_for_share(text):
        return "" if 0 <= answer.value <= 1 else None
    return written if is_answers_unit("%" if cells.is_percent(written) else written, text) else None


def _judge_value(part: Part, answer: Number, value: Decimal, earlier: Verdicts) -> MarkVerdict:
    if value in accepted_interval(answer):
        return MarkVerdict("right", part.points)
    if _might_round_in(answer, value):
        return MarkVerdict("open", note="The record does not say how this was to be rounded.")
    if (carried := _judge_carried(part, answer, value, earlier)) is not None:
        return carried
    for wrong in answer.mistakes:
        if value in matching_interval(answer, wrong.value):
            return MarkVerdict("wrong", _NONE, wrong.mistake, wrong.mistake_id)
    return MarkVerdict("wrong", _NONE)


def _might_round_in(answer: Number, value: Decimal) -> bool:
    if answer.exact or answer.precision:
        return False
    # 1230 may be to the nearest unit, or to three figures.
    places = places_of(answer.value) or -int(answer.value.normalize().as_tuple().exponent)
    return answer.low <= to_places(value, places) <= answer.high


def _judge_carried(
    part: Part, answer: Number, value: Decimal, earlier: Verdicts
) -> MarkVerdict | None:
    """Judge a number that may rest on an earlier answer which was not the key's."""
    astray = [at for at, v in earlier.items() if v.status not in ("right", "blank") or v.own_way]
    numbers = {label: each.number for label, each in earlier.items() if each.number is not None}
    rests_on = {step.part for step in answer.working or () if step.part}
    if answer.working is None:
        unknown = [label for label in astray if label in part.uses or label in numbers]
    elif not rests_on:
        unknown = [label for label in astray if label in part.uses]
    else:
        unknown = [each for each in astray if each in {*part.uses, *rests_on} - numbers.keys()]
        if any(earlier[label].status == "blank" for label in rests_on & earlier.keys()):
            # The step that was left out may have been worked from any number before it.
            unknown += [label for label in astray if label in numbers and label not in rests_on]
    if own := [label for label in astray if label in rests_on and label in numbers]:
        # Imported here, as the language of formulas is slow to load.
        from generator.questions.follow_through import follow_through

        redone = follow_through(part, numbers)
        if redone is None:
            unknown += own
        elif value in accepted_interval(redone):
            note = f"Follows from the student’s own {_format_labels(own)}."
            return MarkVerdict("right", part.points, note=note, followed=True, own_way=True)
    note = f"This may follow from the student’s {_format_labels(unknown)}."
    return MarkVerdict("open", note=note) if unknown else None


def _format_labels(labels: list[str]) -> str:
    return " and ".join(f"({label})" for label in sorted(labels))
