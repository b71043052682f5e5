"""Finds a roster's header row, and what each of its columns holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from generator.errors import OPTION, did_you_mean
from generator.inputs.tables.rows import Row, Table, listed, quote

_SEARCHED_ROWS = 50
VERBATIM = "Name as printed"
"""The header of names that are taken just as they stand."""
KEY = "Statsheet key"
# Headers, without case, spaces or punctuation. In each group the earlier is preferred.
_SPELLINGS = {
    "full": """student students name names studentname studentnames studentsname fullname
        studentfullname displayname sortablename pupil learner lastfirst lastnamefirstname
        firstandlastname firstnamesurname nombre nom nameasprinted""",
    "first": "firstname first givenname givennames forename fname prénom vorname",
    "last": "lastname last surname familyname lname apellido apellidos nachname",
    "id": """sisuserid studentid studentnumber studentnum studentno idnumber studentidnumber
        sisid userid id""",
    "login": """sisloginid loginid login username emailaddress email studentemail
        studentemailaddress""",
    "section": "section sections sectionname period classperiod block class",
}
_HALVES = frozenset(f"{_SPELLINGS['first']} {_SPELLINGS['last']}".split())
_NAMES = _HALVES.union(_SPELLINGS["full"].split())
_KNOWN = frozenset(" ".join(_SPELLINGS.values()).split())
_WHOSE = re.compile("^((student|pupil|learner|child)(s(?!urname))?|legal)+")
_NOT_A_PERSON = re.compile("user|login|section|course|class|school|group|assignment|file")


@dataclass(frozen=True)
class Header:
    row: Row
    name: tuple[int, ...]
    """One column with the whole name, or those of the first and the last name."""
    id: tuple[int, ...]
    login: tuple[int, ...]
    section: tuple[int, ...]
    key: tuple[int, ...]

    @property
    def is_verbatim(self) -> bool:
        return _key(self.row.cell(self.name[0])) == _key(VERBATIM)


def find_header(table: Table, name_column: str | None) -> Header | None:
    """None for a typed list."""
    candidates = possible_headers(table, name_column)
    if not candidates and name_column is not None:
        labels = headings(table)
        cause = f"no column is headed {quote(name_column)}.{did_you_mean(name_column, labels)}"
        remedy = f"Give {OPTION} one of {listed(labels)}."
        raise table.error(None, cause, option="name_column", remedy=remedy)
    if not candidates:
        return None
    row = max(candidates, key=_known)
    keys = [_key(cell) for cell in row.cells]
    if name_column is None:
        name = _name_columns(table, row, keys)
    else:
        name = _only(table, row, columns_headed(keys, [_key(name_column)]))
    details = {role: _columns_for(keys, role) for role in ("id", "login", "section")}
    return Header(row, name, **details, key=columns_headed(keys, [_key(KEY)]))


def headings(table: Table) -> list[str]:
    """The cells of the row that is likeliest to be the header."""
    return max(table.rows[:_SEARCHED_ROWS], key=lambda row: (_known(row), len(row.filled))).filled


def possible_headers(table: Table, name_column: str | None) -> list[Row]:
    wanted = _NAMES if name_column is None else frozenset({_key(name_column)})
    return [row for row in table.rows[:_SEARCHED_ROWS] if _heads(row, wanted)]


def is_name_header(text: str) -> bool:
    return _key(text) in _NAMES


def _key(label: str) -> str:
    label = label[:100].casefold().replace("#", "number")
    # "Student name (last)" is half of a name, and "Name (optional)" is all of one.
    label = re.sub(r"name ?[(,-] ?(first|last)\)?$", r"\1", label)
    key = re.sub(r"(?<=.)\(.*\)|[\W_]", "", label) or label
    half = _WHOSE.sub("", key)
    return half if half in _HALVES else key


def _known(row: Row) -> int:
    return sum(_key(cell) in _KNOWN for cell in row.filled)


def _heads(row: Row, wanted: frozenset[str]) -> bool:
    keys = [_key(cell) for cell in row.filled]
    # "Name:, Quiz 1" is a line of metadata, and "Student, Test" is Canvas's test student.
    is_metadata = len(keys) > 1 and row.filled[0].endswith(":") and _known(row) < 2
    return not is_metadata and keys != ["student", "test"] and not wanted.isdisjoint(keys)


def columns_headed(keys: list[str], labels: Sequence[str]) -> tuple[int, ...]:
    """Return the places of the columns with these keys, in the order of `labels`."""
    return tuple(at for label in labels for at, key in enumerate(keys) if key == label)


def _columns_for(keys: list[str], role: str) -> tuple[int, ...]:
    return columns_headed(keys, _SPELLINGS[role].split())


def _name_columns(table: Table, row: Row, keys: list[str]) -> tuple[int, ...]:
    first, last = _columns_for(keys, "first"), _columns_for(keys, "last")
    # Beside "Surname" or "First name", a plain "Name" is the other half.
    half = columns_headed(keys, ("name", "nombre", "nom"))
    if (first and last) or ((first or last) and half):
        return _only(table, row, first or half) + _only(table, row, last or half)
    possible = tuple(
        at
        for at, key in enumerate(keys)
        if key in _NAMES or (key.endswith("name") and not _NOT_A_PERSON.search(key))
    )
    return _only(table, row, possible)


def _only(table: Table, row: Row, columns: tuple[int, ...]) -> tuple[int, ...]:
    if len(columns) == 1:
        return columns
    labels = [row.cell(at) for at in columns]
    count = "two" if len(labels) == 2 else len(labels)
    cause = f"{count} columns could hold the names: {listed(labels)}."
    if len(set(map(_key, labels))) == 1:
        raise table.error(row, f"{cause} Keep one and rename the rest.")
    raise table.error(row, cause, option="name_column", remedy=f"Choose one with {OPTION}.")
