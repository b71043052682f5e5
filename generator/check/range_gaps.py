"""Whether honest rounding leads to an answer that the key refuses.

It rounds one thing at a time, and by other code than that which made the range.
"""

from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from typing import Any

from jinja2 import nodes

from generator.bank.formula import Formula, walk
from generator.formulas.faults import FillError, Redraw
from generator.formulas.scope import Scope
from generator.questions.chain import bare_name, find_chain
from generator.questions.question import FilledQuestion
from generator.questions.ranges import WorkedNumber
from generator.questions.routes import needs_rounding, numbers_in, rewrite_tree
from generator.record.plain import format_number
from generator.stats.rounding import places_for, to_places


def _unnamed_terms(formula: Formula) -> Iterator[nodes.Expr]:
    """Yield the lists that a formula adds up without naming them."""
    for node in walk(formula.tree):
        if isinstance(node, nodes.Call) and getattr(node.node, "name", "") in ("sum", "mean"):
            yield from (each for each in node.args if not isinstance(each, nodes.Name))


def _answer_with(
    target: nodes.Expr, value: Any, steps: dict[str, Formula], scope: Scope
) -> Decimal:
    """Return the last step's number, with `value` wherever the steps have `target`."""
    trial = Scope(scope.attempt, dict(scope.values))
    for name, formula in steps.items():
        tree = rewrite_tree(
            formula.tree, lambda node: nodes.Const(value) if node == target else node
        )
        trial.values[name] = trial.evaluate(Formula(formula.source, tree, formula.place))
    return Decimal(trial.values[""])


def _find_part_gaps(filled: FilledQuestion, worked: WorkedNumber) -> Iterator[str]:
    route = find_chain(filled.case, worked.formula, filled.given, ())
    scope, key = filled.scope, worked.answer
    steps = {name: each for name, each in route.steps.items() if each} | {"": route.answer}
    names = [name for name in route.steps if name != bare_name(route.answer)]
    targets: list[nodes.Expr] = [
        nodes.Name(name, "load") for name in names if name in steps or name in worked.task.carry
    ]
    for target in (*targets, *(each for step in steps.values() for each in _unnamed_terms(step))):
        value = scope.evaluate(Formula(worked.formula.source, target, worked.formula.place))
        items, name = numbers_in(value), getattr(target, "name", "")
        listed = name in worked.task.carry
        if not (items and (listed or needs_rounding(value))):
            continue
        if (places := max(2, places_for(max(map(abs, items)), 2))) > 4:
            continue
        short = tuple(to_places(item, places) for item in items)
        result = _answer_with(target, short if value == items else short[0], steps, scope)
        if not key.low <= (result := worked.precision.round(result)) <= key.high:
            what = f"`{name}`" if name else "each term of a sum"
            remedy = "List it under `carry`" if name else "Name the terms under `let`"
            yield (
                f"rounding {what} to {places} decimals gives {format_number(result)}, "
                "which the key "
                f"refuses{'' if listed else f'. {remedy}'}"
            )


def find_gaps(filled: FilledQuestion) -> Iterator[str]:
    for worked in (each for each in filled.numbers if not each.answer.exact):
        # A rounded step can divide by zero or take too long. Then there is no telling.
        with suppress(Redraw, FillError):
            for gap in _find_part_gaps(filled, worked):
                yield f"({worked.label}) {gap}" if worked.label else gap
