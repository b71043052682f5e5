"""Writes the results of marking beside a record, and never over a file of the teacher's own."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from generator.builds.folder import lock_folder, move_aside, write_atomic
from generator.builds.moving import move_file
from generator.errors import StatsheetError
from generator.held_files import FileInUse, if_possible, read_file
from generator.marking import marks

TABLES = ("marks.csv", "scores.csv")
FEEDBACK = "feedback.pdf"
PDFS = ("report.pdf", FEEDBACK)
GRADEBOOKS = "gradebook-*.csv"
# A digest of each result as it was written, which tells it from the teacher's own file.
_WRITTEN = marks.FOLDER / "written.json"
_CACHE = f"{marks.FOLDER}/{{}}.cache"
_HEIGHTS = marks.FOLDER / "slips.json"


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


def _written_digests(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads(read_file(folder / _WRITTEN)))
    except (OSError, ValueError, TypeError):
        return {}


def result_files(folder: Path) -> list[str]:
    """Return the names of the results in the folder, whoever has changed them since."""
    return [path.name for name in (*TABLES, *PDFS, GRADEBOOKS) for path in folder.glob(name)]


def save_result(folder: Path, name: str, content: bytes, notify: Callable[[str], None]) -> Path:
    with lock_folder(folder):
        path, written, fresh = folder / name, _written_digests(folder), _digest(content)
        there = "?"
        with suppress(OSError):
            there = _digest(read_file(path))
        if there != fresh:
            with explain_write_error(path):
                if path.exists() and there != written.get(name):
                    notify(f"The {name} that was there is now in {move_aside(folder, name)}.")
                write_atomic(path, content)
        if written.get(name) != fresh:
            _note(folder, written | {name: fresh})
        with suppress(OSError):
            (folder / _CACHE.format(name)).unlink()
        return path


def _note(folder: Path, digests: Mapping[str, str]) -> None:
    with if_possible():
        write_atomic(folder / _WRITTEN, json.dumps(digests).encode())


def note_as_written(folder: Path, files: Mapping[str, bytes]) -> None:
    digests = {name: _digest(content) for name, content in files.items()}
    _note(folder, digests | _written_digests(folder))


def retire_pdfs(folder: Path) -> None:
    """Hide the PDFs that Statsheet wrote, as they are out of date. An open one stays."""
    written, kept = _written_digests(folder), None
    for name in PDFS:
        with if_possible():
            if _digest(read_file(folder / name)) == written.get(name):
                move_file(folder / name, folder / _CACHE.format(name))
            elif name not in written:
                # Nothing says whose it is.
                kept = move_aside(folder, name, kept)


def find_last_pdf(folder: Path, name: str) -> Path:
    """Return where this result was last, for the press to take unchanged pages from."""
    return folder / (name if (folder / name).is_file() else _CACHE.format(name))


def read_slip_heights(folder: Path) -> dict[str, float]:
    """Return how tall each feedback slip was, by its digest, so that none is measured twice."""
    try:
        stored = json.loads((folder / _HEIGHTS).read_bytes())
        return {digest: float(tall) for digest, tall in stored.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def save_slip_heights(folder: Path, heights: Mapping[str, float]) -> None:
    """It is only a cache, so it takes no lock, and a failure costs only time."""
    with suppress(OSError):
        (folder / _HEIGHTS).write_text(json.dumps(heights), encoding="utf-8")


@contextmanager
def explain_write_error(path: Path) -> Iterator[None]:
    """Reword a failed write to name the file, and not to suggest another folder."""
    try:
        yield
    except StatsheetError as error:
        if isinstance(error, FileInUse) or not isinstance(reason := error.__cause__, OSError):
            raise
        raise StatsheetError(f"Cannot write {path}: {reason.strerror}.") from error
