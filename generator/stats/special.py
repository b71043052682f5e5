"""The special functions behind the distributions, in decimals.

Decimals give the same digits on every machine, which libm does not. Call these inside WORKING.
"""

from collections.abc import Callable, Iterator
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import count

Function = Callable[[Decimal], Decimal]
WORKING = Context(prec=40, Emin=-(10**17), Emax=10**17)
HALF = Decimal("0.5")
ROOT_TWO_PI = Decimal("2.506628274631000502415765284811045253007")
_EPSILON = Decimal("1e-34")
_BERNOULLI = "1/6 -1/30 1/42 -1/30 5/66 -691/2730 7/6 -3617/510 43867/798 -174611/330"
_STIRLING = [Fraction(b) / (2 * k * (2 * k - 1)) for k, b in enumerate(_BERNOULLI.split(), 1)]


@lru_cache(maxsize=1024)
def ln_gamma(x: Decimal) -> Decimal:
    """Return ln Γ(x) by Stirling's series, after stepping up to where ten terms are enough."""
    stepped = Decimal(1)
    while x < 60:
        stepped, x = stepped * x, x + 1
    series = sum(c.numerator / (c.denominator * x ** (2 * k + 1)) for k, c in enumerate(_STIRLING))
    return (x - HALF) * x.ln() - x + (ROOT_TWO_PI / stepped).ln() + series


def _continued_fraction(first: Decimal, terms: Iterator[tuple[Decimal, Decimal]]) -> Decimal:
    """Evaluate first + a1/(b1 + a2/(b2 + ...)), by Lentz's method."""
    value, above, below = first, first, Decimal(0)
    for a, b in terms:
        below = 1 / (b + a * below or _EPSILON)
        above = b + a / above or _EPSILON
        value *= above * below
        if abs(above * below - 1) < _EPSILON:
            break
    return value


def gamma_tails(a: Decimal, x: Decimal) -> tuple[Decimal, Decimal]:
    """The regularised incomplete gamma function and its complement. The smaller is found first."""
    if x <= 0:
        return Decimal(0), Decimal(1)
    front = (a * x.ln() - x - ln_gamma(a)).exp()
    # The fraction converges slowly near 0, where the series loses few digits.
    if x > a + 8:
        fractions = ((k * (a - k), x + 2 * k + 1 - a) for k in count(1))
        upper = front / _continued_fraction(x + 1 - a, fractions)
        return 1 - upper, upper
    term = total = 1 / a
    while term > total * _EPSILON:
        a += 1
        term *= x / a
        total += term
    return front * total, 1 - front * total


def beta_cdf(a: Decimal, b: Decimal, x: Decimal, rest: Decimal) -> Decimal:
    """The regularised incomplete beta function. `rest` is 1 - x, without the digits lost."""
    if not x:
        return Decimal(0)
    if x * (a + b + 2) > a + 1:
        return 1 - beta_cdf(b, a, rest, x)

    def terms() -> Iterator[tuple[Decimal, Decimal]]:
        for m in count():
            yield -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1)), Decimal(1)
            yield (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2)), Decimal(1)

    front = (a * x.ln() + b * rest.ln() + ln_gamma(a + b) - ln_gamma(a) - ln_gamma(b)).exp()
    return front / a / _continued_fraction(Decimal(1), terms())


def invert_tail(tail: Function, density: Function, p: Decimal, x: Decimal) -> Decimal:
    """The positive x at which `tail` is p, from a first guess. `density` is the tail's slope.

    Newton's method, on logarithms of both axes: every tail here is concave there, so it converges.
    """
    for _ in range(200):
        area = tail(x)
        step = (p / area).ln() * area / (x * density(x))
        x *= min(step, Decimal(1) if step < 3 else Decimal(2)).exp()
        if abs(step) < Decimal("1e-16"):
            break
    return x
