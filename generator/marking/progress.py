"""A class's year: each student against each part of the course, and the mistakes that return."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path
from statistics import fmean, mode
from typing import NamedTuple

from generator.bank import shipped
from generator.grouping import group_by
from generator.marking.statistics import RETEACH_BELOW
from generator.marking.summary import PaperSummary, QuizSummary
from generator.record.blocks import Rich
from generator.record.document import Student

EARLIER_WEIGHT = 0.5
"""Within a part, what each of a student's quizzes counts for, against their next."""
LEAST_ANSWERS = 3
_NO_PART = "Other questions"


class CoursePart(NamedTuple):
    """A part of a unit. Questions in no part have `number` 0, and may have no `unit` either."""

    unit: str
    number: int


@dataclass(frozen=True, eq=False)
class MarkedQuiz:
    folder: Path
    date: datetime
    summary: QuizSummary

    @cached_property
    def parts(self) -> list[CoursePart]:
        """The part that each of its questions is on."""
        return [CoursePart(each.unit, each.part) for each in self.summary.asked]


class Sitting(NamedTuple):
    quiz: MarkedQuiz
    paper: PaperSummary

    @property
    def points(self) -> float:
        return sum(each.points + each.credit for each in self.paper.tallies)

    @property
    def out_of(self) -> float:
        return sum(each.out_of + each.credit for each in self.paper.tallies)


class MadeMistake(NamedTuple):
    """A named mistake on one paper: its words there, and the part where it is first made."""

    sitting: Sitting
    text: Rich
    part: CoursePart


@dataclass(slots=True)
class Standing:
    """Marked work on some of the course. `earned` and `possible` are its points, weighted."""

    points: float = 0
    out_of: float = 0
    earned: float = 0
    possible: float = 0
    answers: int = 0
    sittings: list[Sitting] = field(default_factory=list)

    @property
    def share(self) -> float:
        return self.earned / self.possible if self.possible else 1

    @property
    def level(self) -> int | None:
        """The weighted percentage, or None while there is too little evidence."""
        return int(100 * self.share + 0.500001) if self.answers >= LEAST_ANSWERS else None

    @property
    def is_weak(self) -> bool:
        return self.level is not None and self.level < RETEACH_BELOW

    @classmethod
    def total(cls, several: Iterable["Standing | None"]) -> "Standing | None":
        """Return one student's standing on several parts, or None if they have none."""
        rows = [(s.points, s.out_of, s.earned, s.possible, s.answers) for s in several if s]
        if not rows:
            return None
        points, out_of, earned, possible, answers = map(sum, zip(*rows, strict=True))
        return cls(points, out_of, earned, possible, answers)

    @classmethod
    def mean(cls, several: Sequence["Standing | None"]) -> "Standing | None":
        """Return a group's standing. It is too little evidence unless half of them have some."""
        if not (whole := cls.total(several)):
            return None
        shares = [each.share for each in several if each and each.answers]
        answers = whole.answers if 2 * len(shares) >= len(several) else 0
        return cls(whole.points, whole.out_of, fmean(shares or [1]), 1, answers)


@dataclass(frozen=True, eq=False)
class StudentProgress:
    """A student of the class, and their papers, oldest first. `label` sets a namesake apart."""

    student: Student
    label: str
    sittings: Sequence[Sitting]

    @cached_property
    def parts(self) -> dict[CoursePart, Standing]:
        """Their standing on each part in which they have a marked answer."""
        found: dict[CoursePart, Standing] = defaultdict(Standing)
        for sitting in self.sittings:
            parts, begun = sitting.quiz.parts, set()
            for question, points, out_of, answers, credit, _ in sitting.paper.tallies:
                own = found[part := parts[question]]
                if not own.sittings or own.sittings[-1] is not sitting:
                    own.sittings.append(sitting)
                if answers and part not in begun:
                    begun.add(part)
                    own.earned *= EARLIER_WEIGHT
                    own.possible *= EARLIER_WEIGHT
                own.points += points + credit
                own.out_of += out_of + credit
                own.earned += points
                own.possible += out_of
                own.answers += answers
        return dict(found)

    def standing(self, parts: Iterable[CoursePart]) -> Standing | None:
        return Standing.total(map(self.parts.get, parts))

    @cached_property
    def mistakes(self) -> dict[str, list[MadeMistake]]:
        """The papers on which they made each named mistake, by its id."""
        found = defaultdict(list)
        for sitting in self.sittings:
            named, parts = sitting.quiz.summary.mistakes, sitting.quiz.parts
            made = {
                named[at][0]: MadeMistake(sitting, named[at][1], parts[each.question])
                for each in reversed(sitting.paper.tallies)
                for at in each.mistakes
            }
            for id, case in made.items():
                found[id].append(case)
        return dict(found)

    @property
    def open(self) -> int:
        return sum(each.paper.open for each in self.sittings)

    @property
    def has_credit(self) -> bool:
        """Whether some of their points were given to everyone, and so are in no level."""
        return any(tally.credit for each in self.sittings for tally in each.paper.tallies)


