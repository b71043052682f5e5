"""Round ticks that take in every point."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil, floor
from typing import Literal

from generator.formulas.faults import Misuse
from generator.record.blocks import Axis
from generator.record.plain import format_number
from generator.stats.rounding import places_needed, round_steps, to_places, trim_zeros

Size = Literal["small", "medium", "large"]
_MOST_TICKS: dict[Size, int] = {"small": 5, "medium": 7, "large": 9}
_MOST_CELLS = 26
# The cells that a fine grid may make of a step, by the step's first digit.
_SPLITS = {1: (5, 2), 2: (4, 2), 5: (5,)}


def as_size(size: str) -> Size:
    if size not in _MOST_TICKS:
        raise Misuse(f"the sizes are {', '.join(_MOST_TICKS)}.")
    return size


def axis_for(label: str, values: Sequence[Decimal], *, most: int, fine: bool = False) -> Axis:
    """Make an axis of up to `most` intervals. A `fine` one has grid lines between its ticks."""
    low, high = min(values), max(values)
    margin = (high - low) / 40 or Decimal(1)
    # No point sits on the frame, unless that would take the axis below 0 or a score past 100.
    low = max(low - margin, Decimal(0)) if low >= 0 else low - margin
    high = min(high + margin, Decimal(100)) if high <= 100 and 0 <= low < 100 else high + margin
    for step in round_steps((high - low).adjusted() - 2):
        first, last = floor(low / step), ceil(high / step)
        splits = _SPLITS[step.as_tuple().digits[0]] if fine else (1,)
        fitting = [split for split in splits if (last - first) * split <= _MOST_CELLS]
        if last - first <= most and fitting:
            break
    ticks = tuple(to_places(i * step, places_needed(step)) for i in range(first, last + 1))
    return Axis(label, ticks, trim_zeros(step / fitting[0]))


def bottom_axis(label: str, values: Sequence[Decimal], size: str, fine: bool = False) -> Axis:
    # Long tick labels need more room along the bottom.
    room = _MOST_TICKS[as_size(size)]
    for most in range(room, 2, -1):
        axis = axis_for(label, values, most=most, fine=fine)
        if len(axis.ticks) * max(len(format_number(t)) for t in axis.ticks) <= 4 * room + 4:
            break
    return axis


def axes_for(
    labels: tuple[str, str], xs: Sequence[Decimal], ys: Sequence[Decimal], size: str, fine: bool
) -> tuple[Axis, Axis]:
    side = axis_for(labels[1], ys, most=max(6, _MOST_TICKS[as_size(size)]), fine=fine)
    return bottom_axis(labels[0], xs, size, fine), side


def count_axis(label: str, heights: Sequence[Decimal], size: str) -> Axis:
    """Make an axis that starts from zero, with no line between two whole counts."""
    whole = not any(height % 1 for height in heights)
    reach = (Decimal(0), Decimal(4 if whole else 0), *heights)
    axis = axis_for(label, reach, most=max(6, _MOST_TICKS[as_size(size)]), fine=True)
    step = axis.ticks[1] - axis.ticks[0]
    grid = Decimal(1) if whole and axis.grid % 1 else axis.grid
    crowded = axis.ticks[-1] - axis.ticks[0] > (15 if size == "small" else _MOST_CELLS) * grid
    return Axis(label, axis.ticks, step if crowded else grid)


def category_axis(label: str, names: tuple[str, ...]) -> Axis:
    return Axis(label, tuple(map(Decimal, range(len(names) + 1))), Decimal(1), names, ruled=False)
