"""Gives the pages of a PDF as a viewer shows them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from io import BytesIO
from pathlib import Path

import pikepdf
import pypdfium2 as pdfium
from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from generator.marking.scans.pictures import ENOUGH, make_grey
from generator.writers.pdf.pdfium_lock import open_pdf

# An open document holds on to all that it has read, so it is opened afresh after so many pages.
_BATCH = 20
# Any other key of a picture, such as /Decode or /SMask, may change how it looks.
_PLAIN_KEYS = {
    *("/Type", "/Subtype", "/Name", "/Length", "/Filter", "/Width", "/Height"),
    *("/ColorSpace", "/BitsPerComponent", "/Interpolate", "/Intent"),
}
_ONE_PICTURE = re.compile(rb"\s*(?:q\s+)*((?:[-+\d.]+\s+){6})cm\s*(/[\w.-]+)\s+Do(?:\s+Q)*\s*")


def count_pdf_pages(path: Path) -> int:
    with open_pdf(path) as document:
        return len(document)


def count_pdf_pixels(path: Path, count: int, known: Mapping[int, int]) -> Iterator[int]:
    """Yield the pixels of the largest picture on each page."""
    for first in range(0, count, _BATCH):
        with open_pdf(path) as document:
            indexes = range(first, min(count, first + _BATCH))
            batch = [known.get(at) or _largest(document, at) for at in indexes]
        yield from batch


def _largest(document: pdfium.PdfDocument, index: int) -> int:
    try:
        with closing(document[index]) as page:
            pictures = page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])
            return max((w * h for w, h in (each.get_px_size() for each in pictures)), default=0)
    except pdfium.PdfiumError:
        return 0


def find_plain_jpegs(path: Path, count: int) -> dict[int, int]:
    """Return the pixels of each page that shows one JPEG just as it is stored, and nothing else.

    Most copiers' pages do, and a JPEG is quicker to decode than to render.
    """
    found = {}
    # Whatever is odd about a page is left to the renderer.
    odd = pikepdf.PdfError, AttributeError, LookupError, TypeError, ValueError
    with suppress(*odd), pikepdf.open(path) as document:
        for index, page in enumerate(document.pages if len(document.pages) == count else ()):
            with suppress(*odd):
                if pixels := _count_if_plain(page):
                    found[index] = pixels
    return found


def _count_if_plain(page: pikepdf.Page) -> int | None:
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
        return size[0] * size[1]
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


def decode_pdf_page(path: Path, index: int, *, plain: bool) -> Image.Image:
    with open_pdf(path) as document, closing(document[index]) as page:
        if not (jpeg := _open_jpeg(page) if plain else None):
            with closing(page.render(ENOUGH / max(page.get_size()), grayscale=True)) as bitmap:
                picture: Image.Image = bitmap.to_pil().copy()
            return picture
    # Decoded once the lock is let go.
    return make_grey(jpeg)


def _open_jpeg(page: pdfium.PdfPage) -> JpegImageFile | None:
    (only,) = page.get_objects()
    jpeg = JpegImageFile(BytesIO(bytes(only.get_data())))
    return jpeg if jpeg.mode != "CMYK" and jpeg.size == tuple(only.get_px_size()) else None
