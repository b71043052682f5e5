"""Measures of what a reader sees in the residuals: a curve, a fan, a stray point."""

from collections.abc import Sequence
from itertools import groupby
from math import fsum, sqrt
from operator import mul

Values = Sequence[float]


def dot(a: Values, b: Values) -> float:
    return fsum(map(mul, a, b))


def deviations(values: Values) -> list[float]:
    mean = fsum(values) / len(values)
    return [value - mean for value in values]


def norm(values: Values) -> float:
    return sqrt(dot(values, values))


def normalise(values: Values) -> list[float]:
    whole = norm(values) or 1.0
    return [value / whole for value in values]


def rms(values: Values) -> float:
    return sqrt(dot(values, values) / len(values))


def project_out(values: Values, direction: Values) -> list[float]:
    """Return the values less their part along a direction of unit length."""
    weight = dot(values, direction)
    return [value - weight * each for value, each in zip(values, direction, strict=True)]


def residuals(xs: Values, ys: Values) -> list[float]:
    """Return what is left of `ys` once their mean and their line on `xs` are taken away."""
    return project_out(deviations(ys), normalise(deviations(xs)))


def correlation(xs: Values, ys: Values) -> float:
    return dot(normalise(deviations(xs)), normalise(deviations(ys)))


def skewness(errors: Values) -> float:
    return fsum(e * e * e for e in normalise(errors)) * sqrt(len(errors))


def quadratic_term(xs: Values) -> list[float]:
    """Return the parabola over `xs` that no line can imitate, at unit length."""
    return normalise(residuals(xs, [x * x for x in deviations(xs)]))


def curvature(xs: Values, errors: Values) -> float:
    """Return the share of a line's squared residuals that a parabola would remove."""
    share = dot(quadratic_term(xs), normalise(errors))
    return share * share


def band_spreads(errors: Values, bands: int) -> tuple[float, ...]:
    """Return the typical residual in each of some equal bands of points, from left to right."""
    n = len(errors)
    return tuple(rms(errors[n * i // bands : n * (i + 1) // bands]) for i in range(bands))


def largest_residual(errors: Values) -> float:
    """Return the largest residual, in units of s."""
    return max(map(abs, normalise(errors))) * sqrt(len(errors) - 2)


def longest_run(errors: Values) -> int:
    """Return the most neighbouring points that lie on one side of the line."""
    return max(len(list(run)) for _, run in groupby(e > 0 for e in errors))
