"""Shares booklets out among typesetter runs, so that their memory stays bounded.

A plot, five paragraphs and twenty table cells each weigh 1, and take Typst under a megabyte.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from generator.writers.layout.elements import (
    Columns,
    Element,
    Grid,
    PlotBox,
    RuledBox,
    ScanArea,
    TextBox,
)
from generator.writers.layout.sides import Side

T = TypeVar("T")
# One thread lays out the pages, and can keep no more than two typesetters busy.
_MOST_RUNS_AT_ONCE = 2
_MOST_WEIGHT_AT_ONCE = 500


def _element_weight(element: Element) -> float:
    match element:
        case TextBox():
            return 1 / 5
        case PlotBox():
            return 1
        case Grid():
            # A cell of running text costs as much as the spans in it.
            return sum(max(1, len(cell) / 3) for row in element.rows for cell in row) / 20
        case Columns():
            return sum(_element_weight(each) for _, cell in element.cells for each in cell)
        case RuledBox() | ScanArea():
            return sum(map(_element_weight, element.content))
    return 0


def total_weight(sides: Sequence[Side]) -> float:
    return sum(
        _element_weight(each) for side in sides for panel in side.panels for each in panel.content
    )


def make_batches(items: Iterable[T], weigh: Callable[[T], float], most: int) -> Iterator[list[T]]:
    """Yield batches that weigh up to `most`. The cores play no part, so cannot change the bytes."""
    batch: list[T] = []
    load = 0.0
    for item in items:
        heavy = weigh(item)
        if batch and load + heavy > most:
            yield batch
            batch, load = [], 0
        batch.append(item)
        load += heavy
    if batch:
        yield batch


def runs_at_once(heaviest: float, most: int) -> int:
    """Return how many runs may go at once: fewer if a booklet, never split, outweighs a run."""
    room = int(_MOST_WEIGHT_AT_ONCE / max(most, heaviest))
    return max(1, min(room, _MOST_RUNS_AT_ONCE, os.cpu_count() or 1))
