"""The few facts about the world that a student brings to the page."""

import re

from tests.solver.reading import insist

_CATEGORY = re.compile(
    r"\b(type|color|brand|favorite|cause|genre|species|season|region|department|manufacturer"
    r"|instrument|scent|method|position|main|field of|day of the week|blood group)\b"
)


def is_categorical(name):
    return bool(_CATEGORY.search(name)) and not name.startswith("number of")


def limit_broken(page, variable, value):
    """The bound that this value of the variable passes, or None if it is possible."""
    if value < 0 and "temperature" not in variable.name:
        return 0
    most = None
    if variable.unit in ("percent", "%"):
        most = 100
    elif "score" in variable.name and (match := re.search(r"out of (\d+)", page.stem.text)):
        most = int(match[1])
    return most if most is not None and value > most else None


def is_within(x, low, high):
    insist(x not in (low, high), f"x = {float(x)} is at the very edge of the data")
    return low < x < high
