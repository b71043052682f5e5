"""Finds the code in a page's footer, however it was copied or typed."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from generator.app.workspace.search_terms import plain_words

_LENGTH = 8
_LONGEST_FOOTER = 400
# Codes have no 0, 1, E, I, L, O or U.
_CODE = re.compile(r"[A-DF-HJKMNP-TV-Z][A-DF-HJKMNP-TV-Z2-9]{7}")
_LOOK_ALIKE = str.maketrans("0OD5286U1IL", "QQQSZBGVJJJ")


def _runs(text: str) -> list[str]:
    """Return the text's letters and digits from the start of each word on."""
    words = [word.upper() for word in plain_words(text[:_LONGEST_FOOTER])]
    return ["".join(words[at:]) for at in range(len(words))]


def codes_in(text: str) -> list[str]:
    """Return what could be a code, with any spacing, dash or case, whatever stands around it."""
    starts = dict.fromkeys(run[:_LENGTH] for run in _runs(text))
    # A PDF may give the code with no space before it.
    joined = re.findall(r"(?=(\w{4})-(\w{4}))", text[:_LONGEST_FOOTER].upper())
    found = dict.fromkeys((*map("".join, joined), *starts))
    return [f"{each[:4]}-{each[4:]}" for each in found if _CODE.fullmatch(each)]


def codes_like(text: str, codes: Iterable[str]) -> list[str]:
    """Return the codes that the text has but for a slip, or of which it is one half."""
    runs = [run.translate(_LOOK_ALIKE) for run in _runs(text)]
    whole, half = "".join(runs[:1]), _LENGTH // 2

    def is_like(code: str) -> bool:
        plain = code.replace("-", "").translate(_LOOK_ALIKE)
        if whole in (plain[:half], plain[half:]):
            return True
        if plain[:3] not in whole and plain[-3:] not in whole:
            return False
        typed = (run[:length] for run in runs for length in (_LENGTH - 1, _LENGTH, _LENGTH + 1))
        return any(SequenceMatcher(None, plain, each).ratio() >= 0.87 for each in typed)

    return list(filter(is_like, codes))
