"""Works out formulas. Only listed functions and attributes are within their reach."""

import operator
from collections.abc import Callable
from decimal import Decimal, localcontext
from typing import Any, ClassVar, TypeVar

from jinja2 import nodes

from generator.bank.formula import Formula, callee
from generator.errors import did_you_mean
from generator.formulas import working
from generator.formulas.arithmetic import apply
from generator.formulas.attempt import Attempt
from generator.formulas.calls import call
from generator.formulas.display import as_text, type_name
from generator.formulas.faults import FillError, Misuse, Redraw
from generator.formulas.values import MAX_ITEMS, Exposed, check_index
from generator.record.blocks import Table
from generator.stats.rounding import USUAL, Precision, is_exact, trim_zeros

T = TypeVar("T")
MAX_TEXT = 4000
MAX_DEPTH = 6
LARGEST, SMALLEST = 40, -60
# What every formula knows, besides the functions and its own template's values.
NAMES = (*working.FORMS, "story", "course", "skipped", "pinned")


def _multiply(a: Decimal, b: Decimal) -> Decimal:
    """Multiply, dropping the zeros that this leaves at the end: 0.764 × 100 is 76.4."""
    product = a * b
    only_a_sign = str(a) in ("1", "-1") or str(b) in ("1", "-1")
    return product if only_a_sign or not is_exact(product) else trim_zeros(product)


_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    nodes.Add: operator.add,
    nodes.Sub: operator.sub,
    nodes.Mul: _multiply,
    nodes.Div: operator.truediv,
    nodes.FloorDiv: lambda a, b: (a / b).to_integral_value("ROUND_FLOOR"),
    nodes.Mod: lambda a, b: a - b * (a / b).to_integral_value("ROUND_FLOOR"),
    nodes.Pow: operator.pow,
}
_ORDER = {"lt": operator.lt, "lteq": operator.le, "gt": operator.gt, "gteq": operator.ge}


class CourseView(Exposed):
    NOUN = "a course"
    MEANINGS: ClassVar = {"id": 'Such as "ap".', "hat": "Whether the course writes ŷ."}

    def __init__(self, name: str, hat: bool) -> None:
        self.id, self.hat = name, hat


