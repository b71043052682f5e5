"""Moves several files as one: a journal lets the next run undo what a killed one began."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

JOURNAL = "moves.json"
# On Windows, a virus scanner or a search indexer holds each new file for a moment.
_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8)

Move = tuple[Path, Path]


def move_file(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def move_all(
    moves: list[Move], folder: Path, stage: Path, then: Callable[[], object] = tuple
) -> None:
    """Make all the moves, within `folder` as `stage` is, or none if one or `then` fails."""
    listed = [[path.relative_to(folder).as_posix() for path in pair] for pair in moves]
    (stage / JOURNAL).write_text(json.dumps(listed), encoding="utf-8")
    try:
        for source, target in moves:
            move_file(source, target)
        then()
        (stage / JOURNAL).unlink()
    except BaseException:
        undo_moves(folder, stage)
        raise
    _remove_empty_folders(moves, folder)


def undo_moves(folder: Path, stage: Path) -> None:
    """Put back whatever the journal's moves took. It can be cut short, and run again."""
    try:
        listed = json.loads((stage / JOURNAL).read_bytes())
    except (FileNotFoundError, ValueError):
        # Nothing moves until the journal is whole.
        listed = []
    moves = [(folder / source, folder / target) for source, target in listed]
    inside = folder.resolve()
    moves = [pair for pair in moves if all(inside in path.resolve().parents for path in pair)]
    for source, target in reversed(moves):
        if target.exists() and not source.exists():
            move_file(target, source)
    (stage / JOURNAL).unlink(missing_ok=True)
    _remove_empty_folders(moves, folder)


def _remove_empty_folders(moves: list[Move], folder: Path) -> None:
    above = {p for pair in moves for path in pair for p in path.parents if folder in p.parents}
    for path in sorted(above, reverse=True):
        with suppress(OSError):
            path.rmdir()
