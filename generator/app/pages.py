"""A PDF as the page shows it: pictures of its pages, their text, and where each question stands."""

import ctypes
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

import pypdfium2 as pdfium
from PIL import Image
from pypdfium2 import raw

from generator.app.alt_texts import read_alt_texts
from generator.writers.pdf.pdfium_lock import open_pdf

# In points.
_MARGIN, _FOOTER = 5.0, 46.0
_NUMBER = re.compile(r"(?<!\S)(\d{1,3})\.(?!\S)")
_BOLD = re.compile(rb"bold|bx", re.IGNORECASE)


@dataclass(frozen=True)
class QuestionBox:
    """Where a numbered question is, in fractions of the page from its top left."""

    number: int
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class PdfPage:
    """A page's size, and its questions. Its `text` ends in the descriptions of its figures."""

    width: float
    height: float
    text: str
    spots: tuple[QuestionBox, ...]


@dataclass(frozen=True)
class CachedFile:
    """A preview or a download. `pages` are those of a PDF that are to be shown, by their index."""

    name: str
    content: bytes
    pages: tuple[tuple[int, PdfPage], ...] = ()

    @property
    def text(self) -> str:
        return " ".join(page.text for _, page in self.pages)


def count_pages(pdf: bytes) -> int:
    with open_pdf(pdf) as document:
        return len(document)


def read_pages(pdf: bytes) -> list[PdfPage]:
    pages: list[PdfPage] = []
    with open_pdf(pdf) as document:
        for index in range(len(document)):
            with closing(document[index]) as page:
                pages.append(_read_page(page))
    return pages


def _read_page(page: pdfium.PdfPage) -> PdfPage:
    width, height = page.get_size()
    letters = page.get_textpage()
    text = "".join(chr(raw.FPDFText_GetUnicode(letters, n)) for n in range(letters.count_chars()))
    starts = []
    for found in _NUMBER.finditer(text):
        font = ctypes.create_string_buffer(100)
        raw.FPDFText_GetFontInfo(letters, found.start(), font, len(font), None)
        if _BOLD.search(font.value):
            left, _, _, top = letters.get_charbox(found.start())
            starts.append((int(found[1]), left, top))
    inked = [each.get_bounds() for each in page.get_objects(max_depth=0)] if starts else []
    spots = tuple(_find_boxes(starts, [box for box in inked if box[3] > _FOOTER], width, height))
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    # \x02 is PDFium's sign for a hyphen at the end of a line.
    text = text.replace("\x02", "-")
    return PdfPage(width, height, " ".join([text, *read_alt_texts(page)]), spots)


def _find_boxes(
    starts: Sequence[tuple[int, float, float]],
    inked: Sequence[tuple[float, float, float, float]],
    width: float,
    height: float,
) -> Iterator[QuestionBox]:
    """Yield each question's box: from its number down to the next, and across to a neighbour."""
    for number, left, top in starts:
        below = [y for _, x, y in starts if y < top - _MARGIN and x < left + width / 4]
        # A question's own lines are indented, so what starts under its number is a heading.
        below += [box[3] for box in inked if abs(box[0] - left) < 3 and box[3] < top - 2 * _MARGIN]
        floor = max(below, default=0) + _MARGIN
        beside = [x for _, x, y in starts if x > left + width / 4 and floor < y <= top + _MARGIN]
        right = min(beside) - 3 * _MARGIN if beside else max(box[2] for box in inked)
        own = [box[1] for box in inked if floor < box[1] < top and left - 20 < box[0] < right]
        yield QuestionBox(
            number,
            (left - _MARGIN) / width,
            1 - (top + _MARGIN + 1) / height,
            (right + _MARGIN) / width,
            1 - (min(own, default=floor) - _MARGIN) / height,
        )


def _render_page(pdf: bytes, index: int, pixels: int, *, grey: bool = True) -> Image.Image:
    with (
        open_pdf(pdf) as document,
        closing(document[index]) as page,
        closing(page.render(scale=pixels / page.get_width(), grayscale=grey)) as bitmap,
    ):
        picture: Image.Image = bitmap.to_pil().copy()
    return picture


def _png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "png", compress_level=1)
    return file.getvalue()


def page_picture(pdf: bytes, index: int, pixels: int) -> bytes:
    """Return a PNG, `pixels` wide. It is grey, which is quicker, unless the PDF has an image."""
    return _png(_render_page(pdf, index, pixels, grey=not re.search(rb"/Subtype\s*/Image", pdf)))


def crop_questions(pdf: bytes, pixels: int) -> CachedFile:
    """Return a PNG of the questions: no heading, footer or margin, and little work space."""
    # Imported here, as the first screen opens sooner without.
    import numpy as np

    strips, pages = [], tuple(enumerate(read_pages(pdf)))
    for index, page in pages:
        grey = np.asarray(_render_page(pdf, index, pixels))
        top = page.spots[0].top if page.spots and not index else 0
        strips.append(grey[int(top * len(grey)) : int((1 - _FOOTER / page.height) * len(grey))])
    grey = np.vstack(strips)
    ink = grey < 250
    gap = pixels // 100
    near_ink = np.convolve(ink.any(axis=1), np.ones(2 * gap), "same") > 0
    columns = np.flatnonzero(ink.any(axis=0))
    margin = max(0, min(columns[0], pixels - columns[-1]) - 2)
    picture = Image.fromarray(grey[near_ink, margin : pixels - margin])
    return CachedFile("questions.png", _png(picture), pages)
