"""A number's range and mistakes as Moodle's answers, each a value with a tolerance."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from generator.record.accepted import Interval, accepted, matching
from generator.record.answers import Number
from generator.record.blocks import Rich
from generator.stats.rounding import plain

# Far above a float's error, and within the 14 digits that Moodle stores.
_SLACK_DIGITS = 11


@dataclass(frozen=True)
class Band:
    centre: str
    tolerance: str
    right: bool
    mistake: Rich = ()


def bands(answer: Number) -> Iterator[Band]:
    """Moodle shows the first right one as "the correct answer", so that is the key's value."""
    centre, half = _spanning(accepted(answer))
    if centre != answer.value:
        yield Band(plain(answer.value), "0", right=True)
    yield Band(plain(centre), plain(half), right=True)
    for each in answer.mistakes:
        centre, half = _spanning(matching(answer, each.value))
        yield Band(plain(centre), plain(half), right=False, mistake=each.mistake)


def _spanning(interval: Interval) -> tuple[Decimal, Decimal]:
    low, high = interval.closed()
    centre, half = (low + high) / 2, (high - low) / 2
    # Moodle compares floats, with an allowance that differs between its versions.
    middle, reach = float(centre), float(half)
    if middle - reach > float(low) or middle + reach < float(high):
        half += Decimal(1).scaleb((abs(centre) + half).adjusted() - _SLACK_DIGITS)
    return centre, half
