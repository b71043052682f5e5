"""Judges data as a reader would. A measure that falls between two labels fails the question.

The bands are this solver's own. They are wider than those the syllabus draws from.
"""

from itertools import pairwise
from math import inf

import numpy as np

from tests.solver.arithmetic import sign
from tests.solver.reading import label
from tests.solver.regression.fits import Fit


def strength(r):
    bands = {"weak": (0.1, 0.4), "moderate": (0.5, 0.75), "strong": (0.8, 1)}
    return label("the size of r", abs(r), bands)


def direction(value):
    return {1: "positive", -1: "negative", 0: "zero"}[sign(value)]


def _arrays(points):
    x, y = np.array(sorted(points), dtype=float).T
    return (x - x.mean()) / x.std(), y


def _misses(points, degree):
    x, y = _arrays(points)
    return y - np.polyval(np.polyfit(x, y, degree), x)


def _squares(points, degree):
    return float((_misses(points, degree) ** 2).sum())


def bend_share(points):
    """The share of the scatter about a line that a parabola takes away."""
    return 1 - _squares(points, 2) / _squares(points, 1)


def bend(points):
    """1 for a curve that opens upward, -1 for one that opens downward, 0 for no curve."""
    curved = label("the bend", bend_share(points), {False: (-1, 0.35), True: (0.55, 1)})
    return sign(np.polyfit(*_arrays(points), 2)[0]) if curved else 0


def curved_r(points):
    """How closely the points follow a parabola, on the scale of r."""
    return (1 - _squares(points, 2) / _squares(points, 0)) ** 0.5


def parabola_above_line(points, at):
    """How far the curve lies above the line at this x, in units of the scatter about the curve."""
    x, y = np.array(points, dtype=float).T
    curve, line = (np.polyval(np.polyfit(x, y, degree), float(at)) for degree in (2, 1))
    return (curve - line) / (_squares(points, 2) / (len(points) - 3)) ** 0.5


def fans(points):
    """Whether the residuals spread much wider in the third at one end than at the other."""
    misses, third = _misses(points, 1), len(points) // 3
    narrow, wide = sorted((side**2).mean() ** 0.5 for side in (misses[:third], misses[-third:]))
    return label("the ratio of spreads", wide / narrow, {False: (1, 2), True: (3, inf)})


def pattern(points):
    return "curved" if bend(points) else "fanning" if fans(points) else "none"


def gap(points):
    """The ends of an empty stretch of x that parts two clusters, if there is one."""
    xs = sorted(x for x, _ in points)
    left, right = max(pairwise(xs[2:-2]), key=lambda ends: ends[1] - ends[0])
    share = (right - left) / (xs[-1] - xs[0])
    return (left, right) if label("the gap", share, {False: (0, 0.22), True: (0.27, 1)}) else None


def distance_from_pattern(fit, point):
    """From the line of the other points, in units of their s."""
    others = fit.without(point)
    return others.residual(point) / others.s


def is_outlier(fit, point):
    distance = abs(distance_from_pattern(fit, point))
    return label("the distance from the pattern", distance, {False: (0, 3.5), True: (4, inf)})


def outlier(points):
    fit = Fit(points)
    furthest = max(points, key=lambda point: abs(fit.residual(point)))
    return furthest if is_outlier(fit, furthest) else None


def has_leverage(fit, point):
    """By the hat value, as a multiple of its average."""
    hat = 1 / fit.n + (point[0] - fit.x_mean) ** 2 / fit.sxx
    return label("the leverage", hat * fit.n / 2, {False: (0, 1), True: (2, inf)})


def slope_without(fit, point):
    bands = {
        "opposite": (-inf, 0),
        "less steep": (0, 0.8),
        "same": (0.9, 1.1),
        "steeper": (1.25, inf),
    }
    return label("the ratio of slopes", fit.without(point).b / fit.b, bands)


def r_without(fit, point):
    others = fit.without(point)
    if others.r * fit.r < 0:
        return "opposite"
    if others.r2 == 1:
        return "perfect"
    bands = {"weaker": (-1, -0.02), "same": (-0.005, 0.005), "stronger": (0.02, 1)}
    return label("the change in the size of r", abs(others.r) - abs(fit.r), bands)
