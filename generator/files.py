"""Finds the files that ship with Statsheet, and reads the ones that users bring."""

import os
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import TypeVar

from generator.errors import StatsheetError
from generator.held_files import read_file

T = TypeVar("T")

_PACKAGE = Path(__file__).parent
# A wheel carries these folders inside the package; a checkout has them beside it.
_HOME = _PACKAGE if (_PACKAGE / "latex").is_dir() else _PACKAGE.parent
TEMPLATES = _HOME / "problem_templates"
LAYOUTS = _HOME / "latex"
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman")
_ALLOWED_FOLDERS: ContextVar[tuple[Path, ...] | None] = ContextVar("fence", default=None)
_OVERRIDES: ContextVar[Mapping[Path, bytes] | None] = ContextVar("stand-ins", default=None)
_READ_LOG: ContextVar[dict[Path, bytes] | None] = ContextVar("noted", default=None)


@contextmanager
def _set_meanwhile(variable: ContextVar[T | None], value: T) -> Iterator[T]:
    token = variable.set(value)
    try:
        yield value
    finally:
        variable.reset(token)


def restrict_reads(*folders: Path) -> AbstractContextManager[object]:
    """Let this thread read only Statsheet's own files and those in these folders."""
    return _set_meanwhile(
        _ALLOWED_FOLDERS, tuple(each.resolve() for each in (*folders, TEMPLATES, LAYOUTS))
    )


def is_allowed_path(path: Path) -> bool:
    fence = _ALLOWED_FOLDERS.get()
    return fence is None or any(map(Path(os.path.realpath(path)).is_relative_to, fence))


def check_allowed_path(path: Path) -> None:
    if not is_allowed_path(path):
        remedy = "Copy it into that folder, and add it again."
        raise StatsheetError(f"{path.name} is outside your Statsheet folder.", remedy=remedy)


def track_reads() -> AbstractContextManager[dict[Path, bytes]]:
    """Yield the files that this thread reads meanwhile, in order, each with its content."""
    return _set_meanwhile(_READ_LOG, {})


def log_read(path: Path, content: bytes) -> bytes:
    if (noted := _READ_LOG.get()) is not None:
        noted[path] = content
    return content


def override_files(contents: Mapping[Path, bytes]) -> AbstractContextManager[object]:
    """Let this thread read these contents, whatever is now at their paths."""
    return _set_meanwhile(_OVERRIDES, {path.resolve(): each for path, each in contents.items()})


def _find_override(path: Path) -> bytes | None:
    contents = _OVERRIDES.get()
    return contents.get(path.resolve()) if contents else None


def is_file(path: Path) -> bool:
    return _find_override(path) is not None or path.is_file()


def read_bytes(path: Path, limit: int) -> bytes:
    """Return the content of an ordinary file of at most `limit` bytes."""
    if (content := _find_override(path)) is not None:
        return log_read(path, content)
    check_allowed_path(path)
    try:
        if not path.is_file():
            found = "is not a file" if path.exists() else "does not exist"
            raise StatsheetError(f"{path} {found}. Check the name and the folder.")
        if path.stat().st_size > limit:
            raise StatsheetError(f"{path} is larger than the limit of {limit // 1000:,} kB.")
        return log_read(path, read_file(path))
    except OSError as error:
        raise StatsheetError(f"{path} cannot be read: {error.strerror}.") from error


def detect_encoding(content: bytes, path: Path | str) -> str:
    """Return the encoding in which Notepad, Excel or a gradebook saved this text."""
    # chardet is slow to load, and what reads as UTF-8 is that, unless it is UTF-16 or a PDF.
    if b"\0" not in content and not content.startswith(b"%PDF"):
        with suppress(UnicodeDecodeError):
            content.decode()
            return "utf-8-sig"
    import chardet

    # A stray control character would make a short file pass for binary.
    content = content.translate(None, bytes([*range(1, 9), *range(14, 32)]))
    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)
    if not found["encoding"]:
        raise StatsheetError(f"{path} is not a text file. Save it as UTF-8 text.")
    return found["encoding"]


def decode(content: bytes, path: Path | str) -> str:
    return content.decode(detect_encoding(content, path), "replace")
