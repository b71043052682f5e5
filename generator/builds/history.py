"""The builds that a teacher has made, wherever they went.

A hidden list in output/ saves opening every record, and remembers the builds outside it.
"""

import json
import os
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from generator.bank.option_keys import Engine
from generator.bank.shipped import part_title, unit_files
from generator.builds.class_notes import present_name, read_class_notes
from generator.builds.folder import is_edition, lock_folder, replaced_quizzes, write_atomic
from generator.errors import StatsheetError
from generator.held_files import if_possible, read_file
from generator.record.document import Record
from generator.record.file import NAME, load_record, read_quiz_key
from generator.record.plan import PREVIEW, Slot

HOME = Path()
OUTPUT = Path("output")
REPRINT = "reprint-"
_LIST = ".history.json"

Rows = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Entry:
    """One build in the history. `date` is when it was last built or changed.

    `topics` are the titles of the parts that its questions come from, the most asked first.
    """

    date: datetime
    title: str
    class_name: str
    copies: int
    folder: Path
    kind: str
    codes: tuple[str, ...]
    topics: tuple[str, ...] = ()
    questions: int = 0
    students: int = 0


def _row_key(home: Path, folder: Path) -> str:
    """Return the folder's path: relative if inside `home`, so that `home` can be moved."""
    real, root = folder.resolve(), home.resolve()
    return (real.relative_to(root) if real.is_relative_to(root) else real).as_posix()


def _file_stamp(folder: Path) -> list[int] | None:
    try:
        stat = os.stat(os.path.join(folder, NAME))
    except OSError:
        return None
    return [stat.st_mtime_ns, stat.st_size]


def _topics(record: Record) -> list[str]:
    def title(slot: Slot) -> str:
        if slot.part_title or not slot.part or slot.unit not in unit_files():
            return slot.part_title
        return part_title(slot.unit, slot.part, record.course)

    asked = Counter(filter(None, map(title, record.plan.slots)))
    return [topic for topic, _ in asked.most_common()]


def _make_row(record: Record, stamp: list[int], when: float, engine: str, *, listed: bool) -> Any:
    periods = dict.fromkeys(copy.student.section for copy in record.copies if copy.student)
    return {
        "when": when,
        "quiz": record.key,
        "title": record.title,
        "class_name": record.plan.class_name or ", ".join(filter(None, periods)),
        "class_key": record.plan.class_key,
        "copies": len(record.copies),
        "students": len(record.students),
        "kind": record.kind,
        "codes": " ".join(version.code for version in record.versions),
        "topics": _topics(record),
        "questions": 0 if record.personal else sum(not s.example for s in record.plan.slots),
        "engine": engine,
        "stamp": stamp,
        "listed": listed and record.plan.key != PREVIEW,
    }


def _read_rows(home: Path) -> Rows:
    """Read the list. It holds nothing that the records do not, so a lost one is made again."""
    try:
        rows: Rows = json.loads(read_file(home / OUTPUT / _LIST))["builds"]
        return dict(rows)
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def _update_rows(home: Path, change: Callable[[Rows], object]) -> None:
    # A build is not spoilt by a home that cannot be written to.
    with if_possible(), lock_folder(home / OUTPUT):
        change(rows := _read_rows(home))
        write_atomic(home / OUTPUT / _LIST, json.dumps({"format": 1, "builds": rows}).encode())


def add_to_history(
    home: Path,
    folder: Path,
    record: Record | None = None,
    engine: str | None = None,
    *,
    listed: bool = True,
    when: datetime | None = None,
) -> None:
    """Note the build as the latest, or as of `when`. One that is not `listed` stays out."""
    record = record or load_record(folder / NAME, questions=False)
    key, now = _row_key(home, folder), (when or datetime.now()).timestamp()

    def change(rows: Rows) -> None:
        asked = engine or rows.get(key, {}).get("engine", "auto")
        rows[key] = _make_row(record, _file_stamp(folder) or [], now, asked, listed=listed)

    _update_rows(home, change)


