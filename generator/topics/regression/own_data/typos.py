"""Finds a point that does not belong with the bulk of the data, as a mistyped one does not.

A typo drags the least-squares line toward itself, which hides the typo and bends what is left. So
suspects are picked by a line of medians, and each is judged against the other points alone.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from math import log, sqrt
from statistics import median

from generator.stats.pattern import norm, residuals
from generator.topics.regression.own_data import evidence
from generator.topics.regression.own_data.evidence import FEWEST, Cloud, Level, Trend, level_of

PLAIN_CURVE = 0.7
_MOST_COMPARED = 60
_STEADY_DF = 8
_FEW = 15
_POWERS = (-2, -1, -0.5, -0.25, 0, 0.25, 0.5, 1.5, 1.75, 2, 2.25, 2.5, 3)
# Growth and decay outrun a parabola at their steep end, but not by more than this.
_OUTRUN = 8


@dataclass(frozen=True)
class Suspect:
    """A possible typo. `gap` is its distance from the others' line, in units of their scatter."""

    row: int
    outlier: Level
    leverage: Level
    gap: float
    curve_share: float = 0.0
    """If a curve in the others could lead to the point: how much of their scatter it explains."""

    @property
    def is_set_aside(self) -> bool:
        """Whether it is clearly unusual, or an outlier far enough off to bend the pattern."""
        return Level.CLEAR in (self.outlier, self.leverage) or bool(self.outlier and self.gap >= 5)


def find_typo(cloud: Cloud) -> Suspect | None:
    """Return the point that most plainly stands apart from the bulk, if any does."""
    if cloud.n <= FEWEST:
        return None
    suspects = _find_suspects(cloud)
    while suspects:
        bulk = cloud.without(suspects)
        found = [_assess(bulk, cloud.without(set(suspects) - {row}), row) for row in suspects]
        # The least suspect goes back into the bulk, which the others then face again.
        mildest = min(found, key=lambda point: (point.is_set_aside, point.gap))
        # Any two of a few points look far off once both are taken away.
        is_clear = Level.CLEAR in (mildest.outlier, mildest.leverage)
        is_hasty = len(found) > 1 and cloud.n < _FEW and not is_clear
        if mildest.is_set_aside and not is_hasty:
            worst = max(found, key=lambda point: (point.outlier, point.gap))
            share = _curve_share(bulk, cloud, worst.row)
            if worst.row in (cloud.rows[0], cloud.rows[-1]) and worst.gap > 2 * mildest.gap:
                # Points that leave the line by more and more may be the steep end of a curve.
                share = max(share, _curve_share(cloud.without({worst.row}), cloud, worst.row))
            return replace(worst, curve_share=share)
        suspects.remove(mildest.row)
    return None


def _find_suspects(cloud: Cloud) -> list[int]:
    """Return the rows far out in x, and those furthest from Siegel's repeated-median line."""
    points = list(zip(cloud.xs, cloud.ys, strict=True))
    sample = points[:: 1 + cloud.n // _MOST_COMPARED]
    slopes = ([(v - y) / (u - x) for u, v in sample if u != x] for x, y in sample)
    slope = median([median(own) for own in slopes if own] or [0.0])
    height = median(y - slope * x for x, y in points)
    misses = (abs(y - height - slope * x) for x, y in points)
    gaps = dict(zip(cloud.rows, misses, strict=True))
    far = [row for row, found in evidence.find_far(Trend(cloud, 1)).items() if found is Level.CLEAR]
    worst = nlargest(min(evidence.MOST_STRAYS, cloud.n // FEWEST), gaps, key=gaps.__getitem__)
    return [*dict.fromkeys([*worst, *far])][: cloud.n - FEWEST]


def _assess(bulk: Cloud, joined: Cloud, row: int) -> Suspect:
    """Judge one point against the bulk. `joined` is the bulk with that point."""
    line, own = Trend(joined, 1), Trend(bulk, 1)
    at = joined.rows.index(row)
    if len(own.terms) < 2:
        return Suspect(row, Level.ABSENT, Level.ABSENT, 0.0)
    miss, height = line.miss(at), abs(_gap(joined, at, 1))
    gap = height / max(sqrt(own.sse / own.df), bulk.grain)
    outlier = evidence.stray_level(miss, own.df, joined.n)
    leverage = evidence.find_far(line).get(row, Level.ABSENT)
    # A few points often lie close to their line by chance, so a gap must then be wider.
    wide = gap * min(1, own.df / _STEADY_DF) ** 2
    if leverage is Level.CLEAR:
        # Its x alone singled it out, so it is not merely the worst of many. And the statistics
        # allow a far point a wide miss, which the eye does not.
        p = evidence.p_value(miss, own.df)
        is_steady = own.df >= _STEADY_DF or gap >= 15
        clear = (p < 0.01 and wide >= 4) or (p < 0.04 and wide >= 6 and is_steady)
        outlier = max(outlier, level_of(clear=clear, doubtful=miss >= 2))
    elif leverage and miss >= 3.5 and wide >= 6:
        outlier = Level.CLEAR
    elif outlier and evidence.find_fan(own)[0]:
        outlier = min(outlier, evidence.local_stray_level(own, joined.xs[at], height))
    return Suspect(row, outlier, leverage, gap)


def _curve_share(bulk: Cloud, cloud: Cloud, row: int) -> float:
    """Return the share of the bulk's curve, if that alone could put the point off its line."""
    curve = evidence.find_curve(bulk)
    if curve.level < Level.CLEAR and curve.share < PLAIN_CURVE:
        return 0.0
    joined = cloud.without(set(cloud.rows) - {*bulk.rows, row})
    at = joined.rows.index(row)
    x = joined.xs[at]
    if bulk.xs[0] <= x <= bulk.xs[-1]:
        trend = Trend(joined, 2 if joined.n < 10 else 3)
        follows = evidence.stray_level(trend.miss(at), trend.df - 1, joined.n) < Level.CLEAR
    else:
        line, gap = Trend(bulk, 1), _gap(joined, at, 1)
        bend = gap - _gap(joined, at, 2)
        follows = gap * bend > 0 and abs(gap) <= _OUTRUN * abs(bend)
        follows |= curve.bend == "wave" and abs(gap) <= _OUTRUN * sqrt(line.sse / line.df)
    return curve.share if follows else 0.0


def odds_of_typo(xs: Sequence[float], ys: Sequence[float], row: int) -> float:
    """Return how well a line suits the other points, against a power or log of x through all.

    A typo would have to land just where the others already bend, so it seldom scores below 1.
    """
    others = [*xs[:row], *xs[row + 1 :]]
    if max(others) < 2 * min(others):
        # Over so short a stretch these curves are all but straight, so any bend is chance.
        return 1.0
    line = norm(residuals(others, [*ys[:row], *ys[row + 1 :]]))
    powers = [power for power in _POWERS if min(xs) > 0 or (min(xs) == 0 and power > 0)]
    shapes = ([x**power if power else log(x) for x in xs] for power in powers)
    curve = min((norm(residuals(shape, ys)) for shape in shapes), default=line)
    return (curve / line) ** (len(xs) - 3) if curve < line else 1.0


def _gap(cloud: Cloud, at: int, degree: int) -> float:
    """Return how far a point lies above the other points' polynomial."""
    trend = Trend(cloud, degree)
    return trend.residuals[at] / max(1 - trend.leverage(at), 1e-15)
