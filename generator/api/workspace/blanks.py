"""A template's text as a teacher can reword it: each formula shown as what it printed, in « »."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from generator.errors import StatsheetError

_CONDITION = r"\{%.*?%\}"
# Formulas and maths with nothing between them make one blank.
_FILLED = r"(?:\{\{.*?\}\}(?!\})|\$\$.+?\$\$|(?<!\\)\$(?=\S)[^$]*?(?<![\s\\])\$(?!\d))+"
_PIECES = re.compile(f"({_CONDITION}|{_FILLED})", re.DOTALL)
_SHOWN = re.compile(r"«[^«»]*»")
# A line that ends only because the file is narrow.
_WRAPPED = re.compile(r"(?<=[^\s|])(?<!%\})\n(?![\s|>]|[-*] |\w{1,4}[.)] |\{%|\$\$|!\[|\Z)")
_CONDITIONS = {"if": "in some copies:", "elif": "in others:", "else": "otherwise:"}
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_LONGEST = 60


@dataclass(frozen=True)
class Worded:
    """`blanks` has the source of each « » in the `text`."""

    text: str
    blanks: dict[str, str]


def _named(source: str) -> str:
    """For a blank that this copy does not print: the first thing that it names."""
    if keyword := re.match(r"\{%-?\s*(\w+)", source):
        return _CONDITIONS.get(keyword[1], "end" if "end" in keyword[1] else keyword[1])
    if source.startswith("$") and "\\" in source:
        return "formula"
    name = re.search(r"[A-Za-z][\w.]*", source)
    return re.sub(r"[_.]", " ", name[0].removeprefix("story.")) if name else "value"


def _label(source: str, show: Callable[[str], str]) -> str:
    printed = "" if source.startswith("{%") else " ".join(re.sub("[«»]", "", show(source)).split())
    label = printed or _named(source)
    return label if len(label) <= _LONGEST else f"{label[:_LONGEST].rpartition(' ')[0]}…"


def worded(source: str, show: Callable[[str], str]) -> Worded:
    """`show` gives what a piece of the source prints in the copy at hand, or nothing."""
    split = _PIECES.split(source.strip())
    sources = iter(split[1::2])
    # The formulas are out of the way while the lines are joined, since some hold line breaks.
    marked = "".join(
        piece if n % 2 == 0 else "{%\0%}" if piece.startswith("{%") else "\0"
        for n, piece in enumerate(split)
    )
    blanks = {own: own for own in _SHOWN.findall(source)}
    shown = []
    for line in _WRAPPED.sub(" ", marked).replace("{%\0%}", "\0").split("\n"):
        words = line.split("\0")
        own, text = [next(sources) for _ in words[1:]], words[0]
        for piece, run in zip(own, words[1:], strict=True):
            label = _label(piece, show)
            names = (f"«{label} ({n})»" if n > 1 else f"«{label}»" for n in count(1))
            text += next(name for name in names if blanks.setdefault(name, piece) == piece) + run
        shown.append(text)
    return Worded("\n".join(shown), blanks)


def _typed_out(text: str, original: Worded) -> Iterator[str]:
    """The blanks whose words or numbers the text has gained as its own."""
    now, before = (_SHOWN.sub(" ", each).replace("−", "-") for each in (text, original.text))
    gained = Counter(_NUMBER.findall(now)) - Counter(_NUMBER.findall(before))
    for blank, source in original.blanks.items():
        if "{{" not in source or "in_context" in source:
            continue
        label = re.sub(r"(?: \(\d+\))?»$|^«|…", "", blank).replace("−", "-")
        words = re.compile(rf"(?<!\w){re.escape(label)}(?!\w)", re.IGNORECASE)
        is_gone = text.count(blank) < original.text.count(blank)
        # Beside a blank that stays, a single digit is more likely chance.
        numbers = (each for each in _NUMBER.findall(label) if is_gone or len(each) > 1)
        is_copied = is_gone and len(words.findall(now)) > len(words.findall(before))
        if is_copied or any(each in gained for each in numbers):
            yield blank


def as_source(text: str, original: Worded, field: str) -> str:
    def source(blank: re.Match[str]) -> str:
        if blank[0] not in original.blanks:
            cause = f"{blank[0]} is not one of this text's blanks, which change from copy to copy."
            remedy = "Keep each blank just as it was."
            raise StatsheetError(cause, option=field, remedy=remedy)
        return original.blanks[blank[0]]

    result = _SHOWN.sub(source, text)
    for blank in _typed_out(text, original):
        cause = (
            f"{blank} changes from copy to copy. Typed out, it would not match the others’ keys."
        )
        raise StatsheetError(cause, option=field, remedy="Use the blank, with its « and ».")
    return result
