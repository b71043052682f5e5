"""What the two typesetters share: the page layout file, the figures, and running the program."""

import re
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Protocol

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.errors import StatsheetError
from generator.figures.drawing import Drawing
from generator.files import LAYOUTS
from generator.record.blocks import Rich, Styled
from generator.record.document import Paper
from generator.writers.layout.elements import FOOT, MARGIN, PAPER, Booklet

TIMEOUT = 300


@dataclass
class Source:
    """A document ready to set: `text`, and the drawings that it cites, by file name."""

    text: str = ""
    drawings: dict[Drawing, str] = field(default_factory=dict)

    def file_for(self, drawing: Drawing, suffix: str) -> str:
        return self.drawings.setdefault(drawing, f"plot{len(self.drawings) + 1}.{suffix}")


@dataclass(frozen=True)
class Typeset:
    """A PDF, and the number of pages of each booklet in it."""

    path: Path
    pages: list[int]


class Typesetter(Protocol):
    """A module of this package."""

    NAME: str
    MAIN: str
    STYLE: str
    WEIGHT_A_RUN: int

    def source(self, booklets: Sequence[Booklet], paper: Paper, title: str) -> Source: ...

    def run(self, folder: Path) -> Typeset: ...


@cache
def _layouts() -> Environment:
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


def laid_out(
    layout: str,
    booklets: Sequence[Booklet],
    paper: Paper,
    title: str,
    text: Callable[[str], str],
    body: Callable[[Booklet], str],
) -> str:
    width, height = PAPER[paper]
    filled = [
        {"size": b.footer_size, "footer": text(b.footer), "banner": text(b.banner), "body": body(b)}
        for b in booklets
    ]
    page = {"width": width, "height": height, "margin": MARGIN, "foot": FOOT}
    return _layouts().get_template(layout).render(page, title=text(title), booklets=filled)


def breakable(text: Rich) -> Rich:
    """With places to break in any word too long for a line."""
    return tuple(
        re.sub(r"([^\s\u200b]{12})(?=[^\s\u200b]{12})", "\\1\u200b", span)
        if isinstance(span, str)
        else Styled(span.style, breakable(span.spans))
        if isinstance(span, Styled)
        else span
        for span in text
    )


def execute(command: list[str], folder: Path, name: str) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT
        )
    except subprocess.TimeoutExpired as error:
        raise StatsheetError(f"{name} ran past the limit of {TIMEOUT} seconds.") from error
    except OSError as error:
        raise StatsheetError(f"{name} could not be started: {error.strerror}.") from error
