"""Reads a choice, if one bubble is plainly filled and nothing else near it was touched."""

from collections.abc import Sequence
from contextlib import suppress
from math import ceil
from statistics import median

import numpy as np
from numpy.typing import NDArray

from generator.marking.scans.alignment import AlignedPage, Region, Shift
from generator.marking.scans.answers import AnswerArea, options_bottom
from generator.marking.scans.blanks import DOTS
from generator.marking.scans.ink import Shades, blur, dilate, halve
from generator.marking.scans.margins import MARGIN
from generator.marking.scans.matching import correlation, fit_tiles
from generator.writers.pdf.anchors import PlacedArea

# Darkness runs from 0 to 1. A bubble between these two is neither empty nor filled.
_EMPTY, _FILLED = 0.07, 0.41
# The faintest stroke that counts as writing, and the mm² of it that are more than a speck.
_STROKE, _SPECK = 0.12, 1.1
# In mm from a bubble's centre: its clear inside, its printed ring, and as far as a fill may stray.
_INSIDE, _RING, _OUTSIDE = 1.35, 2.1, 3.4
# Between these mm from the centre, so many mm² of ink are the tips of a stroke.
_TIPS = 3.0, 4.0, 0.25
# In mm: how far a tile of the scan may be moved to fit the print.
_PLAY = 3
_UNALIGNED = "The scan is too bent, blurred or hidden here to be sure."


class UnclearChoice(Exception):
    """A choice that the teacher must look at, with a sentence that says why.

    `likely` is the letter that it seems to be, if one stands out.
    """

    def __init__(self, doubt: str, likely: str = "") -> None:
        super().__init__(doubt)
        self.likely = likely


class _PoorFit(UnclearChoice):
    """A doubt that a closer fit to the print might clear."""


class WritingAmongOptions(_PoorFit):
    """A doubt about ink that may be anywhere along the options' lines."""


def read_choice(page: AlignedPage, answer: AnswerArea, others: Sequence[AnswerArea]) -> str:
    if answer.name in page.blank.divided:
        raise UnclearChoice("Its options are on two pages.")
    left, top, right, _ = answer.bounds
    edge = min(answer.column[1] - 7, int(page.blank.map.size[0]) - MARGIN)
    bottom = options_bottom(answer.bubbles)
    frame = Region(left - 4, top - 4, max(right + 14, edge), bottom)
    printed = page.printed_ink(frame)

    # Where grey is lost, no shade tells a fill from a smudge, and the caller asks about them all.
    rubbed_out = page.erasure_shade if page.keeps_grey else 0

    def read(shift: Shift | None) -> str:
        seen = page.ink(frame.expand(_PLAY), DOTS, shift)
        scan = fit_tiles(seen, printed, DOTS, by_rows=not shift)
        return _letter(scan, printed, frame, answer, others, rubbed_out)

    if page.flat:
        with suppress(_PoorFit):
            return read(None)
    shift = page.shift_of(Region(left - 8, top - 14, min(right + 60, edge), bottom))
    if shift is None:
        raise UnclearChoice(_UNALIGNED)
    return read(shift)


def _letter(
    scan: Shades,
    printed: Shades,
    frame: Region,
    answer: AnswerArea,
    others: Sequence[AnswerArea],
    rubbed_out: float,
) -> str:
    scan = blur(scan)
    # Print spreads in a copier, and is never placed exactly.
    unprinted = scan * ~dilate(printed > 0.1, 3)
    fill = _find_filled([_Bubble(scan, printed, each, frame) for each in answer.bubbles], unprinted)
    if fill.level < 0.9 * rubbed_out:
        doubt = "In a scan this dark, the fill could be one that was rubbed out."
        raise UnclearChoice(doubt, fill.letter)
    if fill.is_struck(unprinted) or fill.has_tips(unprinted):
        raise UnclearChoice("The bubble may be crossed out.")
    fill.cut_from(unprinted)[fill.distance < _OUTSIDE] = 0
    for other in others:
        x0, y0, x1, y1 = (np.array(other.bounds.expand(1)) - frame[:2] * 2).clip(0) * DOTS
        unprinted[y0:y1, x0:x1] = 0
    # A punched hole may reach this far. The margins have a search of their own.
    unprinted[:, : 2 * DOTS] = 0
    if _has_writing(unprinted):
        raise WritingAmongOptions("Something else is written among the options.", fill.letter)
    return fill.letter


