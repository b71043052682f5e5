"""The plan that a teacher asks for, and the outline that is made from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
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
from generator.sheets import data_sheet, planner
from generator.sheets.outline import Outline, TemplatePicker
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
    plan: Plan, options: OptionKeys, source: TemplateSource, seed: int, listener: Listener
) -> Outline:
    """Settle the sheet's sections and their templates."""
    data, bank = source.plan.data, source.bank
    ordinary = plan.unit or plan.parts or plan.questions or plan.sections or plan.kind == "exam"
    mixed = any(name.strip().lower() not in bank.on_data for name in options.only or ())
    if data and not ordinary and not (mixed and plan.kind == "quiz"):
        outline = data_sheet.plan_on_data(plan.kind, options, source, listener)
    else:
        outline = _outline_from_bank(plan, TemplatePicker(source.plain_maker, options, seed))
        asked = set(resolve_units(plan.unit, plan.parts, source.course)) or outline.units
        if data:
            outline = data_sheet.add_data_questions(outline, options, source, listener)
        # A short sheet may have no room for some unit, and data may bring in another.
        title = partial(planner.make_title, source.plain_maker, plan.kind)
        if outline.units not in (asked, set()) and outline.title == title(asked):
            outline = replace(outline, title=title(outline.units))
    data_sheet.check_suited(bank, data, source.data_ids(outline.templates))
    if options.reference and not any(section.own_page for section in outline.sections):
        topics = source.plan.topics | {(each.in_unit, each.part) for each in outline.templates}
        if not (references := planner.formula_sections(source.plain_maker, topics)):
            listener.notice("There is no formula sheet for these questions.")
        outline = replace(outline, sections=(*outline.sections, *references))
    return replace(outline, instructions=plan.instructions or outline.instructions)


def _outline_from_bank(plan: Plan, picker: TemplatePicker) -> Outline:
    slots = [q if isinstance(q, SlotPlan) else SlotPlan(template=(str(q),)) for q in plan.questions]
    if plan.sections or slots:
        sections = plan.sections or (SectionPlan(questions=tuple(slots)),)
        return planner.plan_chosen(picker, plan.kind, sections, plan.base)
    parts, only = list(dict.fromkeys(plan.parts)), picker.options.only or ()
    units = resolve_units(plan.unit, parts, picker.maker.course_id)
    if plan.kind == "exam":
        units = units or resolve_units([picker.bank.template(name).in_unit for name in only])
        return planner.plan_exam(picker, units or [default_unit()], parts)
    if not units or (only and not parts):
        return planner.plan_chosen(picker, plan.kind, (), Path())
    make = planner.plan_worksheet if plan.kind == "worksheet" else planner.plan_quiz
    return make(picker, units, parts)
