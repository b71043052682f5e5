"""Opens a workbook, and reads a sheet as rows of text, with what its formats show."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from decimal import Decimal
from io import BytesIO
from itertools import islice
from typing import Any
from xml.etree.ElementTree import iterparse

from openpyxl import load_workbook

from generator.errors import StatsheetError
from generator.inputs.tables.archive import COPY_OUT, MAX_SPAN, MAX_UNPACKED, check_archive
from generator.inputs.tables.rows import FileRow, StoredNumber, tidy_text
from generator.workers import Watchdog, Worker, WorkerCrashed

_READ = "generator.inputs.tables.calamine_sheets:read_sheets"
_TIMEOUT_SECONDS = 30


@contextmanager
def open_workbook(content: bytes, path: str) -> Iterator["Workbook | OtherWorkbook"]:
    try:
        is_xlsx = content.startswith(b"PK") and check_archive(content, path)
        yield Workbook(content, path) if is_xlsx else OtherWorkbook(content, path)
    except StatsheetError:
        raise
    except Exception as error:
        # A damaged file surfaces as any exception of zipfile, zlib, the XML parser or openpyxl.
        raise StatsheetError(
            f"{path} is damaged, or is not a workbook. Open it and save it as xlsx or CSV."
        ) from error


class Workbook:
    def __init__(self, content: bytes, path: str) -> None:
        self._content, self._path = content, path
        self._span = 0
        self._book = self._load(results=False)

    def sheets_in_use(self) -> dict[str, bool]:
        """Return each sheet that holds something, and whether it is visible."""
        return {
            sheet.title: sheet.sheet_state == "visible"
            for sheet in self._book.worksheets
            if any(self._filled_rows(sheet))
        }

    def hidden_rows(self, title: str) -> set[int]:
        # A sheet that openpyxl reads row by row does not tell which rows are hidden.
        with self._book[title]._get_source() as xml:
            rows = (found for _, found in iterparse(xml) if found.tag.endswith("}row"))
            return {
                int(row.get("r", at))
                for at, row in enumerate(rows, 1)
                if row.get("hidden") in ("1", "true")
            }

    def rows(self, title: str, work_out_sums: bool) -> Iterator[FileRow]:
        # openpyxl gives a formula or its saved result, never both. Most sheets have no formula,
        # so the second reading starts only when one turns up.
        results = self._saved_results(title)
        reached = 0
        for number, cells in self._filled_rows(self._book[title]):
            values = [cell.value for cell in cells]
            if formulas := [at for at, cell in enumerate(cells) if cell.data_type == "f"]:
                saved = next(islice(results, number - reached - 1, None))
                reached = number
                for at in formulas:
                    values[at] = _formula_value(values[at], saved[at], work_out_sums)
            texts = [_cell_text(value, cell) for value, cell in zip(values, cells, strict=True)]
            yield FileRow(number, tuple(map(tidy_text, texts)), "\t".join(texts))

    def _load(self, results: bool) -> Any:
        file = BytesIO(self._content)
        return load_workbook(file, read_only=True, data_only=results, keep_links=False)

    def _saved_results(self, title: str) -> Iterator[Any]:
        sheet = self._load(results=True)[title]
        sheet.reset_dimensions()
        yield from sheet.iter_rows()

    def _filled_rows(self, sheet: Any) -> Iterator[tuple[int, Any]]:
        # The size that a sheet declares is often wrong, in either direction.
        sheet.reset_dimensions()
        for number, cells in enumerate(sheet.iter_rows(), 1):
            self._span += len(cells) + 1
            if self._span > MAX_SPAN:
                raise StatsheetError(
                    f"{self._path} spreads past the limit of {MAX_SPAN:,} cells, counting empty "
                    f"ones. {COPY_OUT}"
                )
            if cells and any(cell.value is not None for cell in cells):
                yield number, cells


class OtherWorkbook:
    """An .ods or .xls workbook. calamine gives values alone, with no formats."""

    def __init__(self, content: bytes, path: str) -> None:
        try:
            with closing(Worker(f"Reading {path}")) as worker:
                watch = Watchdog(_TIMEOUT_SECONDS)
                self._sheets = worker.call(_READ, content, MAX_SPAN, MAX_UNPACKED, watch=watch)
        except WorkerCrashed as error:
            raise StatsheetError(
                f"{path} spreads past the limit of {MAX_SPAN:,} cells, counting empty ones, or "
                f"{MAX_UNPACKED // 1_000_000} MB of text. {COPY_OUT}"
            ) from error
        if self._sheets is None:
            raise StatsheetError(
                f"{path} is damaged, needs a password, or is not a spreadsheet. "
                "Open it, and save its table as xlsx or CSV."
            )

    def sheets_in_use(self) -> dict[str, bool]:
        return {title: shown for title, (shown, _) in self._sheets.items()}

    def hidden_rows(self, title: str) -> set[int]:
        """Return no rows, as calamine does not say which are hidden."""
        return set()

    def rows(self, title: str, work_out_sums: bool) -> Iterator[FileRow]:
        """Yield a sheet's rows. A formula always gives its saved result."""
        for number, values in self._sheets[title][1]:
            texts = [_cell_text(value) for value in values]
            yield FileRow(number, tuple(map(tidy_text, texts)), "\t".join(texts))


def _formula_value(formula: object, saved: Any, work_out_sums: bool) -> object:
    typed = str(getattr(formula, "text", formula))
    if not work_out_sums and not re.search("[A-Za-z]", typed):
        return typed
    if saved.value is None:
        # A formula whose result is "" is saved as an empty string; others were never worked out.
        return "" if saved.data_type == "str" else typed
    return saved.value


def _cell_text(value: object, cell: Any = None) -> str:
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).removesuffix(" 00:00:00")
    number = Decimal(repr(value))
    text = _format_number(number, cell.number_format) if cell else f"{number.normalize():f}"
    return StoredNumber(text)


def _format_number(value: Decimal, pattern: str) -> str:
    """Write a number with the zeros, $ and % that its format shows, and any digits it hides."""
    pattern = pattern.split(";")[0]
    currency = re.search("[$€£¥]", pattern.replace("[$", "["))
    bare = re.sub(r'"[^"]*"|\[[^\]]*\]|[\\_*].', "", pattern)
    if "%" in bare:
        value = value.scaleb(2)
    whole, _, decimals = f"{value:f}".partition(".")
    shown = re.search(r"\.(0{1,12})", bare)
    decimals = decimals.rstrip("0").ljust(len(shown[1]) if shown else 0, "0")
    if re.fullmatch("0+", bare):
        whole = whole.zfill(len(bare))
    digits = f"{whole}.{decimals}" if decimals else whole
    return (currency[0] if currency else "") + digits + ("%" if "%" in pattern else "")
