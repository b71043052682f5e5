"""The kinds of answer, and what marking them needs."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from string import ascii_uppercase
from typing import Annotated, Literal
from zlib import crc32

from pydantic import Field

from generator.record.blocks import Blocks, Figure, Rich
from generator.record.references import option_reference
from generator.stats.rounding import Precision


@dataclass(frozen=True, slots=True)
class WrongValue:
    """What a named mistake comes to, rounded as the question asks."""

    value: Decimal
    mistake: Rich
    mistake_id: str = ""


@dataclass(frozen=True, slots=True)
class Step:
    """One line of the working that leads from earlier parts to a number.

    `formula` holds numbers and the names of earlier steps alone. A step with a `part` is that
    part's answer. A student may round a `carried` step to decimals, and with `figures` to
    significant figures too, and may be out by `off`.
    """

    name: str
    formula: str
    part: str = ""
    carried: bool = False
    figures: bool = False
    off: Decimal = Decimal(0)


@dataclass(frozen=True, slots=True)
class Number:
    """A numeric answer: any value from `low` to `high` inclusive, once rounded to `precision`.

    With `exact`, the question asks for no rounding, so a response is taken as it stands.
    `tolerance` is what the template allows on top of honest rounding; the range includes it.
    `working` ends in this number. It is empty if that rests on no earlier part's, and None if the
    Record cannot say.
    """

    value: Decimal
    low: Decimal
    high: Decimal
    unit: str = ""
    mistakes: tuple[WrongValue, ...] = ()
    precision: Precision | None = None
    exact: bool = False
    tolerance: Decimal = Decimal(0)
    working: tuple[Step, ...] | None = None
    kind: Literal["number"] = "number"


@dataclass(frozen=True, slots=True)
class Option:
    """One option of a choice: a paragraph or a figure. The right option has no mistake."""

    content: Blocks
    mistake: Rich = ()
    mistake_id: str = ""


@dataclass(frozen=True, slots=True)
class Choice:
    """A multiple-choice answer: lettered options, of which `letter` is right.

    `linked` is whether one may depend on another. Where it is None, their words decide.
    """

    options: tuple[Option, ...]
    letter: str
    linked: bool | None = None
    kind: Literal["choice"] = "choice"

    def lettered(self, *, fewer: bool = False) -> Iterator[tuple[str, Option]]:
        """Return (letter, option) pairs. `fewer` drops one wrong option of three or more.

        The rest keep their letters. None goes if an option refers to others, as "Both B and C"
        does.
        """
        pairs = list(zip(ascii_uppercase, self.options, strict=False))
        if fewer and len(pairs) > 2 and not self._needs_every_option():
            wrong = [pair for pair in pairs if pair[0] != self.letter]
            # Going by content, so that the gap says nothing of where the right one is.
            pairs.remove(min(wrong, key=lambda pair: crc32(repr(pair[1].content).encode())))
        return iter(pairs)

    def _needs_every_option(self) -> bool:
        if self.linked is None:
            return any(option_reference(option.content) for option in self.options)
        return self.linked

    @property
    def right(self) -> Option:
        return self.options[ascii_uppercase.index(self.letter)]


@dataclass(frozen=True, slots=True)
class Written:
    """An answer in words. `look_for` holds the few values or words particular to this copy."""

    model: Rich
    look_for: tuple[Rich, ...] = ()
    kind: Literal["text"] = "text"


@dataclass(frozen=True, slots=True)
class Sketch:
    """An answer that the student draws on `grid`. The key shows `drawn`."""

    grid: Figure
    drawn: Figure
    kind: Literal["sketch"] = "sketch"


Answer = Annotated[Number | Choice | Written | Sketch, Field(discriminator="kind")]


@dataclass(frozen=True, slots=True)
class Component:
    """One line of a rubric. `mark` is its `worth` as the course writes it: "1 pt" or "M1".

    `general` says the same as `text` in words that hold for every copy.
    """

    mark: str
    text: Rich
    worth: Decimal = Decimal(1)
    general: Rich = ()