class _Bubble:
    """The scan around one bubble. `scan` and `printed` show the `frame`."""

    def __init__(self, scan: Shades, printed: Shades, area: PlacedArea, frame: Region) -> None:
        left, top, wide, tall = area.box
        x, y = (left + wide / 2 - frame.left) * DOTS, (top + tall / 2 - frame.top) * DOTS
        self.letter = area.option or ""
        reach = ceil(_OUTSIDE * DOTS) + 1
        self._rows = slice(int(y) - reach, int(y) + reach + 1)
        self._columns = slice(int(x) - reach, int(x) + reach + 1)
        down, across = np.ogrid[self._rows, self._columns]
        self.distance = np.hypot(across + 0.5 - x, down + 0.5 - y) / DOTS
        self._centre = x - self._columns.start, y - self._rows.start
        self.scan = self.cut_from(scan)
        self.inside = self.scan[self.distance < _INSIDE]
        self.level = float(self.inside.mean())
        self.ink = float(self.scan[self.distance < _RING + 0.7].mean())
        letter = self._rows, slice(self._columns.stop - 2, self._columns.stop + 7 * DOTS)
        self.letter_seen = correlation(scan[letter], blur(printed[letter])) > 0.45
        self.ring_seen = correlation(self.scan, blur(self.cut_from(printed))) > 0.4

    def cut_from(self, values: Shades) -> Shades:
        return values[self._rows, self._columns]

    def is_filled(self) -> bool:
        """Whether it is dark all over. A tick leaves paper showing; an erasure is pale."""
        even = blur(self.scan, 2)[self.distance < _INSIDE]
        return self.level > _FILLED and bool((even > 0.58 * self.level).mean() > 0.9)

    def is_struck(self, unprinted: Shades) -> bool:
        """Whether strokes stick out of the fill, or it is a blot much larger than the bubble."""
        shades = np.where(self.distance < _RING + 0.6, self.scan, self.cut_from(unprinted))
        angles = np.linspace(0, 2 * np.pi, 72, endpoint=False)[:, None]
        radii = np.arange(_RING, _OUTSIDE, 0.5 / DOTS)
        x = (self._centre[0] + DOTS * radii * np.cos(angles)).astype(int)
        y = (self._centre[1] + DOTS * radii * np.sin(angles)).astype(int)
        rays = shades[y, x] / self.level
        # A bold stroke may be broken, whereas a pale one is told from dust by touching the fill.
        bold, pale = (
            _RING + inked.sum(axis=1) * 0.5 / DOTS
            for inked in (rays > 0.45, np.cumprod(rays > 0.24, axis=1))
        )
        spikes = np.maximum(_spikes(bold), _spikes(pale))
        four_arms = np.max([np.roll(spikes, by) for by in range(-3, 4)], axis=0).reshape(4, -1)
        crossed = four_arms.min(axis=0).max() > 0.3
        return bool(spikes.max() > 0.6 or crossed or median(bold) > _OUTSIDE - 0.35)

    def has_tips(self, unprinted: Shades) -> bool:
        """Whether the ends of a thin or blurred cross-out show just beyond the fill."""
        x, y = self._centre[0] + self._columns.start, self._centre[1] + self._rows.start
        near, far, least = _TIPS
        rows, columns = (slice(max(0, int(at) - 5 * DOTS), int(at) + 5 * DOTS) for at in (y, x))
        down, across = np.nonzero(unprinted[rows, columns] > 0.15)
        away = np.hypot(across + columns.start + 0.5 - x, down + rows.start + 0.5 - y) / DOTS
        return bool(((near < away) & (away < far)).sum() > least * DOTS**2)


def _spikes(reach: NDArray[np.float64]) -> NDArray[np.float64]:
    """How far the ink in each direction reaches beyond that in the quarter turn around it."""
    around = (np.arange(len(reach))[:, None] + np.arange(-9, 10)) % len(reach)
    return np.asarray(reach - np.sort(reach[around])[:, 9])


def _find_filled(bubbles: Sequence[_Bubble], unprinted: Shades) -> _Bubble:
    if not all(each.letter_seen for each in bubbles):
        raise _PoorFit(_UNALIGNED)
    # Blur and grey paper darken every bubble alike.
    usual = min(0.08, max(0, min(each.level for each in bubbles)))
    plain_ring = min(each.ink for each in bubbles)
    touched = [
        each
        for each in bubbles
        if each.level > usual + _EMPTY
        # A tick can hug the printed ring, and leave the inside all but clear.
        or each.ink > plain_ring + 0.033
        or (each.inside > usual + 0.2).sum() > 0.6 * DOTS**2
    ]
    if not touched:
        raise UnclearChoice("No bubble seems to be marked.")
    if len(touched) > 1:
        doubt = "More than one bubble is marked, or one was rubbed out."
        raise UnclearChoice(doubt, _guess_among(touched, unprinted))
    if not all(each.ring_seen for each in bubbles if each is not touched[0]):
        raise _PoorFit(_UNALIGNED)
    if not touched[0].is_filled():
        raise UnclearChoice("The bubble is faint, or only ticked or crossed.", touched[0].letter)
    return touched[0]


def _guess_among(touched: Sequence[_Bubble], unprinted: Shades) -> str:
    """Return the letter of the only fill that still stands, if there is just one."""
    standing = [each for each in touched if each.is_filled() and not each.is_struck(unprinted)]
    return standing[0].letter if len(standing) == 1 else ""


def _has_writing(unprinted: Shades) -> bool:
    """Whether there is a stroke, whose ink lies within a few mm, and not scattered dust."""
    sample = np.sort(unprinted[::3, ::3], axis=None)
    grain = float(sample[int(0.97 * (len(sample) - 1))])
    inked = halve(halve((unprinted > np.clip(1.7 * grain, _STROKE, 0.28)).astype(np.float32)))
    reach = 4
    return bool(blur(inked, reach).max() * ((2 * reach + 1) * 4 / DOTS) ** 2 > _SPECK)
