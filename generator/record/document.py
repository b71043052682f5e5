"""Questions, versions and copies."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal

from generator.record.answers import Answer, Component
from generator.record.blocks import Blocks
from generator.record.plan import Slot, StoredPlan
from generator.stats.rounding import Precision

FORMAT = 6
PAGE_STYLE = 2
WEIGHTED_SCORE = Decimal(100)
Paper = Literal["letter", "a4"]
SheetKind = Literal["worksheet", "quiz", "exam"]


@dataclass(frozen=True, slots=True)
class Rounding:
    """How a part's answer is to be given, for `instructions.py` to put on the page.

    `sentence` says it in the question, and `rule` at the head of a paper, if it may stand there. A
    `quiet` sentence is printed only where the head line would mislead.
    """

    sentence: str
    rule: str = ""
    precision: Precision | None = None
    quiet: bool = False


@dataclass(frozen=True, slots=True)
class Part:
    """One part of a question. `label` is "a", "b", ..., or empty if it is the only part.

    `uses` lists the earlier parts whose prompt or result this one builds on, and `lines` is the
    height of its work space. Once its points have been changed, `weight` is what they first were,
    so that changing them back is exact. With `hides_unit`, only a key shows its answer's unit.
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
    weight: Decimal | None = field(default=None, compare=False)
    rounding: Rounding | None = None
    hides_unit: bool = False


@dataclass(frozen=True, slots=True)
class Person:
    """Someone invented for a question's `role`. The first of the `names` is printed.

    The others stand in for it, on the copy of a student who has that name.
    """

    role: str
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a question's numbers came from, so that a reworded template can have them again.

    `state` is for `questions/` alone to read.
    """

    state: tuple[str | int, ...]
    people: tuple[Person, ...] = ()


@dataclass(frozen=True, slots=True)
class Question:
    """A question as printed. Its `slot` is the same in every version, shuffled or not.

    `verdicts` say how it turned out, so that the sheet's other questions can turn out otherwise.
    """

    number: int
    slot: int
    template: str
    title: str
    story: str
    stem: Blocks
    parts: tuple[Part, ...]
    origin: Origin | None = field(default=None, compare=False)
    minutes: Decimal | None = None
    verdicts: tuple[str, ...] = field(default=(), compare=False)

    @property
    def people(self) -> tuple[Person, ...]:
        return self.origin.people if self.origin else ()

    @property
    def points(self) -> Decimal:
        return sum((part.points for part in self.parts), Decimal(0))


@dataclass(frozen=True, slots=True)
class Section:
    """A group of questions. `notes` are instructions or key ideas; `example` is shown solved.

    `weight` is its share of the score against the other sections', whatever their points are.
    """

    title: str
    questions: tuple[Question, ...] = ()
    notes: Blocks = ()
    example: Question | None = None
    boxed: bool = False
    own_page: bool = False
    weight: Decimal | None = None

    @property
    def teaches(self) -> bool:
        """Whether it has key ideas or an example, which a layout without notes leaves out."""
        return self.boxed or self.example is not None

    @property
    def points(self) -> Decimal:
        return sum((question.points for question in self.questions), Decimal(0))


@dataclass(frozen=True, slots=True)
class Version:
    """One distinct set of questions. A student's unique version has its code as its label.

    `seat` names a unique version in the random streams, and outlasts its changes of code.
    """

    label: str
    code: str
    sections: tuple[Section, ...]
    seat: str = ""

    @property
    def unique(self) -> bool:
        return self.label == self.code

    @property
    def place(self) -> str:
        """Its seat or its letter, which is the same in every edition."""
        return self.seat or self.label

    @property
    def points(self) -> Decimal:
        return sum((question.points for question in self.questions), Decimal(0))

    @property
    def is_weighted(self) -> bool:
        """Whether its score goes by its sections' weights, which all must have."""
        weights = [section.weight for section in self.sections if section.questions]
        return len(weights) > 1 and all(weights)

    @property
    def full_score(self) -> Decimal:
        return WEIGHTED_SCORE if self.is_weighted else self.points

    @property
    def all_questions(self) -> tuple[Question, ...]:
        """Its questions, with the worked examples in their places."""
        return tuple(q for s in self.sections for q in (s.example, *s.questions) if q is not None)

    @property
    def questions(self) -> tuple[Question, ...]:
        return tuple(question for section in self.sections for question in section.questions)

    def map_questions(self, change: Callable[[Question], Question]) -> tuple[Section, ...]:
        """Return its sections, with `change` applied to each question and example."""
        sections = (replace(s, questions=tuple(map(change, s.questions))) for s in self.sections)
        return tuple(replace(s, example=s.example and change(s.example)) for s in sections)

    def answers(self) -> Iterator[tuple[str, Question, Part]]:
        """Yield every part with its question and its name on the page, such as "3" or "3b"."""
        for question in self.questions:
            for part in question.parts:
                yield f"{question.number}{part.label}", question, part


