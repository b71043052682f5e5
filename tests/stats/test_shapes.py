"""Each shape is measured here with numpy, on the rounded values."""

from decimal import Decimal

import numpy as np
import pytest

from generator.stats.shapes import BANDS, SampleRequest, Scale, try_sample
from generator.stats.stream import Stream

X, Y = Scale(*map(Decimal, ("2", "30", "0.5"))), Scale(*map(Decimal, ("40", "160", "1")))


def samples(shape, n, rising=True, **more):
    tries = (
        try_sample(Stream(shape, i), SampleRequest(shape, n, X, Y, rising, **more))
        for i in range(300)
    )
    found = [(np.array(s.xs, float), np.array(s.ys, float), np.array(s.groups)) for s in tries if s]
    assert len(found) >= 20
    return found


def r(x, y):
    return np.corrcoef(x, y)[0, 1]


def left_over(x, y, degree):
    return y - np.polyval(np.polyfit(x, y, degree), x)


def slope_change(x, y, groups):
    return abs(np.polyfit(x, y, 1)[0] / np.polyfit(x[groups == 0], y[groups == 0], 1)[0] - 1)


@pytest.mark.parametrize("rising", [True, False])
@pytest.mark.parametrize(
    ("strength", "low", "high"), [("strong", 0.85, 1), ("moderate", 0.55, 0.7), ("weak", 0.2, 0.35)]
)
def test_linear_data_lie_inside_their_band_and_their_ranges(strength, low, high, rising):
    for x, y, _ in samples("linear", 15, rising, r=BANDS[strength]):
        assert low <= r(x, y) * (1 if rising else -1) <= high
        assert 2 <= x.min() < x.max() <= 30 and 40 <= y.min() < y.max() <= 160
        assert not (x % 0.5).any() and not (y % 1).any()


@pytest.mark.parametrize(
    ("shape", "low", "high"),
    [("curved", 0.8, 0.95), ("gentle-curve", 0.95, 1), ("arch", -0.1, 0.1)],
)
def test_a_parabola_takes_away_most_of_a_curves_residuals(shape, low, high):
    for x, y, _ in samples(shape, 16):
        assert low < r(x, y) < high
        assert left_over(x, y, 2).var() < 0.2 * left_over(x, y, 1).var()


def test_linear_data_do_not_taper_like_a_fan():
    for x, y, _ in samples("linear", 20):
        ends = [np.linalg.norm(end) for end in np.split(left_over(x, y, 1), [6, 14])[::2]]
        assert max(ends) <= 1.5 * min(ends)


def test_a_fan_is_three_times_as_wide_at_one_end():
    for x, y, _ in samples("fanning", 30):
        residuals = abs(left_over(x, y, 1))
        assert np.linalg.norm(residuals[-10:]) > 3 * np.linalg.norm(residuals[:10])


@pytest.mark.parametrize("shape", ["outlier", "leverage"])
def test_a_point_that_is_not_influential_moves_the_slope_by_five_percent_at_most(shape):
    assert all(slope_change(*each) <= 0.05 for each in samples(shape, 12))


def test_an_influential_point_moves_the_slope_by_thirty_percent_at_least():
    assert all(slope_change(*each) >= 0.3 for each in samples("influential", 12))


def test_an_outlier_near_the_mean_weakens_a_falling_correlation():
    for x, y, groups in samples("outlier", 12, rising=False):
        assert r(x[groups == 0], y[groups == 0]) < r(x, y) < 0


def test_clusters_have_a_wide_gap():
    assert all(np.diff(x).max() > np.ptp(x) / 4 for x, _, _ in samples("clusters", 18))


def test_each_group_runs_against_the_pooled_trend():
    for x, y, groups in samples("groups", 18):
        assert r(x, y) > 0.5
        assert all(r(x[groups == g], y[groups == g]) < -0.5 for g in (0, 1))
