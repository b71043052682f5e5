"""Questions, versions and copies."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from string import ascii_uppercase
from typing import Annotated, Literal

from pydantic import Field

from generator.record.blocks import Blocks, Figure, Rich

FORMAT = 1
Paper = Literal["letter", "a4"]
SheetKind = Literal["worksheet", "quiz", "exam"]


@dataclass(frozen=True, slots=True)
class WrongValue:
    """What a named mistake comes to, rounded as the question asks."""

    value: Decimal
    mistake: Rich


@dataclass(frozen=True, slots=True)
class Number:
    """Any value from `low` to `high`, both included, is right."""

    value: Decimal
    low: Decimal
    high: Decimal
    unit: str = ""
    mistakes: tuple[WrongValue, ...] = ()
    kind: Literal["number"] = "number"


@dataclass(frozen=True, slots=True)
class Option:
    """One paragraph or one figure. The right option has no mistake."""

    content: Blocks
    mistake: Rich = ()


@dataclass(frozen=True, slots=True)
class Choice:
    options: tuple[Option, ...]
    letter: str
    kind: Literal["choice"] = "choice"

    def lettered(self) -> Iterator[tuple[str, Option]]:
        return zip(ascii_uppercase, self.options, strict=False)

    @property
    def right(self) -> Option:
        return self.options[ascii_uppercase.index(self.letter)]


@dataclass(frozen=True, slots=True)
class Written:
    model: Rich
    kind: Literal["text"] = "text"


@dataclass(frozen=True, slots=True)
class Sketch:
    """The student draws on `grid`; the key shows `drawn`."""

    grid: Figure
    drawn: Figure
    kind: Literal["sketch"] = "sketch"


Answer = Annotated[Number | Choice | Written | Sketch, Field(discriminator="kind")]


@dataclass(frozen=True, slots=True)
class Component:
    """One line of a rubric. `mark` is its worth as the course writes it: "1 pt" or "M1"."""

    mark: str
    text: Rich


@dataclass(frozen=True, slots=True)
class Part:
    """One answer. `label` is "a", "b", ..., or empty in a question of one part.

    `uses` lists the earlier parts whose prompt or result this one builds on, and `lines` is
    the height of its work space.
    """

    label: str
    ask: Blocks
    answer: Answer
    points: Decimal
    solution: Blocks
    lines: int = 0
    rubric: tuple[Component, ...] = ()
    grading: str = ""
    uses: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Question:
    """`slot` is its place in the plan, which is the same in every version, shuffled or not."""

    number: int
    slot: int
    template: str
    title: str
    story: str
    stem: Blocks
    parts: tuple[Part, ...]

    @property
    def points(self) -> Decimal:
        return sum((part.points for part in self.parts), Decimal(0))


@dataclass(frozen=True, slots=True)
class Section:
    """`notes` are instructions or key ideas; an `example` is printed with its solution."""

    title: str
    questions: tuple[Question, ...] = ()
    notes: Blocks = ()
    example: Question | None = None
    boxed: bool = False
    own_page: bool = False


@dataclass(frozen=True, slots=True)
class Version:
    """One distinct set of questions. A student's unique version has its code as its label."""

    label: str
    code: str
    sections: tuple[Section, ...]

    @property
    def questions(self) -> tuple[Question, ...]:
        return tuple(question for section in self.sections for question in section.questions)

    def answers(self) -> Iterator[tuple[str, Question, Part]]:
        """Every part with its name on the paper, such as "3" or "3b"."""
        for question in self.questions:
            for part in question.parts:
                yield f"{question.number}{part.label}", question, part


@dataclass(frozen=True, slots=True)
class Student:
    name: str
    id: str = ""
    section: str = ""


@dataclass(frozen=True, slots=True)
class Copy:
    """What one person is handed: the version with this label."""

    version: str
    student: Student | None = None
    large_print: bool = False


@dataclass(frozen=True, slots=True)
class Record:
    """`data_note` is the footer's word on where the data come from.

    `point_word` and `period_word` are the course's names for a mark and a teaching group.
    """

    format: int
    kind: SheetKind
    title: str
    seed: int
    course: str
    paper: Paper
    duplex: bool
    data_note: str
    point_word: str
    period_word: str
    instructions: Blocks
    versions: tuple[Version, ...]
    copies: tuple[Copy, ...]

    def handouts(self) -> Iterator[tuple[Copy, Version]]:
        by_label = {version.label: version for version in self.versions}
        return ((copy, by_label[copy.version]) for copy in self.copies)
