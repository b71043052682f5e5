"""Says what the engine and `check` find in a teacher's words, each at the field it is about."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from generator.bank.yamlfile import read_yaml
from generator.errors import StatsheetError, Trouble

_RULE_OUT = "Change their conditions, or add a condition that rules those versions out."
# What the engine says, and what a teacher is told. The first that is found is used.
_PLAINLY = {
    r"the mistake (`.*?`).* fell inside": (
        r"The wrong answer \1 is too near the right one to be told from it. "
        "Change it, ask for more decimals, or add a condition."
    ),
    r"(`.*?`) \(line \d+\) did not hold": (
        r"The condition \1 is never, or hardly ever, met. Loosen it, or widen the ranges."
    ),
    r"(`.*?`) had no value": (
        r"\1 cannot be worked out, as when dividing by zero. Change it, or the ranges."
    ),
    r"options .* were equal in print": "Two options print the same. Change one.",
    r"must be right, but 0": f"In some versions no option is right. {_RULE_OUT}",
    r"must be right, but (\d+)": rf"In some versions \1 options are right. {_RULE_OUT}",
    r"names an option by its letter": "An option refers to others, so keep six at most.",
    r"comes to .*no fraction": "The answer is not always a fraction. Choose “A number”.",
    r"needs a list of two numbers": "In some versions the lower end is above the upper.",
    r"would not see every digit": "A number in the question has too many digits. Round it.",
    r"in (`.*?`), a probability is from 0 to 1": (
        r"In \1, a probability must be from 0 to 1. Divide a percentage by 100."
    ),
    r"a leftover placeholder in (.*)": r"Take the braces out of \1.",
    r"a sign fault in (.*)": r"In some versions the signs read badly, as in \1.",
    r"rounding (.*) gives (.*), which the key refuses": (
        r"Rounding \1 gives \2, which would be marked wrong. Ask for fewer decimals."
    ),
    r"(`.*?`), a number is needed, not true": r"\1 compares two things, and is no number.",
    r"most often because (.*?)(?:\. |\.?$)": r"No version can be made, as \1. Change the ranges.",
    r"^in (`.*?`), write it as (\w+\(.*?\))": r"In \1, type the function as \2.",
}
_FIELDS = {"let": "values", "require": "conditions", "question": "question"}
_OF_A_PART = {"number": "answer", "fraction": "answer", "interval": "answer"}


def plain_words(message: str) -> str:
    """Return an error or a finding of `check` without its file, its seed or any YAML key."""
    message = re.sub(r"^.*?, seed \d+(?: \(\w+\))?: ", "", message.split("\n")[0])
    part, message = re.findall(r"^(\([a-l]\) )?(?:.*?\.ya?ml(?::\d+)?: )?(.*)", message)[0]
    said = (
        found.expand(new) for old, new in _PLAINLY.items() if (found := re.search(old, message))
    )
    message = re.sub(r" \(line \d+\)", "", next(said, message))
    message = re.sub(r"`([^`]+)`", r"“\1”", message[:1].upper() + message[1:]).rstrip(".")
    return f"{part}{message}."


def find_habits(tells: Iterable[str]) -> Iterator[Trouble]:
    """Yield the ways that `check` found for a student to be right without doing the work."""
    for tell in tells:
        part = "".join(re.findall(r"^\([a-l]\) ", tell))
        if found := re.search(r"the right option is (the [\w ]+?) \d+%", tell):
            yield Trouble(f"{part}The right option is usually {found[1]}, so it can be guessed.")


def place_troubles(error: StatsheetError, path: Path) -> StatsheetError:
    """Return the engine's error about this template in plain words, each at its field."""
    troubles = []
    for each in error.troubles:
        said = f"{each.place}: {each.cause}"
        lines = re.findall(r"\(line (\d+)\)", said) or re.findall(r"\.ya?ml:(\d+)", said)
        place = _field_at(path, int(lines[0])) if lines else ""
        troubles.append(Trouble(plain_words(each.cause), place))
    return StatsheetError.of(troubles)


def _field_at(path: Path, line: int) -> str:
    def last_key(block: Any) -> Any:
        return max(
            (key for key in block if key.place.line <= line), key=lambda k: k.place.line, default=""
        )

    try:
        task = root = read_yaml(path)[0]
    except StatsheetError:
        return ""
    if (key := last_key(root)) in _FIELDS:
        return _FIELDS[key]
    index = 0
    if key == "parts":
        index = max(0, sum(part.place.line <= line for part in root[key]) - 1)
        task = root[key][index]
    key = str(last_key(task))
    return f"parts/{index}/{_OF_A_PART.get(key, key)}"
