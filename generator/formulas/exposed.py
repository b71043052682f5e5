"""Values that have attributes."""

import re
from typing import ClassVar

from generator.record.blocks import Block

# Every name that may follow a dot, on any kind of value.
ATTRIBUTES: set[str] = set()


class Exposed:
    """A value whose listed attributes, and no others, may follow a dot in a formula."""

    NOUN: ClassVar[str]
    # The manual's reference. The names in its keys are the ones that are exposed.
    MEANINGS: ClassVar[dict[str, str]]
    EXPOSED: ClassVar[frozenset[str]]
    # How many items it counts as against the limits, if it holds lists.
    item_count = 0

    def __init_subclass__(cls) -> None:
        cls.EXPOSED = frozenset(re.sub(r"\(.*?\)", "", ", ".join(cls.MEANINGS)).split(", "))
        ATTRIBUTES.update(cls.EXPOSED)


class Exhibit:
    """A value that prints as a block of its own, such as a plot or a printout."""

    block: Block
