"""Places a figure's lines and points, and the words beside them."""

from collections import Counter
from dataclasses import replace
from math import hypot, sqrt

from generator.figures.frame import PlotFrame
from generator.figures.ink import DASHES, Dots, Label, Spot, Strokes
from generator.record.blocks import Figure
from generator.record.layers import Curve, Note
from generator.record.measure import ems

_MARKERS = ("o", "^", "s")
_CLOSE_BY = ((0.75, 0), (-0.75, 0), (0, 0.75), (0, -0.75))
_AROUND = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.8, 0.8), (-0.8, 0.8), (0.8, -0.8), (-0.8, -0.8))
# Past this many, the counts of repeated points would hide them.
_MOST_COUNTED = 20


def repeat_counts(figure: Figure) -> list[int]:
    """Return the counts to print beside repeated points, or none if the dots grow instead."""
    if not figure.repeats:
        return []
    counts = [n for series in figure.series for n in Counter(series.points).values() if n > 1]
    return counts if len(counts) <= _MOST_COUNTED else []


def make_dots(frame: PlotFrame, spots: tuple[Spot, ...], series: int) -> Dots:
    count = sum(len(each.points) for each in frame.figure.series)
    size = frame.scale * (3.8 if count <= 40 else 3.0 if count <= 150 else 2.0)
    if series:
        return Dots(spots, 1.3 * size, _MARKERS[series % 3], "none")
    return Dots(spots, size)


def place_points(frame: PlotFrame) -> None:
    figure = frame.figure
    obstacles = _place_lines(frame)
    counted: list[tuple[Spot, int]] = []
    for index, series in enumerate(figure.series):
        frame.dots.append(dots := make_dots(frame, tuple(map(frame.locate, series.points)), index))
        obstacles += dots.spots
        repeats = [(spot, n) for spot, n in Counter(dots.spots).items() if figure.repeats and n > 1]
        if repeat_counts(figure):
            counted += repeats
            continue
        for spot, n in repeats:
            frame.dots.append(replace(dots, spots=(spot,), size=dots.size * sqrt(min(1.4 * n, 12))))
    for named in figure.marks:
        spot = frame.locate(named.point)
        frame.dots.append(Dots((spot,), 2.1 * make_dots(frame, (), 0).size, "o", "none"))
        _place_label(frame, Label(named.name, spot, frame.size, bold=True), obstacles, _AROUND)
    for spot, n in counted:
        _place_label(frame, Label(f"×{n}", spot, 0.8 * frame.size), obstacles, _CLOSE_BY)
    notes: list[Label] = []
    for layer in figure.layers:
        if isinstance(layer, Note):
            notes.append(_note_label(frame, layer, notes))
    frame.labels += notes


def _place_lines(frame: PlotFrame) -> list[Spot]:
    """Draw the lines. Return spots along them and the curves, for labels to keep away from."""
    along: list[Spot] = []
    for line, dashes in zip(frame.figure.lines, DASHES, strict=False):
        (x0, y0), (x1, y1) = segment = frame.locate(line.start), frame.locate(line.end)
        frame.strokes.append(Strokes((segment,), frame.scale, dashes=dashes))
        along += [(x0 + (x1 - x0) * i / 50, y0 + (y1 - y0) * i / 50) for i in range(51)]
    curves = (layer for layer in frame.figure.layers if isinstance(layer, Curve))
    return along + [frame.locate(point) for curve in curves for point in curve.points]


def _note_label(frame: PlotFrame, note: Note, earlier: list[Label]) -> Label:
    (x, y), size = frame.locate(note.point), frame.size
    half = size * ems(note.text) / 2
    x = min(max(x, half), frame.width - half)
    for other in earlier:
        gap = half + size * (ems(other.text) + 1) / 2
        if abs(other.at[0] - x) < gap and abs(other.at[1] - y) < 1.3 * size:
            x = other.at[0] + (gap if x >= other.at[0] else -gap)
    return Label(note.text, (x, y + 0.25 * size), size)


def _place_label(
    frame: PlotFrame, label: Label, obstacles: list[Spot], ways: tuple[Spot, ...]
) -> None:
    """Put the label on the clearest side of the point that it is at."""
    (x, y), size = label.at, label.size
    others = [each for each in obstacles if each != label.at]
    half = size * ems(label.text) / 2
    around = [(x + dx * (size * 0.7 + half), y + dy * size * 1.05) for dx, dy in ways]
    x, y = max(around, key=lambda at: _clearance(frame, at, others))
    frame.labels.append(replace(label, at=(x, y - 0.34 * size)))
    obstacles.append((x, y))
    # A white patch under the letter, and under every point, clears the grid away.
    frame.dots.insert(0, Dots(((x, y),), size, "s", "white"))


def _clearance(frame: PlotFrame, at: Spot, others: list[Spot]) -> float:
    x, y = at
    inside = min(x - frame.left, frame.right - x, y - frame.bottom, frame.top - y) + frame.size / 2
    return min(1.6 * frame.size, inside, *(hypot(x - ox, y - oy) for ox, oy in others))
