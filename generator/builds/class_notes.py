"""What the folder remembers of each class beside its list. It holds no student's name."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from generator.builds.folder import lock_folder, write_atomic
from generator.builds.stored_files import PRIVATE, private_folder
from generator.held_files import read_file
from generator.record.document import Record


@dataclass
class ClassNotes:
    """`answers` are the teacher's on who is who in its quizzes, by the id of the question.

    The `former` have left, though a namesake stays. `reports` has the digest of each file of
    progress that was written, by its path, and `reported` that of each name in them.

    `renamed` has the class's present name by each that it had. A record keeps the name that it was
    dealt under, since marks and printed editions go by its bytes.
    """

    answers: dict[str, bool] = field(default_factory=dict)
    former: list[str] = field(default_factory=list)
    reports: dict[str, str] = field(default_factory=dict)
    reported: list[str] = field(default_factory=list)
    renamed: dict[str, str] = field(default_factory=dict)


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


def present_name(notes: dict[str, ClassNotes], key: str, name: str) -> str:
    """Return what the class is called now that had this key and name."""
    return notes.get(key, ClassNotes()).renamed.get(name, name)


def class_name_of(home: Path, record: Record) -> str:
    """Return the present name of the quiz's class."""
    return present_name(read_class_notes(home), record.plan.class_key, record.plan.class_name)


def note_new_name(home: Path, keys: Iterable[str], old: str, new: str) -> None:
    """Rename the class that has any of these keys and is called `old`."""
    with change_class_notes(home) as notes:
        for each in (notes.setdefault(key, ClassNotes()) for key in keys):
            names = {old: old} | each.renamed
            each.renamed = {was: new if now == old else now for was, now in names.items()}


def forget_class(home: Path, keys: Iterable[str], *, keep_name: bool) -> None:
    """Drop an erased class's notes. With `keep_name`, its quizzes are still listed under that."""
    with change_class_notes(home) as notes:
        for key in notes.keys() & keys:
            if (renamed := notes.pop(key).renamed) and keep_name:
                notes[key] = ClassNotes(renamed=renamed)
