"""Reads an .ods or .xls sheet as rows of text. calamine gives values alone, with no formats."""

from collections.abc import Iterator
from contextlib import closing
from decimal import Decimal

from generator.errors import StatsheetError
from generator.inputs.tables.archive import COPY_OUT, MAX_SPAN, MAX_UNPACKED
from generator.inputs.tables.rows import Row, Stored, tidy
from generator.workers import Crashed, Watch, Worker

_READ = "generator.inputs.tables.calamine_sheets:read_sheets"
_PATIENCE_SECONDS = 30


class OtherWorkbook:
    def __init__(self, content: bytes, path: str) -> None:
        try:
            with closing(Worker(f"Reading {path}")) as worker:
                watch = Watch(_PATIENCE_SECONDS)
                self._sheets = worker.call(_READ, content, MAX_SPAN, MAX_UNPACKED, watch=watch)
        except Crashed as error:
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
        """None that are known."""
        return set()

    def rows(self, title: str, work_out_sums: bool) -> Iterator[Row]:
        """A formula is always its saved result."""
        for number, values in self._sheets[title][1]:
            texts = [_text(value) for value in values]
            yield Row(number, tuple(map(tidy, texts)), "\t".join(texts))


def _text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).removesuffix(" 00:00:00")
    return Stored(f"{Decimal(repr(value)).normalize():f}")
