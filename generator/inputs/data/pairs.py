"""Two columns of numbers, from a teacher's file or a shipped data set."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from generator.errors import StatsheetError, did_you_mean
from generator.inputs.data import choice
from generator.inputs.data.across import turn_upright
from generator.inputs.data.header import DataLayout, Heading, find_layout, fold_label
from generator.inputs.data.shipped import ShippedSet, shipped_sets
from generator.inputs.data.values import Cells, describe_guesses, read_cells, read_unit, read_values
from generator.inputs.tables.numerals import is_number
from generator.inputs.tables.rows import FileRow, FileTable, is_missing, quote, quote_all
from generator.inputs.tables.summaries import find_near_total, find_summary_row
from generator.inputs.tables.table import read_table
from generator.inputs.tables.upload import Upload, file_stem
from generator.record.plan import DataColumn

MAX_ROWS = 5000
_TOO_MANY = f"is past the limit of {MAX_ROWS:,} data rows. Use a sample of the rows."


@dataclass(frozen=True)
class DataTable:
    name: str
    x: DataColumn
    y: DataColumn
    skipped: tuple[str, ...]
    """A sentence for each row left out."""
    credit: str
    individual: str
    notices: tuple[str, ...] = ()
    """A sentence for each choice or guess that was made in reading the file."""


@dataclass(frozen=True)
class DataFile:
    """A file that is open and upright, before x and y are chosen."""

    name: str
    table: FileTable
    layout: DataLayout
    shipped: ShippedSet | None

    @property
    def columns(self) -> dict[Heading, str]:
        """The columns that hold numbers, each with a name that chooses it as x or y."""
        uses = Counter(one.label for one in self.layout.headings)
        return {
            one: one.label if uses[one.label] == 1 else f"Column {one.at + 1}"
            for one in choice.numeric_headings(self.layout)
        }

    def choose(self, x: str | None, y: str | None) -> tuple[Heading, Heading]:
        if self.shipped:
            x, y = _default_axes(self.table, self.layout, self.shipped, x, y)
        return choice.choose_columns(self.table, self.layout, x, y)

    def read(self, x: str | None, y: str | None) -> DataTable:
        with self.table.blame_sheet():
            return _make_data_table(self, x, y)


def read_data(source: str | Path | Upload, x: str | None = None, y: str | None = None) -> DataTable:
    """Read x and y from a file or, if there is no such file, the shipped set of that name."""
    return open_data(source, [one for one in (x, y) if one is not None]).read(x, y)


def numeric_columns(source: str | Path | Upload) -> list[str]:
    """Return the columns that hold numbers, each by a name that `read_data` takes as x or y."""
    return [*open_data(source, []).columns.values()]


def open_data(source: str | Path | Upload, asked: list[str]) -> DataFile:
    """Open a file or a shipped set. `asked` names x and y, if they are known."""
    shipped = None if isinstance(source, Upload) else _find_shipped(source)
    if shipped:
        # Messages should speak of the set, not of where it is installed.
        source = Upload(shipped.path.stem, shipped.path.read_bytes())
    file = Path(source) if isinstance(source, str) else source
    tests = [partial(_has_two_columns, asked=names) for names in (asked, [])]
    table = read_table(file, MAX_ROWS, _TOO_MANY, work_out_sums=True, sheet_tests=tests)
    table = turn_upright(table, asked)
    return DataFile(file_stem(file), table, find_layout(table, asked), shipped)


def _has_two_columns(sheet: FileTable, asked: list[str]) -> bool:
    """Whether a sheet has two columns of numbers, those asked for among them."""
    layout = find_layout(turn_upright(sheet, asked), asked)
    numeric = choice.numeric_headings(layout)
    names = {fold_label(name) for one in numeric for name in (one.name, one.label)}
    return len(numeric) > 1 and len(layout.body) > 2 and names >= set(map(fold_label, asked))


def _make_data_table(file: DataFile, x: str | None, y: str | None) -> DataTable:
    name, table, layout, shipped = file.name, file.table, file.layout, file.shipped
    check_rows(table, layout)
    pair = file.choose(x, y)
    # Text is reported even where the row would be left out for its other value.
    cells = [read_cells(table, heading, layout.rows) for heading in pair]
    left_out = unused_rows(layout, pair)
    points = [row for row in layout.rows if row not in left_out]
    skipped = tuple(
        f"Left out {table.entry} {row.number} ({row.excerpt}): {left_out[row]}."
        for row in sorted(left_out, key=lambda row: row.number)
    )
    if len(points) < 3:
        raise StatsheetError(
            f"{table.path}: a line needs at least three points, and this has {len(points)}. "
            + " ".join([*skipped[:3], "Add rows that have both values."])
        )
    cells = [[(row, numeral) for row, numeral in own if row not in left_out] for own in cells]
    columns = _read_columns(table, pair, cells)
    if shipped:
        return DataTable(name, *columns, skipped, shipped.credit, shipped.individual)
    notices = [*table.notices, *_notices_of_top_rows(table, layout)]
    if None in (x, y) and (unread := choice.unreadable_columns(layout)):
        notices.append(
            f"Took {quote(pair[0].label)} as x and {quote(pair[1].label)} as y. What stands under "
            f"{quote_all([heading.label for heading, _ in unread])} cannot be read as numbers."
        )
    notices += [
        f"Took {quote(heading.label)} as {axis}, though it only seems to number the rows. No "
        "other column holds numbers."
        for axis, heading, asked in zip("xy", pair, (x, y), strict=True)
        if asked is None and choice.is_id_column(heading, points)
    ]
    if total := find_near_total(points, [column.values for column in columns]):
        notices.append(
            f"Kept {table.entry} {total.number} ({total.excerpt}) as a point, though it is about "
            "the total of the others. If it is their total, delete it."
        )
    for heading, own, column in zip(pair, cells, columns, strict=True):
        notices += describe_guesses(heading, own, column.unit, column.values)
    return DataTable(name, *columns, skipped, "", "observation", tuple(notices))


def unused_rows(layout: DataLayout, pair: Sequence[Heading]) -> dict[FileRow, str]:
    """Return the rows that give no point, each with the reason."""
    unused = dict(layout.not_data)
    for row in layout.rows:
        if lacking := [heading.name for heading in pair if is_missing(row.cell(heading.at))]:
            unused[row] = f"it has no value for {quote_all(lacking)}"
    return unused


def _notices_of_top_rows(table: FileTable, layout: DataLayout) -> list[str]:
    top = (layout.header or layout.body[0]).number
    return [
        f"Passed over {table.entry} {row.number} ({row.excerpt}), which is above the table."
        for row in table.rows
        if row.number < top and row is not layout.rival
    ]


def _find_shipped(source: str | Path) -> ShippedSet | None:
    name = str(source)
    # Unlike Path.is_file, this answers no for a name that the system can't even look up.
    if not re.fullmatch(r"[\w-]+", name) or os.path.isfile(name):
        return None
    sets = shipped_sets()
    if name.casefold() not in sets:
        raise StatsheetError(
            f"{quote(name)} is neither a file nor a shipped data set.{did_you_mean(name, sets)} "
            f"Give a file's path, or one of {quote_all(list(sets))}."
        )
    return sets[name.casefold()]


def _default_axes(
    table: FileTable, layout: DataLayout, shipped: ShippedSet, x: str | None, y: str | None
) -> tuple[str, str]:
    if x is None:
        taken = y is not None and choice.find_column(table, layout, "y", y).name == shipped.x
        x = shipped.y if taken else shipped.x
    if y is None:
        taken = choice.find_column(table, layout, "x", x).name == shipped.y
        y = shipped.x if taken else shipped.y
    return x, y


def check_rows(table: FileTable, layout: DataLayout) -> None:
    if len(layout.rows) > MAX_ROWS:
        raise StatsheetError(f"{table.path} {_TOO_MANY}")
    if not layout.rows:
        raise StatsheetError(
            f"{table.path} has no rows of data. Add at least three points below the header."
        )
    for row in layout.rows if table.separator == "," else ():
        if any(map(is_number, row.cells[layout.width :])):
            raise table.error(
                row,
                f"{quote(row.typed.strip())} has more than the table's {layout.width} cells. "
                "Put quotation marks round a value that has a comma, or head every column.",
            )


def _read_columns(
    table: FileTable, pair: Sequence[Heading], cells: list[Cells]
) -> tuple[DataColumn, DataColumn]:
    x, y = (
        DataColumn(head.name, read_unit(table, head, own), read_values(table, head, own, beside))
        for head, own, beside in zip(pair, cells, reversed(cells), strict=True)
    )
    for column in (x, y):
        if len(set(column.values)) == 1:
            raise StatsheetError(
                f"{table.path}: {quote(column.name)} is constant: every value is "
                f"{column.values[0]}. A regression needs both columns to vary, so choose another."
            )
    if summary := find_summary_row([row for row, _ in cells[0]], (x.values, y.values)):
        row, kind = summary
        raise table.error(
            row,
            f"{row.excerpt} is the {kind} of the rows above it. Delete it, or move it to the top "
            "of the table if it is a real point.",
        )
    return x, y
