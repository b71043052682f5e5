"""Turns a name as listed into "First Last", and tells names from the other lines of a roster."""

import re
from collections.abc import Callable, Sequence

from generator.inputs.tables.rows import FileRow, FileTable, quote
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
_JOINED = re.compile(" and | ?[&+/|] ?")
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
    """Say how a line differs from the names below it, or "" if it could well be one of them."""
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


def check_one_to_a_line(table: FileTable, lines: Sequence[tuple[FileRow, str]]) -> None:
    """Refuse "Al Roy, Kai Wu", unless other lines show that the list puts surnames first."""
    doubled = {row for row, line in lines if _are_two_names(line.split(","))}
    is_inverted_list = any(is_inverted(line) for row, line in lines if row not in doubled)
    for row, line in lines:
        splits = _JOINED.split(line), re.split(" {3,}", row.typed.strip())
        if any(map(_are_two_names, splits)) or (row in doubled and not is_inverted_list):
            raise table.error(
                row,
                f"{row.excerpt} could be two students. Put one on each line. If it is one student, "
                'write the name as "First Last".',
            )


def _are_two_names(sides: Sequence[str]) -> bool:
    return len(sides) > 1 and all(is_plain_name(one) and not has_suffix(one) for one in sides[:2])


def whole_name(table: FileTable, row: FileRow, text: str) -> str:
    name = to_first_last(text)
    if name is None:
        raise table.error(
            row,
            f"{quote(text)} has too many commas for one name. "
            'Put one student on each line, as "First Last" or "Last, First".',
        )
    return name
