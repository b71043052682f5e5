"""English that the engine gets right for the author: articles, quotes and a course's words."""

import re
from collections.abc import Iterable
from typing import Literal

from generator.bank.course import Course
from generator.bank.language import leans_english
from generator.record.blocks import Blocks

Language = Literal["english", "other", "as typed"]
_AN = re.compile(
    r"(?i:[aeio]|u(?!ni|s[aeu]|ti|r[aei]|k)|hour|honest|heir)|[$£€]?(8|(11|18)(?![0-9]))|[𝑥]"
    r"|[FHLMNRSX](?![a-z])"
)
_A = re.compile(r"(?i)eu|one\b|once")
_SENTENCE_END = re.compile(r"[.?!](?= |$)")
_MID_SENTENCE = re.compile(r"(?:[^\W\d_]|\b(?:Mrs?|Ms|Dr|St)\.) $")


def article(phrase: str) -> str:
    return "an" if _AN.match(phrase) and not _A.match(phrase) else "a"


def capitalise(text: str) -> str:
    # "pH" keeps its small p.
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def curl_quotes(text: str, before: str = "") -> str:
    """Make quotes typographic. `before` is the character that precedes the text."""
    if "'" not in text and '"' not in text:
        return text
    text = (before or " ") + text
    text = re.sub(r"""(?<![^\s(\[])['"]""", lambda m: "“" if m[0] == '"' else "‘", text)
    return text[1:].replace("'", "’").replace('"', "”")


class Wording:
    """Puts English into a course's words. Phrases in `keep` are the user's own, and stay.

    `language` is the template's, and settles it for a sentence that does not show its own.
    """

    def __init__(
        self, course: Course, keep: Iterable[str] = (), language: Language = "english"
    ) -> None:
        self.course, self.language = course, language
        # Texts with no values in them, by their markup, which come out the same in every copy.
        self.text_cache: dict[tuple[str, bool], Blocks] = {}
        self.words = {word.lower(): other for word, other in course.words.items()}
        # A term that only adds words to the usual one must not gain them twice.
        longer = (other for word, other in self.words.items() if other.endswith(f" {word}"))
        kept = "|".join(re.escape(phrase) for phrase in (*keep, *longer) if phrase) or "(?!)"
        words = "|".join(map(re.escape, sorted(self.words, key=len, reverse=True)))
        self.pattern = re.compile(rf"(?i)\b(?:{kept})(?!\w)|\b(an? )?({words})(s?)\b")

    def __call__(self, text: str) -> str:
        return self.pattern.sub(self._swap, text) if self.words else text

    def may_change(self, before: str, after: str) -> bool:
        """Whether the rules of English hold at the place between these two stretches of text."""
        sentence = f"{_SENTENCE_END.split(before)[-1]} {_SENTENCE_END.split(after)[0]}"
        usual = self.language == "english"
        return self.language != "as typed" and leans_english(sentence, otherwise=usual)

    def _swap(self, match: re.Match[str]) -> str:
        if not match[2] or match[2].lower() not in self.words:
            return match[0]
        before, after = match.string[: match.start(2)], match.string[match.end() :]
        is_name = match[2][0].isupper() and _MID_SENTENCE.search(before[-5:])
        if is_name or not self.may_change(before, after):
            return match[0]
        word = self.words[match[2].lower()] + match[3]
        if match[1]:
            word = f"{article(word)} {word}"
        return capitalise(word) if match[0][0].isupper() else word
