"""Finds a roster's header row, and what each of its columns holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from generator.errors import OPTION, did_you_mean
from generator.inputs.tables.rows import FileRow, FileTable, quote, quote_all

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
    row: FileRow
    name: tuple[int, ...]
    """One column with the whole name, or those of the first and the last name."""
    id: tuple[int, ...]
    login: tuple[int, ...]
    section: tuple[int, ...]
    key: tuple[int, ...]

    @property
    def is_verbatim(self) -> bool:
        return _fold_header(self.row.cell(self.name[0])) == _fold_header(VERBATIM)


def find_header(table: FileTable, name_column: str | None) -> Header | None:
    """Return the roster's header, or None for a typed list, which has none."""
    candidates = possible_headers(table, name_column)
    if not candidates and name_column is not None:
        labels = likeliest_headings(table)
        cause = f"no column is headed {quote(name_column)}.{did_you_mean(name_column, labels)}"
        remedy = f"Give {OPTION} one of {quote_all(labels)}."
        raise table.error(None, cause, option="name_column", remedy=remedy)
    if not candidates:
        return None
    row = max(candidates, key=_count_known)
    keys = [_fold_header(cell) for cell in row.cells]
    if name_column is None:
        name = _name_columns(table, row, keys)
    else:
        name = _only_column(table, row, columns_headed(keys, [_fold_header(name_column)]))
    details = {role: _columns_for(keys, role) for role in ("id", "login", "section")}
    return Header(row, name, **details, key=columns_headed(keys, [_fold_header(KEY)]))


def likeliest_headings(table: FileTable) -> list[str]:
    """Return the cells of the row that is likeliest to be the header."""
    rows = table.rows[:_SEARCHED_ROWS]
    return max(rows, key=lambda row: (_count_known(row), len(row.texts))).texts


def possible_headers(table: FileTable, name_column: str | None) -> list[FileRow]:
    wanted = _NAMES if name_column is None else frozenset({_fold_header(name_column)})
    return [row for row in table.rows[:_SEARCHED_ROWS] if _is_header(row, wanted)]


def is_name_header(text: str) -> bool:
    return _fold_header(text) in _NAMES


def _fold_header(label: str) -> str:
    label = label[:100].casefold().replace("#", "number")
    # "Student name (last)" is half of a name, and "Name (optional)" is all of one.
    label = re.sub(r"name ?[(,-] ?(first|last)\)?$", r"\1", label)
    key = re.sub(r"(?<=.)\(.*\)|[\W_]", "", label) or label
    half = _WHOSE.sub("", key)
    return half if half in _HALVES else key


def _count_known(row: FileRow) -> int:
    return sum(_fold_header(cell) in _KNOWN for cell in row.texts)


def _is_header(row: FileRow, wanted: frozenset[str]) -> bool:
    keys = [_fold_header(cell) for cell in row.texts]
    # "Name:, Quiz 1" is a line of metadata, and "Student, Test" is Canvas's test student.
    is_metadata = len(keys) > 1 and row.texts[0].endswith(":") and _count_known(row) < 2
    return not is_metadata and keys != ["student", "test"] and not wanted.isdisjoint(keys)


def columns_headed(keys: list[str], labels: Sequence[str]) -> tuple[int, ...]:
    """Return the places of the columns with these keys, in the order of `labels`."""
    return tuple(at for label in labels for at, key in enumerate(keys) if key == label)


def _columns_for(keys: list[str], role: str) -> tuple[int, ...]:
    return columns_headed(keys, _SPELLINGS[role].split())


def _name_columns(table: FileTable, row: FileRow, keys: list[str]) -> tuple[int, ...]:
    first, last = _columns_for(keys, "first"), _columns_for(keys, "last")
    # Beside "Surname" or "First name", a plain "Name" is the other half.
    half = columns_headed(keys, ("name", "nombre", "nom"))
    if (first and last) or ((first or last) and half):
        return _only_column(table, row, first or half) + _only_column(table, row, last or half)
    possible = tuple(
        at
        for at, key in enumerate(keys)
        if key in _NAMES or (key.endswith("name") and not _NOT_A_PERSON.search(key))
    )
    return _only_column(table, row, possible)


def _only_column(table: FileTable, row: FileRow, columns: tuple[int, ...]) -> tuple[int, ...]:
    if len(columns) == 1:
        return columns
    labels = [row.cell(at) for at in columns]
    count = "two" if len(labels) == 2 else len(labels)
    cause = f"{count} columns could hold the names: {quote_all(labels)}."
    if len(set(map(_fold_header, labels))) == 1:
        raise table.error(row, f"{cause} Keep one and rename the rest.")
    raise table.error(row, cause, option="name_column", remedy=f"Choose one with {OPTION}.")
