"""Drafts a Record. Nothing is written."""

from __future__ import annotations

import os
import re
import secrets
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING

from generator.bank.library import Bank
from generator.bank.option_keys import OptionKeys
from generator.bank.shipped import default_course, resolve_units
from generator.errors import StatsheetError
from generator.options import DEFAULTS, QUIET, Listener, progress_callback, stored_options
from generator.record.document import Copy, Question, Record
from generator.record.keys import quiz_key
from generator.record.plan import OwnData, StoredPlan
from generator.sheets.data_sheet import update_data_note
from generator.sheets.empty_record import start_record
from generator.sheets.enrolment import enrol
from generator.sheets.finding import find_question, find_version
from generator.sheets.outdated import outdated_slots
from generator.sheets.paging import shorten_to_fit, with_large_print
from generator.sheets.picker import TemplatePicker
from generator.sheets.planner import plan_worksheet
from generator.sheets.planning import Plan, find_mock, make_outline, with_usual_options
from generator.sheets.question_editor import QuestionEditor
from generator.sheets.revision import with_plan
from generator.sheets.seating import assign_seats, version_letter
from generator.sheets.template_source import TemplateSource
from generator.sheets.versions import Seat, SectionSlots, VersionMaker, check_size, slot_questions
from generator.stats.rounding import usual_decimals
from generator.students.asking import Replies
from generator.topics.functions import vocabulary
from generator.topics.regression.own_data.analysis import analysis_of, store_data
from generator.topics.regression.software import shows_other_style

# The readers of tables are slow to import, and most sheets need neither.
if TYPE_CHECKING:
    from generator.inputs.data.pairs import DataTable
    from generator.inputs.rosters.roster import Roster


def random_seed() -> int:
    """Return a seed that is too long for a student to find by trying."""
    return 10**11 + secrets.randbelow(9 * 10**11)


def load_roster_option(options: OptionKeys, listener: Listener) -> Roster | None:
    if options.roster is None:
        if options.name_column or options.same or options.new:
            what = "A column of names" if options.name_column else "Saying who is who"
            cause = f"{what} belongs to a roster."
            raise StatsheetError(cause, option="roster", remedy="Name one with {option}.")
        return None
    from generator.inputs.rosters.roster import read_roster

    roster = read_roster(options.roster, options.name_column)
    for notice in roster.notices:
        listener.notice(notice)
    return roster


def load_data_option(
    options: OptionKeys, table: DataTable | None, listener: Listener
) -> OwnData | None:
    if table is None and options.data is None:
        if options.x or options.y or options.about:
            cause = "The x and y columns, and who was measured, belong to a data file."
            raise StatsheetError(cause, option="data", remedy="Name one with {option}.")
        return None
    from generator.inputs.data.pairs import read_data

    table = table or read_data(options.data or "", options.x, options.y)
    data = store_data(table, options.about)
    for notice in (*table.skipped, *table.notices, *analysis_of(data).notices):
        listener.notice(notice)
    return data


def make_template_source(
    options: OptionKeys, listener: Listener, plan: Plan | None = None, data: OwnData | None = None
) -> TemplateSource:
    """Return a source with the bank and the plan's options, before any slot is chosen."""
    bank = Bank(vocabulary(), options.templates)
    for name in sorted(bank.own.keys() & bank.shipped.keys()):
        listener.notice(f"{bank.own[name].place.file} replaces the shipped {name}.")
    stored = StoredPlan(
        unit=resolve_units(plan.unit, plan.parts)[0] if plan and plan.parts else "",
        parts=tuple(dict.fromkeys(plan.parts)) if plan else (),
        templates=os.path.abspath(options.templates) if options.templates else "",
        data=data,
        **stored_options("plan", options),
    )
    return TemplateSource(stored, options.course or default_course(), bank)


