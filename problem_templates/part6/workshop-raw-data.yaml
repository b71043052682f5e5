id: workshop-raw-data
title: Working from raw data
part: 6
tags: [workshop, calculator]
minutes: 12
story: {strength: strong}
let:
  data: sample(n=pick([7, 8], same=true))
  r: data.r
  b: data.slope
  # A second name, since a student may round the slope here and not there, or the other way round.
  b_for_a: data.slope
  a: data.y_mean - b_for_a * data.x_mean
  x: pick(keep(data.x, abs(data.residuals) >= 0.8 * data.s))
  y: data.y_at(x)
  predicted: a + b * x
  residual: y - predicted
  slope_slip: max(abs([round(b, 2), rounded(b)] - b))
  the: '"" if story.neutral else "the "'
require:
  - x != 0 and abs(r) <= 0.97
  - abs(residual) >= 2 * story.y.step and story.y.allows(predicted)
  # Rounding the coefficients must swamp neither the intercept nor the residual.
  - slope_slip * data.x_mean <= 0.01 * abs(a)
  - slope_slip * data.x_max + abs(rounded(a) - a) <= 0.05 * abs(residual)
question: |
  {{ story.intro(data.n) }} Use a calculator to fit the least-squares line that predicts
  {{ the }}{{ story.y }} from {{ the }}{{ story.x }}.

  {{ table(data) }}
parts:
  - ask: Find the correlation coefficient, $r$.
    number: r
    places: 3
    points: 1
    lines: 0
    mistakes:
      - {value: r * r, mistake: r-for-r2}
      - {value: -r, mistake: r-sign-lost, when: r < 0}
    solution: With {{ story.x }} as $x$ and {{ story.y }} as $y$, the calculator gives $r \approx {{ round(r, 5) }}$.
  - ask: Find the slope of the line.
    number: b
    places: 3
    unit: '{{ story.slope_unit }}'
    points: 1
    lines: 0
    mistakes:
      - {value: data.sxy / data.syy, mistake: x-y-swapped}
      - {value: a, mistake: slope-intercept-swapped}
    solution: The slope is the number that multiplies $x$, about ${{ rounded(b, 6) }}$.
  - ask: Find the $y$-intercept of the line.
    number: a
    carry: b_for_a
    places: 2
    unit: '{{ story.y.unit }}'
    points: 1
    lines: 0
    mistakes:
      - {value: data.x_mean - data.sxy / data.syy * data.y_mean, mistake: x-y-swapped}
      - {value: b, mistake: slope-intercept-swapped}
    solution: |
      The intercept is the constant term. As a check,
      $\bar{y} - b\bar{x} = {{ work(data.y_mean - b * data.x_mean) }}$.
  - ask: Find the residual for the {{ story.individual }} with {{ story.x.of(x) }}.
    number: residual
    unit: '{{ story.y.change_unit }}'
    rubric: [the predicted value, actual minus predicted]
    mistakes:
      - {value: predicted - y, mistake: predicted-minus-actual}
      - {value: predicted, mistake: stopped-at-prediction}
    solution: |
      $\text{Predicted } y = {{ work(a + b * x) }}$. The table gives an actual value of ${{ y }}$,
      so the residual is ${{ work(y - predicted) }}$.
  - ask: Interpret the residual for the {{ story.individual }} with {{ story.x.of(x) }}.
    uses: d
    lines: 2
    model: >-
      The actual {{ story.y }} for this {{ story.individual }} was about
      {{ rounded(abs(residual)) if "number of" in story.y.name else story.y.change(rounded(abs(residual))) }}
      {{ "higher" if residual > 0 else "lower" }} than
      the line predicts from {{ the }}{{ story.x }}.
    rubric:
      - Gives the size of the residual, with its units.
      - >-
        Says that the actual value is {{ "above" if residual > 0 else "below" }} the predicted
        one, or that the line {{ "underestimates" if residual > 0 else "overestimates" }}.
      - Names the response variable, {{ story.y }}.
    solution: |
      The residual is {{ "positive" if residual > 0 else "negative" }}, so the point lies
      {{ "above" if residual > 0 else "below" }} the line.
