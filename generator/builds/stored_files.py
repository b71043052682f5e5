"""The folders in which a teacher's classes, data and questions are kept, a file to each."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from threading import RLock
from urllib.parse import unquote

from generator.builds.folder import write_atomic
from generator.errors import StatsheetError
from generator.writers.names import DEVICES, FORBIDDEN, windows_length

MAX_NAME = 60
PRIVATE = ".statsheet"
TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
# What some system refuses in a file's name, or would hide it for.
_UNSAFE = re.compile(rf"{FORBIDDEN}|%|^\.|^(?={DEVICES}).", re.IGNORECASE)
_LONGEST_ESCAPED = 120
_LONGEST_BYTES = 200

STORE_LOCK = RLock()
"""Held from reading a stored file until it is written."""


@dataclass(frozen=True)
class StoredFile:
    path: Path

    @property
    def name(self) -> str:
        return unquote(self.path.stem)

    @property
    def key(self) -> str:
        """The file's name in URLs: a hash of its path, without the suffix."""
        return sha256(os.fsencode(self.path.with_suffix(""))).hexdigest()[:12]

    def write(self, content: bytes) -> "StoredFile":
        write_atomic(self.path, content)
        return self


def private_folder(home: Path) -> Path:
    folder = home / PRIVATE
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def mends_path(home: Path, table: StoredFile) -> Path:
    """Return the file of the teacher's changes to a table of data."""
    return private_folder(home) / "mends" / f"{table.path.name}.json"


def numbered_paths(path: Path, joint: str, suffix: str = "") -> Iterator[Path]:
    """Yield the path, and then the path with 2, 3 and so on before its `suffix`."""
    stem = path.name.removesuffix(suffix)
    return chain([path], (path.with_name(f"{stem}{joint}{n}{suffix}") for n in count(2)))


def free_path(path: Path, joint: str, suffix: str = "", taken: Iterable[Path] = ()) -> Path:
    """Return the first of the numbered paths that is free, even where letter case is ignored."""
    used = {str(each).casefold() for each in (*path.parent.glob("*"), *taken)}
    return next(p for p in numbered_paths(path, joint, suffix) if str(p).casefold() not in used)


def file_stem(name: str) -> str:
    """Escape a name so that every system can hold it and `StoredFile.name` gives it back."""
    name = " ".join(name.split())
    stem = _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name)
    if not name:
        raise StatsheetError("Give it a name.", option="name")
    is_long = windows_length(stem) > _LONGEST_ESCAPED or len(stem.encode()) > _LONGEST_BYTES
    if len(name) > MAX_NAME or is_long:
        raise StatsheetError(f"Keep the name within {MAX_NAME} characters.", option="name")
    return stem


@dataclass(frozen=True)
class FileStore:
    home: Path
    label: str
    suffixes: tuple[str, ...]
    pattern: str = "*"

    @property
    def folder(self) -> Path:
        return self.home / self.label

    def all(self) -> list[StoredFile]:
        """Return the files, Period 2 before Period 10. Links out of `home` are left out."""
        home = self.home.resolve()
        found = [
            StoredFile(path)
            for path in self.folder.glob(self.pattern)
            if path.suffix.lower() in self.suffixes
            if not any(s.startswith((".", "~$")) for s in path.relative_to(self.folder).parts)
            if path.is_file() and path.resolve().is_relative_to(home)
        ]
        return sorted(found, key=lambda k: re.sub(r"\d+", lambda n: n[0].zfill(9), k.name.lower()))

    def find(self, key: str) -> StoredFile | None:
        return next((each for each in self.all() if each.key == key), None)

    def find_by_name(self, name: str) -> StoredFile | None:
        wanted = " ".join(name.split()).casefold()
        names = ((k, (k.name.casefold(), k.path.stem.casefold())) for k in self.all())
        return next((each for each, both in names if wanted in both), None)

    def add(self, name: str, suffix: str, content: bytes, joint: str = " ") -> StoredFile:
        """Store a new file. A name that is taken gets a number."""
        with STORE_LOCK:
            taken = {path.stem.casefold() for path in self.folder.glob("*")}
            paths = numbered_paths(self.folder / (file_stem(name) + suffix), joint, suffix)
            self.folder.mkdir(parents=True, exist_ok=True)
            path = next(each for each in paths if each.stem.casefold() not in taken)
            return StoredFile(path).write(content)
