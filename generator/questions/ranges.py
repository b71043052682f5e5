"""A numeric answer and its accepted range: every honest route, and no named mistake."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_DOWN, Decimal

from generator.bank.formula import Formula
from generator.bank.template import Task, Template
from generator.formulas.display import as_text, shorten
from generator.formulas.faults import FillError, Redraw
from generator.formulas.scope import Scope
from generator.questions import routes
from generator.questions.chain import Chain, bare_name, find_chain
from generator.questions.follow_through import earlier_step, stored_steps
from generator.questions.routes import DECIMALS, FIGURES, RouteStep
from generator.record.answers import Number
from generator.stats import rounding
from generator.stats.rounding import Precision, is_exact, places_for, places_of, to_places

MAX_CARRIED = 4


@dataclass(frozen=True)
class WorkedNumber:
    """One numeric part. `follows` are the earlier ones whose results a student may carry."""

    label: str
    task: Task
    formula: Formula
    unrounded: Decimal
    precision: Precision
    answer: Number
    instruction: str
    follows: tuple["WorkedNumber", ...]


def work_out(
    template: Template,
    label: str,
    task: Task,
    scope: Scope,
    given: frozenset[str],
    earlier: Sequence[WorkedNumber],
    uses: Sequence[str],
) -> WorkedNumber:
    """Work out a number, with no unit or mistakes yet. It builds on the parts that it `uses`."""
    assert task.number is not None
    exact = scope.number(task.number)
    chain = find_chain(template, task.number, given, tuple(each.formula for each in earlier))
    asked = {name: earlier[index] for name, index in chain.asked.items()}
    follows = tuple(earlier[index] for index in sorted(set(chain.asked.values())))
    answers = {name: each.unrounded for name, each in asked.items()}
    scope = Scope(scope.attempt, answers | scope.values)
    # Students round whatever runs long, so the author need not list it.
    long = [n for n, step in chain.steps.items() if step and routes.needs_rounding(scope.values[n])]
    tasks = [*(each.task for each in follows), task]
    steps = _route_steps(chain, tasks, asked, long, bool(uses), scope)
    found = routes.route_results(steps, chain.answer, scope)
    tolerance = abs(scope.number(task.tolerance)) if task.tolerance else Decimal(0)
    # A textbook's short, exact answer is asked for in full, and then nothing may be rounded.
    from_tables = len(routes.table_variants(task.number)) > 1
    loose = long or follows or any(step.off for step in steps) or from_tables
    varies = bool(tolerance) or (len(found) > 1 and (not scope.attempt.pinned or bool(loose)))
    precision, exactly = _choose_precision(task, exact, scope, varies)
    value = precision.round(exact)
    ends = [value, *(() if exactly and not varies else map(precision.round, found))]
    if tolerance:
        if not exactly:
            places = precision.places(value)
            cut = tolerance.quantize(Decimal(1).scaleb(-places), ROUND_DOWN)
            tolerance = to_places(cut, places)
        ends += [value - tolerance, value + tolerance]
    sources = {
        name: earlier_step(name, e.label, e.unrounded, None if e.answer.exact else e.precision)
        for name, e in asked.items()
    }
    working = None if chain.hidden else stored_steps(steps, chain.answer, sources, scope)
    answer = Number(value, min(ends), max(ends), precision=precision, exact=exactly)
    answer = replace(answer, tolerance=tolerance, working=working)
    instruction = "" if task.rounding_stated else _rounding_sentence(precision, exactly, scope)
    return WorkedNumber(label, task, task.number, exact, precision, answer, instruction, follows)


def _route_steps(
    chain: Chain,
    tasks: Sequence[Task],
    asked: dict[str, WorkedNumber],
    long: Sequence[str],
    builds_on: bool,
    scope: Scope,
) -> list[RouteStep]:
    """Say how each step may be rounded. One written in an earlier part often has 3 figures."""
    read = {name: scope.number(off) for task in tasks for name, off in task.read.items()}
    listed = {name for task in tasks for name in task.carry}
    carried = {*listed, *asked, *long[-MAX_CARRIED:]} - {bare_name(chain.answer)}
    written_down = {*asked, *(listed if builds_on else ())}
    figures = scope.attempt.wording.course.figures
    usual = [*DECIMALS, *(Precision(figures + more, True) for more in (0, 1) if figures)]
    written = [*usual, *(each for each in FIGURES if each not in usual)]
    return [
        RouteStep(
            name,
            formula,
            (written if name in written_down else usual) if name in carried else (),
            read.get(name, Decimal(0)),
            (e.answer.low, e.answer.value, e.answer.high) if (e := asked.get(name)) else (),
        )
        for name, formula in chain.steps.items()
    ]


def _choose_precision(
    task: Task, exact: Decimal, scope: Scope, varies: bool
) -> tuple[Precision, bool]:
    """Return how the answer is to be rounded, and whether it is asked for exactly instead."""
    course, pinned = scope.attempt.wording.course, scope.attempt.pinned
    places = None
    if task.places is not None:
        if (typed := scope.number(task.places)) not in range(9):
            raise FillError("`places` must be a whole number from 0 to 8.", place=task.places.place)
        places = int(typed)
    needed = rounding.places_needed(exact) if is_exact(exact) else 99
    whole = Precision(max(needed, min(places_of(exact), 2))), True
    if task.exact:
        if needed > 6:
            assert task.number is not None
            cause = f"`exact` is set, but the answer is {as_text(exact)}..."
            remedy = "Remove `exact`, or give `places`."
            raise FillError(cause, place=task.number.place, remedy=remedy)
        return whole
    if course.figures and places != 0 and not task.rounding_stated:
        return Precision(course.figures, significant=True), False
    if places is None:
        short = needed <= 3 if pinned else is_exact(exact) and places_of(exact) <= 1
        # Rounded to the usual two figures, 0.00003 would only gain a zero.
        if not varies and (short or 3 < needed == places_for(exact, 1) <= 8):
            return whole
        # Nobody gives a mass to hundredths of a gram when it was weighed to the nearest 25.
        story = scope.attempt.xy_story
        coarse = story is not None and story.y.step >= 10 and abs(exact) >= 100
        places = 0 if coarse else min(8, max(2, places_for(exact, 2)))
    if pinned and not (task.places and bare_name(task.places) in scope.attempt.pins):
        places = max(places, min(needed, 2), min(8, places_for(exact, 2), needed))
    return Precision(places), False


def _rounding_sentence(precision: Precision, exactly: bool, scope: Scope) -> str:
    places = {0: "whole", 1: "one_place"}.get(precision.digits, "places")
    name = "exactly" if exactly else "figures" if precision.significant else places
    return scope.attempt.wording.course.sentence(name, count=precision.digits)


def mistake_value(worked: WorkedNumber, formula: Formula, scope: Scope) -> Decimal | None:
    """Return a mistake's value as a student would write it; None if pins make it right."""
    wrong = scope.number(formula)
    answer, rounded = worked.answer, worked.precision.round(wrong)
    if not answer.low <= rounded <= answer.high:
        return shorten(wrong) if answer.exact else rounded
    if scope.attempt.pinned:
        return None
    where = f"`{formula.source}` (line {formula.place.line})"
    raise Redraw(f"the mistake {where} fell inside the accepted range")
