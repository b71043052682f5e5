"""The P-values that fill a printout's last column."""

from decimal import Decimal, localcontext

_DIGITS = 60


def two_sided_p(t: Decimal, df: int) -> Decimal:
    """P(|T| >= |t|) for Student's t, by the finite series for whole degrees of freedom.

    Good to about 1e-50. Decimals give the same digits on every machine, which libm does not.
    """
    with localcontext(prec=_DIGITS):
        cos2 = df / (df + t * t)
        sin = (1 - cos2).sqrt()
        odd = df % 2
        term, series = Decimal(1), Decimal(0)
        for k in range(1 + odd, df, 2):
            series += term
            term *= cos2 * k / (k + 1)
        if odd:
            angle = _arctan(abs(t) / Decimal(df).sqrt())
            inside = (angle + sin * cos2.sqrt() * series) / (2 * _arctan(Decimal(1)))
        else:
            inside = sin * series
        return max(1 - inside, Decimal(0))


def _arctan(x: Decimal) -> Decimal:
    # Halving the angle five times makes the power series converge within its 25 terms.
    for _ in range(5):
        x /= 1 + (1 + x * x).sqrt()
    total, power = Decimal(0), x
    for k in range(25):
        total += power / (2 * k + 1)
        power *= -x * x
    return 32 * total
