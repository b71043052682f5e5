"""How wide text will be in the page's font, closely enough to lay out columns and labels."""

import unicodedata
from functools import lru_cache

from generator.record.blocks import Math, Rich
from generator.record.plain import plain_text

_EMS = {
    **dict.fromkeys("il.,:;!'’‘|[]", 0.29),
    **dict.fromkeys(" fj-", 0.34),
    **dict.fromkeys("rst()I", 0.4),
    **dict.fromkeys("cez", 0.45),
    **dict.fromkeys("0123456789ago$/?°", 0.5),
    **dict.fromkeys("w+−=<>≈×", 0.78),
    **dict.fromkeys("m%", 0.84),
    **dict.fromkeys("MW…", 1.02),
}
MONO_EM = 0.525
BOLD = 1.16


@lru_cache(maxsize=8192)
def ems(text: str) -> float:
    return sum(_EMS.get(char) or _default_width(char) for char in text)


def _default_width(char: str) -> float:
    if unicodedata.east_asian_width(char) in "WF":
        return 1.0
    return 0.77 if char.isupper() else 0.57


def text_width(text: Rich, size: float) -> float:
    return size * ems(plain_text(text))


def wrap_text(text: str, room: float) -> list[str]:
    """Break the text into lines of at most `room` ems, where the words allow."""
    lines: list[str] = []
    for word in text.split():
        if lines and ems(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def clip_text(text: str, room: float) -> str:
    if ems(text) <= room:
        return text
    used = ems("…")
    for end, char in enumerate(text):
        if (used := used + ems(char)) > room:
            return text[:end].rstrip() + "…"
    return text


def is_unbreakable(maths: Math) -> bool:
    """Whether a formula is short enough, like a line's equation, to keep on one line."""
    return text_width((maths,), 1) < 13
