"""What a point does to the fit: to the slope, to the line's height and to r."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from generator.stats.fit import fit_line
from generator.topics.regression.own_data.evidence import Level, level_of

Numbers = Sequence[Decimal]


@dataclass(frozen=True)
class UnusualPoint:
    """A point off the others' pattern (`outlier`), or far from their x values (`leverage`).

    `slope`, `intercept` and `r` are the other points', where they have them.
    """

    row: int
    outlier: Level
    leverage: Level
    on_slope: Level
    on_height: Level = Level.ABSENT
    on_r: Level = Level.ABSENT
    slope: Decimal | None = None
    intercept: Decimal | None = None
    r: Decimal | None = None

    @property
    def level(self) -> Level:
        return max(self.outlier, self.leverage)

    @property
    def influence(self) -> Level:
        return max(self.on_slope, self.on_height, self.on_r)


def drop_row(values: Numbers, row: int) -> list[Decimal]:
    return [*values[:row], *values[row + 1 :]]


def assess_point(
    xs: Numbers, ys: Numbers, row: int, outlier: Level, leverage: Level
) -> UnusualPoint:
    fit, heights = fit_line(xs, ys), drop_row(ys, row)
    if len(set(heights)) == 1:
        # The others lie level, so all that the line shows is this point's doing.
        on_slope = level_of(clear=fit.r2 >= Decimal("0.01"), doubtful=bool(fit.slope))
        point = UnusualPoint(row, outlier, leverage, on_slope, on_height=Level.CLEAR)
        return replace(point, slope=Decimal(0), intercept=heights[0])
    rest = fit_line(drop_row(xs, row), heights)
    change = abs(rest.slope - fit.slope)
    share = float(change / (max(abs(rest.slope), abs(fit.slope)) or 1))
    # A slope near zero can double without the line visibly moving.
    tilt = float(change * fit.x_sd / min(fit.y_sd, rest.y_sd))
    on_slope = level_of(clear=share >= 0.3 and tilt >= 0.1, doubtful=share > 0.05 and tilt >= 0.02)
    shift = abs(fit.predict(rest.x_mean) - rest.y_mean)
    lift = float(shift / max(rest.s, rest.y_sd / 5))
    on_height = level_of(clear=lift >= 1, doubtful=lift >= 0.5)
    sway = float(abs(rest.r - fit.r))
    on_r = level_of(clear=sway >= 0.2, doubtful=sway >= 0.05)
    if leverage and on_slope is Level.CLEAR:
        # It can only have tilted the line by lying off it.
        outlier = max(outlier, Level.DOUBTFUL)
    point = UnusualPoint(row, outlier, leverage, on_slope, on_height, on_r)
    return replace(point, slope=rest.slope, intercept=rest.intercept, r=rest.r)
