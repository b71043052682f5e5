"""What is to be drafted, and its blueprint."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import get_args

from generator.bank.option_keys import OptionKeys
from generator.bank.plan import SectionPlan, Slot
from generator.bank.text import Text
from generator.errors import StatsheetError
from generator.inputs.data.pairs import DataTable
from generator.options import Listener
from generator.record.document import SheetKind
from generator.sheets.blueprint import Blueprint, Item
from generator.sheets.data_questions import analysed, check_suited
from generator.sheets.data_sheet import Kind, basis
from generator.sheets.data_sheet import blueprint as data_blueprint
from generator.sheets.kinds import Sheets
from generator.sheets.supply import Supply


@dataclass(frozen=True)
class Plan:
    """A sheet on `parts` of the unit, or of chosen `questions` or `sections`; any may add `data`.

    A question is a template's id, or a path from `base`.
    """

    kind: SheetKind = "quiz"
    parts: Sequence[int] = ()
    questions: Sequence[str | Path | Slot] = ()
    sections: Sequence[SectionPlan] = ()
    data: DataTable | None = None
    instructions: Text | None = None
    base: Path = Path()

    def __post_init__(self) -> None:
        if self.kind not in get_args(SheetKind):
            remedy = f"Use one of {', '.join(get_args(SheetKind))}."
            raise StatsheetError(f'There is no kind of sheet "{self.kind}".', remedy=remedy)


def blueprint_of(
    plan: Plan, options: OptionKeys, supply: Supply, seed: int, listener: Listener
) -> Blueprint:
    sheets = Sheets(supply.plain, options, seed)
    data, bank = supply.plan.data, supply.bank
    ordinary = plan.parts or plan.questions or plan.sections or plan.kind == "exam"
    mixed = any(name.strip().lower() not in bank.on_data for name in options.only or ())
    if data and not ordinary and not (mixed and plan.kind == "quiz"):
        blueprint = _on_data(plan.kind, options, supply, listener)
    else:
        blueprint = _ordinary(plan, sheets)
        if data:
            blueprint = _with_data(blueprint, options, supply, listener)
    check_suited(bank, data, _data_ids(blueprint, supply))
    if options.reference and not any(division.own_page for division in blueprint.divisions):
        references = sheets.references(supply.plan.parts)
        blueprint = replace(blueprint, divisions=(*blueprint.divisions, *references))
    return replace(blueprint, instructions=plan.instructions or blueprint.instructions)


def _data_ids(blueprint: Blueprint, supply: Supply) -> list[str]:
    items = (item for division in blueprint.divisions for item in division.items)
    return supply.on_data(supply.slot_for(item.template, (), 0) for item in items)


def _ordinary(plan: Plan, sheets: Sheets) -> Blueprint:
    parts = list(dict.fromkeys(plan.parts))
    if plan.sections or plan.questions:
        slots = (q if isinstance(q, Slot) else Slot(template=(str(q),)) for q in plan.questions)
        sections = plan.sections or (SectionPlan(questions=tuple(slots)),)
        return sheets.chosen(plan.kind, sections, plan.base)
    return {"worksheet": sheets.worksheet, "quiz": sheets.quiz, "exam": sheets.exam}[plan.kind](
        parts
    )


def _on_data(kind: SheetKind, options: OptionKeys, supply: Supply, listener: Listener) -> Blueprint:
    assert supply.plan.data is not None
    length: Kind = "worksheet" if kind == "worksheet" else "quiz"
    blueprint = data_blueprint(analysed(supply.plan.data), supply.for_data, options, length)
    count = sum(len(division.items) for division in blueprint.divisions)
    if count < (options.size or 0):
        listener.notice(f"The sheet has {count} questions, as no more suit these data and options.")
    return blueprint


def _with_data(
    blueprint: Blueprint, options: OptionKeys, supply: Supply, listener: Listener
) -> Blueprint:
    """Named questions on the data get those that they build on. With none named, all are added."""
    assert supply.plan.data is not None
    bank, divisions = supply.bank, list(blueprint.divisions)
    named = _data_ids(blueprint, supply)
    if not named:
        unsized = options.model_copy(update={"size": None, "minutes": None, "only": None})
        own = _on_data("quiz", unsized, supply, listener)
        if options.size or options.minutes:
            added = [item.template.minutes for each in own.divisions for item in each.items]
            listener.notice(
                f"The {len(added)} questions on the data add {sum(added)} minutes to the length "
                "that you asked for."
            )
        at = max(index for index, division in enumerate(divisions) if division.items) + 1
        divisions[at:at] = own.divisions
        return replace(blueprint, divisions=tuple(divisions))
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
