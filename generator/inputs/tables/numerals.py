"""Reads one cell as a number, in each way that it can be read."""

import re
from decimal import Decimal
from typing import NamedTuple

from generator.inputs.tables.rows import StoredNumber
from generator.inputs.tables.units import CURRENCIES, is_unit

_PLAIN = str.maketrans("０１２３４５６７８９．，％＄＋−–‐‑－’", "0123456789.,%$+-----'")
_NUMERAL = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<currency>[{CURRENCIES}]?) ?(?P<inner>-?)"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,' ]*[0-9])?\.?)(?P<power>[eE][-+]?[0-9]{1,4})? ?(?P<unit>\D*)"
)
_WITH_POINT = re.compile(r"(\d*|[1-9]\d{0,2}([,' ]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?")
_WITH_COMMA = re.compile(r"(\d*|[1-9]\d{0,2}([.' ]\d{3})+)(,\d+)?")
_FROM_POINT = str.maketrans("", "", ",' ")
_FROM_COMMA = str.maketrans(",", ".", ".' ")
_SIMPLE = re.compile(r"-?[0-9]{1,20}([.,][0-9]{1,20})?")
_LONGEST = 400


class Numeral(NamedTuple):
    with_point: Decimal | None
    """The value if decimals follow a point; None if it can't be read so."""
    with_comma: Decimal | None
    unit: str


def read_numeral(cell: str) -> Numeral | None:
    if len(cell) > _LONGEST:
        return None
    text = cell if cell.isascii() else cell.translate(_PLAIN)
    if text.startswith("(") and text.endswith(")"):
        # An accountant's negative.
        text = f"-{text[1:-1]}"
    match = _NUMERAL.fullmatch(text)
    if not match:
        return None
    sign, currency, inner, digits, power, unit = match.groups("")
    if (sign and inner) or (unit and (currency or not is_unit(unit))):
        return None
    sign += inner
    point = comma = None
    if _WITH_POINT.fullmatch(digits):
        point = Decimal(sign + digits.translate(_FROM_POINT) + power)
    if isinstance(cell, StoredNumber):
        comma = point
    elif _WITH_COMMA.fullmatch(digits):
        comma = Decimal(sign + digits.translate(_FROM_COMMA) + power)
    return None if point is None and comma is None else Numeral(point, comma, currency or unit)


def is_number(cell: str) -> bool:
    return bool(_SIMPLE.fullmatch(cell)) or read_numeral(cell) is not None
