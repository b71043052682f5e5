"""Finds the booklets that an earlier PDF holds already, so that they need not be set again."""

import json
from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

from pikepdf import AccessMode, Pdf, String

from generator import __version__
from generator.record.file import to_json
from generator.writers.layout.elements import Booklet
from generator.writers.pdf.binding import Binder, Leaves, booklets_of

_KEY = "/Statsheet_Booklets"


class Earlier:
    """The PDF that a new one replaces, if any. It notes its engine, and each booklet's pages."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._pdf = Pdf.open(path, access_mode=AccessMode.mmap) if path else Pdf.new()
        noted = self._pdf.Root.get(_KEY) or '["", [], []]'
        self.engine, self.digests, self._spans = json.loads(str(noted))

    def cut_out(self) -> dict[str, Leaves]:
        """Return each booklet by its digest. Do this once, as it takes the PDF's tags apart."""
        edges = [edge for span in self._spans for edge in span]
        counts = [end - start for start, end in pairwise(edges)]
        # Every other piece is the blank back, if there is one, between two booklets.
        pieces = list(booklets_of(self._pdf, counts, []))[::2]
        return dict(zip(self.digests, pieces, strict=True))

    def close(self) -> None:
        self._pdf.close()


def digest_booklets(booklets: Iterable[Booklet], *look: object) -> list[str]:
    """Return a digest of all that each prints. `look` is whatever else shapes the PDF."""
    return [sha256(to_json((__version__, look, each))).hexdigest()[:24] for each in booklets]


def note_booklets(binder: Binder, engine: str, digests: Sequence[str]) -> None:
    binder.pdf.Root[_KEY] = String(json.dumps([engine, digests, binder.spans]))
