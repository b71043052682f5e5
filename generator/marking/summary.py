"""A marked quiz in brief: all that a class's progress needs, without its questions."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from generator.bank import shipped
from generator.marking.book import Markbook, Script
from generator.record.blocks import Rich
from generator.record.document import Student
from generator.record.plan import Slot


class Tally(NamedTuple):
    """One student's marked answers to one question, which is the summary's `asked[question]`.

    `points` and `out_of` leave out the `credit` that everyone was given, as that shows nothing.
    Each of `mistakes` is a place in the summary's.
    """

    question: int
    points: float
    out_of: float
    answers: int
    credit: float
    mistakes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Asked:
    """A template, and where it belongs in the course. One in no part has `part` 0."""

    template: str
    unit: str
    part: int
    part_title: str


@dataclass(frozen=True, slots=True)
class PaperSummary:
    """The paper with this `id`, by the student with this `key`, on the version with this `code`."""

    id: int
    key: str
    code: str
    open: int
    tallies: tuple[Tally, ...]


@dataclass(frozen=True, slots=True)
class QuizSummary:
    """`skip` and `printout` are the quiz's options, and `mistakes` have each one's id and words."""

    key: str
    title: str
    class_key: str
    course: str
    skip: tuple[str, ...]
    printout: str | None
    students: tuple[Student, ...]
    asked: tuple[Asked, ...]
    mistakes: tuple[tuple[str, Rich], ...]
    papers: tuple[PaperSummary, ...]
    unnamed: int


def summarise(book: Markbook) -> QuizSummary:
    record, plan = book.record, book.record.plan
    asked: dict[Asked, int] = {}
    places: dict[tuple[str, int], int] = {}
    mistakes: dict[tuple[str, Rich], int] = {}

    def tally(script: Script) -> tuple[Tally, ...]:
        sums: dict[int, Tally] = {}
        for mark in script.marks:
            if (points := mark.verdict.points) is None:
                continue
            if (slot := (script.edition.id, mark.question.slot)) not in places:
                own = script.edition.slots.get(slot[1]) or Slot(slot[1], mark.question.template)
                places[slot] = asked.setdefault(_place_in_course(own, record.course), len(asked))
            was = sums.get(slot[1]) or Tally(places[slot], 0, 0, 0, 0, ())
            if mark.is_credited:
                sums[slot[1]] = was._replace(credit=_add(was.credit, points))
                continue
            made = ((each.mistake_id, each.mistake) for each in mark.verdict.mistaken)
            named = (*was.mistakes, *(mistakes.setdefault(each, len(mistakes)) for each in made))
            totals = _add(was.points, points), _add(was.out_of, mark.part.points)
            sums[slot[1]] = Tally(was.question, *totals, was.answers + 1, was.credit, named)
        return tuple(sums.values())

    papers = tuple(
        PaperSummary(each.paper.id, each.key, each.version.code, each.open, tally(each))
        for each in book.scripts
        if each.paper and each.student
    )
    return QuizSummary(
        *(record.key, record.title, plan.class_key),
        *(record.course, plan.skip, plan.printout),
        students=tuple(book.students.values()),
        asked=tuple(asked),
        mistakes=tuple(mistakes),
        papers=papers,
        unnamed=len(book.unmatched),
    )


def _add(total: float, points: Decimal) -> float:
    return round(total + float(points), 6)


def _place_in_course(slot: Slot, course: str) -> Asked:
    unit, part = (slot.unit, slot.part or 0) if slot.unit_title else _find_place(slot)
    title = slot.part_title
    # A slot of the unit that sums up has its question's title, and an older one has none.
    if unit in shipped.unit_files() and (not title or sums_up(unit)):
        title = shipped.part_title(unit, part, course)
    return Asked(slot.stream_name, unit, part, title)


def _find_place(slot: Slot) -> tuple[str, int]:
    """Return the unit and part of a slot that is from before they were kept, or that has none."""
    if slot.part or slot.on_data:
        return slot.unit, slot.part or 0
    if path := shipped.template_files().get(slot.stream_name):
        return shipped.unit_of(path), int(shipped.read_plain(path)["part"])
    named = slot.files and re.search(rb"^part: *(\d+)", slot.files[0].content, re.MULTILINE)
    return (slot.unit, int(named[1])) if named else ("", 0)


def sums_up(unit: str) -> bool:
    return shipped.read_plain(shipped.unit_files()[unit]).get("sums_up") == "true"
