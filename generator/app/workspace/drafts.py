"""A build that is being worked on: saved at every change, with undo, and printed editions kept.

Its hidden folder holds the trail: each state that the record has been in, and which of them were
never printed. A state that the trail does not know was made by other means, and counts as printed.
"""

import gzip
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path

from pydantic import TypeAdapter

from generator.app.cache import Cache
from generator.builds.finding import editions, open_record
from generator.builds.folder import generated_files, lock_folder, write_atomic
from generator.builds.output import record_to_edit, store
from generator.builds.quizzes import TRAIL
from generator.errors import StatsheetError
from generator.held_files import check_free, if_possible, read_file, remove
from generator.options import QUIET, Listener
from generator.record.document import Record
from generator.record.file import NAME, unpack_versions
from generator.sheets.changed_keys import copies_with_same_key
from generator.writers.pdf.seals import read_seal

MOST_STEPS = 100
_MOST_BYTES = 50_000_000


class AlreadyPrinted(Exception):
    """The change is to an edition that has been printed, and the teacher has not agreed to that."""

    def __init__(self, printed: Record, changed: Record) -> None:
        self.printed, self.changed = printed, changed


class StaleRevision(Exception):
    """The build has changed since the teacher last saw it."""


@dataclass
class TrailStep:
    """A state of the record. `label` names the change that led to it."""

    revision: str
    label: str
    class_name: str


@dataclass
class Trail:
    """The undo history. `once` maps a state that undo stored in new bytes to its old revision."""

    steps: list[TrailStep] = field(default_factory=list)
    at: int = -1
    unprinted: set[str] = field(default_factory=set)
    once: dict[str, str] = field(default_factory=dict)

    def advance_to(self, step: TrailStep) -> None:
        if self.at < 0 or self.steps[self.at].revision != step.revision:
            self.steps[self.at + 1 :] = [step]
            self.at += 1


@dataclass(frozen=True)
class Draft:
    folder: Path
    record: Record
    revision: str
    trail: Trail

    @property
    def is_printed(self) -> bool:
        return self.revision not in self.trail.unprinted

    def change_at(self, offset: int) -> str:
        """Return the label of the change to undo (0) or redo (1), or "" if there is none."""
        index = self.trail.at + offset
        return self.trail.steps[index].label if 0 < index < len(self.trail.steps) else ""


_TRAILS = TypeAdapter(Trail)
# By revision and home. A large class's record takes longer to read than to change.
_record_cache = Cache[Record](3)


def revision_of(path: Path) -> str:
    """Return a hash of the file's content."""
    try:
        content = read_file(path)
    except FileNotFoundError:
        # It is away for a moment while a build is published.
        with lock_folder(path.parent):
            content = read_file(path)
    return sha256(unpack_versions(content)).hexdigest()[:20]


def read_edition(path: Path, home: Path) -> tuple[str, Record]:
    while True:
        revision = revision_of(path)
        if record := _record_cache.get((revision, home)):
            return revision, record
        record = open_record(path, home)
        if revision == revision_of(path):
            return revision, _record_cache.put((revision, home), record)


def read_trail(folder: Path) -> Trail:
    try:
        trail = _TRAILS.validate_json(read_file(folder / TRAIL / "trail.json"))
    except (OSError, ValueError):
        return Trail()
    sound = -1 <= trail.at < len(trail.steps) and all(s.revision.isalnum() for s in trail.steps)
    return trail if sound else Trail()


def is_unprinted(folder: Path) -> bool:
    if not (unprinted := read_trail(folder).unprinted):
        return False
    return revision_of(folder / NAME) in unprinted and not generated_files(folder)


def was_never_printed(folder: Path) -> bool:
    """Say whether no edition has been printed, so that nobody can hold a copy."""
    return is_unprinted(folder) and not editions(folder)[1:]


def open_draft(folder: Path, home: Path, seen: str | None = None) -> Draft:
    """Open the build as it now stands. With `seen`, it must still be at that revision."""
    revision, record = read_edition(folder / NAME, home)
    if seen not in (None, revision):
        raise StaleRevision
    trail = read_trail(folder)
    trail.advance_to(TrailStep(revision, "a change made elsewhere", record.plan.class_name))
    if revision in trail.unprinted and generated_files(folder):
        trail.unprinted.remove(revision)
    return Draft(folder, record, revision, trail)


def read_snapshot(folder: Path, revision: str) -> bytes:
    """Return the record's file as it was at one step of the trail."""
    return gzip.decompress(read_file(folder / TRAIL / f"{revision}.gz"))


