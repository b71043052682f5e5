"""Finds how far the writing in an answer's box or lines runs, so that a picture can hold it all."""

from collections.abc import Sequence

import numpy as np

from generator.marking.scans.alignment import AlignedPage, Region, Shift
from generator.marking.scans.ink import blur, dilate
from generator.marking.scans.writing import DOTS, STROKE, Inked, drop_specks

# In mm from each edge of a box: what is always shown, where writing may start and still belong
# to it, and how far that is followed.
_SHOWN, _NEAR, _FAR = Region(4, 2, 4, 2), Region(10, 4, 24, 6), Region(40, 14, 40, 14)
# The mm between two words, and between two strokes down the page.
_WORD_GAP, _STROKE_GAP = 4, 2
# The most dots that an empty box may hold, and the least mm² of ink in one that is surely written.
_FLECK, _DIGIT = 2, 1.2


class BoxWriting:
    """The writing in and around the box of a calculated answer, or its `halves`, or its table."""

    def __init__(
        self, page: AlignedPage, box: Region, others: Sequence[Region], *, halves: bool
    ) -> None:
        self._page, self._box, self._others, self._halves = page, box, others, halves
        wide, tall = map(int, page.blank.map.size)
        self._frame = box.widen(_FAR).clip(Region(0, 0, wide, tall).expand(-2))
        self._printed = dilate(page.printed_ink(self._frame, DOTS) > 0.06, 2)
        self.shift: Shift | None = None
        self.is_written = page.flat and self._look()
        if not self.is_written:
            self.shift = page.shift_of(box.expand(10))
            self.is_written = self._look() and bool(self.shift)

    def _look(self) -> bool:
        """Find the ink, and say whether the box surely has some."""
        shades = self._page.ink(
            self._frame, DOTS, self.shift or (None if self._page.flat else (0, 0))
        )
        self._ink = drop_specks((shades > STROKE) & ~self._printed)
        inside = self._box.cells_in(self._frame, DOTS)
        # Well clear of the print, and dark even when blurred, as grain and show-through are not.
        sure = self._ink[inside] & ~dilate(self._printed[inside], 2) & (blur(shades[inside]) > 0.16)
        pieces = np.array_split(sure, 2 if self._halves else 1, axis=1)
        return all(np.count_nonzero(each) >= _DIGIT * DOTS**2 for each in pieces)

    @property
    def looks_empty(self) -> bool:
        """Whether the box surely holds nothing but its print."""
        inside = self._ink[self._box.cells_in(self._frame, DOTS)]
        return bool(self.shift) and np.count_nonzero(inside) <= _FLECK

    @property
    def extent(self) -> Region:
        """The box, with all the writing that runs out of it or stands close by."""
        ink = _by_mm(self._ink)
        for other in self._others:
            ink[other.expand(1).cells_in(self._frame)] = False
        return _follow(ink, self._frame, self._box.widen(_NEAR), self._box.widen(_SHOWN))


def _by_mm(ink: Inked) -> Inked:
    return np.asarray(dilate(ink, DOTS // 2)[DOTS // 2 :: DOTS, DOTS // 2 :: DOTS])


def _follow(ink: Inked, frame: Region, start: Region, least: Region) -> Region:
    """Return `least`, grown to hold the ink in `start` and all that runs on from it."""
    found, count = np.zeros_like(ink), 0
    found[start.cells_in(frame)] = ink[start.cells_in(frame)]
    while count < (count := int(np.count_nonzero(found))):
        found = ink & dilate(found, _WORD_GAP, _STROKE_GAP)
    if not count:
        return least
    y, x = np.nonzero(found)
    edges = np.array([x.min(), y.min(), x.max() + 1, y.max() + 1]) + frame[:2] * 2
    return least.join(Region(*edges.tolist()).expand(2))