@dataclass(frozen=True, slots=True)
class Student:
    """A student. Marks go by `key`, which stays whatever happens to the name, id or section.

    `listed_as` is their key in the list of the class with `class_key`. `twin` numbers those whom
    nothing else tells apart, from 1.
    """

    name: str
    id: str = ""
    section: str = ""
    key: str = ""
    class_key: str = ""
    listed_as: str = ""
    twin: int = 0


@dataclass(frozen=True, slots=True)
class Copy:
    """What one person is handed: the version with this label.

    `needs_large_print` is the student's own need, whatever the rest of the class gets.
    """

    version: str
    student: Student | None = None
    large_print: bool = False
    extra_space: bool = False
    fewer_choices: bool = False
    needs_large_print: bool = False
    screen_reader: bool = False

    @property
    def needs(self) -> tuple[bool, ...]:
        """The student's accommodations, in the order of a roster's."""
        return self.needs_large_print, self.extra_space, self.fewer_choices, self.screen_reader


@dataclass(frozen=True, slots=True)
class Layout:
    """How the questions are put on paper. None of it changes a question or a code."""

    pages: int | None = None
    half: bool = False
    notes: bool = True
    header: str = ""
    scannable: bool = False
    cover: bool = False

    @property
    def has_cover(self) -> bool:
        return self.cover and not self.half


@dataclass(frozen=True, slots=True)
class SetAside:
    """A question that was left out for want of room, and where it goes when there is some.

    It stood at `place` among the plan's slots, under `heading`, which was section number
    `section`. `drawn` has each seat's question, with its place in that section.
    """

    slot: Slot
    place: int
    heading: Section
    section: int
    drawn: tuple[tuple[str, int, Question], ...]


@dataclass(frozen=True, slots=True)
class Record:
    """One edition of a quiz. Every edition of it, and no other quiz, has its `key`.

    `data_note` is the footer's word on where the data come from. `point_word` and `period_word`
    are the course's names for a mark and a teaching group. `others` are the students whom the
    quiz knows but has no copy for, such as those who have left, each at the seat that they had.

    With `margin_points`, what a part is worth stands at the right margin. A quiz keeps its
    `page_style`, as a scan is read by setting its page again: in style 1, plots do not grow and
    options stand as many to a row as fit.
    """

    format: int
    key: str = field(default="", kw_only=True)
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
    layout: Layout = Layout()
    plan: StoredPlan = field(default_factory=StoredPlan)
    others: tuple[Copy, ...] = ()
    set_aside: tuple[SetAside, ...] = ()
    margin_points: bool = False
    page_style: int = 1

    @property
    def students(self) -> list[Student]:
        """The students who have a copy."""
        return [copy.student for copy in self.copies if copy.student]

    @property
    def everyone(self) -> list[Student]:
        """The students who have a copy, followed by those in `others`."""
        return [copy.student for copy in (*self.copies, *self.others) if copy.student]

    @property
    def unique(self) -> bool:
        """Whether each student has a version of their own."""
        return any(version.unique for version in self.versions)

    @property
    def personal(self) -> bool:
        """Whether the students' own versions may each hold different questions, as in a retake."""
        return (self.plan.retake or self.plan.review) and self.unique

    def handouts(self) -> Iterator[tuple[Copy, Version]]:
        by_label = {version.label: version for version in self.versions}
        return ((copy, by_label[copy.version]) for copy in self.copies)
