"""A teacher's changes to a table. They are laid over the file, which stays as it came."""

from collections import Counter
from dataclasses import dataclass, field, replace
from hashlib import sha256

from generator.inputs.data.pairs import DataFile
from generator.inputs.tables.rows import FileRow


@dataclass
class Mends:
    """The text typed over cells, by row and column, and the rows left out. Rows go by their key."""

    cells: dict[str, dict[int, str]] = field(default_factory=dict)
    left_out: set[str] = field(default_factory=set)


def rows_by_key(file: DataFile) -> dict[str, FileRow]:
    """Key each row by what it holds, so that its mends follow it if the file is sorted."""
    seen, rows = Counter[str](), {}
    for row in file.layout.body:
        digest = sha256("\t".join(row.cells).rstrip("\t").encode()).hexdigest()[:12]
        seen[digest] += 1
        rows[f"{digest}-{seen[digest]}"] = row
    return rows


def apply_mends(file: DataFile, mends: Mends) -> DataFile:
    """Return the file as mended. Its header stays the one that was found before."""
    rows = rows_by_key(file)
    for key in mends.cells.keys() & rows.keys():
        row, typed = rows[key], mends.cells[key]
        width = max(len(row.cells), *(at + 1 for at in typed))
        cells = tuple(typed.get(at, row.cell(at)) for at in range(width))
        # A row must hold something, and a dash is read as no value.
        rows[key] = replace(row, cells=cells if any(cells) else ("-",) * width)
    aside = {rows[key]: "you chose to" for key in mends.left_out & rows.keys()}
    return replace(file, layout=replace(file.layout, body=tuple(rows.values()), set_aside=aside))
