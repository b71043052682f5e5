"""The code of a whole edition, as a version's code is that of one paper."""

from generator.record.document import Record
from generator.record.file import content_code


def edition_code(record: Record) -> str:
    """Return a code that changes whenever any version's questions do."""
    return content_code([(version.label, version.code) for version in record.versions])
