"""Values that a teacher pins, to set a question with a textbook's numbers."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from jinja2 import nodes

from generator.bank.formula import callee
from generator.bank.template import Template
from generator.errors import StatsheetError, did_you_mean
from generator.formulas.display import Ratio, describe_value, prints_in_full
from generator.formulas.faults import Redraw
from generator.words import join_words

_NUMBER = re.compile(
    r"([-+]?(?:[0-9]{1,12}(?:\.[0-9]{0,10})?|\.[0-9]{1,10})(?:[eE]-?[0-9])?)\s*(%?)"
)
_FRACTION = re.compile(r"([0-9]{1,4}) ?/ ?([1-9][0-9]{0,3})")
# How a comparison reads of its left side, and of its right.
_BOUNDS = {
    "lt": ("below", "above"),
    "lteq": ("at most", "at least"),
    "gt": ("above", "below"),
    "gteq": ("at least", "at most"),
}


def read_pins(template: Template, typed: Mapping[str, str]) -> dict[str, Any]:
    names = list(dict.fromkeys(name for case in template.variants for name in case.let))
    for name in typed:
        if name not in names:
            hint = did_you_mean(name, names) or f" Its names are {', '.join(names)}."
            raise StatsheetError(f'{template.id} has no value named "{name}".{hint}')
    return {name: _parse_value(name, text) for name, text in typed.items()}


def _parse_value(name: str, text: str) -> Any:
    text = text.strip().replace("−", "-")
    if text.startswith("[") and text.endswith("]"):
        return tuple(_parse_number(name, item.strip()) for item in text[1:-1].split(","))
    if text in ("true", "false"):
        return text == "true"
    if match := _FRACTION.fullmatch(text):
        quotient = Decimal(match[1]) / Decimal(match[2])
        return quotient if prints_in_full(quotient) else Ratio(quotient)
    return text if re.fullmatch(r"[^\W\d][\w -]{0,80}", text) else _parse_number(name, text)


def _parse_number(name: str, text: str) -> Decimal:
    if not (match := _NUMBER.fullmatch(text)):
        cause = f'"{text[:40]}", given for {name}, is not a number.'
        remedy = "Write it as 2.5, -1250, 1/6 or 76.4%, to the limit of 12 digits and 10 decimals."
        raise StatsheetError(cause, option="set", remedy=remedy)
    return Decimal(match[1]).scaleb(-2 if match[2] else 0)


def explain_refusal(reason: Redraw, pins: Mapping[str, Any]) -> str:
    """Say why pinned values will not do, to someone who has never seen the template."""
    formula = reason.formula
    if not (formula or re.search(r"`|\(line \d", str(reason))):
        return str(reason)
    names = [name for name in pins if formula and name in formula.names]
    if formula and (rule := _rule_in_words(formula.tree, names)):
        return rule
    given = join_words(f"{name} = {describe_value(pins[name])}" for name in names or pins)
    if formula and isinstance(formula.tree, nodes.Name):
        return f'with {given}, the check "{formula.tree.name.replace("_", " ")}" fails'
    return f"the question does not work with {given}"


def _rule_in_words(tree: Any, names: list[str]) -> str:
    """Return "p must be above 0 and below 1" for 0 < p < 1, or "" if it is not so simple."""
    if not isinstance(tree, nodes.Compare):
        return ""
    sides: list[Any] = [tree.expr, *(each.expr for each in tree.ops)]
    signs, words = [each.op for each in tree.ops], [_side_in_words(s, names) for s in sides]
    if signs == ["eq"] and callee(sides[1]) == "round" and sides[1].args == sides[:1] and words[0]:
        return f"{words[0]} must be a whole number"
    if not all(words) or not _BOUNDS.keys() >= set(signs) or len(signs) > 2:
        return ""
    if len(signs) == 1:
        return f"{words[0]} must be {_BOUNDS[signs[0]][0]} {words[1]}"
    low, high = _BOUNDS[signs[0]][1], _BOUNDS[signs[1]][0]
    return f"{words[1]} must be {low} {words[0]} and {high} {words[2]}"


def _side_in_words(node: Any, names: list[str]) -> str:
    if isinstance(node, nodes.Const):
        return describe_value(node.value)
    if callee(node) == "abs" and (inner := _side_in_words(node.args[0], names)):
        return f"the size of {inner}"
    return node.name if isinstance(node, nodes.Name) and node.name in names else ""
