"""What one row of a roster says about a student."""

from dataclasses import dataclass

from generator.inputs.rosters.accommodations import Accommodation
from generator.inputs.tables.rows import FileRow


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
