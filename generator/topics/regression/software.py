"""The styles of printout, and when a teacher's choice of one may replace a template's."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.bank.formula import Formula
from generator.bank.model import Model
from generator.bank.text import ParsedText
from generator.formulas.values import Items
from generator.record.blocks import Printout
from generator.record.document import Question


class Style(NamedTuple):
    """A style, with `labels` for the intercept's row, the four columns, r², adjusted r² and s."""

    software: str
    figures: int
    labels: tuple[str, ...]
    cells: tuple[str, ...]


_TABLE = ("a", "b", "a_se", "b_se", "t", "p", "r2", "adjusted", "s")
_SCREEN = ("a", "b", "r2", "r")
CELLS = (*_TABLE, "r", "n")
_MINITAB = ("Constant", "Coef", "SE Coef", "T", "P", "R-Sq", "R-Sq(adj)", "S")
_R = (
    *("(Intercept)", "Estimate", "Std. Error", "t value", "Pr(>|t|)"),
    *("Multiple R-squared", "Adjusted R-squared", "Residual standard error"),
)
_EXCEL = (
    *("Intercept", "Coefficients", "Standard Error", "t Stat", "P-value"),
    *("R Square", "Adjusted R Square", "Standard Error"),
)
_CALCULATOR = Style("a TI-84 calculator", 10, ("", "", "", "", "", "r²", "", ""), _SCREEN)
STYLES = {
    "minitab": Style("Minitab", 4, _MINITAB, _TABLE),
    "r": Style("R", 4, _R, (*_TABLE, "n")),
    "excel": Style("Excel", 6, _EXCEL, (*_TABLE, "n")),
    "ti84": _CALCULATOR,
    "ti84-ax": _CALCULATOR,
}
_ID = "[\"'“‘](?:minitab|r|excel|ti84|ti84-ax)[\"'”’]"
_LIST = re.compile(rf"\[ ?{_ID}(?:, ?{_ID})+ ?\]")
_ARGUMENT = re.compile(r"\bprintout\((?:[^()]|\([^()]*\))*\)")
# Words that are true of one style only, and formulas that tell the styles apart.
_TIES = re.compile(
    r"(?i:minitab|excel\b|ti-?8|linreg|r-sq|r square)|\bR\b|\bCoef|Constant|\(Intercept\)"
    r"|Estimate\b(?! the)|Std\. Error|t Stat|Pr\(|Observations|\.style\b"
)


def matches_style(style: str, wanted: str | None) -> bool:
    """Whether a style is the one wanted, if any. Both calculator screens count as "ti84"."""
    return wanted is None or style.partition("-")[0] == wanted


def filter_styles(items: Items, wanted: str | None) -> Items:
    """Drop from a list of styles those that the class doesn't know. Leave other lists whole."""
    if wanted and all(isinstance(item, str) and item in STYLES for item in items):
        return tuple(item for item in items if matches_style(item, wanted)) or items
    return items


def choose_style(usual: str, wanted: str | None, needs: Items) -> str:
    """Return `wanted` if it shows the `needs` (by default, `usual`'s cells), else `usual`."""
    if wanted is None or matches_style(usual, wanted):
        return usual
    needed = set(needs) or set(STYLES[usual].cells) - {"n"}
    return wanted if needed <= set(STYLES[wanted].cells) else usual


def _sources(value: object) -> Iterator[str]:
    if isinstance(value, Formula | ParsedText):
        yield value.source
    elif isinstance(value, Model | dict):
        yield from _sources(tuple(dict(value).values()))
    elif isinstance(value, tuple):
        for item in value:
            yield from _sources(item)


@lru_cache(maxsize=512)
def style_for(template: Model, wanted: str | None) -> str | None:
    """Return the style wanted, or None if the template's words would then be untrue."""
    if wanted is None:
        return None
    source = "\n".join(_sources(template))
    listed = re.findall(r"[\w-]+", " ".join(_LIST.findall(source)))
    offered = any(matches_style(style, wanted) for style in listed)
    return wanted if offered or not _TIES.search(_ARGUMENT.sub("", source)) else None


def styles(question: Question) -> list[str]:
    """Return the style of each printout that a question shows."""
    blocks = (*question.stem, *(block for part in question.parts for block in part.ask))
    return [block.style for block in blocks if isinstance(block, Printout)]


def shows_other_style(question: Question, wanted: str | None) -> bool:
    return not all(matches_style(style, wanted) for style in styles(question))
