"""What the folder remembers of each class beside its list. It holds keys and paths, and no name."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from generator.builds.folder import lock_folder, write_atomic
from generator.builds.stored_files import PRIVATE, private_folder
from generator.held_files import read_file


@dataclass
class ClassNotes:
    """`answers` are the teacher's on who is who in its quizzes, by the id of the question.

    The `former` have left, though a namesake stays. `reports` has the digest of each file of
    progress that was written, by its path, and `reported` that of each name in them.
    """

    answers: dict[str, bool] = field(default_factory=dict)
    former: list[str] = field(default_factory=list)
    reports: dict[str, str] = field(default_factory=dict)
    reported: list[str] = field(default_factory=list)


@cache
def _adapter() -> TypeAdapter[dict[str, ClassNotes]]:
    return TypeAdapter(dict[str, ClassNotes])


def notes_path(home: Path) -> Path:
    return home / PRIVATE / "classes.json"


def read_class_notes(home: Path) -> dict[str, ClassNotes]:
    """Return the notes by their classes' keys."""
    with suppress(OSError, ValueError):
        content = read_file(notes_path(home))
        return _adapter().validate_json(content)
    return {}


@contextmanager
def change_class_notes(home: Path) -> Iterator[dict[str, ClassNotes]]:
    with lock_folder(private_folder(home)):
        yield (notes := read_class_notes(home))
        write_atomic(notes_path(home), _adapter().dump_json(notes, exclude_defaults=True))
