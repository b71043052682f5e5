"""Which part of a page belongs to each answer: what is searched for marks, and what is cropped."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import ceil, floor
from string import ascii_lowercase

import numpy as np

from generator.marking.scans.alignment import AlignedPage, Region
from generator.writers.layout.handout import NAME_AREA
from generator.writers.layout.scan_margins import CODE_ROOM
from generator.writers.pdf.anchors import PlacedArea
from generator.writers.pdf.scannable import PageMap

# In mm: the margin that a crop leaves out, and the most of a question that it shows above.
_MARGIN, _ABOVE_CHOICE, _ABOVE_WRITING, _ABOVE_NUMBER = 8, 45, 12, 62
_LEAST_WORKING, _BOX_HEIGHT, _HEAD = 35, 11, 21
# In mm: the blank that ends a question's print, and how much of it still counts as the question's.
_GAP, _BELOW = 3, 10


@dataclass(frozen=True)
class AnswerArea:
    """Where an answer is. `column` spans the page, or its half if two questions stand abreast."""

    name: str
    bubbles: tuple[PlacedArea, ...]
    bounds: Region
    column: tuple[int, int]
    crop: Region


def _bounds(areas: Sequence[PlacedArea]) -> Region:
    lefts, tops, rights, bottoms = zip(
        *((x, y, x + w, y + h) for x, y, w, h in (area.box for area in areas)), strict=True
    )
    return Region(floor(min(lefts)), floor(min(tops)), ceil(max(rights)), ceil(max(bottoms)))


def _question_number(name: str) -> str:
    return name.rstrip(ascii_lowercase) or name


def _question_columns(page: PageMap) -> dict[str, tuple[int, int]]:
    width = int(page.size[0])
    middle = width // 2
    by_number = groupby(page.areas, lambda area: _question_number(area.question))
    questions = {number: _bounds(list(areas)) for number, areas in by_number}
    columns = dict.fromkeys(questions, (_MARGIN, width - _MARGIN))
    for (one, left), (other, right) in pairwise(questions.items()):
        if left.right <= middle < right.left and right.top < left.bottom + 8 and one != NAME_AREA:
            columns[one], columns[other] = (_MARGIN, middle + 2), (middle - 2, width - _MARGIN)
    return columns


def options_bottom(bubbles: Sequence[PlacedArea]) -> int:
    """Where the last option ends, if it is as tall as the tallest before it."""
    tops = sorted({round(bubble.box[1]) for bubble in bubbles})
    return tops[-1] + max([7, *(below - above for above, below in pairwise(tops))])


def answer_areas(page: PageMap) -> list[AnswerArea]:
    columns = _question_columns(page)
    answers: list[AnswerArea] = []
    for name, group in groupby(page.areas, lambda area: area.question):
        areas = tuple(group)
        bounds, (left, right) = _bounds(areas), columns[_question_number(name)]
        bubbles = tuple(area for area in areas if area.option)
        above = (a.bounds for a in answers if a.bounds.right > left + 4)
        free = max((each.bottom for each in above if each.bottom <= bounds.top), default=_HEAD)
        start, top, end, bottom = left, bounds.top - _ABOVE_WRITING, right, bounds.bottom + 5
        if name == NAME_AREA:
            start, top, end, bottom = bounds.expand(4)
        elif bubbles:
            top, bottom = max(free, bounds.top - _ABOVE_CHOICE), options_bottom(bubbles) + 4
            # A change of mind is often written in the margin.
            start, end = left - _MARGIN, right + _MARGIN
        elif abs(areas[0].box[3] - _BOX_HEIGHT) < 0.1:
            # The method is above the box, and earns points of its own.
            top = max(min(free, bounds.top - _LEAST_WORKING), bounds.top - _ABOVE_NUMBER)
            if answers and _question_number(answers[-1].name) == _question_number(name):
                top = max(top, min(free, bounds.top - 4))
        crop = Region(start, max(0, top), end, min(bottom, int(page.size[1])))
        answers.append(AnswerArea(name, bubbles, bounds, (left, right), crop))
    return answers


def find_band(page: AlignedPage, answer: AnswerArea, every: Sequence[AnswerArea]) -> Region:
    """Return the rows of the page that a choice takes up, from its first line to its last.

    A page's map gives only where the bubbles stand. Only a question or a part starts a line as far
    left as a bubble: options wrap further in.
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
    end = options_bottom(answer.bubbles) - _GAP
    while ink[end : end + _GAP].any() and end < next_start:
        end += 1
    return Region(0, min(top, answer.bounds.top), wide, min(next_start, end + _BELOW))


def _title_rule(page: AlignedPage, answer: AnswerArea) -> int:
    """The row of the rule under page 1's title. The date and the score are written above it."""
    if page.blank.map.code.number > 1:
        return 0
    name = next(area.box for area in page.blank.map.areas if area.question == NAME_AREA)
    under = int(name[1] + name[3]) + 1
    rows = page.print_by_mm[under : answer.bounds.top, round(name[0]) + 1 : -round(name[0]) - 1]
    return under + int(rows.all(axis=1).argmax()) + 1 if len(rows) else 0
