"""Stands data upright that were written across the page: as rows, lists or ordered pairs."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from generator.inputs.data.header import fold_label, split_unit
from generator.inputs.tables.numerals import is_number
from generator.inputs.tables.rows import FileRow, FileTable, is_missing, quote_all, tidy_text
from generator.inputs.tables.table import MAX_COLUMNS

_POINT = re.compile(r"\(([^()]*)\)")
_POINTS = re.compile(r"(\w+ ?[:=] ?)?[{\[]?(?P<points>(\([^(),;]*[,;][^()]*\)[ ,;.]*)+)[}\]]?")
# L1={1,2}, {1,2}→L1, x = [1, 2], x <- c(1, 2) and "Hours: 1, 2".
_LISTS = (
    re.compile(
        r"(?P<name>[^=:<{\[,]{0,80}?) ?(=|:|<-|) ?([{\[]|\bc\()(?P<items>[^{}\[\]]*)[}\])];?"
    ),
    re.compile(r"\{(?P<items>[^{}]*)\} ?(→|->) ?(?P<name>\w+)"),
    re.compile(r"(?P<name>[^=:,;]{1,80}?) ?[=:] ?(?P<items>[^=:,; ][^=:]*)"),
)


def turn_upright(table: FileTable, asked: Sequence[str]) -> FileTable:
    """Return the table with a column for each variable. `asked` names x and y, if given."""
    lines = [(row, tidy_text(row.typed).strip('",; ')) for row in table.rows]
    if any(_parse_pairs(line) for _, line in lines):
        return _table_of_pairs(table, lines)
    lists = [_parse_list(row, line) for row, line in lines]
    if sum(row is not None for row in lists) > 1:
        return _transpose(table, [row for row in lists if row], "item")
    series = [row for row in table.rows if _is_series(row)]
    if len(series) > 1 and _runs_across(table, series, asked):
        return _transpose(table, series, "column")
    return table


def _split_items(text: str) -> list[str]:
    """Split a list at its semicolons or ", " if it has any, so bare commas stay in numbers."""
    separator = next((one for one in (";", ", ", ",") if one in text), None)
    return [item.strip() for item in text.split(separator)]


def _parse_pairs(line: str) -> list[list[str]]:
    match = _POINTS.fullmatch(line)
    points = [_split_items(point) for point in _POINT.findall(match["points"])] if match else []
    return points if any(map(is_number, (item for point in points for item in point))) else []


def _table_of_pairs(table: FileTable, lines: Sequence[tuple[FileRow, str]]) -> FileTable:
    rows = []
    for row, line in lines:
        points = _parse_pairs(line)
        for point in points:
            if len(point) != 2:
                raise table.error(row, f"{row.excerpt} is not a pair. Write each point as (x, y).")
            rows.append(FileRow(row.number, tuple(point), line))
        if not points:
            cells = _split_items(line.removeprefix("(").rstrip(")"))
            rows.append(FileRow(row.number, tuple(cells), line))
    notice = "Read the brackets as points, (x, y)."
    rows = [row for row in rows if row.texts]
    return replace(table, rows=tuple(rows), separator="", notices=(*table.notices, notice))


def _parse_list(row: FileRow, line: str) -> FileRow | None:
    for form in _LISTS if len(line) < 100_000 else ():
        if match := form.fullmatch(line):
            # In a list, "1,2, 3" is three numbers.
            items = _split_items(match["items"].replace(", ", ","))
            found = FileRow(row.number, (match["name"].strip(), *items), line)
            if _is_series(found):
                return found
    return None


def _is_series(row: FileRow) -> bool:
    numbers = sum(map(is_number, row.cells[:MAX_COLUMNS]))
    return numbers >= 3 and 2 * numbers >= len(row.texts[:MAX_COLUMNS])


def _runs_across(table: FileTable, series: Sequence[FileRow], asked: Sequence[str]) -> bool:
    labels = [row.texts[0] for row in series if not is_number(row.texts[0])]
    if asked:
        names = {fold_label(name) for label in labels for name in (label, split_unit(label)[0])}
        heads = {fold_label(cell) for cell in table.rows[0].texts[1:]}
        return all(fold_label(name) in names - heads for name in asked)
    width = min(len(row.texts) for row in series) - 1
    is_headed = any(len(row.texts) >= width for row in table.rows if row not in series)
    if len(series) == 2:
        # Read downwards, these would be two points, and too few for a line.
        return not is_headed or width > 3
    return not is_headed and len(labels) == len(series) < width


def _transpose(table: FileTable, series: Sequence[FileRow], entry: str) -> FileTable:
    columns = [row.cells for row in series]
    if entry == "item" and len({len(column) for column in columns}) > 1:
        counts = " and ".join(str(len(row.texts) - 1) for row in series[:5])
        raise table.error(series[-1], f"the lists have {counts} values. Give each x its y.")
    # A list's name is no item, but a row's name stands in its first column.
    first = 1 if entry == "column" else 0
    rows = tuple(
        FileRow(at, cells, ", ".join(cells))
        for at, cells in enumerate(zip_longest(*columns, fillvalue=""), first)
        if not all(map(is_missing, cells))
    )
    numbers = [row.number for row in series]
    others = (row for row in table.rows if row.number not in numbers)
    notices = [f"Read each of rows {quote_all(numbers)} across, as a variable."]
    notices += (f"Passed over row {row.number} ({row.excerpt})." for row in others)
    return replace(table, rows=rows, separator="", entry=entry, notices=(*table.notices, *notices))
