"""The kinds of value that formulas work with: numbers, lists, and things that have attributes."""

import re
from decimal import Decimal
from typing import Any, ClassVar

from generator.formulas.faults import Misuse
from generator.record.blocks import Block

Numbers = tuple[Decimal, ...]
Numeric = Decimal | Numbers
Items = tuple[Any, ...]
MAX_ITEMS = 20_000
# Every name that may follow a dot, on any kind of value.
ATTRIBUTES: set[str] = set()


def check_index(index: int, count: int) -> int:
    if not -count <= index < count:
        raise Misuse(f"there is no item {index}; the {count} items are numbered from 0.")
    return index % count


def as_items(value: Any) -> Items:
    """Return a list as it is, and any other value as a list of one."""
    return value if isinstance(value, tuple) else (value,)


def is_numbers(value: object) -> bool:
    return isinstance(value, tuple) and all(isinstance(each, Decimal) for each in value)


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

    def table_rows(self, attempt: Any) -> Items:
        """Return the rows that it gives a table, each a heading and its values. Most give none."""
        return ()


class Exhibit:
    """A value that prints as a block of its own, such as a printout."""

    block: Block
