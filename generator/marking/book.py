"""The markbook: every paper with its verdicts, and who has handed in nothing."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import chain

from generator.grouping import group_by
from generator.marking.editions import QuizEdition
from generator.marking.grades import FirstGrades, Grade, QuestionScore
from generator.marking.marks import Paper, Topic
from generator.marking.pages import page_troubles, stray_trouble
from generator.marking.papers import Pile
from generator.marking.scanned import StrayPage
from generator.marking.scoring import Mark, as_scored, mark_question
from generator.record.document import WEIGHTED_SCORE, Record, Student, Version
from generator.record.plain import format_number
from generator.record.plan import Slot
from generator.record.weights import section_by_slot, weighted_score
from generator.stats.rounding import trim_zeros
from generator.students.names import labels_by_key

_KEEP_ONE = "Remove any that should not count, or give it to its own student."


@dataclass(frozen=True)
class Script:
    """A student's paper of this `edition`, judged at the points of the `quiz` as it now is.

    An absent student's has no `paper` and no marks.
    """

    student: Student | None
    edition: QuizEdition
    version: Version
    quiz: QuizEdition
    paper: Paper | None = None
    credited: tuple[Topic, ...] = ()
    csv_lines: dict[Student, str] = field(default_factory=dict, init=False, compare=False)

    @cached_property
    def answers(self) -> tuple[Mark, ...]:
        """Every judged answer, including those to questions that have no points."""
        if not (paper := self.paper):
            return ()
        marks = (
            mark
            for question in self.version.questions
            for mark in mark_question(question, paper, self.quiz, self.credited)
        )
        # Another page holds the rest, and a mark given here would displace the one given there.
        return tuple(mark for mark in marks if not self.loose or paper.page_with(mark.name))

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        """The answers that count."""
        return tuple(mark for mark in self.answers if mark.part.points)

    @property
    def loose(self) -> bool:
        """Whether this is one page of several, and not yet matched to a student."""
        pages = self.paper.pages if self.paper else ()
        return not self.student and any(page.count > 1 for page in pages)

    @property
    def key(self) -> str:
        return self.student.key if self.student else ""

    @property
    def name(self) -> str:
        return self.student.name if self.student else ""

    @cached_property
    def open(self) -> int:
        return sum(mark.verdict.status == "open" for mark in self.marks)

    @cached_property
    def score(self) -> Decimal | None:
        if self.open or self.loose or not self.paper:
            return None
        earned = self._by_slot(lambda mark: mark.verdict.points)
        if self.is_weighted:
            return weighted_score(
                self.quiz.record.versions[0], self.version, earned, self._possible
            )
        return sum(earned.values(), Decimal(0))

    def _by_slot(self, points_of: Callable[[Mark], Decimal | None]) -> dict[int, Decimal]:
        sums = dict.fromkeys(self._possible, Decimal(0))
        for mark in self.marks:
            sums[mark.question.slot] += points_of(mark) or 0
        return sums

    @cached_property
    def grade(self) -> Grade:
        """The score question by question, which is what a retake can improve on."""
        if not self.paper:
            return Grade(self.out_of, lack="no paper")
        earned = self._by_slot(lambda mark: mark.verdict.points)
        unsure = self._by_slot(lambda m: m.part.points if m.verdict.points is None else None)
        homes = section_by_slot(self.quiz.record.versions[0], self.version)
        questions = {
            slot: QuestionScore(
                earned[slot], possible, unsure[slot], homes[slot] if self.is_weighted else None
            )
            for slot, possible in self._possible.items()
        }
        return Grade(self.out_of, self.score, questions, "open" if self.score is None else "")

    @cached_property
    def _possible(self) -> dict[int, Decimal]:
        return {q.slot: as_scored(q, self.paper, self.quiz).points for q in self.version.questions}

    @property
    def is_weighted(self) -> bool:
        return self.quiz.record.versions[0].is_weighted

    @cached_property
    def total(self) -> Decimal:
        """The points of its questions, before any weights."""
        return sum(self._possible.values(), Decimal(0))

    @property
    def out_of(self) -> Decimal:
        return WEIGHTED_SCORE if self.is_weighted else self.total

    @property
    def usual_total(self) -> Decimal:
        """The points of the student's copy of the quiz, as it now is."""
        if self.key in self.quiz.dealt:
            return self.quiz.dealt[self.key][1].points
        return self.total if self.quiz.record.personal else self.quiz.record.versions[0].points


