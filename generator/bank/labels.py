"""Finds the lists that Markdown does not know: I., II., III.; (a), (b); and pasted bullets."""

import re
from string import ascii_lowercase, ascii_uppercase

LABEL = re.compile(
    r"[ \t]*(?P<label>\(?(?P<name>[IVX]{1,4}|[ivx]{1,4}|[A-Za-z]|\d\d?)[.):])\s+(?=\S)"
)
_BULLET = re.compile(r"[ \t]*[•◦▪]\s*(?=\S)")
_ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"]
_ORDERS = (
    _ROMAN,
    [name.lower() for name in _ROMAN],
    list(ascii_uppercase),
    list(ascii_lowercase),
    [str(number) for number in range(1, 100)],
)


def _find_run(found: list[tuple[int, re.Match[str]]], order: list[str]) -> dict[int, re.Match[str]]:
    """Return the lines whose labels count on from the first, with its punctuation."""
    first = found[0][1]
    run: dict[int, re.Match[str]] = {}
    for line, each in found:
        wanted = order[len(run) : len(run) + 1]
        if wanted and each["label"] == first["label"].replace(order[0], wanted[0]):
            run[line] = each
    return run if len(run) > 1 else {}


def labels_to_bullets(lines: list[str]) -> tuple[list[str], dict[int, str]]:
    """Return the lines with a dash in each label's place, and the labels by line.

    A label counts only if the next follows, so a sentence may wrap just before "I." or "(a)".
    """
    found = [(n, each) for n, line in enumerate(lines) if (each := LABEL.match(line))]
    items = {n: each for n, line in enumerate(lines) if (each := _BULLET.match(line))}
    ends = {max(items)} if items else set()
    for start, (line, each) in enumerate(found):
        for order in _ORDERS:
            if each["name"] == order[0] and line not in items and each["label"] not in ("1.", "1)"):
                items |= (run := _find_run(found[start:], order))
                ends.update([*run][-1:])
    result: list[str] = []
    labels = {}
    for n, text in enumerate(lines):
        if item := items.get(n):
            labels[len(result)] = item.groupdict().get("label", "•")
            text = f"- {text[item.end() :]}"
        elif n - 1 in ends and text[:1].isupper():
            # The question that follows the statements.
            result.append("")
        result.append(text)
    return result, labels
