"""The numbers that a sheet on a teacher's data prints: its values, its line and its cases."""

from dataclasses import dataclass, replace
from decimal import Decimal

from generator.errors import StatsheetError
from generator.formulas.display import MOST_PLACES, prints_in_full
from generator.formulas.values import Numbers
from generator.inputs.tables.rows import quote
from generator.record.plan import DataColumn
from generator.stats.fit import LineFit
from generator.stats.rounding import places_for, places_needed, to_ascii, to_places
from generator.topics.regression.data import Data
from generator.topics.regression.own_data.verdict import is_perfect

MAX_REACH = 10**7
CASES = 24
_MULTIPLES = {-3: "thousand", -6: "million", -9: "billion", -12: "trillion"}


@dataclass(frozen=True)
class PrintColumn:
    """A column whose `values` are the file's, times 10 to the `power`."""

    column: DataColumn
    values: Numbers
    power: int = 0

    @property
    def spread(self) -> Decimal:
        return max(self.values) - min(self.values)

    def units(self, unit: str) -> tuple[str, str]:
        """Return what follows a scaled value, and what its column is measured in."""
        if multiple := _MULTIPLES.get(self.power):
            return f"{multiple} {unit}".strip(), f"{multiple}s of {unit}".removesuffix(" of ")
        # Spelt out, because pdflatex has no raised minus sign in text.
        size = f"{to_ascii(Decimal(1).scaleb(-self.power))} {unit}".strip()
        return f"× {size}", f"units of {size}"

    def rescale(self, power: int) -> "PrintColumn":
        places = max(places_needed(value.scaleb(power)) for value in self.values)
        values = tuple(to_places(value.scaleb(power), places) for value in self.values)
        return replace(self, values=values, power=self.power + power)

    @property
    def notices(self) -> list[str]:
        name, notices = quote(self.column.name), []
        if self.power:
            units = self.units("")[1]
            notices.append(f"The sheet gives {name} in {units}, to shorten its numbers.")
        if self.values != tuple(v.scaleb(self.power) for v in self.column.values):
            notices.append(f"The sheet rounds {name}, which has more digits than a page can show.")
        return notices


def scale_for_print(column: DataColumn) -> PrintColumn:
    result = PrintColumn(column, column.values)
    if max(map(abs, column.values)) > MAX_REACH * result.spread:
        raise StatsheetError(
            f"{quote(column.name)} varies too little for its size to be plotted: the limit is one "
            f"part in {MAX_REACH:,}. Subtract a round number from every value."
        )
    if result.spread >= 10**7:
        result = result.rescale(-min(12, (result.spread.adjusted() - 1) // 3 * 3))
    while result.spread < Decimal("0.01"):
        result = result.rescale(3)
    if all(prints_in_full(v) and places_needed(v) <= MOST_PLACES for v in result.values):
        return result
    places = max(0, places_for(result.spread, 5))
    return replace(result, values=tuple(to_places(v, places) for v in result.values))


def drift(data: Data, a: Decimal, b: Decimal) -> Decimal:
    """Return the furthest that a rounded line strays from the exact one, over the data."""
    return max(abs(a + b * x - data.fit.predict(x)) for x in (data.x_min, data.x_max))


def tolerance(data: Data) -> Decimal:
    """Return a drift that no plot would show, and that is small beside a residual."""
    spread = data.y_max - data.y_min
    if is_perfect(data.fit):
        return spread / 2000
    return max(min(data.fit.s / 40, spread / 200), spread / 10**5)


def rounded_line(data: Data) -> tuple[Decimal, Decimal] | None:
    """Return the shortest intercept and slope that predict well; None if too long to print."""
    fit, allowed = data.fit, tolerance(data)
    reach = max(abs(data.x_min), abs(data.x_max))
    a = _round_within(fit.intercept, allowed / 2, places_for(allowed, 1))
    b = _round_within(fit.slope, allowed / 2 / reach, places_for(allowed / reach, 4))
    return (a, b) if prints_in_full(a) and prints_in_full(b) else None


def _round_within(value: Decimal, error: Decimal, finest: int) -> Decimal:
    places = max(0, min(places_for(value, 3), finest)) if value else 0
    while abs(to_places(value, places) - value) > error:
        places += 1
    return to_places(value, places)


def residual_points(data: Data, error: Decimal, avoided: set[int]) -> tuple[Numbers, ...]:
    """Return the points (x, y) whose residual is too large for the line's rounding to matter."""
    sizes = [abs(residual) for residual in data.residuals]
    usual = [row for row in range(data.n) if row not in avoided and sizes[row] > 10 * error]
    rows = usual or [max(range(data.n), key=sizes.__getitem__)]
    least = sorted(sizes[row] for row in rows)[len(rows) // 3]
    points = sorted({(data.x[row], data.y[row]) for row in rows if sizes[row] >= least})
    return tuple(points[:: 1 + len(points) // (2 * CASES)])


def places_to_ask(fit: LineFit) -> Decimal:
    return Decimal(min(8, max(0, places_for(max(fit.s, fit.y_sd / 1000), 2))))
