"""Edits that draw nothing, and so need no template: order, sections and points."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from decimal import Decimal

from generator.bank.course import Course
from generator.errors import StatsheetError
from generator.questions.points import repriced
from generator.record.document import Question, Record, Section, Version
from generator.sheets.revision import revised, with_plan, with_questions, with_slot


def asks(section: Section) -> bool:
    """Whether it is for questions, and not for key ideas, an example or the formula sheet."""
    return not (section.teaches or section.own_page)


def section_of(version: Version, slot: int) -> int:
    return next(
        index
        for index, section in enumerate(version.sections)
        if any(question.slot == slot for question in section.questions)
    )


def question_section(version: Version, index: int | None) -> int:
    """The section at this index or, for None, the last that has questions."""
    places = [at for at, section in enumerate(version.sections) if asks(section)]
    if index is not None and index not in places:
        raise StatsheetError("That section holds no questions.", remedy="Choose one that does.")
    return places[-1] if index is None else index


def _without(sections: Iterable[Section], slots: Collection[int]) -> list[Section]:
    return [
        replace(section, questions=tuple(q for q in section.questions if q.slot not in slots))
        for section in sections
    ]


def _tidied(sections: Iterable[Section]) -> list[Section]:
    """A heading goes with the last of its questions."""
    return [section for section in sections if section.questions or not asks(section)]


def inserted(sections: list[Section], index: int, question: Question, at: int) -> list[Section]:
    questions = sections[index].questions
    grown = replace(sections[index], questions=(*questions[:at], question, *questions[at:]))
    return [*sections[:index], grown, *sections[index + 1 :]]


def in_plan_order(record: Record, slot: int) -> Record:
    """With the slot listed where the first version now has it, for the copies yet to come."""
    order = [question.slot for question in record.versions[0].filled]
    slots = [each for each in record.plan.slots if each.id != slot]
    ahead = order[: order.index(slot)]
    at = max((index + 1 for index, each in enumerate(slots) if each.id in ahead), default=0)
    return with_plan(record, slots=(*slots[:at], record.plan.slot(slot), *slots[at:]))


def removed(record: Record, slots: Collection[int]) -> Record:
    for version in record.versions:
        if all(question.slot in slots for question in version.questions):
            own = next((c.student for c in record.copies if c.version == version.label), None)
            sheet = f"{own.name}'s retake" if own and record.plan.retake else "A sheet"
            remedy = "Add another first, or replace it."
            raise StatsheetError(f"{sheet} cannot lose its only question.", remedy=remedy)
    record = revised(record, lambda version: _tidied(_without(version.sections, slots)))
    plan = record.plan
    gone = (replace(s, files=(), stories=()) for s in plan.slots if s.id in slots)
    return with_plan(
        record,
        slots=tuple(slot for slot in plan.slots if slot.id not in slots),
        retired=(*plan.retired, *(slot for slot in gone if slot.points is not None)),
    )


def moved(record: Record, slot: int, position: int, section: int | None = None) -> Record:
    """The question gets this number, in the section of the question that has it now."""
    first = record.versions[0]
    if not 1 <= position <= len(first.questions):
        remedy = f"The positions run from 1 to {len(first.questions)}."
        raise StatsheetError(f"There is no position {position}.", remedy=remedy)
    if section is None:
        section = section_of(first, first.questions[position - 1].slot)
    index = question_section(first, section)

    def change(version: Version) -> list[Section]:
        sections = _without(version.sections, [slot])
        ahead = sum(len(each.questions) for each in sections[:index])
        for question in version.questions:
            if question.slot == slot:
                sections = inserted(sections, index, question, max(0, position - 1 - ahead))
        return _tidied(sections)

    return in_plan_order(revised(record, change), slot)


def priced(record: Record, slot: int, points: Decimal, course: Course) -> Record:
    def change(question: Question) -> Question:
        unchanged = question.slot != slot or question.points == points
        return question if unchanged else repriced(question, points, course)

    record = revised(record, lambda version: with_questions(version, change))
    if not all(version.points for version in record.versions):
        raise StatsheetError("That would leave a paper with no points at all.", option="points")
    return with_slot(record, slot, points=points, as_printed=False)


def split(record: Record, slot: int, title: str) -> Record:
    """A new section starts at this question. If one does already, it takes the title."""
    first = record.versions[0]
    index = section_of(first, slot)
    order = [question.slot for question in first.sections[index].questions]
    if order[0] == slot:
        return renamed(record, index, title)
    later = order[order.index(slot) :]

    def change(version: Version) -> list[Section]:
        sections = list(version.sections)
        new = Section(title, tuple(q for q in sections[index].questions if q.slot in later))
        sections[index : index + 1] = *_without([sections[index]], later), new
        return sections

    return revised(record, change)


def renamed(record: Record, index: int, title: str) -> Record:
    question_section(record.versions[0], index)
    return revised(
        record,
        lambda version: [
            replace(section, title=title) if at == index else section
            for at, section in enumerate(version.sections)
        ],
    )


def joined(record: Record, index: int) -> Record:
    """The section's questions join those above it. The first section only loses its heading."""
    first = record.versions[0]
    if not question_section(first, index) or not asks(first.sections[index - 1]):
        return renamed(record, index, "")

    def change(version: Version) -> list[Section]:
        sections = list(version.sections)
        above, below = sections[index - 1 : index + 1]
        both = replace(above, questions=(*above.questions, *below.questions))
        sections[index - 1 : index + 1] = [both]
        return sections

    return revised(record, change)
