"""Regression output as Minitab, R, Excel and the TI-84 print it, every cell from one fit."""

import re
from decimal import Decimal
from typing import ClassVar

from generator.formulas.attempt import Attempt
from generator.formulas.faults import Misuse, Redraw
from generator.formulas.values import Exhibit, Exposed, Items
from generator.formulas.wording import capitalise
from generator.record.blocks import Printout, X, Y
from generator.stats.distributions import two_sided_p
from generator.stats.fit import LineFit
from generator.stats.rounding import to_ascii, to_figures_or_units, to_places, trim_zeros
from generator.topics.regression.data import Data
from generator.topics.regression.software import CELLS, STYLES, choose_style

Panel = tuple[tuple[str, ...], ...]
_SLOPE_CELLS = ("b", "b_se", "t", "p")


class RegressionOutput(Exposed, Exhibit):
    """A printout, whose attributes are the values as printed; r² is always a proportion."""

    NOUN = "a printout"
    MEANINGS: ClassVar = {
        "style, software": "The style asked for, and the software's name in a sentence.",
        "a, b, a_se, b_se": "The coefficients and their standard errors, as printed.",
        "r, r2, adjusted, s": "As printed, with r² and adjusted r² as proportions.",
        "t, p, a_t": "The slope's t and two-sided P-value, and the intercept's t, as printed.",
        "a_row, b_row": "What this style calls the rows of the intercept and the slope.",
        "column, se_column, t_column, p_column": 'Its columns, such as "Coef" and "SE Coef".',
        "r2_name, adjusted_name, s_name": 'Its other labels, such as "R-Sq".',
        "shows(cell)": 'Whether this style prints a cell, such as "s".',
    }

    def __init__(self, fit: LineFit, style: str, predictor: str, hidden: Items = ()) -> None:
        self.fit, self.style, self.hidden = fit, style, hidden
        self.software, figures, labels, self._cells = STYLES[style]
        self.a_row, self.column, self.se_column, self.t_column, self.p_column = labels[:5]
        self.r2_name, self.adjusted_name, self.s_name = labels[5:]
        self.b_row = re.sub(r"\W+", "_", predictor.lower()) if style == "r" else predictor
        values = fit.intercept, fit.slope, fit.intercept_se, fit.slope_se, fit.s
        printed = (to_figures_or_units(value, figures) for value in values)
        self.a, self.b, self.a_se, self.b_se, self.s = printed
        places = 3 if style == "minitab" else figures
        shares = fit.r2, fit.adjusted_r2, fit.r
        self.r2, self.adjusted, self.r = (to_places(value, places) for value in shares)
        panels = {"minitab": self._minitab, "r": self._r, "excel": self._excel}
        self.block = Printout(style, panels.get(style, self._calculator)())

    def shows(self, cell: str) -> bool:
        """Whether the style prints this cell."""
        return cell in self._cells

    def _test(self, value: Decimal, error: Decimal) -> tuple[str, str]:
        """Return a coefficient's t and P, as printed."""
        if not error:
            raise Redraw("a perfect fit has no t statistics")
        t = value / error
        p = two_sided_p(t, self.fit.n - 2)
        if self.style == "minitab":
            return to_ascii(to_places(t, 2)), to_ascii(to_places(p, 3))
        tiny = self.style == "r" and p < Decimal("2e-16")
        exponent = "e" if self.style == "r" else "E"
        return to_ascii(to_places(t, 3)), "<2e-16" if tiny else _format_p_value(p, exponent)

    @property
    def a_t(self) -> Decimal:
        return Decimal(self._test(self.fit.intercept, self.fit.intercept_se)[0])

    @property
    def t(self) -> Decimal:
        return Decimal(self._test(self.fit.slope, self.fit.slope_se)[0])

    @property
    def p(self) -> Decimal:
        return Decimal(self._test(self.fit.slope, self.fit.slope_se)[1].lstrip("<"))

    def _coefficients(self, corner: str) -> Panel:
        fit = self.fit
        first = to_ascii(self.a), to_ascii(self.a_se), *self._test(fit.intercept, fit.intercept_se)
        second = to_ascii(self.b), to_ascii(self.b_se), *self._test(fit.slope, fit.slope_se)
        asked = zip(_SLOPE_CELLS, second, strict=True)
        return (
            (corner, self.column, self.se_column, self.t_column, self.p_column),
            (self.a_row, *first),
            (self.b_row, *("?" if name in self.hidden else cell for name, cell in asked)),
        )

    def _minitab(self) -> tuple[Panel, ...]:
        s, r2, adjusted = map(to_ascii, (self.s, self.r2.scaleb(2), self.adjusted.scaleb(2)))
        summary = f"S = {s}", f"R-Sq = {r2}%", f"R-Sq(adj) = {adjusted}%"
        return self._coefficients("Predictor"), (summary,)

    def _r(self) -> tuple[Panel, ...]:
        s, r2, adjusted = map(to_ascii, (self.s, self.r2, self.adjusted))
        error = f"Residual standard error: {s} on {self.fit.n - 2} degrees of freedom"
        shares = f"Multiple R-squared: {r2}, Adjusted R-squared: {adjusted}"
        return self._coefficients(""), ((error,), (shares,))

    def _excel(self) -> tuple[Panel, ...]:
        summary = (
            ("Multiple R", to_ascii(abs(self.r))),
            ("R Square", to_ascii(self.r2)),
            ("Adjusted R Square", to_ascii(self.adjusted)),
            ("Standard Error", to_ascii(self.s)),
            ("Observations", str(self.fit.n)),
        )
        return summary, self._coefficients("")

    def _calculator(self) -> tuple[Panel, ...]:
        self.a, self.b, self.r2, self.r = map(trim_zeros, (self.a, self.b, self.r2, self.r))
        form, a, b = ("y=a+bx", self.a, self.b)
        if self.style == "ti84-ax":
            form, a, b = ("y=ax+b", b, a)
        values = {"a": a, "b": b, "r²": self.r2, "r": self.r}
        lines = ["LinReg", form, *(f"{name}={to_ascii(value)}" for name, value in values.items())]
        return (tuple((line,) for line in lines),)


