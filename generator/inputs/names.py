"""Turns a name as listed into "First Last", and tells names from the other lines of a roster."""

import re

_SUFFIX = re.compile(r"(?i:jr|sr)\.?|II|III|IV")
_GRADEBOOK_ROW = re.compile(
    r"(max(imum)? )?points( possible)?|(due )?date|(grand |sub)?totals?( students)?\W*\d*"
    r"|(class |overall |group )?(average|mean|median)s?|\d+ students?",
    re.IGNORECASE,
)
_NOTE = re.compile(
    r"\b(period|section|block|hour|class|grade|room|page|fall|spring) \d"
    r"|\b\d(st|nd|rd|th) (period|block|hour)\b|\b(roster|statistics|stats|class list|s class)\b"
    r"|^(exported|generated|printed|updated)\b|:( |$)|^(# |```|sep=)|^[-=_* ]+$",
    re.IGNORECASE,
)


def first_last(listed: str) -> str | None:
    """None if the commas leave it unclear."""
    parts = [part.strip() for part in listed.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    names = parts[:1] + [part for part in parts[1:] if part not in suffixes]
    if len(names) > 2:
        return None
    if len(names) == 2:
        names = [join_name(first=names[1], last=names[0])]
    return " ".join(names + suffixes)


def join_name(first: str, last: str) -> str:
    """Moves a "Jr." that was filed with the first name to the end."""
    given, _, final = first.rpartition(" ")
    parts = (
        [given.rstrip(","), last, final] if given and _SUFFIX.fullmatch(final) else [first, last]
    )
    return " ".join(filter(None, parts))


def is_inverted(listed: str) -> bool:
    return any(not _SUFFIX.fullmatch(part.strip()) for part in listed.split(",")[1:])


def is_test_student(name: str) -> bool:
    return name.casefold() == "test student"


def is_gradebook_row(text: str) -> bool:
    return bool(_GRADEBOOK_ROW.fullmatch(text))


def is_note(text: str) -> bool:
    return bool(_NOTE.search(text))
