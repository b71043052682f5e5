"""Finds a retake's first quiz, and a quiz's retakes, wherever their folders have gone.

A retake keeps the grades that it last saw, so it still ends in a grade if that quiz is deleted.
"""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from pydantic import TypeAdapter

from generator.builds.finding import editions
from generator.builds.folder import write_atomic
from generator.builds.history import HOME, OUTPUT, known_folders
from generator.builds.quizzes import is_marked, quiz_in
from generator.errors import StatsheetError
from generator.held_files import FileInUse, read_file
from generator.marking import marks
from generator.marking.editions import open_edition
from generator.marking.grades import FirstGrades
from generator.record.document import Record
from generator.record.file import NAME
from generator.record.keys import make_key, quiz_key

LINK = marks.FOLDER / "first.json"


@dataclass(frozen=True)
class RetakeLink:
    """The grades as last seen, in the folder at the relative `place`, whose marks were `saved`."""

    first: FirstGrades
    place: str = ""
    saved: int = 0


@cache
def _adapter() -> TypeAdapter[RetakeLink]:
    return TypeAdapter(RetakeLink)


def read_link(folder: Path) -> RetakeLink | None:
    with suppress(OSError, ValueError):
        content = read_file(folder / LINK)
        return _adapter().validate_json(content)
    return None


def save_link(folder: Path, link: RetakeLink) -> None:
    write_atomic(folder / LINK, _adapter().dump_json(link, exclude_defaults=True))


def make_link(folder: Path, first_folder: Path, first: FirstGrades) -> RetakeLink:
    place = first_folder.resolve()
    # On another drive, it has no relative path.
    with suppress(ValueError):
        place = Path(os.path.relpath(place, folder.resolve()))
    return RetakeLink(first, place.as_posix(), _saved(first_folder))


def without_students(link: RetakeLink, keys: Collection[str]) -> RetakeLink:
    grades = {key: grade for key, grade in link.first.grades.items() if key not in keys}
    return replace(link, first=replace(link.first, grades=grades))


def _saved(folder: Path) -> int:
    with suppress(OSError):
        return (folder / marks.NAME).stat().st_mtime_ns
    return 0


def _folders_near(folder: Path, holding: Path | str) -> list[Path]:
    """Return those with such a file: beside this one, or in a history above it or here."""
    folder, found = folder.resolve(), list[Path]()
    for home in {HOME.resolve(), *folder.parents}:
        with suppress(OSError, FileInUse):
            found += known_folders(home) if (home / OUTPUT).is_dir() else ()
    with suppress(OSError):
        found += folder.parent.iterdir()
    holders = {each.resolve() for each in found if os.path.isfile(os.path.join(each, holding))}
    return sorted(holders - {folder})


def _quiz_key(folder: Path) -> str | None:
    with suppress(OSError):
        return _cached_quiz_key(folder, (folder / NAME).stat().st_mtime_ns)
    return None


@lru_cache(maxsize=512)
def _cached_quiz_key(folder: Path, changed: int) -> str | None:
    return quiz_in(folder)


def retaken_quiz(folder: Path, record: Record, link: RetakeLink | None) -> str:
    """Return the key of the quiz that this retakes, or "" if that cannot be known.

    An older retake does not name it, but its own key was made from that one.
    """
    if record.plan.retake_of or link:
        return record.plan.retake_of or (link.first.quiz if link else "")
    drafts = {quiz_key(record)}
    with suppress(StatsheetError, OSError):
        drafts |= {quiz_key(open_edition(path).record) for path in editions(folder)[-1:]}
    keys = filter(None, map(_quiz_key, _folders_near(folder, marks.NAME)))
    return next((key for key in keys if record.key in {make_key(key, d) for d in drafts}), "")


def find_first_folder(folder: Path, quiz: str, link: RetakeLink | None) -> Path | None:
    """Return where that quiz is marked: where it last was, or else the one place that it can be."""
    if link and is_marked(last := (folder / link.place).resolve()) and _quiz_key(last) == quiz:
        return last
    same = [each for each in _folders_near(folder, marks.NAME) if _quiz_key(each) == quiz]
    # Of a folder and its backup, only the one in use has moved on from the marks last seen.
    seen = link.saved if link else 0
    fresh = [f for f in same if _saved(f) > seen] or [f for f in same if _saved(f) == seen]
    return fresh[0] if len(fresh) == 1 else None


def find_retakes(folder: Path, quiz: str) -> Iterator[Path]:
    for each in _folders_near(folder, LINK):
        if (link := read_link(each)) and link.first.quiz == quiz and (each / NAME).is_file():
            yield each
