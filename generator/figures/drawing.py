"""Places a figure's strokes, dots and labels in a box, in points from its lower left corner."""

from dataclasses import dataclass
from decimal import Decimal
from math import hypot
from typing import Literal

from generator.record.blocks import Axis, Figure, Point
from generator.record.measure import clipped, ems, wrapped
from generator.record.plain import printed

Spot = tuple[float, float]
Segment = tuple[Spot, Spot]
Dashes = tuple[float, ...]
# Lines and groups differ in dash and marker, so nothing is told by colour.
_DASHES: tuple[Dashes, ...] = ((), (5, 2.5), (1, 1.8))
_MARKERS = ("o", "^", "s")
_AROUND = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.8, 0.8), (-0.8, 0.8), (0.8, -0.8), (-0.8, -0.8))


@dataclass(frozen=True)
class Strokes:
    segments: tuple[Segment, ...]
    width: float
    grey: float = 0.0
    dashes: Dashes = ()


@dataclass(frozen=True)
class Dots:
    spots: tuple[Spot, ...]
    size: float
    marker: str = "o"
    fill: Literal["black", "white", "none"] = "black"


@dataclass(frozen=True)
class Label:
    """`at` lies on the baseline. An upright label reads from bottom to top."""

    text: str
    at: Spot
    size: float
    align: Literal["left", "center", "right"] = "center"
    upright: bool = False
    bold: bool = False


@dataclass(frozen=True)
class Drawing:
    width: float
    height: float
    strokes: tuple[Strokes, ...]
    dots: tuple[Dots, ...]
    labels: tuple[Label, ...]
    alt: str


def arrange(figure: Figure, width: float, height: float, size: float) -> Drawing:
    """`size` is that of the lettering; everything else scales with it."""
    return _Arranger(figure, width, height, size).drawing()


