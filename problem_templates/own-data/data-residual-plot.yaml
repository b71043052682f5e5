# Filled by `statsheet worksheet --data`, which replaces the values above the blank line in `let`.
id: data-residual-plot
title: The residual plot
tags: [residual-plots]
minutes: 3
story: any
let:
  data: sample(n=20)
  form: '"linear"'
  bend: '"up"'
  fan: '"absent"'
  wide_side: '"right"'
  seen: '["strong"]'
  unusual: '"absent"'
  outlier: '"absent"'
  influence: '"absent"'
  others: '"absent"'
  at: 0

  x: data.x[at]
  pulled: unusual == "clear" and influence == "clear"
  stray: outlier == "clear"
  pattern: >-
    "long runs above and below zero" if bend == "wave"
    else "a U-shaped curve" if bend == "up" else "a curve like an upside-down U"
question: |
  This is the residual plot for the least-squares line. What does it tell you about how well a line
  describes these data? Explain.

  {{ residual_plot(data) }}
lines: 3
model: >-
  {% if form == "one-column" %}All the residuals but one are stacked at one value of *{{ story.x }}*. The
  last is 0 only because the line must pass through that point, so nothing shows that a line suits these data.
  {% elif form == "too-few" %}With only {{ data.n }} residuals, no pattern can be told from chance, so the
  plot says little about whether a line suits these data.
  {% elif form == "two-columns" %}The residuals stand in two stacks. The line passes through the mean of
  each, so the plot cannot show whether the relationship is linear between them.
  {% elif form == "curved" %}The residuals show {{ pattern }}, so the relationship is not linear, and
  a line does not describe it fully.
  {% elif pulled %}The point at $x = {{ x }}$ pulls the line toward itself, which tilts the other
  residuals. So this line describes the rest of the data poorly{{ ", though another line could suit them" if form == "linear" and seen[0] != "negligible" }}.
  {% elif form == "doubtful" and fan != "clear" %}The residuals hint at {{ pattern }}, but not clearly. A line is a fair
  approximation, though a curve might do better.
  {% elif fan == "clear" %}The residuals stay centered on zero with no clear curve, so the form is roughly linear.
  {% elif stray %}Apart from {{ "a few large residuals" if others == "clear" else "one large residual" }}, there is no clear curve, so a line suits most of the data.
  {% elif seen[0] == "negligible" %}The residuals show no clear pattern, so there is no sign that a curve
  would do better. But the line itself predicts little.
  {% else %}The residuals scatter about zero with no clear pattern, so a line suits these data.{% endif %}
  {% if fan == "clear" %}The residuals spread out toward the {{ wide_side }}, so predictions are less precise there.{% endif %}
rubric:
  - >-
    {% if form == "one-column" %}Describes the stack and the lone point.
    {% elif form == "too-few" %}Notes how few residuals there are, or describes them fairly.
    {% elif form == "two-columns" %}Describes the two stacks.
    {% elif form == "curved" %}Describes the pattern: {{ pattern }}.
    {% elif pulled %}Describes the unusual point, or the tilt of the other residuals.
    {% elif fan == "clear" %}Describes the spread growing toward the {{ wide_side }}.
    {% elif form == "doubtful" %}The pattern is borderline, so accept a slight curve or no clear pattern.
    {% elif stray %}Notes the large {{ "residuals" if others == "clear" else "residual" }}, or that there is no curve.
    {% else %}Says that there is no clear pattern.{% endif %}
  - >-
    {% if form == "one-column" %}Concludes that the line is not to be trusted, or cannot be checked.
    {% elif form == "too-few" or form == "two-columns" %}Concludes that the form cannot be judged. Accept any cautious verdict.
    {% elif form == "curved" %}Concludes that the relationship is not linear.
    {% elif pulled %}Concludes that one point distorts the line. Accept "suits" or "does not suit" with that reservation.
    {% elif fan == "clear" %}Concludes that some predictions are less precise than others.
    {% elif form == "doubtful" %}Concludes that a line does or does not suit, to match.
    {% elif stray %}Concludes that a line suits most of the data.
    {% elif seen[0] == "negligible" %}Concludes that no curve is needed, or that the line is of little use.
    {% else %}Concludes that a line suits the data.{% endif %}
  - Gives what the plot shows as the reason for the conclusion.
solution: >-
  {% if form == "curved" %}A pattern in the residuals is something that the line has missed, however high $r^2$ is.
  {% if data.r2 >= 0.95 %}The misses are small beside the range of $y$, so accept "close, but not linear".{% endif %}
  {% elif fan == "clear" %}A fan means that predictions vary in precision, not that the form is curved.
  {% else %}The line has taken the trend away, so look for what is left: a curve, a change in spread or a stray point.{% endif %}
  {% if form == "doubtful" and (pulled or fan == "clear") %}There is also a borderline hint of {{ pattern }}: accept it, but do not require it.{% endif %}
  {% if fan == "doubtful" %}The spread may grow toward the {{ wide_side }}. That is borderline, so also give full credit for "predictions are less precise there".{% endif %}
  {% if unusual != "absent" and not pulled and not stray %}Accept a remark on the point at $x = {{ x }}$.{% endif %}
  {% if data.n < 9 and form == "linear" %}With only {{ data.n }} points, also accept "too few to tell".{% endif %}
