"""What a writer is given besides the Record."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from generator.bank.option_keys import Engine

Notify = Callable[[str], None]
Advance = Callable[[int, int], None]


@dataclass(frozen=True)
class ExportOrder:
    """An export's engine and callbacks. `notify` hears of whatever the format cannot hold.

    A long writer calls `advance(done, total)` as it goes, which raises Cancelled to stop it.
    """

    notify: Notify
    engine: Engine
    advance: Advance

    def stepper(self, total: int) -> Callable[[], None]:
        """Return a function to call as each of `total` steps is done."""
        done = count(1)
        return lambda: self.advance(next(done), total)
