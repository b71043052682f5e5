"""The values of x at which a sheet asks for a prediction: among the data, beyond them, and 0.

`usual` holds the values of x without any that stand far from the rest, as a mistyped one does.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence
from decimal import Decimal
from math import ceil, floor
from statistics import stdev
from typing import Literal

from generator.formulas.values import Numbers
from generator.stats.rounding import places_needed, round_steps, to_places
from generator.topics.regression.data import Data
from generator.topics.regression.own_data.numbers import CASES

Zero = Literal["inside", "near", "borderline", "far"]
_SCALE = re.compile(r"(?:out of |/ ?|\b[01] ?(?:-|–|to) ?)(\d{1,4})\b")
_TOPS_OF_SCALES = (4, 5, 7, 10, 20)


def _round_values(low: Decimal, high: Decimal, finest: int, most: int) -> Numbers:
    """Return round numbers between two ends: up to `most` steps, up to `finest` decimals."""
    power = max((high - low).adjusted() - 2, -finest)
    step = next(step for step in round_steps(power) if high - low <= most * step)
    steps = (count * step for count in range(ceil(low / step), floor(high / step) + 1))
    return tuple(to_places(value, places_needed(step)) for value in steps)


def xs_inside(data: Data, usual: Sequence[Decimal]) -> Numbers:
    """Return values of x among the data and not in a gap, new ones if possible."""
    xs, ordered, tail = sorted(set(usual)), sorted(usual), len(usual) // 20
    low, high = ordered[tail], ordered[-1 - tail]
    low, high = (low, high) if low < high else (xs[0], xs[-1])

    def has_neighbours(x: Decimal) -> bool:
        at = bisect_left(xs, x)
        return 0 < at < len(xs) and 3 * (xs[at] - xs[at - 1]) <= xs[-1] - xs[0]

    candidates = _round_values(low, high, max(map(places_needed, xs)), CASES)
    near = [x for x in candidates if x and x < xs[-1] and has_neighbours(x)]
    new = [x for x in near if x not in xs]
    chosen = (new if len(new) >= 4 else near) or xs[1:-1] or [ordered[len(ordered) // 2]]
    possible = [x for x in chosen if data.y_min <= data.fit.predict(x) <= data.y_max]
    return tuple(possible or chosen)[:CASES]


def xs_outside(data: Data, usual: Sequence[Decimal], label: str) -> Numbers:
    """Return values plainly beyond the data, yet near enough that someone could have them.

    Empty where the data leave no such value, as marks from 5 to 98 do.
    """
    low, high = min(usual), max(usual)
    places = max(map(places_needed, usual))
    step = Decimal(1).scaleb(-places)
    near, far = max((high - low) / 3, 2 * step), max((high - low) * 3 / 5, 3 * step)
    # Going on from a value that is itself far out would be absurd, so that side is left alone.
    above = _round_values(high + near, high + far, places, 10) if high == data.x_max else ()
    below = _round_values(low - far, low - near, places, 10) if low == data.x_min else ()
    top = _upper_limit(usual, label)
    above = tuple(x for x in above if x <= top and (high > 0 or x < 0))
    return above or tuple(x for x in below if x > 0 or low < 0)


def _upper_limit(usual: Sequence[Decimal], label: str) -> Decimal:
    """Return the most that x might be, in case it is a mark, a rating or a share."""
    high = max(usual)
    tops = [Decimal(stated) for stated in _SCALE.findall(label)] + [Decimal(1), Decimal(100)]
    if high in _TOPS_OF_SCALES and usual.count(high) > 1:
        return high
    return min((top for top in tops if top >= high), default=Decimal("Infinity"))


def locate_zero(usual: Sequence[Decimal]) -> Zero:
    low, high = min(usual), max(usual)
    if low <= 0 <= high:
        return "inside"
    # A long tail on the other side stretches the range, but brings 0 no closer.
    distance = min(abs(low), abs(high)) / min(high - low, 4 * stdev(usual))
    return "near" if 10 * distance <= 1 else "borderline" if 2 * distance <= 1 else "far"
