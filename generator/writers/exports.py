"""The formats that a Record can be exported to."""

from generator.record.document import Record


def default_names(record: Record) -> list[str]:
    return []
