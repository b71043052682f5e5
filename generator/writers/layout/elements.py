"""The few things that a page is made of. Lengths are in points."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from generator.figures.drawing import Drawing
from generator.record.blocks import Rich, Styled
from generator.record.document import Paper

Align = Literal["left", "center", "right"]
PAPER: dict[Paper, tuple[float, float]] = {"letter": (612.0, 792.0), "a4": (595.28, 841.89)}
MARGIN = 54.0
FOOT = 62.0
LINE_PITCH = 1.25
CELL_PAD = 0.45


@dataclass(frozen=True)
class Text:
    """A paragraph. Its `label` hangs in the `hang` points before `indent`."""

    text: Rich
    size: float
    indent: float = 0
    label: Rich = ()
    hang: float = 0
    align: Align = "left"
    heading: int = 0


@dataclass(frozen=True)
class Space:
    height: float


@dataclass(frozen=True)
class Rule:
    """A line to the right margin, `above` points below what precedes it."""

    indent: float = 0
    above: float = 0
    weight: float = 0.4


@dataclass(frozen=True)
class Blank:
    """A line to write on, which takes the room left between two pieces of text."""

    before: Rich
    after: Rich
    size: float


@dataclass(frozen=True)
class Grid:
    """A table. Each width includes CELL_PAD ems on both sides."""

    rows: tuple[tuple[Rich, ...], ...]
    widths: tuple[float, ...]
    aligns: tuple[Align, ...]
    size: float
    indent: float = 0
    ruled: bool = True
    mono: bool = False
    header: bool = False


@dataclass(frozen=True)
class Picture:
    drawing: Drawing
    indent: float = 0


@dataclass(frozen=True)
class Columns:
    """Cells side by side, with their tops level. Each is its width and its content."""

    cells: tuple[tuple[float, tuple[Element, ...]], ...]
    indent: float = 0


@dataclass(frozen=True)
class Frame:
    """A ruled box, `width` wide including its padding."""

    content: tuple[Element, ...]
    width: float
    pad: float
    indent: float = 0


Element = Text | Space | Rule | Blank | Grid | Picture | Columns | Frame


@dataclass(frozen=True)
class Keep:
    """Stays on one page if it can. If not, it breaks between its chunks."""

    chunks: tuple[tuple[Element, ...], ...]
    above: float = 0
    new_page: bool = False


@dataclass(frozen=True)
class Booklet:
    """Pages numbered from 1, under one footer. `banner` heads every page."""

    keeps: tuple[Keep, ...]
    footer: str
    footer_size: float
    banner: str = ""


@dataclass(frozen=True)
class Measure:
    """The column being filled: its right edge, its left indent and its type size."""

    right: float
    size: float
    indent: float = 0

    @property
    def room(self) -> float:
        return self.right - self.indent

    @property
    def large(self) -> bool:
        return self.size > 14

    @property
    def small(self) -> float:
        """The size for tables and plots. Large print has no small print."""
        return self.size if self.large else self.size - 1

    def indented(self, by: float) -> Measure:
        return replace(self, indent=self.indent + by)

    def text(self, text: Rich) -> Text:
        return Text(text, self.size, self.indent)

    def gap(self, ems: float) -> Space:
        return Space(ems * self.size)


def page_measure(paper: Paper, size: float) -> Measure:
    return Measure(PAPER[paper][0] - 2 * MARGIN, size)


def bold(*text: str) -> Styled:
    return Styled("bold", text)


def italic(*text: str) -> Styled:
    return Styled("italic", text)
