"""Turns page elements into paragraphs and tables, with each gap as space around a paragraph."""

from collections.abc import Iterable, Iterator

from generator.writers.layout.elements import (
    Blank,
    Columns,
    Element,
    Frame,
    Grid,
    Photo,
    Picture,
    Rule,
    Space,
    Text,
)
from generator.writers.word import grids, lines
from generator.writers.word.body import Block, Look, Paragraph, Row, Table, closed, table_end

# A rule this close to a paragraph underlines it. One further down is a line to write on.
_UNDERLINE = 6


class Column:
    """The blocks of a page or a cell, `width` wide, whose ordinary text is `size` points."""

    def __init__(self, width: float, size: float) -> None:
        self.width, self.size = width, size
        self.blocks: list[Block] = []
        # What a page can break between: paragraphs and rows of tables, in order.
        self.pieces: list[list[Paragraph]] = []
        self.gap = 0.0

    def add(self, elements: Iterable[Element], left: float = 0) -> None:
        for element in elements:
            self._element(element, left)

    def _element(self, e: Element, left: float) -> None:
        match e:
            case Space():
                self.gap += e.height
            case Text():
                self._paragraph(lines.text(e, left))
            case Picture() | Photo():
                self._paragraph(Paragraph("Plot", Look(self.size, left + e.indent), graphic=e))
            case Blank():
                self._paragraph(lines.tabbed([(0, self.width - left, e)], left))
            case Rule():
                last = self.blocks[-1] if self.blocks else None
                if e.above < _UNDERLINE and isinstance(last, Paragraph):
                    last.look = last.look._replace(rule=e.weight)
                else:
                    self._paragraph(lines.writing_line(e, left, self.width, self.size))
            case Grid():
                self._table(grids.data_table(e, left, self.width))
            case Frame():
                if panels := grids.panels_of(e):
                    self._table(grids.printout(e, panels, left))
                else:
                    row = Row([(e.width, self._cell(e.width - 2 * e.pad, e.content))])
                    self._table(Table("Box", left + e.indent, [row], e.pad, e.pad))
            case Columns():
                self._columns(e, left)

    def _columns(self, e: Columns, left: float) -> None:
        content = e.cells[0][1]
        if len(e.cells) == 1 and all(isinstance(each, Text) for each in content):
            self.add(content, left + e.indent)
        elif fields := lines.in_one_line(e):
            self._paragraph(lines.tabbed(fields, left))
        else:
            row = Row([(wide, self._cell(wide, cell)) for wide, cell in _flattened(e)])
            self._table(Table("Side by Side", left + e.indent, [row]))

    def _cell(self, width: float, content: Iterable[Element]) -> list[Block]:
        cell = Column(width, self.size)
        cell.add(content)
        return closed(cell.blocks)

    def _paragraph(self, paragraph: Paragraph) -> None:
        paragraph.look = paragraph.look._replace(before=paragraph.look.before + self.gap)
        self.blocks.append(paragraph)
        self.pieces.append([paragraph])
        self.gap = 0

    def _table(self, table: Table) -> None:
        """A table has no space of its own above it, so a neighbour takes the gap."""
        last = self.blocks[-1] if self.blocks else None
        gap, self.gap = self.gap, 0
        if isinstance(last, Table) and not gap and _continues(last, table):
            last.rows += table.rows
        else:
            if isinstance(last, Table):
                self.blocks.append(end := table_end(gap))
                self.pieces.append([end])
            elif last:
                last.look = last.look._replace(after=gap)
            self.blocks.append(table)
        self.pieces += (list(row.paragraphs()) for row in table.rows)


def _flattened(columns: Columns) -> Iterator[tuple[float, tuple[Element, ...]]]:
    """Columns within a column join the outer row, which saves a table within a table."""
    for wide, content in columns.cells:
        if len(content) == 1 and isinstance(inner := content[0], Columns) and not inner.indent:
            yield from _flattened(inner)
        else:
            yield wide, content


def _continues(above: Table, below: Table) -> bool:
    """The layout cuts a long table into runs of rows. Word can break one, and repeat its header."""
    widths = [[wide for wide, _ in table.rows[0].cells] for table in (above, below)]
    same = above.style == below.style == "Data Table" and widths[0] == widths[1]
    return same and not below.rows[0].header
