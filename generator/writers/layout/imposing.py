"""Puts a Record's copies on sheets: one to a sheet, or two tickets of half a page."""

from collections.abc import Callable, Iterator
from functools import partial

from generator.errors import StatsheetError
from generator.record.document import Copy, Record, Version
from generator.writers.layout.fitting import fitted
from generator.writers.layout.headings import told_apart
from generator.writers.layout.sides import Side, sides_of, two_up

# A booklet's sides, given the points to leave empty at the foot of each.
Plan = Callable[[float], list[Side]]
Handout = tuple[Copy, Version]


def _sides(record: Record, handouts: list[Handout], reserve: float) -> list[Side]:
    if record.layout.half and record.layout.scannable:
        raise StatsheetError(
            "Half pages cannot be scanned, as each page needs a code in all four corners.",
            option="half",
            remedy="Do without {option}, or mark them by hand.",
        )
    booklets = (fitted(record, *each, reserve) for each in handouts)
    upper, *lower = (sides_of(booklet, record.paper, reserve) for booklet in booklets)
    if record.layout.half and not handouts[0][0].large_print:
        return two_up(upper, lower[0] if lower else [])
    return upper


def copy_plans(record: Record) -> Iterator[Plan]:
    """Each copy on paper of its own."""
    record = told_apart(record)
    return (partial(_sides, record, [each]) for each in record.handouts())


def sheet_plans(record: Record) -> Iterator[tuple[int, Plan]]:
    """Tickets two to a sheet, in order, with the index of the last on each.

    Large print has whole pages. An unnamed ticket that is left over is printed twice.
    """
    record = told_apart(record)
    handouts = list(record.handouts())
    at = 0
    while at < len(handouts):
        pair = handouts[at : at + 2]
        if any(copy.large_print for copy, _ in pair):
            pair = pair[:1]
        at += len(pair)
        if len(pair) == 1 and not (pair[0][0].student or pair[0][0].large_print):
            pair *= 2
        yield at - 1, partial(_sides, record, pair)
