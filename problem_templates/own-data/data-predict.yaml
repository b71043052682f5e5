# Filled by `statsheet worksheet --data`, which replaces the values above the blank line in `let`.
id: data-predict
title: Predicting, and going too far
tags: [prediction, extrapolation]
minutes: 4
story: any
let:
  data: sample(n=12)
  a: data.a
  b: data.b
  places: 1
  inside: data.x[1:-1]
  outside: '[2 * data.x_max]'
  form: '"linear"'
  strengths: '["strong"]'

  x: pick(inside)
  far: pick(outside)
  predicted: a + b * x
  # A calculator that has stored the line uses every digit of it.
  slack: abs(data.intercept + data.slope * x - predicted)
question: Use the least-squares line that predicts *{{ story.y }}* from *{{ story.x }}*.
parts:
  - ask: Predict *{{ story.y }}* when *{{ story.x }}* is {{ story.x.amount(x) }}.
    number: predicted
    unit: '{{ story.y.unit }}'
    places: places
    read: {predicted: slack}
    mistakes:
      - {value: b * x, mistake: intercept-left-out}
      - {value: b + a * x, mistake: slope-intercept-swapped}
    solution: |
      Put $x = {{ x }}$ into the line: $\text{predicted } y = {{ work(a + b * x) }}$.
      {% if form == "curved" %}The data curve, so the line may miss here, even within their range.
      {% elif form == "one-column" %}The slope rests on one point, so the line says little away from the stack.
      {% elif strengths[0] in ["weak", "negligible"] %}The correlation is weak, so this is little better than the mean of $y$.{% endif %}
  - ask: >-
      Should the line be trusted to predict *{{ story.y }}* when *{{ story.x }}* is
      {{ story.x.amount(far) }}? Explain.
    lines: 2
    model: >-
      No. The values of *{{ story.x }}* in the data run from {{ data.x_min }} to {{ data.x_max }}, and
      {{ far }} is far outside them. This is extrapolation: the data do not show what happens that far out.
    rubric:
      - Says no, because {{ far }} is outside the range of *{{ story.x }}* in the data.
      - Says that the pattern may not hold there{{ ", or that the line fits poorly even within the data" if form in ["curved", "one-column"] or strengths[0] in ["weak", "negligible"] }}.
    solution: A prediction is an extrapolation because of its $x$, however reasonable the predicted value looks.
