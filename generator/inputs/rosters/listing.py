"""What one row of a roster says about a student."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from generator.inputs.rosters.accommodations import Accommodation
from generator.inputs.rosters.names import has_suffix, is_inverted, is_plain_name, to_first_last
from generator.inputs.tables.rows import FileRow, FileTable, quote

_JOINED = re.compile(" and | ?[&+/|] ?")


@dataclass(frozen=True)
class RosterRow:
    row: FileRow
    name: str
    id: str = ""
    id_kind: str = ""
    """Empty for the school's own id. Another column's ids may overlap with those."""
    login: str = ""
    section: str = ""
    accommodations: frozenset[Accommodation] = frozenset()
    unmet: tuple[str, ...] = ()
    """Entries under accommodations that no copy can meet."""
    remark: str = ""
    """What stood beside the name."""
    key: str = ""


@dataclass(frozen=True)
class Notice:
    row: FileRow
    text: str


def skip_notice(row: FileRow, reason: str) -> Notice:
    return Notice(row, f"Skipped row {row.number} ({row.excerpt}): {reason}.")


def check_one_to_a_line(table: FileTable, lines: Sequence[tuple[FileRow, str]]) -> None:
    """Refuses "Al Roy, Kai Wu", unless other lines show that the list puts surnames first."""
    doubled = {row for row, line in lines if _are_two_names(line.split(","))}
    is_inverted_list = any(is_inverted(line) for row, line in lines if row not in doubled)
    for row, line in lines:
        joined = _are_two_names(_JOINED.split(line)) or _are_two_names(
            re.split(" {3,}", row.typed.strip())
        )
        if joined or (row in doubled and not is_inverted_list):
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
