"""Pinned fractions, and what is said of a pin that is refused."""

import re
from decimal import Decimal

import pytest

from generator.errors import StatsheetError
from generator.record.plain import plain_blocks
from tests.templates.test_random_variables import pinned


def test_a_fraction_prints_as_one_and_is_used_exactly():
    question = pinned("binomial-probability:exactly", n=10, p="1/6", k=2)
    (part,) = question.parts
    assert "p = 1/6" in plain_blocks(question.stem) and "(1/6)²" in plain_blocks(part.solution)
    # 45 × 5^8 / 6^10 is 0.29071. With 0.167 for p, it would be 0.2909.
    assert part.answer.value == Decimal("0.2907")


@pytest.mark.parametrize("p", ["1/6", "0.1", "0.9"])
def test_a_range_of_counts_stays_within_the_pinned_trials(p):
    (part,) = pinned("binomial-probability:between", n=10, p=p).parts
    low, high = map(int, re.findall(r"−?\d+", plain_blocks(part.ask)))
    assert 0 < low < high <= 11 and "X ≤ −" not in plain_blocks(part.solution)


@pytest.mark.parametrize(
    ("name", "pins", "why"),
    [
        ("binomial-probability", {"p": "7/6"}, "p must be above 0 and below 1"),
        ("binomial-probability", {"n": 5, "k": 9}, "k must be at least 0 and at most n"),
        ("binomial-probability", {"k": 2.5}, "k must be a whole number"),
        ("interpret-slope", {"b": 0}, "the question does not work with b = 0"),
        ("predict-value", {"b": "1/3"}, "it needs a decimal in place of 1/3"),
    ],
)
def test_a_refusal_is_in_words(name, pins, why):
    with pytest.raises(StatsheetError) as error:
        pinned(name, **pins)
    assert str(error.value) == f"{name} cannot be set with these values: {why}."
