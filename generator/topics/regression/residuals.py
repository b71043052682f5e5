"""A residual plot."""

from decimal import Decimal
from typing import Any

from generator.formulas.attempt import Attempt
from generator.formulas.axes import (
    axes_for,
    sized,
)
from generator.formulas.faults import Misuse
from generator.formulas.items import Numbers
from generator.formulas.plots import Plot, plotted
from generator.record.blocks import Figure, Series
from generator.topics.regression.data import Data
from generator.topics.regression.points import described, labels, named_points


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
    bottom, response = labels(attempt, "", "")
    unit = attempt.xy_story.y.change_units if attempt.xy_story else ""
    if attempt.xy_story and unit == attempt.xy_story.y.unit:
        unit = attempt.xy_story.y.units
    xs = data.x
    if against == "predicted":
        xs = plotted(data.predicted)
        bare = attempt.xy_story is None or attempt.xy_story.y.bare
        name = attempt.xy_story.y.name if attempt.xy_story else ""
        bottom = "Predicted value" if bare else f"Predicted {name}{response[len(name) :]}"
    ys = residuals or data.residuals
    ys = plotted(ys) if any(ys) else ys
    furthest = max(abs(reach or Decimal(0)), *map(abs, ys)) or Decimal(1)
    label = f"Residual ({unit})" if unit else "Residual"
    x, y = axes_for(
        (attempt.wording(x_label) or bottom, attempt.wording(y_label) or label),
        xs,
        (-furthest, furthest),
        sized(size),
        fine,
    )
    points = tuple(zip(xs, ys, strict=True))
    marks = named_points(points, mark)
    return Plot(
        Figure(
            x,
            y,
            (Series(points),),
            described("Residual plot", data.n, marks),
            marks=marks,
            zero_line=True,
            caption=attempt.wording(caption),
            size=sized(size),
        )
    )
