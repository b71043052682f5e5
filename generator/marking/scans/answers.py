"""Which part of a page belongs to each answer: what is searched for marks, and what is cropped."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import ceil, floor
from string import ascii_lowercase

from generator.marking.scans.alignment import Frame
from generator.writers.layout.handout import NAME_AREA
from generator.writers.pdf.anchors import Placed
from generator.writers.pdf.scannable import PageMap

# In mm: the margin that a crop leaves out, and the most of a question that it shows above.
_MARGIN, _ABOVE_CHOICE, _ABOVE_WRITING, _ABOVE_NUMBER = 8, 45, 12, 62
_LEAST_WORKING, _BOX_HEIGHT, _HEAD = 35, 11, 21


@dataclass(frozen=True)
class Answer:
    """`column` is the left and right of the page, or of its half if two questions stand abreast."""

    name: str
    bubbles: tuple[Placed, ...]
    bounds: Frame
    column: tuple[int, int]
    crop: Frame


def _bounds(areas: Sequence[Placed]) -> Frame:
    lefts, tops, rights, bottoms = zip(
        *((x, y, x + w, y + h) for x, y, w, h in (area.box for area in areas)), strict=True
    )
    return Frame(floor(min(lefts)), floor(min(tops)), ceil(max(rights)), ceil(max(bottoms)))


def _number(name: str) -> str:
    return name.rstrip(ascii_lowercase) or name


def _columns(page: PageMap) -> dict[str, tuple[int, int]]:
    width = int(page.size[0])
    middle = width // 2
    by_number = groupby(page.areas, lambda area: _number(area.question))
    questions = {number: _bounds(list(areas)) for number, areas in by_number}
    columns = dict.fromkeys(questions, (_MARGIN, width - _MARGIN))
    for (one, left), (other, right) in pairwise(questions.items()):
        if left.right <= middle < right.left and right.top < left.bottom + 8 and one != NAME_AREA:
            columns[one], columns[other] = (_MARGIN, middle + 2), (middle - 2, width - _MARGIN)
    return columns


def last_option(bubbles: Sequence[Placed]) -> int:
    """Where the last option ends, if it is as tall as the tallest before it."""
    tops = sorted({round(bubble.box[1]) for bubble in bubbles})
    return tops[-1] + max([7, *(below - above for above, below in pairwise(tops))])


def answers_on(page: PageMap) -> list[Answer]:
    columns = _columns(page)
    answers: list[Answer] = []
    for name, group in groupby(page.areas, lambda area: area.question):
        areas = tuple(group)
        bounds, (left, right) = _bounds(areas), columns[_number(name)]
        bubbles = tuple(area for area in areas if area.option)
        above = (a.bounds for a in answers if a.bounds.right > left + 4)
        free = max((each.bottom for each in above if each.bottom <= bounds.top), default=_HEAD)
        start, top, end, bottom = left, bounds.top - _ABOVE_WRITING, right, bounds.bottom + 5
        if name == NAME_AREA:
            start, top, end, bottom = bounds.grown(4)
        elif bubbles:
            top, bottom = max(free, bounds.top - _ABOVE_CHOICE), last_option(bubbles) + 4
            # A change of mind is often written in the margin.
            start, end = left - _MARGIN, right + _MARGIN
        elif abs(areas[0].box[3] - _BOX_HEIGHT) < 0.1:
            # The method is above the box, and earns points of its own.
            top = max(min(free, bounds.top - _LEAST_WORKING), bounds.top - _ABOVE_NUMBER)
            if answers and _number(answers[-1].name) == _number(name):
                top = max(top, min(free, bounds.top - 4))
        crop = Frame(start, max(0, top), end, min(bottom, int(page.size[1])))
        answers.append(Answer(name, bubbles, bounds, (left, right), crop))
    return answers
