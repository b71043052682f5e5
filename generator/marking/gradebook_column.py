"""Which column of a gradebook's export a quiz's scores go in, and what they are out of there."""

import re
from dataclasses import dataclass
from decimal import Decimal

from generator.errors import OPTION, StatsheetError
from generator.inputs.responses.cells import read_number
from generator.inputs.rosters.header import Header
from generator.inputs.tables.rows import FileRow, FileTable, quote
from generator.marking.tables import format_points

# Canvas adds its own number to a title. Moodle adds how it is shown, and the activity's kind.
_SUFFIX = re.compile(r" \((\d+|real)\)$")
_KIND = re.compile(r"^(assignment|quiz): ")
# Canvas drops a column that it takes for a total, and reads "(12)" as an assignment's number.
_A_TOTAL = re.compile(r"(Current|Final|Override) (Score|Points|Grade|Status)")
_A_NUMBER = re.compile(r"\((\d+)\)$")
_MOODLES = re.compile(r".* \(real\)|id number|last downloaded from this course")
_MOODLES_TOTAL = Decimal(100)


class NeedsTotal(StatsheetError):
    """Moodle's export does not say what a column is out of."""


@dataclass(frozen=True)
class GradebookColumn:
    """The column at index `at`. `stated` is the row that gives each column's total, if any."""

    at: int
    title: str
    is_new: bool
    total: Decimal
    stated: FileRow | None


def find_column(
    table: FileTable, header: Header, title: str, points: Decimal, out_of: str
) -> GradebookColumn:
    """Return the column for a quiz of so many `points`. `out_of` is its total, if typed."""
    labels = [cell.casefold() for cell in header.row.cells]
    stated = next((r for r in table.rows if "points possible" in map(str.casefold, r.cells)), None)
    is_moodle = not stated and any(map(_MOODLES.fullmatch, labels))
    name = title if is_moodle else _A_NUMBER.sub(r"[\1]", _A_TOTAL.sub(r"\1-\2", title))
    # Any title but a total's may be the whole header of one of Canvas's own assignments.
    at = _column_index(table, header, [name] if _A_TOTAL.search(title) else [title, name])
    is_new = at >= len(labels)
    name = name if is_new else header.row.cell(at)
    said = _parse_total(out_of) if out_of else None
    if is_moodle and not (is_new or said) and name.endswith(")"):
        raise NeedsTotal(
            f"Moodle's export does not say what {quote(name)} is out of.",
            place=table.path,
            option="out_of",
            remedy=f"Give {OPTION} its maximum grade in Moodle. "
            "That is 100 for a column that an import added, unless you have changed it.",
        )
    total = said or (_MOODLES_TOTAL if is_moodle else points)
    if stated and stated.cell(at) and total not in read_number(stated.cell(at)):
        theirs, ours = stated.cell(at), format_points(total)
        cause = f"{quote(name)} is out of {theirs}, but the quiz is out of {ours}."
        remedy = f"Change it in the gradebook, or name a new column with {OPTION}."
        raise table.error(stated, cause, option="column", remedy=remedy)
    return GradebookColumn(at, name, is_new, total, stated)


def _parse_total(typed: str) -> Decimal:
    total = next(iter(read_number(typed.strip())), Decimal(0))
    if not 0 < total <= 10_000:
        remedy = f"Give {OPTION} the column's total, such as 10."
        raise StatsheetError(f"{quote(typed)} is not a total.", option="out_of", remedy=remedy)
    return total


def _column_index(table: FileTable, header: Header, titles: list[str]) -> int:
    whole = [cell.casefold() for cell in header.row.cells]
    bare = [_SUFFIX.sub("", label) for label in whole]
    barest = [_KIND.sub("", label) for label in bare]
    wanted = [title.strip().casefold() for title in titles]
    tries = [(labels, each) for labels in (whole, bare, barest) for each in wanted]
    tries += [(barest, _KIND.sub("", each)) for each in wanted]
    matches = ([at for at, label in enumerate(labels) if label == each] for labels, each in tries)
    found = next(filter(None, matches), [])
    if len(found) > 1 or {*found} & {*header.name, *header.id, *header.login, *header.section}:
        whose = "Several columns" if len(found) > 1 else "The students' own details"
        cause = f"{whose} have the header {quote(titles[0])}."
        remedy = f"Give {OPTION} the whole header of a column of scores, or a new one."
        raise table.error(header.row, cause, option="column", remedy=remedy)
    return found[0] if found else max(len(row.cells) for row in table.rows)
