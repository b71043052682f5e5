"""What the two typesetters share: the page layout file, the figures, and the links that measure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Protocol

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.figures.drawing import Drawing
from generator.files import LAYOUTS
from generator.workers import Watchdog
from generator.writers.layout.elements import Element, ScanArea
from generator.writers.layout.sides import PagePanel, Side

LINK = "area:"


@dataclass
class PageSource:
    """A document ready to set: `text`, and the drawings and images that it cites, by file name.

    Each of its `marks` is set as a link, whose place on the page is read back. One stands for
    an area to answer in, or for the end of a panel.
    """

    text: str = ""
    drawings: dict[Drawing, str] = field(default_factory=dict)
    images: dict[str, bytes] = field(default_factory=dict)
    marks: list[ScanArea | PagePanel] = field(default_factory=list)

    def add_drawing(self, drawing: Drawing, suffix: str) -> str:
        return self.drawings.setdefault(drawing, f"plot{len(self.drawings) + 1}.{suffix}")

    def add_image(self, content: bytes, suffix: str) -> str:
        name = f"image{sha256(content).hexdigest()[:16]}.{suffix}"
        self.images[name] = content
        return name

    def add_link(self, mark: ScanArea | PagePanel) -> str:
        self.marks.append(replace(mark, content=()))
        return f"{LINK}{len(self.marks) - 1}"


class Typesetter(Protocol):
    """The interface of the `latex` and `typst` modules."""

    NAME: str
    MAIN: str
    STYLE: str
    WEIGHT_A_RUN: int

    def source(self, sides: Sequence[Side]) -> PageSource: ...

    def run(self, files: dict[str, bytes], watch: Watchdog, scratch: Path | None) -> bytes: ...


@cache
def _jinja_environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(LAYOUTS),
        undefined=StrictUndefined,
        block_start_string="<%",
        block_end_string="%>",
        variable_start_string="<<",
        variable_end_string=">>",
        comment_start_string="<#",
        comment_end_string="#>",
        trim_blocks=True,
    )


def render_source(
    layout: str, sides: Sequence[Side], body: Callable[[Sequence[Element], float, PageSource], str]
) -> PageSource:
    """Fill a layout file with the sides. `body` writes elements in a column of a given width."""
    out = PageSource()
    template = _jinja_environment().get_template(layout)
    out.text = template.render(
        sides=sides, body=lambda panel: body(panel.content, panel.width, out), link=out.add_link
    )
    return out
