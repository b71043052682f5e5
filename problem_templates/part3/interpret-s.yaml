id: interpret-s
title: Interpreting s
part: 3
tags: [s]
minutes: 2
story: {strength: [strong, moderate]}
let:
  data: sample(n=between(12, 30))
  s: rounded(data.s)
  # Money in hundreds or thousands reads better written out in full.
  scaled: '"hundred" in story.y.unit or "thousand" in story.y.unit'
  size: story.y.converted.change(rounded(s * story.y.factor)) if scaled else story.y.change(s)
  the: '"" if story.neutral else "the "'
question: |
  {{ story.intro(data.n) }} For the least-squares line that predicts {{ story.y.described }} from
  {{ story.x.described }}, the standard deviation of the residuals is $s = {{ s }}$.

  Interpret this value in context.
model: >-
  When the line predicts {{ the }}{{ story.y }} from {{ the }}{{ story.x }}, it typically misses
  the actual value by about {{ size }}.
rubric:
  - Describes the typical distance between actual and predicted values.
  - >-
    Gives the value with its units,
    {{ size }}{% if scaled %} (or {{ s }}, in {{ story.y.units }}){% endif %}.
  - Names the response variable, {{ story.y }}.
solution: |
  $s$ is the typical size of a residual, so it has the units of $y$. It measures spread about the
  line, not spread about the mean.
