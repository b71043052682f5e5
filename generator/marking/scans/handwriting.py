"""Finds how far an answer's writing runs past its box or lines, so that a picture holds it all."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from generator.marking.scans.alignment import AlignedPage, Region, Shift
from generator.marking.scans.answers import AnswerArea
from generator.marking.scans.ink import blur, dilate, keep_solid
from generator.marking.scans.margins import MARGIN
from generator.marking.scans.writing import DOTS, STROKE, Inked, drop_specks


class Reach(NamedTuple):
    """In mm from each edge of an answer's area.

    So much is always `shown`. Writing that is `near` belongs to the answer, and is followed as
    `far` as that, over gaps of `leading` down the page.
    """

    shown: Region
    near: Region
    far: Region
    leading: int


# Working is written close to a box, so less around it is taken for the answer.
BOX = Reach(Region(4, 2, 4, 2), Region(20, 4, 24, 6), Region(40, 14, 40, 14), 2)
LINES = Reach(Region(3, 1, 3, 1), Region(30, 4, 30, 7), Region(30, 30, 30, 120), 6)
# In mm: the gap between two words, the paper's edge, where shadows and rims are, and how much more
# is shown where writing runs into print, which would hide the rest of it from the search.
_WORD_GAP, _EDGE, _HIDDEN = 4, 7, 16
# The most dots that an empty box may hold, and the least mm² of ink in one that is surely written.
_FLECK, _DIGIT = 2, 1
_SMOOTHED = 0.12


class Handwriting:
    """What is written in and around one answer's area."""

    def __init__(
        self, page: AlignedPage, answer: AnswerArea, others: Sequence[AnswerArea], reach: Reach
    ) -> None:
        self._page, self._area, self._reach = page, answer.bounds, reach
        self._taken = [each.bounds.expand(2 if each.bubbles else 0) for each in others]
        wide, tall = map(int, page.blank.map.size)
        self._paper = Region(0, 0, wide, tall)
        left, right = answer.column
        self._searched = Region(left - 1, 0, right + 1, tall).clip(self._paper.expand(-_EDGE))
        self.shift = None if page.flat else self._find_shift()
        self._look(reach.near)

    def _find_shift(self) -> Shift | None:
        return self._page.shift_of(self._area.expand(10))

    def _look(self, beyond: Region) -> None:
        page, self._frame = self._page, self._area.widen(beyond).clip(self._searched)
        self._shades = page.ink(self._frame, DOTS, self.shift or (None if page.flat else (0, 0)))
        self._printed = dilate(page.printed_ink(self._frame, DOTS) > 0.06, 2)
        self._ink = drop_specks((self._shades > STROKE) & ~self._printed)

    def is_written(self, boxes: int) -> bool:
        """Whether each of so many boxes, side by side, surely holds writing."""
        # A punched hole may reach into a box that ends at the margin.
        unpunched = self._paper.widen(Region(-MARGIN, 0, -MARGIN, 0))
        inside = self._area.expand(-1).clip(unpunched).cells_in(self._frame, DOTS)
        # Well clear of the print, and dark even when blurred, as grain is not.
        strokes = self._ink[inside] & ~dilate(self._printed[inside], 1)
        strokes &= blur(self._shades[inside]) > _SMOOTHED
        # Digits stand up, unlike a dash, or the edge of a box on curled paper.
        strokes &= keep_solid(dilate(strokes, 1, 0), 0, 2)
        counts = map(np.count_nonzero, np.array_split(strokes, boxes, axis=1))
        return bool(min(counts) >= _DIGIT * DOTS**2 and (self._page.flat or self._is_in_place()))

    def _is_in_place(self) -> bool:
        """Whether both ends of the box are where they were printed. A curl can move one inside."""
        cells = self._area.cells_in(self._frame, DOTS)
        found = dilate(blur(self._shades) > _SMOOTHED, 1, 2)[cells]
        outline = self._page.printed_ink(self._area, DOTS) > 0.2
        ends = np.s_[:, : 3 * DOTS], np.s_[:, -3 * DOTS :]
        if not self.shift or found.shape != outline.shape:
            return False
        return all((found & outline)[end].sum() > 0.85 * outline[end].sum() for end in ends)

    def looks_empty(self) -> bool:
        """Whether the area surely holds nothing but its print."""
        if self._page.flat:
            self.shift = self._find_shift()
            self._look(self._reach.near)
        inside = self._ink[self._area.cells_in(self._frame, DOTS)]
        return bool(self.shift) and int(np.count_nonzero(inside)) <= _FLECK

    def find_extent(self) -> Region:
        """Return the area, with all the writing that runs out of it or stands close by."""
        area, extent = self._area, self._area.widen(self._reach.shown)
        if spilt := self._follow_spill():
            # Writing that comes to the end of the search may go on to the paper's edge.
            ends = zip(spilt.expand(2), self._searched, (-1, -1, 1, 1), strict=True)
            beyond = Region(*(2 + _EDGE * ((edge - end) * way >= 0) for edge, end, way in ends))
            extent = extent.join(spilt.widen(beyond))
        last = area._replace(left=area.right - 3, right=area.right + _WORD_GAP)
        if self._ink[last.cells_in(self._frame, DOTS)].any():
            after = area._replace(left=area.right + 1, right=extent.right + _WORD_GAP)
            if self._page.printed_ink(after, 1).max() > 0.06:
                extent = extent._replace(right=extent.right + _HIDDEN)
        # One shift does not straighten the whole of a curled line.
        return extent.expand(0 if self._page.flat else 1).clip(self._paper)

    def _follow_spill(self) -> Region | None:
        """Return the bounds of the writing that starts near the area, if there is any."""
        if not self._find_loose().any():
            return None
        self._look(self._reach.far)
        ink = self._find_loose()
        found, count = np.zeros_like(ink), 0
        near = self._area.widen(self._reach.near).cells_in(self._frame)
        found[near] = ink[near]
        while count < (count := int(np.count_nonzero(found))):
            found = ink & dilate(found, _WORD_GAP, self._reach.leading)
        if not count:
            return None
        return _bounds_of(found, self._frame)

    def _find_loose(self) -> Inked:
        """Whether each square mm holds writing that is in no answer's area."""
        ink = self._ink.copy()
        for area in (self._area, *self._taken):
            ink[area.cells_in(self._frame, DOTS)] = False
        if ink.any():
            ink &= blur(self._shades) > _SMOOTHED
            # Print strays further on a curled page.
            ink = drop_specks(ink & ~dilate(self._printed, 0 if self._page.flat else 2))
            ink = dilate(ink, DOTS // 2)
        return ink[DOTS // 2 :: DOTS, DOTS // 2 :: DOTS]


def find_table(page: AlignedPage, answer: AnswerArea) -> AnswerArea:
    """Return a table to complete, without the room for working that its area takes in."""
    inside = answer.bounds.widen(Region(0, -1, 0, -1))
    return replace(answer, bounds=_bounds_of(page.printed_ink(inside, 1) > 0.02, inside).expand(1))


def _bounds_of(cells: Inked, frame: Region) -> Region:
    """Return the bounds of these square mm of the frame."""
    y, x = np.nonzero(cells)
    edges = np.array([x.min(), y.min(), x.max() + 1, y.max() + 1]) + frame[:2] * 2
    return Region(*edges.tolist())
