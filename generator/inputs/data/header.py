"""Finds where a data table starts, and what its columns are called."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from generator.inputs.tables.numerals import is_number
from generator.inputs.tables.rows import FileRow, FileTable, is_missing
from generator.inputs.tables.summaries import summary_rows
from generator.inputs.tables.units import is_unit

_SEARCHED_ROWS = 100
_YEAR = re.compile(r"(19|20)\d\d")
_NOTE = re.compile(r"(source|notes?|collected|exported|generated)\b.*[ :]|# |```", re.IGNORECASE)
# As a form's question puts it: "in cm, please", "to the nearest kg".
_REQUEST = re.compile(
    r"(please )?(\w+ )?(in|to the nearest) (?P<unit>[^\s,]+)(,.*| please| only)?", re.IGNORECASE
)
_BRACKETED = re.compile(r"(.*?) ?[(\[（]((?:[^()\[\]（）]|\([^()]*\))+)[)\]）]")


@dataclass(frozen=True)
class Heading:
    at: int
    name: str
    unit: str

    @property
    def label(self) -> str:
        return f"{self.name} ({self.unit})" if self.unit else self.name


@dataclass(frozen=True)
class DataLayout:
    headings: tuple[Heading, ...]
    header: FileRow | None
    body: tuple[FileRow, ...]
    width: int
    """How many cells a row should have."""
    rival: FileRow | None = None
    """A row that was taken for a title but could be the header."""
    set_aside: dict[FileRow, str] = field(default_factory=dict)
    """Rows that are not to be used, whatever they hold, each with the reason."""

    @cached_property
    def not_data(self) -> dict[FileRow, str]:
        """Summaries, notes and stray headers, each with the reason to give."""
        reasons = {self.rival: "the row below it was taken as the header"} if self.rival else {}
        for row in self.body:
            if self.header and row.texts == self.header.texts:
                reasons[row] = "it repeats the header"
            elif _NOTE.match(row.texts[0]) and sum(map(is_number, row.texts)) < 2:
                reasons[row] = "it is a note"
        rows = [row for row in self.body if row not in reasons]
        last = next((row for row in reversed(rows) if any(map(is_number, row.texts))), None)
        if last:
            reasons |= {row: "it has no numbers" for row in rows if row.number > last.number}
        rows = [row for row in rows if row not in reasons]
        return reasons | dict.fromkeys(summary_rows(rows), "it is a summary") | self.set_aside

    @cached_property
    def rows(self) -> list[FileRow]:
        """The body's rows of data."""
        return [row for row in self.body if row not in self.not_data]


def find_layout(table: FileTable, asked: list[str]) -> DataLayout:
    rows = table.rows
    counts = [len(_numbers(row)) for row in rows[:_SEARCHED_ROWS]]
    numbered = [at for at, count in enumerate(counts) if count]
    # "Period:, 3, Year:, 2026" is metadata.
    full = [at for at in numbered if counts[at] > 1 and not rows[at].texts[0].endswith(":")]
    start = min(full or numbered, default=0)
    if _is_numeric_header(rows[start:], asked):
        return _make_layout(rows, start)
    columns = _numbers(rows[start]) if counts[start] > 1 else [*range(len(rows[start].cells))]
    labelled = [at for at in range(start) if _has_labels(rows[at], columns)]
    labelled = labelled or [at for at in range(start) if _is_gappy_header(rows[at], columns)]
    if not labelled:
        return _headless(rows, start) if counts[start] else _make_layout(rows, start)
    at = labelled[-1]
    if at - 1 in labelled and rows[at - 1].number == rows[at].number - 1:
        lower, upper = ([rows[row].cell(column) for column in columns] for row in (at, at - 1))
        if len(set(upper)) == 1:
            return _make_layout(rows, at)
        if all(is_missing(cell) or _is_unit_cell(cell) for cell in lower):
            return _make_layout(rows, at - 1, units=rows[at])
        if len(set(lower)) == 1:
            # "absent, absent" is a first row of data.
            return _make_layout(rows, at - 1)
        if all(upper) and not rows[at - 1].texts[0].endswith(":"):
            return _make_layout(rows, at, rival=rows[at - 1])
    return _make_layout(rows, at)


