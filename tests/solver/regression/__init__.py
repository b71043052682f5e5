"""The regression unit's solvers, by subject, with its page checks and its least-squares fit."""

from tests.solver.registry import Unit

UNIT = Unit(__name__)
