"""Turns a blueprint into a plan's slots and empty sections, ready to be dealt."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from generator.bank.template import Template
from generator.formulas.prose import fill_blocks
from generator.questions.question import Filler
from generator.record.blocks import Block, Paragraph, Styled
from generator.record.document import FORMAT, Record, Section, SheetKind
from generator.record.plan import Slot
from generator.sheets.blueprint import Blueprint, Division, Item
from generator.sheets.filling import Drawer, Frame, Seat
from generator.sheets.revision import with_plan
from generator.sheets.supply import Supply


def has_data(template: Template) -> bool:
    """A teacher's fixed question has none that the footer could call simulated."""
    return any(case.names or case.story for case in template.variants)


def heading(division: Division, filler: Filler) -> Section:
    notes = fill_blocks(division.notes, filler.blank_scope())
    return Section(division.title, (), notes, None, division.boxed, division.own_page)


def _is_subheading(block: Block) -> bool:
    match block:
        case Paragraph((Styled("bold", _),)):
            return True
    return False


def reference_sheet(
    divisions: Sequence[Division], filler: Filler, kind: SheetKind
) -> list[Section]:
    """These chapters' references, as one section. A test has only the formulas that open each,
    since the sentence frames and advice that follow are what it asks for.
    """
    sections = [heading(division, filler) for division in divisions]
    notes: list[Block] = []
    for section in sections:
        first, *rest = section.notes
        notes += first, *takewhile(lambda b: kind == "worksheet" or not _is_subheading(b), rest)
    return [replace(section, notes=tuple(notes)) for section in sections[:1]]


def outlined(blueprint: Blueprint, supply: Supply, seed: int) -> tuple[Record, list[Frame]]:
    """A Record with a plan but no copies yet, and the frames that its versions will fill."""
    filler = supply.plain
    slots: list[Slot] = []
    frames: list[Frame] = []
    references = [division for division in blueprint.divisions if division.own_page]
    for division in (each for each in blueprint.divisions if not each.own_page):
        first = len(slots)
        # Examples take their slots among the questions, so that they keep their stories too.
        for item in (Item(division.example),) if division.example else division.items:
            slot = supply.slot_for(item.template, slots, len(slots))
            slots.append(replace(slot, points=item.points, rank=item.rank))
        section, own = heading(division, filler), tuple(range(first, len(slots)))
        if division.example:
            frames.append(Frame(section, (), first))
        elif own or section.notes:
            frames.append(Frame(section, own))
    frames += (Frame(each, ()) for each in reference_sheet(references, filler, blueprint.kind))
    record = Record(
        format=FORMAT,
        kind=blueprint.kind,
        title=blueprint.title,
        seed=seed,
        course=filler.course_id,
        paper=filler.course.paper,
        duplex=True,
        data_note=blueprint.data_note if any(map(has_data, map(supply.template, slots))) else "",
        point_word=filler.course.point_word,
        period_word=filler.course.period_word,
        instructions=fill_blocks(blueprint.instructions, filler.blank_scope()),
        versions=(),
        copies=(),
        plan=replace(supply.plan, key=blueprint.key, slots=tuple(slots), slots_made=len(slots)),
    )
    return record, frames


def with_one_story(record: Record, frames: list[Frame], supply: Supply) -> Record:
    """Each slot's story is fixed by a copy that nobody gets, so no roster's order can sway it."""
    model = Drawer(record, supply).version(frames, Seat("stories", None))
    stories = {question.slot: question.story for question in model.filled}
    slots = (
        slot if slot.on_data else replace(slot, story=stories.get(slot.id, ""))
        for slot in record.plan.slots
    )
    return with_plan(record, slots=tuple(slots))
