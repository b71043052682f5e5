"""PDFium is not safe from two threads, even on different documents, so every use holds this."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Lock

import pypdfium2 as pdfium

PDFIUM = Lock()


@contextmanager
def open_pdf(pdf: bytes | Path) -> Iterator[pdfium.PdfDocument]:
    # Everything is closed under the lock; the collector would do it from any thread.
    with PDFIUM, closing(pdfium.PdfDocument(pdf)) as document:
        yield document
