"""Reads a picture that a template's text names, and keeps only its pixels."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, Literal

from generator.errors import StatsheetError
from generator.files import log_read, read_bytes
from generator.record.blocks import Image

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

MAX_BYTES = 20_000_000
MAX_PIXELS = 50_000_000
MAX_PICTURES = 8
# Over 240 dots an inch across the whole page.
LONGEST_SIDE = 1600
_LARGEST_PNG = 600_000


def read_picture(folder: Path, name: str) -> Image:
    """Read a picture, with no alt text yet. Raise ValueError with the cause and its remedy."""
    try:
        content = read_bytes(path := _resolve_inside(folder, name), MAX_BYTES)
    except StatsheetError as error:
        raise ValueError(f"the picture {error}") from error
    pixels = _open_image(content, name)
    form: Literal["png", "jpeg"] = "png" if pixels.format == "PNG" else "jpeg"
    if pixels.width * pixels.height > MAX_PIXELS:
        limit = f"{MAX_PIXELS // 10**6} million pixels"
        raise ValueError(f'the picture "{name}" is past the limit of {limit}. Make it smaller.')
    try:
        pixels = _prepare_for_print(pixels)
    except Exception as error:  # Pillow's decoders raise errors of many kinds.
        raise ValueError(f'the picture "{name}" is damaged. Save it again.') from error
    content = _encode(pixels, form)
    if form == "png" and len(content) > _LARGEST_PNG:
        form, content = "jpeg", _encode(pixels, "jpeg")
    # A quiz keeps the picture as it prints, which is far smaller than a camera's file.
    return Image(log_read(path, content), form, pixels.width, pixels.height, "")


def _resolve_inside(folder: Path, name: str) -> Path:
    typed = PureWindowsPath(name)
    if not (typed.anchor or ":" in name or ".." in typed.parts):
        with suppress(OSError, RuntimeError):
            if (path := folder.joinpath(*typed.parts).resolve()).is_relative_to(folder.resolve()):
                return path
    where = "in the template's own folder, or below it"
    raise ValueError(f'the picture "{name}" must be a file {where}. Copy it there.')


def _open_image(content: bytes, name: str) -> "Pixels":
    """Open a picture, reading only its header, and only with the PNG or JPEG reader."""
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile

    try:
        return (PngImageFile if content[1:4] == b"PNG" else JpegImageFile)(BytesIO(content))
    except Exception as error:
        raise ValueError(f'"{name}" is not a PNG or JPEG picture. Save it as one.') from error


def _prepare_for_print(pixels: "Pixels") -> "Pixels":
    """Return a new image with no metadata: upright, on white, no larger than a page needs."""
    from PIL import Image as Pillow
    from PIL import ImageOps

    pixels.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    ImageOps.exif_transpose(pixels, in_place=True)
    if pixels.mode.startswith("I"):
        pixels = pixels.point(lambda level: level / 257).convert("L")
    mode = "L" if pixels.mode in ("1", "L", "LA") else "RGB"
    clear = pixels.has_transparency_data
    pixels = pixels.convert(f"{mode}A" if clear else mode)
    pixels.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Pillow.Resampling.LANCZOS)
    page = Pillow.new(mode, pixels.size, "white")
    page.paste(pixels, mask=pixels if clear else None)
    return page


def _encode(pixels: "Pixels", form: str) -> bytes:
    file = BytesIO()
    pixels.save(file, form, quality=85)
    return file.getvalue()