@dataclass(frozen=True)
class ReturningMistake:
    """A mistake that was made in several `quizzes`, mostly on `part`.

    `makers` come most often first.
    """

    text: Rich
    part: CoursePart
    quizzes: int
    last: datetime
    makers: list[tuple[StudentProgress, list[Sitting]]]

    @property
    def repeaters(self) -> int:
        return sum(len(sittings) > 1 for _, sittings in self.makers)


def returning_mistakes(students: Sequence[StudentProgress]) -> list[ReturningMistake]:
    """Return the mistakes that these students made in several quizzes, the most stubborn first."""
    made = ((id, each, cases) for each in students for id, cases in each.mistakes.items())
    found = []
    for own in group_by(made, lambda each: each[0]).values():
        quizzes = {case.sitting.quiz for *_, cases in own for case in cases}
        if len(quizzes) > 1:
            makers = [(each, [case.sitting for case in cases]) for _, each, cases in own]
            makers.sort(key=lambda maker: -len(maker[1]))
            text = mode(cases[-1].text for *_, cases in own)
            part = mode(case.part for *_, cases in own for case in cases)
            last = max(quiz.date for quiz in quizzes)
            found.append(ReturningMistake(text, part, len(quizzes), last, makers))
    found.sort(key=lambda each: (each.repeaters, each.quizzes, len(each.makers), each.last))
    return found[::-1]


@dataclass(frozen=True)
class Progress:
    """Some or all of the class with this `key`."""

    key: str
    name: str
    students: Sequence[StudentProgress]

    @cached_property
    def papers(self) -> dict[MarkedQuiz, list[PaperSummary]]:
        """The students' papers in each quiz that any of them sat, the oldest quiz first."""
        sat = group_by((each for s in self.students for each in s.sittings), lambda each: each.quiz)
        return {
            quiz: [each.paper for each in sat[quiz]] for quiz in sorted(sat, key=lambda q: q.date)
        }

    @property
    def quizzes(self) -> list[MarkedQuiz]:
        return list(self.papers)

    @property
    def course(self) -> str:
        """The course of most of the quizzes; of two such, the later."""
        courses = Counter(quiz.summary.course for quiz in reversed(self.quizzes))
        return courses.most_common(1)[0][0] if courses else shipped.default_course()

    @cached_property
    def parts(self) -> dict[CoursePart, Standing]:
        """The class's standing on each part that anyone has marks in, in the course's order."""
        order = {unit: at for at, unit in enumerate(shipped.unit_ids(self.course))}
        parts = sorted(
            {part for each in self.students for part in each.parts},
            key=lambda p: (not p.unit, order.get(p.unit, len(order)), p.unit, p.number or 100),
        )
        means = ((p, Standing.mean([each.parts.get(p) for each in self._active])) for p in parts)
        return {part: mean for part, mean in means if mean}

    @cached_property
    def _active(self) -> list[StudentProgress]:
        return [each for each in self.students if each.parts]

    def standing(self, parts: Sequence[CoursePart]) -> Standing | None:
        return Standing.mean([each.standing(parts) for each in self._active])

    @cached_property
    def units(self) -> dict[str, list[CoursePart]]:
        return group_by(self.parts, lambda part: part.unit)

    @cached_property
    def _titles(self) -> dict[CoursePart, str]:
        course = self.course
        quizzes = sorted(self.quizzes, key=lambda quiz: quiz.summary.course == course)
        asked = (each for quiz in quizzes for each in quiz.summary.asked)
        return {CoursePart(each.unit, each.part): each.part_title for each in asked}

    def title(self, part: CoursePart) -> str:
        return self._titles[part] or f"Part {part.number}" if part.number else _NO_PART

    def full_title(self, part: CoursePart) -> str:
        """Return a part's title as it reads away from its unit's heading."""
        title = self.title(part)
        return f"{unit_name(part.unit)}: {title}" if part.unit else title


def unit_name(unit: str) -> str:
    if unit not in shipped.unit_files():
        return unit.replace("-", " ").capitalize() or _NO_PART
    return shipped.unit_title(unit)


def ranked(parts: Mapping[CoursePart, Standing]) -> Iterator[tuple[CoursePart, Standing]]:
    """Yield the parts of the course that have enough evidence, the weakest first."""
    known = (each for each in parts.items() if each[0].number and each[1].level is not None)
    return iter(sorted(known, key=lambda each: each[1].share))
