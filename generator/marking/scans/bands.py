"""Finds the rows of the printed page that a choice takes up, from its first line to its last."""

from collections.abc import Sequence

import numpy as np

from generator.marking.scans.alignment import Aligned, Frame
from generator.marking.scans.answers import Answer, last_option
from generator.writers.layout.handout import NAME_AREA
from generator.writers.layout.scan_margins import CODE_ROOM

# In mm: the blank that ends a question's print, and how much of it still counts as the question's.
_GAP, _BELOW = 3, 10


def find_band(page: Aligned, answer: Answer, every: Sequence[Answer]) -> Frame:
    """Return a frame as wide as the page. A page's map gives only where the bubbles stand.

    Only a question or a part starts a line as far left as a bubble: options wrap further in.
    """
    wide, tall = map(int, page.blank.map.size)
    head = page.blank.map.inset + CODE_ROOM
    left, right = answer.column
    ink = page.print_by_mm[:, left + 2 : right - 2]
    starts = ink[:, : answer.bounds.left + 4 - left].max(axis=1)
    above = [
        each.bounds.bottom
        for each in every
        if each.name != NAME_AREA
        and each.bounds.bottom <= answer.bounds.top
        and min(right, each.column[1]) - max(left, each.column[0]) > 8
    ]
    free = max([head - 1, _title_rule(page, answer), *above])
    top = free + 1 + int(starts[free + 1 :].argmax())
    below = answer.bounds.bottom + 1
    next_start = below + int(np.append(starts[below : tall - head], True).argmax())
    end = last_option(answer.bubbles) - _GAP
    while ink[end : end + _GAP].any() and end < next_start:
        end += 1
    return Frame(0, min(top, answer.bounds.top), wide, min(next_start, end + _BELOW))


def _title_rule(page: Aligned, answer: Answer) -> int:
    """The row of the rule under page 1's title. The date and the score are written above it."""
    if page.blank.map.code.number > 1:
        return 0
    name = next(area.box for area in page.blank.map.areas if area.question == NAME_AREA)
    under = int(name[1] + name[3]) + 1
    rows = page.print_by_mm[under : answer.bounds.top, round(name[0]) + 1 : -round(name[0]) - 1]
    return under + int(rows.all(axis=1).argmax()) + 1 if len(rows) else 0
