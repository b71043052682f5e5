"""How sure a reader can be of a curve, a fan or a stray point, in data of any kind.

A sign counts only if chance seldom makes it and it is large enough to see on a plot. The
thresholds are held to their error rates by the simulations in tests/own_data/.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import IntEnum
from itertools import groupby
from math import exp, fsum, sqrt
from typing import Literal

from generator.stats.distributions import two_sided_p
from generator.stats.pattern import correlation, deviations, dot, normalise, project_out, rms

Bend = Literal["up", "down", "wave"]
FEWEST = 5
"""Fewer points than this show neither a form nor an exception to it."""
MOST_STRAYS = 5
_EPSILON = 1e-9
_RATES = tuple(sign * rate for sign in (1, -1) for rate in (2, 2.5, 3, 3.5, 4, 5, 6, 7, 9))


class Level(IntEnum):
    ABSENT = 0
    DOUBTFUL = 1
    CLEAR = 2


def level_of(*, clear: bool, doubtful: bool) -> Level:
    return Level.CLEAR if clear else Level.DOUBTFUL if doubtful else Level.ABSENT


@dataclass(frozen=True)
class Cloud:
    """Points in order of x, both variables running from 0 to 1.

    `rows` holds each point's place in the data. `grain` is the scatter that rounding y gives.
    """

    rows: tuple[int, ...]
    xs: tuple[float, ...]
    ys: tuple[float, ...]
    grain: float

    @property
    def n(self) -> int:
        return len(self.rows)

    def without(self, rows: Collection[int]) -> "Cloud":
        kept = (p for p in zip(self.rows, self.xs, self.ys, strict=True) if p[0] not in rows)
        left, xs, ys = zip(*kept, strict=True)
        return Cloud(left, xs, ys, self.grain)

    def columns(self, values: Sequence[float]) -> list[list[float]]:
        """Group one value for each point by x, so that the order of ties never counts."""
        pairs = groupby(zip(self.xs, values, strict=True), key=lambda pair: pair[0])
        return [[value for _, value in column] for _, column in pairs]


class Trend:
    """The least-squares polynomial of this degree, or of the highest that the x values allow."""

    def __init__(self, cloud: Cloud, degree: int) -> None:
        self.cloud = cloud
        self.residuals = deviations(cloud.ys)
        self.total = dot(self.residuals, self.residuals)
        self.terms = [normalise([1.0] * cloud.n)]
        self.weights: list[float] = []
        dx = normalise(deviations(cloud.xs))
        for _ in range(min(degree, len(set(cloud.xs)) - 1, cloud.n - 2)):
            term = [x * t for x, t in zip(dx, self.terms[-1], strict=True)]
            for earlier in self.terms:
                term = project_out(term, earlier)
            self.terms.append(normalise(term))
            self.weights.append(dot(self.terms[-1], self.residuals))
            self.residuals = project_out(self.residuals, self.terms[-1])
        self.sse = dot(self.residuals, self.residuals)
        self.df = cloud.n - len(self.terms)

    @property
    def r2(self) -> float:
        return max(0.0, 1 - self.sse / self.total) if self.total > _EPSILON**2 else 0.0

    def leverage(self, at: int) -> float:
        return fsum(term[at] ** 2 for term in self.terms)

    def miss(self, at: int) -> float:
        """Return how far the other points' trend misses this one, in standard errors."""
        free = 1 - self.leverage(at)
        if free < _EPSILON or self.df < 2:
            return 0.0
        own = self.residuals[at] ** 2 / free
        return sqrt(own / max((self.sse - own) / (self.df - 1), self.cloud.grain**2))


def p_value(t: float, df: int) -> float:
    return float(two_sided_p(Decimal(t), df)) if df > 0 and t > 1 else 1.0


@dataclass(frozen=True)
class Curvature:
    """Evidence of a curve, which accounts for a `share` of the line's squared residuals."""

    level: Level = Level.ABSENT
    bend: Bend = "wave"
    share: float = 0.0


def find_curve(cloud: Cloud) -> Curvature:
    line = Trend(cloud, 1)
    if cloud.n < FEWEST or line.sse < _EPSILON**2:
        return Curvature()
    bow, twist = (_test_term(cloud, degree, line.sse) for degree in (2, 3))
    if bow.level is Level.DOUBTFUL and bow.share >= 0.7 and _is_steady_growth(line):
        bow = replace(bow, level=Level.CLEAR)
    runs = _test_runs(line)
    share = max(bow.share, twist.share, runs.share)
    # A lopsided bow needs the cubic term and makes runs too, but a reader still sees a bow.
    bend = bow.bend if bow.level and bow.share >= 0.5 * max(twist.share, runs.share) else "wave"
    return Curvature(max(bow.level, twist.level, runs.level), bend, share)


def _test_term(cloud: Cloud, degree: int, line_sse: float) -> Curvature:
    trend = Trend(cloud, degree)
    if len(trend.weights) < degree or trend.df < degree:
        return Curvature()
    weight = trend.weights[-1]
    share = weight**2 / line_sse
    p = p_value(abs(weight) / max(sqrt(trend.sse / trend.df), _EPSILON), trend.df)
    if degree == 2:
        clear = (p < 0.003 and share >= 0.15) or (p < 0.01 and share >= 0.85)
        doubtful = (p < 0.04 and share >= 0.04) or share >= 0.7
    else:
        clear, doubtful = p < 0.001 and share >= 0.15, p < 0.01 and share >= 0.06
    found = level_of(clear=clear, doubtful=doubtful)
    return Curvature(found, "up" if weight > 0 else "down", 1 - trend.sse / line_sse)


