"""Measures of what a reader sees in the residuals: a curve, a fan, a stray point."""

from collections.abc import Sequence
from math import fsum, sqrt
from operator import mul

Values = Sequence[float]


def dot(a: Values, b: Values) -> float:
    return fsum(map(mul, a, b))


def centred(values: Values) -> list[float]:
    mean = fsum(values) / len(values)
    return [value - mean for value in values]


def unit_length(values: Values) -> list[float]:
    length = sqrt(dot(values, values)) or 1.0
    return [value / length for value in values]


def residuals(xs: Values, ys: Values) -> list[float]:
    """What is left of `ys` once their mean and their line on `xs` are taken away."""
    dx, dy = unit_length(centred(xs)), centred(ys)
    slope = dot(dx, dy)
    return [y - slope * x for x, y in zip(dx, dy, strict=True)]


def bow(xs: Values) -> list[float]:
    """The parabola over `xs` that no line can imitate, at unit length."""
    return unit_length(residuals(xs, [x * x for x in centred(xs)]))


def curvature(xs: Values, ys: Values) -> float:
    """The share of the line's squared residuals that a parabola would remove."""
    share = dot(bow(xs), unit_length(residuals(xs, ys)))
    return share * share


def spreads(xs: Values, ys: Values, bands: int = 3) -> tuple[float, ...]:
    """The typical residual in each of some equal bands of points, from left to right."""
    ordered = [e for _, e in sorted(zip(xs, residuals(xs, ys), strict=True))]
    n = len(ordered)
    parts = (ordered[n * i // bands : n * (i + 1) // bands] for i in range(bands))
    return tuple(sqrt(dot(part, part) / len(part)) for part in parts)


def largest_residual(xs: Values, ys: Values) -> float:
    """In units of s."""
    return max(map(abs, unit_length(residuals(xs, ys)))) * sqrt(len(xs) - 2)


def longest_run(xs: Values, ys: Values) -> int:
    """The most neighbouring points that lie on one side of the line."""
    longest = run = 0
    side = None
    for _, residual in sorted(zip(xs, residuals(xs, ys), strict=True)):
        run = run + 1 if (residual > 0) == side else 1
        side, longest = residual > 0, max(longest, run)
    return longest
