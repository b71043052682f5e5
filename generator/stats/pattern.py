"""Measures of what a reader sees in the residuals: a curve, a fan, a stray point."""

from collections.abc import Sequence
from itertools import groupby
from math import fsum, sqrt
from operator import mul

Values = Sequence[float]


def dot(a: Values, b: Values) -> float:
    return fsum(map(mul, a, b))


def centred(values: Values) -> list[float]:
    mean = fsum(values) / len(values)
    return [value - mean for value in values]


def length(values: Values) -> float:
    return sqrt(dot(values, values))


def unit_length(values: Values) -> list[float]:
    whole = length(values) or 1.0
    return [value / whole for value in values]


def rms(values: Values) -> float:
    return sqrt(dot(values, values) / len(values))


def project_out(values: Values, direction: Values) -> list[float]:
    """Return the values less their part along a direction of unit length."""
    weight = dot(values, direction)
    return [value - weight * each for value, each in zip(values, direction, strict=True)]


def residuals(xs: Values, ys: Values) -> list[float]:
    """What is left of `ys` once their mean and their line on `xs` are taken away."""
    return project_out(centred(ys), unit_length(centred(xs)))


def correlation(xs: Values, ys: Values) -> float:
    return dot(unit_length(centred(xs)), unit_length(centred(ys)))


def skewness(left_over: Values) -> float:
    return fsum(e * e * e for e in unit_length(left_over)) * sqrt(len(left_over))


def bow(xs: Values) -> list[float]:
    """The parabola over `xs` that no line can imitate, at unit length."""
    return unit_length(residuals(xs, [x * x for x in centred(xs)]))


def curvature(xs: Values, left_over: Values) -> float:
    """The share of a line's squared residuals that a parabola would remove."""
    share = dot(bow(xs), unit_length(left_over))
    return share * share


def spreads(left_over: Values, bands: int) -> tuple[float, ...]:
    """The typical residual in each of some equal bands of points, from left to right."""
    n = len(left_over)
    return tuple(rms(left_over[n * i // bands : n * (i + 1) // bands]) for i in range(bands))


def largest(left_over: Values) -> float:
    """The largest residual, in units of s."""
    return max(map(abs, unit_length(left_over))) * sqrt(len(left_over) - 2)


def longest_run(left_over: Values) -> int:
    """The most neighbouring points that lie on one side of the line."""
    return max(len(list(run)) for _, run in groupby(e > 0 for e in left_over))
