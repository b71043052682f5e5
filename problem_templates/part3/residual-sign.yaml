id: residual-sign
title: The sign of a residual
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
  actual: '"actual value" if story.neutral else story.y.name'
  the: '"" if story.neutral else "the "'
require:
  - abs(residual) >= max(0.6 * data.s, 2 * story.y.step)
question: |
  {{ story.intro(data.n) }} The least-squares line is ${{ line(a, b) }}${{ story.defines }}.

  For one of the {{ story.individuals }}, {{ the }}{{ story.x }} was
  {{ x if story.x.described == story.x.name else story.x.amount(x) }} and {{ the }}{{ story.y }} was
  {{ y if story.y.described == story.y.name else story.y.amount(y) }}.
  Which statement about this {{ story.individual }} is true?
choices:
  - text: The residual is positive, and the line underestimates the {{ actual }}.
    correct: residual > 0
    mistake: >-
      {% if residual %}Predicted minus actual, with over and under reversed to match.
      {% else %}The prediction was miscalculated.{% endif %}
  - text: The residual is negative, and the line overestimates the {{ actual }}.
    correct: residual < 0
    mistake: >-
      {% if residual %}Predicted minus actual, with over and under reversed to match.
      {% else %}The prediction was miscalculated.{% endif %}
  - text: The residual is positive, and the line overestimates the {{ actual }}.
    when: residual != 0
    mistake: >-
      {% if residual > 0 %}Over and under reversed. The line falls short of a point above it.
      {% else %}Predicted minus actual. A residual is actual minus predicted.{% endif %}
  - text: The residual is negative, and the line underestimates the {{ actual }}.
    mistake: >-
      {% if residual < 0 %}Over and under reversed. The line overshoots a point below it.
      {% elif residual > 0 %}Predicted minus actual. A residual is actual minus predicted.
      {% else %}The prediction was miscalculated.{% endif %}
  - text: The residual is zero, and the line gives exactly the {{ actual }}.
    when: residual == 0
    correct: true
solution: |
  $\text{Predicted } y = {{ work(a + b * x) }}$, so the residual is ${{ work(y - predicted) }}$.
  {% if residual > 0 %}The point is above the line, so the prediction is too low.
  {% elif residual < 0 %}The point is below the line, so the prediction is too high.
  {% else %}The point is on the line.{% endif %}
