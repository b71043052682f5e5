"""Fills one question: picks its case and story, and redraws until every condition holds."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import lru_cache, partial
from itertools import product
from typing import Any, get_args

from generator.bank.language import is_english
from generator.bank.library import Bank
from generator.bank.phrases import leaf_pieces
from generator.bank.story import Story
from generator.bank.template import StoryNeeds, Template
from generator.errors import StatsheetError, did_you_mean
from generator.formulas.attempt import Attempt, Budget
from generator.formulas.faults import FillError, Redraw
from generator.formulas.people import Cast
from generator.formulas.scope import CourseView, Scope
from generator.formulas.story import NEUTRAL, StoryView, view_story
from generator.formulas.wording import Language, Wording
from generator.questions.choices import USUAL_OPTIONS, OptionOffer
from generator.questions.copying import SAME_NUMBER, clash_score
from generator.questions.origin import DrawState, Offered, fingerprint
from generator.questions.parts import PartMaker
from generator.questions.pins import explain_refusal
from generator.questions.printed_answers import find_printed_answers
from generator.questions.ranges import WorkedNumber
from generator.questions.story_choice import Setting, StoryPicker
from generator.questions.values import evaluate_lets
from generator.questions.verdicts import must_mix, read_verdicts, subject_of
from generator.record.answers import Choice
from generator.record.document import Person, Question
from generator.stats.rounding import usual_decimals
from generator.stats.stream import Stream
from generator.topics.functions import FUNCTIONS
from generator.topics.regression.software import style_for

MAX_DRAWS = 400
_DRAWS_A_STORY = 10
_DRAWS_WHEN_PINNED = 40
_CANDIDATES = 30
_DRAWS_TO_HIDE = 6
_VERDICT_TRIALS = 8
# An exam's mix of verdicts comes before keeping its answers apart from the neighbours'.
_MUST_DIFFER = 100 * SAME_NUMBER


@dataclass(frozen=True)
class QuestionRequest:
    """What the sheet asks of one question.

    `place` is given a part's label and the count of places that its right option may take, and
    says which, from 0; by default any. `stories` counts those already on the sheet,
    and `story` fixes one by id. `rivals` are questions whose answers this one should not
    share, the nearest last. `people` are those named elsewhere on the sheet.
    `stale` are verdicts that it should avoid, if it can have others.
    """

    stream: Stream
    shared: Stream
    place: Callable[[str, int], int] | None = None
    points: Decimal | None = None
    stories: Mapping[str, int] = field(default_factory=dict)
    rivals: Sequence[Question] = ()
    story: str = ""
    people: Sequence[Person] = ()
    stale: Collection[str] = ()

    def choose_place(self, label: str, count: int) -> int:
        if self.place:
            return self.place(label, count)
        return self.stream.branch("letters", label).randrange(count)


@dataclass(frozen=True)
class FilledQuestion:
    """A question, with what went into it."""

    case: Template
    question: Question
    scope: Scope
    given: frozenset[str]
    drawn: Sequence[Any]
    numbers: Sequence[WorkedNumber]


@dataclass(eq=False)
class QuestionMaker:
    """Makes questions for one course. `pins` fix values, and `story` fixes the story.

    It keeps nothing but what it has worked out about the bank, so threads may share it.
    """

    bank: Bank
    course_id: str
    skipped: tuple[str, ...] = ()
    pins: Mapping[str, Any] = field(default_factory=dict)
    story: Story | None = None
    keep: Iterable[str] = ()
    choices: int = USUAL_OPTIONS
    printout: str | None = None
    difficulty: int | None = None

    def __post_init__(self) -> None:
        self.course, kept = self.bank.course(self.course_id), tuple(self.keep)
        self._wordings = {each: Wording(self.course, kept, each) for each in get_args(Language)}
        self.wording = self._wordings["english"]
        self.story = self.story or (NEUTRAL if self.pins else None)
        self._picker = StoryPicker(self.bank, self.story, self._story_scope, pinned=bool(self.pins))
        self._trial_verdicts: dict[Template, set[str]] = {}

    def _story_scope(self, story: Story) -> Scope:
        return self.blank_scope(view_story(story, self.wording))

    def new_scope(
        self, stream: Stream, shared: Stream, budget: Budget, story: StoryView | None
    ) -> Scope:
        pins = frozenset(self.pins)
        attempt = Attempt(stream, shared, self.wording, budget, FUNCTIONS, pins, story)
        course = CourseView(self.course_id, self.course.hat)
        return Scope(attempt, {"course": course, "skipped": self.skipped})

    def blank_scope(self, story: StoryView | None = None) -> Scope:
        """Return a scope for text and conditions that stand outside any question."""
        stream = Stream()
        return self.new_scope(stream, stream, Budget(), story)

    def make(self, template: Template, request: QuestionRequest) -> Question:
        """Make a question, numbered 0 until the sheet is in its final order."""
        return self.make_with_values(template, request)[0]

    @usual_decimals()
    def make_with_values(
        self, template: Template, request: QuestionRequest
    ) -> tuple[Question, dict[str, Any]]:
        """Return a new question, and the value of each name under its `let`."""
        tried: list[tuple[int, FilledQuestion]] = []

        def repeats_story(filled: FilledQuestion) -> int:
            return request.stories.get(filled.question.story, 0) if filled.question.story else 0

        for candidate in range(_CANDIDATES):
            filled = self._draw(template, request, request.stream.branch(candidate))
            score = clash_score(filled.case, filled.question, request.rivals)
            stale = (each for each in filled.question.verdicts if each in request.stale)
            avoidable = (each for each in stale if self._can_differ(template, each))
            costs = (_MUST_DIFFER if must_mix(each) else SAME_NUMBER for each in avoidable)
            tried.append((score + sum(costs), filled))
            least, best = min(tried, key=lambda each: (repeats_story(each[1]), each[0]))
            # Where only a choice repeats, a few tries show whether the template can do better.
            good_enough = not least or (least < SAME_NUMBER and candidate >= 7)
            if good_enough or self.pins or _is_fixed(template):
                break
        return best.question, {name: best.scope.values[name] for name in best.case.names}

    def _can_differ(self, template: Template, verdict: str) -> bool:
        """Say whether the template lists other verdicts than this, or shows one in a few trials."""
        if self.pins or any(task.verdicts for task in template.tasks):
            return not self.pins
        if template not in self._trial_verdicts:
            found: set[str] = set()
            for stream in (Stream("verdicts", n) for n in range(_VERDICT_TRIALS)):
                with suppress(FillError):
                    trial = self._draw(template, QuestionRequest(stream, stream), stream)
                    found.update(trial.question.verdicts)
            self._trial_verdicts[template] = found
        others = self._trial_verdicts[template] - {verdict}
        return subject_of(verdict) in map(subject_of, others)

    def reword(
        self, template: Template, question: Question, request: QuestionRequest
    ) -> Question | None:
        """Return the question with its story, case and numbers, in this template's words.

        None if the template cannot take them. `request` gives the points, and the letter of any
        choice whose count of options has changed.
        """
        filled = self.replay(template, question, request)
        number, slot = question.number, question.slot
        return replace(filled.question, number=number, slot=slot) if filled else None

    @usual_decimals()
    def replay(
        self, template: Template, question: Question, request: QuestionRequest
    ) -> FilledQuestion | None:
        """Draw the question again from its origin. None if its numbers would not be the same."""
        state, case = DrawState.from_origin(question.origin), case_of(template, question)
        if state is None or case is None or bool(case.story) != bool(question.story):
            return None
        wanted = question.story, state.shape, state.strength
        settings = (s for s in self._picker.all_settings(case) if (s[0].id, *s[1:]) == wanted)
        if (setting := next(settings, None)) is None and case.story:
            return None
        before = {p.label: p.answer for p in question.parts if isinstance(p.answer, Choice)}

        def place(label: str, count: int) -> int:
            if label in before and len(before[label].options) == count:
                return ord(before[label].letter) - ord("A")
            return request.choose_place(label, count)

        stream = Stream(*state.key).resume_at(state.position)
        cast = Cast(stream, self.course_id, question.people, request.people)
        story = self._story_view(setting, cast)
        scope = self.new_scope(stream, Stream(*state.shared), Budget(), story)
        scope.attempt.cast = cast
        keeping_letters = replace(request, place=place)
        try:
            filled = self._draw_once(template, case, keeping_letters, scope, state.offered)
        except Redraw:
            return None
        same = filled.drawn[: state.count] if state.count else filled.drawn
        return filled if fingerprint(same) == state.fingerprint else None

    def _story_view(self, setting: Setting | None, cast: Cast) -> StoryView | None:
        return view_story(setting[0], self.wording, *setting[1:], cast) if setting else None

    def _draw_once(
        self,
        template: Template,
        case: Template,
        request: QuestionRequest,
        scope: Scope,
        offered: Offered,
    ) -> FilledQuestion:
        def offer(label: str) -> OptionOffer:
            place = partial(request.choose_place, label)
            return OptionOffer(self.choices, place, _is_fixed(template), offered.get(label, ()))

        stream, story = scope.attempt.stream, scope.attempt.story
        position = stream.drawn
        wording = scope.attempt.wording = self._wordings[_language(case)]
        scope.attempt.printout = style_for(case, self.printout)
        if case.case:
            scope.values["case"] = case.case
        if case.story and story is None:
            scope.values["story"] = False
        given, drawn = evaluate_lets(case, scope, self.pins)
        maker = PartMaker(template, case, scope, given, self.bank, offer)
        parts = maker.make_parts(request.points)
        origin = DrawState(
            case.case,
            story.shape if story else "",
            getattr(story, "strength", ""),
            position,
            len(drawn),
            fingerprint(drawn),
            maker.offered,
            stream.key,
            scope.attempt.shared.key,
        ).to_origin(scope.attempt.cast.people.values())
        title, story_id = wording(template.title), story.id if story else ""
        stem, minutes = maker.stem, case.minutes
        question = Question(0, 0, template.id, title, story_id, stem, parts, origin, minutes)
        verdicts = read_verdicts(case, scope, parts, fixed_story=bool(request.story))
        question = replace(question, verdicts=verdicts)
        return FilledQuestion(case, question, scope, given, drawn, maker.numbers)

    def _draw(self, template: Template, request: QuestionRequest, stream: Stream) -> FilledQuestion:
        case, settings = self._choose_case(template, request, stream)
        reasons: Counter[str] = Counter()
        redraws: dict[str, Redraw] = {}
        budget = Budget()
        story, cast = None, Cast(stream, self.course_id, beside=request.people)
        giving_away: list[FilledQuestion] = []
        for attempt in range(_DRAWS_WHEN_PINNED if self.pins else MAX_DRAWS):
            if settings and attempt % _DRAWS_A_STORY == 0:
                story = self._story_view(settings[attempt // _DRAWS_A_STORY % len(settings)], cast)
            # A draw that was given up leaves no one behind.
            cast.people.clear()
            scope = self.new_scope(stream, request.shared, budget, story)
            scope.attempt.cast = cast
            try:
                filled = self._draw_once(template, case, request, scope, {})
            except Redraw as reason:
                reasons[str(reason)] += 1
                redraws[str(reason)] = reason
                budget.redrawn_for = f"{reasons.most_common(1)[0][0]}."
                continue
            except FillError:
                if giving_away:
                    break
                raise
            printed = find_printed_answers(case, filled.question, filled.numbers, scope)
            if self.pins or not filled.drawn or next(printed, None) is None:
                return filled
            giving_away.append(filled)
            if len(giving_away) == _DRAWS_TO_HIDE:
                break
        # An answer that is printed every time is there by design, and not by chance.
        if giving_away:
            return giving_away[0]
        commonest = redraws[reasons.most_common(1)[0][0]]
        if self.pins:
            why = explain_refusal(commonest, self.pins)
            raise FillError(f"{template.id} cannot be set with these values: {why}.")
        if request.story:
            cause = f'{template.id} could not be drawn with the story "{request.story}".'
            raise FillError(cause, option="story", remedy="Choose another.")
        cause = f"gave up after the limit of {MAX_DRAWS} draws, most often because"
        remedy = "Loosen that, or widen the values drawn."
        place = commonest.formula.place if commonest.formula else template.place.file
        raise FillError(f"{cause} {budget.redrawn_for}", place=place, remedy=remedy)

    def _choose_case(
        self, template: Template, request: QuestionRequest, stream: Stream
    ) -> tuple[Template, list[Setting]]:
        """Choose a case that suits the story and any pinned names, and the settings to try."""
        with_pins = [each for each in template.variants if self.pins.keys() <= each.let.keys()]
        cases = self.keep_taught(with_pins or template.variants)
        cases = [each for each in cases if self.is_easy_enough(each)] or cases
        if len(cases) > 1:
            deciding = request.shared.branch("case") if template.same_case else stream
            cases = deciding.shuffled(cases)
        repeating: list[tuple[Template, list[Setting]]] = []
        for case in cases[:1] if template.same_case and request.story else cases:
            goes_without = not case.story or (case.story.optional and self.story is NEUTRAL)
            if goes_without and not request.story:
                return case, []
            if settings := self._picker.rank_settings(case, request.story, request.stories, stream):
                is_settled = template.same_case or request.story or self.story
                if is_settled or not request.stories.get(settings[0][0].id):
                    return case, settings
                repeating.append((case, settings))
        if repeating:
            return repeating[0]
        if request.story:
            cause = f'the story "{request.story}" does not suit {template.id}.'
            raise FillError(cause, option="story", remedy="Choose another.")
        if self.story is NEUTRAL:
            remedy = "Name one with {option}, as story=ID."
            raise FillError(f"{template.id} needs a story.", option="set", remedy=remedy)
        which = f'the story "{self.story.id}" does not suit' if self.story else "no story suits"
        cause = f"{which} what `story` asks for."
        raise FillError(cause, place=template.place.file, remedy="Loosen it.")

    def keep_taught(self, cases: Sequence[Template]) -> Sequence[Template]:
        """Return the cases that the course has. If it has none they were asked for, so all stay."""
        return [c for c in cases if self.course_id in (c.courses or [self.course_id])] or cases

    def is_easy_enough(self, template: Template) -> bool:
        """Say whether any of its cases is within the difficulty that was asked for."""
        limit = self.difficulty
        cases = self.keep_taught(template.variants)
        return limit is None or any(each.difficulty <= limit for each in cases)

    def story_suits(self, story: Story, needs: StoryNeeds, case: str) -> bool:
        shapes = product(needs.shape, needs.strength)
        fits = story.kind == needs.kind and any(story.suits(*each) for each in shapes)
        return fits and self._picker.qualifies(story, needs, case)

    def stories(self, template: Template) -> list[Story]:
        """Return the stories that suit the template, in order of id."""
        settings = (each for case in template.variants for each in self._picker.all_settings(case))
        found = {story.id: story for story, *_ in settings}
        return [found[name] for name in sorted(found)]


def case_of(template: Template, question: Question) -> Template | None:
    state = DrawState.from_origin(question.origin)
    return next((each for each in template.variants if state and each.case == state.case), None)


@lru_cache(maxsize=256)
def _language(template: Template) -> Language:
    if template.as_typed:
        return "as typed"
    texts = (template.question, *(part.ask for part in template.parts))
    words = (each for text in texts for each in leaf_pieces(text.pieces) if isinstance(each, str))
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
