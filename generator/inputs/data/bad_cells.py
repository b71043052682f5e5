"""Finds every cell that keeps a column from being read, where reading stops at the first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from generator.errors import StatsheetError
from generator.inputs.data.choice import explain_non_number
from generator.inputs.data.header import Heading
from generator.inputs.data.values import Cells, read_unit
from generator.inputs.tables.numerals import read_numeral
from generator.inputs.tables.rows import FileRow, FileTable, is_missing, quote
from generator.inputs.tables.units import conversions_to, is_unit, unit_key

_COMPARED = 50


@dataclass(frozen=True)
class BadCell:
    """`meant` is its value in the column's own unit and notation, if that can be worked out."""

    row: FileRow
    cause: str
    meant: Decimal | None = None


def find_bad_cells(table: FileTable, heading: Heading, rows: Sequence[FileRow]) -> list[BadCell]:
    bad, cells = [], []
    for row in rows:
        if numeral := read_numeral(cell := row.cell(heading.at)):
            cells.append((row, numeral))
        elif not is_missing(cell):
            bad.append(BadCell(row, explain_non_number(heading, cell)))
    found = (*bad, *_other_marks(heading, cells), *_other_units(table, heading, cells))
    return [*{each.row: each for each in found}.values()]


def _other_units(table: FileTable, heading: Heading, cells: Cells) -> Iterator[BadCell]:
    """Yield the cells that are not in the unit that most of the column is in."""
    units = [unit_key(numeral.unit or heading.unit) for _, numeral in cells]
    if len(counts := Counter(units)) < 2:
        return
    usual = max(counts, key=lambda unit: (counts[unit], unit == unit_key(heading.unit)))
    plain = [cell for cell, unit in zip(cells, units, strict=True) if unit == usual][:_COMPARED]
    for (row, numeral), unit in zip(cells, units, strict=True):
        is_named = numeral.unit and is_unit(usual)
        if unit == usual or (not is_named and _agree(table, heading, [*plain, (row, numeral)])):
            continue
        model_row, model = plain[0]
        others = f"in {usual}" if is_unit(usual) else f"like {quote(model_row.cell(heading.at))}"
        cause = f"{quote(row.cell(heading.at))} is unlike the others, which are {others}."
        factor, size = conversions_to(usual).get(unit), model.with_point or model.with_comma or 0
        # "1.525 m" has two readings, of which only one is like the others in size.
        readings = (each * factor for each in numeral[:2] if each and factor)
        yield BadCell(row, cause, min(readings, key=lambda each: abs(each - size), default=None))


def _agree(table: FileTable, heading: Heading, cells: Cells) -> bool:
    try:
        read_unit(table, heading, cells)
    except StatsheetError:
        return False
    return True


def _other_marks(heading: Heading, cells: Cells) -> Iterator[BadCell]:
    """Yield the cells with the rarer decimal mark, if the column has both."""
    points = [(row, one.with_point) for row, one in cells if one.with_comma is None]
    commas = [(row, one.with_comma) for row, one in cells if one.with_point is None]
    rarer, mark = (points, "comma") if len(points) < len(commas) else (commas, "point")
    for row, value in rarer:
        if points and commas:
            cell = quote(row.cell(heading.at))
            yield BadCell(row, f"{cell} is unlike the others, which have a decimal {mark}.", value)
