"""The plan that a teacher asks for, and the outline that is made from it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from generator.bank.library import Bank
from generator.bank.option_keys import OptionKeys
from generator.bank.plan import QuizFile, SectionPlan, SlotPlan, find_section_fault
from generator.bank.shipped import (
    default_course,
    default_unit,
    mock_file,
    resolve_units,
    unit_ids,
    unit_title,
    usual_minutes,
)
from generator.bank.text import ParsedText
from generator.errors import StatsheetError
from generator.options import Listener, given_options
from generator.record.document import SheetKind
from generator.sheets import data_sheet, planner
from generator.sheets.outline import Outline
from generator.sheets.picker import TemplatePicker
from generator.sheets.template_source import TemplateSource
from generator.topics.functions import vocabulary
from generator.words import join_words

if TYPE_CHECKING:
    from generator.inputs.data.pairs import DataTable


@dataclass(frozen=True)
class Plan:
    """A sheet on `parts` of a `unit`, on whole units, or of chosen `questions` or `sections`.

    An exam on the unit "all" is the course's mock. Any of them may add `data`.
    A question is a template's id, or a path from `base`.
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
        if fault := find_section_fault(self.kind, self.sections):
            raise StatsheetError(fault, place="sections")


def is_mock(plan: Plan, options: OptionKeys) -> bool:
    """Say whether the plan is for its course's mock: an exam on "all" that sets no length."""
    typed = plan.unit if isinstance(plan.unit, str) else ",".join(plan.unit)
    is_all = "all" in map(str.strip, typed.lower().split(","))
    is_shaped = plan.parts or plan.questions or plan.sections or options.only
    if plan.kind != "exam" or not is_all or is_shaped or options.size or options.minutes:
        return False
    return mock_file(options.course or default_course()) is not None


def find_mock(plan: Plan, options: OptionKeys) -> QuizFile | None:
    """Return the course's mock exam, if the plan is for that."""
    course = options.course or default_course()
    return Bank(vocabulary()).mock(course) if is_mock(plan, options) else None


def with_usual_options(plan: Plan, mock: QuizFile | None, options: OptionKeys) -> OptionKeys:
    """Fill in what was left unsaid: a mock exam's own options, or the length of several units."""
    if mock:
        skip = tuple(dict.fromkeys((*(mock.skip or ()), *(options.skip or ()))))
        return options.model_copy(
            update=given_options(mock) | given_options(options) | {"skip": skip}
        )
    units = resolve_units(plan.unit, plan.parts, options.course or default_course())
    if not units[1:] or options.size or options.minutes or options.only:
        return options
    return options.model_copy(update={"minutes": usual_minutes(plan.kind, len(units))})


def make_outline(
    plan: Plan,
    mock: QuizFile | None,
    options: OptionKeys,
    source: TemplateSource,
    seed: int,
    listener: Listener,
) -> Outline:
    """Settle the sheet's sections and their templates."""
    data, bank = source.plan.data, source.bank
    ordinary = plan.unit or plan.parts or plan.questions or plan.sections or plan.kind == "exam"
    mixed = any(name.strip().lower() not in bank.on_data for name in options.only or ())
    if data and not ordinary and not (mixed and plan.kind == "quiz"):
        outline = data_sheet.plan_on_data(plan.kind, options, source, listener)
    else:
        picker = TemplatePicker(source.plain_maker, options, seed)
        outline = planner.plan_mock(picker, mock) if mock else _outline_from_bank(plan, picker)
        asked = set(resolve_units(plan.unit, plan.parts, source.course)) or outline.units
        if mock:
            _notice_short_mock(outline, mock, listener)
        elif len(asked) > 1 and not options.only:
            _notice_missing_units(outline, asked, listener)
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


def _notice_short_mock(outline: Outline, mock: QuizFile, listener: Listener) -> None:
    planned = sum(slot.count for each in mock.section_plans for slot in each.questions)
    if (kept := len(outline.templates)) < planned:
        listener.notice(f"With these options, the mock exam has {kept} of its {planned} questions.")


def _notice_missing_units(outline: Outline, asked: set[str], listener: Listener) -> None:
    if missing := [f'"{unit_title(n)}"' for n in unit_ids() if n in asked - outline.units]:
        listener.notice(f"At this length, no question is on {join_words(missing, 'or')}.")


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
