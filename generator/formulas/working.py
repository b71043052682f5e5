"""Prints a formula with its numbers put in, so that the line is true as it stands."""

from collections.abc import Callable
from decimal import Decimal
from functools import reduce
from typing import Any, Protocol

from jinja2 import nodes

from generator.bank.maths import bracketed, row
from generator.formulas.attempt import Attempt
from generator.formulas.display import number_row, prints_whole, shown
from generator.formulas.faults import Misuse
from generator.record.blocks import Math
from generator.stats.rounding import Precision, is_exact, places_of, to_places

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_INFIX = {nodes.Add: ("+", _SUM), nodes.Sub: ("−", _SUM), nodes.Mul: ("×", _PRODUCT)}
_SHOWN = ("sqrt", "abs", "ln", "log10", "exp")
MAX_TERMS = 40


class Values(Protocol):
    """What working needs of a scope."""

    attempt: Attempt
    answer: tuple[Decimal, Precision] | None

    def value(self, node: Any) -> Any: ...


def _function(node: Any) -> str:
    if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name) and len(node.args) == 1:
        return node.node.name if node.node.name in (*_SHOWN, "sum") else ""
    return ""


def _with_numbers(scope: Values, node: Any, figures: int) -> Any:
    """The formula with each value replaced by the number that will be printed."""
    if isinstance(node, nodes.Add | nodes.Sub | nodes.Mul | nodes.Div | nodes.Pow):
        return type(node)(*(_with_numbers(scope, n, figures) for n in (node.left, node.right)))
    if isinstance(node, nodes.Neg):
        return nodes.Neg(_with_numbers(scope, node.node, figures))
    if _function(node) in _SHOWN:
        return nodes.Call(node.node, [_with_numbers(scope, node.args[0], figures)], [], None, None)
    if _function(node) == "sum":
        return _spelt_sum(scope, node.args[0], figures)
    return nodes.Const(shown(_single_number(scope, node), figures))


def _single_number(scope: Values, node: Any) -> Decimal:
    if not isinstance(value := scope.value(node), Decimal):
        raise Misuse("working can be shown only for a formula of single numbers.")
    return value


def _spelt_sum(scope: Values, node: Any, figures: int) -> Any:
    """sum(e ** 2) is written out as 3² + (−1)² + ..."""
    squares = isinstance(node, nodes.Pow)
    values = scope.value(node.left if squares else node)
    if not isinstance(values, tuple) or not 1 <= len(values) <= MAX_TERMS:
        raise Misuse(f"a sum is written out for a list, up to the limit of {MAX_TERMS} terms.")
    terms = (nodes.Pow(each, node.right) if squares else each for each in map(nodes.Const, values))
    return reduce(nodes.Add, (_with_numbers(scope, term, figures) for term in terms))


def _typeset(node: Any) -> tuple[Math, int]:
    """The maths, and how tightly it binds."""
    if isinstance(node, nodes.Const):
        return number_row(node.value), _ATOM
    if isinstance(node, nodes.Neg):
        return row("−", *_operand(node.node, _PRODUCT).items), _PRODUCT
    if isinstance(node, nodes.Call):
        return _applied(_function(node), _typeset(node.args[0])[0]), _POWER
    if isinstance(node, nodes.Div):
        return row(Math("frac", (_typeset(node.left)[0], _typeset(node.right)[0]))), _POWER
    if isinstance(node, nodes.Pow):
        *lead, last = _operand(node.left, _ATOM).items
        return row(*lead, Math("sup", (row(last), _typeset(node.right)[0]))), _POWER
    symbol, binding = _INFIX[type(node)]
    left = _operand(node.left, binding, leading=True)
    right = _operand(node.right, _PRODUCT)
    if isinstance(node.right, nodes.Mul) and right.items[:2] == ("(", "−"):
        # A negative slope's term reads 5 − 2 × 3 when added, and 5 − (−2) × 3 when taken away.
        if symbol == "+":
            return row(*left.items, *_typeset(node.right)[0].items), binding
        first, second = (_operand(n, _PRODUCT) for n in (node.right.left, node.right.right))
        right = row(*first.items, "×", *second.items)
    return row(*left.items, symbol, *right.items), binding


def _applied(function: str, inner: Math) -> Math:
    match function:
        case "sqrt":
            return row(Math("sqrt", (inner,)))
        case "abs":
            return row("|", *inner.items, "|")
        case "exp":
            return row(Math("sup", (row("e"), inner)))
        case "ln":
            return row(Math("text", ("ln",)), *bracketed(inner).items)
    return row(Math("sub", (row(Math("text", ("log",))), row("10"))), *bracketed(inner).items)


def _operand(node: Any, binding: int, *, leading: bool = False) -> Math:
    maths, own = _typeset(node)
    negative = maths.items[0] == "−" and not leading
    return bracketed(maths) if own < binding or negative else maths


def _agreeing(scope: Values, formula: Any, value: Decimal, places: int) -> tuple[Any, Decimal]:
    """With as many digits as it takes for a calculator to agree to `places`, and what it gets."""
    for figures in range(4, 13):
        scope.attempt.budget.spend(100)
        tree = _with_numbers(scope, formula, figures)
        checked = scope.value(tree)
        if to_places(checked, places) == to_places(value, places):
            break
    return tree, checked


def show(scope: Values, formula: Any) -> Math:
    """The formula with its numbers put in: 5 − (−2)."""
    return _typeset(_with_numbers(scope, formula, 4))[0]


def work(scope: Values, formula: Any, places: Any = None) -> Math:
    """The same, followed by = or ≈ and the result, to `places` or as the answer is asked for."""
    value = _single_number(scope, formula)
    result = shown(value)
    if places is not None:
        digits = scope.value(places)
        if not isinstance(digits, Decimal) or not 0 <= digits <= 12:
            raise Misuse("the places must be a number from 0 to 12.")
        result = to_places(value, int(digits))
    elif scope.answer and abs(value - scope.answer[0]) <= abs(value).scaleb(-20):
        result = scope.answer[1].round(value)
    tree, checked = _agreeing(scope, formula, value, places := places_of(result))
    if to_places(checked, places) != to_places(value, places):
        # Just on a half, no number of digits is enough, so the half is shown on the way.
        half = to_places(value, places + 1)
        left = _typeset(_agreeing(scope, formula, value, places + 1)[0])[0].items
        return row(*left, "≈", *number_row(half).items, "≈", *number_row(result).items)
    left = _typeset(tree)[0].items
    if checked == value != result and prints_whole(value) and places_of(shown(value)) <= 4:
        return row(*left, "=", *number_row(shown(value)).items, "≈", *number_row(result).items)
    true = is_exact(checked) and to_places(checked, 15) == result
    return row(*left, "=" if true else "≈", *number_row(result).items)


FORMS: dict[str, Callable[..., Math]] = {"show": show, "work": work}