@usual_decimals()
def draft(
    plan: Plan,
    options: OptionKeys = DEFAULTS,
    roster: Roster | None = None,
    listener: Listener = QUIET,
    *,
    earlier: Record | None = None,
) -> Record:
    """Draft the sheet, with a copy for each student. Those in `earlier` keep their seats."""
    mock = find_mock(plan, options)
    options = with_usual_options(plan, mock, options)
    roster = roster or load_roster_option(options, listener)
    data = load_data_option(options, plan.data, listener)
    source = make_template_source(options, listener, plan, data)
    seed = random_seed() if options.seed is None else options.seed
    outline = make_outline(plan, mock, options, source, seed, listener)
    record, blanks = start_record(outline, source, seed, options)
    if roster and not options.class_name:
        record = with_plan(record, class_name=roster.name)
    record, named = enrol_class(record, roster, earlier, Replies.parse(options.same, options.new))
    record = replace(record, key=quiz_key(record))
    # With a seed of its own, a quiz has no worksheet to repeat.
    practised = plan.kind == "quiz" and options.seed is not None
    seen = _worksheet_questions(source, seed) if practised else []
    record = add_copies(record, blanks, named, source, listener, seen)
    if data and len(record.versions) > 1:
        listener.notice(
            "Every version has the same data. Only the values to predict at and the point whose "
            "residual is asked for can differ."
        )
    notice_other_printouts(record, listener)
    record = shorten_to_fit(record, listener, options.minutes)
    return update_data_note(_apply_redraws(record, options.redraw or (), source, listener))


def notice_other_printouts(record: Record, listener: Listener) -> None:
    wanted = record.plan.printout
    questions = (question for version in record.versions for question in version.questions)
    slots = {question.slot for question in questions if shows_other_style(question, wanted)}
    for question in record.versions[0].questions:
        if question.slot in slots:
            number = question.number
            listener.notice(f"Question {number} needs another kind of printout, and keeps it.")


def enrol_class(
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


def add_copies(
    record: Record,
    blanks: Sequence[SectionSlots],
    named: Sequence[Copy],
    source: TemplateSource,
    listener: Listener,
    seen: Sequence[Question] = (),
) -> Record:
    """Return the record with a copy for each student, and the plan's lettered versions."""
    plan = record.plan
    unique = bool(named) and plan.versions is None
    letters = list(map(version_letter, range(plan.spares if unique else plan.versions or 1)))
    copies = assign_seats(named, letters, unique=unique, spares=plan.spares)
    check_size(len(copies), len(plan.slots))
    own = [copy.version for copy in copies if copy.version not in letters]
    lacking = {*own, *letters} - {version.place for version in record.versions}
    borrowed = outdated_slots(record, source) if lacking else []
    for slot in borrowed:
        listener.notice(
            f'The template of "{slot_questions(record.versions, slot)[0].title}" has changed or '
            "gone since this was made, so each new copy has a classmate's question there."
        )
    step, versions = progress_callback(listener, "Drawing"), {}
    maker = VersionMaker(record, source, seen, borrowed)
    with closing(maker.draw_versions(blanks, own, letters)) as drawn:
        for version in drawn:
            versions[version.place] = version
            step(len(versions), len(own) + len(letters))
    dealt = tuple(replace(copy, version=versions[copy.version].label) for copy in copies)
    record = replace(record, versions=tuple(versions.values()), copies=dealt)
    return with_large_print(record, plan.large_print)


def _worksheet_questions(source: TemplateSource, seed: int) -> list[Question]:
    """Return the questions on this seed's worksheets, which its quiz must not repeat."""
    picker = TemplatePicker(source.plain_maker, DEFAULTS, seed)
    seen: list[Question] = []
    for part in source.plan.parts:
        outline = plan_worksheet(picker, [source.plan.unit], [part])
        record, blanks = start_record(outline, source, seed)
        seen += VersionMaker(record, source).draw_version(blanks, Seat("A", 0)).all_questions
    return seen


def parse_redraw(text: str) -> tuple[str | None, int]:
    """Parse COPY:QUESTION into the copy, or None for all, and the question's number."""
    if not (match := re.fullmatch(r"(.+):\s*([0-9]{1,4})[a-z]?", text.strip())):
        remedy = f'{{option}} takes COPY:QUESTION, such as B:3, not "{text}".'
        raise StatsheetError("", option="redraw", remedy=remedy)
    return None if match[1].strip().lower() == "all" else match[1], int(match[2])


def _apply_redraws(
    record: Record, wanted: Sequence[str], source: TemplateSource, listener: Listener
) -> Record:
    # Looking only at earlier versions lets a make-up be added without changing the redraw.
    editor = QuestionEditor(source, listener, ahead=0)
    for copy, number in map(parse_redraw, wanted):
        version = find_version(record, copy) if copy else record.versions[0]
        slot = find_question(version, number).slot
        record = editor.redraw_slot(record, slot, [version.label] if copy else None)
    return record
