"""Lays out a class's progress for the screen: by part where those fit, and else by unit."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.marking import progress as model
from generator.marking.progress import CoursePart, Progress, unit_name
from generator.marking.statistics import RETEACH_BELOW

_MOST_COLUMNS = 12
NO_UNIT = "none"


@dataclass(frozen=True)
class Column:
    """One part, or all those of the `unit` that it leads to."""

    title: str
    parts: Sequence[CoursePart]
    unit: str = ""


@dataclass(frozen=True)
class ProgressGrid:
    """`groups` has each heading over the columns, with how many it spans. `unit` was chosen."""

    columns: Sequence[Column]
    groups: Sequence[tuple[str, int]]
    unit: str = ""


def make_grid(progress: Progress, wanted: str) -> ProgressGrid:
    units = {unit or NO_UNIT: (unit_name(unit), own) for unit, own in progress.units.items()}
    if wanted in units:
        units = {wanted: units[wanted]}
    elif len(progress.parts) > _MOST_COLUMNS and len(units) > 1:
        return ProgressGrid([Column(title, own, unit) for unit, (title, own) in units.items()], ())
    columns = [Column(progress.title(part), [part]) for _, own in units.values() for part in own]
    groups = [(title, len(own)) for title, own in units.values()]
    return ProgressGrid(columns, groups, wanted if wanted in units else "")


CONTEXT = {
    "LEAST_ANSWERS": model.LEAST_ANSWERS,
    "NO_UNIT": NO_UNIT,
    "WEAK_BELOW": RETEACH_BELOW,
    "ranked": model.ranked,
    "returning_mistakes": model.returning_mistakes,
    "unit_name": unit_name,
}
