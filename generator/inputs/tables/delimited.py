"""Splits CSV, TSV and plain lists into rows."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from generator.errors import StatsheetError
from generator.inputs.tables.rows import FileRow, tidy_text

_FILLED = re.compile(r"[^\s,;]")


def find_separator(text: str, path: str) -> str:
    """Return the character between the text's columns, or "" if it has a single column."""
    outline = _sample_lines(text)
    present = [separator for separator in ",;\t" if separator in outline]
    if len(present) < 2:
        # Most files leave nothing to choose, and clevercsv is slow to import.
        return "".join(present)
    from clevercsv import Detector

    dialect = Detector().detect(outline, delimiters=present)
    if dialect is None:
        raise StatsheetError(
            f"{path}: it is unclear whether commas, semicolons or tabs separate the columns. "
            "Add a header row, or save the table as xlsx."
        )
    return str(dialect.delimiter)


def _sample_lines(text: str) -> str:
    """Return the first lines, with each cell cut down to a letter or a digit.

    clevercsv's time grows with the cube of a cell's length: a minute for 16 kB of "a.a.a.".
    """
    lines = islice(filter(_FILLED.search, text.split("\n")), 60)
    sample = "\n".join(line[:2000] for line in lines)[:12_000]
    return re.sub(r'[^,;\t\n"]+', lambda run: _stand_in(run[0]), sample) or "a"


def _stand_in(run: str) -> str:
    if run.isspace():
        return ""
    return "1" if re.match(r"\W{0,3}\d", run) else "a"


def split_rows(text: str, separator: str, path: str) -> Iterator[FileRow]:
    lines = text.split("\n")
    # Strict, because an unclosed quotation mark would swallow every row below it.
    reader = csv.reader(
        (line.rstrip(" ") + "\n" for line in lines),
        delimiter=separator or "\t",
        skipinitialspace=True,
        strict=True,
    )
    start = 0
    try:
        for cells in reader:
            if any(cells):
                typed = "\n".join(lines[start : reader.line_num])
                yield FileRow(start + 1, tuple(map(tidy_text, cells)), typed)
            start = reader.line_num
    except csv.Error as error:
        raise StatsheetError(
            f'{path}:{start + 1}: a cell here has a stray quotation mark ("), or is past the '
            f"limit of {csv.field_size_limit():,} characters. Remove the mark or shorten the cell."
        ) from error
