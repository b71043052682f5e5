"""Gives the pages of a PDF as a viewer shows them."""

import re
from contextlib import closing, suppress
from io import BytesIO
from math import prod
from pathlib import Path
from typing import NamedTuple

import pikepdf
import pypdfium2 as pdfium
from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from generator.marking.scans.pictures import ENOUGH_PIXELS, make_grey
from generator.writers.pdf.pdfium_lock import open_pdf

# An open document holds on to all that it has read, so it is opened afresh after so many pages.
_BATCH = 20
# Any other key of a picture, such as /Decode or /SMask, may change how it looks.
_PLAIN_KEYS = {
    *("/Type", "/Subtype", "/Name", "/Length", "/Filter", "/Width", "/Height"),
    *("/ColorSpace", "/BitsPerComponent", "/Interpolate", "/Intent"),
}
_ONE_PICTURE = re.compile(rb"\s*(?:q\s+)*((?:[-+\d.]+\s+){6})cm\s*(/[\w.-]+)\s+Do(?:\s+Q)*\s*")


class PlainJpeg(NamedTuple):
    """A JPEG that a page shows just as it is stored, by the numbers of its object in the PDF."""

    address: tuple[int, int]
    size: tuple[int, int]


def survey_pdf(path: Path, most: int) -> tuple[list[int], dict[int, PlainJpeg]]:
    """Return the pixels of the largest picture on each page, and the pages that are one JPEG.

    With more than the `most` pages, it only counts them.
    """
    with open_pdf(path) as document:
        pixels = [0] * min(len(document), most + 1)
    if len(pixels) > most:
        return pixels, {}
    jpegs = find_plain_jpegs(path, len(pixels))
    for first in range(0, len(pixels), _BATCH):
        with open_pdf(path) as document:
            for at in range(len(pixels))[first : first + _BATCH]:
                pixels[at] = prod(jpegs[at].size) if at in jpegs else _most_pixels(document, at)
    return pixels, jpegs


def _most_pixels(document: pdfium.PdfDocument, index: int) -> int:
    try:
        with closing(document[index]) as page:
            pictures = page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])
            return max((w * h for w, h in (each.get_px_size() for each in pictures)), default=0)
    except pdfium.PdfiumError:
        return 0


def find_plain_jpegs(path: Path, count: int) -> dict[int, PlainJpeg]:
    """Return, by page, the JPEG of each that shows nothing else.

    Most copiers' pages do, and a JPEG is quicker to decode than to render.
    """
    found = {}
    # Whatever is odd about a page is left to the renderer.
    odd = pikepdf.PdfError, AttributeError, LookupError, TypeError, ValueError
    with suppress(*odd), pikepdf.open(path) as document:
        for index, page in enumerate(document.pages if len(document.pages) == count else ()):
            with suppress(*odd):
                if jpeg := _find_plain_jpeg(page):
                    found[index] = jpeg
    return found


def _find_plain_jpeg(page: pikepdf.Page) -> PlainJpeg | None:
    contents = page.obj.Contents
    streams = contents.as_list() if isinstance(contents, pikepdf.Array) else [contents]
    if page.obj.get("/Annots") or sum(int(each.Length) for each in streams) > 300:
        return None
    if not (drawn := _ONE_PICTURE.fullmatch(b"\n".join(each.read_bytes() for each in streams))):
        return None
    picture = page.obj.Resources.XObject[drawn[2].decode()]
    space, size = picture.ColorSpace, (int(picture.Width), int(picture.Height))
    family = space[0] if isinstance(space, pikepdf.Array) else space
    if (
        set(picture.keys()) <= _PLAIN_KEYS
        and list(picture.Filter.wrap_in_array().as_list()) == ["/DCTDecode"]
        and family in ("/DeviceGray", "/DeviceRGB", "/ICCBased")
        and _is_shown_whole(page, pikepdf.Matrix(*map(float, drawn[1].split())), size)
    ):
        return PlainJpeg(picture.objgen, size)
    return None


def _is_shown_whole(page: pikepdf.Page, matrix: pikepdf.Matrix, size: tuple[int, int]) -> bool:
    """Whether it is not mirrored, stretched or cropped. The reader turns pages for itself."""
    a, b, c, d, _, _ = matrix.shorthand
    if a * d <= b * c or abs(abs(complex(a, b) / complex(c, d)) * size[1] / size[0] - 1) > 0.02:
        return False
    drawn = matrix.transform(pikepdf.Rectangle(0, 0, 1, 1))
    return all(
        min(drawn.llx - box.llx, drawn.lly - box.lly, box.urx - drawn.urx, box.ury - drawn.ury) > -1
        for box in map(pikepdf.Rectangle, (page.mediabox, page.cropbox))
    )


def decode_pdf_page(path: Path, index: int, plain: PlainJpeg | None) -> Image.Image:
    if plain:
        # Without PDFium, whose lock another thread may hold for as long as it paints a page.
        with pikepdf.open(
            path, access_mode=pikepdf.AccessMode.mmap, inherit_page_attributes=False
        ) as pdf:
            jpeg = JpegImageFile(BytesIO(pdf.get_object(plain.address).read_raw_bytes()))
        if jpeg.mode != "CMYK" and jpeg.size == plain.size:
            return make_grey(jpeg)
    with open_pdf(path) as document, closing(document[index]) as page:
        return paint_page(page, ENOUGH_PIXELS / max(page.get_size()))


def paint_page(page: pdfium.PdfPage, scale: float) -> Image.Image:
    """Return the page in grey. The caller holds PDFium's lock."""
    # The pixels are Python's own, so they outlast the bitmap.
    with closing(page.render(scale, grayscale=True)) as bitmap:
        picture: Image.Image = bitmap.to_pil()
    return picture
