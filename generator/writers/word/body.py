"""What the body of a Word document is made of: paragraphs and tables. Lengths are in points."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.record.blocks import Rich
from generator.writers.layout.elements import Align, Photo, Picture

TableStyle = Literal["Data Table", "Printout Table", "Box", "Side by Side"]


class Tab(NamedTuple):
    """A ruled stop draws a line to write on, up to the text that ends at it."""

    at: float
    ruled: bool = False
    right: bool = False


class Look(NamedTuple):
    """What a paragraph takes from its style, unless it differs. `pitch` fixes the line's height."""

    size: float
    indent: float = 0
    hang: float = 0
    align: Align = "left"
    before: float = 0
    after: float = 0
    pitch: float = 0
    tabs: tuple[Tab, ...] = ()
    rule: float = 0


@dataclass
class Paragraph:
    style: str
    look: Look
    text: Rich = ()
    graphic: Picture | Photo | None = None
    keep_next: bool = False
    new_page: bool = False


@dataclass
class Row:
    """Each cell is its width and its content."""

    cells: list[tuple[float, list[Block]]]
    header: bool = False
    whole: bool = True

    def paragraphs(self) -> Iterator[Paragraph]:
        return paragraphs(block for _, content in self.cells for block in content)


@dataclass
class Table:
    """`pad` is the margin at the sides of each cell, and `lift` that above and below."""

    style: TableStyle
    indent: float
    rows: list[Row] = field(default_factory=list)
    pad: float = 0
    lift: float = 0


Block = Paragraph | Table


def paragraphs(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block
        else:
            for row in block.rows:
                yield from row.paragraphs()


def table_end(height: float = 1) -> Paragraph:
    """Word needs a paragraph between two tables, and after one that ends a cell or a section."""
    return Paragraph("Table End", Look(1, pitch=max(1, height)))


def closed(blocks: list[Block]) -> list[Block]:
    return blocks if blocks and isinstance(blocks[-1], Paragraph) else [*blocks, table_end()]
