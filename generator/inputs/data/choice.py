"""Decides which columns are x and y."""

import re
from collections.abc import Sequence

from generator.errors import OPTION, StatsheetError, did_you_mean
from generator.inputs.data.header import DataLayout, Heading, fold_label
from generator.inputs.tables.numerals import is_number
from generator.inputs.tables.rows import FileRow, FileTable, is_missing, quote, quote_all

_ID = re.compile(r"(\b|_)(id|no\.?|number|index|bib|code)$|#$", re.IGNORECASE)
_WHO = re.compile("student|pupil|person|participant|subject|runner|player|row", re.IGNORECASE)
# It may be a measurement, unlike "Student 4" or an address.
_FIGURES = re.compile(r"=|(about |approx\.? |\W{1,3})?\d", re.IGNORECASE)


def choose_columns(
    table: FileTable, layout: DataLayout, x: str | None, y: str | None
) -> tuple[Heading, Heading]:
    first = None if x is None else find_column(table, layout, "x", x)
    second = None if y is None else find_column(table, layout, "y", y)
    given = first, second
    if first and second:
        if first == second:
            cause = f"x and y both name {quote(first.label)}."
            remedy = f"Choose another column with {OPTION}."
            raise table.error(None, cause, option="y", remedy=remedy)
        return first, second
    numeric = numeric_headings(layout)
    free = [heading for heading in numeric if heading not in given]
    if len(free) > given.count(None):
        cause = f"{len(numeric)} columns hold numbers: {quote_all([one.label for one in numeric])}."
        axis, also = "y" if first else "x", "" if first or second else ", and y likewise"
        raise table.error(None, cause, option=axis, remedy=f"Choose {axis} with {OPTION}{also}.")
    if len(free) < given.count(None):
        raise _too_few_error(table, layout, numeric)
    pair = first or free[0], second or free[-1]
    numbering = [one for one in pair if one not in given and _is_numbering(one, layout.rows)]
    if numbering and (unread := unreadable_columns(layout)):
        heading, row = unread[-1]
        raise table.error(
            row,
            f"{explain_non_number(heading, row.cell(heading.at))} {quote(numbering[0].label)} only "
            "seems to number the rows, so it was not taken instead.",
            option="x" if numbering[0] is pair[0] else "y",
            remedy=f"If you do mean it, name it with {OPTION}.",
        )
    return pair


def is_id_column(heading: Heading, rows: Sequence[FileRow]) -> bool:
    """Whether its heading, too, says that the column only numbers the rows. "Week" does not."""
    is_headed_so = _ID.search(heading.name) or _WHO.fullmatch(heading.name)
    return bool(is_headed_so) and _is_numbering(heading, rows)


def _is_numbering(heading: Heading, rows: Sequence[FileRow]) -> bool:
    """Whether the column is headed as one of ids, or counts the rows, a few gaps allowed."""
    cells = [row.cell(heading.at) for row in rows if row.cell(heading.at)]
    if not all(cell.isascii() and cell.isdigit() and len(cell) < 20 for cell in cells):
        return False
    numbers = [*map(int, cells)]
    counts = max(numbers) - min(numbers) < 1.25 * len(numbers)
    is_in_order = min(numbers) <= 1 or numbers == sorted(numbers)
    is_distinct = len(set(numbers)) == len(numbers)
    return is_distinct and bool(_ID.search(heading.name) or (counts and is_in_order))


def unreadable_columns(layout: DataLayout) -> list[tuple[Heading, FileRow]]:
    """Find columns of figures that are not numbers, such as times, with each one's first row."""
    found, numeric = [], numeric_headings(layout)
    for heading in layout.headings:
        filled = [row for row in layout.rows[:200] if not is_missing(row.cell(heading.at))]
        figures = [row for row in filled if _FIGURES.match(row.cell(heading.at))]
        unread = [row for row in figures if not is_number(row.cell(heading.at))]
        if unread and heading not in numeric and 2 * len(figures) >= len(filled):
            found.append((heading, unread[0]))
    return found


def find_column(table: FileTable, layout: DataLayout, option: str, name: str) -> Heading:
    headings, wanted = layout.headings, fold_label(name)
    matches = (
        [heading for heading in headings if heading.label == name]
        or [heading for heading in headings if fold_label(heading.label) == wanted]
        or [heading for heading in headings if fold_label(heading.name) == wanted]
        or [each for each in headings if wanted.removeprefix("column") == str(each.at + 1)]
    )
    if len(matches) == 1:
        return matches[0]
    if matches:
        cause = f"{quote(name)} fits {quote_all([one.label for one in matches])}."
        remedy = f"Add the unit, or give {OPTION} its number, such as {matches[0].at + 1}."
    else:
        hint = did_you_mean(name, [heading.name[:60] for heading in headings])
        cause = f"no column is called {quote(name)}.{hint}"
        remedy = f"Give {OPTION} one of {quote_all([heading.label for heading in headings])}."
    raise table.error(None, cause, option=option, remedy=remedy)


def numeric_headings(layout: DataLayout) -> list[Heading]:
    """Return the columns of mostly numbers, so that a typing slip is reported, not passed over."""
    counts = {}
    for heading in layout.headings:
        cells = [row.cells[heading.at] for row in layout.rows if heading.at < len(row.cells)]
        # Enough to judge by, and quick on the widest table.
        present = [cell for cell in cells if cell and not is_missing(cell)][:200]
        numbers = sum(map(is_number, present))
        if numbers and 2 * numbers >= len(present):
            counts[heading] = numbers
    # A result worked out beside the table is not a third variable.
    full = [heading for heading, numbers in counts.items() if numbers >= 3]
    return full if len(full) >= 2 else list(counts)


def _too_few_error(table: FileTable, layout: DataLayout, numeric: list[Heading]) -> StatsheetError:
    found = f"only {quote(numeric[0].label)} holds" if numeric else "no column holds"
    message = f"a line needs two columns of numbers, and {found} numbers."
    if len(layout.headings) == 1:
        return StatsheetError(
            f"{table.path}: {message} Separate x from y with a comma, a semicolon or a tab."
        )
    # Names come first as a rule, so the column that was meant is likelier on the right.
    for heading in reversed(layout.headings):
        for row in () if heading in numeric else layout.rows:
            cell = row.cell(heading.at)
            if not is_missing(cell) and not is_number(cell):
                return table.error(row, f"{message} {explain_non_number(heading, cell)}")
    return StatsheetError(f"{table.path}: {message} Fill in a column for x and one for y.")


def explain_non_number(heading: Heading, cell: str) -> str:
    where = f"{quote(cell)} under {quote(heading.label)}"
    if cell.startswith("="):
        return f"{where} is a formula with no result. Open it in a spreadsheet and save it again."
    if re.fullmatch(r"\d+(:\d\d){1,2}([.,]\d+)?", cell):
        return f"{where} is a time, not a number. Write it in one unit, such as seconds."
    return f"{where} is not a number. Write a plain number, or leave the cell empty."
