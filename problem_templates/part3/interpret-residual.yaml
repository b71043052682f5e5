id: interpret-residual
title: Interpreting a residual
part: 3
tags: [residuals]
minutes: 4
story: {strength: [strong, moderate]}
let:
  data: sample(n=between(10, 24))
  a: data.a
  b: data.b
  x: pick(data.x)
  y: data.y_at(x)
  predicted: a + b * x
  residual: y - predicted
require:
  - abs(residual) >= max(0.6 * data.s, 2 * story.y.step)
  - story.y.allows(predicted)
question: |
  {{ story.intro(data.n) }} The least-squares line is ${{ line(a, b) }}${{ story.defines }}.
  One {{ story.individual }} had {{ story.x.of(x) }} and {{ story.y.of(y) }}.
parts:
  - ask: Find the residual for this {{ story.individual }}, showing the predicted value.
    number: residual
    unit: '{{ story.y.change_unit }}'
    carry: predicted
    rubric: [the predicted value, actual minus predicted]
    mistakes:
      - {value: predicted - y, mistake: predicted-minus-actual}
      - {value: predicted, mistake: stopped-at-prediction}
    solution: |
      $\text{Predicted } y = {{ work(a + b * x) }}$, so the residual is ${{ work(y - predicted) }}$.
  - ask: Interpret this residual in context.
    uses: a
    model: >-
      The actual {{ story.y }} for this {{ story.individual }} was about
      {{ story.y.change(rounded(abs(residual))) }} {{ "more" if residual > 0 else "less" }} than
      the line predicts for a {{ story.individual }} with {{ story.x.of(x) }}.
    rubric:
      - Gives the size of the residual, with its units.
      - >-
        Says that the actual value is {{ "above" if residual > 0 else "below" }} the predicted
        one, or that the line {{ "underestimates" if residual > 0 else "overestimates" }}.
      - Names the response variable, {{ story.y }}.
    solution: |
      The residual is {{ "positive" if residual > 0 else "negative" }}, so the point lies
      {{ "above" if residual > 0 else "below" }} the line.
