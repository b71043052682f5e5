"""How a number follows from earlier parts: kept in the Record, and worked again for a student."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cache
from typing import Any

from jinja2 import nodes

from generator.bank.course import Course
from generator.bank.formula import Formula, parse_formula, walk
from generator.bank.model import FileErrors
from generator.bank.yamlfile import NOWHERE
from generator.errors import StatsheetError
from generator.formulas.attempt import Attempt, Budget
from generator.formulas.faults import Misuse, Redraw
from generator.formulas.scope import Scope
from generator.formulas.wording import Wording
from generator.questions.routes import DECIMALS, FIGURES, RouteStep, find_needed, route_results
from generator.record.answers import Number, Step
from generator.record.document import Part
from generator.stats import rounding
from generator.stats.rounding import Precision, is_exact, places_of, to_ascii, to_figures
from generator.stats.stream import Stream
from generator.topics.functions import FUNCTIONS

_SIGNS = {"eq": "==", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">="}
_ANSWER = "answer_"


class _Unwritable(Exception):
    """The formula needs more than numbers and functions."""


def _to_literal(value: Any) -> str:
    if isinstance(value, Decimal):
        digits = to_ascii(value if is_exact(value) else to_figures(value, 15))
        return f"({digits})" if value < 0 else digits
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple):
        return f"[{','.join(map(_to_literal, value))}]"
    raise _Unwritable


def _to_source(node: Any, varying: set[str], scope: Scope) -> str:
    """Write the formula out, with a number in place of whatever is the same on every route."""
    if not any(isinstance(each, nodes.Name) and each.name in varying for each in walk(node)):
        return _to_literal(scope.value(node))

    def inner(each: Any) -> str:
        return _to_source(each, varying, scope)

    match node:
        case nodes.Name():
            return node.name
        case nodes.BinExpr():
            return f"({inner(node.left)} {node.operator} {inner(node.right)})"
        case nodes.UnaryExpr():
            return f"({node.operator} {inner(node.node)})"
        case nodes.Call(node=nodes.Name(name=function)):
            named = (f"{each.key}={inner(each.value)}" for each in node.kwargs)
            return f"{function}({','.join((*map(inner, node.args), *named))})"
        case nodes.List():
            return f"[{','.join(map(inner, node.items))}]"
        case nodes.CondExpr() if node.expr2:
            return f"({inner(node.expr1)} if {inner(node.test)} else {inner(node.expr2)})"
        case nodes.Compare() if all(each.op in _SIGNS for each in node.ops):
            rest = "".join(f"{_SIGNS[each.op]}{inner(each.expr)}" for each in node.ops)
            return f"({inner(node.expr)}{rest})"
    raise _Unwritable


def stored_steps(
    route: Sequence[RouteStep], answer: Formula, asked: Mapping[str, Step], scope: Scope
) -> tuple[Step, ...] | None:
    """Return the steps to store, or None. `asked` has those that earlier parts answer."""
    if not asked:
        return ()
    needed = find_needed(answer, {step.name: step.formula for step in route}, asked)
    steps: list[Step] = []
    varying: set[str] = set()
    try:
        for step in (*(each for each in route if each.name in needed), RouteStep(_ANSWER, answer)):
            if step.name in asked:
                steps.append(asked[step.name])
                varying.add(step.name)
                continue
            if step.formula and step.formula.names & varying:
                formula = _to_source(step.formula.tree, varying, scope)
            elif step.roundings or step.off:
                formula = _to_literal(scope.values[step.name])
            else:
                continue
            figures = FIGURES[0] in step.roundings
            steps.append(Step(step.name, formula, "", bool(step.roundings), figures, step.off))
            varying.add(step.name)
    except (_Unwritable, ArithmeticError, Misuse, Redraw):
        return None
    return tuple(steps)


def earlier_step(name: str, label: str, value: Decimal, precision: Precision | None) -> Step:
    """Make an earlier answer's step, which may be off by the digits that were rounded away."""
    off = Decimal(5).scaleb(-precision.places(value) - 1) if precision else Decimal(0)
    return Step(name, _to_literal(value), label, True, True, off)


def _half_the_last_digit(value: Decimal) -> Decimal:
    """Return half a unit of the last digit. A whole number's final zeros may not count."""
    places = places_of(value) or -int(value.normalize().as_tuple().exponent)
    return Decimal(5).scaleb(-places - 1)


@cache
def _no_wording() -> Wording:
    return Wording(Course.model_construct())


@rounding.usual_decimals()
def follow_through(part: Part, earlier: Mapping[str, Decimal]) -> Number | None:
    """Return the key for a student who gave these numbers, by label, for earlier parts.

    None if the Record cannot say, or the part rests on none of them, or they lead to no number.
    """
    key = part.answer
    if not isinstance(key, Number) or not any(step.part in earlier for step in key.working or ()):
        return None
    stream = Stream()
    scope = Scope(Attempt(stream, stream, _no_wording(), Budget(), FUNCTIONS), {})
    route = []
    try:
        for step in key.working or ():
            formula = parse_formula(step.formula, NOWHERE)
            roundings = (DECIMALS if step.carried else ()) + (FIGURES if step.figures else ())
            if step.part and (own := earlier.get(step.part)) is not None:
                scope.values[step.name] = own
                off = min(step.off, _half_the_last_digit(own))
                route.append(RouteStep(step.name, None, roundings, off))
            else:
                scope.values[step.name] = scope.evaluate(formula)
                route.append(RouteStep(step.name, formula, roundings, step.off))
        value = scope.number(formula)
        found = {value, *route_results(route[:-1], formula, scope)}
    except (StatsheetError, Redraw, FileErrors, ArithmeticError):
        return None
    if key.precision and not key.exact:
        value, found = key.precision.round(value), set(map(key.precision.round, found))
    elif is_exact(value):
        found = {value}
    else:
        # The student's own number may not end where the key's did, so they have to round it.
        key = replace(key, exact=False, precision=FIGURES[0])
        value, found = FIGURES[0].round(value), set(map(FIGURES[0].round, found))
    slack = key.tolerance
    low, high = min(*found, value - slack), max(*found, value + slack)
    return replace(key, value=value, low=low, high=high, mistakes=())
