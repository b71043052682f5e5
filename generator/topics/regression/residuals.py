"""A residual plot."""

from decimal import Decimal
from typing import Any

from generator.formulas.attempt import Attempt
from generator.formulas.axes import axes_for
from generator.formulas.faults import Misuse
from generator.formulas.plots import Plot, round_for_plot
from generator.formulas.values import Numbers
from generator.record.blocks import Figure, Series
from generator.topics.regression.data import Data, axis_labels
from generator.topics.regression.points import alt_text, named_points


def residual_plot(
    attempt: Attempt,
    data: Data,
    against: str = "x",
    residuals: Numbers = (),
    mark: Decimal | dict[str, Any] | None = None,
    fine: bool = False,
    size: str = "medium",
    caption: str = "",
    reach: Decimal | None = None,
    x_label: str = "",
    y_label: str = "",
) -> Plot:
    """Residuals against "x" or "predicted". They are the fit's own, unless others are given.

    The vertical axis runs equally far above and below zero, and at least to `reach`.
    """
    if against not in ("x", "predicted") or len(residuals) not in (0, data.n):
        raise Misuse('`against` is "x" or "predicted", and each point needs one residual.')
    attempt.budget.spend(250 + 6 * data.n)
    bottom, response = axis_labels(attempt, "", "")
    story, xs = attempt.xy_story, data.x
    unit = story.y.change_units if story else ""
    if story and unit == story.y.unit:
        unit = story.y.units
    if against == "predicted":
        xs, bottom = round_for_plot(data.predicted), "Predicted value"
        if story and not story.y.bare:
            bottom = f"Predicted {story.y.name}{response[len(story.y.name) :]}"
    ys = residuals or data.residuals
    ys = round_for_plot(ys) if any(ys) else ys
    furthest = max(abs(reach or Decimal(0)), *map(abs, ys)) or Decimal(1)
    label = f"Residual ({unit})" if unit else "Residual"
    titles = attempt.wording(x_label) or bottom, attempt.wording(y_label) or label
    x, y = axes_for(titles, xs, (-furthest, furthest), size, fine)
    points = tuple(zip(xs, ys, strict=True))
    marks = named_points(points, mark)
    alt = alt_text("Residual plot", data.n, marks)
    figure = Figure(x, y, (Series(points),), alt, marks=marks, zero_line=True)
    return Plot(attempt, figure, caption, size)
