"""The ways in which an attempt at a question can end early."""

from generator.bank.formula import Formula
from generator.errors import StatsheetError


class Redraw(Exception):
    """These numbers will not do, though others may. The message names the condition."""

    def __init__(self, cause: str, formula: Formula | None = None) -> None:
        super().__init__(cause)
        self.formula = formula


class Misuse(Exception):
    """A formula is wrong whatever the numbers. The evaluator adds its file and line."""


class FillError(StatsheetError):
    """A template cannot be filled."""
