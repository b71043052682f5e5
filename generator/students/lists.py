"""Says how far two lists are of the same students, and which stored class a list is of."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from generator.errors import OPTION, StatsheetError
from generator.record.document import Student
from generator.students.matching import StudentRow, is_same_class
from generator.students.names import fold_name, name_words, plain_id
from generator.words import join_words


@dataclass(frozen=True)
class ClassList:
    """A class, or those of its students whom one quiz knows."""

    key: str
    name: str
    students: tuple[Student, ...]

    @property
    def rows(self) -> list[StudentRow]:
        return [StudentRow.of(each) for each in self.students]

    def is_called(self, name: str) -> bool:
        return fold_name(self.name) == fold_name(name)


@dataclass(frozen=True)
class Overlap:
    """How many names two lists share, of so many `known` and so many `listed`.

    Some of those may be `namesakes`, to judge by their ids.
    """

    shared: int
    known: int
    listed: int
    has_other_ids: bool
    namesakes: int

    @classmethod
    def of(cls, known: ClassList, listed: ClassList) -> "Overlap":
        sides = known.students, listed.students
        ours, theirs = (Counter(tuple(sorted(name_words(s.name))) for s in side) for side in sides)
        ids = [{plain_id(each.id) for each in side if each.id} for side in sides]
        differ = all(ids) and ids[0].isdisjoint(ids[1])
        named = [{fold_name(s.name): plain_id(s.id) for s in side if s.id} for side in sides]
        namesakes = sum(named[1].get(name, id) != id for name, id in named[0].items())
        return cls((ours & theirs).total(), ours.total(), theirs.total(), differ, namesakes)

    @property
    def is_most_of_one(self) -> bool:
        """Whether most of the shorter list is on the other. One name may be a namesake's."""
        least = 1 if self.known == self.listed == 1 else 2
        return self.shared >= least and 2 * self.shared > min(self.known, self.listed)

    @property
    def is_most_of_both(self) -> bool:
        return 2 * self.shared > max(self.known, self.listed)

    @property
    def is_whole(self) -> bool:
        return self.shared == self.known == self.listed

    @property
    def is_worth_asking(self) -> bool:
        alike, fewer = self.shared - self.namesakes, min(self.known, self.listed)
        return self.is_most_of_one or alike == fewer or (alike > 1 and 3 * alike > fewer)


class WhichClass(StatsheetError):
    """A list may be of any of these `classes`, or of a new one. Nothing was changed."""

    def __init__(self, listed: ClassList, classes: Sequence[ClassList]) -> None:
        self.classes = tuple(each.name for each in classes)
        shares = (f'{Overlap.of(each, listed).shared} with "{each.name}"' for each in classes)
        cause = f"Which class is this? Of its {len(listed.students)} names, it shares "
        remedy = f"Give {OPTION} that class's name, or a new name if it is another class."
        super().__init__(f"{cause}{join_words(shares)}.", option="class_name", remedy=remedy)


def recognise_class(stored: Sequence[ClassList], listed: ClassList) -> ClassList | None:
    """Return the class that a list is of, or None for a new one. In doubt, raises WhichClass."""
    overlaps = [(each, Overlap.of(each, listed)) for each in stored]
    likely = [(each, overlap) for each, overlap in overlaps if overlap.is_most_of_one]
    holders = [(c, o) for c, o in likely if 2 * o.shared > o.listed and not o.has_other_ids]
    for sure in (
        [each for each, _ in holders if len(likely) == 1],
        [each for each, _ in holders if each.is_called(listed.name)],
        [each for each, overlap in holders if overlap.is_whole],
    ):
        if len(sure) == 1:
            return sure[0]
    if possible := [each for each in stored if may_be_of(each, listed)]:
        raise WhichClass(listed, possible)
    return None


def may_be_of(known: ClassList, listed: ClassList) -> bool:
    return Overlap.of(known, listed).is_worth_asking or is_same_class(known.students, listed.rows)
