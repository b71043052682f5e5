"""What a writer is given besides the Record."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.bank.option_keys import Engine

Notify = Callable[[str], None]
Advance = Callable[[int, int], None]


@dataclass(frozen=True)
class Order:
    """`notify` hears of whatever the format cannot hold. `engine` is for those that typeset.

    A long writer calls `advance(done, total)` as it goes, which raises Cancelled to stop it.
    """

    notify: Notify
    engine: Engine
    advance: Advance
