"""Decides what restoring a backup does with each piece of work. Nothing newer ever gives way."""

import gzip
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from generator.app.workspace.backup_contents import FoundWork, Work, find_work, is_within
from generator.app.workspace.backup_ledger import read_ledger
from generator.app.workspace.backup_zip import Backup
from generator.grouping import group_by
from generator.held_files import read_file, unless_damaged
from generator.marking import marks
from generator.options import QUIET, Listener, progress_callback
from generator.record.file import NAME
from generator.record.keys import make_key

Outcome = Literal["new", "lacking", "newer", "both", "typed", "older", "deleted", "erased", "same"]
"""The backup's is `new` here, has files that are `lacking` here, or is `newer` or `older` than what
is here. Or `both` have changed, or it has since been `deleted` or `erased`, or it is the `same`.
A draft that was `typed` in both places stays in the zip, as the trash has no place for one."""
OPTIONAL = ("older", "erased")
"""What the teacher may ask to have put in the trash, from where it can be put back."""


@dataclass(frozen=True)
class Step:
    """What becomes of one piece of the backup's work, whose counterpart is `here`."""

    work: Work
    outcome: Outcome
    here: FoundWork | None = None

    @property
    def is_told(self) -> bool:
        """Whether the teacher hears of it. Settings and drafts otherwise come without a word."""
        return self.outcome == "typed" or not (self.work.kind == "note" or self.work.is_draft)

    @property
    def trash_key(self) -> str:
        """The key that it gets in the trash, by which a second restore knows it."""
        return (
            self.work.id if self.work.kind == "deleted" else make_key(self.work.id, self.work.state)
        )


def plan_restore(home: Path, backup: Backup, listener: Listener = QUIET) -> list[Step]:
    return _Planner(home, backup, listener).plan()


def plan_digest(steps: list[Step]) -> str:
    """Return what changes if the teacher would be told anything else."""
    return make_key(*((s.work.id, s.outcome) for s in steps if s.is_told))


class _Planner:
    def __init__(self, home: Path, backup: Backup, listener: Listener) -> None:
        self.home, self.backup, self.ledger = home, backup, read_ledger(home)
        found, wanted = find_work(home), {work.id for work in backup.manifest.works}
        self.in_trash = {each.work.id for each in found if each.work.kind == "deleted"}
        # A class that was erased may have been added again.
        self.erased_classes = self.ledger.classes - {f.work.id for f in found if not f.inner}
        found = [f for f in found if f.work.id in wanted and f.work.kind != "deleted"]
        step = progress_callback(listener, "Comparing")
        for at, each in enumerate(found):
            step(at, len(found))
            found[at] = replace(each, work=each.read())
        self.here = group_by(found, lambda each: each.work.id)

    def plan(self) -> list[Step]:
        works = group_by(self.backup.manifest.works, lambda each: (each.id, each.kind))
        return [self._decide(*pair) for alike in works.values() for pair in self._pair(alike)]

    def _pair(self, works: list[Work]) -> Iterator[tuple[Work, FoundWork | None]]:
        """Yield each with its counterpart. Copies of one quiz go by state, then by place."""
        alike = (f for f in self.here.get(works[0].id, ()) if f.work.kind == works[0].kind)
        free = [each for each in alike if each.inner != "deleted"]
        for fact in ("state", "place", "id"):
            for work in list(works):
                fits = (f for f in free if getattr(f.work, fact) == getattr(work, fact))
                if found := next(fits, None):
                    free.remove(found)
                    works.remove(work)
                    yield work, found
        yield from ((work, None) for work in works)

    def _decide(self, work: Work, here: FoundWork | None) -> Step:
        step = Step(work, self._compare(work, here) if here else self._absent(work), here)
        if work.is_draft:
            return replace(step, outcome=self._decide_draft(step))
        is_for_trash = step.outcome == "both" or work.kind == "deleted"
        is_there = step.trash_key in self.in_trash and (is_for_trash or step.outcome in OPTIONAL)
        if is_there or (is_for_trash and step.trash_key in self.ledger.erased):
            return replace(step, outcome="same")
        if step.outcome not in ("same", "deleted") and self._brings_erased_class(step):
            return replace(step, outcome="erased")
        return step

    def _decide_draft(self, step: Step) -> Outcome:
        # One that has since been saved would hide the newer question, in its editor.
        is_spent = self.ledger.has_been(step.work.id, step.work.state)
        # It may have names, and never has a key.
        is_from_before_erasing = self.erased_classes - self.backup.manifest.ledger.classes
        if is_spent or is_from_before_erasing or step.outcome in (*OPTIONAL, "deleted"):
            return "same"
        return "typed" if step.outcome == "both" else step.outcome

    def _compare(self, work: Work, here: FoundWork) -> Outcome:
        if work.state == here.work.state:
            return "same"
        is_home = work.kind == "build" and here.folder == self.home
        can_change = is_within(here.folder, self.home) and not (here.inner or is_home)
        if here.work.contents < work.contents:
            return "lacking" if can_change else "both"
        if self.ledger.has_been(work.id, work.state):
            return "both" if _has_lost_marks(here, work) else "older"
        is_newer = self.backup.manifest.ledger.has_been(work.id, here.work.state)
        return "newer" if is_newer and can_change else "both"

    def _absent(self, work: Work) -> Outcome:
        if deleted := [f.work.state for f in self.here.get(work.id, ()) if f.inner == "deleted"]:
            is_known = work.state in deleted or self.ledger.has_been(work.id, work.state)
            return "deleted" if is_known else "both"
        digests = () if work.kind == "build" else (each.digest for each in work.files.values())
        is_erased = work.kind != "deleted" and self.ledger.erased & {work.id, *digests}
        return "erased" if is_erased else "new"

    def _brings_erased_class(self, step: Step) -> bool:
        work, keys = step.work, self.erased_classes
        if keys and step.here and work.kind == "build":
            # The teacher may have kept this quiz of theirs.
            record = read_file(step.here.folder / NAME)
            keys = {key for key in keys if key.encode() not in record}
        if not keys or work.kind == "note":
            return False
        names = (name for name in work.files if name.endswith((".json", ".gz", ".csv")))
        return any(self._has_any(work, name, keys) for name in names)

    def _has_any(self, work: Work, name: str, keys: Collection[str]) -> bool:
        with self.backup.open(work, name) as file, suppress(OSError, EOFError, zlib.error):
            content = gzip.decompress(file.read()) if name.endswith(".gz") else file.read()
            return any(key.encode() in content for key in keys)
        return False


def _has_lost_marks(here: FoundWork, work: Work) -> bool:
    """Say whether a marked quiz cannot be opened here, so that even an older state is of use."""
    # Imported here, so that the first screen does not wait for marking.
    from generator.builds.markbooks import open_pile

    if marks.NAME in work.files:
        with unless_damaged():
            open_pile(here.folder / NAME)
            return False
    return marks.NAME in work.files
