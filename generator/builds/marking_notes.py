"""What the teacher has chosen about a quiz's results. Losing it loses no mark."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from generator.builds.folder import lock_folder, write_atomic
from generator.held_files import read_file
from generator.marking import marks

_FILE = marks.FOLDER / "notes.json"


@dataclass(frozen=True)
class Notes:
    """The gradebook's `column`, if not the title, and a digest of each `dismissed` notice."""

    column: str = ""
    dismissed: tuple[str, ...] = ()


def read_notes(folder: Path) -> Notes:
    with suppress(OSError, ValueError):
        content = read_file(folder / _FILE)
        return TypeAdapter(Notes).validate_json(content)
    return Notes()


def change_notes(folder: Path, **changes: Any) -> None:
    with lock_folder(folder):
        if (changed := replace(notes := read_notes(folder), **changes)) != notes:
            write_atomic(folder / _FILE, TypeAdapter(Notes).dump_json(changed))
