"""Makes the words before a value agree with it."""

import re
from decimal import Decimal

from generator.formulas.display import as_text, prints_in_full
from generator.formulas.variable import VariableView
from generator.formulas.wording import Wording, article
from generator.record.blocks import Rich, X, Y
from generator.record.plain import plain_text

_A = re.compile(r"(?:(?<![\w’'])a|(?:^|(?<=[.?!:] ))A)(n?) $")
# After a number, "a" may be another language's "to": "12 a 18".
_AFTER_A_NUMBER = re.compile(r"\d(?: ?[%°€$£])?\s+an? $")
# Before these, "a" is a letter: "the intercept a is".
_NO_NOUN = re.compile(r"(?:is|are|and|or|equals|exceeds|increases|[aio][fnst])(?![\w-])")
_THE = re.compile(r"\b[Tt]he $")
# In "the x values" and "the y-axis", the article is the next noun's.
_NOUN = re.compile(r"-|\s(?:ax[ie]s|column|coordinate|direction|data|intercept|value|variable)s?\b")
POWER = re.compile(r"[⁰¹²³⁴-⁹⁻]| ?(?:\^|\*\*) ?[-−(\w\ue000-\uefff]| ?\^ ?$")
_SIGN = re.compile(r"(?:[-−+×*÷]|[\w)] [-+−×*÷] )$")


def make_agree(lead: str, value: object, printed: Rich, after: str, wording: Wording) -> str:
    """Return the text that leads up to a value, with its article or = sign corrected."""
    if isinstance(value, Decimal) and lead.endswith("= ") and not prints_in_full(value):
        return lead[:-2] + "≈ "
    if value == "":
        return lead.rstrip(" ") if after.startswith(tuple(".,;:?!)")) else lead
    name = as_text(value) if isinstance(value, VariableView) else value
    if name in (X, Y) and _THE.search(lead[-5:]) and not _NOUN.match(after):
        return lead[:-4]
    if (found := _A.search(lead[-8:])) and wording.may_change(lead, after):
        words = X if name == X else plain_text(printed)
        if _NO_NOUN.match(words) or _AFTER_A_NUMBER.search(lead[-12:]):
            return lead
        ending = article(words)[1:]
        return f"{lead[: len(lead) - len(found[1]) - 1]}{ending} "
    return lead


def needs_brackets(lead: str, value: object, after: str) -> bool:
    """Whether a negative value needs brackets, as in 5 − (−2), or in (−4)² to stay itself."""
    if not (isinstance(value, Decimal) and value < 0):
        return False
    return bool(POWER.match(after) or _SIGN.search(lead[-4:]))
