id: workshop-curved
title: Judging a fitted line
part: 6
tags: [workshop, residual-plots]
minutes: 13
story: {shape: curved}
let:
  data: sample(n=between(15, 19))
  a: data.a
  b: data.b
  r: round(data.r, 2)
  span: data.x_max - data.x_min
  x: round_to(data.x_min + span * between(0.05, 0.95), story.x.step)
  predicted: a + b * x
  nearby: keep(data.residuals, abs(data.x - x) <= 0.1 * span)
  too_low: mean(nearby) > 0
  ends_above: data.residuals[0] > 0
require:
  - x not in [0, 1] and story.y.allows(predicted) and abs(r) >= 0.9
  - abs(a) >= 0.05 * (data.y_max - data.y_min)
  - data.residuals[0] * data.residuals[-1] > 0
  # The curve crosses the line about 0.28 of the span to either side of the middle.
  - abs(abs((x - data.x_min) / span - 0.5) - 0.28) >= 0.08
  # Every point near x is plainly on the same side of the line.
  - count(nearby) >= 2 and nearby * (1 if too_low else -1) >= 0.04 * (data.y_max - data.y_min)
question: |
  {{ story.intro(data.n) }} The scatterplot shows the data and the least-squares line,
  ${{ line(a, b) }}$. The correlation coefficient is $r = {{ r }}$.

  {{ scatter(data, line=[a, b]) }}
parts:
  - ask: Describe the association shown in the scatterplot.
    lines: 3
    model: >-
      There is a strong, {{ "positive" if story.rises else "negative" }}, curved association between
      {{ story.x }} and {{ story.y }}, with no outliers.
    rubric:
      - 'Direction: {{ "positive" if story.rises else "negative" }}.'
      - 'Form: curved.'
      - 'Strength: strong.'
      - 'Unusual features: none.'
      - 'Context: names {{ story.x }} and {{ story.y }}.'
    grading: 'E: context and three of the other four. P: any three components. I: fewer.'
    solution: |
      The points keep close to a path that {{ "rises" if story.rises else "falls" }}
      {{ "quickly and then levels off" if story.bend == "levels-off" else "slowly and then more steeply" }}.
  - ask: What do the residuals do as you move from left to right?
    choices:
      - text: Go from positive to negative to positive
        correct: ends_above
        mistake: predicted-minus-actual
      - text: Go from negative to positive to negative
        correct: not ends_above
        mistake: predicted-minus-actual
      - text: '{{ "Rise" if story.rises else "Fall" }} steadily from one end to the other'
        mistake: The scatterplot copied. The line has already taken the trend out of the residuals.
      - text: Scatter about zero with no clear pattern
        mistake: Random scatter expected of every residual plot. These data bend away from the line.
    solution: |
      The points lie {{ "above" if ends_above else "below" }} the line at both ends, and
      {{ "below" if ends_above else "above" }} it in the middle.
  - ask: Use the equation to predict the {{ story.y }} for a {{ story.individual }} with {{ story.x.of(x) }}.
    number: predicted
    unit: '{{ story.y.unit }}'
    lines: 2
    mistakes:
      - {value: b * x, mistake: intercept-left-out}
      - {value: b + a * x, mistake: slope-intercept-swapped}
    solution: $\text{Predicted } y = {{ work(a + b * x) }}$.
  - ask: >-
      Is the line's prediction for a {{ story.individual }} with {{ story.x.of(x) }} likely to be
      too high or too low? Explain.
    lines: 3
    model: >-
      Too {{ "low" if too_low else "high" }}. Near $x = {{ x }}$ the points lie
      {{ "above" if too_low else "below" }} the line, so it
      {{ "underestimates" if too_low else "overestimates" }} the {{ story.y }} there.
    rubric:
      - Says too {{ "low" if too_low else "high" }}.
      - >-
        Gives the reason that the nearby points are {{ "above" if too_low else "below" }} the line,
        or have {{ "positive" if too_low else "negative" }} residuals.
    solution: |
      The line's errors are not random here. Each stretch of the data lies to one side of it, so a
      new point will probably lie on the same side as its neighbors.
  - ask: >-
      A classmate says, "With $r = {{ r }}$, a line must be the right model." Do you agree? Explain.
    lines: 3
    model: >-
      No. A value of $r$ near ${{ sign(r) }}$ does not show that the form is linear. The scatterplot
      of {{ story.y }} against {{ story.x }} bends, so a curve would be a better model.
    rubric:
      - Disagrees, because $r$ alone cannot show that the form is linear.
      - Points to the curve in the scatterplot, or in the residuals.
    solution: Curved data that {{ "rise" if story.rises else "fall" }} overall can give $r$ close to ${{ sign(r) }}$. Only a plot shows the form.
