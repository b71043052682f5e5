"""The units that may stand beside a number in a cell."""

from decimal import Decimal

CURRENCIES = "$€£¥"
# Each entry spells one unit. Only these count outside brackets, so "3B" and "2nd" remain labels.
_SPELLINGS = """
    in inch inches, ft feet, mi mile miles, yd, mm, m meter metre meters metres,
    cm cms centimeters centimetres, km kms kilometers kilometres, mg, g gram grams,
    kg kgs kilos kilograms, oz, lb lbs pounds, ml, l, ms, s sec secs second seconds,
    min mins minute minutes, h hr hrs hour hours, day days, week weeks, month months,
    yr yrs year years, pts points, $ dollars usd, € eur, £, ¥, % percent, °, °c, °f,
    mph, mpg, km/h, m/s, bpm, ppm, cal, kcal"""
_SHORTEST = {word: words[0] for words in map(str.split, _SPELLINGS.split(",")) for word in words}
# Feet are left out, since "5.7 ft" is as likely to mean 5 ft 7 in.
_SIZES = (
    {"mm": "0.001", "cm": "0.01", "in": "0.0254", "m": "1"},
    {"km": "1", "mi": "1.609344"},
    {"g": "0.001", "lb": "0.45359237", "kg": "1"},
    {"ms": "0.001", "s": "1", "min": "60", "h": "3600"},
)


def is_unit(text: str) -> bool:
    return text.casefold() in _SHORTEST


def unit_key(unit: str) -> str:
    """Return the unit's shortest spelling, which is the same for "hr" and "Hours"."""
    return _SHORTEST.get(unit.casefold(), unit.casefold())


def conversions_to(unit: str) -> dict[str, Decimal]:
    """Return the other units of the same quantity, each with how many of this one it makes."""
    key = unit_key(unit)
    sizes = next((each for each in _SIZES if key in each), {})
    return {one: Decimal(size) / Decimal(sizes[key]) for one, size in sizes.items() if one != key}