class Scope:
    """Evaluates formulas. `answers` are the numbers asked for, so working ends as the key does.

    `printed` has what each formula in a text came to, by its source.
    """

    def __init__(self, attempt: Attempt, values: dict[str, Any]) -> None:
        self.attempt, self.values = attempt, values
        self.answers: list[tuple[Decimal, Precision]] = []
        self.printed: dict[str, Any] = {}

    def evaluate(self, formula: Formula) -> Any:
        return self.run_for(formula, lambda: self.value(formula.tree))

    def run_for(self, formula: Formula, work: Callable[[], T]) -> T:
        """Do some work for a formula, and blame the formula's line if it fails."""
        try:
            with localcontext(USUAL):
                return work()
        except ArithmeticError as error:
            cause = f"`{formula.source[:80]}` had no value, as when dividing by zero"
            raise Redraw(cause, formula) from error
        except Misuse as error:
            raise FillError(f"in `{formula.source[:80]}`, {error}", place=formula.place) from error

    def number(self, formula: Formula) -> Decimal:
        return self.run_for(formula, lambda: _as_number(self.value(formula.tree)))

    def holds(self, formula: Formula) -> bool:
        return self.run_for(formula, lambda: _is_true(self.value(formula.tree)))

    def value(self, node: Any) -> Any:
        self.attempt.budget.spend(3)
        kind = type(node)
        if kind is nodes.Const:
            return node.value
        if kind is nodes.Name:
            return self._look_up(node.name)
        if kind is nodes.Getattr:
            value = _get_attribute(self.value(node.node), node.attr)
            if callable(value):
                raise Misuse(f"{node.attr} needs brackets, as in {node.attr}(...).")
        elif kind is nodes.Call:
            value = self._call(node)
        elif kind in _ARITHMETIC:
            left, right = self.value(node.left), self.value(node.right)
            value = self._broadcast(_ARITHMETIC[kind], left, right)
        else:
            value = self._evaluate_compound(node)
        return self._check_size(value)

    def _look_up(self, name: str) -> Any:
        if name in self.values:
            value = self.values[name]
            is_large = isinstance(value, tuple | dict) or getattr(value, "item_count", 0) > 0
            return self._check_size(value) if is_large else value
        if name == "story":
            return self.attempt.require_story()
        if name == "pinned":
            return self.attempt.pinned
        if name in self.attempt.functions or name in working.FORMS:
            raise Misuse(f"{name} is a function. Give it brackets, as in {name}(...).")
        raise Misuse(f'"{name}" has no value here. Define it higher up, under `let`.')

    def _evaluate_compound(self, node: Any) -> Any:
        match node:
            case nodes.Compare():
                return self._compare(node)
            case nodes.CondExpr():
                if _is_true(self.value(node.test)):
                    return self.value(node.expr1)
                return self.value(node.expr2) if node.expr2 else ""
            case nodes.And() | nodes.Or():
                left = self.value(node.left)
                settled = _is_true(left) == isinstance(node, nodes.Or)
                return left if settled else self.value(node.right)
            case nodes.Not():
                return not _is_true(self.value(node.node))
            case nodes.Neg() | nodes.Pos():
                factor = Decimal(-1 if isinstance(node, nodes.Neg) else 1)
                return self._broadcast(operator.mul, factor, self.value(node.node))
            case nodes.Concat():
                return "".join(self._check_size(as_text(self.value(part))) for part in node.nodes)
            case nodes.List() | nodes.Tuple():
                return tuple(map(self.value, node.items))
            case nodes.Dict():
                return {as_text(self.value(p.key)): self.value(p.value) for p in node.items}
            case nodes.Getitem():
                return self._get_item(self.value(node.node), node.arg)
        raise Misuse("a slice such as [1:3] must follow a list.")

    def _call(self, node: nodes.Call) -> Any:
        target = node.node
        if (name := callee(node)) in working.FORMS:
            if node.kwargs or not 1 <= len(node.args) <= (2 if name == "work" else 1):
                raise Misuse(f"{name} takes one formula, as in {name}(a + b * x).")
            return working.FORMS[name](self, *node.args)
        function = self.attempt.functions.get(name)
        if isinstance(target, nodes.Getattr):
            function = _get_attribute(self.value(target.node), target.attr)
        if not callable(function):
            remedy = "Write products with *, as in b * (x + 1)."
            raise Misuse(f"only a function takes brackets. {remedy}")
        self.attempt.budget.spend(25)
        named = {keyword.key: self.value(keyword.value) for keyword in node.kwargs}
        return call(self.attempt, function, list(map(self.value, node.args)), named)

    def _compare(self, node: nodes.Compare) -> Any:
        left = self.value(node.expr)
        result: Any = True
        for operand in node.ops:
            right = self.value(operand.expr)
            if operand.op in ("eq", "ne"):
                kinds = {type(left), type(right)}
                if Decimal in kinds and not kinds <= {Decimal, bool}:
                    raise Misuse(f"{type_name(left)} is compared with {type_name(right)}.")
                holds = (left == right) == (operand.op == "eq")
            elif operand.op in ("in", "notin"):
                if not (isinstance(right, tuple) or type(left) is type(right) is str):
                    raise Misuse(f"`in` needs a list after it, not {type_name(right)}.")
                holds = (left in right) == (operand.op == "in")
            else:
                holds = self._broadcast(_ORDER[operand.op], left, right)
            result = holds if result is True else _is_true(result) and _is_true(holds)
            left = right
        return result

    def _get_item(self, source: Any, key: Any) -> Any:
        if isinstance(source, dict):
            return _get_attribute(source, as_text(self.value(key)))
        if not isinstance(source, tuple):
            raise Misuse(f"[...] picks from a list, not from {type_name(source)}.")
        if isinstance(key, nodes.Slice):
            ends = key.start, key.stop, key.step
            start, stop, step = (_as_index(self.value(end)) if end else None for end in ends)
            return source[start : stop : step or None]
        return source[check_index(_as_index(self.value(key)), len(source))]

    def _broadcast(self, work: Callable[[Any, Any], Any], a: Any, b: Any) -> Any:
        """Apply an operator to two numbers, or item by item where either side is a list."""
        if type(a) is type(b) is Decimal and work is not operator.pow:
            return work(a, b)
        whole = isinstance(b, Decimal) and b == b.to_integral_value()
        steps = 0 if work is not operator.pow else 3 if whole else 200
        return apply(self.attempt, steps, lambda *pair: work(*map(_as_number, pair)), a, b)

    def _check_size(self, value: Any) -> Any:
        """Return the value if it is within the limits. Every result passes through here."""
        if type(value) is int:
            return Decimal(value)
        if (size := _size(value, 0)) > MAX_ITEMS:
            raise Misuse(f"the list is past the limit of {MAX_ITEMS:,} items.")
        self.attempt.budget.spend(2 * size)
        return value


def _size(value: Any, depth: int) -> int:
    if isinstance(value, Decimal):
        if not value.is_finite():
            raise ArithmeticError
        if not SMALLEST <= value.adjusted() <= LARGEST:
            raise Misuse(f"a number is past the limits of 1e{SMALLEST} and 1e{LARGEST}.")
    elif isinstance(value, str):
        if len(value) > MAX_TEXT:
            raise Misuse(f"the text is past the limit of {MAX_TEXT:,} characters.")
        return 1 + len(value) // 10
    elif isinstance(value, tuple | dict):
        if depth == MAX_DEPTH:
            raise Misuse(f"lists are nested past the limit of {MAX_DEPTH}.")
        items = value.values() if isinstance(value, dict) else value
        return 1 + sum(_size(item, depth + 1) for item in items)
    elif isinstance(value, Exposed):
        return value.item_count or 1
    elif isinstance(value, Table):
        return len(value.rows) * len(value.rows[0])
    return 1


def _get_attribute(source: Any, name: str) -> Any:
    known = source if isinstance(source, dict) else getattr(source, "EXPOSED", ())
    if name not in known:
        raise Misuse(f'{type_name(source)} has no "{name}".{did_you_mean(name, known)}')
    return source[name] if isinstance(source, dict) else getattr(source, name)


def _as_number(value: Any) -> Decimal:
    if not isinstance(value, Decimal):
        raise Misuse(f"a number is needed, not {type_name(value)}.")
    return value


def _as_index(value: Any) -> int:
    if _as_number(value) != int(value):
        raise Misuse(f"an index must be a whole number, not {as_text(value)}.")
    return int(value)


def _is_true(value: Any) -> bool:
    """Whether a value is true. A comparison on a list holds if it holds for every item."""
    if isinstance(value, tuple) and value and all(isinstance(item, bool) for item in value):
        return all(value)
    return bool(value)
