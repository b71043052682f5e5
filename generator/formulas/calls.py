"""Checks a formula's arguments against a function's annotations, so misuse gets a plain message."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache, lru_cache
from inspect import Parameter, Signature, signature
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from generator.errors import did_you_mean
from generator.formulas.attempt import Attempt
from generator.formulas.display import TYPE_NAMES, type_name
from generator.formulas.faults import Misuse
from generator.formulas.values import Exposed, Numbers, as_items, is_numbers

# A parameter's name, and the kinds of value that it takes.
_ParameterKinds = tuple[str, tuple[Any, ...]]
_Function = Callable[..., Any]
_WRONG = object()
_NOUNS = TYPE_NAMES | {
    int: "a whole number",
    Numbers: "a list of numbers",
    str: "text in quotes",
    dict: 'a table such as {"P": 0}',
}


@cache
def formula_signature(function: _Function) -> tuple[Signature, bool]:
    """Return the signature that a formula sees, and whether the attempt goes in before it."""
    whole = signature(function)
    passed = [p for p in whole.parameters.values() if p.name not in ("self", "attempt")]
    return whole.replace(parameters=passed), "attempt" in whole.parameters


def usage(name: str, function: _Function) -> str:
    def spell(p: Parameter) -> str:
        if p.kind is p.VAR_POSITIONAL:
            return f"{p.name}..."
        if p.default is p.empty:
            return p.name
        default = f'"{p.default}"' if isinstance(p.default, str) else str(p.default).lower()
        return f"[{p.name}]" if p.default in (None, "", ()) else f"{p.name}={default}"

    return f"{name}({', '.join(map(spell, formula_signature(function)[0].parameters.values()))})"


@lru_cache(maxsize=1024)
def _bind(function: _Function, count: int, keys: tuple[str, ...]) -> tuple[_ParameterKinds, ...]:
    """Return each argument's parameter, for `count` arguments in order, then some by name."""
    passed = formula_signature(function)[0]
    try:
        bound = passed.bind(*range(count), **{key: at for at, key in enumerate(keys, count)})
    except TypeError as error:
        unknown = [key for key in keys if key not in passed.parameters]
        hint = did_you_mean(unknown[0], passed.parameters) if unknown else ""
        raise Misuse(f"write it as {usage(name_of(function), function)}.{hint}") from error
    wanted = {}
    for key, places in bound.arguments.items():
        kind = passed.parameters[key].annotation
        for at in as_items(places):
            wanted[at] = key, get_args(kind) if isinstance(kind, UnionType) else (kind,)
    return tuple(wanted[at] for at in sorted(wanted))


def name_of(function: _Function) -> str:
    """Return a function's name in formulas: `round_` is kept apart from Python's `round`."""
    return function.__name__.rstrip("_")


def call(attempt: Attempt, function: _Function, args: list[Any], named: dict[str, Any]) -> Any:
    unbound = getattr(function, "__func__", function)
    pairs = zip(_bind(unbound, len(args), tuple(named)), (*args, *named.values()), strict=True)
    values = [_check_argument(parameter, value, unbound) for parameter, value in pairs]
    by_name = dict(zip(named, values[len(args) :], strict=True))
    first = [attempt] if formula_signature(unbound)[1] else []
    return function(*first, *values[: len(args)], **by_name)


def _check_argument(parameter: _ParameterKinds, value: Any, function: _Function) -> Any:
    name, kinds = parameter
    if type(value) in kinds:
        return value
    for kind in kinds:
        if (converted := _convert(kind, value)) is not _WRONG:
            return converted
    usable = (kind for kind in kinds if kind is not NoneType)
    takes = " or ".join(_NOUNS.get(k) or _NOUNS.get(get_origin(k)) or k.NOUN for k in usable)
    raise Misuse(f"`{name}` of {name_of(function)} takes {takes}, not {type_name(value)}.")


def _convert(kind: Any, value: Any) -> Any:
    if kind is Any:
        return value
    if kind is int:
        return int(value) if isinstance(value, Decimal) and value == int(value) else _WRONG
    if kind is str and isinstance(value, Exposed) and "name" in value.EXPOSED:
        return value.name  # type: ignore[attr-defined]
    if kind == Numbers:
        return value if is_numbers(value) else _WRONG
    return value if isinstance(value, get_origin(kind) or kind) else _WRONG
