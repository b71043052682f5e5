"""Tells what paper itself brings to a side margin from writing: edges, holes, staples and folds."""

import numpy as np
from numpy.typing import NDArray

from generator.marking.scans.corners import Points
from generator.marking.scans.ink import Shades, dilate, keep_solid

# How far in these are looked for, in mm.
MARGIN = 22
# In mm, from the middle of each: a square that any hole covers, and a line that no word does.
_IN_HOLE, _IN_LINE = 1.7, 20
# A fold or a staple in a corner stays within so many mm of it, going along both edges.
_CORNER = 46
# The least length of a staple, in mm.
_STAPLE = 8
# Where punches of two, three and four holes put them, in mm from the middle of the edge.
_PUNCHED = np.array([0, 35, 40, 108, 120])


def erase_holes(strip: Shades, dots: int) -> None:
    """Clear a margin of its solid discs, of any shade."""
    reach = round(_IN_HOLE * dots)
    # In bytes, which are swept several times as fast.
    shades = (255 * strip.clip(0, 1)).astype(np.uint8)
    _erase(strip, dilate(keep_solid(shades, reach, reach), dots + 1) / np.float32(255))


def erase_edges(strip: Shades, dots: int) -> None:
    """Clear a margin, as tall as the page, of long upright lines and shadows."""
    # An edge leans, so it is spread a little, and then followed down the page a mm at a time.
    upright = keep_solid(dilate(strip, 2, 1)[::dots], 0, _IN_LINE)
    _erase(strip, upright.repeat(dots, axis=0)[: len(strip)])


def _erase(strip: Shades, shade: Shades) -> None:
    """Clear the strip, but for what is plainly darker than the shade, so written on it."""
    strip[strip < 1.4 * shade + 0.08] = 0


def find_hardware(ink: Points, height: float) -> NDArray[np.bool_]:
    """Which points are a staple, a fold or a hole's rim. They run downwards, x from the edge."""
    hardware, rims = np.zeros(len(ink), bool), []
    for blot in np.split(np.arange(len(ink)), np.flatnonzero(np.diff(ink[:, 1]) > 2.5) + 1):
        if len(blot) < 4:
            continue
        if _is_straight(ink[blot], height):
            hardware[blot] = True
        elif (centre := _fit_rim(ink[blot])) is not None:
            rims.append((blot, centre))
    # One rim could be the letter C, so it takes a row of them where a punch would put them.
    if _are_punched(np.array([centre for _, centre in rims]), height):
        for blot, _ in rims:
            hardware[blot] = True
    return hardware


def _is_straight(blot: Points, height: float) -> bool:
    """Whether it is one line, in a corner or down the page. One across may point at a bubble."""
    width = np.sqrt(12 * abs(np.linalg.eigvalsh(np.cov(blot.T))[0]))
    x, y = blot.T
    cornered = (x + np.minimum(y, height - y)).max() < _CORNER
    return bool(width < 1.5 and (cornered or np.ptp(y) > _STAPLE))


def _fit_rim(blot: Points) -> Points | None:
    """Return the centre, if the points lie on a circle of a hole's size."""
    terms = np.column_stack([2 * blot, np.ones(len(blot))])
    centre: Points = np.linalg.lstsq(terms, (blot**2).sum(axis=1))[0][:2]
    radii = np.linalg.norm(blot - centre, axis=1)
    return centre if 2.4 < radii.mean() < 4.8 and radii.std() < 0.35 else None


def _are_punched(centres: Points, height: float) -> bool:
    """Whether they stand in line at a punch's places, on a page that may be printed smaller."""
    if not 2 <= len(centres) <= 4:
        return False
    x, y = centres.T
    away = np.abs(y - height / 2)[:, None]
    placed = ((away > _PUNCHED - 3) & (away < 1.07 * _PUNCHED + 3)).any(axis=1)
    return bool(placed.all() and np.ptp(x) < 3 and np.diff(y).min() > 65)
