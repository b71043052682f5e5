"""The least-squares line, from exact sums."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Context, Decimal, localcontext
from operator import mul

# Wide enough that sums of products are exact, so only the last division or root rounds.
_EXACT = Context(prec=160)


class NoLine(ValueError):
    """These points have no regression line, or no correlation."""


@dataclass(frozen=True)
class LineFit:
    """A least-squares line and its statistics. The SDs divide by n - 1, and `s` by n - 2."""

    n: int
    x_mean: Decimal
    y_mean: Decimal
    x_sd: Decimal
    y_sd: Decimal
    sxx: Decimal
    sxy: Decimal
    syy: Decimal
    slope: Decimal
    intercept: Decimal
    r: Decimal
    r2: Decimal
    sse: Decimal
    s: Decimal

    def predict(self, x: Decimal) -> Decimal:
        return self.intercept + self.slope * x

    @property
    def slope_se(self) -> Decimal:
        return self.s / self.sxx.sqrt()

    @property
    def intercept_se(self) -> Decimal:
        return self.s * (Decimal(1) / self.n + self.x_mean**2 / self.sxx).sqrt()

    @property
    def adjusted_r2(self) -> Decimal:
        return 1 - (1 - self.r2) * (self.n - 1) / (self.n - 2)


def fit_line(xs: Sequence[Decimal], ys: Sequence[Decimal]) -> LineFit:
    n = len(xs)
    if n != len(ys):
        raise NoLine(f"there are {n} x values but {len(ys)} y values")
    if n < 3:
        raise NoLine("a fit needs at least three points")
    with localcontext(_EXACT):
        sum_x, sum_y = sum(xs, Decimal(0)), sum(ys, Decimal(0))
        xx = n * sum(map(mul, xs, xs)) - sum_x * sum_x
        xy = n * sum(map(mul, xs, ys)) - sum_x * sum_y
        yy = n * sum(map(mul, ys, ys)) - sum_y * sum_y
        if not xx or not yy:
            raise NoLine(f"every {'y' if xx else 'x'} value is the same")
        rise, shared, total = sum_y * xx - xy * sum_x, xy * xy, xx * yy
        run, left = n * xx, total - shared
    r2, sse = shared / total, left / run
    return LineFit(
        n=n,
        x_mean=sum_x / n,
        y_mean=sum_y / n,
        x_sd=(xx / (n * (n - 1))).sqrt(),
        y_sd=(yy / (n * (n - 1))).sqrt(),
        sxx=xx / n,
        sxy=xy / n,
        syy=yy / n,
        slope=xy / xx,
        intercept=rise / run,
        r=r2.sqrt().copy_sign(xy),
        r2=r2,
        sse=sse,
        s=(sse / (n - 2)).sqrt(),
    )
