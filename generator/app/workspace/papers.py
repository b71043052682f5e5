"""The PDFs of one edition of a build, for looking at and for printing alike.

Once an edition has PDFs in its folder, those are the ones used, whichever engine set them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil
from pathlib import Path

from generator.api.rendering import render
from generator.bank.option_keys import Engine
from generator.options import Listener
from generator.record.document import Record
from generator.writers.layout.fitting import fitted
from generator.writers.layout.headings import told_apart
from generator.writers.layout.imposing import sheet_plans
from generator.writers.layout.paging import paged
from generator.writers.names import copy_names


@dataclass(frozen=True)
class Papers:
    """`folder` is None for a record that is not saved."""

    record: Record
    folder: Path | None
    engine: Engine

    def saved(self, name: str) -> bytes | None:
        path = self.folder and self.folder / name
        return path.read_bytes() if path and path.is_file() and not path.is_symlink() else None

    @property
    def saved_copies(self) -> bytes | None:
        return self.saved(f"{self.record.kind}.pdf")

    def _set(self, form: str, seats: Sequence[int], listener: Listener) -> bytes:
        """Namesakes are still told apart, though one of them is left out."""
        everyone = told_apart(self.record).copies
        copies = tuple(everyone[seat] for seat in seats)
        labels = {copy.version for copy in copies}
        versions = tuple(each for each in self.record.versions if each.label in labels)
        record = replace(self.record, copies=copies, versions=versions, others=())
        return render(record, form, engine=self.engine, listener=listener)

    def copies(self, listener: Listener) -> bytes:
        return self.saved_copies or render(self.record, engine=self.engine, listener=listener)

    def key(self, listener: Listener) -> bytes:
        return self.saved("key.pdf") or render(
            self.record, "key", engine=self.engine, listener=listener
        )

    def copy(self, index: int, listener: Listener) -> bytes:
        if len(self.record.copies) == 1:
            return self.copies(listener)
        saved = self.saved(f"copies/{copy_names(self.record)[index]}.pdf")
        return saved or self._set("pdf", [index], listener)

    def sheet_of(self, index: int, listener: Listener) -> bytes:
        """The copy with the other that shares its page, if there are two to a page."""
        if not self.record.layout.half:
            return self.copy(index, listener)
        pair = next(seats for seats in self._pairs() if index in seats)
        return self.saved_copies or self._set("pdf", pair, listener)

    def _pairs(self) -> list[range]:
        ends = [last + 1 for last, _ in sheet_plans(self.record)]
        return [range(start, end) for start, end in pairwise([0, *ends])]

    def sheets(self) -> int:
        """An estimate: all copies with the same accommodations are taken to be equally long."""
        record, lengths = self.record, {}
        handouts = list(record.handouts())
        if record.layout.half:
            handouts = [handouts[seats[0]] for seats in self._pairs()]
        for copy, version in handouts:
            if (copy.large_print, copy.extra_space) not in lengths:
                booklet = fitted(record, copy, version)
                assert booklet.trim
                pages = len(paged(booklet.keeps, booklet.trim))
                lengths[copy.large_print, copy.extra_space] = ceil(pages / (1 + record.duplex))
        return sum(lengths[copy.large_print, copy.extra_space] for copy, _ in handouts)

    def key_of(self, index: int, listener: Listener) -> bytes:
        """A key that covers this copy. Where it saves time, other versions are left out."""
        if self.record.unique or self.saved("key.pdf"):
            return self.key(listener)
        # One other stays, since the key of a lone version is laid out differently.
        own = self.record.copies[index].version
        labels = list(dict.fromkeys((own, *(each.label for each in self.record.versions))))[:2]
        seats = [seat for seat, copy in enumerate(self.record.copies) if copy.version in labels]
        return self._set("key", seats, listener)

    def solutions_of(self, index: int, listener: Listener) -> bytes:
        return self._set("solutions", [index], listener)
