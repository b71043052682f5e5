"""Finds a saved build by its folder, its record or the code in a footer."""

import re
from pathlib import Path

from generator.builds.folder import earlier_folders, is_edition, recover_folder
from generator.builds.history import HOME, OUTPUT, REPRINT, history, known_folders, relist_build
from generator.builds.quizzes import TRAIL
from generator.builds.template_paths import with_absolute_paths
from generator.errors import StatsheetError
from generator.record.document import Record
from generator.record.file import NAME, load_record, read_stored

Source = str | Path | None


def editions(folder: str | Path) -> list[Path]:
    """Return the folder's record, and then those that it replaced, newest first."""
    records = (each / NAME for each in (Path(folder), *earlier_folders(Path(folder))))
    return [path for path in records if path.is_file()]


def build_folder(record: Path) -> Path:
    """Return the folder of the build that this record is, or once was."""
    return record.parents[2] if is_edition(record.parent) else record.parent


def typed_code(source: Source) -> str:
    """Return `source` as a footer's code, or "" if it is not one, or names a file."""
    typed = re.fullmatch(r"([A-Z0-9]{4})[- ]?([A-Z0-9]{4})", str(source).strip().upper())
    return f"{typed[1]}-{typed[2]}" if typed and source and not Path(source).exists() else ""


def find_records(source: Source, home: Path = HOME) -> list[Path]:
    """Return the records meant, likeliest first: the latest for None, any with a code."""
    code = typed_code(source)
    if source is not None and not code:
        path = Path(source)
        recover_folder(path if path.is_dir() else path.parent)
        path = path / NAME if path.is_dir() else path
        relist_build(home, build_folder(path))
        return [path]
    for folder in known_folders(home):
        recover_folder(folder)
    if code:
        return _find_by_code(code, home)
    if not (entries := history(home)):
        cause = f"There is no build in the history of {home / OUTPUT}."
        raise StatsheetError(cause, remedy=f"Name a {NAME}, or build first.")
    return [entries[0].folder / NAME]


def _find_by_code(code: str, home: Path) -> list[Path]:
    """Return records with the code: present builds, earlier editions, previews, reprints."""
    entries = history(home)
    present = [entry.folder / NAME for entry in entries]
    paths = [path for path, entry in zip(present, entries, strict=True) if code in entry.codes]
    others = [path for entry in entries for path in editions(entry.folder)[1:]]
    loose = (home / OUTPUT).glob(f"**/{NAME}")
    shown = (p for p in loose if not any(s[0] == "." for s in p.relative_to(home).parts))
    others += sorted(shown, key=lambda p: (p.parent.name.startswith(REPRINT), -p.stat().st_mtime))
    stored = re.compile(rb'"code"\s*:\s*"%s"' % code.encode())
    unread = (path for path in dict.fromkeys(others) if path not in set(present))
    paths += [path for path in unread if stored.search(read_stored(path))]
    if not paths:
        remedy = f"Check the page's footer, or give the path of its {NAME}."
        raise StatsheetError(f"No record in the history has the code {code}.", remedy=remedy)
    return paths


def open_record(path: Path, home: Path = HOME) -> Record:
    """Load a record, with the teacher's templates where they now are."""
    # Undo reads a record from a hidden folder inside the quiz's.
    folder = path.parents[1] if path.parent.name == TRAIL else build_folder(path)
    return with_absolute_paths(load_record(path), folder, home)


def open_build(source: Source, home: Path = HOME) -> tuple[Path, Record]:
    """Return the folder that holds the record, and the record."""
    path = find_records(source, home)[0]
    return path.parent, open_record(path, home)
