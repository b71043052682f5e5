"""Ties a quiz that is built for a roster to the folder's stored class."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from generator.bank.option_keys import OptionKeys
from generator.builds.history import HOME
from generator.errors import StatsheetError
from generator.record.document import Record

if TYPE_CHECKING:
    from generator.inputs.rosters.roster import Roster


@contextmanager
def storing_class(
    record: Record, roster: "Roster | None", options: OptionKeys, before: Record | None
) -> Iterator[Record]:
    """Yield the quiz with its students' keys in the stored class. Once it is saved, so is that.

    No doubt holds up the printing: progress asks about it.
    """
    found = None
    if roster:
        # Imported here, as a sheet with no roster starts sooner without.
        from generator.builds.class_intake import link_to_class

        with suppress(StatsheetError):
            record, found = link_to_class(record, roster, options, before, HOME)
    yield record
    if found:
        found.save(HOME)
