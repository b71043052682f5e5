"""Fills each part of a question: its prompt, its answer and its solution."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from string import ascii_lowercase

from generator.bank import template as bank_template
from generator.bank.library import Bank
from generator.bank.template import Answered, Task, Template
from generator.formulas.faults import Fault, Redraw
from generator.formulas.plots import Plot
from generator.formulas.prose import fill_blocks, fill_line
from generator.formulas.scope import Scope
from generator.questions.choices import Offer, fill_choice
from generator.questions.mistakes import named_mistake
from generator.questions.points import grading, parts_named, priced, shared_out, usual_rubric
from generator.questions.ranges import Worked, outside, work_out
from generator.questions.rubric_wording import general_words, own_general_words
from generator.record.answers import Answer, Component, Number, Sketch, Written, WrongValue
from generator.record.blocks import Blocks, Paragraph
from generator.record.document import Part
from generator.record.plain import plain_blocks, plain_text

_CHARACTERS_A_LINE = 70


@dataclass
class Parts:
    """The stem and parts of one `case` of a template, for the values in `scope`.

    `offer` is given a part's label. `offered` gives, by label, the options that each choice took.
    """

    template: Template
    case: Template
    scope: Scope
    given: frozenset[str]
    bank: Bank
    offer: Callable[[str], Offer]

    def __post_init__(self) -> None:
        self.course = self.scope.attempt.wording.course
        self.stem = fill_blocks(self.case.question, self.scope, given=True)
        self.offered: dict[str, list[int]] = {}
        self.numbers: list[Worked] = []

    def filled(self, total: Decimal | None) -> tuple[Part, ...]:
        """A quiz file's `total` is shared out in the usual proportions."""
        usual = [task.usual_points for task in self.case.tasks]
        shares = usual if total is None else shared_out(total, usual)
        return tuple(self._part(index, points) for index, points in enumerate(shares))

    def _part(self, index: int, points: Decimal) -> Part:
        scope, written = self.scope, self.case.tasks[index]
        label = ascii_lowercase[index] if len(self.case.tasks) > 1 else ""
        ask: Blocks = ()
        uses: tuple[str, ...] = ()
        if isinstance(written, bank_template.Part):
            ask, uses = fill_blocks(written.ask, scope, given=True), written.uses
        verdict = verdict_of(written, scope)
        task = written.outcomes[verdict]
        scope.answer = worked = None
        answer: Answer
        lines = 0
        if task.number is not None:
            worked = work_out(
                self.case, label, task, scope, self.given, self.numbers, builds_on=bool(uses)
            )
            self.numbers.append(worked)
            answer, lines = self._number(worked), 2
            uses = tuple(sorted({*uses, *(each.label for each in worked.follows)}))
            scope.answer = worked.unrounded, worked.precision
            if ask:
                ask = _followed_by(ask, worked.instruction)
            else:
                self.stem = _followed_by(self.stem, worked.instruction)
        elif task.choices is not None:
            answer, self.offered[label] = fill_choice(task, scope, self.bank, self.offer(label))
        elif task.sketch is not None:
            if not isinstance(plot := scope.evaluate(task.sketch), Plot):
                cause = "`sketch` needs a plot, such as scatter(data)."
                raise Fault(cause, place=task.sketch.place)
            answer = Sketch(plot.given, plot.figure)
        else:
            model = fill_line(task.model, scope)
            values = (fill_line(each, scope) for each in task.look_for)
            answer = Written(model, tuple(filter(None, values)))
            lines = min(6, max(2, 1 + len(plain_text(model)) // _CHARACTERS_A_LINE))
        rubric = self._rubric(index, verdict, task)
        if worked and not rubric:
            rubric = usual_rubric(points, self.course)
        solution = fill_blocks(task.solution, scope)
        if worked and (longer := _kept_longer(worked, solution)):
            sentence = self.course.says("more_digits", parts=parts_named(longer))
            solution = _followed_by(solution, sentence)
        return Part(
            label,
            ask,
            answer,
            points,
            solution,
            lines if task.lines is None else task.lines,
            priced(rubric, points, self.course, numeric=bool(worked)),
            grading(task, uses if task.choices is None else (), self.course),
            uses,
        )

    def _number(self, worked: Worked) -> Number:
        scope = self.scope
        mistakes: dict[Decimal, WrongValue] = {}
        for slip in worked.task.mistakes:
            if slip.when is None or scope.holds(slip.when):
                value = outside(worked, scope.number(slip.value), slip.value, scope.attempt.pinned)
                if value is not None:
                    wrong = WrongValue(value, *named_mistake(slip, scope, self.bank))
                    mistakes.setdefault(value, wrong)
        unit = plain_text(fill_line(worked.task.unit, scope))
        return replace(worked.answer, unit=unit, mistakes=tuple(mistakes.values()))

    def _rubric(self, index: int, verdict: int, task: Task) -> list[Component]:
        components = []
        for number, line in enumerate(task.rubric):
            text = fill_line(line.text, self.scope)
            words = general_words(self.template, index, number, len(task.rubric))
            words = words or own_general_words(self.case, index, verdict, number)
            general = text if words.source == line.text.source else fill_line(words, self.scope)
            components.append(Component("", text, line.worth, general))
        return components


def verdict_of(task: Answered, scope: Scope) -> int:
    """The index of the first verdict that holds."""
    for index, verdict in enumerate(task.verdicts):
        if verdict.when is None or scope.holds(verdict.when):
            return index
    if task.verdicts and (first := task.verdicts[0].when):
        raise Redraw(f"none of the verdicts (line {first.place.line}) held")
    return 0


def _kept_longer(worked: Worked, solution: Blocks) -> list[str]:
    """The earlier parts whose answers the solution takes up with more digits than were asked."""
    rounded = [each for each in worked.follows if each.answer.value != each.unrounded]
    text = plain_blocks(solution).replace(",", "") if rounded else ""
    printed = [Decimal(digits) for digits in re.findall(r"\d+(?:\.\d+)?", text)]
    return [
        each.label
        for each in rounded
        if any(n != abs(each.answer.value) == each.precision.round(n) for n in printed)
    ]


def _followed_by(blocks: Blocks, sentence: str) -> Blocks:
    """With a sentence added to the last paragraph."""
    if not sentence:
        return blocks
    last = blocks[-1] if blocks else None
    if isinstance(last, Paragraph) and not (last.centred or last.bullet):
        return (*blocks[:-1], replace(last, text=(*last.text, f" {sentence}")))
    return (*blocks, Paragraph((sentence,)))
