"""The page as it was printed, before anyone wrote on it, found by its corner code."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from io import BytesIO
from itertools import product
from pathlib import Path
from threading import Lock

import pypdfium2 as pdfium
from pikepdf import Pdf, PdfError
from PIL import Image

from generator.bank.option_keys import Engine
from generator.errors import StatsheetError
from generator.marking.scans.pdf_pages import paint_page
from generator.record.document import Record
from generator.writers.layout.elements import MM
from generator.writers.layout.headings import label_namesakes
from generator.writers.layout.scan_margins import use_first_margins
from generator.writers.pdf.corner_codes import PageCode, copy_tags
from generator.writers.pdf.pdfium_lock import PDFIUM_LOCK
from generator.writers.pdf.scannable import PageMap, read_page_map

# Pages are compared at this many dots a mm: about 150 dpi.
DOTS = 6
_ENGINES: tuple[Engine, ...] = ("latex", "typst")


@dataclass(frozen=True)
class PrintedPage:
    """A page as it was printed. `divided` names the choices whose bubbles span two pages.

    `picture` paints it at so many dots a mm.
    """

    map: PageMap
    divided: frozenset[str]
    picture: Callable[[int], Image.Image]


class PrintedPages:
    """Finds printed pages by code: in the PDFs that were kept, or by typesetting the copy again.

    Either way the code's digest of the layout must match, so no page is read by another's boxes.
    """

    def __init__(self, editions: Sequence[Record], printed: Sequence[Path]) -> None:
        self._editions, self._unread = editions, iter(printed)
        self._found: dict[PageCode, PrintedPage] = {}
        self._attempts: dict[tuple[str, str], Iterator[bytes]] = {}
        # Each engine, with today's margins and with the first.
        self._ways = list(product((False, True), _ENGINES))
        self._lock, self._painted, self._open = Lock(), b"", ExitStack()

    def _paint(self, pdf: bytes, index: int, dots: int) -> Image.Image:
        """Keeps the last PDF open, as loading its fonts takes as long as painting a page."""
        with PDFIUM_LOCK:
            if pdf is not self._painted:
                self._open.close()
                self._document = self._open.enter_context(closing(pdfium.PdfDocument(pdf)))
                self._painted = pdf
            with closing(self._document[index]) as page:
                return paint_page(page, dots / MM)

    def close(self) -> None:
        with PDFIUM_LOCK:
            self._open.close()

    @cached_property
    def holders(self) -> dict[tuple[str, str], list[tuple[int, int]]]:
        """By a copy's tags, each edition that holds it, newest first, with its index there."""
        holders: dict[tuple[str, str], list[tuple[int, int]]] = {}
        for edition, record in enumerate(self._editions):
            for index, tags in enumerate(copy_tags(record)):
                holders.setdefault(tags, []).append((edition, index))
        return holders

    def find(self, code: PageCode) -> PrintedPage | None:
        tags = code.edition, code.copy
        with self._lock:
            while code not in self._found and (path := next(self._unread, None)):
                with suppress(OSError, PdfError, ValueError, IndexError):
                    self._index_pdf(path.read_bytes())
            attempts = self._attempts.setdefault(tags, self._typeset_again(tags))
            while code not in self._found and (pdf := next(attempts, None)):
                self._index_pdf(pdf, tags)
            return self._found.get(code)

    def _typeset_again(self, tags: tuple[str, str]) -> Iterator[bytes]:
        # Imported here, as it is slow to load and seldom needed.
        from generator.writers.pdf.press import copies_pdf

        tried = set()
        for edition, index in self.holders[tags]:
            record = label_namesakes(self._editions[edition])
            copy = record.copies[index]
            look = copy, record.layout, record.paper, record.duplex, record.title
            if not record.layout.scannable or look in tried:
                continue
            tried.add(look)
            for way in list(self._ways):
                # The last that was tried is likeliest to suit the rest of the pile.
                self._ways.sort(key=way.__ne__)
                first, engine = way
                alone = replace(use_first_margins(record) if first else record, copies=(copy,))
                with suppress(StatsheetError):
                    yield copies_pdf(alone, engine, lambda message: None, lambda done: None)

    def _index_pdf(self, pdf: bytes, tags: tuple[str, str] | None = None) -> None:
        """Index a PDF's pages. A lone copy needs `tags`: only its class tells twins apart."""
        with Pdf.open(BytesIO(pdf)) as document:
            maps = [read_page_map(page) for page in document.pages]
        bubbled = [{a.question for a in m.areas if a.option} if m else set() for m in maps]
        for index, found in enumerate(maps):
            if found:
                first = index - found.code.number + 1
                others = (bubbled[at] for at in range(first, first + found.count) if at != index)
                divided = frozenset(bubbled[index] & set().union(*others))
                code = replace(found.code, copy=tags[1]) if tags else found.code
                picture = partial(self._paint, pdf, index)
                self._found.setdefault(code, PrintedPage(found, divided, picture))
