"""Changes to a Record. Each returns a new one, in which all that it does not name is as it was.

A question goes by its number on the first version's paper. Nothing here writes a file.
"""

import re
from decimal import Decimal
from pathlib import Path

from generator.bank.library import Bank
from generator.bank.template import Template
from generator.errors import StatsheetError
from generator.formulas.wording import capitalised
from generator.options import QUIET, Listener, Options
from generator.record.document import Record
from generator.sheets import arranging
from generator.sheets.change_options import follow_topics, in_force, options, refiller
from generator.sheets.data_sheet import (
    check_suited,
    needs_basis,
    plan_on_data,
    with_data_note,
)
from generator.sheets.dealing import (
    as_new_quiz,
    renew,
    roster,
    supply_of,
    versions,
    with_class,
)
from generator.sheets.finding import find_question, find_version, slot_at
from generator.sheets.paging import drawn_to_fit
from generator.sheets.supply import Supply, data_ids
from generator.stats.rounding import trimmed, usual_decimals
from generator.topics.functions import vocabulary

__all__ = [
    "add",
    "add_on_data",
    "as_new_quiz",
    "in_force",
    "join_section",
    "move",
    "options",
    "points",
    "redraw",
    "remove",
    "rename_section",
    "renew",
    "replace",
    "roster",
    "source",
    "split_section",
    "stories",
    "story",
    "versions",
    "with_class",
]
MOST_POINTS = 1000


def _checked(record: Record, before: Record, supply: Supply) -> Record:
    """Check the changed questions, and make the title, formulas and footer follow them."""
    if record.plan.data:
        check_suited(supply.bank, record.plan.data, data_ids(record.plan.slots))
    return follow_topics(with_data_note(record), before)


def _check_spare(record: Record, slot: int) -> None:
    """Even where a record lacks the data to judge by, its questions on them build on others."""
    if record.plan.data:
        return
    slots = record.plan.slots
    leaving = record.plan.slot(slot)
    if leaving.basis and (users := data_ids(s for s in slots if s.id > slot)):
        raise needs_basis(users[0], leaving.template)


def _joining(record: Record, supply: Supply, reference: str | Path, slot: int | None) -> Template:
    """The template, if it can join the questions in the other slots."""
    template = supply.bank.template(str(reference))
    if new := data_ids([supply.slot_for(template, (), 0)]):
        others = data_ids(each for each in record.plan.slots if each.id != slot)
        check_suited(supply.bank, record.plan.data, (*others, *new))
    return template


@usual_decimals()
def add(
    record: Record, reference: str | Path, section: int | None = None, *, listener: Listener = QUIET
) -> Record:
    """A template, by id or path, at the end of that section or of the last."""
    work = refiller(record, listener)
    template = _joining(record, work.supply, reference, None)
    return _checked(work.added(record, template, section), record, work.supply)


@usual_decimals()
def add_on_data(record: Record, *, listener: Listener = QUIET) -> Record:
    """The questions that a new quiz sets on the Record's data, unless it has some already."""
    supply, data = supply_of(record), record.plan.data
    if data is None or data_ids(record.plan.slots):
        return record
    usual = plan_on_data("quiz", Options(skip=record.plan.skip or None), supply, listener)
    names = [template.id for template in usual.templates]
    for name in names:
        record = add(record, name, listener=listener)
    listener.notice(f"Added {len(names)} questions on the data, at the end.")
    return record


def remove(record: Record, question: int, *, listener: Listener = QUIET) -> Record:
    slot = slot_at(record, question)
    _check_spare(record, slot)
    return _checked(arranging.removed(record, [slot]), record, supply_of(record))


def move(
    record: Record,
    question: int,
    position: int,
    section: int | None = None,
    *,
    listener: Listener = QUIET,
) -> Record:
    return arranging.moved(record, slot_at(record, question), position, section)


@usual_decimals()
def redraw(
    record: Record, question: int, copy: str | None = None, *, listener: Listener = QUIET
) -> Record:
    """New numbers in every copy, or in one, whose own paper then gives the question's number."""
    version = find_version(record, copy) if copy else record.versions[0]
    slot = find_question(version, question).slot
    work = refiller(record, listener)
    redrawn = work.redrawn(record, slot, [version.label] if copy else None)
    redrawn = drawn_to_fit(redrawn, record, lambda each, label: work.redrawn(each, slot, [label]))
    if redrawn.versions == record.versions:
        listener.notice(f"Question {question} has no other numbers, so it is as it was.")
    return redrawn


@usual_decimals()
def replace(
    record: Record, question: int, reference: str | Path, *, listener: Listener = QUIET
) -> Record:
    """A reworded copy of the question's own template keeps its numbers."""
    work, slot = refiller(record, listener), slot_at(record, question)
    template = _joining(record, work.supply, reference, slot)
    if not work.supply.data_id(template):
        _check_spare(record, slot)
    return _checked(work.replaced(record, slot, template), record, work.supply)


@usual_decimals()
def story(record: Record, question: int, story: str, *, listener: Listener = QUIET) -> Record:
    return refiller(record, listener).in_story(record, slot_at(record, question), story)


@usual_decimals()
def points(
    record: Record, question: int, points: Decimal | int | str, *, listener: Listener = QUIET
) -> Record:
    """They are shared among its parts in proportion. With 0, it stays but does not count."""
    typed = re.fullmatch(r"(?=.)[0-9]{0,4}([.,][0-9]{1,2})?", str(points).strip())
    worth = Decimal(typed[0].replace(",", ".")) if typed else -1
    if not 0 <= worth <= MOST_POINTS:
        cause = f'"{str(points)[:20]}" is not a number of points.'
        remedy = f"Give one from 0 to {MOST_POINTS:,}, such as 2 or 1.5."
        raise StatsheetError(cause, option="points", remedy=remedy)
    course = Bank(vocabulary()).course(record.course)
    return arranging.priced(record, slot_at(record, question), trimmed(Decimal(worth)), course)


def split_section(
    record: Record, question: int, title: str, *, listener: Listener = QUIET
) -> Record:
    """A section with this title starts at the question."""
    return arranging.split(record, slot_at(record, question), Options(title=title).title or "")


def rename_section(record: Record, index: int, title: str, *, listener: Listener = QUIET) -> Record:
    return arranging.renamed(record, index, Options(title=title).title or "")


def join_section(record: Record, index: int, *, listener: Listener = QUIET) -> Record:
    """Its questions join the section above."""
    return arranging.joined(record, index)


@usual_decimals()
def stories(record: Record, question: int) -> list[tuple[str, str]]:
    """The id of each story that suits the question, with its title."""
    supply, slot = supply_of(record), record.plan.slot(slot_at(record, question))
    if slot.on_data:
        return []
    filler = supply.plain
    suited = filler.stories(supply.template(slot))
    told = (each.in_metric() if filler.course.metric else each for each in suited)
    named = ((each.id, filler.wording(each.title)) for each in told)
    return sorted(((name, capitalised(words)) for name, words in named), key=lambda each: each[1])


def source(record: Record, question: int) -> Path:
    """The file of the question's template."""
    slot = record.plan.slot(slot_at(record, question))
    return Path(supply_of(record).template(slot).place.file)
