"""Which quiz a folder holds, and all that belongs to it there."""

from contextlib import suppress
from pathlib import Path

from generator.builds.folder import earlier_folders, generated_files
from generator.builds.results import result_files
from generator.errors import OPTION, StatsheetError, Trouble
from generator.held_files import unless_damaged
from generator.marking import marks
from generator.record.file import NAME, load_record, read_quiz_key

TRAIL = ".changes"
"""The browser page's folder of changes to undo."""


class TwoTotals(StatsheetError):
    """The change would leave the marked papers with another total than the quiz's."""

    def __init__(self, marked: str, changed: str) -> None:
        super().__init__("")
        self.cause = (
            f"Papers are marked out of {marked}, and this would make the quiz out of {changed}. "
            "One quiz has one total, so nothing was changed."
        )
        self.troubles = (
            Trouble(self.cause),
            Trouble("", "", "points", f"To drop question Q from every score, use {OPTION} Q=0."),
            Trouble("", "", "out", f"To make this a new quiz, name a folder with {OPTION}."),
        )


def is_marked(folder: Path) -> bool:
    return (folder / marks.NAME).exists() or (folder / marks.EDITIONS).exists()


def quiz_in(folder: Path) -> str | None:
    """Return the key of the folder's quiz: "" if that cannot be read, or None if it holds none."""
    records = [*filter(Path.is_file, (folder / NAME, *folder.glob(f"{marks.EDITIONS}/*")))]
    for path in records:
        with suppress(OSError), unless_damaged():
            return read_quiz_key(path) or load_record(path).key
    return "" if records else None


def quiz_files(folder: Path) -> list[str]:
    """Return the quiz's files and folders, its record first. A teacher's other files are not."""
    results = result_files(folder) if is_marked(folder) else []
    earlier = (path.relative_to(folder).as_posix() for path in earlier_folders(folder))
    built, marked = sorted(generated_files(folder)), (marks.NAME, marks.FOLDER.name, *results)
    names = NAME, *built, *marked, TRAIL, *earlier
    return [name for name in names if (folder / name).exists()]
