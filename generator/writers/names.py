"""File names that are safe on every system, whatever a student or a quiz is called."""

import re

from generator.record.document import Record


def slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", text).strip("-")[:40].rstrip("-")


def copy_names(record: Record) -> list[str]:
    """Return a name for each copy's own PDF, without its suffix. They sort in roster order."""
    digits = len(str(len(record.copies)))
    return [
        f"{seat:0{digits}}-{slug(copy.student.name) or 'student'}"
        if copy.student
        else f"version-{slug(copy.version)}"
        for seat, copy in enumerate(record.copies, 1)
    ]
