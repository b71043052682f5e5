"""The row above a plot that names its groups and lines, and explains its repeated points."""

from typing import Literal, NamedTuple

from generator.figures.frame import PlotFrame
from generator.figures.ink import DASHES, Label, Strokes
from generator.figures.points import make_dots, repeat_counts
from generator.record.blocks import Figure
from generator.record.layers import Curve
from generator.record.measure import clip_text, ems


class LegendEntry(NamedTuple):
    """An item of a legend. `number` is its place among its kind, and sets its marker or dashes."""

    name: str
    sample: Literal["dot", "line"]
    number: int

    @property
    def ems(self) -> float:
        return ems(self.name) + (3.6 if self.sample == "line" else 2)


def _entries(figure: Figure) -> list[LegendEntry]:
    lines = [line.name for line in figure.lines]
    lines += [layer.name for layer in figure.layers if isinstance(layer, Curve)]
    found = [LegendEntry(each.name, "dot", index) for index, each in enumerate(figure.series)]
    found += [LegendEntry(name, "line", index) for index, name in enumerate(lines)]
    if least := min(repeat_counts(figure), default=0):
        found.append(LegendEntry(f"×{least} means {least} points at one spot", "dot", 0))
    elif figure.repeats:
        found.append(LegendEntry("Larger dots are repeated points", "dot", 0))
    return [entry for entry in found if entry.name]


def legend_rows(figure: Figure, width: float, size: float) -> int:
    """Count the legend's rows: one if the entries fit side by side, else one each."""
    found = _entries(figure)
    fits = size * sum(entry.ems for entry in found) <= width
    return min(1, len(found)) if fits else len(found)


def place_legend(frame: PlotFrame) -> None:
    figure, size = frame.figure, frame.size
    entries = _entries(figure)
    rows = legend_rows(figure, frame.width, size)
    stacked = rows > 1
    widths = [size * entry.ems for entry in entries]
    x = max(0, min(frame.left, frame.width - (max(widths, default=0) if stacked else sum(widths))))
    y = frame.top + size * (0.75 + 1.3 * (rows - 1))
    for (name, kind, index), wide in zip(entries, widths, strict=True):
        middle, is_line = y + 0.3 * size, kind == "line"
        if is_line:
            sample = (((x, middle), (x + 2.2 * size, middle)),)
            frame.strokes.append(Strokes(sample, frame.scale, dashes=DASHES[index % 3]))
        else:
            frame.dots.append(make_dots(frame, ((x + 0.35 * size, middle),), index))
        text = clip_text(name, frame.width / size - 3)
        frame.labels.append(Label(text, (x + size * (2.6 if is_line else 1), y), size, "left"))
        x, y = (x, y - 1.3 * size) if stacked else (x + wide, y)
