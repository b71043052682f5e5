"""The trash: deleting things, restoring them, and erasing them for good."""

import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from generator.app.workspace import stored_files
from generator.app.workspace.preferences import private_folder
from generator.app.workspace.stored_files import STORE_LOCK, StoredFile, numbered_paths
from generator.builds.finding import editions
from generator.builds.folder import (
    EARLIER,
    REPLACED,
    next_earlier_folder,
    staging_folder,
    write_atomic,
)
from generator.builds.history import OUTPUT, drop_from_history, relist_build
from generator.builds.moving import move_all
from generator.builds.quizzes import quiz_files
from generator.errors import StatsheetError
from generator.marking import marks
from generator.record.file import NAME, load_record

Kind = Literal["build", "class", "data", "question"]
_NOTE, _CONTENTS = "note.json", "held"


@dataclass(frozen=True)
class TrashItem:
    """Something deleted, from the folder `origin`, which is relative if within `home`."""

    key: str
    kind: Kind
    title: str
    classes: tuple[str, ...]
    origin: Path
    date: datetime


_NOTES = TypeAdapter(TrashItem)


def _trash_folder(home: Path) -> Path:
    return private_folder(home) / "bin"


def list_trash(home: Path) -> list[TrashItem]:
    """Return the items in the trash, the latest first."""
    items = []
    for path in _trash_folder(home).glob(f"*/{_NOTE}"):
        with suppress(OSError, ValueError):
            item = _NOTES.validate_json(path.read_bytes())
            if item.key == path.parent.name and path.with_name(_CONTENTS).exists():
                items.append(item)
    return sorted(items, key=lambda item: item.date, reverse=True)


def _create_item(home: Path, kind: Kind, title: str, origin: Path, *classes: str) -> TrashItem:
    place = origin.relative_to(home) if origin.is_relative_to(home) else origin
    item = TrashItem(secrets.token_hex(6), kind, title, classes, place, datetime.now(UTC))
    item_folder(home, item).mkdir(parents=True)
    write_atomic(item_folder(home, item).with_name(_NOTE), _NOTES.dump_json(item))
    return item


def discard_file(
    home: Path, file: StoredFile, kind: Kind, title: str = "", *, copy: bool = False
) -> TrashItem:
    with STORE_LOCK:
        item = _create_item(home, kind, title or file.name, file.path.parent)
        (shutil.copy if copy else shutil.move)(file.path, item_folder(home, item) / file.path.name)
        return item


def item_folder(home: Path, item: TrashItem) -> Path:
    return _trash_folder(home) / item.key / _CONTENTS


def discard_build(home: Path, folder: Path, title: str) -> TrashItem:
    """Trash all of a quiz's files, or none. The history keeps its date, for restoring it."""
    with staging_folder(folder) as stage:
        classes = set()
        for path in editions(folder):
            with suppress(StatsheetError):
                classes.add(load_record(path, questions=False).plan.class_name)
        names = [*quiz_files(folder), *([REPLACED] if (folder / REPLACED).exists() else [])]
        item = _create_item(home, "build", title, folder, *sorted(classes - {""}))
        contents = item_folder(home, item)
        try:
            contents.rmdir()
            moves = [(folder / name, stage / _CONTENTS / name) for name in names]
            move_all(moves, folder, stage, then=lambda: shutil.move(stage / _CONTENTS, contents))
        except OSError as error:
            shutil.rmtree(contents.parent, ignore_errors=True)
            name = Path(error.filename).name if error.filename else "A file"
            cause = f"{name} cannot be moved, so nothing was deleted."
            raise StatsheetError(cause, remedy="Close it if it is open, and try again.") from error
    with suppress(OSError):
        folder.rmdir()
    return item


def restore(home: Path, item: TrashItem) -> Path:
    """Put it back, under another name if its own has been taken. Returns its file or folder."""
    contents, origin = item_folder(home, item), home / item.origin
    if not origin.resolve().is_relative_to(home.resolve()):
        # The history no longer lists that folder, so nothing vouches for it.
        origin = home / OUTPUT / stored_files.file_stem(origin.name[: stored_files.MAX_NAME])
    with STORE_LOCK:
        paths = (
            *contents.glob(f"{EARLIER}/*"),
            *(p for p in contents.iterdir() if p.name != EARLIER),
        )
        names = sorted((path.relative_to(contents).as_posix() for path in paths), key=NAME.__eq__)
        if item.kind == "build":
            if REPLACED in names and origin.exists():
                origin = next_earlier_folder(origin.parents[1])
            taken = {*names, NAME, marks.NAME}
            places = numbered_paths(origin, "-")
            place = next(p for p in places if not any((p / name).exists() for name in taken))
            with staging_folder(place) as stage:
                # Copied, so that the trash still has it all if this is cut short.
                shutil.copytree(contents, stage / _CONTENTS)
                move_all([(stage / _CONTENTS / name, place / name) for name in names], place, stage)
            relist_build(home, place, always=True)
        else:
            wanted = origin / names[0]
            place = next(p for p in numbered_paths(wanted, " ", wanted.suffix) if not p.exists())
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(contents / names[0], place)
        erase(home, item)
    return place


def erase(home: Path, item: TrashItem) -> None:
    shutil.rmtree(_trash_folder(home) / item.key)
    if item.kind == "build" and not (home / item.origin / NAME).exists():
        drop_from_history(home, home / item.origin)
