"""A template's text: markup with {{ values }}, {% if %} branches and pictures."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from jinja2 import nodes
from pydantic import ValidationInfo

from generator.bank.formula import Formula, FormulaReader, parse_formula, place_of
from generator.bank.markup import MathsError, check_maths
from generator.bank.maths import PLACEHOLDERS
from generator.bank.model import FileErrors, ReadBy
from generator.bank.picture import MAX_PICTURES, read_picture
from generator.bank.yamlfile import FilePlace, Problem
from generator.errors import did_you_mean
from generator.record.blocks import UNDESCRIBED

MAX_LENGTH = 8000
MAX_NESTING = 6
FIRST_PLACEHOLDER = 0xE000

# In \frac{{{ n }}}{2} the outer braces are the fraction's.
_TAG = re.compile(
    r"\{\{(?!\{)(?P<value>.*?)\}\}|\{%-?(?P<tag>.*?)-?%\}|\{\{(?!\{)|\{%"
    r"|(?<![\\\d])!\[(?P<alt>[^\[\]]*)\]"
    r"\(<?(?P<file>[^\n!]{1,200}?\.(?i:png|jpe?g)(?=[>) ])|[^)\n]{0,200}?)>?(?: \"[^\"\n]*\")?\)",
    re.S,
)


@dataclass
class Branches:
    """The arms of an {% if %}. The {% else %} arm has no condition."""

    arms: list[tuple[Formula | None, list["Piece"]]]


Piece = str | Formula | Branches


@dataclass(frozen=True, eq=False)
class ParsedText:
    source: str
    pieces: list[Piece]
    place: FilePlace

    def flatten(self, choose: Callable[[Branches], list[Piece]]) -> tuple[str, list[Formula]]:
        """Return the chosen branches' markup, a placeholder for each value, and the formulas."""
        values: list[Formula] = []

        def flatten(pieces: list[Piece]) -> Iterator[str]:
            for piece in pieces:
                if isinstance(piece, Branches):
                    yield from flatten(choose(piece))
                elif isinstance(piece, Formula):
                    yield chr(FIRST_PLACEHOLDER + len(values))
                    values.append(piece)
                else:
                    yield piece

        return "".join(flatten(self.pieces)), values

    def with_arm(self, index: int) -> str:
        """Return the markup with this arm of each branch, or the last arm of a shorter branch."""
        return self.flatten(lambda each: each.arms[min(index, len(each.arms) - 1)][1])[0]


