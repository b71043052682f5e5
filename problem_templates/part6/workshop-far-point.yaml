id: workshop-far-point
title: A far point and a far prediction
part: 6
tags: [workshop, influence, extrapolation]
minutes: 13
story:
  shape: leverage
  # Soon after the data end, at a possible x, the line must pass a bound that students know: zero,
  # 100%, or a maximum that the story gives.
  where: >-
    story.x.allows(1.8 * story.x.high - 0.8 * story.x.low) and (
    (story.y.has_most and (story.y.unit == "%" or (" of " ~ story.y.most) in story.intro(12))
    and story.y.most - story.y.high <= 0.7 * (story.y.high - story.y.low))
    if story.rises else
    (story.y.has_least and story.y.least == 0 and story.y.low <= 0.7 * (story.y.high - story.y.low)))
let:
  data: sample(n=between(11, 14))
  p: data.unusual
  rest: data.without(p)
  a: data.a
  b: data.b
  x: round_to(data.x[p], story.x.step)
  y: round_to(data.y[p], story.y.step)
  predicted: a + b * x
  residual: y - predicted
  limit: story.y.most if story.rises else story.y.least
  span: data.x_max - data.x_min
  far_x: round_to((limit - a) / b + span * between(0.15, 0.40), 10 if span >= 60 else 5 if span >= 30 else 1)
  far_y: a + b * far_x
require:
  - abs(residual) >= 0.1 * data.s and story.y.allows(predicted)
  # The residual is small, so rounding the prediction must not swamp it.
  - abs([rounded(predicted), round(predicted, 2)] - predicted) <= 0.08 * abs(residual)
  - abs(data.r) - abs(rest.r) >= 0.04
  - far_x >= data.x_max + 0.3 * span
  - not story.y.allows(far_y) and abs(far_y - limit) >= 0.08 * (data.y_max - data.y_min)
question: |
  {{ story.intro(data.n) }} The scatterplot shows the data and the least-squares line,
  ${{ line(a, b) }}$. Point P is at $({{ x }}, {{ y }})$.

  {{ scatter(data, line=[a, b], mark=p) }}
parts:
  - ask: Find the residual for point P.
    number: residual
    unit: '{{ story.y.change_unit }}'
    carry: predicted
    lines: 2
    mistakes:
      - {value: predicted - y, mistake: predicted-minus-actual}
      - {value: predicted, mistake: stopped-at-prediction}
    solution: |
      $\text{Predicted } y = {{ work(a + b * x) }}$, so the residual is ${{ work(y - predicted) }}$.
  - ask: Does P have high leverage? Does it have much influence on the slope? Explain each answer.
    lines: 4
    model: >-
      P has high leverage, because its {{ story.x }} is much {{ "greater" if x > rest.x_max else "less" }}
      than that of any other {{ story.individual }}. It has little influence on the slope: it follows the pattern of the other
      points, so the line would hardly move without it.
    rubric:
      - Says that P has high leverage, because its $x$ is far from the others.
      - Says that removing P would change the slope very little.
      - Gives the reason that P follows the pattern of the other points.
    solution: |
      The slope is ${{ b }}$ with P and ${{ round(rest.slope, decimals(b)) }}$ without it. A small
      residual alone is not a reason, since an influential point pulls the line toward itself.
  - ask: If P were removed, what would happen to the correlation coefficient, $r$?
    choices:
      - text: It would move closer to 0.
        correct: true
      - text: It would move closer to {{ 1 if story.rises else -1 }}.
        mistake: Every unusual point taken to weaken the correlation. One that extends the pattern strengthens it.
      - text: It would not change at all.
        mistake: $r$ taken to be resistant. It can move even when the line hardly does.
      - text: It would change sign.
        mistake: The other points {{ "rise" if story.rises else "fall" }} too, so the direction stays the same.
      - text: It would become exactly 0.
        mistake: P taken for the whole association. The other points show a clear trend without it.
      - text: It would become exactly {{ 1 if story.rises else -1 }}.
        mistake: That needs every remaining point to lie exactly on a line.
    solution: |
      P stretches the pattern without adding scatter, which strengthens the correlation:
      $r$ is ${{ round(data.r, 3) }}$ with P and ${{ round(rest.r, 3) }}$ without it.
  - ask: What {{ story.y }} does the line predict for a {{ story.individual }} with {{ story.x.of(far_x) }}?
    number: far_y
    unit: '{{ story.y.unit }}'
    lines: 2
    mistakes:
      - {value: b * far_x, mistake: intercept-left-out}
      - {value: a - b * far_x, mistake: 'The sign of the slope lost.', when: b < 0}
    solution: $\text{Predicted } y = {{ work(a + b * far_x) }}$.
  - ask: >-
      Give two reasons not to trust the line's prediction for a {{ story.individual }} with
      {{ story.x.of(far_x) }}.
    uses: d
    lines: 3
    model: >-
      The value $x = {{ far_x }}$ is far outside the range of the data, so the pattern may not hold
      there. The predicted value is also impossible, since the {{ story.y }} cannot be
      {% if limit == 0 %}negative{% else %}{{ "more" if story.rises else "less" }} than {{ story.y.amount(limit) }}{% endif %}.
    rubric:
      - Says that $x = {{ far_x }}$ lies outside the range of the data, where the pattern may not hold.
      - Says that the predicted {{ story.y }} is impossible.
    solution: |
      The data end at $x = {{ data.x_max }}$, so this is extrapolation. The line goes on
      {{ "rising" if story.rises else "falling" }} past {{ limit }}, but the {{ story.y }} cannot.
