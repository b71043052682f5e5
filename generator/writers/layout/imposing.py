"""Puts a Record's copies on sheets: one to a sheet, or two tickets of half a page."""

from collections.abc import Callable, Iterator
from functools import partial

from generator.errors import StatsheetError
from generator.record.document import Copy, Record, Version
from generator.writers.layout.fitting import fit_copy
from generator.writers.layout.headings import label_namesakes
from generator.writers.layout.sides import Side, booklet_sides, stack_half_pages

# A booklet's sides, given the points to leave empty at the foot of each.
LayoutJob = Callable[[float], list[Side]]
Handout = tuple[Copy, Version]


def _lay_out_sides(record: Record, handouts: list[Handout], reserve: float) -> list[Side]:
    if record.layout.half and record.layout.scannable:
        raise StatsheetError(
            "Half pages cannot be scanned, as each page needs a code in all four corners.",
            option="half",
            remedy="Do without {option}, or mark them by hand.",
        )
    booklets = (fit_copy(record, *each, reserve) for each in handouts)
    upper, *lower = (booklet_sides(booklet, record.paper, reserve) for booklet in booklets)
    if record.layout.half and not handouts[0][0].large_print:
        return stack_half_pages(upper, lower[0] if lower else [])
    return upper


def copy_jobs(record: Record) -> Iterator[LayoutJob]:
    """Return a layout job for each copy, on paper of its own."""
    record = label_namesakes(record)
    return (partial(_lay_out_sides, record, [each]) for each in record.handouts())


def half_page_jobs(record: Record) -> Iterator[tuple[int, LayoutJob]]:
    """Yield a layout job for each sheet of two half pages, with the index of its last copy.

    Large print has whole pages. An unnamed copy that is left over is printed twice.
    """
    record = label_namesakes(record)
    handouts = list(record.handouts())
    at = 0
    while at < len(handouts):
        pair = handouts[at : at + 2]
        if any(copy.large_print for copy, _ in pair):
            pair = pair[:1]
        at += len(pair)
        if len(pair) == 1 and not (pair[0][0].student or pair[0][0].large_print):
            pair *= 2
        yield at - 1, partial(_lay_out_sides, record, pair)
