"""What a teacher's folder remembers for them: their usual options, and text they had not sent."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from threading import Lock
from typing import Any

from pydantic import TypeAdapter

from generator.bank.option_keys import Engine
from generator.bank.shipped import default_course
from generator.builds.folder import write_whole
from generator.options import Options

_WRITING = Lock()


@dataclass(frozen=True)
class Preferences:
    """Typst is the usual engine here, as it is quick enough to set every change as it is made."""

    header: str = ""
    course: str = default_course()
    paper: str = ""
    engine: Engine = "typst"

    def options(self, **given: Any) -> Options:
        """For a new build. What is given empty takes its usual value."""
        usual = {"header": self.header, "course": self.course, "paper": self.paper}
        chosen: dict[str, Any] = {n: v for each in (usual, given) for n, v in each.items() if v}
        return Options(**chosen)


def private_folder(home: Path) -> Path:
    folder = home / ".statsheet"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def preferences(home: Path) -> Preferences:
    try:
        stored = read_json(private_folder(home) / "preferences.json")
        return TypeAdapter(Preferences).validate_python(stored)
    except ValueError:
        return Preferences()


def remember(home: Path, **changes: Any) -> None:
    with _WRITING:
        changed = replace(preferences(home), **changes)
        changed.options(engine=changed.engine)
        write_whole(private_folder(home) / "preferences.json", json.dumps(asdict(changed)).encode())


def unsent(home: Path, form: str) -> dict[str, list[str]]:
    """What stood in this form's fields when it was last left."""
    return read_json(private_folder(home) / f"unsent-{form}.json")


def put_by(home: Path, form: str, fields: dict[str, list[str]] | None) -> None:
    """None forgets them."""
    path = private_folder(home) / f"unsent-{form}.json"
    if fields is None:
        path.unlink(missing_ok=True)
    else:
        write_whole(path, json.dumps(fields).encode())
