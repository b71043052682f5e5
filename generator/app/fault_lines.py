"""Points each mistake in a template at the line of its text that the teacher must change."""

import re
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from generator.errors import StatsheetError, Trouble


def point_at_lines(error: StatsheetError, name: str, text: str) -> StatsheetError:
    """Return the error with its places in `text`, which is that of the file called `name`."""
    return StatsheetError.of(_point(each, name, text.split("\n")) for each in error.troubles)


def _point(trouble: Trouble, name: str, lines: list[str]) -> Trouble:
    if not (place := re.fullmatch(r"(.*):(\d+)", trouble.place)):
        return trouble
    file, number = Path(place[1]), int(place[2])
    if file.name.lstrip(".") != name.lstrip("."):
        # The mistake shows in a file that this one includes, whose lines are not on the screen.
        includes = re.compile(rf"\binclude\b.*(?<![\w-]){re.escape(file.stem)}(?![\w-])")
        uses = (n for n, line in enumerate(lines, 1) if includes.search(line))
        cause = f"in the shared part “{file.stem}”, {trouble.cause}"
        return replace(trouble, place=f"{name}:{next(uses, 0)}", cause=cause)
    if quoted := re.search(r"in `([^`]+)`", trouble.cause):
        number += _lines_down_to(quoted[1], lines[number - 1 :])
    return replace(trouble, place=f"{name}:{number}")


def _lines_down_to(formula: str, lines: list[str]) -> int:
    """Return how far down a formula is, in a paragraph that YAML has joined into one line."""
    braced = re.compile(r"\{\{\s*" + re.escape(formula) + r"\s*\}\}")
    paragraph = (*lines[:1], *takewhile(lambda line: line[:1] in " ", lines[1:]))
    has_formula = (at for at, line in enumerate(paragraph) if braced.search(line))
    is_key = lines and re.search(r":\s*" + re.escape(formula) + r"\s*$", lines[0])
    return 0 if is_key else next(has_formula, 0)
