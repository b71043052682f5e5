"""Opens a roster or a data file, going by its content: exports often have the wrong extension."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from generator.errors import StatsheetError
from generator.files import detect_encoding
from generator.inputs.tables.delimited import find_separator, split_rows
from generator.inputs.tables.rows import FileRow, FileTable, quote, quote_all, tidy_text
from generator.inputs.tables.upload import Upload, load_upload

SheetTest = Callable[[FileTable], object]
Gather = Callable[[Iterable[FileRow]], tuple[FileRow, ...]]

MAX_COLUMNS = 500
# Titles, headers and notes do not count towards a limit on students or on data rows.
_SPARE_ROWS = 100
# A zip, as xlsx and .ods are, and the container of Excel 97.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FORMATS = {
    b"%pdf": "a PDF",
    b"\x89png": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"**ti8": "a calculator's own file",
    b'{"': "JSON, or a shortcut to an online document",
    b'[{"': "JSON",
    b"{\\rtf": "a rich-text document",
    b"<!doctype": "a web page",
    b"<html": "a web page",
    b"<table": "a web page",
    b"<?xml": "an XML document",
}


def read_table(
    source: Path | Upload,
    most_rows: int,
    too_many: str,
    *,
    work_out_sums: bool,
    sheet_tests: Sequence[SheetTest] = (),
) -> FileTable:
    """Read a file as a table, or refuse with `too_many` once it is well past `most_rows`.

    Without `work_out_sums`, a workbook's `=1+1` is that text rather than 2. Of its sheets, the
    first to pass the earliest of `sheet_tests` is read, or else the first with three rows.
    """
    upload = load_upload(source)
    gather = partial(_collect_rows, path=upload.name, most_rows=most_rows, too_many=too_many)
    if upload.content.startswith(_WORKBOOKS):
        table = _read_workbook(upload, gather, work_out_sums, sheet_tests)
    else:
        table = _read_text(upload, gather)
    if not table.rows:
        raise StatsheetError(f"{table.path} is empty. Check that it was saved or exported in full.")
    return table


def _read_text(upload: Upload, gather: Gather) -> FileTable:
    path, content = upload.name, upload.content
    for signature, kind in _OTHER_FORMATS.items():
        if content[:100].lstrip().lower().startswith(signature):
            raise StatsheetError(f"{path} is {kind}. Save the table as CSV or xlsx.")
    encoding = detect_encoding(content, path)
    text = re.sub("\r\n?", "\n", content.decode(encoding, "replace").lstrip("\ufeff"))
    separator = find_separator(text, path)
    table = FileTable(path, gather(split_rows(text, separator, path)), separator)
    if encoding.lower().startswith("utf"):
        return table
    words = (word for row in table.rows for cell in row.cells for word in cell.split())
    accented = [*dict.fromkeys(word for word in words if not word.isascii())]
    notice = (
        f"The file is not in Unicode, so its accents are a guess: {quote_all(accented)}. If any is "
        'wrong, save it again as "CSV UTF-8" or xlsx.'
    )
    return replace(table, notices=(notice,) if accented else ())


def _read_workbook(
    upload: Upload, gather: Gather, work_out_sums: bool, tests: Sequence[SheetTest]
) -> FileTable:
    from generator.inputs.tables.workbook import open_workbook

    with open_workbook(upload.content, upload.name) as book:
        sheets = book.sheets_in_use()
        visible = [title for title in sheets if sheets[title]]

        @cache
        def sheet(title: str) -> FileTable:
            return FileTable(upload.name, gather(book.rows(title, work_out_sums)))

        tests = (*tests, lambda table: table.rows[2:], bool) if visible[1:] else (bool,)
        trials = ((test, title) for test in tests for title in visible if sheet(title).rows)
        chosen = next((title for test, title in trials if test(sheet(title))), None)
        if chosen is None:
            return FileTable(upload.name, ())
        hidden = sorted(book.hidden_rows(chosen) & {row.number for row in sheet(chosen).rows})
    titles = (tidy_text(chosen), *(tidy_text(title) for title in sheets if title != chosen))
    first, *others = map(quote, titles)
    notices = [f"Skipped the sheet {other}: only {first} is read." for other in others]
    if hidden:
        rows, are = ("rows", "are") if hidden[1:] else ("row", "is")
        notices.append(
            f"Included {rows} {quote_all(hidden)}, which {are} hidden or filtered out. To leave "
            "out what is hidden, copy the rows that show into a new file."
        )
    return replace(sheet(chosen), sheets=titles, notices=tuple(notices))


def _collect_rows(
    rows: Iterable[FileRow], path: str, most_rows: int, too_many: str
) -> tuple[FileRow, ...]:
    kept: list[FileRow] = []
    for row in rows:
        if any(row.cells[MAX_COLUMNS:]):
            raise StatsheetError(
                f"{path}:{row.number}: this row goes past the limit of {MAX_COLUMNS} columns. "
                "Delete the columns that you don't need."
            )
        if any(row.cells):
            kept.append(FileRow(row.number, row.cells[:MAX_COLUMNS], row.typed))
        if len(kept) > most_rows + _SPARE_ROWS:
            raise StatsheetError(f"{path} {too_many}")
    return tuple(kept)
