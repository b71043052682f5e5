"""Shields from Markdown what a teacher means plainly: times signs, blanks, a minus that wraps."""

import re
from collections.abc import Container

from generator.bank.maths import PLACEHOLDERS

_VALUE = rf"\d{PLACEHOLDERS}"
_RUN = re.compile(r"\\.|\*+|_", re.S)
_OPENS_AFTER = re.compile(r"""(?:\A|[\s(\[“‘—]|(?:\A|\s)["'])\Z""")
_TABLE_RULE = re.compile(r"(?m)^[ |:]*-[-|: ]*\|[-|: ]*$")
# No product ends in a star, so this is a value in italics, whatever comes before it.
_STRESSED = re.compile(rf"(?<![*\\])\*[{PLACEHOLDERS}]\*(?=[.,;:?!)]?(?:\Z|\s+[a-zA-Z]|\s*\n))")
_TIMES = re.compile(rf"(?:(?<=[{_VALUE})])|(?<=[{_VALUE})] ))\*[-−]?[{_VALUE}(]|(?<=\d)\*[A-Za-z]")
_MARKER = re.compile(r"(?P<indent>[ \t]*)(?P<marker>[-+*]|\d{1,9}[.)])(?P<gap>[ \t]+|\Z)")
_NUMBER = re.compile(rf"[-−(|.$£€]*[{_VALUE}]")
_ENDS_A_NUMBER = re.compile(rf"[{_VALUE})|%¢°²³]\s*\Z")


def _escape_marker(marker: str) -> str:
    return f"{marker[:-1]}\\{marker[-1]}"


def escape_false_items(lines: list[str], items: Container[int]) -> list[str]:
    """Escape whatever only looks like a list's item. `items` are the lines known to be one."""
    found = [_MARKER.match(line) for line in lines]
    markers = [each["marker"] for each in found if each]
    result, listing = [], False
    for number, (line, above, item) in enumerate(zip(lines, ("", *lines), found, strict=False)):
        if item:
            rest, marker = line[item.end() :], item["marker"]
            sum_goes_on = not listing and _ENDS_A_NUMBER.search(above)
            alone = markers.count(marker) == 1
            signs = marker in "-+*" and _NUMBER.match(rest) and (sum_goes_on or alone)
            if (signs and number not in items) or not rest.strip():
                line = item["indent"] + _escape_marker(marker) + item["gap"] + rest
            else:
                listing = True
                # Markdown would drop the outer of two markers.
                if inner := _MARKER.match(rest):
                    rest = _escape_marker(inner["marker"]) + rest[inner.end("marker") :]
                line = f"{item['indent']}{marker} {rest}"
        listing = listing and bool(line.strip())
        result.append(line)
    return result


def escape_signs(text: str, *, lists: bool) -> str:
    """Put a backslash on every _, and on every * that does not start or end emphasis."""
    runs = [run for run in _RUN.finditer(text) if run[0][0] != "\\"]
    kept = {at for each in _STRESSED.finditer(text) for at in (each.start(), each.end() - 1)}
    tabled = _TABLE_RULE.search(text)
    opened: list[re.Match[str]] = []
    for run in runs:
        start, end = run.span()
        before, after = text[max(0, start - 2) : start], text[end : end + 1]
        if run[0] == "_" or len(run[0]) > 3 or start in kept:
            continue
        line = text[text.rfind("\n", 0, start) + 1 : start]
        if lists and run[0] == "*" and after == " " and not line.strip():
            kept.add(start)
        elif _TIMES.match(text, start):
            continue
        elif opened and before[-1:].strip() and not re.match(rf"[{_VALUE}(]", after):
            left = len(run[0])
            while opened and len(opened[-1][0]) <= left:
                left -= len(opened[-1][0])
                kept |= {opened.pop().start(), start}
            if opened and left and len(opened[-1][0]) == 3:
                kept |= {opened[-1].start(), start}
        elif after.strip() and (_OPENS_AFTER.search(before) or (tabled and line.endswith("|"))):
            opened.append(run)

    def escape(run: re.Match[str]) -> str:
        sign = run[0][0]
        return run[0] if sign == "\\" or run.start() in kept else f"\\{sign}" * len(run[0])

    return _RUN.sub(escape, text)
