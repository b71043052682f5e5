"""Which versions of an edited quiz can still be marked with the key that was printed."""

from generator.record.document import Record, Version


def _key_of(version: Version) -> list[tuple[object, ...]]:
    # The working counts too, as new numbers keep a right option's letter.
    return [(name, p.answer, p.points, p.solution, p.rubric) for name, _, p in version.answers()]


def places_with_same_key(printed: Record, changed: Record) -> set[str]:
    """Return the letters and seats whose answers, working and points are as they were printed."""
    old = {version.place: version for version in printed.versions}
    both = ((old[each.place], each) for each in changed.versions if each.place in old)
    return {new.place for was, new in both if was.code == new.code or _key_of(was) == _key_of(new)}


def needing_new_key(printed: Record, changed: Record) -> list[Version]:
    """Return the versions that the printed key lacks, or is wrong for."""
    same = places_with_same_key(printed, changed)
    return [version for version in changed.versions if version.place not in same]
