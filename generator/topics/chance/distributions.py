"""Probabilities and critical values for formulas."""

from decimal import Decimal
from math import ceil, floor

from generator.formulas.arithmetic import each
from generator.formulas.attempt import Attempt
from generator.formulas.faults import Misuse, Redraw
from generator.formulas.values import Each
from generator.stats import distributions, ranks

MAX_DF = 10_000
MAX_TRIALS = 5000
_AREA, _CUT_OFF = 600, 4000


def degrees(df: Decimal) -> Decimal:
    if not 1 <= df <= MAX_DF:
        raise Misuse(f"degrees of freedom run from 1 to the limit of {MAX_DF:,}.")
    return df


def _chance(p: Decimal) -> Decimal:
    if not 0 <= p <= 1:
        raise Misuse("a probability is from 0 to 1. Write 95% as 0.95.")
    return p


def _inside(p: Decimal) -> Decimal:
    if _chance(p) in (0, 1):
        raise Redraw("a probability of 0 or 1 has no quantile")
    return p


def _count(value: Decimal, least: int, most: int, name: str) -> int:
    if not least <= value <= most or value % 1:
        raise Misuse(f"`{name}` is a whole number from {least} to the limit of {most:,}.")
    return int(value)


def normal_cdf(attempt: Attempt, z: Each) -> Each:
    """The area to the left of `z` under the standard normal curve."""
    return each(attempt, _AREA, distributions.normal_cdf, z)


def normal_quantile(attempt: Attempt, p: Each) -> Each:
    """The z with the area `p` to its left."""
    return each(attempt, _CUT_OFF, lambda p: distributions.normal_quantile(_inside(p)), p)


def t_cdf(attempt: Attempt, t: Each, df: Each) -> Each:
    """The area to the left of `t` under Student's curve. `df` need not be whole."""
    return each(attempt, _AREA, lambda t, df: distributions.t_cdf(t, degrees(df)), t, df)


def t_quantile(attempt: Attempt, p: Each, df: Each) -> Each:
    """The t with the area `p` to its left: t* for 95% confidence is `t_quantile(0.975, df)`."""
    return each(
        attempt, _CUT_OFF, lambda p, df: distributions.t_quantile(_inside(p), degrees(df)), p, df
    )


def chi2_cdf(attempt: Attempt, x: Each, df: Each) -> Each:
    """The area to the left of `x` under the chi-square curve. A P-value is 1 minus this."""
    return each(attempt, _AREA, lambda x, df: distributions.chi2_cdf(x, degrees(df)), x, df)


def chi2_quantile(attempt: Attempt, p: Each, df: Each) -> Each:
    """The chi-square with the area `p` to its left."""
    return each(
        attempt, _CUT_OFF, lambda p, df: distributions.chi2_quantile(_inside(p), degrees(df)), p, df
    )


def _binomial(attempt: Attempt, low: Decimal, high: Decimal, n: Decimal, p: Decimal) -> Decimal:
    trials = _count(n, 0, MAX_TRIALS, "n")
    attempt.budget.spend(2 * trials)
    return distributions.binomial(ceil(low), floor(high), trials, _chance(p))


def binomial_pmf(attempt: Attempt, k: Each, n: Each, p: Each) -> Each:
    """The chance of exactly `k` successes in `n` trials, each with chance `p`."""
    return each(attempt, 30, lambda k, n, p: _binomial(attempt, k, k, n, p), k, n, p)


def binomial_cdf(attempt: Attempt, k: Each, n: Each, p: Each) -> Each:
    """The chance of `k` or fewer."""
    return each(attempt, 30, lambda k, n, p: _binomial(attempt, Decimal(0), k, n, p), k, n, p)


def critical_r(attempt: Attempt, n: Each, alpha: Each) -> Each:
    """The critical correlation for `n` pairs, with the area `alpha` in one tail."""

    def cut_off(n: Decimal, alpha: Decimal) -> Decimal:
        return distributions.critical_r(_count(n, 3, MAX_DF, "n"), _inside(alpha))

    return each(attempt, _CUT_OFF, cut_off, n, alpha)


def critical_spearman(attempt: Attempt, n: Each, alpha: Each) -> Each:
    """The same for Spearman's coefficient, by counting every ranking of 4 to 14 pairs."""

    def cut_off(n: Decimal, alpha: Decimal) -> Decimal:
        found = ranks.critical_spearman(_count(n, 4, ranks.MOST_PAIRS, "n"), _inside(alpha))
        if found is None:
            raise Redraw(f"no ranking of {n} pairs is significant at {alpha}")
        return found

    return each(attempt, 300, cut_off, n, alpha)
