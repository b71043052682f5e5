"""Printed sides: where on the paper a page's text, banner and footer stand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.record.document import Paper
from generator.record.measure import clipped, ems
from generator.writers.layout.elements import PAPER, Booklet, Chunk, Columns, Rule, Text, Trim, bold
from generator.writers.layout.heights import height
from generator.writers.layout.paging import spread


@dataclass(frozen=True)
class Panel:
    """Elements placed from the top left of a side. One with no `room` is page furniture."""

    x: float
    y: float
    width: float
    content: Chunk
    room: float | None = None


@dataclass(frozen=True)
class Side:
    width: float
    height: float
    panels: tuple[Panel, ...]


def sides_of(booklet: Booklet, paper: Paper, reserve: float = 0) -> list[Side]:
    """`reserve` is room left empty on each page, where text has run longer than predicted."""
    trim = booklet.trim or Trim(*PAPER[paper])
    pages = spread(booklet.keeps, replace(trim, foot=trim.foot + reserve))
    sides = []
    for number, content in enumerate(pages, 1):
        panels = [
            Panel(trim.side, trim.top, trim.right, content, trim.room),
            _footer(booklet, trim, f"Page {number} of {len(pages)}"),
        ]
        if booklet.banner:
            size = booklet.footer_size
            banner = Text((bold(booklet.banner),), size, align="right")
            panels.insert(0, Panel(trim.side, trim.top - 9 - size, trim.right, (banner,)))
        if booklet.running_head and number > 1:
            wide = trim.right - 2 * trim.corner
            y = trim.top - 10 - height(booklet.running_head, wide)
            panels.insert(0, Panel(trim.side + trim.corner, y, wide, booklet.running_head))
        sides.append(Side(trim.width, trim.height, tuple(panels)))
    return sides


def _footer(booklet: Booklet, trim: Trim, folio: str) -> Panel:
    size, wide = booklet.footer_size, trim.right - 2 * trim.corner
    end = size * (ems(folio) + 1)
    facts = Text((clipped(booklet.footer, (wide - end) / size / 1.03),), size)
    line = Columns(((wide - end, (facts,)), (end, (Text((folio,), size, align="right"),))))
    below = min(17, trim.foot - 36)
    return Panel(trim.side + trim.corner, trim.height - trim.foot + below, wide, (line,))


def two_up(upper: Sequence[Side], lower: Sequence[Side]) -> list[Side]:
    """Two tickets of half a page each, one above the other, with a line to cut along."""
    width, half = upper[0].width, upper[0].height
    cut_line = Panel(18, half - 0.25, width - 36, (Rule(0, 0.5, 0.5, dashed=True),))
    sides = []
    for at in range(max(len(upper), len(lower))):
        above = upper[at].panels if at < len(upper) else ()
        below = [replace(p, y=p.y + half) for p in lower[at].panels] if at < len(lower) else []
        sides.append(Side(width, 2 * half, (*above, cut_line, *below)))
    return sides
