"""Sets blocks one below another, and estimates how tall they come out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil

from generator.figures.drawing import arrange, legend_rows
from generator.record.blocks import Block, Figure, Paragraph, Printout, Rich, Table
from generator.record.measure import width
from generator.writers.layout import tables
from generator.writers.layout.elements import (
    LINE_PITCH,
    Blank,
    Columns,
    Element,
    Frame,
    Grid,
    Measure,
    Picture,
    Rule,
    Space,
    Text,
)

SIZES = {"small": (196.0, 122.0), "medium": (222.0, 160.0), "large": (320.0, 186.0)}
_LARGE_PRINT = {"small": (350.0, 215.0), "medium": (420.0, 280.0), "large": (460.0, 300.0)}


def picture(figure: Figure, measure: Measure) -> Picture:
    """Centred in the measure."""
    wide, tall = (_LARGE_PRINT if measure.large else SIZES)[figure.size]
    wide = min(wide, measure.room)
    size = measure.size if measure.large else 8.5 if figure.size == "small" else 9
    tall += 1.3 * size * (legend_rows(figure, wide, size) + bool(figure.caption))
    return Picture(arrange(figure, wide, tall, size), measure.indent + (measure.room - wide) / 2)


def in_columns(cells: Sequence[Sequence[Element]], across: int, measure: Measure) -> list[Element]:
    """Cells in reading order, `across` to a row."""
    each = measure.room / across
    rows = (
        Columns(tuple((each, tuple(cell)) for cell in cells[at : at + across]), measure.indent)
        for at in range(0, len(cells), across)
    )
    return spaced(([row] for row in rows), measure.gap(0.3))


def gallery(figures: Sequence[Figure], measure: Measure) -> list[Element]:
    if measure.large or len(figures) == 1 or measure.room < 400:
        return spaced(([picture(figure, measure)] for figure in figures), measure.gap(0.4))
    across = 3 if len(figures) == 3 and figures[0].size == "small" else 2
    cell = Measure(measure.room / across - 6, measure.size)
    return in_columns([[picture(figure, cell)] for figure in figures], across, measure)


def spaced(groups: Iterable[Sequence[Element]], gap: Space) -> list[Element]:
    return [element for group in groups if group for element in (gap, *group)][1:]


def flow(blocks: Sequence[Block], measure: Measure) -> list[Element]:
    groups: list[list[Element]] = []
    for is_figure, run in groupby(blocks, lambda block: isinstance(block, Figure)):
        if is_figure:
            groups.append(gallery([b for b in run if isinstance(b, Figure)], measure))
            continue
        for block in run:
            if isinstance(block, Paragraph):
                groups.append([_paragraph(block, measure)])
            elif isinstance(block, Table):
                groups.append([measure.gap(0.15), *tables.table(block, measure), measure.gap(0.2)])
            elif isinstance(block, Printout):
                groups.append(
                    [measure.gap(0.15), tables.printout(block, measure), measure.gap(0.2)]
                )
    return spaced(groups, measure.gap(0.35))


def _paragraph(block: Paragraph, measure: Measure) -> Text:
    if block.bullet:
        hang = width((block.bullet,), measure.size) + 0.55 * measure.size
        return Text(block.text, measure.size, measure.indent + hang, (block.bullet,), hang)
    return replace(measure.text(block.text), align="center" if block.centred else "left")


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


def height(elements: Iterable[Element], right: float) -> float:
    """A rough figure, for balancing columns. The typesetter decides the page breaks."""
    total = 0.0
    for element in elements:
        match element:
            case Text():
                lines = ceil(1.05 * width(element.text, element.size) / (right - element.indent))
                total += max(1, lines) * element.size * LINE_PITCH
            case Space():
                total += element.height
            case Rule():
                total += element.above
            case Blank():
                total += element.size * LINE_PITCH
            case Grid():
                total += len(element.rows) * element.size * 1.6
            case Picture():
                total += element.drawing.height
            case Columns():
                total += max(height(content, wide) for wide, content in element.cells)
            case Frame():
                total += height(element.content, element.width) + 2 * element.pad
    return total
