"""Reads one response as a student wrote it: a letter, a number or points."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from generator.inputs.responses.units import SCALES, is_same_unit
from generator.inputs.tables.numerals import read_numeral
from generator.inputs.tables.units import CURRENCIES

BLANK = "-"
_DASHES = frozenset("-−–—‐")
_LETTER = re.compile(r"\(?([A-Za-z])[.)]?")
# The = of "<=", ">=" or "!=" does not say what a value is.
_EQUALS = r"\s*(?<![<>!])(?<![<>!] )[=≈](?![<>])\s*"
_LEAD = re.compile(rf"^(?:[Pp]r? ?\(.*\)|[^\d=≈]{{0,20}}(?:(?<=[^\W\d])\d|2)?){_EQUALS}")
_RATIO = re.compile(r"[-−]?\d+ ?/ ?(?!10+$)\d+")
_POWER = re.compile(r"(?<=\d) ?[×x*] ?10(?:\^\(?([-−]?\d+)\)?|(⁻?[⁰¹²³⁴-⁹]+))")
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--")
_QUANTITY = re.compile(
    rf"(?:([^\d{CURRENCIES}]*)([{CURRENCIES}]))?(.*\d\.?) ?((?:[^\W\d]|[%％°{CURRENCIES}])\D*)?"
)
_POINTS = re.compile(
    r"\+?(?P<earned>[\d.,]+)(\s*/\s*(?P<total>[\d.,]+))?\s*(pts?|points?|marks?)?", re.IGNORECASE
)
# No other word that starts as a month does, such as "marks" or "decibels".
_MONTH = (
    r"(?:jan(?:v|uary?)?|feb(?:ruary?)?|m[aä]r(?:ch|z)?|apr(?:il)?|ma[iy]|jun[ei]?|jul[iy]?"
    r"|aug(?:ust)?|sept?|o[ck]t(?:ober)?|(?:sept|nov|de[cz])(?:ember)?)\.?"
)
_DATE = re.compile(
    r"(?:\d{4}-\d\d-\d\d|\d\d?([/.])\d\d?\1(?:\d\d){1,2}|\d\d?-\d\d?-\d{4})(?:[ T][\d:]+)?"
    rf"|\d\d?\.?[- ]{_MONTH}(?:[- ]\d{{2,4}})?|{_MONTH}[- ]\d\d?(?:,? ?\d\d|, \d{{4}})?",
    re.IGNORECASE,
)
_LONGEST = 60


def is_blank(cell: str) -> bool:
    return bool(cell) and set(cell) <= _DASHES


def is_date(cell: str, *, as_days: bool = False) -> bool:
    """Say whether the cell is a date, which is what a spreadsheet makes of 4/9 or 2-4.

    With `as_days`, so is the count of days that it shows once the date's format is taken off.
    """
    return bool(_DATE.fullmatch(cell) or (as_days and re.fullmatch(r"[4-6]\d{4}", cell)))


def read_letter(cell: str) -> str:
    """Return the cell's letter as a capital, or "" unless it is one letter."""
    match = _LETTER.fullmatch(cell)
    return match[1].upper() if match else ""


def written_unit(cell: str) -> str:
    """Return the unit beside a cell's number: "cm" in `12 cm`, and "$ per day" in `$5 per day`."""
    return _split_quantity(cell, "")[1]


def read_number(cell: str, unit: str = "", *, percent: bool = False) -> list[Decimal]:
    """Return a cell's values: the plain reading, then any other that may have been meant.

    `unit` is the one that the question asks for. Nothing is read from a cell in another. Where
    there is none, `45%` is 0.45 before it is 45, unless a `percent` was asked for.
    """
    text, written = _split_quantity(cell, unit)
    values = _parse_values(text)
    if is_percent(written) and (not unit or is_same_unit(written, unit)):
        shares = [value / 100 for value in values]
        return values + shares if percent or unit else shares + values
    if written and not (is_same_unit(written, unit) if unit else written in CURRENCIES):
        return []
    # $207,000, where the answer was to be given in thousands.
    powers = [power for word, power in SCALES.items() if word in unit and "/" not in text]
    return values + [value.scaleb(-power) for value in values for power in powers]


def split_forms(cell: str) -> list[str]:
    """Return each form that a number is given in, as `p = 8/18 = 4/9` has two."""
    forms = re.split(_EQUALS, _LEAD.sub("", cell)) if len(cell) <= _LONGEST else []
    return forms if len(forms) > 1 else [cell]


def is_named(cell: str) -> bool:
    """Say whether the cell opens by saying what its value is, as `p = 0.01` does."""
    return len(cell) <= _LONGEST and bool(_LEAD.match(cell))


def is_ratio(cell: str) -> bool:
    """Say whether the cell is a fraction of whole numbers. 444/1000 is only a decimal."""
    return bool(_RATIO.fullmatch(_split_quantity(cell, "")[0]))


def is_percent(unit: str) -> bool:
    return unit.casefold() in ("%", "％", "percent", "per cent")


def read_points(cell: str, out_of: Decimal) -> Decimal | None:
    """Return the points in a cell such as 2, 1,5 or 2/3, if they are from 0 to `out_of`.

    `-0` is not read: teachers write it for "nothing off", which is full marks.
    """
    match = _POINTS.fullmatch(cell.strip())
    if not match or (match["total"] and _parse_values(match["total"])[:1] != [out_of]):
        return None
    return next((value for value in _parse_values(match["earned"]) if value <= out_of), None)


@lru_cache(maxsize=64)
def _split_quantity(cell: str, unit: str) -> tuple[str, str]:
    """Return the number and its unit. `unit` is found even if it holds digits, as "m^2" does."""
    text = _LEAD.sub("", cell) if len(cell) <= _LONGEST else ""
    # Word and Excel turn a typed 1/2 into ½.
    text = unicodedata.normalize("NFKC", text) if len(text) == 1 and not text.isdigit() else text
    text = re.sub("[⁄∕]| out of ", "/", text)
    text = _POWER.sub(lambda power: f"e{(power[1] or power[2]).translate(_RAISED)}", text)
    if unit and (bare := re.fullmatch(rf"(.*\d) ?{re.escape(unit)}", text)):
        return bare[1], unit
    match = _QUANTITY.fullmatch(text)
    if not match:
        return "", ""
    sign, currency, number, after = match.groups("")
    return sign + number, f"{currency} {after.rstrip('.')}".strip()


def _parse_values(text: str) -> list[Decimal]:
    top, slash, bottom = text.partition("/")
    if slash:
        top, bottom = top.strip(), bottom.strip()
        if any(mark in top + bottom for mark in " ,/"):
            return []
        above, below = _parse_values(top), _parse_values(bottom)
        return [above[0] / below[0]] if above and below and below[0] else []
    numeral = None if text.startswith("(") else read_numeral(text)
    if numeral is None or numeral.unit not in ("", *CURRENCIES):
        return []
    found = [numeral.with_point, numeral.with_comma if "," in text else None]
    return [value for value in found if value is not None and abs(value.adjusted()) < _LONGEST]
