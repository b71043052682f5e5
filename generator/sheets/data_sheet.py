"""Chooses the questions on a teacher's own data, and checks that they can share a sheet."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from generator.bank.library import Bank
from generator.bank.option_keys import OptionKeys
from generator.bank.shipped import sheet_title
from generator.bank.template import Template
from generator.errors import OPTION, StatsheetError, did_you_mean
from generator.inputs.tables.rows import quote
from generator.options import Listener
from generator.questions.question import Filler
from generator.record.blocks import unmarked
from generator.record.document import Record, SheetKind
from generator.record.plan import OwnData
from generator.sheets.blueprint import Blueprint, Chooser, Division, Item
from generator.sheets.supply import Supply, data_ids
from generator.stats.stream import Stream
from generator.topics.regression.own_data.analysis import Analysis, analysed
from generator.topics.regression.own_data.plan import FOLDER, Sheet, data_plan


def template(bank: Bank, analysis: Analysis, reference: str, option: str = "") -> Template:
    """A question on these data. `option` is the setting that named it, for a refusal."""
    name = reference.strip().lower()
    if name not in analysis.templates:
        cause = f"{quote(reference)} is not a question on these data"
        raise StatsheetError(
            f"{cause}: {analysis.unsuited[name]}."
            if name in analysis.unsuited
            else f"{cause}.{did_you_mean(name, analysis.templates)}",
            option=option,
            remedy=f"Choose from {', '.join(analysis.templates)}.",
        )
    return bank.load(FOLDER / f"{name}.yaml")


def basis(
    analysis: Analysis, named: Collection[str] = (), kind: SheetKind = "quiz"
) -> tuple[str, ...]:
    """The questions that print the data and the line, which all the others use.

    Where either of two would do, it is the one that the teacher has `named`.
    """
    plan = data_plan()
    suitable = [name for name in named if name in analysis.templates]
    return tuple(
        next(name for name in (*suitable, *own) if name in every and name in analysis.templates)
        for own, every in zip(_sheet(kind).basis, plan.worksheet.basis, strict=True)
    )


def _sheet(kind: SheetKind) -> Sheet:
    return data_plan().quiz if kind == "quiz" else data_plan().worksheet


def _chosen(
    analysis: Analysis, filler: Filler, options: OptionKeys, kind: SheetKind
) -> dict[str, Item]:
    bank, plan = filler.bank, data_plan()
    named = [template(bank, analysis, name, "only").id for name in options.only or ()]
    chooser = Chooser(bank, options, filler.course_id, Stream())
    chooser.check_tags(bank.load(FOLDER / f"{name}.yaml") for name in plan.questions)
    items = {name: Item(template(bank, analysis, name)) for name in basis(analysis, named, kind)}
    least = sum(item.template.minutes for item in items.values())
    if (options.size or len(items)) < len(items) or (options.minutes or least) < least:
        raise StatsheetError(
            f"A {kind} on your data needs at least {len(items)} questions and {least} minutes, for "
            "the scatterplot and the line.",
            option="size" if options.size else "minutes",
            remedy=f"Raise {OPTION}.",
        )
    usual = None if named or options.size else _sheet(kind).minutes
    left = (options.minutes or usual or 10**6) - least
    for name in plan.priority:
        if name in (named or analysis.templates) and len(items) != options.size:
            found = template(bank, analysis, name)
            if chooser.allows(found) and found.minutes <= left:
                items[name] = Item(found, rank=None if named else len(items))
                left -= found.minutes
    return items


def planned_data_ids(blueprint: Blueprint, supply: Supply) -> list[str]:
    return data_ids(supply.slot_for(each, (), 0) for each in blueprint.templates)


def plan_on_data(
    kind: SheetKind, options: OptionKeys, supply: Supply, listener: Listener
) -> Blueprint:
    assert supply.plan.data is not None
    analysis, kind = analysed(supply.plan.data), "worksheet" if kind == "worksheet" else "quiz"
    items = _chosen(analysis, supply.for_data, options, kind)
    if (count := len(items)) < (options.size or 0):
        listener.notice(f"The sheet has {count} questions, as no more suit these data and options.")
    divisions = tuple(
        Division(title, own)
        for title, names in data_plan().sections.items()
        if (own := tuple(items[name] for name in names if name in items))
    )
    sheet, x, y = _sheet(kind), unmarked(analysis.story.x.name), unmarked(analysis.story.y.name)
    title = sheet.plain_title if (x, y) == ("x", "y") else sheet.title.format(x=x, y=y)
    note = sheet_title("source", credit=analysis.credit) if analysis.credit else ""
    key = "own data" if kind == "worksheet" else "own data quiz"
    return Blueprint(kind, key, title, divisions, data_note=note)


def add_data_questions(
    blueprint: Blueprint, options: OptionKeys, supply: Supply, listener: Listener
) -> Blueprint:
    """Named questions on the data get those that they build on. With none named, all are added."""
    assert supply.plan.data is not None
    bank, divisions = supply.bank, list(blueprint.divisions)
    named = planned_data_ids(blueprint, supply)
    if not named:
        unsized = options.model_copy(update={"size": None, "minutes": None, "only": None})
        own = plan_on_data("quiz", unsized, supply, listener)
        if options.size or options.minutes:
            added = [template.minutes for template in own.templates]
            listener.notice(
                f"The {len(added)} questions on the data add {sum(added)} minutes to the length "
                "that you asked for."
            )
        at = max(index for index, division in enumerate(divisions) if division.items) + 1
        divisions[at:at] = own.divisions
        return replace(blueprint, divisions=tuple(divisions))
    # A teacher's own question prints whatever it needs.
    named = [name for name in named if name in bank.on_data]
    shown, line = basis(analysed(supply.plan.data), named)
    needed = (shown, line) if set(named) - {shown} else ()
    if missing := [name for name in needed if name not in named]:
        listener.notice(f"Added {' and '.join(missing)}, which the questions on the data build on.")
    for name in missing:
        user = next(each for each in named if each != shown) if name == line else named[0]
        at, index = next(
            (at, index)
            for at, division in enumerate(divisions)
            for index, item in enumerate(division.items)
            if supply.data_id(item.template) == user
        )
        items = divisions[at].items
        items = (*items[:index], Item(bank.template(name)), *items[index:])
        divisions[at] = replace(divisions[at], items=items)
    return replace(blueprint, divisions=tuple(divisions))


def check_suited(bank: Bank, data: OwnData | None, ids: Iterable[str]) -> None:
    """Each question must suit the data, and have those that print the data and the line."""
    wanted = [name for name in dict.fromkeys(ids) if name in bank.on_data]
    if not wanted:
        return
    if data is None:
        cause = f'"{wanted[0]}" is a question on your own data.'
        raise StatsheetError(cause, option="data", remedy="Name the file with {option}.")
    analysis = analysed(data)
    for name in wanted:
        template(bank, analysis, name)
    shown, line = basis(analysis, wanted)
    for needed, users in ((shown, set(wanted) - {shown}), (line, set(wanted) - {shown, line})):
        if users and needed not in wanted:
            raise needs_basis(min(users), needed)


def needs_basis(user: str, needed: str) -> StatsheetError:
    cause = f'"{user}" builds on "{needed}", which would not be on the sheet.'
    return StatsheetError(cause, remedy="Have both, or neither.")


def with_data_note(record: Record) -> Record:
    """The footer says which of the sheet's data are real."""
    if record.plan.data is None:
        return record
    real = [slot.on_data for slot in record.plan.slots]
    credit = record.plan.data.credit
    note = sheet_title("source", credit=credit) if credit else ""
    if not any(real):
        note = sheet_title("simulated")
    elif not all(real):
        note = (
            f"{note} {sheet_title('simulated_besides' if note else 'simulated_but_ours')}".strip()
        )
    return replace(record, data_note=note)
