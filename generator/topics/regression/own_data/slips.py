"""Points that may have been mistyped, and what was perhaps meant, for the teacher to decide."""

from dataclasses import dataclass
from decimal import Decimal
from statistics import median

from generator.inputs.tables.units import conversions_to
from generator.record.plan import DataColumn
from generator.topics.regression.own_data.evidence import Level
from generator.topics.regression.own_data.verdict import judge

_SHIFTS = tuple(("", Decimal(10) ** power) for power in (-1, 1, -2, 2, -3, 3))
_FEWEST_OTHERS = 3


@dataclass(frozen=True)
class Slip:
    """A point that stands apart. `axis` is 0 if its x does, 1 if its y does, and else None.

    `usual` is the least and greatest of the other values. `meant` lies among them: it is the value
    with its decimal point moved, or else converted from `unit`.
    """

    row: int
    axis: int | None = None
    usual: tuple[Decimal, Decimal] | None = None
    meant: Decimal | None = None
    unit: str = ""


def find_slips(x: DataColumn, y: DataColumn) -> list[Slip]:
    """Return the points that a key would call outliers, and others that a common slip explains.

    The key judges neither a very short table, nor a group who all answered in other units.
    """
    judged = judge(x.values, y.values).unusual
    # A point that is far out, but where the others lead, is no sign of a slip.
    unusual = {point.row for point in judged if point.outlier is Level.CLEAR}
    suspects = unusual | _rows_apart(x.values) | _rows_apart(y.values)
    slips = []
    for axis, column in enumerate((x, y)):
        others = sorted(value for row, value in enumerate(column.values) if row not in suspects)
        for row in suspects if len(others) >= _FEWEST_OTHERS else ():
            slip = _explain(row, axis, column, others)
            if slip and (slip.meant is not None or row in unusual):
                slips.append(slip)
    slips += map(Slip, unusual - {slip.row for slip in slips})
    return sorted(slips, key=lambda slip: slip.row)


def _rows_apart(values: tuple[Decimal, ...]) -> set[int]:
    """Return the rows that a wide gap parts from the middle half of the values."""
    ordered = sorted(values)
    low, high = len(values) // 4, len(values) - 1 - len(values) // 4

    def joins(at: int) -> bool:
        below, above = ordered[at : at + 2]
        # No slip changes a value by less than about half.
        least = max(ordered[high] - ordered[low], min(abs(below), abs(above)) / 4)
        return above - below <= least * Decimal("1.5") or ordered[low] == ordered[high]

    while True:
        if low and joins(low - 1):
            low -= 1
        elif high + 1 < len(values) and joins(high):
            high += 1
        else:
            return {row for row, v in enumerate(values) if not ordered[low] <= v <= ordered[high]}


def _explain(row: int, axis: int, column: DataColumn, others: list[Decimal]) -> Slip | None:
    """Return the slip, if this value is well outside the others."""
    value, low, high, middle = column.values[row], others[0], others[-1], median(others)
    margin = (high - low) / 2
    if low - margin <= value <= high + margin:
        return None
    factors = (*_SHIFTS, *conversions_to(column.unit).items())
    unit, factor = min(factors, key=lambda each: abs(value * each[1] - middle))
    margin = max(margin, abs(middle) / 10)
    if not (value and low - margin <= value * factor <= high + margin):
        return Slip(row, axis, (low, high))
    return Slip(row, axis, (low, high), value * factor, unit)
