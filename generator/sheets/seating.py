"""Decides who gets which version. Whoever has one already keeps it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from string import ascii_uppercase

from generator.record.document import Copy, Record, Student
from generator.students.names import fold_name


@dataclass(frozen=True)
class Seating:
    """Who gets which version. A copy's `version` is one of `letters`, or a seat of its own."""

    letters: tuple[str, ...]
    copies: tuple[Copy, ...]

    @property
    def seats(self) -> list[str]:
        """Each version's seat, in the order that a record lists them."""
        own = [copy.version for copy in self.copies if copy.version not in self.letters]
        return [*own, *self.letters]


def version_letter(index: int) -> str:
    """Return the label at this index: A to Z, then AA, AB, ..."""
    above, last = divmod(index, 26)
    return (version_letter(above - 1) if above else "") + ascii_uppercase[last]


def seat_of(seed: int, identity: str, name: str) -> str:
    """Return a student's seat. The name counts too, as two classes may use the same ids."""
    return sha256(f"{seed}\n{identity}\n{fold_name(name)}".encode()).hexdigest()[:16]


def seated_copies(record: Record) -> list[Copy]:
    """Return the named copies, each with its seat in place of its version's label."""
    return [
        replace(copy, version=version.place) for copy, version in record.handouts() if copy.student
    ]


def students_of(copies: Sequence[Copy]) -> list[Student]:
    return [copy.student for copy in copies if copy.student]


def _period_sort_key(copy: Copy) -> list[str]:
    """Sort Period 2 before Period 10, and students with no period last."""
    section = fold_name(copy.student.section) if copy.student else ""
    return [
        str(int(not section)),
        *(run.zfill(12) if run.isdigit() else run for run in re.findall(r"\d+|\D+", section)),
    ]


def assign_seats(
    named: Sequence[Copy], letters: int, *, unique: bool, large_print: bool
) -> Seating:
    """Seat the copies by period. Unless they are `unique`, a newcomer gets the rarest letter.

    A letter that nobody holds is printed without a name.
    """
    labels = tuple(map(version_letter, range(letters)))
    copies = sorted(named, key=_period_sort_key)
    held = Counter(copy.version for copy in copies)
    in_period = Counter((copy.version, *_period_sort_key(copy)) for copy in copies)
    for index, copy in enumerate(copies):
        if not unique and copy.version not in labels:
            period = _period_sort_key(copy)
            label = min(labels, key=lambda each: (held[each], in_period[each, *period]))
            held[label] += 1
            in_period[label, *period] += 1
            copies[index] = replace(copy, version=label)
    copies += [Copy(label) for label in labels if not held[label]]
    printed = (replace(c, large_print=large_print or c.needs_large_print) for c in copies)
    return Seating(labels, tuple(printed))
