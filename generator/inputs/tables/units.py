"""The units that may stand beside a number in a cell."""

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


def is_unit(text: str) -> bool:
    return text.casefold() in _SHORTEST


def unit_key(unit: str) -> str:
    """Return the unit's shortest spelling, which is the same for "hr" and "Hours"."""
    return _SHORTEST.get(unit.casefold(), unit.casefold())
