"""Cuts a part out of a stored page when it is asked for, as most parts are never looked at.

The picture of a flat page says, in its JPEG comment, where the printed page lies in it.
"""

import json
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image

# The mm at a crop's top and foot within which it is cut, and the longest side of any paper.
_PLAY, _LONGEST = 3, 500


def describe_placing(turns: int, affine: Sequence[float] | None) -> dict[str, bytes]:
    """Return what to save with a page that lies so many quarter `turns` clockwise in its picture.

    A viewer then shows it upright. `affine` takes a place in mm to its pixel, if the page is flat.
    """
    (exif := Image.Exif())[ExifTags.Base.Orientation] = (1, 8, 3, 6)[turns]
    return {"exif": exif.tobytes(), "comment": json.dumps(affine or []).encode()}


def cut_from_page(page: Path, edges: Sequence[int]) -> bytes | None:
    """Return as a JPEG the part with these edges in mm, if the page can give it."""
    left, top, right, bottom = edges
    if not (0 < right - left < _LONGEST and 0 < bottom - top < _LONGEST):
        return None
    try:
        with Image.open(page) as whole:
            a, b, c, d, e, f = json.loads(whole.info["comment"])
            dots = abs(a * e - b * d) ** 0.5
            x, y = a * left + b * top + c, d * left + e * top + f
            crop = whole.transform(
                (round((right - left) * dots), round((bottom - top) * dots)),
                Image.Transform.AFFINE,
                (a / dots, b / dots, x, d / dots, e / dots, y),
                Image.Resampling.BICUBIC,
                fillcolor=255,
            )
    except (OSError, ValueError, KeyError):
        return None
    trim_crop(crop, bottom - top).save(jpeg := BytesIO(), "jpeg", quality=90)
    return jpeg.getvalue()


def trim_crop(crop: Image.Image, tall: int) -> Image.Image:
    """Cut a crop so many mm `tall` at its clearest top and foot, to slice no line of print."""
    reach = max(1, min(_PLAY * crop.height // tall, crop.height // 4))
    rows = crop.reduce((crop.width, 1)).tobytes()
    first, last = (
        next(at for at, shade in enumerate(end) if shade >= max(end) - 1)
        for end in (rows[:reach], rows[::-1][:reach])
    )
    return crop.crop((0, first, crop.width, crop.height - last))
