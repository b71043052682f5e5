"""Puts a build into its folder whole or not at all, and never loses what was there."""

import filecmp
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from generator.errors import StatsheetError
from generator.record import file as record_file
from generator.writers.exports import default_names
from generator.writers.names import copy_names

EARLIER = "earlier"


def cannot_write(path: Path, error: OSError) -> StatsheetError:
    remedy = "Choose another folder with --out."
    if isinstance(error, PermissionError):
        remedy = "Close any of its files that are open, or choose another folder with --out."
    return StatsheetError(f"Cannot write {path}: {error.strerror or error}. {remedy}")


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """A hidden folder on the same disk as `folder`, so that files can be renamed into place."""
    stage = None
    try:
        if folder.exists() and not folder.is_dir():
            raise StatsheetError(f"{folder} is a file, not a folder. Choose another with --out.")
        home = next(each for each in (folder, *folder.absolute().parents) if each.exists())
        stage = home / f".building-{secrets.token_hex(4)}"
        stage.mkdir()
        yield stage
    except OSError as error:
        raise cannot_write(folder, error) from error
    finally:
        if stage is not None:
            shutil.rmtree(stage, ignore_errors=True)


def _earlier_build(folder: Path) -> set[str]:
    """The files that belong with the record now in the folder, exports included."""
    try:
        record = record_file.load_record(folder / record_file.NAME, questions=False)
    except StatsheetError:
        return set()
    copies = (f"copies/{name}.pdf" for name in copy_names(record))
    return {f"{record.kind}.pdf", *copies, *default_names(record)}


def publish(stage: Path, folder: Path, *, keep_earlier: bool = True) -> Path | None:
    """Move the staged files into the folder. Returns where an earlier build was put, if one was."""
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        stage.rename(folder)
        return None
    new = {path.relative_to(stage).as_posix() for path in stage.rglob("*") if path.is_file()}
    there = {name for name in new if (folder / name).exists()}
    changed = {
        name for name in there if not filecmp.cmp(stage / name, folder / name, shallow=False)
    }
    # The record arrives last and leaves first, so that it never stands beside the wrong paper.
    arriving = sorted(new - there, key=lambda name: (name == record_file.NAME, name))
    moves: list[tuple[Path, Path]] = []
    kept = None
    if changed:
        if record_file.NAME in changed:
            there |= {name for name in _earlier_build(folder) if (folder / name).exists()}
        kept = next(p for n in count(1) if not (p := folder / EARLIER / str(n)).exists())
        aside = kept if keep_earlier else stage / EARLIER
        leaving = sorted(there, key=lambda name: (name != record_file.NAME, name))
        moves = [(folder / name, aside / name) for name in leaving]
        arriving = sorted(new, key=lambda name: (name == record_file.NAME, name))
    _move_all([*moves, *((stage / name, folder / name) for name in arriving)], folder)
    if record_file.NAME in new:
        # `make key` takes the newest record for the latest build.
        os.utime(folder / record_file.NAME)
    return kept if keep_earlier else None


def _move_all(moves: list[tuple[Path, Path]], folder: Path) -> None:
    begun: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            begun.append((source, target))
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
    except BaseException:
        for source, target in reversed(begun):
            if not source.exists():
                target.replace(source)
        raise
    finally:
        emptied = {
            p for move in begun for path in move for p in path.parents if folder in p.parents
        }
        for path in sorted(emptied, reverse=True):
            with suppress(OSError):
                path.rmdir()
