"""A booklet's blocks, tied together so that Word breaks pages where the paper would."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from generator.writers.layout.elements import Booklet, Element, Keep, Trim
from generator.writers.layout.heights import height
from generator.writers.word.body import Block, Paragraph, Row, Table, closed, table_end
from generator.writers.word.column import Column


def blocks_of(booklet: Booklet, page: Trim, size: float) -> list[Block]:
    column = Column(page.right, size)
    for keep in booklet.keeps:
        start = len(column.pieces)
        column.gap = keep.above if start else 0
        for run, fits in _runs(keep, page.right, page.room):
            at = len(column.pieces)
            column.add(run)
            pieces = column.pieces[at:]
            for piece, following in pairwise(pieces):
                for paragraph in piece:
                    paragraph.keep_next = fits or _leads(paragraph, following)
        if keep.new_page and start:
            # The paragraph that parts two tables starts the page, if there is one.
            column.pieces[start][0].new_page = True
    for block in column.blocks:
        if isinstance(block, Table) and block.style == "Side by Side":
            _tie(block)
    return closed(column.blocks)


def _tie(table: Table) -> None:
    """LibreOffice ignores keep-with-next in a table of one unsplittable row, so add a hairline."""
    row = table.rows[-1]
    if next(row.paragraphs()).keep_next:
        end = replace(table_end(), keep_next=True)
        table.rows.append(Row([(sum(wide for wide, _ in row.cells), [end])], whole=False))


def _runs(keep: Keep, width: float, room: float) -> Iterator[tuple[list[Element], bool]]:
    """The whole keep if it fits a page, or else its chunks, each with whether to hold it."""
    whole = [element for chunk in keep.chunks for element in chunk]
    for run in [whole] if height(whole, width) <= room else map(list, keep.chunks):
        yield run, not keep.loose and height(run, width) <= room


def _leads(paragraph: Paragraph, following: list[Paragraph]) -> bool:
    """Even in a part longer than a page, a heading or a letter stays with what it names."""
    if paragraph.style.startswith(("Title", "Heading", "Table End")):
        return True
    return not paragraph.graphic and following[0].style in ("Plot", "Writing Line", "Answer Line")
