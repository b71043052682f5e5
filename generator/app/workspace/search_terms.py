"""Reads text as a search does: plain words, with each synonym made into its usual term."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from generator.bank.shipped import read_plain
from generator.files import TEMPLATES

_FILE = TEMPLATES / "synonyms.yaml"
_LONGEST_SYNONYM = 5
_UNWRITTEN = re.compile(r"[\u0300-\u036f]|['’]s\b")


def plain_words(text: str) -> list[str]:
    """Return the runs of letters and digits, in lower case and without accents: "r²" is "r2"."""
    return re.findall(r"[^\W_]+", _UNWRITTEN.sub("", unicodedata.normalize("NFKD", text).lower()))


def _singular(word: str) -> str:
    return word.removesuffix("s") if len(word) > 2 else word


@cache
def _synonyms() -> dict[str, dict[tuple[str, ...], list[str]]]:
    """Return the usual term for each phrase, grouped by the phrase's first word."""
    found: dict[str, dict[tuple[str, ...], list[str]]] = {}
    for term, others in read_plain(_FILE)["same"].items():
        for each in (term, *others):
            phrase = tuple(map(_singular, plain_words(each)))
            found.setdefault(phrase[0], {})[phrase] = plain_words(term)
    return found


def synonym_words() -> list[str]:
    """Return every word that the synonyms use."""
    same = read_plain(_FILE)["same"].items()
    return plain_words(" ".join(each for term, others in same for each in (term, *others)))


def search_terms(words: Sequence[str]) -> list[str]:
    """Return the words in their usual terms, without those that tell nothing."""
    singular, terms, at = tuple(map(_singular, words)), [], 0
    while at < len(words):
        phrases = _synonyms().get(singular[at], {})
        lengths = range(min(_LONGEST_SYNONYM, len(words) - at), 0, -1) if phrases else ()
        length = next((n for n in lengths if singular[at : at + n] in phrases), 0)
        terms += phrases[singular[at : at + length]] if length else [words[at]]
        at += length or 1
    exact, ignored = (set(read_plain(_FILE)[name]) for name in ("exact", "ignored"))
    # The stemmer leaves alone a word that ends in a digit.
    return [f"{term}0" if term in exact else term for term in terms if term not in ignored]
