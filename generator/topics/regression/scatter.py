"""A scatterplot, with its lines, curves and residual gaps."""

from decimal import Decimal
from typing import Any

from generator.formulas.attempt import Attempt
from generator.formulas.axes import axes_for
from generator.formulas.faults import Misuse
from generator.formulas.plots import Plot, round_for_plot
from generator.formulas.values import Numbers, check_index, is_numbers
from generator.formulas.wording import capitalise
from generator.record.blocks import Figure, Line, Series, Y
from generator.record.layers import Curve, Gaps, Layer, Point
from generator.topics.regression.data import Data, axis_labels
from generator.topics.regression.points import alt_text, named_points

MAX_LINES = 3
_ALONG = 40


def across(data: Data) -> Numbers:
    """Evenly spaced values from the least x to the greatest, at which to work out a `curve`."""
    return _spaced_xs(data, _ALONG)


def _spaced_xs(data: Data, steps: int) -> Numbers:
    return tuple(data.x_min + (data.x_max - data.x_min) * i / steps for i in range(steps + 1))


def _as_dict(value: bool | Numbers | dict[str, Any]) -> dict[str, Any]:
    return value if isinstance(value, dict) else {"": value} if value else {}


def _make_line(data: Data, a: Decimal, b: Decimal, name: str) -> Line:
    start, end = round_for_plot((a + b * data.x_min, a + b * data.x_max)) if b else (a, a)
    return Line((data.x_min, start), (data.x_max, end), name)


def _make_curve(data: Data, heights: Any, name: str) -> Curve:
    if not (is_numbers(heights) and 3 <= len(heights) <= 500):
        raise Misuse("`curve` takes a list of heights, such as 2 * 1.5 ** across(data).")
    xs = _spaced_xs(data, len(heights) - 1)
    return Curve(tuple(zip(round_for_plot(xs), round_for_plot(heights), strict=True)), name)


def _make_gaps(points: tuple[Point, ...], which: bool | Numbers, lines: list[Numbers]) -> Gaps:
    if not lines:
        raise Misuse("`gaps` need a `line` or `mean_line` to reach to.")
    if isinstance(which, tuple):
        points = tuple(points[check_index(int(i), len(points))] for i in which)
    a, b = lines[0]
    return Gaps(points, round_for_plot(tuple(a + b * x for x, _ in points)))


def _group_series(attempt: Attempt, data: Data, points: tuple[Point, ...]) -> tuple[Series, ...]:
    pairs = list(zip(points, data.groups, strict=True))
    return tuple(
        Series(tuple(point for point, group in pairs if group == number), capitalise(name))
        for number, name in enumerate(attempt.require_xy_story().groups)
    )


def scatter(
    attempt: Attempt,
    data: Data,
    line: bool | Numbers | dict[str, Any] = False,
    mark: Decimal | dict[str, Any] | None = None,
    groups: bool = False,
    fine: bool = False,
    size: str = "medium",
    caption: str = "",
    x_label: str = "",
    y_label: str = "",
    curve: Numbers | dict[str, Any] = (),
    mean_line: bool = False,
    gaps: bool | Numbers = False,
    keep_points: bool = False,
) -> Plot:
    """A scatterplot.

    `line` is true for the least-squares line, `[a, b]`, or `{"Line 1": [a, b], ...}`. `mark`
    is the index of a point to label P, or `{"P": 0, "Q": 5}`. `groups` tells the story's
    groups apart, and `fine` adds grid lines to read values from. `curve` is a list of heights,
    such as `k * b ** across(data)`, or a table of named ones. `mean_line` adds a level line at the
    mean of y. `gaps` joins every point, or those at the listed indexes, to the first line. With
    `keep_points`, the grid of a `sketch` shows the points, and only the rest is to be drawn.
    """
    attempt.budget.spend(250 + data.n)
    wording = attempt.wording
    points = tuple(zip(data.x, data.y, strict=True))
    if line is True:
        line = {"Least-squares line" if mean_line else "": (data.fit.intercept, data.fit.slope)}
    pairs = _as_dict(line)
    if mean_line:
        level = round_for_plot((sum(data.y, Decimal(0)) / data.n, Decimal(0)))
        pairs = pairs | {f"Mean of {Y}": level}
    if not all(is_numbers(each) and len(each) == 2 for each in pairs.values()):
        raise Misuse(f"`line` takes true, [a, b], or up to {MAX_LINES} named pairs.")
    if len(pairs) + len(_as_dict(curve)) > MAX_LINES:
        raise Misuse(f"the plot is past the limit of {MAX_LINES} lines and curves.")
    lines = tuple(_make_line(data, a, b, wording(name)) for name, (a, b) in pairs.items())
    curves = tuple(_make_curve(data, each, wording(name)) for name, each in _as_dict(curve).items())
    paths = [*((each.start, each.end) for each in lines), *(each.points for each in curves)]
    heights = (*data.y, *(y for path in paths for _, y in path))
    x, y = axes_for(axis_labels(attempt, x_label, y_label), data.x, heights, size, fine)
    series = (groups and _group_series(attempt, data, points)) or (Series(points),)
    marks = named_points(points, mark)
    alone = alt_text("Scatterplot", data.n, marks)
    alt = alt_text("Scatterplot", data.n, marks, len(lines), len(curves))
    layers: tuple[Layer, ...] = curves
    if gaps:
        layers += (_make_gaps(points, gaps, list(pairs.values())),)
        alt += " Upright strokes join points to the line."
    figure = Figure(x, y, series, wording(alt), lines, marks, layers=layers)
    return Plot(attempt, figure, caption, size, wording(alone) if keep_points else "")
