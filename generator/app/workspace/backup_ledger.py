"""What the folder remembers so that a backup can be restored safely. It holds digests, and no name.

Two laptops' clocks cannot say whose marks are newer. Work is newer only if it is known to have
once been in the other's state.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, lru_cache
from hashlib import file_digest
from pathlib import Path

from pydantic import TypeAdapter

from generator.builds.folder import lock_folder, write_atomic
from generator.builds.quizzes import quiz_in
from generator.builds.stored_files import PRIVATE, private_folder
from generator.held_files import read_file, wait_for

LEDGER = f"{PRIVATE}/backups.json"


@dataclass
class Ledger:
    """`past` has the states in which each piece of work was backed up or restored, by its id.

    `erased` has the marks of what was erased for good: a quiz's key, a file's digest, or the key of
    something that has left the trash. `classes` has the keys of the classes that were.
    """

    past: dict[str, set[str]] = field(default_factory=dict)
    erased: set[str] = field(default_factory=set)
    classes: set[str] = field(default_factory=set)

    def has_been(self, id: str, state: str) -> bool:
        return state in self.past.get(id, ())

    def note(self, id: str, states: Iterable[str]) -> None:
        self.past.setdefault(id, set()).update(states)

    def to_json(self) -> bytes:
        return _adapter().dump_json(self)


@cache
def _adapter() -> TypeAdapter[Ledger]:
    return TypeAdapter(Ledger)


def read_ledger(home: Path) -> Ledger:
    try:
        return _adapter().validate_json(read_file(home / LEDGER))
    except (FileNotFoundError, ValueError):
        return Ledger()


@contextmanager
def change_ledger(home: Path) -> Iterator[Ledger]:
    with lock_folder(private_folder(home)):
        yield (ledger := read_ledger(home))
        write_atomic(home / LEDGER, ledger.to_json())


def digest_of(path: Path) -> str:
    facts = path.stat()
    return _cached_digest(path, facts.st_ino, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns)


@lru_cache(maxsize=100_000)
def _cached_digest(path: Path, *facts: int) -> str:
    with wait_for(path, lambda: path.open("rb")) as file:
        return file_digest(file, "sha256").hexdigest()


def known_by(path: Path) -> str:
    """Return what a file or a quiz's folder is known by, once it is erased."""
    return digest_of(path) if path.is_file() else quiz_in(path) or ""


def note_erased(home: Path, marks: Iterable[str], class_key: str = "") -> None:
    with change_ledger(home) as ledger:
        ledger.erased |= set(marks) - {""}
        ledger.classes |= {class_key} - {""}
