"""Shares the feedback slips out among sheets, so that a change to one moves few others."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from generator.grouping import group_by
from generator.marking.book import Markbook
from generator.marking.feedback import feedback_booklets
from generator.record.document import Paper
from generator.writers.layout.sides import Side
from generator.writers.layout.slips import cut_strip, share_sheets, slip_sides
from generator.writers.pdf.press import Postponed
from generator.writers.pdf.seals import digest_contents

# Slips share a sheet only within a period, and within a run of so many places on the roster.
_RUN = 20


class SlipSheet(NamedTuple):
    """A sheet of slips for the press. `source` has a digest of each."""

    source: tuple[str, ...]
    keeps: int
    slips: tuple[Postponed, ...]
    duplex: bool

    def plan(self, paper: Paper, reserve: float) -> list[Side]:
        return slip_sides([each.make() for each in self.slips], paper, reserve, duplex=self.duplex)


def feedback_sheets(
    book: Markbook, known: Mapping[str, float]
) -> tuple[list[SlipSheet], dict[str, float]]:
    """Return the sheets, and each slip's height by its digest. The `known` are not measured."""
    paper, duplex = book.record.paper, book.record.duplex
    slips = [each._replace(make=cache(each.make)) for each in feedback_booklets(book)]
    digests = [digest_contents(slip.source, paper, duplex) for slip in slips]
    heights = {
        digest: known.get(digest) or cut_strip(slip.make(), paper, duplex=duplex).height
        for slip, digest in zip(slips, digests, strict=True)
    }
    sheets = []
    for run in _runs(book):
        for places in share_sheets([heights[digests[at]] for at in run], paper):
            own = tuple(slips[run[at]] for at in places)
            source = tuple(digests[run[at]] for at in places)
            sheets.append(SlipSheet(source, sum(slip.keeps for slip in own), own, duplex))
    return sheets, heights


def _runs(book: Markbook) -> list[list[int]]:
    """Return the slips' indexes in runs. The absent keep their places, for when they sit it."""
    students = [(script.student, bool(script.paper)) for script in book.scripts if script.student]
    indexes = iter(range(len(students)))
    places = [(student.section, next(indexes) if sat else None) for student, sat in students]
    return [
        [at for _, at in period[start : start + _RUN] if at is not None]
        for period in group_by(places, lambda place: place[0]).values()
        for start in range(0, len(period), _RUN)
    ]
