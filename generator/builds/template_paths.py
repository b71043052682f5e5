"""Where a record says that the teacher's templates are.

In memory each path is absolute. On disk, one within the teacher's folder is relative to the quiz's
folder, so that the whole can be moved, or copied to another system.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path, PureWindowsPath

from generator.builds.history import OUTPUT
from generator.held_files import read_file
from generator.record.document import Record
from generator.record.file import NAME
from generator.record.plan import Slot
from generator.sheets.revision import with_plan


def with_relative_paths(record: Record, folder: Path, home: Path) -> Record:
    """Return the record as it is to be saved in this folder."""
    folder = folder.resolve()
    homes = [home, folder, *_homes_above(folder)]

    def convert(stored: str) -> str:
        for root in homes:
            for named in (os.path.abspath(root), root.resolve()):
                if Path(stored).is_relative_to(named):
                    path = Path(stored).relative_to(named)
                    # On another drive it has no relative path, and is found again by its end.
                    with suppress(ValueError):
                        path = Path(os.path.relpath(root.resolve() / path, folder))
                    return path.as_posix() if path.parts[:1] == ("..",) else f"./{path.as_posix()}"
        return stored

    return _convert_paths(record, convert)


def with_absolute_paths(record: Record, folder: Path, home: Path) -> Record:
    """Return the record of the quiz in this folder, with its templates where they now are."""
    folder, home = folder.resolve(), home.absolute()
    slots = (*record.plan.slots, *record.plan.retired, *(each.slot for each in record.set_aside))
    kept = {slot.file: {each.content for each in slot.files} for slot in slots if slot.files}

    def convert(stored: str) -> str:
        written = PureWindowsPath(stored)
        if not written.anchor and not stored.startswith(("./", "../")):
            # Format 1 has only a guess at the file's name.
            return str(home / stored) if (home / stored).is_file() else stored
        path = stored if written.anchor else os.path.normpath(folder / stored)
        if os.path.exists(path):
            return str(written.anchor and _in_this_copy(Path(path), folder)) or path
        steps = [step for step in written.parts[bool(written.anchor) :] if step != ".."]
        roots = (*_homes_above(folder), home)
        for start, root in product(range(len(steps)), roots):
            if os.path.exists(found := root.joinpath(*steps[start:])):
                # A name alone does not show that this is the same question.
                is_doubtful = 0 < start == len(steps) - 1 and stored in kept
                if not is_doubtful or (found.is_file() and read_file(found) in kept[stored]):
                    return str(found)
        return path

    return _convert_paths(record, convert)


def _homes_above(folder: Path) -> list[Path]:
    """Return the teacher's folder that holds this quiz in its output/, if any does."""
    return [each.parent for each in folder.parents if each.name == OUTPUT.name][:1]


def _in_this_copy(path: Path, folder: Path) -> Path:
    """Return this folder's own file, if the path leads into the folder that it is a copy of."""
    for home in _homes_above(folder):
        for original in path.parents:
            own = home / path.relative_to(original)
            if os.path.exists(original / folder.relative_to(home) / NAME) and own.exists():
                return own
    return path


def _convert_paths(record: Record, convert: Callable[[str], str]) -> Record:
    once = cache(lambda stored: stored and convert(stored))

    def converted(slot: Slot) -> Slot:
        return replace(slot, file=once(slot.file))

    plan = record.plan
    aside = tuple(replace(each, slot=converted(each.slot)) for each in record.set_aside)
    return with_plan(
        replace(record, set_aside=aside),
        slots=tuple(map(converted, plan.slots)),
        retired=tuple(map(converted, plan.retired)),
        templates=once(plan.templates),
    )
