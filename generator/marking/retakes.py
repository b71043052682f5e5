"""Who retakes which questions."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from generator.errors import StatsheetError
from generator.marking.book import Markbook, Script
from generator.marking.scoring import load_course
from generator.record.document import Copy, Record
from generator.sheets.arranging import set_points

Slots = dict[int, list[int]]


def _find_retakers(book: Markbook, below: Decimal | None) -> list[Script]:
    """Return those who lost points, and stay under `below` percent however open answers go."""

    def is_below(script: Script) -> bool:
        if not any(mark.is_lost for mark in script.marks):
            return False
        # After a retake, it is the final grade that may still be too low.
        final = book.grades[script.key] if book.first else None
        grade = final if final and final.questions else script.grade
        return below is None or 100 * grade.at_best < below * grade.out_of

    # Of a student's several papers, the last one handed in counts.
    latest = {script.key: script for script in book.sat if script.student}
    return [script for script in latest.values() if is_below(script)]


def plan_retake(
    book: Markbook, below: Decimal | None, notify: Callable[[str], None]
) -> tuple[Record, Slots]:
    """Return a record with a copy for each who retakes, and the slots that each copy needs."""
    scripts = _find_retakers(book, below)
    if not book.sat:
        raise StatsheetError("Nothing is marked yet, so there is nothing to retake.")
    if not scripts:
        who = "has lost any points" if below is None else f"is known to be below {below}%"
        waiting = f" Answers still open: {book.open:,}." if book.open else ""
        raise StatsheetError(f"No student {who}, so there is nothing to retake.{waiting}")
    if waiting := "; ".join(book.called(each) for each in book.scripts if each.open):
        notify(f"Open answers do not count as lost. These students have some: {waiting}.")
    if nameless := len(book.unmatched):
        notify(f"Papers left out until they are matched to a student: {nameless}.")
    lost = [{mark.topic[:2]: mark.question for mark in s.marks if mark.is_lost} for s in scripts]
    wanted = {topic for each in lost for topic in each}
    # The questions are those that were sat, whatever has been done to the quiz since.
    records = [book.record, *{id(s.edition): s.edition.record for s in scripts}.values()]
    record = max(records, key=lambda each: len(wanted & _slot_templates(each)))
    present = _slot_templates(record)
    if gone := {q.title for each in lost for topic, q in each.items() if topic not in present}:
        notify(f"Left out, as only another edition has them: {'; '.join(sorted(gone))}.")
    copies: list[Copy] = []
    slots: Slots = {}
    for script, topics in zip(scripts, lost, strict=True):
        if own := [slot for slot, template in topics if (slot, template) in present]:
            slots[len(copies)] = own
            copies.append(_retake_copy(record, script, own))
    retaking = {copy.student.key for copy in copies if copy.student}
    others = (Copy("", student) for key, student in book.students.items() if key not in retaking)
    sat, record = record, replace(record, copies=tuple(copies), others=tuple(others))
    for slot, points in scripts[0].quiz.points.items() if sat is not book.record else ():
        if points and any(slot == each for each, _ in present):
            record = set_points(record, slot, points, load_course(record.course))
    return record, slots


def _slot_templates(record: Record) -> set[tuple[int, str]]:
    return {(q.slot, q.template) for version in record.versions for q in version.questions}


def _retake_copy(record: Record, script: Script, slots: list[int]) -> Copy:
    """Return a copy with the student's accommodations, of the version sat or one like it."""
    own = [copy for copy in record.copies if copy.student and copy.student.key == script.key]
    fitting = (v for v in record.versions if {*slots} <= {q.slot for q in v.questions})
    versions = sorted(fitting, key=lambda version: version.place != script.version.place)
    label = (versions or record.versions)[0].label
    return replace(own[0] if own else Copy(label), version=label, student=script.student)
