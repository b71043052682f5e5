"""Tells the $ signs that enclose maths from those that are money."""

import re
from collections.abc import Iterator

from generator.bank.maths import PLACEHOLDERS

# As in pandoc: no space just inside the signs, and no digit after them.
_PAIR = re.compile(
    r"\\.|\$\$(?!\$)(?P<display>(?:\\.|[^$\\])+)\$\$"
    r"|\$(?=\S)(?P<inline>(?:\\.|[^$\\])+)(?<=\S)\$(?!\d)",
    re.S,
)
_FIGURE = re.compile(rf"[\d{PLACEHOLDERS}]")
_PRICE = re.compile(rf"[-−+]?\.?[\d{PLACEHOLDERS}]")
_OPERATORS = "-–−+*/×÷"
_JOINS = _OPERATORS + "=<>~:,;^"
_TERM = re.compile(rf"[\d{PLACEHOLDERS}^][A-Za-z]\b")
_WORD = re.compile(r"\s\(?(?:[a-z]{3}|(?:a[nst]|i[nfs]|o[fnr]|to|by|vs)\b)")
_BROKEN_OFF = re.compile(r"\A(?:[)\],;:/?!].|\.\D)|.[(\[]\Z|\b(?:US|AU|CA|NZ|HK)\Z|\n\s*\n", re.S)


def _is_money(pair: re.Match[str]) -> bool:
    inside = pair["display"] or pair["inline"]
    before, after = pair.string[: pair.start()][-1:], pair.string[pair.end() :][:1]
    if re.search(r"[\\{]", inside):
        return False
    prose = not re.search(r"[=^]|\w_\w", inside) and bool(_WORD.search(inside))
    if pair["display"]:
        return prose or not re.search(rf"[\w{PLACEHOLDERS}]", inside)
    dangling = len(inside) > 1 and inside[-1] in _OPERATORS
    if _BROKEN_OFF.search(inside) or (_FIGURE.match(before) and inside[0] in _JOINS):
        return True
    if _PRICE.match(inside):
        priced = _FIGURE.match(after) and inside[-1] in _JOINS + "#&@" and not _TERM.search(inside)
        return prose or bool(priced) or (dangling and bool(after.strip()))
    return dangling and after.isalpha()


def find_maths(source: str) -> Iterator[re.Match[str]]:
    """Yield a match for each piece of maths, which is in its group `inline` or `display`."""
    at = 0
    while pair := _PAIR.search(source, at):
        if pair.lastgroup and _is_money(pair):
            at = pair.start() + (2 if pair["display"] else 1)
            continue
        at = pair.end()
        if pair.lastgroup:
            yield pair
