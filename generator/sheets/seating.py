"""Decides who gets which version. Whoever has one already keeps it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from string import ascii_uppercase

from generator.record.document import Copy, Record, Student
from generator.students.names import fold_name


def version_letter(index: int) -> str:
    """Return the label at this index: A to Z, then AA, AB, ..."""
    above, last = divmod(index, 26)
    return (version_letter(above - 1) if above else "") + ascii_uppercase[last]


def seat_of(seed: int, identity: str, name: str) -> str:
    """Return a student's seat. The name counts too, as two classes may use the same ids."""
    return sha256(f"{seed}\n{identity}\n{fold_name(name)}".encode()).hexdigest()[:16]


def seated_copies(record: Record) -> list[Copy]:
    """Return the named copies, each with its seat in place of its version's label."""
    return [replace(copy, version=v.place) for copy, v in record.handouts() if copy.student]


def students_of(copies: Sequence[Copy]) -> list[Student]:
    return [copy.student for copy in copies if copy.student]


def _period_sort_key(copy: Copy) -> list[str]:
    """Sort Period 2 before Period 10, and students with no period last."""
    section = fold_name(copy.student.section) if copy.student else ""
    runs = re.findall(r"\d+|\D+", section)
    return ["0" if section else "1", *(run.zfill(12) if run.isdigit() else run for run in runs)]


def assign_seats(
    named: Sequence[Copy], labels: Sequence[str], *, unique: bool, spares: int = 0
) -> list[Copy]:
    """Seat the copies by period. Unless they are `unique`, a newcomer gets the rarest letter.

    The last `spares` letters are kept for make-ups. One that nobody holds is printed with no name.
    """
    dealt = labels[: max(1, len(labels) - spares)]
    copies = sorted(named, key=_period_sort_key)
    holders = Counter(copy.version for copy in copies)
    in_period = Counter((copy.version, *_period_sort_key(copy)) for copy in copies)
    for index, copy in enumerate(copies):
        if not unique and copy.version not in labels:
            period = _period_sort_key(copy)
            label = min(dealt, key=lambda each: (holders[each], in_period[each, *period]))
            holders[label] += 1
            in_period[label, *period] += 1
            copies[index] = replace(copy, version=label)
    return [*copies, *(Copy(label) for label in labels if not holders[label])]
