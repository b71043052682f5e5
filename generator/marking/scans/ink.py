"""How dark each pixel is beside the paper around it, and the filters that reading needs."""

from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

Shades = NDArray[np.float32]
T = TypeVar("T", Shades, NDArray[np.bool_], NDArray[np.uint8])
# Paper is sampled in cells of this many mm. Darkness wider than seven cells is a shadow.
_CELL, _REACH = 1.5, 3


def _sweep(values: T, reach: int, combine: np.ufunc, down: int | None = None) -> T:
    """Combines each value with those around it: `reach` across, and as far down unless told."""
    (tall, wide), down = values.shape, reach if down is None else down
    least, most = (-np.inf, np.inf) if values.dtype == np.float32 else (0, 255)
    neutral = 0 if combine is np.add else least if combine is np.maximum else most
    # With a border, the rows can be taken as one long line, which is twice as quick.
    padded = np.full((tall + 2 * down + 2, wide + reach), neutral, values.dtype)
    padded[down : down + tall, reach:] = values
    line = padded.ravel()
    for far, step in (down, wide + reach), (reach, 1):
        length = len(line) - 2 * far * step
        line, *shifted = (line[by * step :][:length] for by in range(2 * far + 1))
        for at, each in enumerate(shifted):
            line = combine(line, each, out=line if at else None)
    return cast(T, line[: tall * (wide + reach)].reshape(tall, wide + reach)[:, :wide])


def blur(values: Shades, reach: int = 1) -> Shades:
    return _sweep(values, reach, np.add) / np.float32((2 * reach + 1) ** 2)


def count_near(inked: NDArray[np.bool_], reach: int) -> NDArray[np.uint8]:
    """Return how many dots are inked within `reach` of each, which may be up to 7."""
    return _sweep(inked.view(np.uint8), reach, np.add)


def dilate(values: T, reach: int, down: int | None = None) -> T:
    return _sweep(values, reach, np.maximum, down)


def keep_solid(values: T, across: int, down: int) -> T:
    """Keep only the darkness that holds a rectangle reaching so far from its middle."""
    return dilate(_sweep(values, across, np.minimum, down), across, down)


def halve(values: Shades) -> Shades:
    rows = values[:-1:2] + values[1::2]
    return np.asarray((rows[:, :-1:2] + rows[:, 1::2]) / 4, np.float32)


def darkness(picture: Image.Image, dots_a_mm: float) -> Shades:
    """Return each pixel's darkness: 0 for the paper, in light or in shadow, to 1 for black."""
    cells = np.asarray(picture.reduce(max(1, round(_CELL * dots_a_mm))))
    paper = _sweep(dilate(cells, _REACH), _REACH, np.minimum)
    paper = np.maximum(paper, max(1, int(paper.max() * 0.3)))
    spread = Image.fromarray(paper).resize(picture.size, Image.Resampling.BILINEAR)
    light: Shades = np.divide(np.asarray(picture), np.asarray(spread), dtype=np.float32)
    return np.subtract(1, light, out=light)


def is_blank_page(picture: Image.Image) -> bool:
    """Whether a page has only specks, punched holes, edges and print that shows through."""
    small = picture.reduce(max(1, max(picture.size) // 1000))
    dots_a_mm = max(small.size) / 285
    inner = ImageOps.crop(small, min(round(24 * dots_a_mm), min(small.size) // 3))
    inked = blur(darkness(inner, dots_a_mm)) > 0.2
    # A speck has few inked neighbours, and handwriting has many.
    written = inked & (blur(inked.astype(np.float32), 4) > 0.25)
    return bool(np.median(np.asarray(inner)) > 100 and written.sum() < 4 * dots_a_mm**2)


def erase_streaks(picture: Image.Image) -> None:
    """Erase the thin lines that dirt on a feeder's glass draws down the whole of a scan."""
    for axis, size in enumerate([(picture.width, 40), (40, picture.height)]):
        samples = np.asarray(picture.resize(size, Image.Resampling.NEAREST))
        # Printed rules stop at the margins, so they are not dark in all of the samples.
        light = np.sort(np.array(samples.swapaxes(axis, 1), np.float32, order="C"))[:, -3:-2].T
        around = _sweep(dilate(light, 5, 0), 5, np.minimum, 0)
        streaked = np.convolve((light < 0.88 * around).ravel(), np.ones(3), "same") > 0
        clean, at = np.flatnonzero(~streaked), np.flatnonzero(streaked)
        for line in at.tolist() if len(clean) else ():
            near = int(clean[np.searchsorted(clean, line) - 1])
            box = (
                (0, near, picture.width, near + 1) if axis else (near, 0, near + 1, picture.height)
            )
            picture.paste(picture.crop(box), (0, line) if axis else (line, 0))
