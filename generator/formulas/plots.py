"""A plot as formulas see it. Each kind is described by a module in topics/."""

from dataclasses import replace
from typing import ClassVar

from generator.formulas.attempt import Attempt
from generator.formulas.axes import sized
from generator.formulas.values import Exposed, Numbers
from generator.record.blocks import Axis, Figure, unmarked
from generator.record.plain import printed
from generator.stats.rounding import places_for, places_of, to_places


class Plot(Exposed):
    NOUN = "a plot"
    MEANINGS: ClassVar = {
        "x_grid, y_grid": "The distance between grid lines.",
        "x_low, x_high, y_low, y_high": "The ends of the axes.",
    }

    def __init__(
        self, attempt: Attempt, figure: Figure, caption: str, size: str, points_alt: str = ""
    ) -> None:
        """With `points_alt` to describe them, a student who is to sketch it is given its points."""
        self.figure = _finished(replace(figure, caption=attempt.wording(caption), size=sized(size)))
        self._points_alt = points_alt
        self.x_grid, self.y_grid = figure.x.grid, figure.y.grid
        self.x_low, self.x_high = figure.x.ticks[0], figure.x.ticks[-1]
        self.y_low, self.y_high = figure.y.ticks[0], figure.y.ticks[-1]

    @property
    def given(self) -> Figure:
        points = replace(self.figure, lines=(), layers=(), alt=self._points_alt)
        grid = replace(points, series=(), marks=(), alt="An empty grid.")
        return _finished(points if self._points_alt else grid)


def _finished(figure: Figure) -> Figure:
    repeats = any(len(set(series.points)) < len(series.points) for series in figure.series)
    alt = f"{figure.alt}{' Some points coincide.' if repeats else ''} {_ranges(figure)}"
    return replace(figure, alt=alt, repeats=repeats)


def _span(axis: Axis) -> str:
    return f"from {printed(axis.ticks[0])} to {printed(axis.ticks[-1])}"


def _ranges(figure: Figure) -> str:
    x, y = figure.x, figure.y
    if x.names:
        text = f"{y.label or 'The scale'} runs {_span(y)} up the side."
    elif y.names:
        text = f"{x.label or 'The scale'} runs {_span(x)} along the bottom."
    else:
        bottom = f"{x.label or 'the values'} {_span(x)} along the bottom"
        text = f"{y.label or 'The scale'} runs {_span(y)} up the side, and {bottom}."
    return unmarked(text)


def plotted(values: Numbers) -> Numbers:
    """Without digits too fine for any printer."""
    places = max(0, places_for(max(values) - min(values) or values[0], 4))
    return tuple(to_places(value, min(places, places_of(value))) for value in values)
