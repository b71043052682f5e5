"""Parses a small Markdown subset, with $maths$, into the Record's blocks."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from generator.bank.maths import parse_maths
from generator.record.blocks import Block, Blocks, Math, Paragraph, Rich, Span, Styled, Table

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_COLUMNS = 30
MAX_EMPHASIS = 4
_MATHS_SLOT = 0xF000
# As in pandoc, a price such as "$5 and $8" is not maths: no space inside, no digit after.
_MATHS = re.compile(
    r"\\\$|\$\$(?P<display>(?:\\.|[^$\\])+)\$\$|\$(?=\S)(?P<inline>(?:\\.|[^$\\])+)(?<=\S)\$(?!\d)",
    re.S,
)


class MathsError(ValueError):
    def __init__(self, found: list[tuple[str, str]]) -> None:
        super().__init__(found[0][1])
        self.found = found


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "escape", "list", "table", "newline"])


def check_maths(source: str) -> None:
    _Reader().without_maths(source)


@lru_cache(maxsize=4096)
def parse_markup(source: str, *, inline: bool) -> Blocks:
    """With `inline`, the text is one paragraph, even if it starts like a list."""
    reader = _Reader()
    source = reader.without_maths(source)
    if inline:
        return (Paragraph(reader.spans(_markdown().parseInline(source.strip())[0])),)
    return tuple(reader.blocks(_markdown().parse(source)))


class _Reader:
    def __init__(self) -> None:
        self.maths: list[Math] = []
        self.displayed: set[str] = set()
        self.errors: list[tuple[str, str]] = []

    def without_maths(self, source: str) -> str:
        """The text with a slot for each piece of maths, which Markdown would otherwise mangle."""
        source = _MATHS.sub(self.set_aside, source)
        if command := re.search(r"\\[A-Za-z]+", source):
            remedy = "stands outside maths. Put it between $ signs, with no space just inside them."
            self.errors.append((command[0], f"{command[0]} {remedy}"))
        if self.errors:
            raise MathsError(self.errors)
        return source

    def set_aside(self, match: re.Match[str]) -> str:
        if not (source := match["display"] or match["inline"]) or len(self.errors) > 5:
            return match[0]
        slot = chr(_MATHS_SLOT + len(self.maths))
        try:
            self.maths.append(parse_maths(source))
        except ValueError as error:
            self.errors.append((source, f"cannot read this maths: {error}"))
        if match["display"]:
            self.displayed.add(slot)
        return slot

    def blocks(self, tokens: list["Token"]) -> Iterator[Block]:
        bullet = ""
        rows: list[list[Rich]] = []
        for token in tokens:
            if token.type == "list_item_open":
                bullet = f"{token.info}{token.markup}" if token.info else "•"
            elif token.type == "tr_open":
                rows.append([])
            elif token.type == "inline" and rows:
                rows[-1].append(self.spans(token))
            elif token.type == "inline":
                yield Paragraph(self.spans(token), bullet, token.content in self.displayed)
                bullet = ""
            elif token.type == "table_close":
                if len(rows[0]) > MAX_COLUMNS:
                    raise MathsError(
                        [("|", f"a table is past the limit of {MAX_COLUMNS} columns.")]
                    )
                yield Table(tuple(map(tuple, rows)), "row")
                rows = []

    def spans(self, inline: "Token") -> Rich:
        stack: list[list[Span]] = [[]]
        for token in inline.children or ():
            if token.nesting == 1:
                stack.append([])
                if len(stack) > MAX_EMPHASIS:
                    raise MathsError(
                        [("*", f"emphasis is nested past the limit of {MAX_EMPHASIS}.")]
                    )
            elif token.nesting == -1:
                inner = tuple(stack.pop())
                stack[-1].append(Styled("bold" if token.tag == "strong" else "italic", inner))
            elif token.type in ("softbreak", "hardbreak"):
                stack[-1].append(" ")
            else:
                for index, piece in enumerate(re.split("([\uf000-\uf8ff])", token.content)):
                    if piece:
                        stack[-1].append(
                            self.maths[ord(piece) - _MATHS_SLOT] if index % 2 else piece
                        )
        return tuple(stack[0])