def relist_build(home: Path, folder: Path, *, always: bool = False) -> None:
    """List a build again where it now is, under the date that it had.

    One that the history never knew is listed only if `always`.
    """
    rows, key = _read_rows(home), _row_key(home, folder)
    if not (stamp := _file_stamp(folder)) or rows.get(key, {}).get("stamp") == stamp:
        return
    was = _former_place(home, rows, folder, stamp)
    if (was or always) and (row := _row_from_record(folder, stamp, rows.get(was, {}))):

        def change(now: Rows) -> None:
            now.pop(was, None)
            now[key] = row

        _update_rows(home, change)
        for each in replaced_quizzes(folder):
            relist_build(home, each, always=True)


def _former_place(home: Path, rows: Rows, folder: Path, stamp: list[int]) -> str:
    """Return where this build was, before it was moved or deleted, or "" if the list cannot say."""
    quiz = read_quiz_key(folder / NAME)
    for key, row in rows.items():
        if row.get("stamp") == stamp and _file_stamp(home / key) != stamp:
            return key
    same_quiz = (key for key, row in rows.items() if row.get("quiz") == quiz)
    return next((key for key in same_quiz if not _file_stamp(home / key)), "")


def drop_from_history(home: Path, folder: Path) -> None:
    _update_rows(home, lambda rows: rows.pop(_row_key(home, folder), None))


def known_folders(home: Path) -> list[Path]:
    """Return every folder that may hold a build, a preview or a reprint."""
    return [home / key for key in _row_keys(home, _read_rows(home))]


def _row_keys(home: Path, rows: Rows) -> list[str]:
    inside = [f"{OUTPUT}/{p.name}" for p in (home / OUTPUT).glob("*") if p.name[0] != "."]
    if not rows:
        replaced = [path for key in inside for path in replaced_quizzes(home / key)]
        inside += [path.relative_to(home).as_posix() for path in replaced]
    # An edition may have taken the numbered folder of a quiz that was deleted.
    return [key for key in dict.fromkeys((*rows, *inside)) if not is_edition(home / key)]


def history(home: Path = HOME) -> list[Entry]:
    """Return the builds, newest first, without previews and reprints."""
    rows, notes = _read_rows(home), read_class_notes(home)
    fresh: Rows = {}
    entries = []
    for key in _row_keys(home, rows):
        folder, row = home / key, rows.get(key)
        if not (stamp := _file_stamp(folder)):
            continue
        if row is None or row.get("stamp") != stamp or "students" not in row:
            known = row or rows.get(_former_place(home, rows, folder, stamp), {})
            if not (row := _row_from_record(folder, stamp, known)):
                continue
            fresh[key] = row
        if row["listed"]:
            class_name = present_name(notes, row["class_key"], row["class_name"])
            facts = row["title"], class_name, row["copies"], folder, row["kind"]
            date = datetime.fromtimestamp(row["when"])
            codes, topics = tuple(row["codes"].split()), tuple(row["topics"])
            entries.append(Entry(date, *facts, codes, topics, row["questions"], row["students"]))
    if fresh:
        _update_rows(
            home,
            lambda now: now.update({k: v for k, v in fresh.items() if now.get(k) == rows.get(k)}),
        )
    return sorted(entries, key=lambda entry: entry.date, reverse=True)


def engine_of(folder: Path, home: Path = HOME) -> Engine:
    """Return the engine that the build last asked for, so that its pages stay as they are."""
    engine: Engine = _read_rows(home).get(_row_key(home, folder), {}).get("engine", "auto")
    return engine


def _row_from_record(folder: Path, stamp: list[int], known: dict[str, Any]) -> Any:
    """Return a row for a record that was copied in, or made by a release that kept no list."""
    try:
        record = load_record(folder / NAME, questions=False)
    except StatsheetError:
        return None
    listed = not folder.name.startswith((REPRINT, f"{PREVIEW}-"))
    row = _make_row(record, stamp, stamp[0] / 1e9, known.get("engine", "auto"), listed=listed)
    same = all(known.get(name) == row[name] for name in ("codes", "copies"))
    return row | {"when": known["when"], "listed": known["listed"]} if same else row
