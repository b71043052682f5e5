"""Chooses the questions of a sheet on a teacher's own data."""

from collections.abc import Collection
from typing import Literal

from generator.bank.library import Bank
from generator.bank.option_keys import OptionKeys
from generator.bank.template import Template
from generator.errors import OPTION, StatsheetError, did_you_mean
from generator.inputs.tables.rows import quote
from generator.questions.question import Filler
from generator.record.blocks import unmarked
from generator.sheets.blueprint import Blueprint, Chooser, Division, Item
from generator.stats.stream import Stream
from generator.topics.regression.own_data.analysis import Analysis
from generator.topics.regression.own_data.plan import FOLDER, Sheet, data_plan

Kind = Literal["worksheet", "quiz"]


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


def basis(analysis: Analysis, named: Collection[str] = (), kind: Kind = "quiz") -> tuple[str, ...]:
    """The questions that print the data and the line, which all the others use.

    Where either of two would do, it is the one that the teacher has `named`.
    """
    plan = data_plan()
    suitable = [name for name in named if name in analysis.templates]
    return tuple(
        next(name for name in (*suitable, *own) if name in every and name in analysis.templates)
        for own, every in zip(_sheet(kind).basis, plan.worksheet.basis, strict=True)
    )


def blueprint(
    analysis: Analysis, filler: Filler, options: OptionKeys, kind: Kind = "worksheet"
) -> Blueprint:
    plan, sheet = data_plan(), _sheet(kind)
    items = _chosen(analysis, filler, options, kind)
    divisions = tuple(
        Division(title, own)
        for title, names in plan.sections.items()
        if (own := tuple(items[name] for name in names if name in items))
    )
    x, y = unmarked(analysis.story.x.name), unmarked(analysis.story.y.name)
    title = sheet.plain_title if (x, y) == ("x", "y") else sheet.title.format(x=x, y=y)
    note = plan.credit.format(credit=analysis.credit) if analysis.credit else ""
    key = "own data" if kind == "worksheet" else "own data quiz"
    return Blueprint(kind, key, title, divisions, data_note=note)


def _sheet(kind: Kind) -> Sheet:
    return data_plan().quiz if kind == "quiz" else data_plan().worksheet


def _chosen(analysis: Analysis, filler: Filler, options: OptionKeys, kind: Kind) -> dict[str, Item]:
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
