"""Changes the options of a Record that has been drafted."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from generator.bank.library import yaml_files
from generator.bank.option_keys import OPTIONS, OptionKeys, options_in
from generator.errors import StatsheetError
from generator.options import QUIET, Listener, Options, kept_in, refuse_others, stepping
from generator.record.answers import Choice
from generator.record.document import Question, Record, Section, Version
from generator.record.plan import Slot
from generator.sheets.dealing import supply_of
from generator.sheets.draft import data_in, notice_strays
from generator.sheets.filling import Drawer, Seat, in_slot
from generator.sheets.kinds import Sheets
from generator.sheets.outline import reference_sheet
from generator.sheets.paging import laid_out, lengthened, shortened
from generator.sheets.refilling import Refiller
from generator.sheets.revision import revised, with_plan, with_slot
from generator.sheets.same_numbers import same_answers
from generator.sheets.setting_aside import forget_numbers
from generator.sheets.supply import Supply
from generator.stats.rounding import usual_decimals
from generator.topics.regression.software import styles


def refiller(record: Record, listener: Listener) -> Refiller:
    return Refiller(supply_of(record), stepping(listener, "Drawing"), listener.notice)


def in_force(record: Record) -> Options:
    """The options that `options` can change, as the Record has them now."""
    kept: dict[str, Any] = {}
    for name in options_in("setting", "layout"):
        if part := OPTIONS[name].kept:
            value = getattr(getattr(record, part), name)
            kept[name] = OPTIONS[name].usual if value is None else value
    return Options.model_construct(
        title=record.title,
        paper=record.paper,
        simplex=not record.duplex,
        no_notes=not record.layout.notes,
        reference=any(section.own_page for section in record.versions[0].sections),
        about=record.plan.data.about if record.plan.data else None,
        **kept,
    )


@usual_decimals()
def options(record: Record, options: OptionKeys, *, listener: Listener = QUIET) -> Record:
    """With the options that are set. Each changes only the questions that it is about."""
    cause = "this cannot be changed in a saved quiz. Start a new one."
    refuse_others(options, options_in("setting", "layout", "source"), cause)
    record, was = with_sources(record, options, listener), in_force(record)
    new = {name for name, value in options if value not in (None, getattr(was, name, None))}
    record = laid_out(record, options)
    if options.title and "title" in new:
        record = revised(replace(record, title=options.title), lambda v: v.sections, retitled=True)
    if "reference" in new:
        record = _with_reference(record, bool(options.reference))
    for name, value in kept_in("plan", options).items():
        if name in new:
            record = _follow_plan(with_plan(record, **{name: value}), name, listener)
    if "about" in new:
        record = _with_about(record, options.about or "", listener)
    if new & {"same_story", "choices", "printout", "about"}:
        record = forget_numbers(record)
    if new & options_in("layout"):
        record = lengthened(record, supply_of(record), listener)
    return shortened(record, listener) if options.pages or options.half else record


def _follow_plan(record: Record, name: str, listener: Listener) -> Record:
    """Return the record with its questions as this option of its plan now has them."""
    match name:
        case "shuffle":
            record = _in_order(record)
        case "same_story":
            record = _with_same_story(record, listener)
        case "choices":
            record = _refreshed(record, _choices, listener)
        case "printout":
            record = _refreshed(record, styles, listener)
            notice_strays(record, listener)
    return record


def with_sources(record: Record, options: OptionKeys, listener: Listener) -> Record:
    """Says where the templates now are, or gives the data that a record lacks."""
    if options.templates:
        yaml_files(options.templates)
        record = with_plan(record, templates=os.path.abspath(options.templates))
    if not (options.data or options.x or options.y):
        return record
    # Who was measured is printed, so it changes as an option does, and not here.
    about = record.plan.data.about if record.plan.data else None
    data = data_in(options.model_copy(update={"about": about}), None, listener)
    supply = Supply(replace(record.plan, data=data), record.course)
    given = replace(record, plan=supply.plan)
    drawer, old = Drawer(given, supply), record.plan.data
    for slot in (each for each in record.plan.slots if each.basis):
        if not ((old.x, old.y) == (data.x, data.y) if old and data else _matches(drawer, slot)):
            cause = "These are not the data that the sheet was set on."
            raise StatsheetError(cause, remedy="Give the same file and columns, or start anew.")
    return given


def _matches(drawer: Drawer, slot: Slot) -> bool:
    (old,) = in_slot(drawer.record.versions[:1], slot.id)
    new = drawer.question(slot, drawer.order(slot, Seat("A", 0), ()))
    return same_answers(old, new)


def _with_reference(record: Record, wanted: bool) -> Record:
    filler = supply_of(record).plain
    sheets = Sheets(filler, OptionKeys(), record.seed)
    references = sheets.references(record.plan.topics) if wanted else []
    added = reference_sheet(references, filler, record.kind)
    return revised(record, lambda v: [*(s for s in v.sections if not s.own_page), *added])


def follow_topics(record: Record, before: Record) -> Record:
    """Bring the formula sheet, and a title that was made from the units, up to the questions."""
    if record.plan.topics == before.plan.topics:
        return record
    sheets = Sheets(supply_of(record).plain, OptionKeys(), record.seed)
    old, new = (sheets.title(each.kind, dict(each.plan.topics)) for each in (before, record))
    if record.title == old != new:
        record = revised(replace(record, title=new), lambda v: v.sections, retitled=True)
    return _with_reference(record, True) if in_force(record).reference else record


def _in_order(record: Record) -> Record:
    order, drawer = [slot.id for slot in record.plan.slots], Drawer(record, supply_of(record))

    def change(version: Version) -> list[Section]:
        sections = []
        for index, section in enumerate(version.sections):
            questions = sorted(section.questions, key=lambda each: order.index(each.slot))
            if record.plan.shuffle:
                questions = drawer.shuffled(questions, version.place, index)
            sections.append(replace(section, questions=tuple(questions)))
        return sections

    return revised(record, change)


def _with_same_story(record: Record, listener: Listener) -> Record:
    """Each question takes the story that it has in the first version, or is freed of it."""
    work = refiller(record, listener)
    for slot in record.plan.slots:
        story = in_slot(record.versions, slot.id)[0].story
        if not record.plan.same_story:
            record = with_slot(record, slot.id, story="")
        elif story and not slot.on_data:
            record = work.in_story(record, slot.id, story)
    return record


def _choices(question: Question) -> list[object]:
    return [len(p.answer.options) for p in question.parts if isinstance(p.answer, Choice)]


def _refreshed(
    record: Record, feature: Callable[[Question], Sequence[object]], listener: Listener
) -> Record:
    """Only a question that has the feature, and would have it otherwise, is made again."""
    work = refiller(record, listener)
    for slot in record.plan.slots:
        if any(map(feature, in_slot(record.versions, slot.id))):
            record = work.refreshed(record, slot.id, lambda old, new: feature(old) != feature(new))
    return record


def _with_about(record: Record, about: str, listener: Listener) -> Record:
    if record.plan.data is None:
        cause = "The quiz holds no data of your own to describe."
        raise StatsheetError(cause, option="data", remedy="Name their file with {option}.")
    record = with_plan(record, data=replace(record.plan.data, about=about))
    work = refiller(record, listener)
    for slot in record.plan.slots:
        if slot.on_data and "about" in work.supply.template(slot).names:
            record = work.refreshed(record, slot.id)
    return record