def _save_trail(draft: Draft) -> Draft:
    """Write the trail, with the present state in it. The oldest steps go when it is too long."""
    trail, present = draft.trail, draft.folder / TRAIL / f"{draft.revision}.gz"
    present.parent.mkdir(exist_ok=True)
    if not present.exists():
        write_atomic(present, gzip.compress(read_file(draft.folder / NAME), compresslevel=1))
    room = max(1, min(MOST_STEPS, _MOST_BYTES // present.stat().st_size))
    dropped = max(0, trail.at - room)
    trail.steps, trail.at = trail.steps[dropped:], trail.at - dropped
    wanted = {step.revision for step in trail.steps}
    trail.unprinted &= wanted
    write_atomic(present.with_name("trail.json"), _TRAILS.dump_json(trail))
    for path in present.parent.glob("*.gz"):
        if path.stem not in wanted:
            with if_possible():
                remove(path)
    return draft


def create(record: Record, home: Path) -> Draft:
    """Save a new build, which is not printed yet."""
    folder = store(record, home=home, keep_earlier=True)
    with lock_folder(folder):
        _record_cache.put((revision_of(folder / NAME), home), record)
        draft = open_draft(folder, home)
        if not generated_files(folder):
            draft.trail.unprinted.add(draft.revision)
        return _save_trail(draft)


def _is_archived(draft: Draft) -> bool:
    same = draft.revision, draft.trail.once.get(draft.revision)
    return any(revision_of(path) in same for path in editions(draft.folder)[1:])


def earlier_state(path: Path, present: Record, home: Path) -> Record:
    """Return an earlier state of a quiz, whose students have the keys that they have now."""
    record = read_edition(path, home)[1]
    # Imported here, so that the first screen does not wait for marking.
    from generator.marking.editions import QuizEdition
    from generator.marking.migration import upgrade_edition

    return upgrade_edition(QuizEdition("", record), path, QuizEdition("", present)).record


def _store(draft: Draft, record: Record, home: Path, listener: Listener) -> Draft:
    """Save the record in the draft's folder, under the same key: it is still the same quiz."""
    record = replace(record, key=draft.record.key)
    check_free(draft.folder / TRAIL / "trail.json")
    if draft.trail != read_trail(draft.folder):
        _save_trail(draft)
    # A PDF that has lost its seal may hold the teacher's notes.
    pdfs = (draft.folder / name for name in generated_files(draft.folder) if name.endswith(".pdf"))
    keep = (draft.is_printed and not _is_archived(draft)) or not all(map(read_seal, pdfs))
    store(record, draft.folder, home=home, keep_earlier=keep, listener=listener)
    revision = revision_of(draft.folder / NAME)
    return Draft(draft.folder, _record_cache.put((revision, home), record), revision, draft.trail)


def _check_printed(draft: Draft, changed: Record, home: Path) -> None:
    """Stop the first change after printing, and a later one that spoils a key that still held."""
    if draft.is_printed:
        raise AlreadyPrinted(draft.record, changed)
    for path in editions(draft.folder)[1:2]:
        # An earlier edition that cannot be read holds up no change.
        with suppress(StatsheetError):
            printed = read_edition(path, home)[1]
            held, holds = (copies_with_same_key(printed, each) for each in (draft.record, changed))
            if held - holds and len(holds) < len(changed.copies):
                raise AlreadyPrinted(printed, changed)


def change(
    folder: Path,
    edit: Callable[[Record], Record],
    label: str,
    *,
    home: Path,
    agreed: bool = False,
    seen: str | None = None,
    listener: Listener = QUIET,
) -> Draft:
    """Edit and save the record. A printed one is changed only if the teacher has `agreed`."""
    with lock_folder(folder):
        before = open_draft(folder, home, seen)
        record = edit(start := record_to_edit(before.record, folder, home))
        if record in (start, before.record):
            return before
        if not agreed:
            _check_printed(before, record, home)
        after, trail = _store(before, record, home, listener), before.trail
        known = any(step.revision == after.revision for step in trail.steps)
        if not known and not _is_archived(after):
            trail.unprinted.add(after.revision)
        trail.advance_to(TrailStep(after.revision, label, record.plan.class_name))
        return _save_trail(after)


def undo_or_redo(
    folder: Path, steps: int, *, home: Path, agreed: bool, seen: str, listener: Listener = QUIET
) -> Draft:
    """Undo (-1) or redo (1) one change."""
    with lock_folder(folder):
        before = open_draft(folder, home, seen)
        if not before.change_at(max(steps, 0)):
            return before
        step = before.trail.steps[before.trail.at + steps]
        scratch = folder / TRAIL / NAME
        try:
            scratch.write_bytes(read_snapshot(folder, step.revision))
            record = earlier_state(scratch, before.record, home)
        except (OSError, EOFError) as error:
            raise StatsheetError("That change can no longer be undone.") from error
        finally:
            with if_possible():
                remove(scratch)
        if before.is_printed and not agreed and not _is_archived(before):
            raise AlreadyPrinted(before.record, record)
        after = _store(before, record, home, listener)
        trail = after.trail
        trail.at = trail.steps.index(step, max(0, trail.at + steps))
        if step.revision != after.revision:
            # It was migrated, or the folder that holds its templates has moved.
            trail.once[after.revision] = step.revision
            trail.unprinted |= {after.revision} if step.revision in trail.unprinted else set()
            step.revision = after.revision
        return _save_trail(after)


def mark_printed(folder: Path, home: Path) -> Draft:
    with lock_folder(folder):
        draft = open_draft(folder, home)
        draft.trail.unprinted.discard(draft.revision)
        return _save_trail(draft) if (folder / TRAIL).exists() else draft


def count_as_printed(folder: Path, home: Path) -> None:
    """Mark a quiz that was sat as printed, so that the editor asks before changing it."""
    if is_unprinted(folder):
        mark_printed(folder, home)


def clear_trail(folder: Path, home: Path) -> None:
    """Delete the undo history. An unprinted build stays unprinted."""
    with lock_folder(folder):
        draft = open_draft(folder, home)
        remove(folder / TRAIL)
        trail = Trail([draft.trail.steps[draft.trail.at]], 0, draft.trail.unprinted)
        _save_trail(Draft(folder, draft.record, draft.revision, trail))
