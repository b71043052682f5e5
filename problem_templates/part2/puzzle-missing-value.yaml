id: puzzle-missing-value
title: Working back from the line
part: 2
tags: [slope-formula]
minutes: 3
story: {strength: [strong, moderate]}
let:
  data: sample(n=between(12, 30))
  missing: pick(["r", "r", "x_sd", "y_sd", "x_mean", "y_mean"], same=true)
  a: data.a
  b: data.b
  x_mean: round(data.x_mean, 2)
  x_sd: round(data.x_sd, 2)
  y_mean: round(data.y_mean, 2)
  y_sd: round(data.y_sd, 2)
  r: round(data.r, 3)
  of_means: missing == "x_mean" or missing == "y_mean"
  of_x: missing == "x_mean" or missing == "x_sd"
  # The ratio of the standard deviations, which a student may find first and carry rounded.
  ratio: y_sd / x_sd if missing == "r" else b / r
  answer: >-
    b / ratio if missing == "r"
    else y_sd / ratio if missing == "x_sd"
    else x_sd * ratio if missing == "y_sd"
    else (y_mean - a) / b if missing == "x_mean"
    else a + b * x_mean
  the: '"" if story.neutral else "the "'
limits:
  - x_sd > 0 and y_sd > 0
  - b != 0
  - missing != "r" or abs(answer) <= 1
  - missing == "r" or of_means or (0 < abs(r) <= 1 and ratio > 0)
require:
  - abs(r) <= 0.96
  - of_means or ratio >= 0.4
question: |
  {{ story.intro(data.n) }} The least-squares line is ${{ line(a, b) }}${{ story.defines }}.

  {% if missing == "r" %}The standard deviations are $s_x = {{ x_sd }}$ and $s_y = {{ y_sd }}$. Find
  the correlation coefficient, $r$.
  {% elif missing == "x_sd" %}The correlation is $r = {{ r }}$, and the standard deviation of $y$ is
  $s_y = {{ y_sd }}$. Find $s_x$, the standard deviation of {{ the }}{{ story.x }}.
  {% elif missing == "y_sd" %}The correlation is $r = {{ r }}$, and the standard deviation of $x$ is
  $s_x = {{ x_sd }}$. Find $s_y$, the standard deviation of {{ the }}{{ story.y }}.
  {% elif missing == "x_mean" %}The mean of $y$ is $\bar{y} = {{ y_mean }}$. Find $\bar{x}$, the
  mean {{ "of " if story.neutral }}{{ story.x }}.
  {% else %}The mean of $x$ is $\bar{x} = {{ x_mean }}$. Find $\bar{y}$, the mean
  {{ "of " if story.neutral }}{{ story.y }}.{% endif %}
number: answer
places: 2
unit: >-
  {{ "" if missing == "r"
  else (story.x.unit if of_x else story.y.unit) if of_means
  else (story.x.change_unit if of_x else story.y.change_unit) }}
mistakes:
  - {value: b * y_sd / x_sd, mistake: sd-ratio-inverted, when: missing == "r"}
  - {value: -answer, mistake: r-sign-lost, when: missing == "r" and b < 0}
  - {value: b * y_sd / r, mistake: sd-ratio-inverted, when: missing == "x_sd"}
  - {value: y_sd / abs(b), mistake: '$r$ left out.', when: missing == "x_sd"}
  - {value: r * x_sd / b, mistake: sd-ratio-inverted, when: missing == "y_sd"}
  - {value: abs(b) * x_sd, mistake: '$r$ left out.', when: missing == "y_sd"}
  - {value: a + b * y_mean, mistake: x-y-swapped, when: missing == "x_mean"}
  - {value: y_mean / b, mistake: 'The intercept left out.', when: missing == "x_mean"}
  - {value: (x_mean - a) / b, mistake: x-y-swapped, when: missing == "y_mean"}
  - {value: b * x_mean, mistake: 'The intercept left out.', when: missing == "y_mean"}
solution: |
  {% if of_means %}The line passes through the means, so $\bar{y} = a + b\bar{x}$.
  {% else %}The slope is $b = r \times \frac{s_y}{s_x}$.{% endif %}
  {% if missing == "r" %}So $r = \frac{b \times s_x}{s_y} = {{ work(b * x_sd / y_sd) }}$.
  {% elif missing == "x_sd" %}So $s_x = \frac{r \times s_y}{b} = {{ work(r * y_sd / b) }}$.
  {% elif missing == "y_sd" %}So $s_y = \frac{b \times s_x}{r} = {{ work(b * x_sd / r) }}$.
  {% elif missing == "x_mean" %}Then $\bar{x} = \frac{\bar{y} - a}{b} = {{ work((y_mean - a) / b) }}$.
  {% else %}That gives $\bar{y} = {{ work(a + b * x_mean) }}$.{% endif %}
