"""Puts changed sections into a Record. A version that is unchanged keeps its code."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from generator.record.document import Record, Section, Version
from generator.record.file import content_code


def number_questions(sections: Iterable[Section]) -> tuple[Section, ...]:
    result, count = [], 0
    for section in sections:
        questions = tuple(
            question if question.number == number else replace(question, number=number)
            for number, question in enumerate(section.questions, count + 1)
        )
        count += len(questions)
        result.append(replace(section, questions=questions))
    return tuple(result)


def make_version(
    record: Record, seat: str, sections: Iterable[Section], *, unique: bool
) -> Version:
    """Return the version at this seat, with its questions numbered and its content's code."""
    sections = number_questions(sections)
    code = content_code(record.title, record.instructions, sections, seat)
    return Version(code, code, sections, seat) if unique else Version(seat, code, sections)


def revise_versions(
    record: Record, change: Callable[[Version], Sequence[Section]], *, retitled: bool = False
) -> Record:
    versions = {}
    for version in record.versions:
        sections = number_questions(change(version))
        versions[version.label] = (
            make_version(record, version.place, sections, unique=version.unique)
            if retitled or sections != version.sections
            else version
        )
    copies = tuple(replace(copy, version=versions[copy.version].label) for copy in record.copies)
    return replace(record, versions=tuple(versions.values()), copies=copies)


def with_title(record: Record, title: str) -> Record:
    """Return the record with this title, and so with new codes."""
    return revise_versions(replace(record, title=title), lambda each: each.sections, retitled=True)


def with_plan(record: Record, **changes: object) -> Record:
    return replace(record, plan=replace(record.plan, **changes))  # type: ignore[arg-type]


def with_slot(record: Record, slot: int, **changes: object) -> Record:
    slots = (replace(s, **changes) if s.id == slot else s for s in record.plan.slots)  # type: ignore[arg-type]
    return with_plan(record, slots=tuple(slots))
