"""How a formula's values appear on the page."""

from decimal import Decimal
from typing import Any

from generator.bank.maths import row
from generator.formulas.faults import Misuse, Redraw
from generator.formulas.values import Exposed
from generator.record.blocks import Image, Math, Rich, bold, variables_as_maths
from generator.record.plain import format_number, plain_text
from generator.stats.rounding import (
    as_fraction,
    is_exact,
    places_for,
    places_needed,
    places_of,
    to_places,
)

MOST_PLACES = 6
TYPE_NAMES: dict[Any, str] = {
    Decimal: "a number",
    str: "text",
    bool: "true or false",
    tuple: "a list",
    Math: "maths",
    Image: "a picture",
}


class Hidden(Decimal):
    """A value that is to be left blank. It calculates as ever, and prints as its own `mark`."""

    SIGN = "\x00"

    @property
    def mark(self) -> Rich:
        return (bold(self.SIGN, str(id(self))),)


class Ratio(Decimal):
    """A fraction that a teacher pinned, such as 1/6, which prints as one."""

    @property
    def terms(self) -> tuple[str, ...]:
        return tuple(map(str, as_fraction(self) or ()))


def prints_in_full(value: Decimal) -> bool:
    """Whether every digit can be shown. A tiny value may need more than the usual places."""
    most = max(MOST_PLACES, places_for(value, 4))
    return isinstance(value, Hidden | Ratio) or (is_exact(value) and places_needed(value) <= most)


def shorten(value: Decimal, figures: int = 4) -> Decimal:
    """Return the value itself if it is short, else rounded to a readable length."""
    if isinstance(value, Ratio):
        # The page would show a rounded value, and the key would not follow from it.
        raise Redraw(f"it needs a decimal in place of {as_text(value)}")
    if prints_in_full(value):
        needed = places_needed(value)
        return to_places(value, places_of(value) if places_of(value) <= MOST_PLACES else needed)
    return to_places(value, min(20, max(figures - 2, places_for(value, figures))))


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Ratio):
        return "/".join(value.terms)
    if isinstance(value, Decimal):
        return format_number(shorten(value))
    if isinstance(value, tuple):
        return ", ".join(map(as_text, value))
    if isinstance(value, Exposed) and "name" in value.EXPOSED:
        return str(value.name)  # type: ignore[attr-defined]
    raise Misuse(f"{type_name(value)} cannot be printed as part of a sentence.")


def as_spans(value: object) -> Rich:
    if isinstance(value, Hidden):
        return value.mark
    return (value,) if isinstance(value, Math) else variables_as_maths(as_text(value))


def as_maths(value: object) -> Math:
    if isinstance(value, Decimal):
        return number_row(value if isinstance(value, Ratio) else shorten(value))
    rows = (s if isinstance(s, Math) else row(Math("text", (str(s),))) for s in as_spans(value))
    return row(*(item for each in rows for item in each.items))


def number_row(value: Decimal) -> Math:
    if isinstance(value, Ratio):
        return row(Math("frac", tuple(map(row, value.terms))))
    return row("−", format_number(-value)) if value < 0 else row(format_number(value))


def type_name(value: object) -> str:
    """Return what to call a value in an error message."""
    if isinstance(value, Exposed):
        return value.NOUN
    if isinstance(value, Decimal):
        return TYPE_NAMES[Decimal]
    return TYPE_NAMES.get(type(value), "a function" if callable(value) else "a table")


def describe_value(value: object) -> str:
    """Format a value for an author who wants to see what a name came to."""
    if isinstance(value, tuple):
        return f"[{', '.join(map(describe_value, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {describe_value(item)}' for key, item in value.items())}}}"
    if isinstance(value, Ratio):
        return as_text(value)
    if isinstance(value, Decimal):
        return f"{shorten(value, 8):f}{'' if prints_in_full(value) else '...'}"
    if isinstance(value, Math):
        return plain_text((value,))
    if isinstance(value, Exposed) and isinstance(x := getattr(value, "x", None), tuple):
        return f"x = {describe_value(x)}, y = {describe_value(getattr(value, 'y', ()))}"
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else type_name(value)
