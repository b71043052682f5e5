from collections.abc import Callable
from pathlib import Path

import pytest
from openpyxl import Workbook


@pytest.fixture
def saved(tmp_path: Path) -> Callable[..., Path]:
    def save(text: str, encoding: str = "utf-8", name: str = "class.csv") -> Path:
        path = tmp_path / name
        path.write_bytes(text.encode(encoding))
        return path

    return save


@pytest.fixture
def workbook(tmp_path: Path) -> Callable[..., Path]:
    """Saves each list of rows as a sheet. `formats` gives the first sheet's, by column letter."""

    def save(*sheets: list[list[object]], formats: dict[str, str] | None = None) -> Path:
        book = Workbook()
        book.remove(book.worksheets[0])
        for number, rows in enumerate(sheets, 1):
            sheet = book.create_sheet(f"Tab {number}")
            for row in rows:
                sheet.append(row)
        for letter, pattern in (formats or {}).items():
            for cell in book.worksheets[0][letter]:
                cell.number_format = pattern
        path = tmp_path / "class.xlsx"
        book.save(path)
        return path

    return save
