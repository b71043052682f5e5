"""Reads an .ods or .xls sheet as rows of text. calamine gives values alone, with no formats."""

import json
import subprocess
import sys
from collections.abc import Iterator
from decimal import Decimal

from generator.errors import StatsheetError
from generator.inputs.tables import calamine_process
from generator.inputs.tables.archive import COPY_OUT, MAX_SPAN, MAX_UNPACKED
from generator.inputs.tables.rows import Row, Stored, tidy

_PATIENCE_SECONDS = 30


class OtherWorkbook:
    def __init__(self, content: bytes, path: str) -> None:
        command = [
            sys.executable,
            "-P",
            calamine_process.__file__,
            f"{MAX_SPAN}",
            f"{MAX_UNPACKED}",
        ]
        done = subprocess.run(
            command, input=content, capture_output=True, timeout=_PATIENCE_SECONDS
        )
        if done.returncode == calamine_process.UNREADABLE:
            raise StatsheetError(
                f"{path} is damaged, needs a password, or is not a spreadsheet. "
                "Open it, and save its table as xlsx or CSV."
            )
        if done.returncode:
            raise StatsheetError(
                f"{path} spreads past the limit of {MAX_SPAN:,} cells, counting empty ones, or "
                f"{MAX_UNPACKED // 1_000_000} MB of text. {COPY_OUT}"
            )
        self._sheets = {title: (shown, rows) for title, shown, rows in json.loads(done.stdout)}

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
