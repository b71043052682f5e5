"""Checks a YAML file against its model, and reports all of its mistakes with their lines."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from decimal import Decimal
from types import NoneType
from typing import Annotated, Any, TypeVar, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import CoreSchema, ErrorDetails, core_schema

from generator.bank.yamlfile import FilePlace, Mapping, Node, Problem, Scalar, Sequence, error_from
from generator.errors import did_you_mean

T = TypeVar("T")


class FileErrors(ValueError):
    """Problems in a file, raised by a validator that knows their exact lines."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems[0][1])
        self.problems = problems


class ReadBy:
    """Annotates a field that `read` alone checks. `typed_as` is its type in the JSON schema.

    pydantic's PlainValidator would build three schemas for each such field, at every start.
    """

    def __init__(self, read: Callable[[Any, ValidationInfo], Any], typed_as: Any) -> None:
        self.read, self.typed_as = read, typed_as

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(self.read)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: Any) -> Any:
        adapter = TypeAdapter(self.typed_as)
        adapter.rebuild()
        return handler(adapter.core_schema)


def key_name(key: str) -> str:
    return re.sub("[- ]", "_", key.strip().lower())


def _is_blank(value: Any) -> bool:
    return isinstance(value, Scalar) and not value.quoted and value.lower() in ("", "~", "null")


class Model(BaseModel):
    """Keys may be typed in any case, with hyphens or underscores; a blank value is no value."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: Any) -> Any:
        # pydantic refuses an unknown key, and hands its value back for the message.
        known = tuple(cls.model_fields)
        if not isinstance(data, dict):
            return data
        if not isinstance(data, Mapping):
            return {key: value if key in known else known for key, value in data.items()}
        folded: dict[str, Any] = {}
        seen: dict[str, Scalar] = {}
        for key, value in data.items():
            name = key_name(key)
            if (first := seen.setdefault(name, key)) is not key:
                lines = f"lines {first.place.line} and {key.place.line}"
                raise FileErrors([(key.place, f'"{name}" is given twice, on {lines}. Keep one.')])
            field = cls.model_fields.get(name)
            if field is None:
                folded[name] = known
            elif not _is_blank(value):
                folded[name] = value
            elif value and NoneType in get_args(field.annotation):
                folded[name] = None
        return folded


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _to_one_line(text: str) -> str:
    return re.sub(r"[ \t\r\n]+", " ", unicodedata.normalize("NFC", text)).strip()


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


def _check_id(text: str) -> str:
    if not re.fullmatch(r"[^\W_][\w-]{0,59}", text):
        raise ValueError(f'"{text[:70]}" is not an id. Use up to 60 letters, digits and hyphens.')
    return text


def _check_amount(value: Decimal) -> Decimal:
    if value.adjusted() > 8 or int(value.as_tuple().exponent) < -6:
        raise ValueError("past the limit for a number here: nine digits and six decimals.")
    return value


def _reference(value: Any, info: ValidationInfo) -> str:
    # Passed on untouched, so that an unknown id can be reported with its line.
    if not isinstance(value, str) or not value.strip():
        raise ValueError("expected a template's id, or the path of its file.")
    return value


def _commas(value: Any) -> Any:
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return value


Lowercase = BeforeValidator(_lower)
Id = Annotated[str, Lowercase, AfterValidator(_check_id)]
Words = Annotated[str, Field(max_length=400), AfterValidator(_to_one_line)]
Amount = Annotated[Decimal, AfterValidator(_check_amount)]
Reference = Annotated[str, ReadBy(_reference, str)]
Commas = BeforeValidator(_commas, json_schema_input_type=str | int | list[str | int])
# A list, or a single item standing for a list of one.
Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]

M = TypeVar("M", bound=Model)


def validate(model: type[M], root: Mapping, problems: list[Problem], context: Any = None) -> M:
    try:
        result = model.model_validate(root, context=context)
    except ValidationError as error:
        raise error_from(problems + explain_errors(error, root)) from error
    if problems:
        raise error_from(problems)
    return result


def explain_errors(error: ValidationError, root: Mapping) -> list[Problem]:
    return [problem for each in error.errors()[:100] for problem in _explain_error(each, root)]


def _locate(root: Node, path: tuple[int | str, ...]) -> tuple[FilePlace, str]:
    """Return the line and the key of the deepest step of `path` that the file has."""
    node, place, name = root, root.place, str(path[0]) if path else ""
    for step in path:
        if isinstance(node, Mapping):
            for key, value in node.items():
                if step in (key, key_name(key)):
                    node, place, name = value, key.place, key
                    break
        elif isinstance(node, Sequence) and isinstance(step, int) and step < len(node):
            node = node[step]
            place = node.place
    return place, name[:60]


_EXPECTED = {
    "int": "a whole number",
    "decimal": "a number, such as 2.5",
    "finite": "a number, such as 2.5",
    "bool": "true or false",
    "string": "text. Put it in single quotes if it holds a colon or starts with a bracket",
    "tuple": "a list, with each item on its own line after a dash",
    "dict": "lines of the form `name: value`",
    "model": "lines of the form `key: value`, indented beneath it",
}
_BOUNDS = {
    "gt": "must be more than {}",
    "ge": "must be at least {}",
    "le": "is past the limit of {}",
    "min_length": "needs at least {} items",
    "max_length": "is longer than the limit of {}",
}


def _explain_error(error: ErrorDetails, root: Mapping) -> Iterator[Problem]:
    place, key = _locate(root, error["loc"])
    kind, facts = error["type"], error.get("ctx", {})
    bound = next((name for name in _BOUNDS if name in facts), None)
    if isinstance(cause := facts.get("error"), FileErrors):
        yield from cause.problems
    elif kind == "value_error":
        yield place, str(cause)
    elif kind == "extra_forbidden":
        keys = error["input"] if isinstance(error["input"], tuple) else ()
        hint = did_you_mean(key_name(key), keys) or f" The keys here are {', '.join(keys)}."
        yield place, f'unknown key "{key}".{hint}'
    elif kind == "missing":
        step = error["loc"][-1]
        lacks = f"`{step}` is missing" if isinstance(step, str) else f"`{key}` lacks a value"
        yield place, f"{lacks}. Add it."
    elif kind == "literal_error":
        yield place, f"`{key}` must be {facts['expected']}."
    elif bound:
        # A list whose items were all refused is also reported as too short.
        if kind != "too_short" or len(error["input"]) < facts[bound]:
            yield place, f"`{key}` {_BOUNDS[bound].format(facts[bound])}."
    else:
        typed = f', not "{error["input"][:40]}"' if isinstance(error["input"], str) else ""
        expected, _, remedy = _EXPECTED.get(kind.split("_")[0], "of another form").partition(". ")
        yield place, f"`{key}` must be {expected}{typed}.{f' {remedy}.' if remedy else ''}"