class _TextReader:
    def __init__(self, source: str, place: FilePlace, reader: FormulaReader | None) -> None:
        self.source, self.place, self.reader = source, place, reader
        self.problems: list[Problem] = []
        self.open: list[Branches] = []
        self.top: list[Piece] = []
        self.most_arms = 1

    def place_at(self, offset: int) -> FilePlace:
        lines = self.source.count("\n", 0, max(offset, 0))
        return FilePlace(self.place.file, self.place.line + lines)

    @property
    def pieces(self) -> list[Piece]:
        return self.open[-1].arms[-1][1] if self.open else self.top

    def read_formula(self, source: str, place: FilePlace) -> Formula:
        try:
            return (self.reader.parse if self.reader else parse_formula)(source, place)
        except FileErrors as error:
            self.problems += error.problems
            return parse_formula("0", place)

    def read(self) -> ParsedText:
        end = 0
        for match in _TAG.finditer(self.source):
            before = self.source[end : match.start()]
            self.pieces.append(before.rstrip() if match[0].startswith("{%-") else before)
            end, place = match.end(), self.place_at(match.start())
            if match[0].endswith("-%}"):
                end = len(self.source) - len(self.source[end:].lstrip())
            if match["value"] is not None:
                self.pieces.append(self.read_formula(match["value"], place))
            elif match["file"] is not None:
                self.add_picture(match["alt"], match["file"].strip(), place)
            elif match["tag"] is not None:
                self.read_tag(match["tag"].strip(), place)
            else:
                closer = "}}" if match[0] == "{{" else "%}"
                self.problems.append((place, f"{match[0]} is not closed. Add {closer}."))
                raise FileErrors(self.problems)
        self.pieces.append(self.source[end:])
        if self.open:
            self.problems.append((self.place, "an {% if %} is not closed. Add {% endif %}."))
        text = ParsedText(self.source, self.top, self.place)
        self.check_arms(text)
        if self.problems:
            raise FileErrors(self.problems)
        return text

    def add_picture(self, alt: str, name: str, place: FilePlace) -> None:
        """Add a picture as a value like any other, which happens to be known already."""
        known = self.reader.pictures if self.reader else {}
        try:
            if "{{" in alt + name or "{%" in alt + name:
                raise ValueError("a picture's words and file are fixed. Choose one with {% if %}.")
            if not place.file:
                raise ValueError("a picture can stand only in a template's own file.")
            if name not in known:
                if len(known) == MAX_PICTURES:
                    raise ValueError(f"the file is past the limit of {MAX_PICTURES} pictures.")
                known[name] = None
                known[name] = read_picture(Path(place.file).parent, name)
        except ValueError as error:
            self.problems.append((place, str(error)))
        if image := known.get(name):
            described = replace(image, alt=" ".join(alt.split()) or UNDESCRIBED)
            self.pieces.append(Formula(name, nodes.Const(described), place))

    def read_tag(self, tag: str, place: FilePlace) -> None:
        word, rest = re.split(r"(?![a-z])", tag, maxsplit=1)
        if word == "if":
            if len(self.open) == MAX_NESTING:
                cause = f"{{% if %}} is nested past the limit of {MAX_NESTING}."
                raise FileErrors([(place, cause)])
            branches = Branches([(self.read_formula(rest, place), [])])
            self.pieces.append(branches)
            self.open.append(branches)
        elif word not in ("elif", "else", "endif") or (word != "elif" and rest):
            message = "is not allowed in text. Use if, elif, else and endif."
            self.problems.append((place, f"{{% {tag[:40]} %}} {message}"))
        elif not self.open:
            self.problems.append((place, f"{{% {word} %}} has no {{% if %}} before it. Add one."))
        elif word == "endif":
            self.most_arms = max(self.most_arms, len(self.open.pop().arms))
        else:
            condition = self.read_formula(rest, place) if word == "elif" else None
            self.open[-1].arms.append((condition, []))

    def check_arms(self, text: ParsedText) -> None:
        for arm in range(min(self.most_arms, 6)):
            try:
                check_maths(text.with_arm(arm))
            except MathsError as error:
                for source, message in error.found:
                    typed = max(re.split(f"[{PLACEHOLDERS}]", source), key=len)
                    self.problems.append((self.place_at(self.source.find(typed)), message))


def parse_text(source: str, place: FilePlace, reader: FormulaReader | None = None) -> ParsedText:
    if len(source) > MAX_LENGTH:
        raise FileErrors([(place, f"this text is past the limit of {MAX_LENGTH:,} characters.")])
    if private := re.search("[\ue000-\uf8ff]", source):
        cause = f"U+{ord(private[0]):04X} comes from a symbol font, and cannot print. Retype it."
        raise FileErrors([(place, cause)])
    return _TextReader(unicodedata.normalize("NFC", source), place, reader).read()


def validate_text(value: Any, info: ValidationInfo, *, trim: bool = False) -> ParsedText:
    if not isinstance(value, str):
        remedy = "Put it in single quotes if it holds a colon or starts with a bracket."
        raise ValueError(f"expected text. {remedy}")
    return parse_text(value.rstrip() if trim else value, place_of(value), info.context)


def _validate_mistake(value: Any, info: ValidationInfo) -> ParsedText:
    text = validate_text(value, info)
    known = info.context.vocabulary.mistakes if info.context else ()
    if re.fullmatch(r"\w+(-\w+)+", text.source) and text.source not in known:
        hint = did_you_mean(text.source, known) or " Describe the mistake in a sentence instead."
        raise ValueError(f'no mistake is named "{text.source}".{hint}')
    return text


TextField = Annotated[ParsedText, ReadBy(validate_text, str | float | bool)]
# The id of a named mistake, or a sentence of the author's own.
MistakeField = Annotated[ParsedText, ReadBy(_validate_mistake, str)]
