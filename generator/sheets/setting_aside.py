"""Takes questions off a sheet for want of room, and brings them back as they were."""

from collections.abc import Iterable
from dataclasses import replace

from generator.record.document import Record, Section, SetAside, Version
from generator.sheets.arranging import insert_question, is_for_questions, remove_slots, section_of
from generator.sheets.revision import revise_versions, with_plan
from generator.sheets.template_source import TemplateSource
from generator.sheets.versions import VersionMaker, seats_of


def set_aside(record: Record, slots: Iterable[int]) -> Record:
    """Return the record without these slots, which it remembers in this order."""
    for slot in slots:
        drawn = []
        for version in record.versions:
            questions = version.sections[section_of(version, slot)].questions
            drawn += [(version.place, at, q) for at, q in enumerate(questions) if q.slot == slot]
        index = section_of(record.versions[0], slot)
        heading = replace(record.versions[0].sections[index], questions=())
        planned = record.plan.slot(slot)
        waiting = SetAside(planned, record.plan.slots.index(planned), heading, index, tuple(drawn))
        record = replace(remove_slots(record, [slot]), set_aside=(*record.set_aside, waiting))
    return record


def bring_back(record: Record, source: TemplateSource) -> Record:
    """Return the record with the last question that was set aside. A later copy draws its own."""
    *rest, waiting = record.set_aside
    slot, slots, seats = waiting.slot, record.plan.slots, seats_of(record)
    record = with_plan(
        replace(record, set_aside=tuple(rest)),
        slots=(*slots[: waiting.place], slot, *slots[waiting.place :]),
        retired=tuple(each for each in record.plan.retired if each.id != slot.id),
    )
    maker = VersionMaker(record, source)
    kept = {seat: (at, question) for seat, at, question in waiting.drawn}
    usual = waiting.drawn[0][1] if waiting.drawn else len(slots)

    def change(version: Version) -> list[Section]:
        request = maker.request_for(slot, seats[version.label], version.all_questions)
        at, question = kept.get(version.place) or (usual, maker.draw(slot, request))
        sections, title = list(version.sections), waiting.heading.title
        alike = [n for n, s in enumerate(sections) if is_for_questions(s) and s.title == title]
        if alike:
            index = min(alike, key=lambda n: abs(n - waiting.section))
        else:
            index = min(waiting.section, sum(not each.own_page for each in sections))
            sections.insert(index, waiting.heading)
        return insert_question(sections, index, at, question)

    return revise_versions(record, change)


def forget_numbers(record: Record) -> Record:
    """Return the record, whose questions that are set aside will be drawn afresh."""
    return replace(record, set_aside=tuple(replace(each, drawn=()) for each in record.set_aside))
