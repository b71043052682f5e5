"""What the exports for editing leave out, as their text flows from page to page."""

from collections.abc import Iterator
from dataclasses import replace

from generator.record.document import Record


def drop_fixed_layout(record: Record) -> Record:
    """Return the record without the options that fix where things stand on a page."""
    return replace(record, layout=replace(record.layout, pages=None, half=False, scannable=False))


def fixed_layout_notices(record: Record, program: str) -> Iterator[str]:
    if record.layout.scannable:
        yield f"The {program} copies have no corner codes or bubbles. To scan them, print the PDF."
    if record.layout.pages or record.layout.half:
        yield f"The {program} copies are not fitted to a page limit or to half pages."
