"""The bin: deleting things, putting them back, and erasing them from it."""

import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from generator.app.workspace.preferences import private_folder
from generator.app.workspace.stored_files import CHANGING, MAX_NAME, Kept, file_stem, numbered_names
from generator.builds.finding import editions
from generator.builds.folder import EARLIER, WHOLE, next_earlier, staging, write_whole
from generator.builds.history import OUTPUT, forget, found
from generator.builds.moving import move_all
from generator.builds.quizzes import belongings
from generator.errors import StatsheetError
from generator.marking import marks
from generator.record.file import NAME, load_record

Kind = Literal["build", "class", "data", "question"]
_NOTE, _HELD = "note.json", "held"


@dataclass(frozen=True)
class Discarded:
    """`origin` is the folder that its files came from: within `home`, a relative path."""

    key: str
    kind: Kind
    title: str
    classes: tuple[str, ...]
    origin: Path
    date: datetime


_NOTES = TypeAdapter(Discarded)


def _bin(home: Path) -> Path:
    return private_folder(home) / "bin"


def discarded(home: Path) -> list[Discarded]:
    """What the bin holds, the latest first."""
    items = []
    for path in _bin(home).glob(f"*/{_NOTE}"):
        with suppress(OSError, ValueError):
            item = _NOTES.validate_json(path.read_bytes())
            if item.key == path.parent.name and path.with_name(_HELD).exists():
                items.append(item)
    return sorted(items, key=lambda item: item.date, reverse=True)


def _open_slot(
    home: Path, kind: Kind, title: str, classes: Sequence[str], origin: Path
) -> tuple[Discarded, Path]:
    place = origin.relative_to(home) if origin.is_relative_to(home) else origin
    item = Discarded(secrets.token_hex(6), kind, title, tuple(classes), place, datetime.now(UTC))
    held = _bin(home) / item.key / _HELD
    held.mkdir(parents=True)
    write_whole(held.with_name(_NOTE), _NOTES.dump_json(item))
    return item, held


def discard_file(home: Path, kept: Kept, kind: Kind, *, copy: bool = False) -> Discarded:
    with CHANGING:
        classes = [kept.name] if kind == "class" else []
        item, held = _open_slot(home, kind, kept.name, classes, kept.path.parent)
        (shutil.copy if copy else shutil.move)(kept.path, held / kept.path.name)
        return item


def held_in(home: Path, item: Discarded) -> Path:
    return _bin(home) / item.key / _HELD


def discard_build(home: Path, folder: Path, title: str) -> Discarded:
    """All of the quiz's files go, or none. The history keeps its date, for when it is put back."""
    with staging(folder) as stage:
        classes = set()
        for path in editions(folder):
            with suppress(StatsheetError):
                classes.add(load_record(path, questions=False).plan.class_name)
        names = [*belongings(folder), *([WHOLE] if (folder / WHOLE).exists() else [])]
        item, held = _open_slot(home, "build", title, sorted(classes - {""}), folder)
        try:
            held.rmdir()
            moves = [(folder / name, stage / _HELD / name) for name in names]
            move_all(moves, folder, stage, then=lambda: shutil.move(stage / _HELD, held))
        except OSError as error:
            shutil.rmtree(held.parent, ignore_errors=True)
            name = Path(error.filename).name if error.filename else "A file"
            cause = f"{name} cannot be moved, so nothing was deleted."
            raise StatsheetError(cause, remedy="Close it if it is open, and try again.") from error
    with suppress(OSError):
        folder.rmdir()
    return item


def _numbered(path: Path, joint: str, suffix: str = "") -> Iterator[Path]:
    names = numbered_names(path.name.removesuffix(suffix), joint)
    return (path.with_name(name + suffix) for name in names)


def restore(home: Path, item: Discarded) -> Path:
    """Put it back, under another name if its own has been taken. Returns its file or folder."""
    held, origin = held_in(home, item), home / item.origin
    if not origin.resolve().is_relative_to(home.resolve()):
        # The history no longer lists that folder, so nothing vouches for it.
        origin = home / OUTPUT / file_stem(origin.name[:MAX_NAME])
    with CHANGING:
        paths = (*held.glob(f"{EARLIER}/*"), *(p for p in held.iterdir() if p.name != EARLIER))
        names = sorted((path.relative_to(held).as_posix() for path in paths), key=NAME.__eq__)
        if item.kind == "build":
            if WHOLE in names and origin.exists():
                origin = next_earlier(origin.parents[1])
            taken = {*names, NAME, marks.NAME}
            free = (p for p in _numbered(origin, "-") if not any((p / n).exists() for n in taken))
            with staging(place := next(free)) as stage:
                # Copied, so that the bin still has it all if this is cut short.
                shutil.copytree(held, stage / _HELD)
                move_all([(stage / _HELD / name, place / name) for name in names], place, stage)
            found(home, place, always=True)
        else:
            wanted = origin / names[0]
            place = next(p for p in _numbered(wanted, " ", wanted.suffix) if not p.exists())
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(held / names[0], place)
        erase(home, item)
    return place


def erase(home: Path, item: Discarded) -> None:
    shutil.rmtree(_bin(home) / item.key)
    if item.kind == "build" and not (home / item.origin / NAME).exists():
        forget(home, home / item.origin)
