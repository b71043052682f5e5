"""A template's text as a teacher can reword it: each formula shown as what it printed, in « »."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import count

from generator.errors import StatsheetError

_CONDITION = r"\{%.*?%\}"
# Formulas and maths with nothing between them make one blank.
_FORMULAS = r"(?:\{\{.*?\}\}(?!\})|\$\$.+?\$\$|(?<!\\)\$(?=\S)[^$]*?(?<![\s\\])\$(?!\d))+"
_PIECES = re.compile(f"({_CONDITION}|{_FORMULAS})", re.DOTALL)
_BLANK = re.compile(r"«[^«»]*»")
# A line that ends only because the file is narrow.
_WRAPPED = re.compile(r"(?<=[^\s|])(?<!%\})\n(?![\s|>]|[-*] |\w{1,4}[.)] |\{%|\$\$|!\[|\Z)")
_CONDITIONS = {"if": "in some copies:", "elif": "in others:", "else": "otherwise:"}
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?|(?<!\w)\.\d+")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
# It prints those two words or nothing, so no key can rest on it.
_IN_CONTEXT = re.compile(r"\{\{\s*story\.in_context\s*\}\}")
_LONGEST = 60


@dataclass(frozen=True)
class BoxText:
    """A passage as its box shows it.

    `blanks` has the source of each « » in the `text`, and `numbers` the blank that prints each.
    """

    text: str
    blanks: dict[str, str]
    numbers: dict[Decimal, str]


def _fallback_label(source: str) -> str:
    """Return a label for a blank that this copy does not print: the first thing it names."""
    if keyword := re.match(r"\{%-?\s*(\w+)", source):
        return _CONDITIONS.get(keyword[1], "end" if "end" in keyword[1] else keyword[1])
    if source.startswith("$") and "\\" in source:
        return "formula"
    name = re.search(r"[A-Za-z][\w.]*", source)
    return re.sub(r"[_.]", " ", name[0].removeprefix("story.")) if name else "value"


def _label(source: str, show: Callable[[str], str]) -> str:
    printed = "" if source.startswith("{%") else " ".join(re.sub("[«»]", "", show(source)).split())
    label = printed or _fallback_label(source)
    return label if len(label) <= _LONGEST else f"{label[:_LONGEST].rpartition(' ')[0]}…"


def to_box_text(source: str, show: Callable[[str], str]) -> BoxText:
    """Turn formulas into « » blanks. `show` gives what one prints in this copy, or nothing."""
    split = _PIECES.split(source.strip())
    sources = iter(split[1::2])
    # The formulas are out of the way while the lines are joined, since some hold line breaks.
    marked = "".join(
        piece if n % 2 == 0 else "{%\0%}" if piece.startswith("{%") else "\0"
        for n, piece in enumerate(split)
    )
    blanks = {own: own for own in _BLANK.findall(source)}
    shown = []
    for line in _WRAPPED.sub(" ", marked).replace("{%\0%}", "\0").split("\n"):
        words = line.split("\0")
        own, text = [next(sources) for _ in words[1:]], words[0]
        for piece, run in zip(own, words[1:], strict=True):
            label = _label(piece, show)
            names = (f"«{label} ({n})»" if n > 1 else f"«{label}»" for n in count(1))
            text += next(name for name in names if blanks.setdefault(name, piece) == piece) + run
        shown.append(text)
    drawn = {blank: show(piece) for blank, piece in blanks.items() if "{{" in piece}
    numbers = {number: blank for blank, printed in drawn.items() for number in _numbers(printed)}
    return BoxText("\n".join(shown), blanks, numbers)


def _numbers(text: str) -> Counter[Decimal]:
    """Count a text's numbers by unsigned value, so that 13.0 is 13 and 1,200 is 1200."""
    found = _NUMBER.findall(_THOUSANDS.sub("", text))
    return Counter(Decimal(each.replace(",", ".")) for each in found)


def _varying_blanks(text: str, blanks: dict[str, str]) -> Counter[tuple[str, ...]]:
    """Count the blanks that can differ between copies, each with the conditions it is under."""
    found: Counter[tuple[str, ...]] = Counter()
    conditions: list[tuple[str, ...]] = []
    for blank in _BLANK.findall(text):
        source = _IN_CONTEXT.sub("", blanks[blank])
        if "{{" in source or "{%" in source:
            found[(*(arm for arms in conditions for arm in arms), blank)] += 1
        if re.match(r"\{%-?\s*if", source):
            conditions.append((blank,))
        elif source.startswith("{%") and conditions:
            arms = conditions.pop()
            if "endif" not in source:
                conditions.append((*arms, blank))
    return found


def to_source(text: str, original: BoxText, field: str, others: Iterable[BoxText] = ()) -> str:
    """Return the template text for what was typed. `others` are the question's other boxes."""
    refusal = partial(StatsheetError, option=field)
    for blank in _BLANK.findall(text):
        if blank not in original.blanks:
            cause = f"{blank} is not one of this text's blanks, which change from copy to copy."
            raise refusal(cause, remedy="Keep each blank just as it was.")
    # An emptied box prints nothing that could be false. Only a solution may be left so.
    lost = _varying_blanks(original.text, original.blanks) - _varying_blanks(text, original.blanks)
    if lost and text.strip():
        *conditions, blank = next(iter(lost))
        place = f"after {conditions[-1]}" if conditions else "in this box, for every copy"
        cause = f"{blank} changes from copy to copy, so it must stay {place}."
        raise refusal(cause, remedy="Put it back, with its « and ».")
    drawn = {n: blank for each in (*others, original) for n, blank in each.numbers.items()}
    for number in _numbers(_BLANK.sub(" ", text)) - _numbers(_BLANK.sub(" ", original.text)):
        # 0 and 1 belong to the subject: "when x is 0", "for each 1 more".
        if number in drawn and number not in (0, 1):
            cause = f"{drawn[number]} changes from copy to copy. "
            cause += f"Typed out, {number} would not match the others’ keys."
            raise refusal(cause, remedy="Use the blank, or leave the number out.")
    return _BLANK.sub(lambda blank: original.blanks[blank[0]], text)
