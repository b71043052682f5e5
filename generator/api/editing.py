"""Changes a saved build in place."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING

from generator.api.same_class import storing_class
from generator.api.same_quiz import assign_copy_key, keep_folder_key
from generator.bank.option_keys import options_for
from generator.builds.finding import Source, build_folder, find_records, open_record, typed_code
from generator.builds.folder import lock_folder
from generator.builds.history import HOME, engine_of, history
from generator.builds.output import Build, record_to_edit, save
from generator.builds.results import PDFS
from generator.errors import StatsheetError
from generator.options import DEFAULTS, QUIET, Listener, Options, allow_only, given_options
from generator.record.document import Record
from generator.record.file import NAME, load_record, read_quiz_key
from generator.sheets import edits
from generator.sheets.change_options import apply_settings, update_sources
from generator.sheets.dealing import notice_changed
from generator.sheets.draft import load_roster_option, parse_redraw
from generator.sheets.finding import find_version
from generator.sheets.template_source import data_ids
from generator.students.asking import Replies
from generator.writers.pdf.warming import warm_up

if TYPE_CHECKING:
    from generator.inputs.rosters.roster import Roster


@dataclass(frozen=True)
class Changes:
    """Edits to a quiz. Each question goes by the number that it has before any is made."""

    replace: Sequence[tuple[int, str]] = ()
    story: Sequence[tuple[int, str]] = ()
    points: Sequence[tuple[int, Decimal | str]] = ()
    add: Sequence[str] = ()
    remove: Sequence[int] = ()
    move: Sequence[tuple[int, int]] = ()


NO_CHANGES = Changes()


def apply_changes(
    record: Record,
    changes: Changes,
    options: Options,
    listener: Listener,
    roster: "Roster | None" = None,
) -> Record:
    """Apply the changes, first those that keep the numbering. Added questions come last."""
    record = update_sources(record, options, listener)
    before = record
    had_data = bool(options.data and data_ids(record.plan.slots))
    for number, reference in changes.replace:
        record = edits.replace(record, number, reference, listener=listener)
    for number, story in changes.story:
        record = edits.story(record, number, story, listener=listener)
    for copy, number in map(parse_redraw, options.redraw or ()):
        # An earlier change may have given the copy another code.
        at = before.versions.index(find_version(before, copy)) if copy else None
        label = None if at is None else record.versions[at].label
        record = edits.redraw(record, number, label, listener=listener)
    slots = [question.slot for question in record.versions[0].questions]
    for reference in changes.add:
        slots.append(record.plan.slots_made)
        record = edits.add(record, reference, listener=listener)

    def renumber(number: int) -> int:
        if not 1 <= number <= len(slots):
            remedy = f"The questions run from 1 to {len(slots)}."
            raise StatsheetError(f"There is no question {number}.", remedy=remedy)
        for question in record.versions[0].questions:
            if question.slot == slots[number - 1]:
                return question.number
        raise StatsheetError(f"Question {number} is removed, so it cannot be moved as well.")

    for number, points in changes.points:
        record = edits.points(record, renumber(number), points)
    for number in sorted(set(changes.remove), reverse=True):
        record = edits.remove(record, renumber(number))
    for number, position in changes.move:
        record = edits.move(record, renumber(number), position)
    if options.data and not had_data:
        record = edits.add_on_data(record, listener=listener)
    roster = roster or load_roster_option(options, listener)
    if roster or options.versions:
        count, replies = options.versions, Replies.parse(options.same, options.new)
        record = edits.with_class(record, roster, count, replies=replies, listener=listener)
    return apply_settings(record, options, listener)


def edit(
    source: Source,
    changes: Changes = NO_CHANGES,
    options: Options = DEFAULTS,
    listener: Listener = QUIET,
) -> Build:
    """Change a saved build, keeping the old under earlier/; or, with `options.out`, a copy."""
    cause = "this cannot be changed in a saved quiz. Start a new one."
    allow_only(options, options_for("edit"), cause)
    if changes == NO_CHANGES and not given_options(options):
        raise StatsheetError("Nothing is named to change.", remedy="Name at least one change.")
    path = _find_record_to_edit(source, listener)
    in_place = path.name == NAME and build_folder(path) == path.parent
    folder = options.out or (path.parent if in_place else None)
    engine = options.engine or engine_of(build_folder(path))
    warm_up(engine)
    # Held from reading to writing, so that of two edits at once neither is lost.
    with lock_folder(folder) if folder else nullcontext():
        before = open_record(path)
        own = build_folder(path)
        stays = folder is not None and folder.resolve() == own.resolve()
        start = record_to_edit(before, own, HOME) if stays else before
        roster = load_roster_option(options, listener)
        record = apply_changes(start, changes, options, listener, roster)
        results = [name for name in PDFS if stays and (own / name).exists()]
        record = keep_folder_key(record, own) if stays else assign_copy_key(record, folder)
        with storing_class(record, roster, options, start) as record:
            build = save(record, folder, engine=engine, listener=listener, reuse_pages=stays)
        for name in (each for each in results if not (build.folder / each).exists()):
            # Imported here, as most quizzes that are edited have no marks.
            from generator.api.marking import write_result

            write_result(build.folder, name, listener=listener)
    notice_changed(before, record, listener)
    return build


def _find_record_to_edit(source: Source, listener: Listener) -> Path:
    """Return the record's path. A code from before an edit means the quiz as it now stands."""
    paths = find_records(source)
    if not typed_code(source):
        # What is no record is refused before any folder is locked for it.
        if not read_quiz_key(paths[0]):
            load_record(paths[0], questions=False)
        return paths[0]
    listed = {entry.folder for entry in history(HOME)}
    if len(builds := [path.parent for path in paths if path.parent in listed]) > 1:
        cause = f"{len(builds)} builds have the code {typed_code(source)}."
        raise StatsheetError(cause, remedy=f"Name one: {', '.join(map(str, builds))}.")
    present = build_folder(paths[0]) / NAME
    if present != paths[0] and present.exists():
        old, new = (load_record(each, questions=False) for each in (paths[0], present))
        if old.key == new.key or old.seed == new.seed:
            listener.notice(f"That code is from an earlier edition. Changing {present.parent}.")
            return present
    return paths[0]
