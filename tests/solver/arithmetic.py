"""Exact arithmetic: rounding, square roots and means."""

from decimal import Context, Decimal
from fractions import Fraction
from math import floor


def to_places(value, places):
    """Halves round away from zero."""
    scale = Fraction(10) ** places
    return sign(value) * floor(abs(value) * scale + Fraction(1, 2)) / scale


def to_figures(value, figures):
    return to_places(value, figures - 1 - decimal(value).adjusted()) if value else value


def decimal(value):
    return Context(prec=50).divide(Decimal(value.numerator), Decimal(value.denominator))


def root(value):
    return Fraction(decimal(value).sqrt(Context(prec=40)))


def sign(value):
    return int(value > 0) - int(value < 0)


def mean(values):
    values = list(values)
    return sum(values) / len(values)


def close(first, second, share=0.005):
    return abs(first - second) <= share * max(abs(first), abs(second))