@dataclass(frozen=True)
class Markbook:
    """The class's judged papers: `scripts` are in the roster's order, and then anyone else's.

    The `removed` slots count for nobody, so that the quiz has one total. A retake has the
    `first` grades that it builds on, if its quiz is known.
    """

    record: Record
    scripts: tuple[Script, ...]
    strays: tuple[StrayPage, ...]
    can_undo: bool
    credited: tuple[Topic, ...] = ()
    removed: frozenset[int] = frozenset()
    first: FirstGrades | None = None

    @property
    def sat(self) -> list[Script]:
        return [script for script in self.scripts if script.paper]

    @property
    def absent(self) -> list[Script]:
        return [script for script in self.scripts if not script.paper]

    @property
    def unmatched(self) -> list[Script]:
        return [script for script in self.scripts if not script.student]

    @property
    def open(self) -> int:
        return sum(script.open for script in self.scripts)

    @cached_property
    def students(self) -> dict[str, Student]:
        """Those whom the quiz knows, and those known only by their papers, by key."""
        handed_in = (script.student for script in self.scripts if script.student)
        return {student.key: student for student in (*self.record.everyone, *handed_in)}

    def called(self, script: Script) -> str:
        """Return a script's student's name, with whatever sets a namesake apart."""
        if not script.student:
            return f"Unnamed paper {script.paper.id if script.paper else ''}"
        return self.labels[script.key]

    @cached_property
    def labels(self) -> dict[str, str]:
        return labels_by_key(self.students.values())

    @cached_property
    def grades(self) -> dict[str, Grade]:
        """Each student's one grade, by key. A retake's are final, and are the whole class's."""
        by_key = group_by((s for s in self.scripts if s.student), lambda script: script.key)
        own = {
            key: Grade(script.out_of, lack="several papers") if others else script.grade
            for key, (script, *others) in by_key.items()
        }
        if not self.first:
            return own
        before, unknown = self.first.grades, Grade(lack="no paper")
        return {key: before.get(key, unknown).after_retake(own.get(key)) for key in self.students}

    @property
    def column(self) -> str:
        """The gradebook's column for its scores, unless the teacher names another."""
        return self.first.column if self.first else self.record.title

    def troubles(self) -> Iterator[str]:
        """Yield what the teacher should look into, apart from open answers."""
        if self.first and self.first.trouble:
            yield self.first.trouble
        yield from self.paper_troubles()
        yield from filter(None, map(stray_trouble, self.strays))

    def paper_troubles(self) -> Iterator[str]:
        for script in self.scripts:
            if script.paper:
                yield from page_troubles(script.paper, self.called(script))
        for key, scripts in group_by(self.sat, lambda script: script.key).items():
            if key and len(scripts) > 1:
                each = " and ".join(script.version.code for script in scripts)
                yield f"{self.called(scripts[0])} has {len(scripts)} papers: {each}. {_KEEP_ONE}"
        totals = Counter(script.total for script in self.sat)
        if len(totals) > 1 and not self.record.personal:
            each = " and ".join(format_number(trim_zeros(total)) for total in totals)
            yield (
                f"The papers are out of {each}, as the quiz was changed. For one total, set again "
                "the points of the question that differs, or give it none."
            )
        unscored = (mark for each in self.sat for mark in each.answers if not mark.part.points)
        for title in {m.question.title: None for m in unscored if m.question.slot in self.removed}:
            yield f"“{title}” was removed, and some papers lack it, so it counts for nobody."


def _removed_slots(pile: Pile) -> frozenset[int]:
    """Return the slots that the quiz no longer has, and that only some marked papers do."""
    if pile.current.record.personal:
        return frozenset()
    versions = pile.versions_sat()
    counts = Counter(question.slot for each in versions for question in each.questions)
    uneven = frozenset(slot for slot, count in counts.items() if count < len(versions))
    return uneven.difference(pile.current.points)


@lru_cache(maxsize=4)
def _without_points(quiz: QuizEdition, slots: frozenset[int]) -> QuizEdition:
    if not slots:
        return quiz
    gone = (Slot(slot, "", points=Decimal(0), as_printed=True) for slot in slots)
    plan = replace(quiz.record.plan, retired=(*quiz.record.plan.retired, *gone))
    return replace(quiz, record=replace(quiz.record, plan=plan))


def make_markbook(pile: Pile, before: Markbook | None = None) -> Markbook:
    """Judge the pile's papers. Those that are as they were `before` are not judged again."""
    removed = _removed_slots(pile)
    current = _without_points(pile.current, removed)
    judged = {s.paper.id: s for s in before.scripts if s.paper} if before else {}

    def script(paper: Paper) -> Script:
        known = judged.get(paper.id)
        if known and (known.paper, known.quiz, known.credited) == (paper, current, pile.credited):
            return known
        edition = pile.editions[paper.edition]
        return Script(paper.student, edition, pile.version(paper), current, paper, pile.credited)

    handed_in = group_by(map(script, pile.marks.papers), lambda each: each.key)
    nameless, scripts = handed_in.pop("", []), []
    for key, (copy, version) in current.dealt.items():
        scripts += handed_in.pop(key, [Script(copy.student, current, version, current)])
    everyone = tuple(chain(scripts, *handed_in.values(), nameless))
    strays, can_undo = tuple(pile.strays), bool(pile.steps)
    return Markbook(pile.current.record, everyone, strays, can_undo, pile.credited, removed)
