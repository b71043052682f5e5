"""Brings a stored Record up to the present format. Nothing else knows what the old ones lacked."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from generator.record.answers import Choice, Number
from generator.record.blocks import Blocks
from generator.record.document import FORMAT, Part, Question, Record, Version
from generator.record.keys import class_key, quiz_key, student_keys
from generator.record.plain import plain_blocks, plain_text
from generator.record.plan import Slot, StoredPlan
from generator.stats.rounding import Precision, usual_decimals

# The sentences that format 1 printed. They are history, so they never follow a course's wording.
_INSTRUCTION = re.compile(
    r"(?:Round to (?P<places>\d) decimal places?|(?P<whole>Round to the nearest whole number)"
    r"|Give your answer to (?P<figures>\d+) significant figures|Give the exact value)\.$"
)
_ONLY_UNIT = "regression"
_BASIS = ("data-draw", "data-describe", "data-line")
_ON_DATA = (
    *(*_BASIS, "data-correlation", "data-perfect-fit", "data-predict", "data-residual"),
    *("data-residual-plot", "data-s", "data-unusual-point"),
)


def drop_nulls(stored: Any) -> None:
    """Delete the null worths that format 2 wrote for rubric lines inherited from format 1."""
    for version in stored["versions"] if stored["format"] == 2 else ():
        groups = ((*section["questions"], section["example"]) for section in version["sections"])
        questions = (question for each in groups for question in each if question)
        for line in (line for q in questions for part in q["parts"] for line in part["rubric"]):
            if line["worth"] is None:
                del line["worth"]


@usual_decimals()
def migrate_record(record: Record) -> Record:
    """Return the record in today's format. Format 2 may hold format 1's originless questions."""
    if record.format == FORMAT:
        return record
    if record.format < 3:
        record = replace(record, versions=tuple(map(_migrate_version, record.versions)))
        record = _add_keys(_migrate_slots(_infer_plan(record) if record.format < 2 else record))
    plan = record.plan
    if record.format < 4:
        slots, retired = (tuple(map(_add_unit, each)) for each in (plan.slots, plan.retired))
        plan = replace(plan, unit=_ONLY_UNIT if plan.parts else "", slots=slots, retired=retired)
    # Format 5 only added kinds of answer, which an older Statsheet would take for damage.
    # Format 6 only added relative paths to templates, which it would look for in the wrong place.
    return replace(record, format=FORMAT, plan=plan)


def _add_unit(slot: Slot) -> Slot:
    """Add what format 3 lacked: its one unit lay at the bank's top, and own data went by id."""
    files = (
        replace(each, name=f"units/{_ONLY_UNIT}/{each.name}") if each.shipped else each
        for each in slot.files
    )
    on_data = slot.stream_name in _ON_DATA and bool(slot.reworded_from or not slot.file)
    basis = on_data and slot.stream_name in _BASIS
    return replace(slot, files=tuple(files), unit=_ONLY_UNIT, on_data=on_data, basis=basis)


def _add_keys(record: Record) -> Record:
    """Add the keys that format 2 lacked, and leave its papers at the points that they printed."""
    keys, of_class = iter(student_keys(record.students)), class_key(record.students)
    copies = []
    for copy in record.copies:
        if student := copy.student:
            key = next(keys)
            student = replace(student, key=key, class_key=of_class, listed_as=key)
        copies.append(replace(copy, student=student))
    slots = tuple(replace(slot, as_printed=True) for slot in record.plan.slots)
    plan = replace(record.plan, slots=slots, class_key=of_class)
    record = replace(record, copies=tuple(copies), plan=plan)
    return replace(record, key=quiz_key(record))


