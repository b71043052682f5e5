"""Finds all the teacher's work, as pieces that are backed up and restored whole."""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath
from typing import Literal

from generator.app.workspace.backup_ledger import LEDGER, digest_of
from generator.app.workspace.trash import TRASH, held_mends, item_folder, list_trash
from generator.bank.library import SUFFIXES
from generator.bank.option_keys import Engine
from generator.builds.class_notes import read_class_notes
from generator.builds.classes import read_class
from generator.builds.folder import replaced_quizzes
from generator.builds.history import OUTPUT, REPRINT, engine_of, history, known_folders
from generator.builds.progress_files import written_progress
from generator.builds.quizzes import is_marked, quiz_files, quiz_in
from generator.builds.results import PDFS
from generator.builds.results import TABLES as RESULTS
from generator.builds.stored_files import PRIVATE, TABLES, StoredFile, mends_path, numbered_paths
from generator.builds.template_paths import with_absolute_paths
from generator.held_files import unless_damaged
from generator.record.file import NAME, load_record
from generator.record.keys import make_key
from generator.record.plan import PREVIEW
from generator.writers.names import fit_name, safe_name

Kind = Literal["build", "class", "data", "question", "deleted", "note"]
"""A note is a setting or the like: a JSON object that Statsheet keeps for itself."""

_FOLDERS = (OUTPUT.name, "classes", "data", "questions", "reworded")
CACHES = ("*.cache", "slips.json", "summary.json")
"""What a quiz's folder of marking holds only to save time."""
# Locks, caches, and what another program or a killed run has left.
_NOT_WORK = (
    *(".lock", ".building-*", "incoming-????????", "unpacked-????????", *CACHES),
    *(".history.json", "~$*", ".~lock.*", ".DS_Store", "desktop.ini", "Thumbs.db"),
)
_NOTES = f"{PRIVATE}/*.json"
_NOT_NOTES = (LEDGER, f"{PRIVATE}/server.json", f"{PRIVATE}/marking-tallies.json")
# These follow from the marks, and are written again merely for being looked at.
_DERIVED = (*RESULTS, *PDFS, "marking/written.json", "marking/first.json", "marking/begun.txt")
MENDS = ".mends"
"""In a backup, a table's mends lie beside it, with this after its name."""


@dataclass(frozen=True)
class FileFacts:
    digest: str
    changed_ns: int


@dataclass(frozen=True)
class Work:
    """A quiz, an item of the trash, or a file with any mends. Its `id` is the same on any laptop.

    `place` is its folder, from the teacher's own, and `files` are named from there. Both are spelt
    so that every system can hold them.
    """

    kind: Kind
    id: str
    title: str
    place: str
    files: dict[str, FileFacts] = field(default_factory=dict)
    class_name: str = ""
    date: datetime | None = None
    engine: Engine = "auto"

    @property
    def contents(self) -> set[tuple[str, str]]:
        """Each file's name and digest, but for those that a quiz makes again."""
        derived = _DERIVED if self.kind == "build" else ()
        return {(name, facts.digest) for name, facts in self.files.items() if name not in derived}

    @property
    def state(self) -> str:
        return make_key(*sorted(self.contents))

    @property
    def is_draft(self) -> bool:
        """Whether it is text that was typed but not saved: a form's, or YAML with a mistake."""
        if self.kind == "note":
            return self.title.startswith("unsent-")
        return self.kind == "question" and self.title.startswith(".")

    def path_of(self, name: str) -> str:
        return PurePosixPath(self.place, name).as_posix()


@dataclass(frozen=True)
class FoundWork:
    """A piece of work on this computer: these `names` in `folder`, or else all that is in it.

    One that is `inner` lies within another: in an item of the trash, or in the quiz that took its
    folder. A quiz that `shares` its folder with other things is just its own files.
    """

    work: Work
    folder: Path
    names: tuple[str, ...] = ()
    shares: bool = False
    inner: Literal["", "deleted", "replaced"] = ""
    mends: Path | None = None

    def paths(self) -> dict[str, Path]:
        """Return its files as they now are, by their names in a backup."""
        folder, roots = self.folder, [self.folder / name for name in self.names] or [self.folder]
        if self.shares:
            roots = [*(folder / name for name in quiz_files(folder)), *replaced_quizzes(folder)]
        found: dict[str, Path] = {}
        taken: set[str] = set()
        for path in (each for root in roots for each in _walk(root, stop_at_quizzes=False)):
            found[_spare_name(path.relative_to(folder), taken)] = path
        if found and self.mends and self.mends.is_file():
            found[min(found) + MENDS] = self.mends
        return found

    def read(self) -> Work:
        paths = self.paths().items()
        files = {name: FileFacts(digest_of(p), p.stat().st_mtime_ns) for name, p in paths}
        return replace(self.work, files=files)


def is_note(path: str) -> bool:
    return PurePosixPath("/", path).match(f"/{_NOTES}") and path.lower() not in _NOT_NOTES


def _walk(path: Path, *, stop_at_quizzes: bool) -> Iterator[Path]:
    """Yield the files in a folder, in order. A link is not followed, as it may lead anywhere."""
    if path.is_symlink() or any(fnmatch(path.name, each) for each in _NOT_WORK):
        return
    if path.is_file() or (stop_at_quizzes and (path / NAME).is_file()):
        yield path
    elif path.is_dir():
        for each in sorted(path.iterdir()):
            yield from _walk(each, stop_at_quizzes=stop_at_quizzes)


