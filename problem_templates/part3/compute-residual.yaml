id: compute-residual
title: Calculating a residual
part: 3
tags: [residuals]
minutes: 2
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
  the: '"" if story.neutral else "the "'
require:
  - abs(residual) >= 0.4 * data.s
question: |
  {{ story.intro(data.n) }} The least-squares line is ${{ line(a, b) }}${{ story.defines }}.

  For one of the {{ story.individuals }}, {{ the }}{{ story.x }} was
  {{ x if story.x.described == story.x.name else story.x.amount(x) }} and {{ the }}{{ story.y }} was
  {{ y if story.y.described == story.y.name else story.y.amount(y) }}.
  Find the residual for this {{ story.individual }}.
number: residual
unit: '{{ story.y.change_unit }}'
carry: predicted
mistakes:
  - {value: predicted - y, mistake: predicted-minus-actual}
  - {value: predicted, mistake: stopped-at-prediction}
  - {value: y - b * x, mistake: intercept-left-out}
solution: |
  Put $x = {{ x }}$ into the line: $\text{predicted } y = {{ work(a + b * x) }}$.

  $\text{Residual} = \text{actual} - \text{predicted} = {{ work(y - predicted) }}$.
