"""Values that a teacher pins, to set a question with a textbook's numbers."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from generator.bank.template import Template
from generator.errors import StatsheetError, did_you_mean

_NUMBER = re.compile(
    r"([-+]?(?:[0-9]{1,12}(?:\.[0-9]{0,10})?|\.[0-9]{1,10})(?:[eE]-?[0-9])?)\s*(%?)"
)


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
    return text if re.fullmatch(r"[^\W\d][\w -]{0,80}", text) else _parse_number(name, text)


def _parse_number(name: str, text: str) -> Decimal:
    if not (match := _NUMBER.fullmatch(text)):
        cause = f'"{text[:40]}", given for {name}, is not a number.'
        remedy = "Write it as 2.5, -1250 or 76.4%, to the limit of 12 digits and 10 decimals."
        raise StatsheetError(cause, option="set", remedy=remedy)
    return Decimal(match[1]).scaleb(-2 if match[2] else 0)
