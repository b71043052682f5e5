"""Reads the students from a roster that has a header row."""

import re
from collections.abc import Iterator

from generator.inputs.rosters import names
from generator.inputs.rosters.accommodations import read_accommodations
from generator.inputs.rosters.entries import Notice, RosterRow, skip_notice
from generator.inputs.rosters.header import Header, is_name_header
from generator.inputs.rosters.remarks import is_remarked_name, split_remarks
from generator.inputs.tables.numerals import is_number
from generator.inputs.tables.rows import FileRow, FileTable, is_missing, unguard_cell
from generator.inputs.tables.summaries import summary_rows


def read_columns(table: FileTable, header: Header) -> Iterator[RosterRow | Notice]:
    at = table.rows.index(header.row)
    rows = table.rows[at + 1 :]
    yield from (skip_notice(row, "it is above the header") for row in table.rows[:at])
    if header.is_verbatim:
        for row in rows:
            if name := unguard_cell(row.cell(header.name[0])):
                yield _make_entry(table, header, row, name, "")
            else:
                yield skip_notice(row, "it has no name")
        return
    texts = {row: _name_cells(table, header, row) for row in rows}
    if len(header.row.texts) == 1 and not re.search("last", header.row.typed, re.IGNORECASE):
        names.check_one_to_a_line(table, [(row, text) for row, (text,) in texts.items()])
    summaries = summary_rows(rows)
    listed = [" ".join(texts[row]) for row in rows if row not in summaries]
    if 2 * sum(" " in name for name in listed) < len(listed):
        # Where students go by first names, Max and Min are among them.
        summaries = set()
    columns = [split_remarks(column) for column in zip(*texts.values(), strict=True)]
    for row, *parted in zip(rows, *columns, strict=True):
        yield _read_row(table, header, row, parted, row in summaries)


def _name_cells(table: FileTable, header: Header, row: FileRow) -> list[str]:
    if len(header.row.texts) == 1 and _overruns(table, header, row):
        return [", ".join(row.texts)]
    return [unguard_cell(row.cell(at)) for at in header.name]


def _overruns(table: FileTable, header: Header, row: FileRow) -> bool:
    return table.separator == "," and any(row.cells[len(header.row.cells) :])


def _read_row(
    table: FileTable, header: Header, row: FileRow, parted: list[tuple[str, str]], is_summary: bool
) -> RosterRow | Notice:
    student_id, login = _first_value(row, header.id), _first_value(row, header.login)
    # "Total" or "Exported on 3 May" may sit in the id column, and is nobody's id.
    is_known = any(
        key and " " not in key and not (names.is_gradebook_row(key) or names.is_note(key))
        for key in (student_id, login)
    )
    parts = [name for name, _ in parted]
    text = " ".join(filter(None, parts))
    remark = " ".join(remark for _, remark in parted if remark)
    if row.texts == header.row.texts or (is_name_header(text) and not is_known):
        return skip_notice(row, "it repeats the header")
    # With both halves of a name, "Mean" is a surname.
    is_labelled = (is_summary or names.is_gradebook_row(row.texts[0])) and (
        len(parts) == 1 or not all(parts) or is_number(parts[0]) or is_number(parts[1])
    )
    if not is_known and (names.is_gradebook_row(text) or is_labelled):
        return skip_notice(row, "it is not a student")
    whole = " ".join(_name_cells(table, header, row))
    if not is_known and names.is_note(whole) and not is_remarked_name(whole):
        return skip_notice(row, "it is a title or a note")
    if len(header.row.texts) > 1 and _overruns(table, header, row):
        raise table.error(
            row,
            f"{row.excerpt} has more cells than the header. Put quotation marks round a "
            "name that has a comma, or give every column a header.",
        )
    name = names.join_name(*parts) if len(parts) == 2 else names.whole_name(table, row, parts[0])
    if names.is_test_student(name):
        return skip_notice(row, "it is Canvas's test student")
    if not _is_name(name):
        if is_known:
            raise table.error(
                row, f"{row.excerpt} has an id or a login but no name. Add it, or delete the row."
            )
        return skip_notice(row, "it has no name")
    return _make_entry(table, header, row, name, remark)


def _make_entry(
    table: FileTable, header: Header, row: FileRow, name: str, remark: str
) -> RosterRow:
    student_id = _first_value(row, header.id)
    preferred = bool(header.id) and student_id == _first_value(row, header.id[:1])
    accommodations, unmet = read_accommodations(table, header.row, row)
    return RosterRow(
        row,
        name,
        id=student_id,
        id_kind="" if preferred else "other",
        login=_first_value(row, header.login),
        section=_first_value(row, header.section),
        accommodations=frozenset(accommodations),
        unmet=tuple(unmet),
        remark=remark,
        key=_first_value(row, header.key),
    )


def _is_name(text: str) -> bool:
    # Na and Nan are names, though they mark a missing value among numbers.
    return text.isalpha() or not is_missing(text)


def _first_value(row: FileRow, columns: tuple[int, ...]) -> str:
    return next((unguard_cell(row.cell(at)) for at in columns if not is_missing(row.cell(at))), "")
