"""The distributions of a first course, to 28 digits that are the same on every machine."""

from collections.abc import Callable
from decimal import Decimal, localcontext
from functools import lru_cache, wraps
from math import comb
from typing import ParamSpec

from generator.stats import special
from generator.stats.rounding import USUAL, is_exact, trimmed
from generator.stats.special import HALF, ROOT_TWO_PI, WORKING, Function, gamma_tails, ln_gamma

P = ParamSpec("P")
_NEGLIGIBLE = Decimal("1e-50")


def _worked(function: Callable[P, Decimal]) -> Callable[P, Decimal]:
    """With spare digits, which are then dropped, so that a quarter comes out as 0.25."""

    @wraps(function)
    def in_context(*args: P.args, **named: P.kwargs) -> Decimal:
        with localcontext(WORKING):
            value = function(*args, **named)
            if abs(value) < _NEGLIGIBLE:
                return Decimal(0)
            return trimmed(value) if is_exact(value) else USUAL.plus(value)

    return in_context


def _symmetric(above: Function, density: Function, p: Decimal) -> Decimal:
    if p == HALF:
        return Decimal(0)
    size = special.solved(above, lambda x: -density(x), min(p, 1 - p), Decimal(2))
    return size.copy_sign(p - HALF)


def _normal_above(z: Decimal) -> Decimal:
    return gamma_tails(HALF, z * z / 2)[1] / 2


def _normal_density(z: Decimal) -> Decimal:
    return (-z * z / 2).exp() / ROOT_TWO_PI


@_worked
def normal_cdf(z: Decimal) -> Decimal:
    return _normal_above(z) if z < 0 else 1 - _normal_above(z)


@lru_cache(maxsize=1024)
@_worked
def normal_quantile(p: Decimal) -> Decimal:
    return _symmetric(_normal_above, _normal_density, p)


def _t_above(t: Decimal, df: Decimal) -> Decimal:
    return special.beta_below(df / 2, HALF, df / (df + t * t), t * t / (df + t * t)) / 2


def _t_density(t: Decimal, df: Decimal) -> Decimal:
    power = ln_gamma((df + 1) / 2) - ln_gamma(df / 2) - (df + 1) / 2 * (1 + t * t / df).ln()
    return power.exp() / ROOT_TWO_PI / (df / 2).sqrt()


@_worked
def t_cdf(t: Decimal, df: Decimal) -> Decimal:
    return _t_above(t, df) if t < 0 else 1 - _t_above(t, df)


@lru_cache(maxsize=1024)
@_worked
def t_quantile(p: Decimal, df: Decimal) -> Decimal:
    return _symmetric(lambda t: _t_above(t, df), lambda t: _t_density(t, df), p)


def two_sided_p(t: Decimal, df: int) -> Decimal:
    """P(|T| >= |t|) for Student's t."""
    return 2 * t_cdf(-abs(t), Decimal(df))


def critical_r(n: int, alpha: Decimal) -> Decimal:
    """The correlation that `n` independent normal pairs exceed with chance `alpha`."""
    t = t_quantile(1 - alpha, Decimal(n - 2))
    return t / (t * t + n - 2).sqrt()


def _chi2_density(x: Decimal, df: Decimal) -> Decimal:
    return ((df / 2 - 1) * (x / 2).ln() - x / 2 - ln_gamma(df / 2)).exp() / 2


normal_density, t_density = _worked(_normal_density), _worked(_t_density)
chi2_density = _worked(_chi2_density)


@_worked
def chi2_cdf(x: Decimal, df: Decimal) -> Decimal:
    return gamma_tails(df / 2, x / 2)[0]


@lru_cache(maxsize=1024)
@_worked
def chi2_quantile(p: Decimal, df: Decimal) -> Decimal:
    upper = p > HALF
    return special.solved(
        lambda x: gamma_tails(df / 2, x / 2)[1 if upper else 0],
        lambda x: (-1 if upper else 1) * _chi2_density(x, df),
        min(p, 1 - p),
        df,
    )


@_worked
def binomial(low: int, high: int, n: int, p: Decimal) -> Decimal:
    """The chance of from `low` to `high` successes in `n` trials."""
    if p in (0, 1):
        return Decimal(low <= n * p <= high)
    low, high = max(low, 0), min(high, n)
    total = Decimal(0)
    term = comb(n, low) * p**low * (1 - p) ** (n - low) if low <= high else total
    for k in range(low, high + 1):
        total += term
        term = term * (n - k) * p / ((k + 1) * (1 - p))
    return total
