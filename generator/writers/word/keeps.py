"""A booklet's blocks, tied together so that Word breaks pages where the paper would."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from generator.writers.layout.elements import Booklet, Element, Keep, Trim
from generator.writers.layout.heights import height
from generator.writers.word import body
from generator.writers.word.body import Block, WordParagraph, WordRow, WordTable
from generator.writers.word.column import WordColumn


def booklet_blocks(booklet: Booklet, page: Trim, size: float) -> list[Block]:
    column = WordColumn(page.right, size)
    for keep in booklet.keeps:
        start = len(column.pieces)
        column.gap = keep.above if start else 0
        for run, fits in _runs(keep, page.right, page.room):
            at = len(column.pieces)
            column.add(run)
            pieces = column.pieces[at:]
            for piece, following in pairwise(pieces):
                for paragraph in piece:
                    paragraph.keep_next = fits or _stays_with_next(paragraph, following)
        if keep.new_page and start:
            # The paragraph that parts two tables starts the page, if there is one.
            column.pieces[start][0].new_page = True
    for block in column.blocks:
        if isinstance(block, WordTable) and block.style == "Side by Side":
            _add_hairline_row(block)
    return body.close_blocks(column.blocks)


def _add_hairline_row(table: WordTable) -> None:
    """Add a hairline row, as LibreOffice ignores keep-with-next in one unsplittable row."""
    row = table.rows[-1]
    if next(row.paragraphs()).keep_next:
        end = replace(body.table_end(), keep_next=True)
        table.rows.append(WordRow([(sum(wide for wide, _ in row.cells), [end])], whole=False))


def _runs(keep: Keep, width: float, room: float) -> Iterator[tuple[list[Element], bool]]:
    """Yield the whole keep if it fits a page, or else its chunks, each with whether to hold it."""
    whole = [element for chunk in keep.chunks for element in chunk]
    for run in [whole] if height(whole, width) <= room else map(list, keep.chunks):
        yield run, not keep.loose and height(run, width) <= room


def _stays_with_next(paragraph: WordParagraph, following: list[WordParagraph]) -> bool:
    """Whether it heads or labels what follows, and so stays with it even in an overlong part."""
    if paragraph.style.startswith(("Title", "Heading", "Table End")):
        return True
    return not paragraph.graphic and following[0].style in ("Plot", "Writing Line", "Answer Line")
