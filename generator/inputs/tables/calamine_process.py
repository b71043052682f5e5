"""A program that reads an .ods or .xls workbook from its input, and prints its sheets as JSON.

calamine lays out each sheet's whole area before it can be measured, and ends its process if the
memory runs out. One stray cell in a 6 kB file can ask for 500 MB, so it has a process of its own.
"""

import json
import sys
from io import BytesIO

# Python's own status for any exception.
UNREADABLE = 1
TOO_LARGE = 2
_MOST_MEMORY = 500_000_000


def main(most_cells: int, most_characters: int) -> int:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    book = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
    sheets, cells, characters = [], 0, 0
    for about in book.sheets_metadata:
        sheet = book.get_sheet_by_name(about.name)
        if sheet.end is None:
            continue
        cells += (sheet.end[0] + 1) * (sheet.end[1] + 1)
        if cells > most_cells:
            return TOO_LARGE
        rows = sheet.to_python(skip_empty_area=False)
        characters += sum(len(cell) for row in rows for cell in row if isinstance(cell, str))
        if characters > most_characters:
            return TOO_LARGE
        filled = [(number, row) for number, row in enumerate(rows, 1) if row.count("") < len(row)]
        sheets.append((about.name, about.visible == SheetVisibleEnum.Visible, filled))
    print(json.dumps(sheets, default=str))
    return 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
