"""Reads the sheets of an .ods or .xls workbook, in a worker.

calamine lays out each sheet's whole area before it can be measured, and ends its process if the
memory runs out. One stray cell in a 6 kB file can ask for 500 MB, so it has a process of its own.
"""

import sys
from io import BytesIO

from python_calamine import CalamineWorkbook, SheetVisibleEnum

# By title, whether the sheet is shown, and each row that is not empty, with its number.
Sheets = dict[str, tuple[bool, list[tuple[int, object]]]]
_MOST_MEMORY = 575_000_000


def read_sheets(content: bytes, most_cells: int, most_characters: int) -> Sheets | None:
    """Return the sheets, or None if the file is unreadable. Past a limit, end the process."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    sheets: Sheets = {}
    cells = characters = 0
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        for about in book.sheets_metadata:
            sheet = book.get_sheet_by_name(about.name)
            if sheet.end is None:
                continue
            cells += (sheet.end[0] + 1) * (sheet.end[1] + 1)
            if cells > most_cells:
                break
            rows = sheet.to_python(skip_empty_area=False)
            characters += sum(len(cell) for row in rows for cell in row if isinstance(cell, str))
            if characters > most_characters:
                break
            in_use = ((n, row) for n, row in enumerate(rows, 1) if row.count("") < len(row))
            sheets[about.name] = about.visible == SheetVisibleEnum.Visible, list(in_use)
        else:
            return sheets
    # A panic in Rust is no Exception.
    except BaseException:
        return None
    sys.exit("too large")
