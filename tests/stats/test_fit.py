from decimal import Decimal

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

from generator.stats.distributions import two_sided_p
from generator.stats.fit import NoLine, fit_line

# Norris's calibration of ozone monitors, with its certified fit: NIST StRD, public domain.
NORRIS_X = """0.2 337.4 118.2 884.6 10.1 226.5 666.3 996.3 448.6 777.0 558.2 0.4 0.6 775.5 666.9
338.0 447.5 11.6 556.0 228.1 995.8 887.6 120.2 0.3 0.3 556.8 339.1 887.2 999.0 779.0 11.1 118.3
229.2 669.1 448.9 0.5"""
NORRIS_Y = """0.1 338.8 118.1 888.0 9.2 228.1 668.5 998.5 449.1 778.9 559.2 0.3 0.1 778.1 668.8
339.3 448.9 10.8 557.7 228.3 998.0 888.8 119.6 0.3 0.6 557.6 339.3 888.0 998.5 778.9 10.2 117.6
228.9 668.4 449.2 0.2"""
CERTIFIED = {
    "intercept": "-0.262323073774029",
    "slope": "1.00211681802045",
    "s": "0.884796396144373",
    "r2": "0.999993745883712",
    "intercept_se": "0.232818234301152",
    "slope_se": "0.000429796848199937",
}


def decimals(text):
    return [Decimal(each) for each in text.split()]


@pytest.mark.parametrize("name", CERTIFIED)
def test_norris_matches_the_certified_value(name):
    fit = fit_line(decimals(NORRIS_X), decimals(NORRIS_Y))
    assert abs(getattr(fit, name) / Decimal(CERTIFIED[name]) - 1) < Decimal("1e-13")


value = st.decimals(-1000, 1000, places=2)


@given(st.lists(st.tuples(value, value), min_size=3, max_size=30))
def test_the_fit_agrees_with_statsmodels(points):
    xs, ys = zip(*points, strict=True)
    x, y = np.array(xs, float), np.array(ys, float)
    assume(x.std() > 0.5 and y.std() > 0.5)
    ours, theirs = fit_line(xs, ys), sm.OLS(y, sm.add_constant(x)).fit()
    found = ours.intercept, ours.slope, ours.intercept_se, ours.slope_se, ours.r2, ours.adjusted_r2
    expected = *theirs.params, *theirs.bse, theirs.rsquared, theirs.rsquared_adj
    assert list(map(float, found)) == pytest.approx(expected, rel=1e-6, abs=1e-5)
    found = ours.r, ours.x_sd, ours.y_sd, ours.s
    expected = np.corrcoef(x, y)[0, 1], x.std(ddof=1), y.std(ddof=1), theirs.scale**0.5
    assert list(map(float, found)) == pytest.approx(expected, rel=1e-6, abs=1e-6)


@given(st.decimals(-30, 30, places=3), st.integers(1, 200))
def test_p_values_agree_with_scipy(t, df):
    expected = 2 * stats.t.sf(abs(float(t)), df)
    assert float(two_sided_p(t, df)) == pytest.approx(expected, rel=1e-7, abs=1e-45)


@pytest.mark.parametrize(
    ("xs", "ys", "cause"),
    [("1 1 1", "1 2 3", "every x"), ("1 2 3", "4 4 4", "every y"), ("1 2", "1 2", "three")],
)
def test_data_with_no_fit_say_why(xs, ys, cause):
    with pytest.raises(NoLine, match=cause):
        fit_line(decimals(xs), decimals(ys))
