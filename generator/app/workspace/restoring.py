"""Restores a backup, all or nothing. Whatever gives way, or clashes, waits in the trash."""

import json
from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from generator.app.workspace.backup_contents import CACHES, MENDS, Work, is_within
from generator.app.workspace.backup_ledger import LEDGER, read_ledger
from generator.app.workspace.backup_zip import Backup
from generator.app.workspace.preferences import read_json
from generator.app.workspace.restore_plan import OPTIONAL, Step, plan_digest, plan_restore
from generator.app.workspace.trash import TrashItem, held_mends, item_folder, item_note
from generator.builds.folder import lock_folder, replaced_quizzes, staging_folder
from generator.builds.history import add_to_history, relist_build
from generator.builds.moving import Move, move_all
from generator.builds.stored_files import (
    STORE_LOCK,
    StoredFile,
    free_path,
    mends_path,
    private_folder,
)
from generator.errors import StatsheetError
from generator.held_files import if_possible
from generator.marking import marks
from generator.options import QUIET, Listener, progress_callback
from generator.record.keys import make_key

_BROUGHT = ("new", "lacking", "newer", "both")


class PlanChanged(Exception):
    """The work here has changed since the teacher was told what would be done."""


def restore_backup(
    home: Path, backup: Backup, agreed: str, also: Collection[str] = (), listener: Listener = QUIET
) -> list[Step]:
    """Carry out the plan whose digest was `agreed`. `also` has any of the OPTIONAL outcomes."""
    steps = plan_restore(home, backup, listener)
    if plan_digest(steps) != agreed:
        raise PlanChanged
    with staging_folder(home) as stage, ExitStack() as locks:
        restoring = _Restoring(home, backup, stage, also)
        restoring.unpack(steps, listener)
        # The slow part is done, and only now does other work have to wait.
        locks.enter_context(STORE_LOCK)
        for step in steps:
            if step.here and step.work.kind == "build" and step.outcome in ("lacking", "newer"):
                locks.enter_context(lock_folder(step.here.folder))
        locks.enter_context(lock_folder(private_folder(home)))
        if plan_digest(steps := plan_restore(home, backup)) != agreed:
            raise PlanChanged
        restoring.move_in(steps)
    restoring.list_quizzes()
    return steps


