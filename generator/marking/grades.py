"""A student's one grade for a quiz, whether or not they have retaken any of it."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal

from generator.record.weights import Home, score_by_weights
from generator.stats.rounding import to_places, trim_zeros

Lack = Literal["", "no paper", "several papers", "open", "no first paper", "other open"]


@dataclass(frozen=True, slots=True)
class QuestionScore:
    """A question's points. Its `open` ones may yet be earned. In a weighted quiz it has a home."""

    earned: Decimal
    possible: Decimal
    open: Decimal = Decimal(0)
    home: Home | None = None

    def after_retake(self, again: "QuestionScore | None") -> "QuestionScore":
        """Return the better of the two. The retake's counts by its share, whatever its points."""
        if not (again and again.possible):
            return self
        least, most = (
            self.possible
            if points == again.possible
            else trim_zeros(to_places(points * self.possible / again.possible, 2))
            for points in (again.earned, again.earned + again.open)
        )
        earned = max(self.earned, least)
        return replace(self, earned=earned, open=max(self.earned + self.open, most) - earned)


@dataclass(frozen=True)
class Grade:
    """A student's best points so far on each slot, and their score on the `first` paper.

    `lack` says why there is no score. `had` lists earlier scores with their totals, so that a
    gradebook's cell can be known for one.
    """

    out_of: Decimal = Decimal(0)
    first: Decimal | None = None
    questions: dict[int, QuestionScore] = field(default_factory=dict)
    lack: Lack = ""
    had: tuple[tuple[Decimal, Decimal], ...] = ()

    @property
    def score(self) -> Decimal | None:
        return None if self.lack else self._add_up({s: q.earned for s, q in self.questions.items()})

    @property
    def at_best(self) -> Decimal:
        """The score if every open answer turns out right."""
        return self._add_up({slot: q.earned + q.open for slot, q in self.questions.items()})

    def _add_up(self, earned: dict[int, Decimal]) -> Decimal:
        if homes := {slot: q.home for slot, q in self.questions.items() if q.home}:
            return score_by_weights(homes, earned, {s: self.questions[s].possible for s in homes})
        return sum(earned.values(), Decimal(0))

    def after_retake(self, retake: "Grade | None") -> "Grade":
        """Return the grade with each retaken question at the better of its two."""
        had = self.had if self.score is None else (*self.had, (self.score, self.out_of))
        had += retake.had if retake else ()
        lack: Lack = "other open" if self.lack == "open" else self.lack
        if not retake or retake.lack == "no paper":
            return replace(self, lack=lack, had=had)
        best = {s: q.after_retake(retake.questions.get(s)) for s, q in self.questions.items()}
        lack = "no first paper" if lack == "no paper" else lack or retake.lack
        return replace(self, questions=best, lack=lack, had=had)


@dataclass(frozen=True)
class FirstGrades:
    """What a retake builds on: each student's grade, by key, from all their other papers.

    `quiz` and `column` are the original's, however many retakes lie between. With `is_personal`,
    its papers have different totals. `trouble` says why the grades may be out of date.
    """

    quiz: str
    column: str = ""
    is_personal: bool = False
    grades: dict[str, Grade] = field(default_factory=dict)
    trouble: str = ""
