"""Puts values into parsed text. A value is never read as markup."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import Any

from generator.bank.markup import MathsError, parse_markup
from generator.bank.maths import PLACEHOLDERS, add_brackets, row
from generator.bank.text import FIRST_PLACEHOLDER, Branches, ParsedText, Piece
from generator.formulas.display import as_maths, as_spans, prints_in_full
from generator.formulas.faults import FillError, Misuse
from generator.formulas.grammar import POWER, make_agree, needs_brackets
from generator.formulas.plots import Plot
from generator.formulas.scope import Scope
from generator.formulas.values import Exhibit, as_items
from generator.formulas.variable import CURRENCY_NAMES
from generator.formulas.wording import curl_quotes
from generator.record.blocks import Block, Blocks, Image, Math, Paragraph, Rich, Span, Styled, Table
from generator.record.plain import plain_text
from generator.record.symbols import OPERATORS

MAX_PRINTED = 20_000
MAX_EXHIBITS = 8
_PLACEHOLDER = re.compile(f"([{PLACEHOLDERS}])")
_EXHIBITS = (Plot, Exhibit, Table, Image)
_SPACES = re.compile(r"[ \t\n]{2,}|[\t\n]")
_SIGNS = ("+", "−", *OPERATORS)


def fill_blocks(text: ParsedText | None, scope: Scope, *, given: bool = False) -> Blocks:
    """Fill a text. Students calculate from a `given` one, so its numbers must print in full."""
    return _TextFiller(text, scope, given).blocks(inline=False) if text else ()


def fill_line(text: ParsedText | None, scope: Scope) -> Rich:
    if text is None:
        return ()
    blocks = fill_option(text, scope)
    if not isinstance(blocks[0], Paragraph):
        raise FillError("a plot or table cannot go here. Put it in `solution`.", place=text.place)
    return blocks[0].text


def fill_option(text: ParsedText, scope: Scope) -> Blocks:
    """Fill a text that must come to one paragraph, plot or picture."""
    blocks = _TextFiller(text, scope, False).blocks(inline=True) or (Paragraph(()),)
    if len(blocks) > 1 or blocks[0].block not in ("paragraph", "figure", "image"):
        raise FillError("this must be one sentence or one plot. Move the rest.", place=text.place)
    return blocks


class _TextFiller:
    def __init__(self, text: ParsedText, scope: Scope, given: bool) -> None:
        self.text, self.scope, self.given = text, scope, given
        self.source, self.formulas = text.flatten(self._choose_arm)
        self.values = [scope.evaluate(formula) for formula in self.formulas]
        scope.printed.update(zip((f.source for f in self.formulas), self.values, strict=True))
        self.has_exhibits = any(isinstance(value, _EXHIBITS) for value in self.values)
        self.size = 0

    def _choose_arm(self, branches: Branches) -> list[Piece]:
        for condition, pieces in branches.arms:
            if condition is None or self.scope.holds(condition):
                return pieces
        return []

    def blocks(self, *, inline: bool) -> Blocks:
        try:
            signs = sum(map(self.source.count, "*_|$\\"))
            self.scope.attempt.budget.spend(20 + len(self.source) // 2 + 20 * signs)
            parsed = parse_markup(self.source, inline=inline)
        except (MathsError, Misuse) as error:
            raise FillError(str(error), place=self.text.place) from error
        known = {} if self.values else self.scope.attempt.wording.text_cache
        if (blocks := known.get((self.source, inline))) is None:
            blocks = tuple(filled for block in parsed for filled in self._fill_block(block))
            known[self.source, inline] = blocks
        if sum(block.block != "paragraph" for block in blocks) > MAX_EXHIBITS:
            cause = f"past the limit of {MAX_EXHIBITS} plots and tables."
            raise FillError(cause, place=self.text.place)
        return blocks

    def _fill_block(self, block: Block) -> Iterator[Block]:
        if isinstance(block, Table):
            rows = tuple(tuple(map(self._fill_rich, cells)) for cells in block.rows)
            yield replace(block, rows=rows)
        elif isinstance(block, Paragraph) and not self.has_exhibits:
            yield from self._fill_paragraph(block, list(block.text))
        elif isinstance(block, Paragraph):
            # A plot, table or printout ends the paragraph that it stands in.
            run: list[Span] = []
            for span in block.text:
                for piece in _PLACEHOLDER.split(span) if isinstance(span, str) else (span,):
                    if exhibit := self._exhibit(piece):
                        yield from self._fill_paragraph(block, run)
                        yield exhibit
                        run = []
                    else:
                        _add_spans(run, (piece,))
            yield from self._fill_paragraph(block, run)

    def _fill_paragraph(self, like: Paragraph, spans: list[Span]) -> Iterator[Paragraph]:
        if text := self._fill_rich(tuple(spans)):
            yield Paragraph(text, like.bullet, like.centred)

    def _index_of(self, piece: object) -> int | None:
        is_placeholder = isinstance(piece, str) and _PLACEHOLDER.fullmatch(piece)
        return ord(str(piece)) - FIRST_PLACEHOLDER if is_placeholder else None

    def _exhibit(self, piece: Span) -> Block | None:
        if (at := self._index_of(piece)) is None:
            return None
        if isinstance(value := self.values[at], Plot):
            points = sum(len(series.points) for series in value.figure.series)
            spend = partial(self.scope.attempt.budget.spend, 2000 + 15 * points)
            self.scope.run_for(self.formulas[at], spend)
            return value.figure
        if isinstance(value, Exhibit):
            return value.block
        return value if isinstance(value, Table | Image) else None

    def _format(self, at: int, form: Any) -> Any:
        value = self.values[at]

        def format_value() -> Any:
            numbers = (each for each in as_items(value) if isinstance(each, Decimal))
            if self.given and not all(map(prints_in_full, numbers)):
                raise Misuse("students would not see every digit. Round the value under `let`.")
            result = form(value)
            size = len(plain_text(as_items(result)))
            self.size += size
            self.scope.attempt.budget.spend(10 + size // 4)
            if self.size > MAX_PRINTED:
                raise Misuse(f"the text is past the limit of {MAX_PRINTED:,} characters.")
            return result

        return self.scope.run_for(self.formulas[at], format_value)

    def _fill_rich(self, text: Rich) -> Rich:
        spans = self._fill_spans(text)
        if spans and isinstance(spans[0], str):
            spans[0] = spans[0].lstrip(" ")
        if spans and isinstance(spans[-1], str):
            spans[-1] = spans[-1].rstrip(" ")
        return tuple(span for span in spans if span != "")

    def _fill_spans(self, text: Rich, beyond: str = "") -> list[Span]:
        """Fill running text. `beyond` is what follows, if this is a stretch of emphasis."""
        wording = self.scope.attempt.wording
        spans: list[Span] = []
        for span, following in zip(text, (*text[1:], beyond), strict=False):
            ahead = following if isinstance(following, str) else ""
            if isinstance(span, Math):
                maths = self._fill_maths(span)
                raised = maths.items[:1] == ("−",) and POWER.match(ahead)
                spans.append(add_brackets(maths) if raised and len(span.items) == 1 else maths)
            elif isinstance(span, Styled):
                if any(inner := self._fill_spans(span.spans, ahead)):
                    spans.append(Styled(span.style, tuple(inner)))
                elif spans and isinstance(spans[-1], str):
                    spans[-1] = make_agree(spans[-1], "", (), ahead, wording)
            else:
                pieces = _PLACEHOLDER.split(span)
                for index, piece in enumerate(pieces):
                    filled: Rich = (piece,)
                    if index % 2:
                        after = "".join(pieces[index + 1 : index + 3]) or ahead
                        filled = self._fill_value(ord(piece) - FIRST_PLACEHOLDER, spans, after)
                    _add_spans(spans, filled)
        for index, span in enumerate(spans):
            if isinstance(span, str):
                spans[index] = curl_quotes(wording(_SPACES.sub(" ", span)), "x" if index else "")
        return spans

    def _fill_value(self, at: int, before: list[Span], after: str) -> Rich:
        """Format a value in running text, and make the article or sign before it agree."""
        spans: Rich = self._format(at, as_spans)
        value = self.values[at]
        lead = before[-1] if before and isinstance(before[-1], str) else None
        if lead and lead[-1] in CURRENCY_NAMES and isinstance(value, Decimal) and value < 0:
            before[-1] = f"{lead[:-1]}−{lead[-1]}"
            return as_spans(-value)
        if lead is not None:
            before[-1] = make_agree(lead, value, spans, after, self.scope.attempt.wording)
        return ("(", *spans, ")") if needs_brackets(lead or "", value, after) else spans

    def _format_as_words(self, placeholder: re.Match[str]) -> str:
        return plain_text(self._format(ord(placeholder[0]) - FIRST_PLACEHOLDER, as_spans))

    def _fill_maths(self, maths: Math) -> Math:
        if maths.kind == "text":
            words = _PLACEHOLDER.sub(self._format_as_words, str(maths.items[0]))
            return Math("text", (self.scope.attempt.wording(words),))
        if maths.kind != "row":
            parts = [self._fill_maths(item) for item in maths.items if isinstance(item, Math)]
            base = parts[0].items if maths.kind == "sup" else ()
            if base[1:] or any(isinstance(item, Math) and item.kind == "frac" for item in base):
                parts[0] = add_brackets(parts[0])
            return Math(maths.kind, tuple(parts))
        items: list[str | Math] = []
        skip = False
        for item, following in zip(maths.items, (*maths.items[1:], ""), strict=False):
            if skip:
                skip = False
            elif isinstance(item, Math):
                filled = self._fill_maths(item)
                if _needs_times_sign(items, filled):
                    items.append("×")
                items.append(filled)
            elif (at := self._index_of(item)) is None:
                items.append(item)
            else:
                skip = self._add_term(at, items, following)
        return row(*items)

    def _add_term(self, at: int, items: list[str | Math], following: str | Math) -> bool:
        """Add a value to a row of maths. True if it was a zero that takes its letter with it."""
        value = self.values[at]
        maths: Math = self._format(at, as_maths)
        before = items[-1] if items else ""
        if isinstance(value, Decimal):
            if before == "=" and not prints_in_full(value):
                items[-1] = "≈"
            if isinstance(following, str) and following.isalpha():
                return _add_coefficient(value, maths, items)
            after_value = isinstance(before, Math) or before[-1:].isalnum() or before == ")"
            touching = after_value and not (isinstance(before, Math) and before.kind == "text")
            touching = touching or (isinstance(following, str) and following[:1].isdigit())
            if touching or (value < 0 and before in _SIGNS):
                maths = add_brackets(maths)
        elif isinstance(value, str) and isinstance(before, Math) and before.kind == "text":
            items.append(Math("text", (" ",)))
        items.extend(maths.items)
        return False


def _add_spans(spans: list[Span], more: Rich) -> None:
    for span in more:
        if isinstance(span, str) and spans and isinstance(spans[-1], str):
            spans[-1] += span
        else:
            spans.append(span)


def _needs_times_sign(items: list[str | Math], power: Math) -> bool:
    """Whether a value raised to a power would join the digits before it: 2 and 3² as 23²."""
    base = power.items[0] if power.kind == "sup" else ""
    last = items[-1] if items else ""
    return isinstance(last, str) and last[-1:].isdigit() and plain_text((base,))[:1].isdigit()


def _add_coefficient(value: Decimal, maths: Math, items: list[str | Math]) -> bool:
    """Add a coefficient, never as "+ −3x", "1x" or "0x". True if its letter must go."""
    signed = bool(items) and items[-1] in ("+", "−")
    if not value:
        if signed:
            items.pop()
        if not items or items[-1] in ("=", "("):
            items.append("0")
        return True
    if value < 0:
        items.append("+" if signed and items.pop() == "−" else "−")
    if abs(value) != 1:
        items.append(maths.items[-1])
    return False
