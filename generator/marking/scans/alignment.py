"""Lays the printed page's millimetres over a scan: by its corner codes, and then by its print."""

from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from generator.marking.scanned import UnreadablePage
from generator.marking.scans.blanks import DOTS, PrintedPage
from generator.marking.scans.corners import PageCorners, Points
from generator.marking.scans.ink import Shades, darkness
from generator.marking.scans.matching import best_match, has_uprights
from generator.writers.pdf.corner_codes import (
    BAR_WIDTH,
    CORNERS,
    SIDE,
    bar_positions,
    code_position,
)

Shift = tuple[float, float]
# Print is first looked for at this many dots a mm, and up to this many mm from its place.
_ROUGH, _SEARCH = 2, 8
_GOOD_MATCH = 0.5
_TILE = 45
# The mm of paper that a grey bar is compared with.
_PAPER = 4
# Grey that scans darker than this has lost its tone. Grey paler than that is not there.
_BLACKENED, _MISSING = 0.7, 0.1
# Dots a mm at which a crop of the page's width fills the marking screen.
_ON_SCREEN = 4.2
# Dots a mm for a close look at a box, and that are enough to tell print from writing.
_CLOSE, _COARSE = 8, 3
_OUTLINE = SIDE * np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


class Region(NamedTuple):
    """A rectangle of the page, in whole mm from its top left."""

    left: int
    top: int
    right: int
    bottom: int

    def expand(self, by: int) -> "Region":
        return Region(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def widen(self, by: "Region") -> "Region":
        """Move each edge outwards by its own length."""
        left, top, right, bottom = by
        return Region(self.left - left, self.top - top, self.right + right, self.bottom + bottom)

    def join(self, other: "Region") -> "Region":
        return Region(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def clip(self, other: "Region") -> "Region":
        return Region(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def cells_in(self, frame: "Region", dots: int = 1) -> tuple[slice, slice]:
        """Return its rows and columns in an array that shows the `frame`."""
        left, right = (max(0, x - frame.left) * dots for x in (self.left, self.right))
        top, bottom = (max(0, y - frame.top) * dots for y in (self.top, self.bottom))
        return slice(top, bottom), slice(left, right)


def _projection(places: Points, pixels: Points) -> Points:
    """The perspective, as a matrix, that takes these places nearest to these pixels."""

    def centring(points: Points, unit: float) -> Points:
        x, y = points.mean(axis=0)
        return np.asarray(np.array([(1, 0, -x), (0, 1, -y), (0, 0, unit)]) / unit)

    page = centring(places, 300)
    scan = centring(pixels, 300 * np.sqrt(pixels.var(axis=0).sum() / places.var(axis=0).sum()))
    (x, y), (u, v) = _project(page, places).T, _project(scan, pixels).T
    one, nil = np.ones_like(x), np.zeros_like(x)
    across = np.column_stack([x, y, one, nil, nil, nil, -u * x, -u * y])
    down = np.column_stack([nil, nil, nil, x, y, one, -v * x, -v * y])
    # Where few points say little about perspective, there is taken to be none.
    level = 0.004 * np.eye(8)[6:]
    terms = np.linalg.lstsq(np.vstack([across, down, level]), np.concatenate([u, v, (0, 0)]))[0]
    return np.asarray(np.linalg.inv(scan) @ np.append(terms, 1).reshape(3, 3) @ page)


def _project(matrix: Points, points: Points) -> Points:
    moved = np.column_stack([points, np.ones(len(points))]) @ matrix.T
    return np.asarray(moved[:, :2] / moved[:, 2:])


def _reduction_step(dots: float, wanted: float) -> int:
    """How many pixels to average each way, to come near the wanted dots a mm."""
    return max(1, int(dots / wanted + 0.35))


class AlignedPage:
    """A scanned page, of which any region can be had upright, beside the same one as printed."""

    def __init__(self, picture: Image.Image, sighting: PageCorners, blank: PrintedPage) -> None:
        self.blank, self._paint = blank, cache(blank.picture)
        self._has_bubbles = any(area.option for area in blank.map.areas)
        self._reduce = cache(lambda step: picture.reduce(step) if step > 1 else picture)
        self._top_seen = min(sighting.corners) < 2
        self._black = max(0.55, sighting.black)
        size, inset = blank.map.size, blank.map.inset
        places = np.vstack([_OUTLINE + code_position(c, *size, inset) for c in sighting.corners])
        pixels = np.vstack(list(sighting.corners.values()))
        sides = np.linalg.norm(np.diff(pixels.reshape(-1, 4, 2), axis=1), axis=2)
        self.dots_a_mm = float(sides.mean()) / SIDE
        self._matrix = _projection(places, pixels)
        error = np.abs(_project(self._matrix, places) - pixels).max() / self.dots_a_mm
        if error > SIDE / 2:
            raise UnreadablePage("Its corners are not those of one flat page.")
        # A page from a copier has no perspective or curl, which allows for shortcuts.
        plain = np.linalg.lstsq(np.column_stack([places, np.ones(len(places))]), pixels)[0]
        self._plain = np.vstack([plain.T, (0, 0, 1)])
        self.flat = np.abs(_project(self._plain, places) - pixels).max() < 0.6 * self.dots_a_mm
        self.flat &= len(sighting.corners) == len(CORNERS)
        if len(sighting.corners) < len(CORNERS):
            self._fit_to_print(places, pixels)

    def _fit_to_print(self, places: Points, pixels: Points) -> None:
        """Make up for a missing code by matching tiles of print, outwards from the others."""
        wide, tall = map(int, self.blank.map.size)
        starts = product(range(16, wide - 40, _TILE), range(8, tall - 30, _TILE))
        tiles = [Region(x, y, x + _TILE, y + _TILE) for x, y in starts]
        tiles.sort(key=lambda t: np.linalg.norm(places - t[:2] - _TILE / 2, axis=1).min())
        matched = 0
        for tile in tiles:
            # A ruled line matches anywhere along its length, so it places nothing.
            printed = self.printed_ink(tile, _ROUGH)
            if has_uprights(printed, _ROUGH) and (shift := self.shift_of(tile)):
                inked = printed.sum(axis=0), printed.sum(axis=1)
                middle = [np.average(np.arange(len(n)), weights=n) / _ROUGH for n in inked]
                place = np.array([middle]) + tile[:2]
                places = np.vstack([places, place])
                pixels = np.vstack([pixels, _project(self._matrix, place + shift)])
                self._matrix, matched = _projection(places, pixels), matched + 1
        if matched < 2 and len(places) - matched < 3 * len(_OUTLINE):
            raise UnreadablePage("Too little of it could be seen.")

    def view(self, frame: Region, dots: float = DOTS, shift: Shift | None = None) -> Image.Image:
        """Return a region, upright. With no `shift` the page is flat, and pixels unblended."""
        # Averaged down first, or thin lines would fall between the samples.
        step = _reduction_step(self.dots_a_mm, dots)
        x, y = np.add(frame[:2], shift or 0)
        placing = np.array([(1 / dots, 0, x), (0, 1 / dots, y), (0, 0, 1)])
        matrix = np.diag([1, 1, step]) @ (self._matrix if shift else self._plain) @ placing
        return self._reduce(step).transform(
            (round((frame.right - frame.left) * dots), round((frame.bottom - frame.top) * dots)),
            Image.Transform.PERSPECTIVE if shift else Image.Transform.AFFINE,
            tuple((matrix / matrix[2, 2]).flat[: 8 if shift else 6]),
            Image.Resampling.BILINEAR if shift else Image.Resampling.NEAREST,
            fillcolor=255,
        )

    def ink(self, frame: Region, dots: int, shift: Shift | None) -> Shades:
        """Return the darkness of a region's view, where solid print is 1."""
        shades = darkness(self.view(frame, dots, shift), dots)
        shades /= np.float32(self._black)
        return shades

    def crop(self, frame: Region, shift: Shift | None, *, close: bool = False) -> Image.Image:
        """Return a region for the teacher to read, at 100 to 150 dpi.

        A `close` one is at 200 dpi, so that a decimal point survives being enlarged.
        """
        if not self.flat:
            return self.view(frame, _CLOSE if close else DOTS, shift or (0, 0))
        # At the scan's own scale, or a whole share of it, picking pixels spoils nothing.
        dots = float(np.sqrt(abs(np.linalg.det(self._plain))))
        return self.view(frame, dots / _reduction_step(dots, _CLOSE if close else _ON_SCREEN))

    @cached_property
    def erasure_shade(self) -> float:
        """How dark rubbed-out pencil may look in this scan, going by the grey bars."""

        def shade(x: int, y: int) -> float:
            frame = Region(x, y, x + int(BAR_WIDTH), y + int(SIDE)).expand(_PAPER)
            seen = self.ink(frame, DOTS, (0, 0))
            edge = (_PAPER + 1) * DOTS
            # Its top may have been cut off, or folded away.
            halves = np.array_split(seen[edge:-edge, edge:-edge], 2)
            return max(float(half.mean()) for half in halves)

        bars = bar_positions(self.blank.map.size[0], self.blank.map.inset)
        return max(shade(round(x), round(y)) for x, y in bars)

    @property
    def keeps_grey(self) -> bool:
        """Whether the bars show that rubbed-out pencil would not have turned black."""
        return self.erasure_shade < _BLACKENED and (self._top_seen or self.erasure_shade > _MISSING)

    @cached_property
    def print_by_mm(self) -> NDArray[np.bool_]:
        """Whether each square mm of the page holds print."""
        return np.asarray(self._paint(DOTS).reduce(DOTS)) < 245

    def printed_ink(self, frame: Region, dots: int = DOTS) -> Shades:
        # Only bubbles need the finest picture, which takes twice as long to paint.
        fine = DOTS if self._has_bubbles or not self.flat or _COARSE % dots else _COARSE
        left, top, right, bottom = (fine * edge for edge in frame)
        piece = Image.new("L", (right - left, bottom - top), 255)
        piece.paste(self._paint(fine), (-left, -top))
        shades = np.asarray(piece.reduce(fine // dots) if dots < fine else piece)
        light: Shades = np.divide(shades, 255, dtype=np.float32)
        return np.subtract(1, light, out=light)

    def shift_of(self, frame: Region) -> Shift | None:
        """How far a curl has moved this region's print, or None if the print is not found."""
        scan = darkness(self.view(frame.expand(_SEARCH), _ROUGH, (0, 0)), _ROUGH)
        # A filled bubble must not outweigh the print around it.
        x, y, score = best_match(
            np.minimum(scan, 0.45), self.printed_ink(frame, _ROUGH).clip(0, 0.45)
        )
        return (x / _ROUGH, y / _ROUGH) if score > _GOOD_MATCH else None

    def whole(self) -> tuple[Image.Image, int, list[float] | None]:
        """Return all that the picture shows, at about 100 dpi, and how the page lies in it.

        That is its quarter turns clockwise, and for a flat page the affine map from mm to pixels.
        """
        step = _reduction_step(self.dots_a_mm, _ON_SCREEN)
        start, end = _project(self._matrix, np.array([(0, 140), (200, 140)]))
        turns = round(np.arctan2(*(end - start)[::-1]) / (np.pi / 2)) % 4
        affine = (self._plain[:2] / step).ravel().tolist() if self.flat else None
        return self._reduce(step), turns, affine
