"""Puts short booklets several to a sheet, with lines to cut along.

A slip is a strip of the sheet on both of its sides, so its back is never another student's.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.record.blocks import italic
from generator.record.document import Paper
from generator.writers.layout.cutting import strip_top_gap
from generator.writers.layout.elements import (
    PAPER,
    Booklet,
    Chunk,
    Keep,
    Rule,
    Space,
    TextBox,
    Trim,
)
from generator.writers.layout.heights import height
from generator.writers.layout.sides import PagePanel, Side, booklet_sides

# On each side of a cut: enough for scissors, and for a printer whose two sides are out of line.
_CLEAR = 13.0
_TOP, _FOOT, _NOTE_SIZE = 40.0, 54.0, 8.0
# Turning over a slip that is shorter than this would save too little paper.
_SHORT = 150.0
_NOTES = {
    True: "Print double-sided, turned on the long edge, and cut along the dashed lines.",
    False: "Print single-sided, and cut along the dashed lines.",
}


@dataclass(frozen=True)
class Strip:
    """A slip's two sides, and the height that it takes on the sheet."""

    front: Chunk
    back: Chunk
    height: float


def _trim(paper: Paper) -> Trim:
    return Trim(*PAPER[paper], top=_TOP, foot=_FOOT)


def _join(keeps: Sequence[Keep]) -> Chunk:
    return tuple(e for keep in keeps for e in (Space(keep.above), *sum(keep.chunks, ())))


def cut_strip(slip: Booklet, paper: Paper, *, duplex: bool) -> Strip:
    """Return the slip as short as it can be. With `duplex`, a long one runs on to its own back.

    Its first keep is its heading, and its footer heads its back.
    """
    right, whole = _trim(paper).right, strip_top_gap(_join(slip.keeps))
    tall = [height(_join([keep]), right) for keep in slip.keeps]
    if not duplex or sum(tall) <= _SHORT or len(tall) < 3:
        return Strip(whole, (), sum(tall))
    turn = Space(4), TextBox((italic("Continued overleaf"),), slip.footer_size, align="right")
    again = TextBox((slip.footer,), slip.footer_size), Rule(above=2, weight=0.5)
    ending, opening = height(turn, right), height(again, right)
    least, at = min(
        (max(sum(tall[:at]) + ending, opening + sum(tall[at:])), at) for at in range(2, len(tall))
    )
    if least >= sum(tall):
        return Strip(whole, (), sum(tall))
    front, back = strip_top_gap(_join(slip.keeps[:at])), _join(slip.keeps[at:])
    return Strip((*front, *turn), (*again, *back), least)


def share_sheets(heights: Sequence[float], paper: Paper) -> list[list[int]]:
    """Return the indexes of the strips on each sheet. Each goes on the first that has room."""
    sheets: list[list[int]] = []
    for at, tall in enumerate(heights):
        left = _trim(paper).room - tall
        roomy = (s for s in sheets if sum(heights[each] + 2 * _CLEAR for each in s) <= left)
        if sheet := next(roomy, None):
            sheet.append(at)
        else:
            sheets.append([at])
    return sheets


def slip_sides(
    slips: Sequence[Booklet], paper: Paper, reserve: float, *, duplex: bool
) -> list[Side]:
    """Lay out the slips, each with `reserve` to spare. One too long for a sheet has its own."""
    strips = [cut_strip(slip, paper, duplex=duplex) for slip in slips]
    trim, sides = _trim(paper), list[Side]()
    for sheet in share_sheets([strip.height + reserve for strip in strips], paper):
        if duplex and len(sides) % 2:
            sides.append(_side([], trim, duplex=duplex))
        if strips[sheet[0]].height + reserve > trim.room:
            sides += booklet_sides(slips[sheet[0]], paper, reserve)
            continue
        fronts = [(strips[at].front, strips[at].height + reserve) for at in sheet]
        backs = [(strips[at].back, strips[at].height + reserve) for at in sheet]
        sides.append(_side(fronts, trim, duplex=duplex))
        if any(back for back, _ in backs):
            sides.append(_side(backs, trim, duplex=duplex))
    return sides


def _side(strips: Sequence[tuple[Chunk, float]], trim: Trim, *, duplex: bool) -> Side:
    panels, y = [], trim.top
    for content, tall in strips:
        if content:
            panels.append(PagePanel(trim.side, y, trim.right, content, tall))
        y += tall + 2 * _CLEAR
        cut = Rule(0, 0.5, 0.5, dashed=True)
        panels.append(PagePanel(18, y - _CLEAR, trim.width - 36, (cut,)))
    note = TextBox((_NOTES[duplex],), _NOTE_SIZE, align="center")
    panels.append(PagePanel(trim.side, trim.height - trim.foot + 18, trim.right, (note,)))
    return Side(trim.width, trim.height, tuple(panels))
