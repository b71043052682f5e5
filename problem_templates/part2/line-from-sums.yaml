id: line-from-sums
title: The line from summary sums
part: 2
tags: [least-squares]
courses: [alevel]
minutes: 5
story: {strength: [strong, moderate]}
let:
  n: between(8, 12)
  data: sample(n=n)
  x_total: sum(data.x)
  y_total: sum(data.y)
  xy_total: sum(data.x * data.y)
  sxx: round(data.sxx, 2)
  sxy: xy_total - x_total * y_total / n
  b: sxy / sxx
  x_mean: x_total / n
  y_mean: y_total / n
  a: y_mean - b * x_mean
limits:
  - sxx > 0
require:
  # Far from zero, so that rounding the slope or the means cannot swamp the intercept.
  - abs(a) >= 0.2 * abs(x_mean) and abs(a) >= 0.5 * abs(b * x_mean)
  # Near 1, the inverted fraction would pass for a rounding slip.
  - abs(abs(b) - 1) >= 0.05
question: |
  {{ story.intro(n) }} The data are summarized below{{ story.defines }}.

  $n = {{ n }}$, $\quad \sum x = {{ x_total }}$, $\quad \sum y = {{ y_total }}$,
  $\quad \sum xy = {{ xy_total }}$, $\quad S_{xx} = {{ sxx }}$
parts:
  - ask: Find $S_{xy}$.
    number: sxy
    mistakes:
      - {value: xy_total - x_total * y_total, mistake: 'The product of the totals not divided by $n$.'}
      - {value: xy_total - x_mean * y_mean, mistake: '$\bar{x}\bar{y}$ subtracted in place of $n\bar{x}\bar{y}$.'}
    solution: |
      $S_{xy} = \sum xy - \frac{\sum x \sum y}{n} = {{ work(xy_total - x_total * y_total / n) }}$.
  - ask: Find the slope of the least-squares regression line of $y$ on $x$.
    number: b
    unit: '{{ story.slope_unit }}'
    mistakes:
      - {value: sxx / sxy, mistake: 'The fraction inverted. $S_{xx}$ goes underneath.'}
      - {value: xy_total / sxx, mistake: '$\sum xy$ used in place of $S_{xy}$.'}
    solution: $b = \frac{S_{xy}}{S_{xx}} = {{ work(sxy / sxx) }}$.
  - ask: Find the $y$-intercept of the least-squares regression line of $y$ on $x$.
    number: a
    unit: '{{ story.y.unit }}'
    mistakes:
      - {value: y_mean + b * x_mean, mistake: intercept-plus}
      - {value: y_total - b * x_total, mistake: 'The totals used in place of the means.'}
    solution: $a = \bar{y} - b\bar{x} = {{ work(y_total / n - b * (x_total / n)) }}$.
