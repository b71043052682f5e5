"""Parses a small Markdown subset, with $maths$, into the Record's blocks."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from generator.bank.dollars import find_maths
from generator.bank.labels import labels_to_bullets
from generator.bank.literal_text import escape_false_items, escape_signs
from generator.bank.maths import parse_maths
from generator.record.blocks import Block, Blocks, Math, Paragraph, Rich, Span, Styled, Table

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_COLUMNS = 30
MAX_EMPHASIS = 4
_FIRST_MATHS = 0xF000
_SPECIAL = re.compile(r"[\\$*_|{]|!(?=\[)|(?<=\{)%")
_LEADING = re.compile(r"(?m)^([ \t]*\d*)([-+.)])(?=\s|$)")


class MathsError(ValueError):
    def __init__(self, message: str, found: Sequence[tuple[str, str]] = ()) -> None:
        super().__init__(message)
        self.found = found


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("zero").enable(["emphasis", "escape", "list", "table", "newline"])
    # It gathers its rules on first use, which two threads must not do at once.
    markdown.parse("a")
    return markdown


def escape_markup(text: str) -> str:
    """Return markup that prints this text as it stands."""
    return _LEADING.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", text))


def check_maths(source: str) -> None:
    _MarkupReader().extract_maths(source)


@lru_cache(maxsize=4096)
def parse_markup(source: str, *, inline: bool) -> Blocks:
    """Parse markup into blocks. `inline` text is one paragraph, even if it starts like a list."""
    reader = _MarkupReader()
    source = reader.extract_maths(source)
    if inline:
        (token,) = _markdown().parseInline(escape_signs(source.strip(), lists=False))
        return (Paragraph(reader.spans(token)),)
    lines, labels = labels_to_bullets(source.split("\n"))
    source = escape_signs("\n".join(escape_false_items(lines, labels)), lists=True)
    return tuple(reader.blocks(_markdown().parse(source), source.split("\n"), labels))


class _MarkupReader:
    def __init__(self) -> None:
        self.maths: list[Math] = []
        self.displayed: set[str] = set()
        self.errors: list[tuple[str, str]] = []

    def extract_maths(self, source: str) -> str:
        """Swap each piece of maths for a placeholder, since Markdown would mangle it."""
        pieces, end = [], 0
        for match in find_maths(source):
            pieces += [source[end : match.start()], self.store_maths(match)]
            end = match.end()
        source = "".join(pieces) + source[end:]
        if command := re.search(r"\\[A-Za-z]+", source.replace("\\\\", "")):
            remedy = "stands outside maths. Put it between $ signs, with no space just inside them."
            self.errors.append((command[0], f"{command[0]} {remedy}"))
        if self.errors:
            raise MathsError(self.errors[0][1], self.errors)
        return source

    def store_maths(self, match: re.Match[str]) -> str:
        if len(self.errors) > 5:
            return match[0]
        source = match["display"] or match["inline"]
        placeholder = chr(_FIRST_MATHS + len(self.maths))
        try:
            self.maths.append(parse_maths(source))
        except ValueError as error:
            self.errors.append((source, f"cannot read this maths: {error}"))
        if match["display"]:
            self.displayed.add(placeholder)
        return placeholder

    def blocks(
        self, tokens: list["Token"], lines: list[str], labels: dict[int, str]
    ) -> Iterator[Block]:
        bullet = ""
        rows: list[list[Rich]] = []
        for token in tokens:
            line = token.map[0] if token.map else 0
            if token.type == "list_item_open":
                bullet = f"{token.info}{token.markup}" if token.info else labels.get(line, "•")
            elif token.type == "tr_open":
                # Markdown would drop the cells that have no heading.
                cells = re.split(r"(?<!\\)\|", lines[line].strip().removeprefix("|"))
                if rows and "".join(cells[len(rows[0]) :]).strip():
                    cause = "a row of this table has more cells than its heading."
                    raise MathsError(f"{cause} Write \\| for a bar inside a cell.")
                rows.append([])
            elif token.type == "inline" and rows:
                rows[-1].append(self.spans(token))
            elif token.type == "inline":
                yield Paragraph(self.spans(token), bullet, token.content in self.displayed)
                bullet = ""
            elif token.type == "table_close":
                if len(rows[0]) > MAX_COLUMNS:
                    raise MathsError(f"a table is past the limit of {MAX_COLUMNS} columns.")
                yield Table(tuple(map(tuple, rows)), "row")
                rows = []

    def spans(self, inline: "Token") -> Rich:
        stack: list[list[Span]] = [[]]
        for token in inline.children or ():
            if token.nesting == 1:
                stack.append([])
                if len(stack) > MAX_EMPHASIS:
                    raise MathsError(f"emphasis is nested past the limit of {MAX_EMPHASIS}.")
            elif token.nesting == -1:
                inner = tuple(stack.pop())
                stack[-1].append(Styled("bold" if token.tag == "strong" else "italic", inner))
            else:
                text = " " if token.type in ("softbreak", "hardbreak") else token.content
                self.add_text(stack[-1], text)
        return tuple(stack[0])

    def add_text(self, spans: list[Span], text: str) -> None:
        """Add words and maths. Words join those before, so that a value sees what follows it."""
        for index, piece in enumerate(re.split("([\uf000-\uf8ff])", text)):
            if index % 2:
                spans.append(self.maths[ord(piece) - _FIRST_MATHS])
            elif spans and isinstance(spans[-1], str):
                spans[-1] += piece
            elif piece:
                spans.append(piece)
