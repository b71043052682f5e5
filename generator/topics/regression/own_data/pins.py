"""What the templates are told about a teacher's data, under the names in their `let`."""

from decimal import Decimal
from typing import Any

from generator.bank.story import Variable
from generator.formulas.display import as_text, prints_in_full
from generator.topics.regression.data import Data
from generator.topics.regression.own_data import numbers, predictions
from generator.topics.regression.own_data.evidence import Level
from generator.topics.regression.own_data.influence import UnusualPoint
from generator.topics.regression.own_data.verdict import DataVerdict
from generator.topics.regression.printouts import RegressionOutput
from generator.words import join_words

MOST_TABULATED = 30


def make_pins(
    data: Data, verdict: DataVerdict, x: Variable, a: Decimal, b: Decimal
) -> dict[str, Any]:
    """Return the values to pin, by name. `a` and `b` are the coefficients, rounded for print."""
    far = {point.row for point in verdict.unusual if point.leverage is Level.CLEAR}
    usual = [value for row, value in enumerate(data.x) if row not in far]
    usual = usual if len(set(usual)) > 1 else list(data.x)
    source, a, b = _choose_source(data, a, b)
    avoided = {point.row for point in verdict.unusual}
    return {
        "data": data,
        "source": source,
        "a": a,
        "b": b,
        "places": numbers.places_to_ask(data.fit),
        "points": numbers.residual_points(data, numbers.drift(data, a, b), avoided),
        **_point_pins(data, verdict),
        "form": verdict.form,
        "bend": verdict.bend,
        "turns": verdict.turns,
        "fan": verdict.fan.name.lower(),
        "wide_side": "right" if verdict.widens else "left",
        "strengths": verdict.by_r.strengths,
        "seen": verdict.by_eye.strengths,
        "rise": Decimal(verdict.by_eye.sign),
        "gap": verdict.gap or (),
        "past_2s": max(map(abs, data.residuals)) > 2 * data.fit.s and verdict.form != "perfect",
        "usual": (min(usual), max(usual)),
        "zero": predictions.locate_zero(usual),
        "inside": predictions.xs_inside(data, usual),
        "outside": predictions.xs_outside(data, usual, f"{x.name} {x.unit}"),
    }


def _choose_source(data: Data, a: Decimal, b: Decimal) -> tuple[str, Decimal, Decimal]:
    """Return where students get the line from, and its coefficients as they are printed there."""
    if data.n <= MOST_TABULATED:
        return "table", a, b
    # Minitab's four figures are too few for years as x, and its R-Sq for an r near 0 or 1.
    if Decimal("0.1") <= data.fit.r2 <= Decimal("0.999"):
        cells = RegressionOutput(data.fit, "minitab", "")
        close = numbers.drift(data, cells.a, cells.b) <= numbers.tolerance(data)
        if close and prints_in_full(cells.a) and prints_in_full(cells.b):
            return "minitab", cells.a, cells.b
    return "ti84", a, b


def _point_pins(data: Data, verdict: DataVerdict) -> dict[str, Any]:
    """Pin the most notable point, the fit without it, and all the clearly unusual points."""
    nobody = UnusualPoint(0, Level.ABSENT, Level.ABSENT, Level.ABSENT)
    point = verdict.unusual[0] if verdict.unusual else nobody
    levels = ("outlier", "leverage", "influence", "on_slope", "on_height", "on_r")
    apart = sorted(verdict.unusual_rows, key=data.x.__getitem__)
    return {
        **{name: getattr(point, name).name.lower() for name in levels},
        "unusual": point.level.name.lower(),
        "at": Decimal(point.row),
        "apart": tuple(map(Decimal, apart)),
        "apart_points": join_words(f"({as_text((data.x[at], data.y[at]))})" for at in apart),
        "all_outliers": all(p.outlier is Level.CLEAR for p in verdict.unusual if p.row in apart),
        "slope_without": point.slope or Decimal(0),
        "intercept_without": point.intercept or Decimal(0),
        "r_without": point.r or Decimal(0),
        "has_r": point.r is not None,
    }
