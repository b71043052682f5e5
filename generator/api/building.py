"""Worksheets, quizzes, exams and previews: each is drafted, and then saved."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.api.same_class import storing_class
from generator.api.same_quiz import assign_rebuild_key
from generator.bank.library import Bank
from generator.bank.option_keys import OptionKeys, options_for
from generator.bank.shipped import default_course, default_unit, resolve_units
from generator.builds.finding import find_records, open_record, typed_code
from generator.builds.folder import lock_folder
from generator.builds.history import HOME, OUTPUT
from generator.builds.output import Build, folder_names, record_to_edit, save
from generator.errors import StatsheetError
from generator.formulas.display import describe_value
from generator.options import DEFAULTS, QUIET, Listener, Options, allow_only, given_options
from generator.questions.pins import read_pins
from generator.questions.question import find_story
from generator.record.document import Record
from generator.record.file import NAME, load_record
from generator.record.instructions import all_alone
from generator.record.plan import PREVIEW
from generator.sheets import draft as drafting
from generator.sheets import edits
from generator.sheets.change_options import apply_settings, update_sources
from generator.sheets.data_sheet import check_suited
from generator.sheets.dealing import renew_for_class
from generator.sheets.empty_record import start_record
from generator.sheets.enrolment import is_for_class
from generator.sheets.planner import plan_preview
from generator.sheets.planning import Plan, is_mock
from generator.sheets.versions import preview_request
from generator.stats.rounding import usual_decimals
from generator.topics.functions import vocabulary
from generator.topics.regression.own_data.analysis import example_data
from generator.writers.names import slug
from generator.writers.pdf.warming import warm_up

if TYPE_CHECKING:
    from generator.inputs.rosters.roster import Roster


def _unique_parts(parts: int | Sequence[int] | None) -> tuple[int, ...]:
    return (parts,) if isinstance(parts, int) else tuple(dict.fromkeys(parts or ()))


def _build_units(plan: Plan, options: Options, listener: Listener) -> Build:
    """Build a sheet on units or parts, in a folder that is named for them."""
    units = resolve_units(plan.unit, plan.parts)
    steps: list[str] = [] if plan.kind == "worksheet" else [plan.kind]
    if units != (default_unit(),):
        steps += units if len(units) <= 3 else ["review"]
    if is_mock(plan, options):
        steps = ["mock", options.course or default_course()]
    if plan.parts:
        steps.append("part" + "-".join(map(str, plan.parts)))
    if options.data:
        steps += ["data", slug(Path(options.data).stem) or "file"]
    return _build_plan(plan, "-".join(steps) or "worksheet", options, listener)


def worksheet(
    part: int | Sequence[int] | None = None,
    options: Options = DEFAULTS,
    listener: Listener = QUIET,
    *,
    unit: str | Sequence[str] = (),
) -> Build:
    """Build the worksheet of one part or several; with no part, a review of whole units."""
    return _build_units(Plan("worksheet", _unique_parts(part), unit=unit), options, listener)


def data_worksheet(
    source: str | Path,
    x: str | None = None,
    y: str | None = None,
    options: Options = DEFAULTS,
    listener: Listener = QUIET,
) -> Build:
    """Build a full analysis of a file or a shipped data set, and its key."""
    return worksheet(None, options.model_copy(update={"data": source, "x": x, "y": y}), listener)


def quiz(
    parts: Sequence[int] = (),
    options: Options = DEFAULTS,
    listener: Listener = QUIET,
    *,
    unit: str | Sequence[str] = (),
) -> Build:
    """Build the exit quiz of one part, or of several in a row."""
    return _build_units(Plan("quiz", _unique_parts(parts), unit=unit), options, listener)


def exam(
    options: Options = DEFAULTS,
    listener: Listener = QUIET,
    *,
    parts: Sequence[int] = (),
    unit: str | Sequence[str] = (),
) -> Build:
    """Build the test of a unit or of some parts, a midterm on several, or the mock on "all"."""
    return _build_units(Plan("exam", _unique_parts(parts), unit=unit), options, listener)


def build(path: str | Path, options: Options = DEFAULTS, listener: Listener = QUIET) -> Build:
    """Build a quiz file, whose own options these override, or a saved build with new numbers."""
    path = Path(path)
    if path.is_dir() or path.suffix.lower() == ".json" or typed_code(path):
        return _renew_build(path, options, listener)
    file = Bank(vocabulary()).quiz_file(path)
    settings: dict[str, Any] = {
        name: path.parent / value if isinstance(value, Path) else value
        for name, value in given_options(file).items()
    }
    # A name with no dot or slash may be a shipped data set's.
    if file.data and ((path.parent / file.data).exists() or not str(file.data).isalnum()):
        settings["data"] = path.parent / file.data
    if options.size or options.minutes:
        settings |= {"size": None, "minutes": None}
    merged = OptionKeys.model_construct(**settings | given_options(options))
    plan = Plan(file.sheet_kind, file.part, file.questions, file.sections, unit=file.unit)
    plan = replace(plan, instructions=file.instructions, base=path.parent)
    return _build_plan(plan, slug(path.stem) or "quiz", merged, listener)


def _build_plan(plan: Plan, name: str, options: OptionKeys, listener: Listener) -> Build:
    warm_up(options.engine, 2 if options.roster else 1)
    roster = drafting.load_roster_option(options, listener)

    def make(earlier: Record | None) -> Record:
        return drafting.draft(plan, options, roster, listener, earlier=earlier)

    return _make_and_save(make, name, roster, options, listener)


def _make_and_save(
    make: Callable[[Record | None], Record],
    name: str,
    roster: Roster | None,
    options: OptionKeys,
    listener: Listener,
) -> Build:
    """Save `make`'s record in the folder asked for, or a usual one that no other class has.

    `make` is given the record there, if its seed is this one, so that students keep their seats.
    """

    def save_for_class(record: Record, folder: Path | None, earlier: Record | None = None) -> Build:
        with storing_class(record, roster, options, earlier) as linked:
            return save(linked, folder, engine=options.engine or "auto", listener=listener)

    if options.seed is None:
        return save_for_class(make(None), options.out)
    class_name = options.class_name or (roster.name if roster else "")
    usual = folder_names(f"{name}-seed{options.seed}", class_name, HOME)
    for folder in [options.out] if options.out else usual:
        with lock_folder(folder):
            there = _record_in(folder)
            is_ours = there and (is_for_class(there, roster) if roster else not there.students)
            if options.out or is_ours or not (there and there.students):
                earlier = there if there and is_ours and there.seed == options.seed else None
                record = make(earlier and record_to_edit(earlier, folder, HOME))
                record = assign_rebuild_key(record, folder, earlier)
                return save_for_class(record, folder, earlier)
    raise AssertionError("the usual folders never run out")


def _record_in(folder: Path) -> Record | None:
    try:
        return load_record(folder / NAME, questions=False)
    except StatsheetError:
        return None


def _renew_build(source: Path, options: Options, listener: Listener) -> Build:
    """Build a saved quiz with new numbers, for the class in `options` and not its old one."""
    cause = "a saved quiz keeps its questions. Edit it, or start a new one."
    allow_only(options, options_for("renew"), cause)
    warm_up(options.engine)
    old = update_sources(open_record(find_records(source)[0]), options, listener)
    if options.data:
        old = edits.add_on_data(old, listener=listener)
    roster = drafting.load_roster_option(options, listener)
    if old.students and not roster:
        listener.notice("The names are left off, as they were the earlier class's.")

    def make(earlier: Record | None) -> Record:
        record = renew_for_class(old, roster, options, earlier, listener)
        return apply_settings(record, options, listener)

    return _make_and_save(make, slug(old.title).lower() or old.kind, roster, options, listener)


@usual_decimals()
def preview(
    template: str | Path,
    values: Mapping[str, str] | None = None,
    options: Options = DEFAULTS,
    listener: Listener = QUIET,
    *,
    keep_earlier: bool = True,
) -> Build:
    """Build one question, by id or path. `values` pins names under `let`, or a `story`."""
    warm_up(options.engine)
    source = drafting.make_template_source(options, listener)
    bank, seed = source.bank, drafting.random_seed() if options.seed is None else options.seed
    chosen = bank.load(template) if isinstance(template, Path) else bank.template(template)
    check_suited(bank, None, [chosen.id])
    typed = dict(values or {})
    story = find_story(bank, typed.pop("story")) if "story" in typed else None
    maker = source.plain_maker = source.new_maker(bank, pins=read_pins(chosen, typed), story=story)
    if chosen.given and values:
        cause = f"{chosen.id} takes its values from your own data, so none can be pinned."
        raise StatsheetError(cause, option="set", remedy="Leave out {option}.")
    if chosen.given:
        source = drafting.make_template_source(options, QUIET, data=example_data())
        maker = source.data_maker
        listener.notice("This question is set on your own data. Here it has example data.")
    outline = plan_preview(maker.wording(chosen.title), [chosen])
    record, blanks = start_record(outline, source, seed, options)
    record = replace(record, data_note="") if typed else record
    record = all_alone(drafting.add_copies(record, blanks, (), source, listener))
    folder = options.out or OUTPUT / f"{PREVIEW}-{slug(chosen.id)}-seed{seed}"
    engine = options.engine or "auto"
    result = save(record, folder, engine=engine, listener=listener, keep_earlier=keep_earlier)
    _, drawn = maker.make_with_values(chosen, preview_request(chosen, seed))
    return replace(result, values={name: describe_value(value) for name, value in drawn.items()})
