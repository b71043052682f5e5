"""Which copies of an edited quiz can still be marked with the key that was printed."""

from generator.record.document import Copy, Record, Version
from generator.students.names import student_labels


def _is_same_key(one: Version, other: Version) -> bool:
    def key_of(version: Version) -> list[tuple[object, ...]]:
        # The working counts too, as new numbers keep a right option's letter.
        parts = ((name, part) for name, _, part in version.answers())
        return [(name, p.answer, p.points, p.solution, p.rubric, p.grading) for name, p in parts]

    return one.code == other.code or key_of(one) == key_of(other)


def _holder(copy: Copy, version: Version) -> str:
    """Return what a copy goes by in every edition: its student's key, or else its letter."""
    return copy.student.key if copy.student else version.place


def _places_with_same_key(printed: Record, changed: Record) -> set[str]:
    old = {version.place: version for version in printed.versions}
    both = ((old[each.place], each) for each in changed.versions if each.place in old)
    return {new.place for was, new in both if _is_same_key(was, new)}


def copies_with_same_key(printed: Record, changed: Record) -> set[str]:
    """Return the holders of the copies whose answers, working and points are as printed.

    A key has a row for each student, which is wrong once they are dealt another version.
    """
    same = _places_with_same_key(printed, changed)
    dealt = {_holder(copy, version): version.place for copy, version in printed.handouts()}
    places = {_holder(copy, version): version.place for copy, version in changed.handouts()}
    return {who for who, at in places.items() if at in same and dealt.get(who, at) == at}


def needing_new_key(printed: Record, changed: Record) -> list[str]:
    """Name the students and versions that the printed key lacks, or is wrong for."""
    places, same = _places_with_same_key(printed, changed), copies_with_same_key(printed, changed)
    keys = (student.key for student in changed.everyone)
    labels, names = dict(zip(keys, student_labels(changed.everyone), strict=True)), []
    for copy, version in changed.handouts():
        if _holder(copy, version) not in same:
            is_own = version.unique or version.place in places
            names.append(
                labels[copy.student.key] if copy.student and is_own else f"version {version.label}"
            )
    return list(dict.fromkeys(names))
