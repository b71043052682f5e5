id: interpret-intercept
title: Interpreting the intercept
part: 2
tags: [least-squares, interpretation]
minutes: 3
story:
  strength: [strong, moderate]
  # Zero is either among the values of x or far from them.
  where: story.neutral or story.zero_makes_sense or story.x.low >= 0.7 * (story.x.high - story.x.low)
let:
  data: sample(n=between(12, 30))
  a: data.a
  b: data.b
  span: data.x_max - data.x_min
  near: data.x_min <= 0.06 * span
  possible: story.y.allows(a)
  meaningful: near and possible
  the: '"" if story.neutral else "the "'
  # Money in hundreds or thousands reads better written out in full.
  scaled: '"hundred" in story.y.unit or "thousand" in story.y.unit'
  value: >-
    story.y.converted.amount(round(a * story.y.factor), check=false) if scaled
    else a if story.y.described == story.y.name else story.y.amount(a, check=false)
limits:
  - near or data.x_min >= 0.7 * span
require:
  - meaningful == story.zero_makes_sense
  - a != 0
question: |
  {{ story.intro(data.n) }} The least-squares line is ${{ line(a, b) }}${{ story.defines }}. The
  values of $x$ in the data run from {{ data.x_min }} to {{ data.x_max }}.

  Interpret the $y$-intercept{{ "" if story.neutral else " in context" }}, and explain whether it has
  a practical meaning.
model: >-
  For a {{ story.individual }} with {{ story.x.of(0, check=false) }}, the predicted {{ story.y }} is
  {{ value }}.
  {% if meaningful %}This has a practical meaning, because $x = 0$ is
  {{ "within" if data.x_min <= 0 else "very close to" }} the range of the data and the prediction is
  reasonable.
  {% elif near %}This has no practical meaning, because that value is impossible.
  {% else %}This has no practical meaning, because $x = 0$ is far outside the range of the
  data{{ "" if possible else " and the prediction is impossible" }}.{% endif %}
rubric:
  - >-
    Gives {{ value }}{% if scaled %} (or {{ a }}, in {{ story.y.units }}){% endif %} as the value of
    {{ the }}{{ story.y }}.
  - Says that this is when {{ the }}{{ story.x }} is 0.
  - Says "predicted", "estimated" or "on average".
  - Says that it has {{ "a" if meaningful else "no" }} practical meaning, with a sound reason.
solution: |
  The intercept is the constant term, ${{ a }}$, which is the height of the line at $x = 0$. It has
  a practical meaning only if $x = 0$ is in or near the data and the predicted value is possible.
