"""Critical values of r, from t, and of Spearman's coefficient, by counting orders of ranks."""

from fractions import Fraction
from functools import cache
from math import factorial, sqrt

import numpy as np

from tests.solver.distributions import critical_t


def critical_r(tail, n):
    t = critical_t(tail, n - 2)
    return t / Fraction(sqrt(t * t + n - 2))


@cache
def _orders(n):
    """How many orders of n ranks give each sum of squared differences."""
    ways = np.zeros((2**n, n * (n * n - 1) // 3 + 1), dtype=np.int64)
    ways[0, 0] = 1
    for taken in range(2**n - 1):
        for rank in range(n):
            if not taken >> rank & 1:
                added = (rank - taken.bit_count()) ** 2
                ways[taken | 1 << rank, added:] += ways[taken, : ways.shape[1] - added]
    return ways[-1].tolist()


def critical_spearman(tail, n):
    """The least value that chance alone reaches no more often than `tail`."""
    n, so_far, last = int(n), 0, None
    for total, count in enumerate(_orders(n)):
        so_far += count
        if so_far > tail * factorial(n):
            break
        last = total if count else last
    return 1 - Fraction(6 * last, n * (n * n - 1))
