"""The functions of one number. Most work item by item on a list."""

import math
from collections.abc import Callable
from decimal import Decimal

from generator.formulas.attempt import Attempt
from generator.formulas.display import shown
from generator.formulas.faults import Misuse
from generator.formulas.values import Each
from generator.stats.rounding import places_of, settled, to_figures_or_units, to_places, to_step


def each(attempt: Attempt, steps: int, work: Callable[..., Decimal], *values: Each) -> Each:
    """A single number goes with every item of a list. `steps` is the cost of one."""
    lengths = {len(value) for value in values if isinstance(value, tuple)}
    if len(lengths) > 1:
        raise Misuse("the two lists differ in length.")
    length = max(lengths, default=1)
    attempt.budget.spend(steps * length)
    if not lengths:
        return work(*values)
    return tuple(map(work, *(v if isinstance(v, tuple) else (v,) * length for v in values)))


def _digits(count: int) -> int:
    if abs(count) > 12:
        raise Misuse("that is past the limit of 12 digits.")
    return count


def round_(attempt: Attempt, value: Each, places: int = 0) -> Each:
    """To a number of decimals, with halves going away from zero."""
    return each(attempt, 1, lambda v: to_places(v, _digits(places)), value)


def rounded(attempt: Attempt, value: Each, figures: int = 3) -> Each:
    """To significant figures, but never past the units digit: 2.92, 46.8, 1235."""
    return each(attempt, 1, lambda v: to_figures_or_units(v, _digits(figures)), value)


def round_to(attempt: Attempt, value: Each, step: Decimal) -> Each:
    """To the nearest multiple of `step`."""
    return each(attempt, 1, lambda v: to_step(v, step), value)


def decimals(value: Decimal) -> int:
    """How many decimals the value is written with."""
    return places_of(shown(value))


def abs_(attempt: Attempt, value: Each) -> Each:
    """The size, without the sign."""
    return each(attempt, 1, Decimal.copy_abs, value)


def sign(value: Decimal) -> int:
    """-1, 0 or 1."""
    return (value > 0) - (value < 0)


def sqrt(attempt: Attempt, value: Each) -> Each:
    """The square root."""
    return each(attempt, 10, Decimal.sqrt, value)


def ln(attempt: Attempt, value: Each) -> Each:
    """The natural logarithm."""
    return each(attempt, 100, Decimal.ln, value)


def log10(attempt: Attempt, value: Each) -> Each:
    """The logarithm to base 10."""
    return each(attempt, 100, Decimal.log10, value)


def exp(attempt: Attempt, value: Each) -> Each:
    """e to this power."""
    return each(attempt, 100, Decimal.exp, value)


def floor(attempt: Attempt, value: Each) -> Each:
    """The whole number at or below the value."""
    return each(attempt, 1, lambda v: Decimal(math.floor(settled(v))), value)


def ceil(attempt: Attempt, value: Each) -> Each:
    """The whole number at or above the value."""
    return each(attempt, 1, lambda v: Decimal(math.ceil(settled(v))), value)
