"""Decodes photos and scans in each format, to grey pictures that stand as a viewer shows them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from pi_heif import HeifImageFile
from PIL import ExifTags, Image
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import TiffImageFile
from PIL.WebPImagePlugin import WebPImageFile

# A page's long side at 200 dpi. More adds nothing to what can be read.
ENOUGH_PIXELS = 2200
# Chosen by hand, as Image.open would warn about a large picture before it could be refused.
_DECODERS: dict[str, type[ImageFile]] = {
    "heic": HeifImageFile,
    "jpeg": JpegImageFile,
    "png": PngImageFile,
    "tiff": TiffImageFile,
    "webp": WebPImageFile,
}
# By EXIF's orientation. ImageOps.exif_transpose also rewrites the EXIF, and fails on a flaw in it.
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


@contextmanager
def _open_picture(path: Path, kind: str) -> Iterator[ImageFile]:
    # Given a path, Pillow maps an uncompressed TIFF into memory, and garbles it if it is turned.
    with path.open("rb") as file, _DECODERS[kind](file) as picture:
        # A HEIC opens at its primary picture, which need not be its first.
        picture.seek(0)
        yield picture


def count_picture_pixels(path: Path, kind: str) -> Iterator[int]:
    """Yield the pixels of each page, without decoding any."""
    with _open_picture(path, kind) as picture:
        yield picture.width * picture.height
        while kind in ("tiff", "heic"):
            try:
                picture.seek(picture.tell() + 1)
            except EOFError:
                return
            except Exception:
                # The pages before the damage can still be read, and this one is reported.
                yield 0
                return
            yield picture.width * picture.height


def decode_picture(path: Path, kind: str, index: int) -> Image.Image:
    with _open_picture(path, kind) as picture:
        picture.seek(index)
        grey = make_grey(picture)
        # The decoders of TIFF and HEIC turn the picture themselves, and then clear this tag.
        turn = _UPRIGHT.get(picture.getexif().get(ExifTags.Base.Orientation, 1))
    return grey if turn is None else grey.transpose(turn)


def make_grey(picture: ImageFile) -> Image.Image:
    """Return it in 8-bit grey on white, and no larger than reading needs."""
    # In one piece, as after each the thread must wait for its turn to run Python.
    picture.decodermaxblock = 2**22
    step = max(1, max(picture.size) // ENOUGH_PIXELS)
    picture.draft("L", (max(1, picture.width // step), max(1, picture.height // step)))
    if picture.mode.startswith("I"):
        grey = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    elif picture.has_transparency_data:
        shade, opacity = picture.convert("LA").split()
        grey = Image.composite(shade, Image.new("L", picture.size, 255), opacity)
    else:
        picture.load()
        grey = picture if picture.mode == "L" else picture.convert("L")
    step = max(grey.size) // ENOUGH_PIXELS
    return grey.reduce(step) if step > 1 else grey
