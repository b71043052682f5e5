"""Student's t by Simpson's rule."""

from fractions import Fraction
from functools import cache
from math import atan, pi, sqrt

import numpy as np

_WEIGHTS = np.array([1, *[4, 2] * 499, 4, 1])


def _area(start, freedom):
    """With t = √df × tan θ, the density of θ is a multiple of a power of its cosine."""
    angles = np.linspace(start, pi / 2, len(_WEIGHTS))
    return float(_WEIGHTS @ np.cos(angles) ** (freedom - 1)) * (pi / 2 - start)


def t_tail(t, freedom):
    """The probability above t."""
    freedom = int(freedom)
    return Fraction(_area(atan(t / sqrt(freedom)), freedom) / _area(0, freedom) / 2)


@cache
def critical_t(tail, freedom):
    low, high = 0.0, 100.0
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if t_tail(middle, freedom) > tail else (low, middle)
    return Fraction(low)
