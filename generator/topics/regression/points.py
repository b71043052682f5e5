"""What the plots of points share: their labels, named points and alt text."""

from decimal import Decimal
from typing import Any

from generator.formulas.attempt import Attempt
from generator.formulas.faults import Misuse, Redraw
from generator.formulas.plots import Plot
from generator.formulas.values import check_index
from generator.record.blocks import NamedPoint
from generator.record.layers import Point
from generator.stats.rounding import to_step
from generator.topics.regression.data import Data

MAX_NAMED = 12


def named_points(
    points: tuple[Point, ...], mark: Decimal | dict[str, Any] | None
) -> tuple[NamedPoint, ...]:
    indexes = {"P": mark} if isinstance(mark, Decimal) else mark or {}
    if len(indexes) > MAX_NAMED or not all(isinstance(i, Decimal) for i in indexes.values()):
        raise Misuse(f'`mark` takes a point\'s index, or up to {MAX_NAMED} as {{"P": 0, "Q": 5}}.')
    count = len(points)
    return tuple(NamedPoint(points[check_index(int(i), count)], n) for n, i in indexes.items())


def alt_text(
    kind: str, count: int, marks: tuple[NamedPoint, ...], lines: int = 0, curves: int = 0
) -> str:
    text = f"{kind} of {count} points"
    for number, noun in ((lines, "line"), (curves, "curve")):
        if number:
            text += f" and a {noun}" if number == 1 else f" and {number} {noun}s"
    return text + (f", with {', '.join(mark.name for mark in marks)} marked." if marks else ".")


def on_grid(attempt: Attempt, data: Data, index: int, plot: Plot) -> Data:
    """The data with one point moved to the nearest crossing of the plot's grid lines."""
    index = check_index(index, data.n)
    x, y = to_step(data.x[index], plot.x_grid), to_step(data.y[index], plot.y_grid)
    if story := attempt.xy_story:
        if x % story.x.step or y % story.y.step:
            raise Redraw("the grid is finer than the story's measurements")
        x, y = to_step(x, story.x.step), to_step(y, story.y.step)
    return data.moved(index, x, y)


def stands_clear(attempt: Attempt, plot: Plot, x: Decimal, y: Decimal) -> bool:
    """Whether the point at (x, y) is far enough from all others to carry a label."""
    width, height = plot.x_high - plot.x_low, plot.y_high - plot.y_low
    points = [point for series in plot.figure.series for point in series.points]
    attempt.budget.spend(len(points))
    near = [(px, py) for px, py in points if 14 * abs(px - x) < width and 10 * abs(py - y) < height]
    return len(near) <= 1
