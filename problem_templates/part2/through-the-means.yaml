id: through-the-means
title: The point of means
part: 2
tags: [least-squares]
minutes: 1.5
story: {strength: [strong, moderate]}
let:
  data: sample(n=2 * between(5, 12) + 1)
  x_mean: round(data.x_mean, decimals(story.x.step))
  y_mean: round(data.y_mean, decimals(story.y.step))
  x_median: median(data.x)
  y_median: median(data.y)
  r: round(data.r, 2)
  places: decimals(y_mean)
  midrange: round((data.y_min + data.y_max) / 2, places)
  gap: max(0.1 * data.y_sd, 2 * story.y.step)
limits:
  - 0 < abs(r) <= 1
require:
  - abs(r) <= 0.95
  - x_mean != x_median
  - abs(y_mean - y_median) >= gap
  # Rounding the mean of x barely moves the prediction.
  - round(data.intercept + data.slope * x_mean, places) == y_mean
question: |
  {{ story.intro(data.n) }} The correlation is $r = {{ r }}$.

  {% if story.neutral %}
  {{ columns(["", story.x.label, story.y.label], ["Mean", x_mean, y_mean]) }}
  {% else %}
  {{ columns(["", story.x.label, story.y.label], ["Minimum", data.x_min, data.y_min], ["Median", x_median, y_median], ["Mean", x_mean, y_mean], ["Maximum", data.x_max, data.y_max]) }}
  {% endif %}

  What does the least-squares line predict for {{ "the " if not story.neutral }}{{ story.y.described }}
  when {{ "the " if not story.neutral }}{{ story.x }} is
  {{ x_mean if story.x.described == story.x.name else story.x.amount(x_mean) }}?
choices:
  - text: '{{ y_mean }}'
    correct: true
  - text: '{{ y_median }}'
    when: not story.neutral
    mistake: The median used. The line passes through the means, and need not pass through the medians.
  - text: '{{ midrange }}'
    when: not story.neutral and abs(midrange - y_mean) >= gap
    mistake: Halfway between the minimum and the maximum, which is not the mean.
  - text: '{{ round(abs(r) * y_mean, places) }}'
    mistake: The mean multiplied by the size of $r$. At $\bar{x}$ the line predicts $\bar{y}$, whatever $r$ is.
  - text: '{{ round(r * r * y_mean, places) }}'
    mistake: The mean multiplied by $r^2$. At $\bar{x}$ the line predicts $\bar{y}$, whatever $r$ is.
  - text: '{{ round(y_mean / abs(r), places) }}'
    when: story.y.allows(y_mean / abs(r))
    mistake: The mean divided by the size of $r$. At $\bar{x}$ the line predicts $\bar{y}$, whatever $r$ is.
  - text: '{{ round(y_mean + r * x_mean, places) }}'
    when: story.y.allows(y_mean + r * x_mean) and abs(r * x_mean) >= gap
    mistake: $\bar{y}$ taken for the intercept and $r$ for the slope.
solution: |
  The given value, {{ x_mean }}, is $\bar{x}$. Every least-squares line passes through
  $(\bar{x}, \bar{y})$, so the prediction is $\bar{y} = {{ y_mean }}$. No equation is needed.
