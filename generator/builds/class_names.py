"""What renamed classes are called now.

A record keeps the name that it was dealt under, since marks and printed editions go by its bytes.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from generator.builds.folder import write_atomic
from generator.held_files import read_file
from generator.record.document import Record

_FILE = Path("classes", ".renamed.json")


class ClassNames:
    """The present names, by a class's key and then by the name that a record has for it."""

    def __init__(self, home: Path) -> None:
        self.path = home / _FILE
        try:
            stored = json.loads(read_file(self.path))
            self._names: dict[str, dict[str, str]] = {k: dict(v) for k, v in stored.items()}
        except (OSError, ValueError, TypeError, AttributeError):
            self._names = {}

    def present(self, key: str, recorded: str) -> str:
        return self._names.get(key, {}).get(recorded, recorded)

    def of(self, record: Record) -> str:
        """Return the present name of the quiz's class."""
        return self.present(record.plan.class_key, record.plan.class_name)

    def former(self, key: str) -> set[str]:
        return set(self._names.get(key, ()))

    def rename(self, keys: Iterable[str], old: str, new: str) -> None:
        """Rename the class that has any of these keys and is called `old`."""
        for key in keys:
            names = {old: old} | self._names.get(key, {})
            self._names[key] = {was: new if now == old else now for was, now in names.items()}
        self._save()

    def forget(self, name: str) -> None:
        """Drop the names of an erased class."""
        kept = {key: names for key, names in self._names.items() if name not in names.values()}
        if kept != self._names:
            self._names = kept
            self._save()

    def _save(self) -> None:
        write_atomic(self.path, json.dumps(self._names).encode())
