"""Sets blocks one below another, or beside a plot."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from generator.figures.drawing import legend_rows
from generator.record.blocks import Block, Figure, Image, Paragraph, Printout, Rich, Table
from generator.record.measure import width
from generator.writers.layout import tables
from generator.writers.layout.elements import Columns, Element, Measure, Photo, Picture, Space, Text
from generator.writers.layout.heights import filled, height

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
    wide, tall = (_LARGE_PRINT if measure.large else SIZES)[figure.size]
    share = measure.density.plots
    if figure.size != "medium" or figure.y.grid < figure.y.ticks[1] - figure.y.ticks[0]:
        share = max(share, _LEAST_SHARE)
    # Only height saves paper, so a plot keeps more of its width.
    return min(wide * (1 + share) / 2, measure.room), tall * share


def picture(figure: Figure, measure: Measure) -> Picture:
    """Centred in the measure."""
    wide, tall = plot_size(figure, measure)
    size = measure.size if measure.large else 8.5 if figure.size == "small" else 9
    tall += 1.3 * size * (legend_rows(figure, wide, size) + (1 if figure.caption else 0))
    return Picture(figure, wide, tall, size, measure.indent + (measure.room - wide) / 2)


def photo(image: Image, measure: Measure) -> Photo:
    """Centred, and as large as on a screen unless that is too much of the page."""
    share = 1.7 if measure.large else measure.density.plots
    scale = min(share * _POINTS_A_PIXEL, share * _TALLEST_PHOTO / image.height)
    scale = min(scale, measure.room / image.width)
    wide, tall = max(1, scale * image.width), max(1, scale * image.height)
    return Photo(image, wide, tall, measure.indent + (measure.room - wide) / 2)


def placed(block: Figure | Image, measure: Measure, *, small: bool = False) -> Picture | Photo:
    """Return a plot or a picture at its size. An option's plot is `small`."""
    if isinstance(block, Image):
        return photo(block, measure)
    return picture(replace(block, size="small") if small else block, measure)


def beside(left: Sequence[Element], right: Sequence[Element], wide: float, of: Measure) -> Columns:
    """`right` is `wide` across. Work space on the left grows down as far as it reaches."""
    narrow = of.right - wide - GUTTER
    level = filled(left, narrow, height(right, wide))
    return Columns(((narrow, level), (GUTTER, ()), (wide, tuple(right))))


def in_columns(cells: Sequence[Sequence[Element]], across: int, measure: Measure) -> list[Element]:
    """Cells in reading order, `across` to a row."""
    each = measure.room / across
    rows = (
        Columns(tuple((each, tuple(cell)) for cell in cells[at : at + across]), measure.indent)
        for at in range(0, len(cells), across)
    )
    return spaced(([row] for row in rows), measure.gap(0.3))


def is_text(blocks: Iterable[Block]) -> bool:
    return all(isinstance(block, Paragraph) for block in blocks)


def split_closing_text(blocks: Sequence[Block]) -> tuple[Sequence[Block], Sequence[Block]]:
    """Return the blocks up to the last that is no paragraph, and the paragraphs after it."""
    cut = max((i + 1 for i, b in enumerate(blocks) if not isinstance(b, Paragraph)), default=0)
    return blocks[:cut], blocks[cut:]


def gallery(figures: Sequence[Figure], measure: Measure) -> list[Element]:
    if len(figures) == 1 or measure.room < (WIDE if measure.large else 400):
        return spaced(([picture(figure, measure)] for figure in figures), measure.gap(0.4))
    across = 3 if len(figures) == 3 and figures[0].size == "small" else 2
    cell = replace(measure, size=min(measure.size, 18)).cell(measure.room / across - 6)
    return in_columns([[picture(figure, cell)] for figure in figures], across, measure)


def spaced(groups: Iterable[Sequence[Element]], gap: Space) -> list[Element]:
    return [element for group in groups if group for element in (gap, *group)][1:]


def flow(blocks: Sequence[Block], measure: Measure) -> list[Element]:
    groups: list[list[Element]] = []
    bullets = [block.bullet for block in blocks if isinstance(block, Paragraph)]
    hang = max((width((each,), measure.size) for each in bullets), default=0) + 0.55 * measure.size
    for is_figure, run in groupby(blocks, lambda block: isinstance(block, Figure)):
        if is_figure:
            groups.append(gallery([b for b in run if isinstance(b, Figure)], measure))
        else:
            groups += (_block(block, hang, measure) for block in run)
    return spaced(groups, measure.gap(0.35))


def _block(block: Block, hang: float, measure: Measure) -> list[Element]:
    match block:
        case Paragraph() if block.bullet:
            return [Text(block.text, measure.size, measure.indent + hang, (block.bullet,), hang)]
        case Paragraph():
            return [replace(measure.text(block.text), align="center" if block.centred else "left")]
        case Table():
            shown = tables.table(block, measure)
        case Printout():
            shown = [tables.printout(block, measure)]
        case _:
            shown = [placed(block, measure)]
    return [measure.gap(0.15), *shown, measure.gap(0.2)]


def labelled(elements: list[Element], label: Rich, hang: float, measure: Measure) -> list[Element]:
    """The same elements, with a label hanging before their first line."""
    first = elements[0] if elements else None
    if isinstance(first, Columns) and first.cells[0][1] and not first.indent:
        (wide, content), *others = first.cells
        cell = wide, tuple(labelled(list(content), label, hang, measure))
        return [replace(first, cells=(cell, *others)), *elements[1:]]
    if isinstance(first, Text) and not first.label and first.align == "left":
        return [replace(first, label=label, hang=hang), *elements[1:]]
    return [Text((), measure.size, measure.indent, label, hang), *elements]