def _spare_name(path: Path, taken: set[str]) -> str:
    """Return the path as every system can hold it, with a number if only its case sets it apart."""
    safe = Path(*map(safe_name, path.parts))
    names = (each.as_posix() for each in numbered_paths(safe, "-", safe.suffix))
    taken.add((name := next(each for each in names if each.casefold() not in taken)).casefold())
    return name


def find_work(home: Path) -> list[FoundWork]:
    """Return every piece of work. The folder may be Documents, so not all that is in it counts."""
    reports = written_progress(home, read_class_notes(home))
    remade = {path for path, is_as_written in reports if is_as_written}
    walked = [p for name in _FOLDERS for p in _walk(home / name, stop_at_quizzes=True)]
    taken: set[str] = set()
    quizzes = list(_find_quizzes(home, [path for path in walked if path.is_dir()], taken))
    others = [path for path in home.glob("[!.]*") if path.suffix.lower() in (*TABLES, *SUFFIXES)]
    others += (path for each in quizzes for path in _templates_of(each.folder, home))
    others += sorted(home.glob(_NOTES))
    files = [*walked, *(p for each in others for p in _walk(each, stop_at_quizzes=True))]
    counted = remade | {path for each in quizzes for path in each.paths().values()}
    found = quizzes + list(_find_deleted(home))
    for path in dict.fromkeys(files):
        name = path.relative_to(home)
        is_hidden = name.parts[0].startswith(".") and not is_note(name.as_posix())
        if path.is_file() and path not in counted and not is_hidden:
            mends = mends_path(home, StoredFile(path)) if name.parts[:-1] == ("data",) else None
            found.append(_found_file(path, PurePosixPath(_spare_name(name, taken)), mends))
    return found


def _find_quizzes(home: Path, whole: Collection[Path], taken: set[str]) -> Iterator[FoundWork]:
    entries = {entry.folder: entry for entry in history(home)}
    folders = [f for f in dict.fromkeys((*whole, *known_folders(home))) if (f / NAME).is_file()]
    replaced = {each for folder in folders for each in replaced_quizzes(folder)}
    for folder in folders:
        entry = entries.get(folder)
        is_passing = folder.name.startswith((REPRINT, f"{PREVIEW}-")) and not entry
        if is_passing and not is_marked(folder):
            continue
        place = folder.relative_to(home) if is_within(folder, home) else Path(".")
        if not place.parts or place.parts[0].startswith("."):
            place = OUTPUT / fit_name(folder.name)
        work = Work("build", quiz_in(folder) or make_key(place), folder.name, "")
        work = replace(work, place=_spare_name(place, taken), engine=engine_of(folder, home))
        if entry:
            date = entry.date.astimezone()
            work = replace(work, title=entry.title, class_name=entry.class_name, date=date)
        inner: Literal["", "replaced"] = "replaced" if folder in replaced else ""
        yield FoundWork(work, folder, shares=folder not in whole, inner=inner)


def is_within(path: Path, home: Path) -> bool:
    return path.is_relative_to(home) and path.resolve().is_relative_to(home.resolve())


def _templates_of(folder: Path, home: Path) -> Iterable[Path]:
    """Return the files in `home` that the quiz was set from, as the command takes any."""
    paths: list[Path] = []
    with unless_damaged():
        plan = with_absolute_paths(load_record(folder / NAME, questions=False), folder, home).plan
        for slot in (slot for slot in plan.slots if slot.file):
            names = (each.name for each in slot.files if not each.shipped)
            paths += (Path(os.path.normpath(Path(slot.file).parent / name)) for name in names)
        if plan.templates and is_within(Path(plan.templates), home):
            paths += (p for end in SUFFIXES for p in Path(plan.templates).rglob(f"*{end}"))
    return (path for path in paths if is_within(path, home))


def _found_file(path: Path, name: PurePosixPath, mends: Path | None) -> FoundWork:
    kind: Kind = "data" if name.suffix.lower() in TABLES else "question"
    id = make_key(str(name).casefold())
    if is_note(str(name)):
        kind = "note"
    elif kind == "data" and str(name.parent) == "classes":
        kind = "class"
        # By its key, a class is known under any name.
        with unless_damaged():
            id = read_class(StoredFile(path)).key or id
    work = Work(kind, id, StoredFile(path).name, str(name.parent))
    return FoundWork(work, path.parent, (path.name,), mends=mends)


def _find_deleted(home: Path) -> Iterator[FoundWork]:
    """Yield each item of the trash, and then what it holds."""
    for item in list_trash(home):
        held = item_folder(home, item)
        yield FoundWork(Work("deleted", item.key, item.title, f"{TRASH}/{item.key}"), held.parent)
        if item.kind == "build":
            yield FoundWork(
                Work("build", quiz_in(held) or "", item.title, ""), held, inner="deleted"
            )
            continue
        with suppress(StopIteration):
            name = PurePosixPath(
                item.origin.replace("\\", "/"), (path := next(held.iterdir())).name
            )
            yield replace(_found_file(path, name, held_mends(held)), inner="deleted")