class _Arranger:
    def __init__(self, figure: Figure, width: float, height: float, size: float) -> None:
        self.figure, self.width, self.height, self.size = figure, width, height, size
        self.scale = size / 9
        self.strokes: list[Strokes] = []
        self.dots: list[Dots] = []
        self.labels: list[Label] = []
        above = bool(figure.caption) + legend_rows(figure, width, size)
        self.top = height - size * (0.6 + 1.3 * above)
        self.right = width - max(3, size * ems(printed(figure.x.ticks[-1])) / 2 + 1)
        self.x_title = self._lines(figure.x.label, 0.86 * width)
        self.bottom = size * (1.75 + 1.15 * len(self.x_title))
        self.y_title = self._lines(figure.y.label, self.top)
        widest = max(ems(printed(tick)) for tick in figure.y.ticks)
        self.left = size * (1.15 * len(self.y_title) + widest + 0.85)

    def _lines(self, text: str, room: float) -> list[str]:
        room /= self.size
        name, bracket, unit = text.partition(" (")
        lines = wrapped(text, room)
        if len(lines) > 1 and bracket and max(ems(name), ems(f"({unit}")) <= room:
            lines = [name, f"({unit}"]
        return [clipped(line, room) for line in (*lines[:2], " ".join(lines[2:])) if line]

    def spot(self, point: Point) -> Spot:
        x, y = _share(self.figure.x, point[0]), _share(self.figure.y, point[1])
        return self.left + x * (self.right - self.left), self.bottom + y * (self.top - self.bottom)

    def drawing(self) -> Drawing:
        self._axes()
        self._titles()
        self._data()
        self._legend()
        parts = tuple(self.strokes), tuple(self.dots), tuple(self.labels)
        return Drawing(self.width, self.height, *parts, self.figure.alt)

    def _axes(self) -> None:
        x, y, size = self.figure.x, self.figure.y, self.size

        def upright(value: Decimal) -> Segment:
            return self.spot((value, y.ticks[0])), self.spot((value, y.ticks[-1]))

        def level(value: Decimal) -> Segment:
            return self.spot((x.ticks[0], value)), self.spot((x.ticks[-1], value))

        fine = (*map(upright, _between_ticks(x)), *map(level, _between_ticks(y)))
        self.strokes.append(Strokes(fine, 0.3 * self.scale, 0.66))
        grid = (*map(upright, x.ticks), *map(level, y.ticks))
        self.strokes.append(
            Strokes(grid, (0.55 if fine else 0.35) * self.scale, 0.5 if fine else 0.66)
        )
        frame = [upright(x.ticks[0]), level(y.ticks[0])]
        across = [upright(tick)[0][0] for tick in x.ticks]
        crowded = size * (max(ems(printed(t)) for t in x.ticks) + 0.4) > across[1] - across[0]
        for index, (tick, at) in enumerate(zip(x.ticks, across, strict=True)):
            frame.append(((at, self.bottom), (at, self.bottom - size / 3)))
            if not (crowded and index % 2):
                self.labels.append(Label(printed(tick), (at, self.bottom - 1.3 * size), size))
        for tick in y.ticks:
            at = level(tick)[0][1]
            frame.append(((self.left, at), (self.left - size / 3, at)))
            spot = self.left - 0.55 * size, at - 0.32 * size
            self.labels.append(Label(printed(tick), spot, size, "right"))
        self.strokes.append(Strokes(tuple(frame), 0.7 * self.scale))
        if self.figure.zero_line:
            self.strokes.append(Strokes((level(Decimal(0)),), 1.0 * self.scale))

    def _titles(self) -> None:
        size = self.size
        for index, line in enumerate(reversed(self.x_title)):
            at = self._centre(line, self.left, self.right, self.width), size * (0.3 + 1.15 * index)
            self.labels.append(Label(line, at, size))
        for index, line in enumerate(self.y_title):
            at = size * (0.8 + 1.15 * index), self._centre(line, self.bottom, self.top, self.height)
            self.labels.append(Label(line, at, size, upright=len(line) > 1))
        if caption := clipped(self.figure.caption, self.width / size / 1.2):
            at = self._centre(caption, self.left, self.right, self.width), self.height - 0.9 * size
            self.labels.append(Label(caption, at, size, bold=True))

    def _centre(self, text: str, start: float, end: float, edge: float) -> float:
        return min((start + end) / 2, edge - self.size * ems(text) * 0.53)

    def _data(self) -> None:
        figure = self.figure
        count = sum(len(series.points) for series in figure.series)
        self.dot = self.scale * (3.8 if count <= 40 else 3.0 if count <= 150 else 2.0)
        obstacles: list[Spot] = []
        for line, dashes in zip(figure.lines, _DASHES, strict=False):
            (x0, y0), (x1, y1) = segment = self.spot(line.start), self.spot(line.end)
            self.strokes.append(Strokes((segment,), 1.0 * self.scale, dashes=dashes))
            obstacles += [(x0 + (x1 - x0) * i / 50, y0 + (y1 - y0) * i / 50) for i in range(51)]
        for index, series in enumerate(figure.series):
            self.dots.append(self._dots(tuple(map(self.spot, series.points)), index))
            obstacles += self.dots[-1].spots
        for mark in figure.marks:
            x, y = spot = self.spot(mark.point)
            self.dots.append(Dots((spot,), 2.1 * self.dot, "o", "none"))
            others = [each for each in obstacles if each != spot]
            half = self.size * ems(mark.name) / 2
            around = [
                (x + dx * (self.size * 0.7 + half), y + dy * self.size * 1.05) for dx, dy in _AROUND
            ]
            x, y = max(around, key=lambda at: self._clearance(at, others))
            self.labels.append(Label(mark.name, (x, y - 0.34 * self.size), self.size, bold=True))
            obstacles.append((x, y))
            # A white patch under the letter, and under every point, clears the grid away.
            self.dots.insert(0, Dots(((x, y),), self.size, "s", "white"))

    def _dots(self, spots: tuple[Spot, ...], series: int) -> Dots:
        return Dots(
            spots,
            self.dot * (1.3 if series else 1),
            _MARKERS[series % 3],
            "none" if series else "black",
        )

    def _clearance(self, at: Spot, others: list[Spot]) -> float:
        x, y = at
        inside = min(x - self.left, self.right - x, y - self.bottom, self.top - y) + self.size / 2
        return min(1.6 * self.size, inside, *(hypot(x - ox, y - oy) for ox, oy in others))

    def _legend(self) -> None:
        figure, size = self.figure, self.size
        entries = _entries(figure)
        stacked = legend_rows(figure, self.width, size) > 1
        widths = [size * _entry_ems(*entry) for entry in entries]
        x = max(
            0, min(self.left, self.width - (max(widths, default=0) if stacked else sum(widths)))
        )
        y = self.top + size * (0.75 + 1.3 * stacked * (len(entries) - 1))
        for (name, is_line, index), wide in zip(entries, widths, strict=True):
            middle = y + 0.3 * size
            if is_line:
                sample = (((x, middle), (x + 2.2 * size, middle)),)
                self.strokes.append(Strokes(sample, self.scale, dashes=_DASHES[index % 3]))
            else:
                self.dots.append(self._dots(((x + 0.35 * size, middle),), index))
            text = clipped(name, self.width / size - 3)
            self.labels.append(Label(text, (x + size * (2.6 if is_line else 1), y), size, "left"))
            x, y = (x, y - 1.3 * size) if stacked else (x + wide, y)


def _entries(figure: Figure) -> list[tuple[str, bool, int]]:
    """The legend: each name, whether it is a line's, and its index among its kind."""
    series = [(each.name, False, index) for index, each in enumerate(figure.series)]
    lines = [(each.name, True, index) for index, each in enumerate(figure.lines)]
    return [entry for entry in (*series, *lines) if entry[0]]


def _entry_ems(name: str, is_line: bool, _: int) -> float:
    return ems(name) + (3.6 if is_line else 2)


def legend_rows(figure: Figure, width: float, size: float) -> int:
    """One row if the entries fit side by side, else one each."""
    entries = _entries(figure)
    fits = size * sum(_entry_ems(*entry) for entry in entries) <= width
    return min(1, len(entries)) if fits else len(entries)


def _share(axis: Axis, value: Decimal) -> float:
    return float((value - axis.ticks[0]) / (axis.ticks[-1] - axis.ticks[0]))


def _between_ticks(axis: Axis) -> list[Decimal]:
    cells = int((axis.ticks[-1] - axis.ticks[0]) / axis.grid)
    return [v for i in range(cells) if (v := axis.ticks[0] + i * axis.grid) not in axis.ticks]
