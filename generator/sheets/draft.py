"""Drafts a Record. Nothing is written."""

import os
import re
import secrets
from collections.abc import Sequence
from dataclasses import replace

from generator.bank.library import Bank
from generator.bank.option_keys import OptionKeys
from generator.bank.shipped import default_course, resolve_units
from generator.errors import StatsheetError
from generator.inputs.data.pairs import DataTable, read_data
from generator.inputs.rosters.roster import Roster, read_roster
from generator.options import DEFAULTS, QUIET, Listener, kept_in, stepping
from generator.record.document import Copy, Question, Record
from generator.record.keys import quiz_key
from generator.record.plan import OwnData, Recipe
from generator.sheets.blueprint import Blueprint
from generator.sheets.data_sheet import with_data_note
from generator.sheets.enrolment import enrol
from generator.sheets.filling import Drawer, Frame, Seat, in_slot
from generator.sheets.finding import find_question, find_version
from generator.sheets.kinds import Sheets
from generator.sheets.outdated import outdated_slots
from generator.sheets.outline import outlined, with_one_story
from generator.sheets.paging import laid_out, shortened
from generator.sheets.planning import Plan, blueprint_of
from generator.sheets.refilling import Refiller
from generator.sheets.revision import with_plan
from generator.sheets.seating import seating
from generator.sheets.supply import Supply
from generator.stats.rounding import usual_decimals
from generator.students.asking import Replies
from generator.topics.functions import vocabulary
from generator.topics.regression.own_data.analysis import analysed, kept
from generator.topics.regression.software import shows_other_style


def random_seed() -> int:
    """Too long for a student to find by trying."""
    return 10**11 + secrets.randbelow(9 * 10**11)


def roster_in(options: OptionKeys, listener: Listener) -> Roster | None:
    if options.roster is None:
        if options.name_column or options.same or options.new:
            what = "A column of names" if options.name_column else "Saying who is who"
            cause = f"{what} belongs to a roster."
            raise StatsheetError(cause, option="roster", remedy="Name one with {option}.")
        return None
    roster = read_roster(options.roster, options.name_column)
    for notice in roster.notices:
        listener.notice(notice)
    return roster


def data_in(options: OptionKeys, table: DataTable | None, listener: Listener) -> OwnData | None:
    if table is None and options.data is None:
        if options.x or options.y or options.about:
            cause = "The x and y columns, and who was measured, belong to a data file."
            raise StatsheetError(cause, option="data", remedy="Name one with {option}.")
        return None
    table = table or read_data(options.data or "", options.x, options.y)
    data = kept(table, options.about)
    for notice in (*table.skipped, *table.notices, *analysed(data).notices):
        listener.notice(notice)
    return data


def supplied(
    options: OptionKeys, listener: Listener, plan: Plan | None = None, data: OwnData | None = None
) -> Supply:
    """The bank and the plan's options, before any slot is chosen."""
    bank = Bank(vocabulary(), options.templates)
    for name in sorted(bank.own.keys() & bank.shipped.keys()):
        listener.notice(f"{bank.own[name].place.file} replaces the shipped {name}.")
    recipe = Recipe(
        unit=resolve_units(plan.unit, plan.parts)[0] if plan and plan.parts else "",
        parts=tuple(dict.fromkeys(plan.parts)) if plan else (),
        templates=os.path.abspath(options.templates) if options.templates else "",
        data=data,
        **kept_in("plan", options),
    )
    return Supply(recipe, options.course or default_course(), bank)


@usual_decimals()
def draft(
    plan: Plan,
    options: OptionKeys = DEFAULTS,
    roster: Roster | None = None,
    listener: Listener = QUIET,
    *,
    earlier: Record | None = None,
) -> Record:
    """The sheet, with a copy for each student. Those who have a seat in `earlier` keep it."""
    roster = roster or roster_in(options, listener)
    supply = supplied(options, listener, plan, data_in(options, plan.data, listener))
    seed = random_seed() if options.seed is None else options.seed
    blueprint = blueprint_of(plan, options, supply, seed, listener)
    record, frames = outlined_with(blueprint, supply, seed, options)
    if roster and not options.class_name:
        record = replace(record, plan=replace(record.plan, class_name=roster.name))
    record, named = with_roster(record, roster, earlier, Replies.typed(options.same, options.new))
    record = replace(record, key=quiz_key(record))
    # With a seed of its own, a quiz has no worksheet to repeat.
    practised = plan.kind == "quiz" and options.seed is not None
    seen = _practised(supply, seed) if practised else []
    record = filled(record, frames, named, supply, listener, seen)
    if supply.plan.data and len(record.versions) > 1:
        listener.notice(
            "Every version has the same data. Only the values to predict at and the point whose "
            "residual is asked for can differ."
        )
    notice_strays(record, listener)
    record = shortened(record, listener, options.minutes)
    return with_data_note(_redrawn(record, options.redraw or (), supply, listener))


