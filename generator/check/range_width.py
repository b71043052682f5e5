"""Whether an accepted range is wider than honest work can make it."""

from collections.abc import Iterator
from decimal import Decimal

from generator.formulas.faults import FillError, Redraw
from generator.formulas.scope import Scope
from generator.questions.chain import find_chain
from generator.questions.question import FilledQuestion
from generator.questions.routes import DECIMALS, FIGURES, RouteStep, route_results
from generator.record.plain import format_number


def _reachable_answers(filled: FilledQuestion, index: int) -> set[Decimal]:
    """Return what a student could come to by rounding every step, in any of the usual ways."""
    *earlier, worked = filled.numbers[: index + 1]
    route = find_chain(filled.case, worked.formula, filled.given, tuple(e.formula for e in earlier))
    tasks = [each.task for each in (*earlier, worked)]
    asked = {name: earlier[at] for name, at in route.asked.items()}
    values = {name: each.unrounded for name, each in asked.items()} | filled.scope.values
    scope = Scope(filled.scope.attempt, values)
    carried = {*asked, *(name for task in tasks for name in task.carry)}
    read = {name: scope.number(off) for task in tasks for name, off in task.read.items()}
    legs = [
        RouteStep(
            name,
            formula,
            (*DECIMALS, *FIGURES) if formula or name in carried else (),
            read.get(name, Decimal(0)),
            (e.answer.low, e.answer.value, e.answer.high) if (e := asked.get(name)) else (),
        )
        for name, formula in route.steps.items()
    ]
    found = set(map(worked.precision.round, route_results(legs, route.answer, scope)))
    if worked.task.tolerance:
        off, value = scope.number(worked.task.tolerance), worked.precision.round(worked.unrounded)
        found |= {value - off, value + off}
    return found


def find_wide_ranges(filled: FilledQuestion) -> Iterator[str]:
    for index, worked in enumerate(filled.numbers):
        label, key = worked.label, worked.answer
        if key.low == key.high:
            continue
        try:
            reach = _reachable_answers(filled, index)
        except (Redraw, FillError):
            # Rounding every step can divide by zero or take too long. Then there is no telling.
            continue
        if key.low < min(reach) or key.high > max(reach):
            yield (
                f"{f'({label}) ' if label else ''}the key accepts {format_number(key.low)} to "
                f"{format_number(key.high)}, but honest work gives only "
                f"{format_number(min(reach))} to "
                f"{format_number(max(reach))}"
            )
