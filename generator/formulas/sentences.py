"""Puts a sentence that a story supplies into other words, around the same numbers and names."""

import re
from collections.abc import Sequence

from generator.formulas.attempt import Attempt
from generator.formulas.faults import Misuse
from generator.formulas.wording import curl_quotes
from generator.words import spell_number

GAP = re.compile(r"<(\d+)>")
# "One" is more often a pronoun than a count, so it is taken only as in "one-year-old".
_SPELLED = "|".join(spell_number(number) for number in range(99, 1, -1))
_NUMBER = rf"−?[$£€]?\d+(?:[.,:]\d+)*%?|\b(?i:{_SPELLED})\b|\bone(?=-)"


def split_sentence(attempt: Attempt, text: str) -> tuple[str, list[str]]:
    """Return the text with <1>, <2>, ... for its numbers and people, and what each stands for."""
    names = "|".join(re.escape(each.names[0]) for each in attempt.cast.people.values()) or "(?!)"
    values: list[str] = []

    def leave_gap(found: re.Match[str]) -> str:
        values.append(found[0])
        return f"<{len(values)}>"

    gapped = re.sub(rf"\b(?:\w+\xa0)?(?:\w+\.\xa0)?(?:{names})\b|{_NUMBER}", leave_gap, text)
    return curl_quotes(re.sub(r"\s+", " ", gapped)), values


def fill_gaps(words: str, values: Sequence[str]) -> str:
    if {int(number) for number in GAP.findall(words)} != set(range(1, len(values) + 1)):
        raise Misuse("the new words need the same gaps as the old, such as <1>.")
    return GAP.sub(lambda gap: values[int(gap[1]) - 1], words)


def reword(attempt: Attempt, text: str, *pairs: str) -> str:
    """The text in other words, if it is the first of one of the `pairs`; or else as it is.

    Its numbers and people are written as gaps: `reword(story.x.did(x), "studied for <1> hours",
    "revised for <1> hours")`.
    """
    if len(pairs) % 2:
        raise Misuse("reword takes a text, and then pairs of old and new words.")
    gapped, values = split_sentence(attempt, text)
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        if old.strip() == gapped.strip():
            return fill_gaps(new, values)
    return text
