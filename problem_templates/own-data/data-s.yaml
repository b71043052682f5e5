# Filled by `statsheet worksheet --data`, which replaces the values above the blank line in `let`.
id: data-s
title: Interpreting s
tags: [s]
minutes: 2
story: any
let:
  data: sample(n=12)
  fan: '"absent"'
  wide_side: '"right"'
  outlier: '"absent"'

  s: rounded(data.s)
question: >-
  For the least-squares line, the standard deviation of the residuals is
  $s {% if s == data.s %}={% else %}\approx{% endif %} {{ s }}$. Interpret this value.
lines: 2
model: >-
  The actual value of *{{ story.y }}* is typically about {{ story.y.change(s) }} away from the value that the
  line predicts from *{{ story.x }}*.
rubric:
  - Describes the typical distance between actual and predicted values.
  - Gives the value{{ " with its units" if story.y.unit }}, {{ story.y.change(s) }}.
  - Names the response variable, *{{ story.y }}*.
solution: >-
  $s$ measures spread about the line, not spread about the mean.
  {% if fan == "clear" %}Here it is only an overall figure: the misses are larger toward the {{ wide_side }}.
  {% elif outlier == "clear" %}Here an outlier can make it larger than most of the residuals.{% endif %}
