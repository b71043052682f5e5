"""Finds whatever was written on a page, outside its bubbles and its other answers' areas."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from generator.marking.scans.alignment import AlignedPage, Region
from generator.marking.scans.ink import Shades, T, blur, count_near, dilate
from generator.marking.scans.margins import MARGIN, erase_edges, erase_holes, find_hardware
from generator.marking.scans.matching import fit_tiles
from generator.writers.layout.handout import NAME_AREA
from generator.writers.pdf.corner_codes import SIDE

Inked = NDArray[np.bool_]
# The dots a mm that are enough to notice a stroke.
DOTS = 3
# In mm: how far a curl may have moved the print, and how far from a bubble its own test looks.
_PLAY, _BUBBLE = 7, 2
# The mm at the paper's edge that are not searched.
_EDGE = 2
# The faintest stroke that counts, and the least mm² of it within a letter's reach.
STROKE, _LEAST = 0.13, 0.9
# With more mm² of specks than the first, a stroke must be as dark as the second when blurred.
_GRAINY, _SMOOTHED = 30, 0.16


class Writing:
    """A page's strokes that are neither its print nor the marks of its handling."""

    def __init__(self, page: AlignedPage) -> None:
        self._page = page

    def find_in(self, band: Region, column: tuple[int, int]) -> Region | None:
        """Return the bounds of any writing in the band, within the `column` or either margin."""
        text = np.flatnonzero(self._page.print_by_mm[band.top : band.bottom].any(axis=0))
        x, margin = np.arange(band.right * DOTS) / DOTS, min(text[0], MARGIN - 3)
        own = (column[0] <= x) & (x < column[1]) | (x < margin) | (x > band.right - margin)
        own &= (x >= _EDGE) & (x < band.right - _EDGE)
        # Most bands of a flat page are plainly clean, which spares the search of all of it.
        if self._page.flat and not _has_strokes(self._glance_at(band) & own):
            return None
        if not _has_strokes(ink := self._ink[band.top * DOTS : band.bottom * DOTS] & own):
            return None
        rows, columns = (each // DOTS for each in np.nonzero(ink))
        top, bottom = band.top + int(rows.min()), band.top + int(rows.max()) + 1
        return Region(int(columns.min()), top, int(columns.max()) + 1, bottom)

    def _glance_at(self, band: Region) -> Inked:
        play = _PLAY * DOTS
        scan = self._view(band)[play:-play, play:-play]
        return (scan > STROKE) & ~self._find_expected(band, self._page.printed_ink(band, DOTS))

    @cached_property
    def _ink(self) -> Inked:
        wide, tall = map(int, self._page.blank.map.size)
        scan = self._view(frame := Region(0, 0, wide, tall))
        for strip in _cut_margins(scan, _PLAY):
            erase_edges(strip, DOTS)
        printed = self._page.printed_ink(frame, DOTS)
        scan = fit_tiles(scan, printed, DOTS) * ~self._find_expected(frame, printed)
        # No question stands level with the codes, where a corner's fold is at its most tangled.
        head = round((self._page.blank.map.inset + SIDE) * DOTS)
        scan[:head] = scan[-head:] = scan[:, : _EDGE * DOTS] = scan[:, -_EDGE * DOTS :] = 0
        ink = drop_specks(dots := scan > STROKE)
        if np.count_nonzero(dots) - np.count_nonzero(ink) > _GRAINY * DOTS**2:
            # The dots of a dithered scan are each as dark as a stroke, but not once blurred.
            ink = drop_specks(dots & (blur(scan) > _SMOOTHED))
        for side in _cut_margins(ink):
            y, x = np.nonzero(side)
            hardware = find_hardware(np.column_stack([x, y]) / DOTS, tall)
            side[y[hardware], x[hardware]] = False
        return ink

    def _view(self, frame: Region) -> Shades:
        """The darkness of the region and of _PLAY mm around it, without any punched holes."""
        scan = self._page.ink(frame.expand(_PLAY), DOTS, None if self._page.flat else (0, 0))
        for strip in _cut_margins(scan, _PLAY):
            erase_holes(strip, DOTS)
        return scan

    def _find_expected(self, frame: Region, printed: Shades) -> Inked:
        """Where ink is no sign of writing: on print, which spreads in a copier, and in answers."""
        expected = dilate(printed > 0.06, 2)
        for area in self._page.blank.map.areas:
            x, y, wide, tall = area.box
            by = _BUBBLE if area.option else 4 if area.question == NAME_AREA else 1
            edges = np.array([x - by, y - by, x + wide + by, y + tall + by]) - frame[:2] * 2
            left, top, right, bottom = (edges * DOTS).clip(0).round().astype(int)
            expected[top:bottom, left:right] = True
        return expected


def _cut_margins(values: T, beyond: int = 0) -> tuple[T, T]:
    """Views of both side margins, each from its outer edge. They start `beyond` mm off the page."""
    wide = (beyond + MARGIN) * DOTS
    return values[:, :wide], values[:, ::-1][:, :wide]


def drop_specks(ink: Inked) -> Inked:
    """Drop dust, which has no ink a mm away, whereas even a broken stroke has."""
    return ink & (count_near(ink, 4) > count_near(ink, 2)) if ink.any() else ink


def _has_strokes(ink: Inked) -> bool:
    least, reach = _LEAST * DOTS**2, 3 * DOTS
    if np.count_nonzero(ink) <= least:
        return False
    return bool(blur(ink.astype(np.float32), reach).max() * (2 * reach + 1) ** 2 > least)
