"""A teacher's saved preferences, and the text of forms that they have not submitted."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from threading import Lock
from typing import Any

from pydantic import TypeAdapter

from generator.bank.option_keys import Engine
from generator.bank.shipped import default_course
from generator.builds.folder import write_atomic
from generator.builds.stored_files import private_folder
from generator.held_files import if_possible, read_file, remove
from generator.options import Options

_FILE = "preferences.json"
_WRITE_LOCK = Lock()


@dataclass(frozen=True)
class Preferences:
    """A teacher's defaults. The engine is Typst, which is quick enough to set every change."""

    header: str = ""
    course: str = default_course()
    paper: str = ""
    engine: Engine = "typst"
    # That of the latest sheet, which the first screen shows open.
    unit: str = ""
    # Whether a letter or a digit alone marks nothing, as speech input would set such keys off.
    keys_off: bool = False

    def options(self, **given: Any) -> Options:
        """Return the options for a new build. One that is given empty takes its default."""
        usual = {"header": self.header, "course": self.course, "paper": self.paper}
        chosen: dict[str, Any] = {n: v for each in (usual, given) for n, v in each.items() if v}
        return Options(**chosen)


def read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(read_file(path)))
    except (OSError, ValueError, TypeError):
        return {}


def preferences(home: Path) -> Preferences:
    try:
        return TypeAdapter(Preferences).validate_python(read_json(private_folder(home) / _FILE))
    except ValueError:
        return Preferences()


def save_preferences(home: Path, **changes: Any) -> None:
    """Store only what has been chosen, so that no default stands in the way of a backup's."""
    with _WRITE_LOCK:
        changed, path = replace(preferences(home), **changes), private_folder(home) / _FILE
        changed.options(engine=changed.engine)
        chosen = read_json(path) | changes
        kept = {name: value for name, value in asdict(changed).items() if name in chosen}
        write_atomic(path, json.dumps(kept).encode())


def load_form(home: Path, form: str) -> dict[str, list[str]]:
    """Return the fields that `save_form` last stored under this name."""
    return read_json(private_folder(home) / f"unsent-{form}.json")


def save_form(home: Path, form: str, fields: dict[str, list[str]] | None) -> None:
    """Store a form's fields, to fill it in again later. None deletes them."""
    path = private_folder(home) / f"unsent-{form}.json"
    if fields is None:
        with if_possible():
            remove(path)
    else:
        write_atomic(path, json.dumps(fields).encode())