def _numbers(row: FileRow) -> list[int]:
    return [at for at, cell in enumerate(row.cells) if is_number(cell)]


def _words(row: FileRow) -> list[str]:
    return [cell for cell in row.cells if not is_missing(cell) and not is_number(cell)]


def _has_labels(row: FileRow, columns: list[int]) -> bool:
    """Whether the row has words above the numbers, as a header or a row of units has."""
    cells = [row.cell(at) for at in columns if not is_missing(row.cell(at))]
    words = [cell for cell in cells if not is_number(cell)]
    only_units = bool(words) and all(map(_is_unit_cell, words))
    return len(words) > 1 or (only_units and words == cells)


def _is_gappy_header(row: FileRow, columns: list[int]) -> bool:
    """Whether the row is a header with an unnamed column. A title has one cell, on the left."""
    return not _numbers(row) and (len(_words(row)) > 1 or row.cell(columns[-1]) in _words(row))


def _is_partial(row: FileRow, below: FileRow, columns: list[int]) -> bool:
    """Whether a row above the first full one is data with a value missing or mistyped."""
    cells = [row.cell(at) for at in columns]
    is_gap = all(map(is_missing, cells)) and below.number == row.number + 1
    return not row.texts[0].endswith(":") and (is_gap or any(map(is_number, cells)))


def _is_unit_cell(cell: str) -> bool:
    return is_unit(cell) or not split_unit(cell)[0]


def _is_numeric_header(rows: tuple[FileRow, ...], asked: list[str]) -> bool:
    """Whether the first row is a header despite its numbers, as in "Country, 2019, 2024"."""
    cells = {fold_label(cell) for cell in rows[0].texts}
    if asked and all(fold_label(name) in cells for name in asked):
        return True
    columns = _numbers(rows[0])
    top, *below = ([_YEAR.fullmatch(row.cell(at)) for at in columns] for row in rows[:10])
    return len(top) > 1 and all(top) and not any(map(any, below))


def _make_layout(
    rows: tuple[FileRow, ...], at: int, units: FileRow | None = None, rival: FileRow | None = None
) -> DataLayout:
    header, body = rows[at], rows[at + (2 if units else 1) :]
    return DataLayout(_headings(rows, header, units), header, body, len(header.cells), rival)


def _headless(rows: tuple[FileRow, ...], start: int) -> DataLayout:
    columns = _numbers(rows[start])
    while start and _is_partial(rows[start - 1], rows[start], columns):
        start -= 1
    width = Counter(len(row.cells) for row in rows[start:]).most_common(1)[0][0]
    return DataLayout(_headings(rows, None, None), None, rows[start:], width)


def _headings(
    rows: tuple[FileRow, ...], header: FileRow | None, units: FileRow | None
) -> tuple[Heading, ...]:
    headings = []
    for at in range(max(len(row.cells) for row in rows)):
        name, unit = split_unit(str(header.cell(at)) if header else "")
        if units and not is_missing(units.cell(at)):
            unit = split_unit(units.cell(at))[1] or units.cell(at)
        headings.append(Heading(at, name or f"Column {at + 1}", unit))
    return tuple(headings)


def split_unit(label: str) -> tuple[str, str]:
    """Split a heading into name and unit: "Arm span (cm)" gives ("Arm span", "cm")."""
    match = _BRACKETED.fullmatch(label) if len(label) <= 200 else None
    if not match:
        return label, ""
    request = _REQUEST.fullmatch(unit := match[2].strip())
    return match[1], request["unit"] if request and is_unit(request["unit"]) else unit


def fold_label(label: str) -> str:
    """Return a form in which `arm_span` and "Arm span" are the same."""
    return re.sub(r"[\s_()\[\]-]", "", unicodedata.normalize("NFKC", label)).casefold()
