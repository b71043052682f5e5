"""Decides who gets which version. Whoever has one already keeps it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from string import ascii_uppercase

from generator.record.document import Copy, Record, Student
from generator.students.names import folded


@dataclass(frozen=True)
class Seating:
    """Each copy's `version` is one of the `letters`, or the seat of a version of its own."""

    letters: tuple[str, ...]
    copies: tuple[Copy, ...]

    @property
    def seats(self) -> list[str]:
        """One for each version, in the order that a Record lists them."""
        own = [copy.version for copy in self.copies if copy.version not in self.letters]
        return [*own, *self.letters]


def version_letter(index: int) -> str:
    """A to Z, then AA, AB, ..."""
    above, last = divmod(index, 26)
    return (version_letter(above - 1) if above else "") + ascii_uppercase[last]


def seat_of(seed: int, identity: str, name: str) -> str:
    """Two classes may number their students alike, so the name counts as well as the id."""
    return sha256(f"{seed}\n{identity}\n{folded(name)}".encode()).hexdigest()[:16]


def seated(record: Record) -> list[Copy]:
    """The named copies, each with its seat in place of its version's label."""
    return [
        replace(copy, version=version.place) for copy, version in record.handouts() if copy.student
    ]


def students_of(copies: Sequence[Copy]) -> list[Student]:
    return [copy.student for copy in copies if copy.student]


def _period(copy: Copy) -> list[str]:
    """Period 2 comes before Period 10, and students with no period come last."""
    section = folded(copy.student.section) if copy.student else ""
    return [
        str(int(not section)),
        *(run.zfill(12) if run.isdigit() else run for run in re.findall(r"\d+|\D+", section)),
    ]


def seating(named: Sequence[Copy], letters: int, *, unique: bool, large_print: bool) -> Seating:
    """Grouped by period. Unless copies are `unique`, a newcomer gets the letter least in use.

    A letter that nobody holds is printed without a name.
    """
    labels = tuple(map(version_letter, range(letters)))
    copies = sorted(named, key=_period)
    held = Counter(copy.version for copy in copies)
    in_period = Counter((copy.version, *_period(copy)) for copy in copies)
    for index, copy in enumerate(copies):
        if not unique and copy.version not in labels:
            period = _period(copy)
            label = min(labels, key=lambda each: (held[each], in_period[each, *period]))
            held[label] += 1
            in_period[label, *period] += 1
            copies[index] = replace(copy, version=label)
    copies += [Copy(label) for label in labels if not held[label]]
    printed = (replace(c, large_print=large_print or c.needs_large_print) for c in copies)
    return Seating(labels, tuple(printed))
