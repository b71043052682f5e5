"""The plan that a teacher asks for, and the outline that is made from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import get_args

from generator.bank.option_keys import OptionKeys
from generator.bank.plan import SectionPlan, SlotPlan
from generator.bank.shipped import default_unit, resolve_units
from generator.bank.text import ParsedText
from generator.errors import StatsheetError
from generator.inputs.data.pairs import DataTable
from generator.options import Listener
from generator.record.document import SheetKind
from generator.sheets.data_sheet import (
    add_data_questions,
    check_suited,
    plan_on_data,
    planned_data_ids,
)
from generator.sheets.outline import Outline
from generator.sheets.planner import Planner
from generator.sheets.template_source import TemplateSource


@dataclass(frozen=True)
class Plan:
    """A sheet on `parts` of a `unit`, on whole units, or of chosen `questions` or `sections`.

    Any of them may add `data`. A question is a template's id, or a path from `base`.
    """

    kind: SheetKind = "quiz"
    parts: Sequence[int] = ()
    questions: Sequence[str | Path | SlotPlan] = ()
    sections: Sequence[SectionPlan] = ()
    data: DataTable | None = None
    instructions: ParsedText | None = None
    base: Path = Path()
    unit: str | Sequence[str] = ()

    def __post_init__(self) -> None:
        if self.kind not in get_args(SheetKind):
            remedy = f"Use one of {', '.join(get_args(SheetKind))}."
            raise StatsheetError(f'There is no kind of sheet "{self.kind}".', remedy=remedy)


def make_outline(
    plan: Plan, options: OptionKeys, supply: TemplateSource, seed: int, listener: Listener
) -> Outline:
    """Settle the sheet's sections and their templates."""
    sheets = Planner(supply.plain_maker, options, seed)
    data, bank = supply.plan.data, supply.bank
    ordinary = plan.unit or plan.parts or plan.questions or plan.sections or plan.kind == "exam"
    mixed = any(name.strip().lower() not in bank.on_data for name in options.only or ())
    if data and not ordinary and not (mixed and plan.kind == "quiz"):
        blueprint = plan_on_data(plan.kind, options, supply, listener)
    else:
        blueprint = _outline_from_bank(plan, options, sheets)
        if data:
            blueprint = add_data_questions(blueprint, options, supply, listener)
    check_suited(bank, data, planned_data_ids(blueprint, supply))
    if options.reference and not any(division.own_page for division in blueprint.divisions):
        topics = supply.plan.topics | {(each.in_unit, each.part) for each in blueprint.templates}
        if not (references := sheets.references(topics)):
            listener.notice("There is no formula sheet for these questions.")
        blueprint = replace(blueprint, divisions=(*blueprint.divisions, *references))
    return replace(blueprint, instructions=plan.instructions or blueprint.instructions)


def _outline_from_bank(plan: Plan, options: OptionKeys, sheets: Planner) -> Outline:
    if plan.sections or plan.questions:
        slots = (
            q if isinstance(q, SlotPlan) else SlotPlan(template=(str(q),)) for q in plan.questions
        )
        sections = plan.sections or (SectionPlan(questions=tuple(slots)),)
        return sheets.plan_chosen(plan.kind, sections, plan.base)
    parts = list(dict.fromkeys(plan.parts))
    units = resolve_units(plan.unit, parts, sheets.filler.course_id)
    if plan.kind == "exam":
        named = (sheets.bank.template(name).in_unit for name in options.only or ())
        return sheets.exam(units or resolve_units(list(named)) or [default_unit()], parts)
    if not units or (options.only and not parts):
        return sheets.plan_chosen(plan.kind, (), Path())
    return (sheets.worksheet if plan.kind == "worksheet" else sheets.quiz)(units, parts)
