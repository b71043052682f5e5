id: interpret-s
title: Interpreting s
part: 3
tags: [s]
minutes: 2
story: {strength: [strong, moderate]}
let:
  data: sample(n=between(12, 30))
  s: rounded(data.s)
question: |
  {{ story.intro(data.n) }} For the least-squares line that predicts {{ story.y.described }} from
  {{ story.x.described }}, the standard deviation of the residuals is $s = {{ s }}$.

  Interpret this value in context.
model: >-
  The actual {{ story.y }} is typically about {{ story.y.change(s) }} away from the value that the
  line predicts from the {{ story.x }}.
rubric:
  - Describes the typical distance between actual and predicted values.
  - Gives the value with its units, {{ story.y.change(s) }}.
  - Names the response variable, {{ story.y }}.
solution: |
  $s$ is the typical size of a residual, so it has the units of $y$. It measures spread about the
  line, not spread about the mean.
