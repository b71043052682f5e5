id: line-from-data
title: The line from raw data
part: 2
tags: [least-squares]
minutes: 4
story: {strength: strong}
let:
  data: sample(n=6)
  x_mean: data.x_mean
  y_mean: data.y_mean
  b: data.slope
  a: y_mean - b * x_mean
  swapped: dataset(data.y, data.x)
  end_to_end: (data.y[-1] - data.y[0]) / (data.x[-1] - data.x[0])
require:
  # Far from zero, so that rounding the slope or the means cannot swamp the intercept.
  - abs(a) >= 0.2 * abs(x_mean) and abs(a) >= 0.3 * abs(b * x_mean)
question: |
  {{ story.intro(data.n) }} Use your calculator to fit the least-squares line that predicts
  {{ story.y }} from {{ story.x }}.

  {{ table(data) }}
parts:
  - ask: Find the slope of the line.
    number: b
    places: 3
    lines: 1
    unit: '{{ story.slope_unit }}'
    rubric: [an accepted answer]
    mistakes:
      - {value: swapped.slope, mistake: x-y-swapped}
      - {value: a, mistake: slope-intercept-swapped}
      - value: end_to_end
        mistake: The slope between the first and last points only.
        when: abs(end_to_end - b) >= 0.02 * abs(b)
    solution: |
      Enter the top row as $x$ and the bottom row as $y$, and run a linear regression. By hand, the
      slope is
      $\frac{\sum (x - \bar{x})(y - \bar{y})}{\sum (x - \bar{x})^2} = {{ work(data.sxy / data.sxx) }}$.
  - ask: Find the $y$-intercept of the line.
    number: a
    places: 2
    lines: 1
    unit: '{{ story.y.unit }}'
    rubric: [an accepted answer]
    mistakes:
      - {value: swapped.intercept, mistake: x-y-swapped}
      - {value: b, mistake: slope-intercept-swapped}
    solution: |
      The same regression gives the intercept. By hand, it is
      $\bar{y} - b\bar{x} = {{ work(y_mean - b * x_mean) }}$.
