"""Works through a template's `let`, and knows which values a student is given."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Any

from jinja2 import nodes

from generator.bank.formula import Formula, callee, walk
from generator.bank.phrases import leaf_pieces
from generator.bank.template import Template
from generator.errors import did_you_mean
from generator.formulas.display import prints_in_full, shorten
from generator.formulas.faults import FillError, Redraw
from generator.formulas.scope import Scope
from generator.formulas.variable import PRINTING_METHODS
from generator.topics.functions import ROUNDING


@lru_cache(maxsize=256)
def printed_names(template: Template) -> dict[str, nodes.Expr | None]:
    """Return the names that the question prints, each with any rounding that it prints under."""
    texts = [template.question, *(part.ask for part in template.parts)]
    tables = [task for spec in template.tasks for task in spec.outcomes if task.cells]
    blanks = {blank.name for task in tables for blank in task.blanks}
    cells = (each for task in tables if task.cells for each in leaf_pieces(task.cells.pieces))
    shown = (c for c in cells if isinstance(c, Formula) and blanks.isdisjoint(c.names))
    found: dict[str, nodes.Expr | None] = {}
    pieces = (each for text in texts for each in leaf_pieces(text.pieces))
    for formula in (each for each in (*pieces, *shown) if isinstance(each, Formula)):
        if isinstance(formula.tree, nodes.Name):
            found.setdefault(formula.tree.name, None)
        found = dict.fromkeys(_names_in_output(formula.tree, template)) | found
        for node in walk(formula.tree):
            if not (isinstance(node, nodes.Call) and node.args):
                continue
            first, *rest = node.args
            shows = callee(node) in ("line", "percent", "plural")
            if callee(node) in ROUNDING and all(isinstance(each, nodes.Const) for each in rest):
                if isinstance(first, nodes.Name):
                    found[first.name] = node
            elif shows or getattr(node.node, "attr", "") in PRINTING_METHODS:
                found = {a.name: None for a in node.args if isinstance(a, nodes.Name)} | found
    return found


def _names_in_output(node: nodes.Node, template: Template, *, inside: bool = False) -> set[str]:
    """Return the names that a `software_output` prints as they are, whichever branch is taken."""
    match node:
        case nodes.Name(name=name) if inside:
            return {name}
        case nodes.Name(name=name) if name in template.let:
            tree = template.let[name].tree
            is_output = any(callee(each) == "software_output" for each in walk(tree))
            return _names_in_output(tree, template) if is_output else set()
        case nodes.CondExpr(expr1=one, expr2=nodes.Expr() as other):
            first, second = (_names_in_output(e, template, inside=inside) for e in (one, other))
            return first & second
        case nodes.Call(args=[_, *shown]) if callee(node) == "software_output":
            pass
        case nodes.List(items=shown) | nodes.Concat(nodes=shown) if inside:
            pass
        case _:
            return set()
    return {name for each in shown for name in _names_in_output(each, template, inside=True)}


def evaluate_lets(
    template: Template, scope: Scope, pins: Mapping[str, Any]
) -> tuple[frozenset[str], list[Any]]:
    """Give every name its value.

    Returns the names that are given, not worked out by students, and the values that were drawn.
    A value that the question prints is cut to its printed digits first, so that the key uses
    what is on the page.
    """
    printed = printed_names(template)
    attempt, place, lets = scope.attempt, template.place, template.let
    given, drawn = set(), []
    for at, name in enumerate(template.names, 1):
        attempt.defining, attempt.drew = name, False
        if name not in pins and name not in lets:
            raise FillError(f'your data give no "{name}".{did_you_mean(name, pins)}', place=place)
        value = pins[name] if name in pins else scope.evaluate(lets[name])
        scope.values[name] = value
        if attempt.drew:
            drawn.append(value)
        if name in printed and isinstance(value, Decimal):
            if (rounding := printed[name]) is not None:
                scope.values[name] = scope.evaluate(Formula(name, rounding, place))
            elif not prints_in_full(value):
                scope.values[name] = shorten(value, 3)
        fixed = name in pins or name in printed or attempt.drew
        if fixed or not isinstance(value, Decimal | tuple) or callee(lets[name].tree) in ROUNDING:
            given.add(name)
        if name in pins:
            # A value that is past a limit is named before some later formula fails on it.
            later = set(template.names[at:])
            _insist(scope, (c for c in template.limits if name in c.names and not later & c.names))
    _insist(scope, (*template.limits, *(() if attempt.pinned else template.require)))
    return frozenset(given), drawn


def _insist(scope: Scope, conditions: Iterable[Formula]) -> None:
    for condition in conditions:
        if not scope.holds(condition):
            cause = f"`{condition.source}` (line {condition.place.line}) did not hold"
            raise Redraw(cause, condition)
