"""A table as rows of text, whatever kind of file it came from."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from generator.errors import StatsheetError
from generator.words import join_words

# Terminal colours, control characters and marks that take no room. The zero-width joiners
# stay, because Persian and Indic names are spelt with them.
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e"
    "\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_MISSING = frozenset(
    {"", "-", "--", "–", "—", ".", "?", "*", "na", "n/a", "n.a.", "nan", "null", "missing"}
    | {"#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!"}
)


class StoredNumber(str):
    """A number that a workbook holds as a number, so its point is surely a decimal point."""


@dataclass(frozen=True, eq=False)
class FileRow:
    number: int
    """As the spreadsheet or the editor counts, empty rows included."""
    cells: tuple[str, ...]
    typed: str
    """The row before tidying, with its spacing and line breaks."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def texts(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    @property
    def excerpt(self) -> str:
        return quote(", ".join(self.texts))


@dataclass(frozen=True)
class FileTable:
    path: str
    """What messages call the file."""
    rows: tuple[FileRow, ...]
    """Only those that hold something."""
    separator: str = ""
    """Empty for a workbook, and for text with a single column."""
    sheets: tuple[str, ...] = ()
    """A workbook's sheets that hold something, beginning with the one that was read."""
    notices: tuple[str, ...] = ()
    """What was chosen, passed over or guessed in opening the file."""
    entry: str = "row"
    """What each row was in the file: a "column" or an "item", where the table was turned."""

    def error(
        self, row: FileRow | None, message: str, *, option: str = "", remedy: str = ""
    ) -> StatsheetError:
        where = ":" if self.entry == "row" else f", {self.entry} "
        place = f"{self.path}{where}{row.number}" if row else self.path
        return StatsheetError(message, place=place, option=option, remedy=remedy)

    @contextmanager
    def blame_sheet(self) -> Iterator[None]:
        """Add to any refusal that the cause may be the wrong sheet."""
        try:
            yield
        except StatsheetError as error:
            if len(self.sheets) < 2:
                raise
            advice = f"This is the sheet {quote(self.sheets[0])}; to use another, move it first."
            raise StatsheetError.of(
                replace(one, remedy=f"{one.remedy} {advice}".strip()) for one in error.troubles
            ) from error


def tidy_text(cell: str) -> str:
    if isinstance(cell, StoredNumber) or (cell.isascii() and cell.isalnum()):
        return cell
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", cell).split()))


def guard_cell(cell: str) -> str:
    """Guard a CSV's cell, so that a spreadsheet does not run it as a formula."""
    return re.sub("^(?='*[-=+@])", "'", cell)


def unguard_cell(cell: str) -> str:
    return re.sub("^'(?='*[-=+@])", "", cell)


def is_missing(cell: str) -> bool:
    return cell.casefold() in _MISSING


def quote(text: str) -> str:
    """Return the text in quotation marks, cut short enough for a message."""
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def quote_all(texts: Sequence[str | int]) -> str:
    shown = [quote(text) if isinstance(text, str) else str(text) for text in texts[:20]]
    if len(texts) > len(shown):
        shown.append(f"{len(texts) - len(shown)} more")
    return join_words(shown)
