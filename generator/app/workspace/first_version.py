"""Edits go by the first version's numbers, but a retake's copies each hold different questions."""

from collections.abc import Callable
from dataclasses import replace

from generator.record.document import Record


def _place(record: Record, copy: int) -> int:
    labels = [version.label for version in record.versions]
    return labels.index(record.copies[copy].version) if record.personal else 0


def _moved(record: Record, start: int, end: int) -> Record:
    versions = list(record.versions)
    versions.insert(end, versions.pop(start))
    return replace(record, versions=tuple(versions))


def led_by(record: Record, copy: int) -> Record:
    """With the version first whose questions stand for this copy's."""
    return _moved(record, _place(record, copy), 0)


def edited_from(record: Record, copy: int, edit: Callable[[Record], Record]) -> Record:
    """`edit` gets the record as `led_by` gives it, and must not add or drop versions."""
    return _moved(edit(led_by(record, copy)), 0, _place(record, copy))
