"""What the editor holds of a question. The page sends it whole, as JSON, with every change."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel, Field

AnswerKind = Literal["number", "fraction", "interval", "choices", "model", "other"]


class Chip(BaseModel):
    """Something in a text that is moved whole and never retyped. `label` is what it prints.

    A "value" or an "exhibit" (a plot, table or picture) bears on the key. "elsewhere" stands for
    what only other copies print, "symbol" is maths with no number, and "mark" is a list's bullet.
    """

    kind: Literal["value", "exhibit", "elsewhere", "symbol", "mark"] = "value"
    source: str
    label: str
    detail: str = ""


class Text(BaseModel):
    """Words and chips: a whole text, or a stretch of one, whose markup is `before` and `after`.

    While its pieces still come to `opened`, it is written back as `source`. A "story" stretch is a
    sentence that a formula supplies. A "branch" or a "case" is printed by only some copies.
    `locked` says why a text cannot be changed.
    """

    kind: Literal["text", "em", "strong", "story", "branch", "case", "line", "cell"] = "text"
    pieces: list["str | Chip | Text"] = []
    before: str = ""
    after: str = ""
    source: str = ""
    opened: str = ""
    locked: str = ""

    def walk(self) -> Iterator["str | Chip | Text"]:
        """Yield every piece at any depth, a stretch before what it holds."""
        for piece in self.pieces:
            yield piece
            if isinstance(piece, Text):
                yield from piece.walk()

    @property
    def chips(self) -> list[Chip]:
        return [piece for piece in self.walk() if isinstance(piece, Chip)]

    def words(self, gap: str = " ") -> str:
        """Return what can be retyped, with `gap` for each chip."""
        leaves = (piece for piece in self.walk() if not isinstance(piece, Text))
        return "".join(piece if isinstance(piece, str) else gap for piece in leaves)

    @property
    def shown(self) -> str:
        """The text as the teacher reads it."""
        leaves = (piece for piece in self.walk() if not isinstance(piece, Text))
        return "".join(piece if isinstance(piece, str) else piece.label for piece in leaves)

    def __bool__(self) -> bool:
        return bool(self.words("x").strip())


class Row(BaseModel):
    """`more` holds the template's keys that have no field, which are written back as they were."""

    more: dict[str, Any] = {}


class Value(BaseModel):
    """A number that varies. `example` is the number that was typed where it now stands."""

    name: str = ""
    how: Literal["range", "list", "formula"] = "range"
    low: str = ""
    high: str = ""
    step: str = ""
    among: str = ""
    formula: str = ""
    places: str = ""
    example: str = ""


class Condition(BaseModel):
    formula: str = ""


class Option(Row):
    """`right` marks the right one, unless its part `depends`: then each has a `condition`."""

    text: Text = Text()
    right: bool = False
    condition: str = ""
    mistake: Text = Text()


class Mistake(Row):
    """A wrong answer. `upper` is the other end of an interval."""

    answer: str = ""
    upper: str = ""
    mistake: Text = Text()


class Line(Row):
    """A line of a rubric."""

    text: Text = Text()


class Part(Row):
    """A part, or the answer of a question that has none. Only the fields of its `kind` count."""

    ask: Text = Text()
    kind: AnswerKind = "number"
    answer: str = ""
    upper: str = ""
    unit: Text = Text()
    places: str = ""
    mistakes: list[Mistake] = []
    choices: list[Option] = []
    depends: bool = False
    ordered: bool = False
    cells: Text = Text()
    model: Text = Text()
    rubric: list[Line] = []
    solution: Text = Text()
    points: str = ""


class Form(Row):
    """A question. Unless it is `whole`, the form has only its words, and the template the rest.

    `revision` names the state of the question that it was opened from.
    """

    whole: bool = True
    revision: str = ""
    title: str = ""
    question: Text = Text()
    picture: str = ""
    alt: str = ""
    values: list[Value] = Field(default=[], max_length=200)
    conditions: list[Condition] = []
    parts: list[Part] = Field(default=[Part()], min_length=1, max_length=12)

    def texts(self) -> dict[str, Text]:
        """Return every text by its path in the form, such as "parts/0/choices/1/text"."""
        return dict(_find_texts(self, ""))

    def asked(self) -> dict[str, Text]:
        """Return the texts that set the task, which leaves out the options and the key."""
        ends = "question", "ask", "cells"
        return {path: text for path, text in self.texts().items() if path.endswith(ends)}

    def shared_chips(self) -> list[Chip]:
        """Return the question's values that every copy prints, which any of its texts may have."""
        pieces = (piece for text in self.asked().values() for piece in text.pieces)
        chips = (each for each in pieces if isinstance(each, Chip) and each.kind == "value")
        return list({each.source: each for each in chips}.values())


def _find_texts(node: object, path: str) -> Iterator[tuple[str, Text]]:
    if isinstance(node, Text):
        yield path[1:], node
    elif isinstance(node, BaseModel | list):
        for step, child in enumerate(node) if isinstance(node, list) else node:
            yield from _find_texts(child, f"{path}/{step}")
