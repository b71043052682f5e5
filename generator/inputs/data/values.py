"""Reads a column's cells as exact values in one unit."""

from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal

from generator.inputs.data.choice import explain_non_number
from generator.inputs.data.header import Heading
from generator.inputs.tables.numerals import Numeral, read_numeral
from generator.inputs.tables.rows import FileRow, FileTable, is_missing, quote
from generator.inputs.tables.units import CURRENCIES, is_unit, unit_key
from generator.stats.rounding import places_of

MAX_MAGNITUDE = 10**18
MAX_PLACES = 12
# A float is good for 15 digits. Nobody measures so many, so a computer wrote them.
_FLOAT = Context(prec=15, rounding=ROUND_HALF_UP)
_EXACT = Context(prec=500, rounding=ROUND_HALF_UP)

Cells = list[tuple[FileRow, Numeral]]


def read_cells(table: FileTable, heading: Heading, rows: Sequence[FileRow]) -> Cells:
    cells = []
    for row in rows:
        if numeral := read_numeral(cell := row.cell(heading.at)):
            cells.append((row, numeral))
        elif not is_missing(cell):
            raise table.error(row, explain_non_number(heading, cell))
    return cells


def read_unit(table: FileTable, heading: Heading, cells: Cells) -> str:
    marked = [(row, numeral) for row, numeral in cells if numeral.unit]
    if not marked:
        return heading.unit
    first, unit = marked[0][0], marked[0][1].unit
    sizes = [_magnitude(numeral) for _, numeral in marked]
    least, most = min(sizes) / 2, max(sizes) * 2
    is_understood = unit in CURRENCIES or unit_key(unit) == unit_key(heading.unit)
    for row, numeral in cells:
        # 165 beside "170 cm" is in cm too. 67 there, or 0.5 among percentages, may not be.
        fits = not numeral.unit and (is_understood or least <= _magnitude(numeral) <= most)
        if not fits and unit_key(numeral.unit) != unit_key(unit):
            raise table.error(
                max(first, row, key=lambda one: one.number),
                f"{quote(heading.label)} mixes {quote(first.cell(heading.at))} with "
                f"{quote(row.cell(heading.at))}. Write the whole column in one unit.",
            )
    # What is written beside the number is nearer the truth than a header's "(in)".
    keeps = heading.unit and (not is_unit(heading.unit) or unit_key(unit) == unit_key(heading.unit))
    return heading.unit if keeps else unit


def _magnitude(numeral: Numeral) -> Decimal:
    return abs(numeral.with_point or numeral.with_comma or Decimal(0))


def describe_guesses(
    heading: Heading, cells: Cells, unit: str, values: Sequence[Decimal]
) -> Iterator[str]:
    """Say what was assumed in reading the column, each with its first case."""
    name = quote(heading.name)
    is_assumed = heading.unit or not all(numeral.unit for _, numeral in cells)
    if is_assumed and unit_key(unit) != unit_key(heading.unit):
        yield f"Took every value of {name} to be in {unit}, as is written beside some."
    for (row, numeral), value in zip(cells, values, strict=True):
        readings = {numeral.with_point, numeral.with_comma} - {None}
        cell = row.cell(heading.at)
        is_in_doubt = len(readings) > 1 and ("," in cell or value != numeral.with_point)
        if is_in_doubt or value not in readings or cell.startswith("("):
            yield f"Read {quote(cell)} under {name} as {value}, and any others like it likewise."
            return


def read_values(
    table: FileTable, heading: Heading, cells: Cells, beside: Cells
) -> tuple[Decimal, ...]:
    """Return a column's values. The variable `beside` it settles a doubtful decimal mark."""
    comma = _has_decimal_comma(table, heading, cells, beside)
    readings = (one.with_comma if comma else one.with_point for _, one in cells)
    values = [value for value in readings if value is not None]
    computed = any(len(value.as_tuple().digits) >= _FLOAT.prec for value in values)
    # Rounding a column of tiny values would wipe out the data along with the noise.
    if computed and max(value.adjusted() for value in values if value) >= -6:
        values = [_drop_float_noise(value) for value in values]
    for (row, _), value in zip(cells, values, strict=True):
        if value.copy_abs() >= MAX_MAGNITUDE:
            problem = "is too large: the limit is below 1e18. Use a larger unit, such as millions"
        elif places_of(value) > MAX_PLACES:
            problem = f"is past the limit of {MAX_PLACES} decimals. Round it, or use a smaller unit"
        else:
            continue
        where = f"{quote(row.cell(heading.at))} under {quote(heading.label)}"
        raise table.error(row, f"{where} {problem}.")
    # Written out, so that 1E+3 prints as 1000, and -0 as 0.
    return tuple(Decimal(f"{value:zf}") for value in values)


def _drop_float_noise(value: Decimal) -> Decimal:
    if len(value.as_tuple().digits) > _FLOAT.prec:
        value = value.normalize(_FLOAT)
    if places_of(value) > MAX_PLACES:
        value = value.quantize(Decimal(f"1e-{MAX_PLACES}"), context=_EXACT).normalize(_EXACT)
    return value


def _decimal_evidence(cells: Cells) -> tuple[FileRow | None, FileRow | None]:
    """Find a row that needs a decimal point, and one that needs a decimal comma."""
    point = next((row for row, numeral in cells if numeral.with_comma is None), None)
    return point, next((row for row, numeral in cells if numeral.with_point is None), None)


def _has_decimal_comma(table: FileTable, heading: Heading, cells: Cells, beside: Cells) -> bool:
    point, comma = _decimal_evidence(cells)
    if point and comma:
        raise table.error(
            max(point, comma, key=lambda row: row.number),
            f"{quote(heading.label)} mixes decimal marks, in {quote(point.cell(heading.at))} and "
            f"{quote(comma.cell(heading.at))}. Use the same one throughout.",
        )
    if not (point or comma):
        point, comma = _decimal_evidence(beside)
    if bool(point) != bool(comma):
        return bool(comma)
    for row, numeral in cells:
        cell = row.cell(heading.at)
        # Where decimals follow a comma, spreadsheets separate columns with something else.
        is_english = (
            table.separator == ","
            or cell.lstrip("-").startswith(("$", "£"))
            or (table.separator != ";" and "," not in cell)
        )
        if numeral.with_point != numeral.with_comma and not is_english:
            raise table.error(
                row,
                f"{quote(cell)} under {quote(heading.label)} could be {numeral.with_point} or "
                f"{numeral.with_comma}. Remove any thousands separators, or add a 0 after the "
                "last decimal of one value.",
            )
    return False
