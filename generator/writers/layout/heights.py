"""How tall elements come out, and how their work space grows into spare room."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import assert_never

from generator.record.blocks import Rich
from generator.writers.layout.elements import (
    AnswerBox,
    Chunk,
    Columns,
    Element,
    FillIn,
    Grid,
    Photo,
    PlotBox,
    Rule,
    RuledBox,
    ScanArea,
    Space,
    TextBox,
)
from generator.writers.layout.lines import depth


def height(elements: Iterable[Element], right: float) -> float:
    """Predict the elements' height, erring on the tall side, as pages are broken by it."""
    return sum(_height(element, right) for element in elements)


def _height(e: Element, right: float) -> float:
    match e:
        case Space():
            return e.height
        case TextBox():
            return e.size * depth(e.text, (right - e.indent) / e.size)
        case Rule():
            return e.above
        case Columns():
            return max(height(content, wide) for wide, content in e.cells)
        case PlotBox() | Photo() | AnswerBox():
            return e.height
        case FillIn():
            return e.size * depth((*e.before, *e.after), float("inf"))
        case Grid():
            return sum(row_height(e, row) for row in e.rows)
        case RuledBox():
            return height(e.content, e.width - 2 * e.pad) + 2 * e.pad
        case ScanArea():
            return height(e.content, right)
    assert_never(e)


def row_height(grid: Grid, row: Sequence[Rich]) -> float:
    cells = zip(row, grid.widths, strict=True)
    tallest = max(depth(cell, wide / grid.size - 0.8, grid.mono) for cell, wide in cells)
    # LaTeX's typewriter font has a longer em.
    return grid.size * (tallest + (0.5 if grid.ruled else 0.1)) * (1.05 if grid.mono else 1)


def grow_by(elements: Iterable[Element], share: float) -> Chunk:
    """Return the elements grown by `share` of all the growth that is left to them."""
    result: list[Element] = []
    for e in elements:
        match e:
            case Space() if e.grows:
                result.append(Space(e.height + share * e.grows, (1 - share) * e.grows))
            case Rule() if more := round(share * e.grows):
                line = Rule(e.indent, e.above, e.weight)
                result += [*[line] * more, replace(e, grows=e.grows - more)]
            case Columns():
                result.append(Columns(tuple((w, grow_by(c, share)) for w, c in e.cells), e.indent))
            case ScanArea():
                result.append(replace(e, content=grow_by(e.content, share)))
            case _:
                result.append(e)
    return tuple(result)


def largest_share(fits: Callable[[float], bool]) -> float:
    if fits(1):
        return 1
    share = 0.0
    for step in (1 / 2, 1 / 4, 1 / 8, 1 / 16):
        if fits(share + step):
            share += step
    return share


def grow_to_fill(elements: Sequence[Element], right: float, room: float) -> Chunk:
    """Return the elements with their work space grown as far as `room` allows."""
    if height(elements, right) >= room:
        return tuple(elements)
    return grow_by(elements, largest_share(lambda s: height(grow_by(elements, s), right) <= room))
