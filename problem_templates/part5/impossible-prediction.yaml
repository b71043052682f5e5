id: impossible-prediction
title: An impossible prediction
part: 5
tags: [extrapolation]
minutes: 4
story:
  # The line must pass 0, or the greatest possible y, at a possible x not far from the data. Stories
  # with a lurking variable are left out, since their x cannot be pushed that far on its own.
  where: >-
    story.neutral or (not story.lurking and (
    (story.y.most - story.y.high <= 0.7 * (story.y.high - story.y.low)
    and story.x.allows(1.8 * story.x.high - 0.8 * story.x.low))
    if story.rises and story.y.has_most else
    (story.y.has_least and story.y.least == 0 and story.y.low <= 0.7 * (story.y.high - story.y.low)
    and (story.x.low > 0.9 * (story.x.high - story.x.low) if story.rises
    else story.x.allows(1.8 * story.x.high - 0.8 * story.x.low)))))
let:
  data: sample(n=between(12, 24))
  a: data.a
  b: data.b
  natural: story.y.most if story.rises and story.y.has_most else 0
  bound: natural
  upper: bound > 0
  span: data.x_max - data.x_min
  past: between(0.15, 0.45, 0.01) * span * sign(b) * (1 if upper else -1)
  x: round_to((bound - a) / b + past, 5 if span >= 50 else 1)
  predicted: a + b * x
  gap: max(x - data.x_max, data.x_min - x)
  # A line set by hand has no data behind it, so no range is printed with it.
  ranged: not story.neutral and a == data.a and b == data.b and gap > 0
  # A bound is stated unless students know it: zero, 100%, or a maximum that the story gives.
  known: >-
    not story.neutral and bound == natural
    and (not upper or story.y.unit == "%" or (" of " ~ bound) in story.intro(data.n))
limits:
  - predicted > bound if upper else predicted < bound
require:
  - x > 0 and 0.25 * span <= gap <= 1.15 * span
  - abs(predicted - bound) >= 2 * story.y.step
question: |
  {{ story.intro(data.n) }}
  The least-squares line is ${{ line(a, b) }}${{ story.defines }}.
  {% if ranged %}In the data, $x$ ranges from ${{ data.x_min }}$ to ${{ data.x_max }}$.{% endif %}
  {% if not known %}The {{ "value of " if story.neutral }}{{ story.y }} is always at {{ "most" if upper else "least" }} {{ story.y.amount(bound) }}.{% endif %}
parts:
  - ask: What value does the line predict for a {{ story.individual }} with {{ story.x.of(x) }}?
    number: predicted
    lines: 1
    unit: '{{ story.y.unit }}'
    mistakes:
      - {value: b * x, mistake: intercept-left-out}
      - {value: bound, mistake: 'The nearest possible value given, not the one that the line predicts.'}
      - {value: -predicted, mistake: The minus sign dropped., when: predicted < 0}
    solution: $\text{Predicted } y = {{ work(a + b * x) }}$.
  - ask: >-
      Is the line's prediction for a {{ story.individual }} with {{ story.x.of(x) }} reasonable?
      Explain, and say why the line gives such a value.
    uses: a
    lines: 3
    model: >-
      No. It is impossible, because {{ "the " if not story.neutral }}{{ story.y }} cannot be
      {% if bound == 0 and not upper %}negative{% else %}{{ "more" if upper else "less" }} than {{ story.y.amount(bound) }}{% endif %}.
      {% if ranged %}The prediction is an extrapolation: $x = {{ x }}$ is outside the range of the
      data, and the linear pattern does not continue that far.
      {% else %}The line has been used at a value of $x$ where the linear pattern does not hold.{% endif %}
    rubric:
      - Says no, because a value {{ "above" if upper else "below" }} {{ bound }} is impossible.
      - >-
        {% if ranged %}Says that $x = {{ x }}$ lies outside the range of the data.
        {% else %}Says that the line has been carried too far.{% endif %}
      - Says that the linear pattern does not hold there.
    solution: |
      The line reaches {{ bound }} at about $x = {{ rounded((bound - a) / b) }}$ and keeps going. Real
      values cannot pass {{ bound }}, so the pattern must bend or stop.
