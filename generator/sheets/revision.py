"""Puts changed sections into a Record. A version that is unchanged keeps its code."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from generator.record.document import Question, Record, Section, Version
from generator.record.file import content_code


def numbered(sections: Iterable[Section]) -> tuple[Section, ...]:
    result, count = [], 0
    for section in sections:
        questions = tuple(
            question if question.number == number else replace(question, number=number)
            for number, question in enumerate(section.questions, count + 1)
        )
        count += len(questions)
        result.append(replace(section, questions=questions))
    return tuple(result)


def coded(record: Record, seat: str, sections: Iterable[Section], *, unique: bool) -> Version:
    """The version at this seat, under the code of its content."""
    sections = numbered(sections)
    code = content_code(record.title, record.instructions, sections, seat)
    return Version(code, code, sections, seat) if unique else Version(seat, code, sections)


def revised(
    record: Record, change: Callable[[Version], Sequence[Section]], *, retitled: bool = False
) -> Record:
    versions = {}
    for version in record.versions:
        sections = numbered(change(version))
        versions[version.label] = (
            coded(record, version.place, sections, unique=version.unique)
            if retitled or sections != version.sections
            else version
        )
    copies = tuple(replace(copy, version=versions[copy.version].label) for copy in record.copies)
    return replace(record, versions=tuple(versions.values()), copies=copies)


def with_questions(version: Version, change: Callable[[Question], Question]) -> list[Section]:
    """Its sections, with each question and worked example put through `change`."""
    return [
        replace(
            section,
            questions=tuple(map(change, section.questions)),
            example=section.example and change(section.example),
        )
        for section in version.sections
    ]


def with_plan(record: Record, **changes: object) -> Record:
    return replace(record, plan=replace(record.plan, **changes))  # type: ignore[arg-type]


def with_slot(record: Record, slot: int, **changes: object) -> Record:
    slots = (replace(s, **changes) if s.id == slot else s for s in record.plan.slots)  # type: ignore[arg-type]
    return with_plan(record, slots=tuple(slots))
