from decimal import Decimal

import pytest

from generator.stats.rounding import to_ascii, to_figures, to_places, to_step


@pytest.mark.parametrize(
    ("value", "places", "expected"),
    [
        ("2.25", 1, "2.3"),
        ("2.675", 2, "2.68"),
        ("0.125", 2, "0.13"),
        ("-2.25", 1, "-2.3"),
        ("-0.004", 2, "0.00"),
        ("3", 2, "3.00"),
    ],
)
def test_halves_round_away_from_zero(value, places, expected):
    assert to_ascii(to_places(Decimal(value), places)) == expected


def test_a_half_reached_through_a_division_is_still_a_half():
    assert to_places(Decimal(1) / 3 * Decimal("1.5"), 0) == 1


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("2.5", "2.50"),
        ("103.35", "103"),
        ("12345", "12300"),
        ("9.996", "10.0"),
        ("0.05199", "0.0520"),
    ],
)
def test_three_figures_keep_their_zeros(value, expected):
    assert to_ascii(to_figures(Decimal(value), 3)) == expected


def test_rounding_to_a_step_takes_the_steps_places():
    assert to_ascii(to_step(Decimal("7.24"), Decimal("0.5"))) == "7.0"
