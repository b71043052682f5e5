"""The builds that a teacher has made, wherever they went.

A hidden list in output/ saves opening every record, and remembers the builds outside it.
"""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from generator.bank.option_keys import Engine
from generator.builds.folder import (
    EARLIER,
    WHOLE,
    is_edition,
    locked,
    replaced_quizzes,
    write_whole,
)
from generator.errors import StatsheetError
from generator.record.document import Record
from generator.record.file import NAME, load_record, stored_key
from generator.record.plan import PREVIEW

HOME = Path()
OUTPUT = Path("output")
REPRINT = "reprint-"
_LIST = ".history.json"

Rows = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Entry:
    """`date` is when it was last built or changed."""

    date: datetime
    title: str
    class_name: str
    copies: int
    folder: Path
    kind: str
    codes: tuple[str, ...]


def _key(home: Path, folder: Path) -> str:
    """Relative if it is inside `home`, so that the teacher's folder can be moved."""
    real, root = folder.resolve(), home.resolve()
    return (real.relative_to(root) if real.is_relative_to(root) else real).as_posix()


def _stamp(folder: Path) -> list[int] | None:
    try:
        stat = os.stat(os.path.join(folder, NAME))
    except OSError:
        return None
    return [stat.st_mtime_ns, stat.st_size]


def _row(record: Record, stamp: list[int], when: float, engine: str, *, listed: bool) -> Any:
    periods = dict.fromkeys(copy.student.section for copy in record.copies if copy.student)
    return {
        "when": when,
        "quiz": record.key,
        "title": record.title,
        "class_name": record.plan.class_name or ", ".join(filter(None, periods)),
        "copies": len(record.copies),
        "kind": record.kind,
        "codes": " ".join(version.code for version in record.versions),
        "engine": engine,
        "stamp": stamp,
        "listed": listed and record.plan.key != PREVIEW,
    }


def _read(home: Path) -> Rows:
    """The list holds nothing that the records do not, so a lost one is just made again."""
    try:
        rows: Rows = json.loads((home / OUTPUT / _LIST).read_bytes())["builds"]
        return dict(rows)
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def _amend(home: Path, change: Callable[[Rows], object]) -> None:
    # A build is not spoilt by a home that cannot be written to.
    with suppress(StatsheetError), locked(home / OUTPUT):
        change(rows := _read(home))
        write_whole(home / OUTPUT / _LIST, json.dumps({"format": 1, "builds": rows}).encode())


def enter(
    home: Path,
    folder: Path,
    record: Record | None = None,
    engine: str | None = None,
    *,
    listed: bool = True,
) -> None:
    """Note the build as the latest. One that is not `listed`, such as a reprint, stays out."""
    record = record or load_record(folder / NAME, questions=False)
    key, now = _key(home, folder), datetime.now().timestamp()

    def change(rows: Rows) -> None:
        asked = engine or rows.get(key, {}).get("engine", "auto")
        rows[key] = _row(record, _stamp(folder) or [], now, asked, listed=listed)

    _amend(home, change)


def found(home: Path, folder: Path, *, always: bool = False) -> None:
    """List a build again where it now is, under the date that it had.

    One that the history never knew is listed only if `always`.
    """
    rows, key = _read(home), _key(home, folder)
    if not (stamp := _stamp(folder)) or rows.get(key, {}).get("stamp") == stamp:
        return
    was = _whence(home, rows, folder, stamp)
    if (was or always) and (row := _reread(folder, stamp, rows.get(was, {}))):

        def change(now: Rows) -> None:
            now.pop(was, None)
            now[key] = row

        _amend(home, change)
        for each in replaced_quizzes(folder):
            found(home, each, always=True)


def _whence(home: Path, rows: Rows, folder: Path, stamp: list[int]) -> str:
    """Return where this build was, before it was moved or deleted, or "" if the list cannot say."""
    quiz = stored_key(folder / NAME)
    for key, row in rows.items():
        if row.get("stamp") == stamp and _stamp(home / key) != stamp:
            return key
    return next(
        (k for k, row in rows.items() if row.get("quiz") == quiz and not _stamp(home / k)), ""
    )


def forget(home: Path, folder: Path) -> None:
    _amend(home, lambda rows: rows.pop(_key(home, folder), None))


def folders(home: Path) -> list[Path]:
    """Every folder that may hold a build, a preview or a reprint."""
    return [home / key for key in _keys(home, _read(home))]


def _keys(home: Path, rows: Rows) -> list[str]:
    inside = [f"{OUTPUT}/{p.name}" for p in (home / OUTPUT).glob("*") if p.name[0] != "."]
    if not rows:
        replaced = (home / OUTPUT).glob(f"*/{EARLIER}/*/{WHOLE}")
        inside += [path.parent.relative_to(home).as_posix() for path in replaced]
    # An edition may have taken the numbered folder of a quiz that was deleted.
    return [key for key in dict.fromkeys((*rows, *inside)) if not is_edition(home / key)]


def history(home: Path = HOME) -> list[Entry]:
    """Newest first. Previews and reprints are left out."""
    rows = _read(home)
    fresh: Rows = {}
    entries = []
    for key in _keys(home, rows):
        folder, row = home / key, rows.get(key)
        if not (stamp := _stamp(folder)):
            continue
        if row is None or row.get("stamp") != stamp:
            known = row or rows.get(_whence(home, rows, folder, stamp), {})
            if not (row := _reread(folder, stamp, known)):
                continue
            fresh[key] = row
        if row["listed"]:
            facts = row["title"], row["class_name"], row["copies"], folder, row["kind"]
            date = datetime.fromtimestamp(row["when"])
            entries.append(Entry(date, *facts, tuple(row["codes"].split())))
    if fresh:
        _amend(
            home,
            lambda now: now.update({k: v for k, v in fresh.items() if now.get(k) == rows.get(k)}),
        )
    return sorted(entries, key=lambda entry: entry.date, reverse=True)


def engine_of(folder: Path, home: Path = HOME) -> Engine:
    """The engine that this build was last asked to use, so that its pages stay as they are."""
    engine: Engine = _read(home).get(_key(home, folder), {}).get("engine", "auto")
    return engine


def _reread(folder: Path, stamp: list[int], known: dict[str, Any]) -> Any:
    """For a record that was copied in, or made by a release that kept no list."""
    try:
        record = load_record(folder / NAME, questions=False)
    except StatsheetError:
        return None
    listed = not folder.name.startswith((REPRINT, f"{PREVIEW}-"))
    row = _row(record, stamp, stamp[0] / 1e9, known.get("engine", "auto"), listed=listed)
    same = all(known.get(name) == row[name] for name in ("codes", "copies"))
    return row | {"when": known["when"], "listed": known["listed"]} if same else row
