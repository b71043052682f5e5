"""Finds the lettered options or parts in a line, one to a line or in columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

_LETTERED = re.compile(
    r"(?:^|(?<=\s))(?P<before>[*∗✓✔] ?)?[(\[]?(?P<letter>[A-Ha-h])(?:\.\)|[)\]]|\.(?![a-z]\.))"
    r"(?P<after>[*∗](?=\s))?(?P<space>\s*)"
)
_BOX = re.compile(r"\[(?P<tick>[*xX ]?)\]\s+")


@dataclass(frozen=True)
class LetteredItem:
    """An option or a part, as its line begins it. `index` counts from A."""

    index: int
    text: str
    starred: bool


def first_letter(text: str) -> int | None:
    """Return the index of the letter that begins the line, if one does."""
    return _letter_index(found) if (found := _LETTERED.match(text)) else None


def _letter_index(match: re.Match[str]) -> int:
    return ascii_uppercase.index(match["letter"].upper())


def _label_style(match: re.Match[str]) -> str:
    return re.sub("[a-z]", "a", re.sub("[A-Z]", "A", match[0])).strip("*∗✓✔ \t")


def _stands_apart(match: re.Match[str]) -> bool:
    return not match.start() or bool(re.search(r"\t| {2}", match.string[: match.start()][-2:]))


def _find_labels(text: str, taken: set[int], heads: set[int]) -> list[re.Match[str]]:
    """Return the line's letter labels. `heads` are those that begin the other lines."""
    found: list[re.Match[str]] = []
    seen = set(taken)
    for match in _LETTERED.finditer(text):
        index, before = _letter_index(match), text[: match.start()]
        in_turn = index == min(set(range(len(seen) + 1)) - seen)
        if not before:
            fits = in_turn or bool(taken)
        # The B) of "P(A or B)" closes a bracket.
        elif not match["space"] or before.rfind("(") > before.rfind(")"):
            fits = False
        elif found:
            fits = _label_style(match) == _label_style(found[0]) and index not in heads
            fits = fits and (in_turn or _stands_apart(match) or bool(heads))
        else:
            opens = _stands_apart(match) or before.rstrip()[-1] in "?:."
            fits = opens and in_turn and not seen and index not in heads
        if fits and index not in seen:
            found.append(match)
            seen.add(index)
    return found


def find_lettered(
    text: str, taken: set[int], others: Sequence[str] = ()
) -> tuple[str, list[LetteredItem]]:
    """Return the options that a line holds, and any words before them.

    `taken` are those found already, and `others` the question's other lines. A PDF leaves a single
    space between columns, so it takes those lines to tell "B. Plan C. It costs less" from two.
    """
    if box := _BOX.match(text):
        index = min(len(taken), len(ascii_uppercase) - 1)
        return "", [LetteredItem(index, text[box.end() :], bool(box["tick"].strip()))]
    rows = {line: head for line in others if (head := first_letter(line)) is not None}
    heads = set(rows.values())
    found = _find_labels(text, taken, heads)
    if not all(map(_stands_apart, found)) and len(found) < 3:
        columns = any(len(_find_labels(row, set(range(at)), heads)) > 1 for row, at in rows.items())
        fills_gap = _letter_index(found[-1]) < max(heads, default=0)
        # A capital and a full stop may end a sentence, and "(c)" may cite a part.
        plain = len(found) == 2 and (
            _label_style(found[0]) not in ("A.", "(a)") or not (rows or taken)
        )
        if not (columns or fills_gap or plain):
            found = [each for each in found[:1] if not each.start()]
    ends = [match.start() for match in found[1:]] + [len(text)]
    items = [
        LetteredItem(_letter_index(m), text[m.end() : end].strip(), bool(m["before"] or m["after"]))
        for m, end in zip(found, ends, strict=False)
    ]
    return text[: found[0].start()].strip() if found else text, items


def split_by_letter(text: str) -> dict[int, str]:
    """Split "(a) 4.5 (b) No" by letter. Empty unless the text has two letters, in order."""
    found = _find_labels(f"{text} ", set(), set())
    if len(found) < 2 or found[0].start():
        return {}
    ends = [match.start() for match in found[1:]] + [len(text)]
    return {
        _letter_index(m): text[m.end() : end].strip() for m, end in zip(found, ends, strict=True)
    }