def _format_p_value(p: Decimal, exponent: str) -> str:
    p = to_figures_or_units(max(p, Decimal("1e-45")), 3)
    if p >= Decimal("0.0001"):
        return to_ascii(p)
    return f"{to_places(p.scaleb(-p.adjusted()), 2)}{exponent}-{-p.adjusted():02}"


def printout(
    attempt: Attempt,
    data: Data,
    style: str = "minitab",
    predictor: str = "",
    needs: Items = (),
    hide: str | Items = (),
) -> RegressionOutput:
    """Output in the style "minitab", "r", "excel", "ti84" (y=a+bx) or "ti84-ax" (y=ax+b).

    A teacher's choice of printout replaces the style, if it shows the cells that the question
    `needs`, such as `["a", "b", "r2"]`. `hide` prints ? for the slope's "b", "b_se", "t" or "p".
    """
    hidden = (hide,) if isinstance(hide, str) else hide
    if style not in STYLES:
        raise Misuse(f"the styles are {', '.join(STYLES)}.")
    if any(cell not in CELLS for cell in needs):
        raise Misuse(f"`needs` lists cells from {', '.join(CELLS)}.")
    if hidden and (style.startswith("ti84") or any(cell not in _SLOPE_CELLS for cell in hidden)):
        raise Misuse(f"`hide` takes {', '.join(_SLOPE_CELLS)}, and a style with a table.")
    attempt.budget.spend(800 + 2 * data.n)
    name = predictor or (attempt.xy_story.x.name if attempt.xy_story else X)
    style = choose_style(style, attempt.printout, () if hidden else needs)
    return RegressionOutput(data.fit, style, {X: "x", Y: "y"}.get(name) or capitalise(name), hidden)
