"""The column of keys in a class list that Statsheet has stored.

A cell holds the class's key, the student's, and a check on the name beside it. So a key counts
for nothing once a spreadsheet has put another name in its row.
"""

from collections import Counter
from collections.abc import Sequence
from zlib import crc32


def key_cell(of_class: str, student: str, name: str) -> str:
    check = crc32(f"{of_class}{student}{' '.join(name.split())}".encode())
    return f"k-{of_class}-{student}-{check:08x}"


def read_keys(rows: Sequence[tuple[str, str]]) -> tuple[str, list[str]]:
    """Return the class's key and each student's, or "" for none, from each row's name and cell."""
    found = []
    for name, cell in rows:
        _, of_class, student, *_ = [*cell.split("-"), "", ""]
        found.append((of_class, student) if cell == key_cell(of_class, student, name) else ("", ""))
    uses = Counter(found)
    # A row may have been pasted from another list, or twice.
    commonest, count = next(iter(Counter(c for c, _ in found if c).most_common(1)), ("", 0))
    of_class = commonest if 2 * count >= len(rows) else ""
    return of_class, [s if c == of_class and uses[c, s] == 1 else "" for c, s in found]
