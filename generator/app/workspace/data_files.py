"""Tables of a teacher's own data, kept under data/, their mends, and a picture of two columns."""

from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from pathlib import Path

from pydantic import TypeAdapter

from generator.builds.folder import write_atomic
from generator.builds.stored_files import (
    MAX_NAME,
    STORE_LOCK,
    TABLES,
    FileStore,
    StoredFile,
    mends_path,
)
from generator.errors import StatsheetError
from generator.figures.drawing import lay_out_figure
from generator.formulas.axes import axis_for
from generator.held_files import read_file, remove
from generator.inputs.data.mends import Mends, rows_by_key
from generator.inputs.data.pairs import DataFile, DataTable, check_rows, open_data
from generator.inputs.tables.numerals import is_number
from generator.inputs.tables.rows import FileRow, is_missing, quote, tidy_text
from generator.inputs.tables.upload import Upload, file_stem, load_upload
from generator.record.blocks import Figure, Line, Series
from generator.record.plan import DataColumn
from generator.stats.fit import fit_line

_MENDS = TypeAdapter(Mends)


def data_store(home: Path) -> FileStore:
    return FileStore(home, "data", TABLES)


@lru_cache(maxsize=2)
def open_source(source: Upload | str) -> DataFile:
    """Open a file's content or a shipped set. A large workbook is slow to open at every mend."""
    return open_data(source, [])


def load_table(file: StoredFile) -> Upload:
    return Upload(file.name, load_upload(file.path).content)


def save_data(home: Path, upload: Upload, name: str = "") -> StoredFile:
    """Store the file as it came, unless it has a fault that mending its cells could not cure."""
    opened = open_source(upload)
    with opened.table.blame_sheet():
        check_rows(opened.table, opened.layout)
    if len(opened.columns) < 2 or len(opened.layout.body) < 3:
        # Reading it tells why.
        opened.read(None, None)
        raise StatsheetError("A line needs two columns of numbers.")
    store, suffix = data_store(home), Path(upload.name).suffix.lower()
    with STORE_LOCK:
        name = name.strip() or file_stem(upload)[:MAX_NAME]
        same = store.find_by_name(name)
        if same and read_file(same.path) == upload.content:
            return same
        file = store.add(name, suffix if suffix in TABLES else ".txt", upload.content)
        remove(mends_path(home, file))
        return file


def read_mends(home: Path, file: StoredFile) -> Mends:
    try:
        return _MENDS.validate_json(read_file(mends_path(home, file)))
    except (FileNotFoundError, ValueError):
        return Mends()


def _change_row(
    home: Path, file: StoredFile, key: str, change: Callable[[Mends, FileRow], None]
) -> None:
    with STORE_LOCK:
        if not (row := rows_by_key(open_source(load_table(file))).get(key)):
            raise StatsheetError("That row has been changed in the file. Reload the page.")
        change(mends := read_mends(home, file), row)
        write_atomic(mends_path(home, file), _MENDS.dump_json(mends))


def mend_cell(home: Path, file: StoredFile, key: str, column: int, typed: str) -> None:
    """Lay a number, or nothing, over a cell. Its own text takes the mend away again."""
    text = tidy_text(typed)

    def change(mends: Mends, row: FileRow) -> None:
        cells = mends.cells.pop(key, {}) | {column: text}
        if text == row.cell(column):
            del cells[column]
        elif not (is_number(text) or is_missing(text)):
            # This also keeps names out of the mends, so erasing a class need not look there.
            raise StatsheetError(f"{quote(text)} is not a number.", option="value")
        if cells:
            mends.cells[key] = cells

    _change_row(home, file, key, change)


def leave_out_row(home: Path, file: StoredFile, key: str, *, out: bool) -> None:
    """Leave a row out, or else put it back."""
    change = set.add if out else set.discard
    _change_row(home, file, key, lambda mends, _: change(mends.left_out, key))


def _label(column: DataColumn) -> str:
    return f"{column.name} ({column.unit})" if column.unit else column.name


def data_figure(table: DataTable) -> Figure:
    """The points and their least-squares line."""
    xs, ys = table.x.values, table.y.values
    line = fit_line(xs, ys)
    start, end = ((x, Decimal(line.intercept + line.slope * x)) for x in (min(xs), max(xs)))
    return Figure(
        axis_for(_label(table.x), xs, most=7),
        axis_for(_label(table.y), (*ys, start[1], end[1]), most=7),
        (Series(tuple(zip(xs, ys, strict=True))),),
        alt=f"Scatterplot of {len(xs)} points and the least-squares line.",
        lines=(Line(start, end),),
    )


def data_plot(table: DataTable) -> bytes:
    """A PNG of the table's figure."""
    # Imported here, so that the page starts without matplotlib.
    from generator.writers.plot_files import PlotFiles

    return PlotFiles().png(lay_out_figure(data_figure(table), 340, 220, 9), 240)
