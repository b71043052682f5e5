"""The lock that every use of PDFium holds, as it is not thread-safe even across documents."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Lock

import pypdfium2 as pdfium

PDFIUM_LOCK = Lock()


@contextmanager
def open_pdf(pdf: bytes | Path) -> Iterator[pdfium.PdfDocument]:
    # Everything is closed under the lock; the collector would do it from any thread.
    with PDFIUM_LOCK, closing(pdfium.PdfDocument(pdf)) as document:
        yield document