class _Restoring:
    def __init__(self, home: Path, backup: Backup, stage: Path, also: Collection[str]) -> None:
        self.home, self.backup, self.stage = home, backup, stage
        self.wanted = {*_BROUGHT, *(each for each in also if each in OPTIONAL)}
        self.leaving: list[Move] = []
        self.arriving: list[Move] = []
        self.quizzes: dict[Path, Work] = {}
        self._taken: list[Path] = []
        self._staged: dict[str, Path] = {}
        # Files are staged under numbers, so that no path is too long for Windows.
        self._spare = (stage / str(number) for number in count())

    def _names(self, step: Step) -> list[str]:
        """Return those of the backup's files that the step brings."""
        has = step.here.work.files if step.here and step.outcome == "lacking" else ()
        return [name for name in step.work.files if step.outcome in self.wanted and name not in has]

    def _unpacked(self, work: Work, name: str) -> Path:
        if (path := work.path_of(name)) not in self._staged:
            self._staged[path] = next(self._spare)
            self.backup.unpack(work, name, self._staged[path])
        return self._staged[path]

    def unpack(self, steps: list[Step], listener: Listener) -> None:
        names = [(step.work, name) for step in steps for name in self._names(step)]
        advance = progress_callback(listener, "Unpacking")
        for done, each in enumerate(names):
            advance(done, len(names))
            self._unpacked(*each)

    def move_in(self, steps: list[Step]) -> None:
        ledger, theirs = read_ledger(self.home), self.backup.manifest.ledger
        for step in steps:
            if step.work.kind == "note":
                self._merge_note(step, ledger.classes)
            elif step.outcome in self.wanted:
                self._bring(step)
            # Only what is now in the backup's state shares its past.
            is_level = step.here and step.here.work.state == step.work.state
            if is_level or step.outcome in ("new", "lacking", "newer"):
                ledger.note(step.work.id, theirs.past.get(step.work.id, ()))
        ledger.erased |= theirs.erased
        ledger.classes |= theirs.classes
        self._write(self.home / LEDGER, ledger.to_json())
        freed = {source for source, _ in self.leaving}
        for _, target in self.arriving:
            if not is_within(target, self.home) or (target.exists() and target not in freed):
                cause = f"{target} is in the way, so nothing was restored."
                raise StatsheetError(cause, remedy="Move it, and try again.")
        move_all([*self.leaving, *self.arriving], self.home, self.stage)

    def _bring(self, step: Step) -> None:
        work, here = step.work, step.here
        if here and step.outcome == "newer":
            key = make_key(step.trash_key, self.stage.name)
            held = self._add_to_trash(here.work, key, "as it was before a restore")
            self.leaving += ((path, held[name]) for name, path in here.paths().items())
            # They may name students whom the backup's quiz has lost, where no erasing would look.
            caches = (path for each in CACHES for path in (here.folder / marks.FOLDER).glob(each))
            self.leaving += ((path, next(self._spare)) for path in caches if work.kind == "build")
        if step.outcome in ("both", *OPTIONAL) and work.kind != "deleted":
            made = self.backup.manifest.made.astimezone()
            remark = f"from the backup of {made.day} {made:%B}"
            targets = self._add_to_trash(work, step.trash_key, remark)
        elif work.kind in ("build", "deleted"):
            folder = self.home / work.place
            if work.kind == "build":
                folder = here.folder if here else self._free_path(folder, "-", "")
                self.quizzes[folder] = work
            targets = {name: folder / name for name in work.files}
        else:
            path = self.home / work.path_of(name := min(work.files))
            if not (here and name in here.work.files):
                path = self._free_path(path, " ", path.suffix)
            mends = mends_path(self.home, StoredFile(path))
            targets = {name: path, name + MENDS: mends}
            if not here and name + MENDS in work.files and mends.exists():
                # These have outlived their table.
                self.leaving.append((mends, next(self._spare)))
        self.arriving += ((self._unpacked(work, name), targets[name]) for name in self._names(step))

    def _free_path(self, path: Path, joint: str, suffix: str) -> Path:
        self._taken.append(free_path(path, joint, suffix, self._taken))
        return self._taken[-1]

    def _add_to_trash(self, work: Work, key: str, remark: str) -> dict[str, Path]:
        """Make an item of the trash for the work, and return where each of its files is to go."""
        assert work.kind != "deleted" and work.kind != "note"
        title, classes = f"{work.title} ({remark})", (work.class_name,) if work.class_name else ()
        item = TrashItem(key, work.kind, title, classes, work.place, datetime.now(UTC))
        while item_folder(self.home, item).exists() or item_folder(self.home, item) in self._taken:
            item = replace(item, key=make_key(item.key))
        self._taken.append(held := item_folder(self.home, item))
        self._write(*item_note(self.home, item))
        mends = {min(work.files) + MENDS: held_mends(held)} if work.kind == "data" else {}
        return {name: held / name for name in work.files} | mends

    def _write(self, path: Path, content: bytes) -> None:
        (staged := next(self._spare)).write_bytes(content)
        self.leaving += [(path, next(self._spare))] if path.exists() else []
        self.arriving.append((staged, path))

    def _merge_note(self, step: Step, erased_classes: Collection[str]) -> None:
        (name,) = step.work.files
        if step.outcome not in _BROUGHT:
            return
        path, staged = self.home / step.work.path_of(name), self._unpacked(step.work, name)
        theirs = read_json(staged)
        merged = {key: each for key, each in theirs.items() if key not in erased_classes}
        merged = _merge(read_json(path), merged) if step.outcome == "both" else merged
        if step.outcome != "both" or merged != read_json(path):
            self._write(
                path, staged.read_bytes() if merged == theirs else json.dumps(merged).encode()
            )

    def list_quizzes(self) -> None:
        for folder, work in self.quizzes.items():
            with if_possible():
                add_to_history(self.home, folder, engine=work.engine, when=work.date)
                for each in replaced_quizzes(folder):
                    relist_build(self.home, each, always=True)


def _merge(ours: Any, theirs: Any) -> Any:
    """Return ours, with theirs wherever ours says nothing."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return theirs | {key: _merge(each, theirs.get(key, each)) for key, each in ours.items()}
    return theirs if ours in ("", []) else ours
