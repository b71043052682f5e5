"""Whether the unit that a student wrote is the one that a question means."""

import re

from generator.inputs.data.units import unit_key
from generator.inputs.tables.units import is_unit

SCALES = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9}
_SIGNS = {"$": "dollar", "£": "pound", "€": "euro", "¥": "yen"}
_RATES = {"mph": "mi per h", "mpg": "mi per gallon", "bpm": "beat per min"}
# Units of one measure, any of which an answer might be converted to.
_MEASURES = [
    set(words.split())
    for words in (
        "mm millimeter millimetre cm centimeter centimetre m km kilometer kilometre in ft yd mi",
        "mg milligram g kg kilogram oz ounce lb pound ton tonne",
        "ms millisecond s min h day week month yr",
        "ml milliliter millilitre l liter litre gallon",
        "$ € £ ¥ euro pound cent pence",
        "°c °f",
    )
]
_SCALED = rf"(?:(?:{'|'.join(SCALES)})s?(?: of)? |square |cubic )?"
_UNIT = rf"{_SCALED}[^\s\d(),.;:?]+(?: per \w+)?"
_BRACKETED = re.compile(r"\((?:in )?([^\d()=]{2,40}|[%$€£¥mgsl])\)")
_COUNTED = re.compile(rf"\b(?:number of|how many) (?=({_UNIT}))")
_ASKED_FOR = re.compile(rf"\b(?:in|nearest) (?=({_UNIT}))")
_IN_PASSING = re.compile(rf"[$€£¥](?=\d[\d,.]*+(?! ?(?:{'|'.join(SCALES)})))|(?<=\d) ?{_UNIT}")

Words = tuple[str, ...]


def is_same_unit(written: str, unit: str) -> bool:
    """In any spelling. A rate may leave off its "per", and a currency's sign stands for it all."""
    if written in _SIGNS and (written in unit or _SIGNS[written] in unit.casefold()):
        return True
    whole = _words(unit)
    return _words(written) in (whole, whole[: whole.index("per")] if "per" in whole else whole)


def is_sole_unit(written: str, question: str) -> bool:
    """Whether the question uses this unit, and no other that the answer could be converted to."""
    declared, passing = _units_in(question)
    words = _words(written)
    if re.search(rf"\bnumber of {re.escape(written)}\b", question, re.IGNORECASE):
        declared = {unit for unit in declared if unit != words[:1]} | {words}
    if "per" in words and words not in declared | passing:
        above, _, below = " ".join(words).partition(" per ")
        return is_sole_unit(above, question) and is_sole_unit(below, question)
    # "On 12 days" does not put the minutes of "time (in minutes)" in doubt.
    alike = [{unit for unit in units if _converts(unit, words)} for units in (declared, passing)]
    return (alike[0] or alike[1]) == {words}


def has_units(question: str) -> bool:
    declared, passing = _units_in(question)
    return any(map(_is_measured, declared | passing))


def _units_in(question: str) -> tuple[set[Words], set[Words]]:
    """Those that it gives for a quantity, and those that only stand beside a number."""
    text = question.casefold()
    named = map(_words, _BRACKETED.findall(text) + _COUNTED.findall(text))
    asked, passing = (map(_words, each.findall(text)) for each in (_ASKED_FOR, _IN_PASSING))
    return {*named, *filter(_is_measured, asked)}, set(filter(_is_measured, passing))


def _words(unit: str) -> Words:
    """The same for "km/h" and "Kilometers per hour"."""
    spelt = " ".join(_RATES.get(word, word) for word in unit.strip("()").casefold().split())
    words = (word for word in spelt.replace("/", " per ").split() if word != "of")
    return tuple(unit_key(word) if is_unit(word) else word.removesuffix("s") for word in words)


def _is_measured(unit: Words) -> bool:
    return any(word in measure for word in unit for measure in _MEASURES)


def _converts(one: Words, other: Words) -> bool:
    if ("per" in one) != ("per" in other):
        return False
    return bool({*one} & {*other}) or any({*one} & each and {*other} & each for each in _MEASURES)