def notice_strays(record: Record, listener: Listener) -> None:
    wanted = record.plan.printout
    slots = {
        q.slot
        for version in record.versions
        for q in version.questions
        if shows_other_style(q, wanted)
    }
    for question in record.versions[0].questions:
        if question.slot in slots:
            listener.notice(
                f"Question {question.number} needs another kind of printout, and keeps it."
            )


def with_roster(
    record: Record, roster: Roster | None, earlier: Record | None, replies: Replies
) -> tuple[Record, list[Copy]]:
    """Return the record as this class's, and a copy for each student, yet to be drawn.

    Those who are in `earlier` keep their keys and seats.
    """
    if roster is None:
        return with_plan(replace(record, others=()), class_key=""), []
    found = enrol(record, roster, earlier, replies)
    record = replace(record, others=(*found.others, *found.missing))
    return with_plan(record, class_key=found.class_key), found.copies


def outlined_with(
    blueprint: Blueprint, supply: Supply, seed: int, options: OptionKeys
) -> tuple[Record, list[Frame]]:
    record, frames = outlined(
        replace(blueprint, title=options.title or blueprint.title), supply, seed
    )
    record = laid_out(record, options)
    return with_one_story(record, frames, supply) if options.same_story else record, frames


def filled(
    record: Record,
    frames: Sequence[Frame],
    named: Sequence[Copy],
    supply: Supply,
    listener: Listener,
    seen: Sequence[Question] = (),
) -> Record:
    """With these students' copies, and the plan's lettered versions."""
    plan = record.plan
    unique = bool(named) and plan.versions is None
    letters = plan.spares if unique else plan.versions or 1
    seats = seating(named, letters, unique=unique, large_print=plan.large_print)
    lacking = set(seats.seats) - {version.place for version in record.versions}
    borrowed = outdated_slots(record, supply) if lacking else []
    for slot in borrowed:
        listener.notice(
            f'The template of "{in_slot(record.versions, slot)[0].title}" has changed or gone '
            "since this was made, so each new copy has a classmate's question there."
        )
    drawer = Drawer(record, supply, seen, borrowed)
    return drawer.dealt(frames, seats, stepping(listener, "Drawing"))


def _practised(supply: Supply, seed: int) -> list[Question]:
    """The questions on its parts' worksheets of the same seed, which a quiz must not repeat."""
    sheets = Sheets(supply.plain, OptionKeys(), seed)
    seen: list[Question] = []
    for part in supply.plan.parts:
        record, frames = outlined(sheets.worksheet([supply.plan.unit], [part]), supply, seed)
        seen += Drawer(record, supply).version(frames, Seat("A", 0)).filled
    return seen


def parse_redraw(text: str) -> tuple[str | None, int]:
    """The copy, or None for all of them, and the question's number."""
    if not (match := re.fullmatch(r"(.+):\s*([0-9]{1,4})[a-z]?", text.strip())):
        remedy = f'{{option}} takes COPY:QUESTION, such as B:3, not "{text}".'
        raise StatsheetError("", option="redraw", remedy=remedy)
    return None if match[1].strip().lower() == "all" else match[1], int(match[2])


def _redrawn(record: Record, wanted: Sequence[str], supply: Supply, listener: Listener) -> Record:
    # Looking only at earlier versions lets a make-up be added without changing the redraw.
    refiller = Refiller(supply, stepping(listener, "Drawing"), listener.notice, look_ahead=False)
    for copy, number in map(parse_redraw, wanted):
        version = find_version(record, copy) if copy else record.versions[0]
        slot = find_question(version, number).slot
        record = refiller.redrawn(record, slot, [version.label] if copy else None)
    return record