def _is_steady_growth(line: Trend) -> bool:
    """Whether an exponential leaves next to nothing: doublings are too sharp for a parabola."""
    shapes = ([exp(rate * (x - 0.5)) for x in line.cloud.xs] for rate in _RATES)
    left = 1 - max(correlation(shape, line.cloud.ys) ** 2 for shape in shapes)
    return bool(max(0.0, left * line.total / line.sse) ** ((line.cloud.n - 3) / 2) < 0.02)


def _test_runs(line: Trend) -> Curvature:
    """Look for waves and steps, which no cubic follows, in runs of like residuals."""
    sums = [fsum(column) / sqrt(len(column)) for column in line.cloud.columns(line.residuals)]
    share = dot(sums[1:], sums[:-1]) / line.sse
    z = dot(sums[1:], sums[:-1]) / (dot(sums, sums) or 1.0) * sqrt(len(sums))
    found = level_of(clear=z >= 3.3 and share >= 0.3, doubtful=z >= 2.2 and share >= 0.15)
    return Curvature(found, "wave", max(0.0, share))


def doubles_back(cloud: Cloud, bend: Bend) -> bool:
    """Whether the points themselves double back. A fitted parabola does so more readily."""
    bands: list[list[float]] = [[]]
    size = max(1, cloud.n // 10)
    for column in cloud.columns(cloud.ys):
        if len(bands[-1]) >= size:
            bands.append([])
        bands[-1] += column
    means = [fsum(band) / len(band) * (-1 if bend == "up" else 1) for band in bands]
    trend = Trend(cloud, 3)
    noise = sqrt(trend.sse / trend.df / size)
    drop = max(means) - max(means[0], means[-1])
    return bend != "wave" and drop > max(0.1 * (max(means) - min(means)), 3 * noise)


def find_fan(trend: Trend) -> tuple[Level, bool]:
    """Return how surely the spread changes along x, and whether it is wider on the right."""
    cloud = trend.cloud
    if cloud.n < 10 or len(set(cloud.xs)) < 2:
        return Level.ABSENT, False
    sizes = [abs(e) for e in trend.residuals]
    ranks: list[float] = []
    for column in cloud.columns(sizes):
        ranks += [len(ranks) + len(column) / 2] * len(column)
    z = correlation(ranks, sizes) * sqrt(cloud.n)
    low, high = cloud.xs[cloud.n // 3 - 1], cloud.xs[-(cloud.n // 3)]
    left = max(cloud.grain, rms([e for x, e in zip(cloud.xs, sizes, strict=True) if x <= low]))
    right = max(cloud.grain, rms([e for x, e in zip(cloud.xs, sizes, strict=True) if x >= high]))
    ratio = right / left if z > 0 else left / right
    clear = (abs(z) >= 3 and ratio >= 2) or (abs(z) >= 2.5 and ratio >= 3.5)
    return level_of(clear=clear, doubtful=abs(z) >= 2 and ratio >= 1.4), z > 0


def stray_level(miss: float, df: int, n: int) -> Level:
    """Rate a miss. The worst of `n` points is bound to miss a little, so the bar rises with n."""
    if miss < 3:
        return Level.ABSENT
    p = n * p_value(miss, df)
    return level_of(clear=p < 0.005 and miss >= 4, doubtful=p < 0.1)


def find_strays(cloud: Cloud, degree: int) -> dict[int, Level]:
    """Find the rows far from the trend, setting each aside in turn, as one can hide another."""
    found: dict[int, Level] = {}
    suspects: list[int] = []
    for _ in range(min(MOST_STRAYS, cloud.n // FEWEST)):
        trend = Trend(cloud, degree)
        at = max(range(cloud.n), key=trend.miss)
        verdict = stray_level(trend.miss(at), trend.df - 1, cloud.n)
        # At either end of a curve, a stray point may only be a sharper bend.
        if degree > 1 and at in (0, cloud.n - 1):
            verdict = min(verdict, Level.DOUBTFUL)
        suspects.append(cloud.rows[at])
        if verdict is Level.CLEAR or (verdict and len(suspects) == 1):
            found = dict.fromkeys(suspects, verdict)
        cloud = cloud.without(suspects)
    return found


def local_stray_level(others: Trend, x: float, gap: float) -> Level:
    """Rate a point's gap from the others' trend by the scatter near it, as a fan requires."""
    cloud = others.cloud
    nearest = sorted(range(cloud.n), key=lambda at: abs(cloud.xs[at] - x))
    near = [others.residuals[at] for at in nearest[: max(5, cloud.n // 8)]]
    return stray_level(gap / max(rms(near), cloud.grain), cloud.n - 2, cloud.n + 1)


def find_far(line: Trend) -> dict[int, Level]:
    """Find the rows at either end whose x stands apart from every other."""
    cloud, found = line.cloud, {}
    for at, beside, opposite in ((0, 1, -1), (-1, -2, 0)):
        gap = abs(cloud.xs[at] - cloud.xs[beside])
        span, pull = abs(cloud.xs[beside] - cloud.xs[opposite]), line.leverage(at)
        if far := level_of(
            clear=gap >= 0.5 * span and pull >= min(6 / cloud.n, 0.85),
            doubtful=gap >= 0.3 * span and pull >= min(5 / cloud.n, 0.75),
        ):
            found[cloud.rows[at]] = far
    return found
