"""Shares booklets out among typesetter runs, so that their memory stays bounded.

A keep, a plot and twenty table cells each weigh 1, and take Typst under a megabyte.
"""

import os
from collections.abc import Iterable, Iterator

from generator.writers.layout.elements import Booklet, Columns, Element, Frame, Grid, Picture

_MOST_RUNS_AT_ONCE = 4
_CELLS = 20


def _bulk(element: Element) -> int:
    match element:
        case Picture():
            return 1
        case Grid():
            return sum(map(len, element.rows)) // _CELLS
        case Columns():
            return sum(_bulk(each) for _, cell in element.cells for each in cell)
        case Frame():
            return sum(map(_bulk, element.content))
    return 0


def _weight(booklet: Booklet) -> int:
    elements = (each for keep in booklet.keeps for chunk in keep.chunks for each in chunk)
    return len(booklet.keeps) + sum(map(_bulk, elements))


def batches(booklets: Iterable[Booklet], most: int) -> Iterator[list[Booklet]]:
    """A run's size never depends on the cores, so neither do the bytes."""
    batch: list[Booklet] = []
    load = 0
    for booklet in booklets:
        weight = _weight(booklet)
        if batch and load + weight > most:
            yield batch
            batch, load = [], 0
        batch.append(booklet)
        load += weight
    yield batch


def runs_at_once(copy: Booklet, most: int) -> int:
    """A copy is never split, so one that outweighs a run leaves room for fewer runs."""
    room = _MOST_RUNS_AT_ONCE * most // max(most, _weight(copy))
    return max(1, min(room, os.cpu_count() or 1))
