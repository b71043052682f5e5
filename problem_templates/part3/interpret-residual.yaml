id: interpret-residual
title: Interpreting a residual
part: 3
tags: [residuals]
minutes: 4
story:
  strength: [strong, moderate]
  # Nobody says "5.2 hundred dollars".
  where: '"hundred" not in story.y.unit'
let:
  data: sample(n=between(10, 24))
  a: data.a
  b: data.b
  x: pick(data.x)
  y: data.y_at(x)
  predicted: a + b * x
  residual: y - predicted
  # Money in thousands reads better written out in full.
  size: >-
    story.y.converted.change(round(rounded(abs(residual)) * story.y.factor)) if "thousand" in story.y.unit
    else rounded(abs(residual)) if story.y.described == story.y.name
    else story.y.change(rounded(abs(residual)))
  the: '"" if story.neutral else "the "'
require:
  - abs(residual) >= max(0.6 * data.s, 2 * story.y.step)
  - story.y.allows(predicted)
question: |
  {{ story.intro(data.n) }} The least-squares line is ${{ line(a, b) }}${{ story.defines }}.
  For one of the {{ story.individuals }}, {{ the }}{{ story.x }} was
  {{ x if story.x.described == story.x.name else story.x.amount(x) }} and {{ the }}{{ story.y }} was
  {{ y if story.y.described == story.y.name else story.y.amount(y) }}.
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
      The actual {{ story.y }} was about {{ size }} {{ "above" if residual > 0 else "below" }} the
      value that the line predicts for a {{ story.individual }} with {{ story.x.of(x) }}.
    rubric:
      - Gives the size of the residual, {{ size }}, and makes its units clear.
      - >-
        Says that the actual value is {{ "above" if residual > 0 else "below" }} the predicted
        one, or that the line {{ "underestimates" if residual > 0 else "overestimates" }}.
      - Names the response variable, {{ story.y }}.
    solution: |
      The residual is {{ "positive" if residual > 0 else "negative" }}, so the point lies
      {{ "above" if residual > 0 else "below" }} the line.
