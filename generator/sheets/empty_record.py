"""Turns an outline into a plan's slots and empty sections, ready to be dealt."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from generator.bank.template import Template
from generator.formulas.prose import fill_blocks
from generator.questions.question import QuestionMaker
from generator.record.blocks import Block, Paragraph, Styled
from generator.record.document import FORMAT, Record, Section, SheetKind
from generator.record.plan import Slot
from generator.sheets.outline import Outline, OutlineQuestion, OutlineSection
from generator.sheets.revision import with_plan
from generator.sheets.template_source import TemplateSource
from generator.sheets.versions import Seat, SectionSlots, VersionMaker


def simulates_data(template: Template) -> bool:
    """Whether it has data that the footer could call simulated. A fixed question has none."""
    return any(case.names or case.story for case in template.variants)


def empty_section(division: OutlineSection, filler: QuestionMaker) -> Section:
    notes = fill_blocks(division.notes, filler.blank_scope())
    return Section(division.title, (), notes, None, division.boxed, division.own_page)


def _is_subheading(block: Block) -> bool:
    match block:
        case Paragraph((Styled("bold", _),)):
            return True
    return False


def reference_sheet(
    divisions: Sequence[OutlineSection], filler: QuestionMaker, kind: SheetKind
) -> list[Section]:
    """Join these references into one section. A test has only the formulas that open each.

    The sentence frames and advice that follow them are what it asks for.
    """
    sections = [empty_section(division, filler) for division in divisions]
    notes: list[Block] = []
    for section in sections:
        first, *rest = section.notes
        notes += first, *takewhile(lambda b: kind == "worksheet" or not _is_subheading(b), rest)
    return [replace(section, notes=tuple(notes)) for section in sections[:1]]


def record_from_outline(
    blueprint: Outline, supply: TemplateSource, seed: int
) -> tuple[Record, list[SectionSlots]]:
    """Return a record with a plan but no copies yet, and the sections that versions will fill."""
    filler = supply.plain_maker
    slots: list[Slot] = []
    frames: list[SectionSlots] = []
    references = [division for division in blueprint.divisions if division.own_page]
    for division in (each for each in blueprint.divisions if not each.own_page):
        first = len(slots)
        # Examples take their slots among the questions, so that they keep their stories too.
        for item in (OutlineQuestion(division.example),) if division.example else division.items:
            slot = supply.slot_for(item.template, slots, len(slots))
            slots.append(replace(slot, points=item.points, rank=item.rank))
        section, own = empty_section(division, filler), tuple(range(first, len(slots)))
        if division.example:
            frames.append(SectionSlots(section, (), first))
        elif own or section.notes:
            frames.append(SectionSlots(section, own))
    frames += (
        SectionSlots(each, ()) for each in reference_sheet(references, filler, blueprint.kind)
    )
    record = Record(
        format=FORMAT,
        kind=blueprint.kind,
        title=blueprint.title,
        seed=seed,
        course=filler.course_id,
        paper=filler.course.paper,
        duplex=True,
        data_note=blueprint.data_note
        if any(map(simulates_data, map(supply.template, slots)))
        else "",
        point_word=filler.course.point_word,
        period_word=filler.course.period_word,
        instructions=fill_blocks(blueprint.instructions, filler.blank_scope()),
        versions=(),
        copies=(),
        plan=replace(supply.plan, key=blueprint.key, slots=tuple(slots), slots_made=len(slots)),
    )
    return record, frames


def pin_stories(record: Record, frames: list[SectionSlots], supply: TemplateSource) -> Record:
    """Fix each slot's story by a copy that nobody gets, so no roster's order can sway it."""
    model = VersionMaker(record, supply).draw_version(frames, Seat("stories", None))
    stories = {question.slot: question.story for question in model.all_questions}
    slots = (
        slot if slot.on_data else replace(slot, story=stories.get(slot.id, ""))
        for slot in record.plan.slots
    )
    return with_plan(record, slots=tuple(slots))