def _infer_plan(record: Record) -> Record:
    """Add the plan that format 1 lacked, worked out from its slots, template ids and copies."""
    questions = {q.slot: q for version in record.versions for q in version.all_questions}
    uses: Counter[str] = Counter()
    slots = []
    for slot, question in sorted(questions.items()):
        slots.append(Slot(slot, question.template, occurrence=uses[question.template]))
        uses[question.template] += 1
    orders = ([question.slot for question in version.questions] for version in record.versions)
    lettered = not record.unique and (bool(record.students) or len(record.versions) > 1)
    large_print = all(copy.large_print for copy in record.copies)
    plan = StoredPlan(
        slots=tuple(slots),
        slots_made=max(questions, default=-1) + 1,
        versions=len(record.versions) if lettered else None,
        shuffle=any(order != sorted(order) for order in orders),
        large_print=large_print,
    )
    copies = tuple(
        replace(copy, needs_large_print=copy.large_print and not large_print)
        for copy in record.copies
    )
    return replace(record, plan=plan, copies=copies)


def _migrate_slots(record: Record) -> Record:
    """Guess the file of each slot of format 1, and fix its points, as neither was stored."""
    points = {q.slot: q.points for v in record.versions for q in v.all_questions if not q.origin}

    def migrate(slot: Slot) -> Slot:
        # A teacher's template is nearly always saved under its id.
        name = slot.template
        guess = "" if name.startswith("data-") else f"{name.rpartition('/')[2]}.yaml"
        return replace(slot, file=slot.file or guess, points=points[slot.id])

    slots = tuple(migrate(slot) if slot.id in points else slot for slot in record.plan.slots)
    return replace(record, plan=replace(record.plan, slots=slots))


def _migrate_version(version: Version) -> Version:
    def migrate(question: Question) -> Question:
        parts = (_migrate_part(part, question.stem) for part in question.parts)
        return question if question.origin else replace(question, parts=tuple(parts))

    return replace(version, sections=version.map_questions(migrate))


def _migrate_part(part: Part, stem: Blocks) -> Part:
    """Give a part of format 1 its rounding (read from the prompt), mistake ids and worths.

    That format printed each line of a rubric as an equal share.
    """
    answer = part.answer
    if isinstance(answer, Number):
        wrong = (replace(each, mistake_id=plain_text(each.mistake)) for each in answer.mistakes)
        answer = replace(_infer_rounding(answer, part.ask or stem), mistakes=tuple(wrong))
    elif isinstance(answer, Choice):
        options = (replace(each, mistake_id=plain_text(each.mistake)) for each in answer.options)
        answer = replace(answer, options=tuple(options))
    rubric = tuple(replace(line, worth=part.points / len(part.rubric)) for line in part.rubric)
    return replace(part, answer=answer, rubric=rubric)


def _infer_rounding(answer: Number, prompt: Blocks) -> Number:
    if not (said := _INSTRUCTION.search(plain_blocks(prompt[-1:]))):
        return answer
    if said["figures"]:
        return replace(answer, precision=Precision(int(said["figures"]), significant=True))
    if said["places"] or said["whole"]:
        return replace(answer, precision=Precision(int(said["places"] or 0)))
    return replace(answer, exact=True)


def drop_instruction(prompt: Blocks) -> str:
    """Return a prompt's plain text, less the sentence on rounding that older records end it in."""
    return _INSTRUCTION.sub("", plain_blocks(prompt)).rstrip()


def likely_streams(record: Record, version: Version, part: int | None) -> Iterator[tuple[str, str]]:
    """Yield the sheet's and the seat's names in each stream that a question may have come from.

    Format 1 kept no origin, but named its streams by things that it did keep.
    """
    titled = re.match(r"Part (\d+):", record.title)
    parts = dict.fromkeys((int(titled[1]) if titled else part, *range(1, 8)))
    sheets = {
        "exam": ["exam"],
        "quiz": ["quiz", "quiz []", *(f"quiz [{each}]" for each in parts)],
        "worksheet": [*(f"worksheet {each}" for each in (*parts, None)), "preview", "own data"],
    }[record.kind]
    seats = [] if version.unique else [version.label]
    owners = (c.student for c in record.copies if c.student and c.version == version.label)
    for student in owners if version.unique else ():
        seats.append(
            f"student name\n{student.name}\n{student.section}".casefold().replace("’", "'")
        )
        for kind in ("", "other") if student.id else ():
            seats.append(f"student id\n{kind}\n{student.id.casefold().lstrip('0')}")
    return ((sheet, seat) for sheet in sheets for seat in seats)
