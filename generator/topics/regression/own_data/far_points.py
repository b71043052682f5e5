"""Whether a point far out in x is where a gentle curve through the others leads.

Near the others such a curve is all but straight, so the point misses their line by as much as a
typo would. Two accounts are weighed: their line and a typo, or one curve through every point.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import copysign, exp, log, sqrt

from generator.stats.pattern import Values, norm, residuals
from generator.topics.regression.own_data import evidence
from generator.topics.regression.own_data.evidence import Bend, Cloud, Level, Trend, level_of

_POWERS = (-2.0, 3.0)
_RATES = (-6.0, 6.0)
_FEWEST = 7
# The odds on the curve at which it is the key's reading, and at which it is one of two.
_LIKELY, _POSSIBLE = 3.0, 0.4
_SHORT = 1.6
_YEARS = (1500, 2100)


@dataclass(frozen=True)
class FarPoint:
    """A far point: `curve` is how surely the others bend to it, `r` how closely all follow."""

    row: int
    leverage: Level
    curve: Level
    bend: Bend
    r: float


def _power(xs: Values, power: float) -> list[float]:
    top = max(xs)
    return [(x / top) ** power if abs(power) > 1e-6 else log(x) for x in xs]


def _growth(xs: Values, rate: float) -> list[float]:
    return [exp(rate * x) if abs(rate) > 1e-6 else x for x in xs]


def _minimise(miss: Callable[[float], float], low: float, high: float) -> float:
    """Return the least `miss` between these ends, by ever finer steps around the best so far."""
    for _ in range(4):
        step = (high - low) / 8
        best, at = min((miss(low + step * n), low + step * n) for n in range(9))
        low, high = max(low, at - step), min(high, at + step)
    return best


def _curve_miss(xs: Values, cloud: Cloud) -> float:
    """Return the length of the residuals from the best power, logarithm or exponential."""
    own = [xs[row] for row in cloud.rows]

    def miss(shape: Callable[[Values, float], Values], values: Values, bend: float) -> float:
        return norm(residuals(shape(values, bend), cloud.ys))

    found = [_minimise(partial(miss, _growth, cloud.xs), *_RATES)]
    if own[0] >= 0:
        low, high = _POWERS
        found.append(_minimise(partial(miss, _power, own), low if own[0] else 0.2, high))
    return max(min(found), cloud.grain * sqrt(cloud.n))


def _is_narrow_range(low: float, high: float) -> bool:
    """Whether x spans too little to bend, as 150 to 190 cm does. Years have no zero to go by."""
    are_years = _YEARS[0] <= low and high <= _YEARS[1]
    return not are_years and (0 < high < _SHORT * low or _SHORT * high < low < 0)


def _extra_term_p(worse: float, better: float, df: int) -> float:
    """Return the chance that one more term shortens the residuals so much."""
    return evidence.p_value(sqrt(max(0, (worse / better) ** 2 - 1) * df), df)


def find_far_point(cloud: Cloud, xs: Values) -> FarPoint | None:
    """Find the far point that leaves the others' line, if a curve may account for it."""
    line, df = Trend(cloud, 1), cloud.n - 3
    for row, leverage in evidence.find_far(line).items() if cloud.n >= _FEWEST else ():
        others = cloud.without({row})
        if len(set(others.xs)) < 4 or _is_narrow_range(xs[others.rows[0]], xs[others.rows[-1]]):
            continue
        miss = _curve_miss(xs, cloud)
        # The curve must beat one line through them all, and suit the others as well as any does.
        beats_line = _extra_term_p(sqrt(line.sse), miss, df) < 0.02
        if not beats_line or _extra_term_p(miss, _curve_miss(xs, others), df) < 0.003:
            continue
        odds = exp(min(50, df * log(max(sqrt(Trend(others, 1).sse), cloud.grain) / miss)))
        if curve := level_of(clear=odds >= _LIKELY, doubtful=odds >= _POSSIBLE):
            r = copysign(sqrt(max(0, 1 - miss**2 / line.total)), line.weights[0])
            above = line.residuals[cloud.rows.index(row)] > 0
            return FarPoint(row, leverage, curve, "up" if above else "down", r)
    return None
