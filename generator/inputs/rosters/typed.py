"""Reads the students from a typed list: one name a line, and no header."""

import re
from collections.abc import Iterator
from itertools import pairwise

from generator.errors import OPTION
from generator.inputs.rosters import names
from generator.inputs.rosters.entries import Notice, RosterRow, skip_notice
from generator.inputs.rosters.remarks import is_remarked_name, split_remark, split_remarks
from generator.inputs.tables.rows import FileRow, FileTable, quote

_BULLET = re.compile(r"^(\d{1,4}[.)]|[-*•]) ")


def read_list(table: FileTable) -> Iterator[RosterRow | Notice]:
    rows: list[FileRow] = []
    for row in table.rows:
        # Below the first student, "Kai Wu: absent" is another, and not a note.
        label = split_remark(row.texts[0])[0]
        is_remarked = rows and is_remarked_name(row.texts[0])
        if (names.is_note(row.texts[0]) and not is_remarked) or names.is_gradebook_row(label):
            yield skip_notice(row, "it is a title or a note")
        else:
            rows.append(row)
    if _has_gap_after_first(rows):
        if not re.search(r"\d", rows[0].typed) or re.search(r"\d", rows[1].typed):
            raise table.error(
                rows[0],
                f"{rows[0].excerpt} could be a title or a student. Delete the empty line below "
                'it if it is a student; otherwise put a line "Name" above the first student.',
            )
        yield skip_notice(rows.pop(0), "it is a title")
    if _has_title_over_bullets(rows):
        yield skip_notice(rows.pop(0), "it stands above the list, so it is taken as a title")
    typed = [_BULLET.sub("", _name_line(table, row)) for row in rows]
    parted = split_remarks(typed)
    lines = [line for line, _ in parted]
    names.check_one_to_a_line(table, list(zip(rows, typed, strict=True)))
    # Among "First Last" lines, a comma may as well bring in a remark: "Sam Lee, absent".
    is_mixed = any(" " in line and "," not in line for line in lines)
    for row, (line, remark) in zip(rows, parted, strict=True):
        name = names.whole_name(table, row, line)
        if not name or names.is_test_student(name):
            yield skip_notice(row, "it is not a student")
            continue
        if row is rows[0] and (doubt := names.describe_oddity(line, lines[1:])):
            yield Notice(
                row,
                f"Took row {row.number} ({row.excerpt}) as a student, though {doubt}. If it is a "
                'title, delete it or put a line "Name" below it.',
            )
        if is_mixed and names.is_inverted(line):
            yield Notice(row, f"Read row {row.number} ({row.excerpt}) as {quote(name)}.")
        yield RosterRow(row, name, remark=remark)


def _has_gap_after_first(rows: list[FileRow]) -> bool:
    """Whether an empty line follows the first, in a list that is not double-spaced."""
    gaps = [below.number - above.number > 1 for above, below in pairwise(rows[:3])]
    return gaps == [True, False]


def _has_title_over_bullets(rows: list[FileRow]) -> bool:
    """Whether every line but the first has a bullet, or a number counting from 1."""
    marks = [_BULLET.match(row.texts[0]) for row in rows]
    is_list = len(marks) > 2 and not marks[0] and all(marks[1:])
    return is_list and not re.match(r"(?!0*1\D)\d", rows[1].texts[0])


def _name_line(table: FileTable, row: FileRow) -> str:
    cells = row.texts
    # A person types a space after the comma. Without one, these are two columns in either order.
    is_typed = table.separator == "," and ", " in row.typed
    line = ", ".join(cells)
    # A comma between brackets is a remark's own.
    bare = re.sub(r"\(.*?\)|\[.*?\]", "", _BULLET.sub("", line)[:1000])
    has_more = len(cells) > 1 and (not is_typed or re.search(r",.*[\d@]|[\d@].*,", bare))
    if has_more or "; " in bare:
        raise table.error(
            row,
            f"{row.excerpt} has several parts, and no header says which is the name.",
            option="name_column",
            remedy='Head the names "Name", or "First name" and "Last name". If they have a '
            f"header already, give it with {OPTION}.",
        )
    return line
