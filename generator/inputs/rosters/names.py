"""Turns a name as listed into "First Last", and tells names from the other lines of a roster."""

import re
from collections.abc import Callable, Sequence

from generator.inputs.tables.summaries import is_summary

_SUFFIX = re.compile(r"(?i:jr|sr)\.?|II|III|IV")
_GRADEBOOK_ROW = re.compile(
    r"(max(imum)? )?points( possible)?|(due )?date|(grand |sub)?totals?( students)?\W*\d*"
    r"|\d+ students?",
    re.IGNORECASE,
)
_NOTE = re.compile(
    r"\b(period|section|block|hour|class|grade|room|page|fall|spring) \d"
    r"|\b\d(st|nd|rd|th) (period|block|hour)\b|\b(roster|statistics|stats|class list|s class)\b"
    r"|^(table|sheet) ?1$|^(exported|generated|printed|updated)\b|:( |$)|^(# |```|sep=)|^[-=_* ]+$",
    re.IGNORECASE,
)
_TITLE_WORD = re.compile(
    r"^(mrs?|ms|mx|miss|dr|prof)\b|\w['’]s\b|\b(class(es)?|list|names?|teacher|students|pupils|group|team"
    r"|homeroom|period|section|semester|term|year|school|honou?rs|advanced|intro|maths?|mathematics"
    r"|algebra|geometry|calculus|science|biology|chemistry|physics|economics|psychology|data"
    r"|quiz|exam|attendance|morning|afternoon|\w+day|the|of|for|and)\b",
    re.IGNORECASE,
)
# Each trait marks a line out only if no other line of the list has it.
_TRAITS: dict[str, Callable[[str], object]] = {
    "it reads like a title": _TITLE_WORD.search,
    "no other line has a digit or such a sign": re.compile(r"[\d&/#!?()\[\]–—]| - ").search,
    "every other line has a comma": lambda line: "," not in line,
    "no other line is in capitals": str.isupper,
    "no other line is a single word": lambda line: len(line.split()) == 1,
    "every other line is a single word": lambda line: len(line.split()) > 1,
    "no other line has so many words": lambda line: len(line.split()) > 3,
    "no other line ends in a word without a capital": lambda line: line.split(" ")[-1].islower(),
}


def describe_oddity(line: str, others: Sequence[str]) -> str:
    """How a line differs from the names below it, or "" if it could well be one of them."""
    for reason, has in _TRAITS.items() if len(others) > 1 else ():
        if has(line) and not any(map(has, others)):
            return reason
    return ""


def to_first_last(listed: str) -> str | None:
    """Return a listed name as "First Last", or None if the commas leave it unclear."""
    parts = [part.strip() for part in listed.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    names = parts[:1] + [part for part in parts[1:] if part not in suffixes]
    if len(names) > 2:
        return None
    if len(names) == 2:
        names = [join_name(first=names[1], last=names[0])]
    return " ".join(names + suffixes)


def join_name(first: str, last: str) -> str:
    """Join a first and a last name. A "Jr." that was filed with the first goes to the end."""
    given, _, final = first.rpartition(" ")
    is_suffixed = given and _SUFFIX.fullmatch(final)
    parts = [given.rstrip(","), last, final] if is_suffixed else [first, last]
    return " ".join(filter(None, parts))


def has_suffix(text: str) -> bool:
    return bool(_SUFFIX.fullmatch(text.rpartition(" ")[2]))


def is_inverted(listed: str) -> bool:
    return any(not _SUFFIX.fullmatch(part.strip()) for part in listed.split(",")[1:])


def is_plain_name(text: str) -> bool:
    """Whether it has two words or more, each with a capital, and none that a title would have."""
    words = text.replace(",", " ").split()
    return len(words) > 1 and all(w[0].isupper() for w in words) and not _TITLE_WORD.search(text)


def is_test_student(name: str) -> bool:
    return name.casefold() == "test student"


def is_gradebook_row(text: str) -> bool:
    return bool(_GRADEBOOK_ROW.fullmatch(text)) or is_summary(text)


def is_note(text: str) -> bool:
    return bool(_NOTE.search(text))
