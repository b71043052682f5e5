"""Which unrounded responses a numeric answer accepts, for marking and for the online exports."""

from dataclasses import dataclass
from decimal import Decimal

from generator.record.answers import Number
from generator.stats.rounding import Precision, places_for, places_of

_HAIR = Decimal("1e-4")


@dataclass(frozen=True)
class Interval:
    """A range of responses. Halves round away from zero, so only the end nearer zero is in it."""

    low: Decimal
    high: Decimal
    includes_low: bool = True
    includes_high: bool = True

    def __contains__(self, value: Decimal) -> bool:
        above = value >= self.low if self.includes_low else value > self.low
        return above and (value <= self.high if self.includes_high else value < self.high)

    def inclusive_bounds(self) -> tuple[Decimal, Decimal]:
        """Return bounds for systems that include both ends: an open end moves in a hair."""
        low = self.low if self.includes_low else self.low + _last_place_value(self.low) * _HAIR
        high = self.high if self.includes_high else self.high - _last_place_value(self.high) * _HAIR
        return low, high


def accepted_interval(answer: Number) -> Interval:
    """Return the responses that are surely right: the bare range, if rounding is unknown."""
    return _widen_for_rounding(answer.low, answer.high, answer)


def matching_interval(answer: Number, value: Decimal) -> Interval:
    """Return the responses that count as `value`, such as a named mistake's."""
    return _widen_for_rounding(value, value, answer)


def _widen_for_rounding(low: Decimal, high: Decimal, answer: Number) -> Interval:
    precision = answer.precision
    if answer.exact or precision is None:
        return Interval(low, high)
    start, end = low - _half_step(low, precision, -1), high + _half_step(high, precision, 1)
    return Interval(start, end, includes_low=start >= 0, includes_high=end <= 0)


def _half_step(value: Decimal, precision: Precision, direction: int) -> Decimal:
    """Return half the distance to the next rounded value, below or above."""
    places = precision.digits
    if precision.significant:
        if not value:
            return Decimal(0)
        places = places_for(value, precision.digits)
        # Just under 1.00 comes 0.999, a step ten times finer.
        if abs(value) == Decimal(1).scaleb(value.adjusted()) and value * direction < 0:
            places += 1
    return Decimal(5).scaleb(-places - 1)


def _last_place_value(value: Decimal) -> Decimal:
    return Decimal(1).scaleb(-places_of(value))
