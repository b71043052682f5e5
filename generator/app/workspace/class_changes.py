"""How a class's list differs from the students to whom a quiz was dealt."""

from collections import Counter
from dataclasses import dataclass

from generator.inputs.rosters.roster import Roster
from generator.record.document import Record


@dataclass(frozen=True)
class ClassChanges:
    """The names of those who have no copy, have left, or whose copy has other details."""

    joined: list[str]
    left: list[str]
    altered: list[str]

    def __bool__(self) -> bool:
        return bool(self.joined or self.left or self.altered)


def class_changes(record: Record, roster: Roster) -> ClassChanges:
    keyed = roster.key == record.plan.class_key and all(each.key for each in roster.students)
    dealt = Counter(
        (s.listed_as if keyed else s.name, s.name, s.id, s.section, copy.needs)
        for copy in record.copies
        if (s := copy.student)
    )
    listed = Counter(
        (s.key if keyed else s.name, s.name, s.id, s.section, s.needs) for s in roster.students
    )
    before, now = (
        {who: name for who, name, *_ in each} for each in (dealt - listed, listed - dealt)
    )
    return ClassChanges(
        joined=[name for who, name in now.items() if who not in before],
        left=[name for who, name in before.items() if who not in now],
        altered=[name for who, name in now.items() if who in before],
    )
