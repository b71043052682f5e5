"""The values of one variable, in one group or several."""

from typing import Any

from generator.formulas.attempt import Attempt
from generator.formulas.faults import Misuse
from generator.formulas.values import Numbers, is_numbers

MAX_GROUPS = 6
MAX_VALUES = 2000


def parse_groups(attempt: Attempt, values: Numbers | dict[str, Any]) -> dict[str, Numbers]:
    """Check the groups, and return them by name, bottom up, so that the first is on top."""
    groups = values if isinstance(values, dict) else {"": values}
    lists = list(groups.values())
    if not lists or not all(is_numbers(each) and each for each in lists):
        raise Misuse('give a list of numbers, or a table of them such as {"Class A": a, ...}.')
    if len(lists) > MAX_GROUPS or sum(map(len, lists)) > MAX_VALUES:
        raise Misuse(f"that is past the limit of {MAX_GROUPS} groups or {MAX_VALUES:,} values.")
    attempt.budget.spend(250 + 5 * sum(map(len, lists)))
    return {attempt.wording(name): groups[name] for name in reversed(groups)}
