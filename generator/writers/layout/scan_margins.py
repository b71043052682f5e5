"""The room that a scannable page keeps clear for its corner codes and grey bars."""

from dataclasses import dataclass, fields, replace
from typing import NamedTuple

from generator.record.document import Layout, Paper, Record

# In mm, from a code's outer edges to the text above or below it.
CODE_ROOM = 15


class ScanMargins(NamedTuple):
    """Margins in mm: from the paper's edges to a code, and the name line's from the footer's."""

    inset: int
    name_indent: int


FIRST_MARGINS = ScanMargins(8, 0)
# Centred on the other paper, A4 loses 9 mm at each end and Letter 3 mm at each side, and a
# printer leaves up to 5 mm more blank.
_MARGINS: dict[Paper, ScanMargins] = {"letter": ScanMargins(8, 7), "a4": ScanMargins(14, 7)}


@dataclass(frozen=True, slots=True)
class _FirstLayout(Layout):
    """A layout that is to be set with FIRST_MARGINS. It is never stored."""


def scan_margins(record: Record) -> ScanMargins:
    return FIRST_MARGINS if isinstance(record.layout, _FirstLayout) else _MARGINS[record.paper]


def use_first_margins(record: Record) -> Record:
    """Return the record as releases up to 0.2.0 set it, to read the pages that they printed."""
    settings = {each.name: getattr(record.layout, each.name) for each in fields(Layout)}
    return replace(record, layout=_FirstLayout(**settings))
