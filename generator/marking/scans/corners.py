"""Finds the corner codes in a picture, and which printed pages they belong to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product

import numpy as np
import zxingcpp
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from generator.marking.scanned import UnreadablePage
from generator.marking.scans.ink import is_blank_page
from generator.writers.pdf.corner_codes import CORNERS, PageCode, parse_code

Points = NDArray[np.float64]
# A piece of a picture, with its top left in the whole, and its enlargement.
_View = tuple[Image.Image, int, int, float]
_ENOUGH = 3
# A photo of more pixels than this along its side shows its codes well enough at half the size.
_LARGE = 3600
# Print that shows through has less contrast than this, as a share of the paper's shade.
_LEAST_CONTRAST = 0.22
_TWO_PAGES = "It shows parts of two pages. Scan or photograph one page at a time."


@dataclass
class PageCorners:
    """For each corner code of a page that was read, its own corners, clockwise from top left.

    `black` is the darkness of solid print, which a pale scan lessens.
    """

    code: PageCode
    corners: dict[int, Points] = field(default_factory=dict)
    black: float = 0


def find_corners(picture: Image.Image) -> list[PageCorners] | None:
    """Return each page's corner codes, or None if blank. It tries harder while few are read."""
    found: dict[PageCode, PageCorners] = {}
    may_be_written = False
    for enough, views in _views_to_try(picture):
        for view, left, top, zoom in views:
            for code, corner, outline, black in _decode_corners(view):
                points = outline / zoom + (left, top)
                page = found.setdefault(code, PageCorners(code))
                known, page.black = page.corners.setdefault(corner, points), max(page.black, black)
                if np.abs(known - points).max() > np.ptp(points, axis=0).max():
                    raise UnreadablePage(_TWO_PAGES)
        # A folded corner can show a code of the page behind.
        if whole := [each for each in found.values() if len(each.corners) >= enough]:
            return whole
        if enough == _ENOUGH and not (found or may_be_written):
            if is_blank_page(picture):
                return None
            may_be_written = True
    if len(found) > 1:
        raise UnreadablePage(_TWO_PAGES)
    return list(found.values())


def _views_to_try(picture: Image.Image) -> Iterator[tuple[int, Iterable[_View]]]:
    """Yield how many codes of a page are enough, and where to look for them."""
    long = max(picture.size)

    def corners(
        share: int, zoom: int = 1, finish: ImageFilter.Filter | None = None
    ) -> Iterator[_View]:
        wide, tall = (min(length, long // share + 1) for length in picture.size)
        for y, x in product((0, picture.height - tall), (0, picture.width - wide)):
            view = picture.crop((x, y, x + wide, y + tall)).resize((zoom * wide, zoom * tall))
            yield view.filter(finish) if finish else view, x, y, zoom

    yield len(CORNERS), corners(8)
    if long > _LARGE:
        yield len(CORNERS), [(picture.reduce(2), 0, 0, 0.5)]
    yield _ENOUGH, [(picture, 0, 0, 1)]
    # Dithered and coarse scans read once they are smoothed, and soft photos once sharpened.
    yield _ENOUGH, corners(7, 2, ImageFilter.GaussianBlur(long / 1200))
    yield _ENOUGH, [(picture.reduce(2), 0, 0, 0.5)]
    zoom = 2 if long < 2400 else 1
    yield _ENOUGH, corners(3, zoom, ImageFilter.UnsharpMask(long * zoom / 700, 120, 0))


def _decode_corners(view: Image.Image) -> Iterator[tuple[PageCode, int, Points, float]]:
    formats = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    for each in zxingcpp.read_barcodes(view, formats=formats, try_downscale=False):
        if parsed := parse_code(each.text):
            at = each.position
            outline = at.top_left, at.top_right, at.bottom_right, at.bottom_left
            points = np.array([(point.x, point.y) for point in outline], float)
            shades = np.asarray(view.crop((*points.min(axis=0), *points.max(axis=0) + 1)))
            ranked = np.sort(shades, axis=None, kind="stable")
            dark, light = float(ranked[ranked.size // 10]), float(ranked[-ranked.size // 10])
            if light - dark > _LEAST_CONTRAST * light:
                yield *parsed, points, 1 - dark / light
