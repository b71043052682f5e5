"""Parses formulas: Jinja expressions, cut down to what cannot loop, grow or reach outside."""

import re
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import islice
from typing import Annotated, Any, cast

from jinja2 import TemplateSyntaxError, nodes
from jinja2.parser import Parser
from jinja2.sandbox import SandboxedEnvironment
from pydantic import ValidationInfo

from generator.bank.maths import FROM_SUPERSCRIPT
from generator.bank.model import FileErrors, ReadBy
from generator.bank.yamlfile import NOWHERE, FilePlace, Mapping, Problem, Scalar, Sequence
from generator.errors import StatsheetError, did_you_mean
from generator.record.blocks import Image

MAX_LENGTH = 4000
MAX_NESTING = 30
MAX_FORMULAS = 1000
MAX_TERMS = 10_000
MAX_UNKNOWN = 100

_ENVIRONMENT = SandboxedEnvironment()
_VALUES = (nodes.Const, nodes.Name, nodes.List, nodes.Tuple, nodes.Dict, nodes.Pair)
_LOOKUPS = (nodes.Getattr, nodes.Getitem, nodes.Slice, nodes.Call, nodes.Keyword, nodes.Filter)
_OPERATORS = (nodes.UnaryExpr, nodes.BinExpr, nodes.Concat, nodes.Compare, nodes.Operand)
_ALLOWED = (*_VALUES, *_LOOKUPS, *_OPERATORS, nodes.CondExpr)
_NUMBER = "\x00"
_TOKEN = re.compile(
    r"""(?P<text>"[^"]*"|'[^']*')|“(?P<curly>[^”]*)”|‘(?P<single>[^’]*)’|(?P<raised>⁻?[⁰¹²³⁴-⁹]+)"""
    r"|[^\W\d][^\W⁰¹²³⁴-⁹]*|(?P<sign>[−–×÷≤≥≠^])"
    r"|(?P<number>(?:[0-9]+(?:\.[0-9]+)?|(?<![\w)\]])\.[0-9]+)(?:[eE][-+−]?[0-9]+)?)"
)
_SIGNS = {"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "^": "**"}


@dataclass(frozen=True)
class Vocabulary:
    """The names, and the attributes after a dot, that a file's formulas may use."""

    names: frozenset[str]
    attributes: frozenset[str]
    mistakes: frozenset[str] = frozenset()


class FormulaReader:
    """Parses one file's formulas, counting them so that no file is slow to load or refuse."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.formulas = self.terms = self.unknown = 0
        self.pictures: dict[str, Image | None] = {}

    def count(self, source: str, place: FilePlace) -> None:
        self.formulas += 1
        self.terms += len(re.findall(r'"[^"]*"|\w+|\S', source))
        if self.formulas > MAX_FORMULAS or self.terms > MAX_TERMS:
            limit = f"{MAX_FORMULAS:,} formulas or {MAX_TERMS:,} terms"
            cause = f"the file is past the limit of {limit}."
            raise StatsheetError(cause, place=place, remedy="Split it.")

    def parse(self, source: str, place: FilePlace) -> "Formula":
        self.count(source, place)
        formula = parse_formula(source, place)
        wanted = max(0, MAX_UNKNOWN - self.unknown)
        if problems := list(islice(formula.check_names(self.vocabulary), wanted)):
            self.unknown += len(problems)
            raise FileErrors(problems)
        return formula


@dataclass(frozen=True, eq=False)
class Formula:
    source: str
    tree: nodes.Expr
    place: FilePlace

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(n.name for n in walk(self.tree) if isinstance(n, nodes.Name))

    def rewrite(self, change: Callable[[Any], Any]) -> "Formula":
        """Return the formula with `change` applied to a copy of each node, innermost first."""

        def visit(node: Any) -> Any:
            if not isinstance(node, nodes.Node):
                return list(map(visit, node)) if isinstance(node, list) else node
            twin = copy(node)
            for field, value in node.iter_fields():
                setattr(twin, field, visit(value))
            return change(twin)

        return Formula(self.source, visit(self.tree), self.place)

    def check_names(self, vocabulary: Vocabulary) -> Iterator[Problem]:
        attributes = {n.attr for n in walk(self.tree) if isinstance(n, nodes.Getattr)}
        for used, known in ((self.names, vocabulary.names), (attributes, vocabulary.attributes)):
            for name in sorted(used - known)[:5]:
                hint = did_you_mean(name, known) or (
                    " Define it under `let`, or put it in quotes if it is text."
                    if known is vocabulary.names
                    else " The reference lists what may follow a dot."
                )
                yield self.place, f'unknown name "{name}" in `{_shorten(self.source)}`.{hint}'


def walk(node: nodes.Node) -> Iterator[nodes.Node]:
    yield node
    yield from node.find_all(nodes.Node)


def callee(node: Any) -> str:
    """Return the name of the function that a node calls, or "" if it calls none by name."""
    return getattr(node.node, "name", "") if isinstance(node, nodes.Call) else ""


def _shorten(source: str) -> str:
    return source if len(source) <= 60 else source[:57] + "..."


def parse_formula(source: str, place: FilePlace) -> Formula:
    source = " ".join(source.split())
    try:
        return Formula(source, _parse(source), place)
    except ValueError as error:
        cause = f"cannot read the formula `{_shorten(source)}`: {error}"
        raise FileErrors([(place, cause)]) from error


def _respell(match: re.Match[str]) -> str:
    # Jinja would read 0.10 as a float, and lose both its exactness and its places.
    if match["number"]:
        return f"({_NUMBER + match['number']!r})"
    if match["raised"]:
        return f"**({_NUMBER + match['raised'].translate(FROM_SUPERSCRIPT)!r})"
    if match["sign"]:
        return _SIGNS[match["sign"]]
    if match.lastgroup:
        return repr(match[0][1:-1].replace(_NUMBER, ""))
    return match[0].lower() if match[0] in ("TRUE", "FALSE") else match[0]


class _FormulaParser(Parser):
    def parse_pow(self) -> nodes.Expr:
        """Parse powers as maths does. Jinja has -z ** 2 as (-z) ** 2, and groups leftwards."""
        signs = []
        while self.stream.current.type in ("sub", "add"):
            signs.append(nodes.Neg if next(self.stream).type == "sub" else nodes.Pos)
        node = self._parse_exponent(self.parse_unary(with_filter=False))
        for sign in reversed(signs):
            node = sign(node)
        return self._parse_exponent(self.parse_filter_expr(node))

    def _parse_exponent(self, base: nodes.Expr) -> nodes.Expr:
        return nodes.Pow(base, self.parse_pow()) if self.stream.skip_if("pow") else base


def _parse_number(typed: str) -> Decimal:
    digits, _, power = typed.lower().replace("−", "-").partition("e")
    if len(digits) > 29 or len(power) > 4 or abs(int(power or 0)) > 60:
        raise ValueError("a number is past the limit of 28 digits, or a power of ten of 60.")
    return Decimal(f"{Decimal(f'{digits}e{power or 0}'):f}")


@lru_cache(maxsize=4096)
def _parse(source: str) -> nodes.Expr:
    if len(source) > MAX_LENGTH:
        raise ValueError(f"it is longer than the limit of {MAX_LENGTH:,} characters.")
    try:
        parser = _FormulaParser(_ENVIRONMENT, _TOKEN.sub(_respell, source), state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            raise TemplateSyntaxError("", 1)
        return cast(nodes.Expr, _check_tree(tree, 0))
    except TemplateSyntaxError as error:
        remedy = "check its brackets and quotes, and write products with *, as in b * x."
        if "{{" in source:
            remedy = "leave out {{ and }}, which belong in text only."
        elif re.search("(?<![=!<>])=(?!=)", source) and "(" not in source:
            remedy = "write == to compare two values."
        raise ValueError(remedy) from error
    except RecursionError as error:
        raise ValueError(f"it is nested deeper than the limit of {MAX_NESTING}.") from error


def _check_tree(node: Any, depth: int) -> Any:
    if depth > MAX_NESTING:
        raise RecursionError
    spreads = getattr(node, "dyn_args", None) or getattr(node, "dyn_kwargs", None)
    if spreads or not isinstance(node, _ALLOWED):
        raise ValueError("only values, arithmetic, comparisons and listed functions are allowed.")
    if isinstance(node, nodes.Const):
        if isinstance(node.value, str) and node.value.startswith(_NUMBER):
            return nodes.Const(_parse_number(node.value[1:]))
        if not isinstance(node.value, str | bool):
            raise ValueError("only numbers, text, true and false are allowed as values.")
    if isinstance(node, nodes.Filter):
        function = nodes.Name(node.name, "load")
        node = nodes.Call(function, [node.node, *node.args], node.kwargs, None, None)
    if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Const):
        raise ValueError("write products with *, as in 2 * (x + 1).")
    for field, value in node.iter_fields():
        if isinstance(value, nodes.Node):
            setattr(node, field, _check_tree(value, depth + 1))
        elif isinstance(value, list):
            setattr(node, field, [_check_tree(item, depth + 1) for item in value])
    return node


def place_of(value: str) -> FilePlace:
    return value.place if isinstance(value, Scalar) else NOWHERE


def _validate(value: Any, info: ValidationInfo) -> Formula:
    if isinstance(value, Sequence | Mapping):
        value = Scalar(_from_yaml(value), value.place)
    # `correct: yes` is as natural in YAML as `correct: true`.
    source = {"yes": "true", "no": "false"}.get(value.lower(), value)
    assert isinstance(info.context, FormulaReader)
    return info.context.parse(source, place_of(value))


def _from_yaml(node: Any) -> str:
    """Turn a YAML list or mapping, such as `[1, 2, 3]`, back into the formula it was meant as."""
    if isinstance(node, Scalar):
        return f"“{node}”" if node.quoted else node
    if isinstance(node, list):
        return f"[{', '.join(map(_from_yaml, node))}]"
    return f"{{{', '.join(f'“{key}”: {_from_yaml(item)}' for key, item in node.items())}}}"


_AS_TYPED = str | float | bool | list[Any] | dict[str, Any]
FormulaField = Annotated[Formula, ReadBy(_validate, _AS_TYPED)]
