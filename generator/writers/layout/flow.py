"""Sets blocks one below another, or beside a plot."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from generator.figures.drawing import legend_rows
from generator.record.blocks import Block, Figure, Image, Paragraph, Printout, Rich, Table
from generator.record.measure import text_width
from generator.writers.layout import tables
from generator.writers.layout.elements import (
    Columns,
    Element,
    Measure,
    Photo,
    PlotBox,
    Space,
    TextBox,
)
from generator.writers.layout.heights import grow_to_fill, height

GUTTER = 12.0
# Plots in large print stand side by side only in this much room, as on a slide.
WIDE = 760.0
SIZES = {"small": (196.0, 122.0), "medium": (222.0, 160.0), "large": (320.0, 186.0)}
_LARGE_PRINT = {"small": (350.0, 215.0), "medium": (420.0, 280.0), "large": (460.0, 300.0)}
# A small plot, or one with a grid to read values from, shrinks no further than this.
_LEAST_SHARE = 0.86
_POINTS_A_PIXEL = 0.75
_TALLEST_PHOTO = 240.0


def plot_size(figure: Figure, measure: Measure) -> tuple[float, float]:
    wide, tall = (_LARGE_PRINT if measure.is_large else SIZES)[figure.size]
    share = measure.density.plots
    if figure.size != "medium" or figure.y.grid < figure.y.ticks[1] - figure.y.ticks[0]:
        share = max(share, _LEAST_SHARE)
    # Only height saves paper, so a plot keeps more of its width.
    return min(wide * (1 + share) / 2, measure.room), tall * share


def place_plot(figure: Figure, measure: Measure) -> PlotBox:
    """Size a plot, and centre it in the measure."""
    wide, tall = plot_size(figure, measure)
    size = measure.size if measure.is_large else 8.5 if figure.size == "small" else 9
    tall += 1.3 * size * (legend_rows(figure, wide, size) + (1 if figure.caption else 0))
    return PlotBox(figure, wide, tall, size, measure.indent + (measure.room - wide) / 2)


def place_photo(image: Image, measure: Measure) -> Photo:
    """Centre a picture, as large as on a screen unless that is too much of the page."""
    share = 1.7 if measure.is_large else measure.density.plots
    scale = min(share * _POINTS_A_PIXEL, share * _TALLEST_PHOTO / image.height)
    scale = min(scale, measure.room / image.width)
    wide, tall = max(1, scale * image.width), max(1, scale * image.height)
    return Photo(image, wide, tall, measure.indent + (measure.room - wide) / 2)


def place_art(block: Figure | Image, measure: Measure, *, small: bool = False) -> PlotBox | Photo:
    """Return a plot or a picture at its size. An option's plot is `small`."""
    if isinstance(block, Image):
        return place_photo(block, measure)
    return place_plot(replace(block, size="small") if small else block, measure)


def side_by_side(
    left: Sequence[Element], right: Sequence[Element], wide: float, of: Measure
) -> Columns:
    """Set `left` beside `right`, which is `wide` across. Left work space grows to its depth."""
    narrow = of.right - wide - GUTTER
    level = grow_to_fill(left, narrow, height(right, wide))
    return Columns(((narrow, level), (GUTTER, ()), (wide, tuple(right))))


def set_in_columns(
    cells: Sequence[Sequence[Element]], across: int, measure: Measure
) -> list[Element]:
    """Set the cells in reading order, `across` to a row."""
    each = measure.room / across
    rows = (
        Columns(tuple((each, tuple(cell)) for cell in cells[at : at + across]), measure.indent)
        for at in range(0, len(cells), across)
    )
    return join_with_gap(([row] for row in rows), measure.gap(0.3))


def is_text(blocks: Iterable[Block]) -> bool:
    return all(isinstance(block, Paragraph) for block in blocks)


def split_closing_text(blocks: Sequence[Block]) -> tuple[Sequence[Block], Sequence[Block]]:
    """Return the blocks up to the last that is no paragraph, and the paragraphs after it."""
    cut = max((i + 1 for i, b in enumerate(blocks) if not isinstance(b, Paragraph)), default=0)
    return blocks[:cut], blocks[cut:]


def place_plots(figures: Sequence[Figure], measure: Measure) -> list[Element]:
    if len(figures) == 1 or measure.room < (WIDE if measure.is_large else 400):
        return join_with_gap(
            ([place_plot(figure, measure)] for figure in figures), measure.gap(0.4)
        )
    across = 3 if len(figures) == 3 and figures[0].size == "small" else 2
    cell = replace(measure, size=min(measure.size, 18)).cell(measure.room / across - 6)
    return set_in_columns([[place_plot(figure, cell)] for figure in figures], across, measure)


def join_with_gap(groups: Iterable[Sequence[Element]], gap: Space) -> list[Element]:
    return [element for group in groups if group for element in (gap, *group)][1:]


def flow_blocks(blocks: Sequence[Block], measure: Measure) -> list[Element]:
    groups: list[list[Element]] = []
    bullets = [block.bullet for block in blocks if isinstance(block, Paragraph)]
    hang = (
        max((text_width((each,), measure.size) for each in bullets), default=0)
        + 0.55 * measure.size
    )
    for is_figure, run in groupby(blocks, lambda block: isinstance(block, Figure)):
        if is_figure:
            groups.append(place_plots([b for b in run if isinstance(b, Figure)], measure))
        else:
            groups += (_block(block, hang, measure) for block in run)
    return join_with_gap(groups, measure.gap(0.35))


def _block(block: Block, hang: float, measure: Measure) -> list[Element]:
    match block:
        case Paragraph() if block.bullet:
            return [TextBox(block.text, measure.size, measure.indent + hang, (block.bullet,), hang)]
        case Paragraph():
            return [replace(measure.text(block.text), align="center" if block.centred else "left")]
        case Table():
            shown = tables.lay_out_table(block, measure)
        case Printout():
            shown = [tables.lay_out_printout(block, measure)]
        case _:
            shown = [place_art(block, measure)]
    return [measure.gap(0.15), *shown, measure.gap(0.2)]


def hang_label(
    elements: list[Element], label: Rich, hang: float, measure: Measure
) -> list[Element]:
    """Return the elements with a label hanging before their first line."""
    first = elements[0] if elements else None
    if isinstance(first, Columns) and first.cells[0][1] and not first.indent:
        (wide, content), *others = first.cells
        cell = wide, tuple(hang_label(list(content), label, hang, measure))
        return [replace(first, cells=(cell, *others)), *elements[1:]]
    if isinstance(first, TextBox) and not first.label and first.align == "left":
        return [replace(first, label=label, hang=hang), *elements[1:]]
    return [TextBox((), measure.size, measure.indent, label, hang), *elements]
