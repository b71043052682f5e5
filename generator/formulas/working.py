"""Prints a formula with its numbers put in, so that the line is true as it stands."""

from collections.abc import Callable
from decimal import Decimal
from functools import reduce
from typing import Any, Protocol

from jinja2 import nodes

from generator.bank.formula import callee
from generator.bank.maths import add_brackets, row
from generator.formulas.attempt import Attempt
from generator.formulas.display import Ratio, number_row, prints_in_full, shorten
from generator.formulas.faults import Misuse
from generator.record.blocks import Math
from generator.stats.rounding import Precision, is_exact, places_of, to_places

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_INFIX = {nodes.Add: ("+", _SUM), nodes.Sub: ("−", _SUM), nodes.Mul: ("×", _PRODUCT)}
_TYPESET = ("sqrt", "abs", "ln", "log10", "exp", "factorial")
_CHOICES = ("ncr", "npr")
MAX_TERMS = 40


class ScopeLike(Protocol):
    """What working needs of a scope."""

    attempt: Attempt
    answers: list[tuple[Decimal, Precision]]

    def value(self, node: Any) -> Any: ...


def _function_name(node: Any) -> str:
    name = callee(node)
    count = 2 if name in _CHOICES else 1
    return name if name in (*_TYPESET, *_CHOICES, "sum") and len(node.args) == count else ""


def _substitute(scope: ScopeLike, node: Any, figures: int) -> Any:
    """Return the formula with each value replaced by the number that will be printed."""
    if isinstance(node, nodes.Add | nodes.Sub | nodes.Mul | nodes.Div | nodes.Pow):
        return type(node)(*(_substitute(scope, n, figures) for n in (node.left, node.right)))
    if isinstance(node, nodes.Neg):
        return nodes.Neg(_substitute(scope, node.node, figures))
    if _function_name(node) in (*_TYPESET, *_CHOICES):
        args = [_substitute(scope, each, figures) for each in node.args]
        return nodes.Call(node.node, args, [], None, None)
    if _function_name(node) == "sum":
        return _expand_sum(scope, node.args[0], figures)
    value = _single_number(scope, node)
    return nodes.Const(value if isinstance(value, Ratio) else shorten(value, figures))


def _single_number(scope: ScopeLike, node: Any) -> Decimal:
    if not isinstance(value := scope.value(node), Decimal):
        raise Misuse("working can be shown only for a formula of single numbers.")
    return value


def _expand_sum(scope: ScopeLike, node: Any, figures: int) -> Any:
    """Write a sum out term by term: sum(e ** 2) as 3² + (−1)² + ..."""
    squares = isinstance(node, nodes.Pow)
    values = scope.value(node.left if squares else node)
    if not isinstance(values, tuple) or not 1 <= len(values) <= MAX_TERMS:
        raise Misuse(f"a sum is written out for a list, up to the limit of {MAX_TERMS} terms.")
    terms = (nodes.Pow(each, node.right) if squares else each for each in map(nodes.Const, values))
    return reduce(nodes.Add, (_substitute(scope, term, figures) for term in terms))


def _typeset(node: Any) -> tuple[Math, int]:
    """Return a formula as maths, and how tightly it binds."""
    if isinstance(node, nodes.Const):
        return number_row(node.value), _POWER if isinstance(node.value, Ratio) else _ATOM
    if isinstance(node, nodes.Neg):
        return row("−", *_operand(node.node, _PRODUCT).items), _PRODUCT
    if _function_name(node) in (*_CHOICES, "factorial"):
        return _typeset_count(_function_name(node), *node.args), _POWER
    if isinstance(node, nodes.Call):
        return _typeset_call(_function_name(node), _typeset(node.args[0])[0]), _POWER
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


def _typeset_count(function: str, n: Any, r: Any = None) -> Math:
    if function == "ncr":
        return row(Math("binom", (_typeset(n)[0], _typeset(r)[0])))
    orders = row(*_operand(n, _ATOM).items, "!")
    if function == "factorial":
        return orders
    return row(Math("frac", (orders, _typeset_count("factorial", nodes.Sub(n, r)))))


def _typeset_call(function: str, inner: Math) -> Math:
    match function:
        case "sqrt":
            return row(Math("sqrt", (inner,)))
        case "abs":
            return row("|", *inner.items, "|")
        case "exp":
            return row(Math("sup", (row("e"), inner)))
        case "ln":
            return row(Math("text", ("ln",)), *add_brackets(inner).items)
    return row(Math("sub", (row(Math("text", ("log",))), row("10"))), *add_brackets(inner).items)


def _operand(node: Any, binding: int, *, leading: bool = False) -> Math:
    maths, own = _typeset(node)
    negative = maths.items[0] == "−" and not leading
    return add_brackets(maths) if own < binding or negative else maths


def _substitute_to(scope: ScopeLike, node: Any, value: Decimal, places: int) -> tuple[Any, Decimal]:
    """Put in enough digits for a calculator to agree to `places`. Return that and its value."""
    for figures in range(4, 13):
        scope.attempt.budget.spend(100)
        tree = _substitute(scope, node, figures)
        checked = scope.value(tree)
        if to_places(checked, places) == to_places(value, places):
            break
    return tree, checked


def show(scope: ScopeLike, formula: Any) -> Math:
    """The formula with its numbers put in: 5 − (−2)."""
    return _typeset(_substitute(scope, formula, 4))[0]


def work(scope: ScopeLike, formula: Any, places: Any = None) -> Math:
    """The same, followed by = or ≈ and the result, to `places` or as the answer is asked for."""
    value = _single_number(scope, formula)
    result = shorten(value)
    if places is not None:
        digits = scope.value(places)
        if not isinstance(digits, Decimal) or not 0 <= digits <= 12:
            raise Misuse("the places must be a number from 0 to 12.")
        result = to_places(value, int(digits))
    elif asked := [p for known, p in scope.answers if abs(value - known) <= abs(value).scaleb(-20)]:
        result = asked[0].round(value)
    tree, checked = _substitute_to(scope, formula, value, places := places_of(result))
    if to_places(checked, places) != to_places(value, places):
        # Just on a half, no number of digits is enough, so the half is shown on the way.
        half = to_places(value, places + 1)
        left = _typeset(_substitute_to(scope, formula, value, places + 1)[0])[0].items
        return row(*left, "≈", *number_row(half).items, "≈", *number_row(result).items)
    left = _typeset(tree)[0].items
    if checked == value != result and prints_in_full(value) and places_of(shorten(value)) <= 4:
        return row(*left, "=", *number_row(shorten(value)).items, "≈", *number_row(result).items)
    true = is_exact(checked) and to_places(checked, 15) == result
    return row(*left, "=" if true else "≈", *number_row(result).items)


FORMS: dict[str, Callable[..., Math]] = {"show": show, "work": work}
