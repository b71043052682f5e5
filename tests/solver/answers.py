"""What a solver hands back, and the roundings that an honest student may carry."""

from dataclasses import dataclass, field
from fractions import Fraction

from tests.solver.arithmetic import to_figures, to_places
from tests.solver.reading import expand, find, rounding


@dataclass
class Value:
    """The answer with no rounding on the way, and what each other honest route comes to."""

    exact: Fraction
    routes: dict = field(default_factory=dict)
    rounded: object = None


@dataclass
class Options:
    """The truth of each wording that an option may have, or a function of what it captures.

    `sign_of` is a value whose sign settles the question, for the worked solution to arrive at.
    """

    truths: dict
    sign_of: Fraction | None = None


@dataclass
class Verdicts:
    """The truth of each option, in the order printed."""

    truths: list
    sign_of: Fraction | None = None


@dataclass
class Drawing:
    """With a `line`, the points are given, and only the line is to be drawn."""

    points: list
    line: object = None


@dataclass
class Amount:
    """A number with its unit, so that $489 can be known for 0.489 thousand dollars.

    If a later part builds on it, `among` holds the only roundings that may be quoted.
    """

    value: Fraction
    unit: str
    among: tuple = ()


class Findings:
    """What a written answer must say: its numbers and its names, each in order, and its claims.

    `numbers` is None where one of the claims accounts for every number.
    """

    def __init__(self, numbers=(), names=(), **claims):
        self.numbers, self.names, self.claims = numbers, names, claims


def to_decimals(value):
    """At 2 and at 3 decimals, where that keeps two significant figures."""
    return {
        f"{places} decimals": to_places(value, places)
        for places in (2, 3)
        if abs(value) >= Fraction(10, 10**places)
    }


def carried(page, value, asked_by=None):
    """The ways to carry a result. `asked_by` is the wording of the part that asked for it."""
    ways = {"unrounded": value, **to_decimals(value)}
    if "significant figures" in page.text or len(page.prompts) > 1:
        ways["3 figures"] = to_figures(value, 3)
    if asked_by:
        ways["the earlier answer"] = rounding(ask(page, asked_by))(value)
    return ways


def ask(page, wording):
    """The text of the part with this wording."""
    return find(f"(?m)^(.*{expand(wording)}.*)$", "\n".join(p.ask.text for p in page.prompts))


def via(name, ways, formula):
    return {f"{name} at {way}": formula(v) for way, v in ways.items() if way != "unrounded"}
