"""Fills one question: picks its case and story, and redraws until every condition holds."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import lru_cache, partial
from typing import Any, get_args

from generator.bank.language import is_english
from generator.bank.library import Bank
from generator.bank.phrases import leaves
from generator.bank.story import Story
from generator.bank.template import Template
from generator.errors import StatsheetError, did_you_mean
from generator.formulas.attempt import Attempt, Budget
from generator.formulas.faults import Fault, Redraw
from generator.formulas.scope import CourseView, Scope
from generator.formulas.story import NEUTRAL, StoryView, view_story
from generator.formulas.wording import Language, Wording
from generator.questions.choices import OFFERED, Offer
from generator.questions.copying import SAME_NUMBER, clashes
from generator.questions.origin import Offered, Source, fingerprint
from generator.questions.parts import Parts
from generator.questions.ranges import Worked
from generator.questions.story_choice import Setting, Settings
from generator.questions.values import define
from generator.record.answers import Choice
from generator.record.document import Question
from generator.stats.rounding import usual_decimals
from generator.stats.stream import Stream
from generator.topics.functions import FUNCTIONS
from generator.topics.regression.software import style_for

MAX_DRAWS = 400
_DRAWS_A_STORY = 10
_DRAWS_WHEN_PINNED = 40
_CANDIDATES = 30


@dataclass(frozen=True)
class Order:
    """What the sheet asks of one question.

    `place` is given a part's label and the count of places that its right option may take, and
    says which, from 0; by default any. `stories` counts those already on the sheet,
    and `story` fixes one by id. `rivals` are questions whose answers this one should not
    share, the nearest last.
    """

    stream: Stream
    shared: Stream
    place: Callable[[str, int], int] | None = None
    points: Decimal | None = None
    stories: Mapping[str, int] = field(default_factory=dict)
    rivals: Sequence[Question] = ()
    story: str = ""

    def placed(self, label: str, count: int) -> int:
        if self.place:
            return self.place(label, count)
        return self.stream.branch("letters", label).below(count)


@dataclass(frozen=True)
class Filled:
    """A question, with what went into it."""

    case: Template
    question: Question
    scope: Scope
    given: frozenset[str]
    drawn: Sequence[Any]
    numbers: Sequence[Worked]


@dataclass(eq=False)
class Filler:
    """Fills questions for one course. `pins` fix values, and `story` fixes the story.

    It keeps nothing but what it has worked out about the bank, so threads may share it.
    """

    bank: Bank
    course_id: str
    skipped: tuple[str, ...] = ()
    pins: Mapping[str, Any] = field(default_factory=dict)
    story: Story | None = None
    keep: Iterable[str] = ()
    choices: int = OFFERED
    printout: str | None = None

    def __post_init__(self) -> None:
        self.course, kept = self.bank.course(self.course_id), tuple(self.keep)
        self._wordings = {each: Wording(self.course, kept, each) for each in get_args(Language)}
        self.wording = self._wordings["english"]
        self.story = self.story or (NEUTRAL if self.pins else None)
        self._settings = Settings(self.bank, self.story, self._story_scope, pinned=bool(self.pins))

    def _story_scope(self, story: Story) -> Scope:
        return self.blank_scope(view_story(story, self.wording))

    def scope(
        self, stream: Stream, shared: Stream, budget: Budget, story: StoryView | None
    ) -> Scope:
        pins = frozenset(self.pins)
        attempt = Attempt(stream, shared, self.wording, budget, FUNCTIONS, pins, story)
        course = CourseView(self.course_id, self.course.hat)
        return Scope(attempt, {"course": course, "skipped": self.skipped})

    def blank_scope(self, story: StoryView | None = None) -> Scope:
        """For text and conditions that stand outside any question."""
        stream = Stream()
        return self.scope(stream, stream, Budget(), story)

    def question(self, template: Template, order: Order) -> Question:
        """Numbered 0 until the sheet is in its final order."""
        return self.filled(template, order)[0]

    @usual_decimals()
    def filled(self, template: Template, order: Order) -> tuple[Question, dict[str, Any]]:
        """The question, and the value of each name under its `let`."""
        tried: list[tuple[int, Filled]] = []
        for candidate in range(_CANDIDATES):
            attempt = self._drawn(template, order, order.stream.branch(candidate))
            tried.append((clashes(attempt.case, attempt.question, order.rivals), attempt))
            least, best = min(tried, key=lambda each: each[0])
            # Where only a choice repeats, a few tries show whether the template can do better.
            good_enough = not least or (least < SAME_NUMBER and candidate >= 7)
            if good_enough or self.pins or _is_fixed(template):
                break
        return best.question, {name: best.scope.values[name] for name in best.case.names}

    def again(self, template: Template, question: Question, order: Order) -> Question | None:
        """The question with the story, case and numbers that it has, in this template's words.

        None if the template cannot take them. `order` gives the points, and the letter of any
        choice whose count of options has changed.
        """
        made = self.retraced(template, question, order)
        return replace(made.question, number=question.number, slot=question.slot) if made else None

    @usual_decimals()
    def retraced(self, template: Template, question: Question, order: Order) -> Filled | None:
        source, case = Source.of(question.origin), case_of(template, question)
        if source is None or case is None or bool(case.story) != bool(question.story):
            return None
        wanted = question.story, source.shape, source.strength
        settings = (each for each in self._settings.of(case) if (each[0].id, *each[1:]) == wanted)
        if (setting := next(settings, None)) is None and case.story:
            return None
        before = {p.label: p.answer for p in question.parts if isinstance(p.answer, Choice)}

        def place(label: str, count: int) -> int:
            if label in before and len(before[label].options) == count:
                return ord(before[label].letter) - ord("A")
            return order.placed(label, count)

        stream = Stream(*source.key).resumed(source.position)
        scope = self.scope(stream, Stream(*source.shared), Budget(), self._view(setting))
        try:
            made = self._attempt(template, case, replace(order, place=place), scope, source.offered)
        except Redraw:
            return None
        same = made.drawn[: source.count] if source.count else made.drawn
        return made if fingerprint(same) == source.fingerprint else None

    def _view(self, setting: Setting | None) -> StoryView | None:
        return view_story(setting[0], self.wording, *setting[1:]) if setting else None

    def _attempt(
        self, template: Template, case: Template, order: Order, scope: Scope, offered: Offered
    ) -> Filled:
        def offer(label: str) -> Offer:
            place = partial(order.placed, label)
            return Offer(self.choices, place, _is_fixed(template), offered.get(label, ()))

        stream, story = scope.attempt.stream, scope.attempt.story
        position = stream.drawn
        wording = scope.attempt.wording = self._wordings[_language(case)]
        scope.attempt.printout = style_for(case, self.printout)
        if case.case:
            scope.values["case"] = case.case
        given, drawn = define(case, scope, self.pins)
        parts = Parts(template, case, scope, given, self.bank, offer)
        filled = parts.filled(order.points)
        source = Source(
            case.case,
            story.shape if story else "",
            getattr(story, "strength", ""),
            position,
            len(drawn),
            fingerprint(drawn),
            parts.offered,
            stream.key,
            scope.attempt.shared.key,
        )
        title, story_id = wording(template.title), story.id if story else ""
        question = Question(
            0, 0, template.id, title, story_id, parts.stem, filled, source.origin(), case.minutes
        )
        return Filled(case, question, scope, given, drawn, parts.numbers)

    def _drawn(self, template: Template, order: Order, stream: Stream) -> Filled:
        case, settings = self._case(template, order, stream)
        reasons: Counter[str] = Counter()
        budget = Budget()
        story = None
        for attempt in range(_DRAWS_WHEN_PINNED if self.pins else MAX_DRAWS):
            if settings and attempt % _DRAWS_A_STORY == 0:
                story = self._view(settings[attempt // _DRAWS_A_STORY % len(settings)])
            scope = self.scope(stream, order.shared, budget, story)
            try:
                return self._attempt(template, case, order, scope, {})
            except Redraw as reason:
                reasons[str(reason)] += 1
                budget.redrawn_for = f"{reasons.most_common(1)[0][0]}."
        if self.pins:
            raise Fault(f"{template.id} cannot be set with these values: {budget.redrawn_for}")
        if order.story:
            cause = f'{template.id} could not be drawn with the story "{order.story}".'
            raise Fault(cause, option="story", remedy="Choose another.")
        raise Fault(
            f"gave up after the limit of {MAX_DRAWS} draws, "
            f"most often because {budget.redrawn_for}",
            place=template.place.file,
            remedy="Loosen that, or widen the values drawn.",
        )

    def _case(
        self, template: Template, order: Order, stream: Stream
    ) -> tuple[Template, list[Setting]]:
        """A case that the story can suit, and the settings to try it in."""
        cases = self._cases(template)
        if len(cases) > 1:
            cases = (order.shared.branch("case") if template.same_case else stream).shuffled(cases)
        for case in cases[:1] if template.same_case and order.story else cases:
            if case.story is None and not order.story:
                return case, []
            if settings := self._settings.to_try(case, order.story, order.stories, stream):
                return case, settings
        if order.story:
            cause = f'the story "{order.story}" does not suit {template.id}.'
            raise Fault(cause, option="story", remedy="Choose another.")
        if self.story is NEUTRAL:
            remedy = "Name one with {option}, as story=ID."
            raise Fault(f"{template.id} needs a story.", option="set", remedy=remedy)
        which = f'the story "{self.story.id}" does not suit' if self.story else "no story suits"
        cause = f"{which} what `story` asks for."
        raise Fault(cause, place=template.place.file, remedy="Loosen it.")

    def _cases(self, template: Template) -> Sequence[Template]:
        """Those that have every pinned name, if any has."""
        names = self.pins.keys()
        return [each for each in template.variants if names <= each.let.keys()] or template.variants

    def stories(self, template: Template) -> list[Story]:
        """Those that suit, in order of id."""
        found = {s.id: s for case in template.variants for s, *_ in self._settings.of(case)}
        return [found[name] for name in sorted(found)]


def case_of(template: Template, question: Question) -> Template | None:
    source = Source.of(question.origin)
    return next((each for each in template.variants if source and each.case == source.case), None)


@lru_cache(maxsize=256)
def _language(template: Template) -> Language:
    if template.as_typed:
        return "as typed"
    texts = (template.question, *(part.ask for part in template.parts))
    words = (each for text in texts for each in leaves(text.pieces) if isinstance(each, str))
    return "english" if is_english(" ".join(words)) else "other"


def _is_fixed(template: Template) -> bool:
    """Whether every copy has the same question, so that there are no spare options."""
    has_cases = len(template.variants) > 1 or template.case
    has_pool = any(task.pool for task in template.tasks)
    return not (template.names or template.story or has_cases or has_pool)


def find_story(bank: Bank, name: str) -> Story:
    stories = {story.id: story for story in bank.stories}
    if name not in stories:
        hint = did_you_mean(name, stories) or f" The stories are {', '.join(stories)}."
        raise StatsheetError(f'No story has the id "{name}".{hint}')
    return stories[name]
