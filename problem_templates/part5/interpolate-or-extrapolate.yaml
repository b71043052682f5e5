id: interpolate-or-extrapolate
title: Interpolation or extrapolation
part: 5
tags: [extrapolation]
minutes: 4
story: {strength: strong}
let:
  # The data cover only one end of the story's range, so that an x far outside them is plausible.
  low_end: pick([true, true, false])
  x_cut: round_to(0.45 * (story.x.high - story.x.low), story.x.step)
  y_cut: round_to(0.45 * (story.y.high - story.y.low), story.y.step)
  x_range: '[story.x.low, story.x.high - x_cut] if low_end else [story.x.low + x_cut, story.x.high]'
  y_range: '[story.y.low, story.y.high - y_cut] if low_end == story.rises else [story.y.low + y_cut, story.y.high]'
  data: sample(n=between(10, 18), x=x_range, y=y_range)
  a: data.a
  b: data.b
  x_min: data.x_min
  x_max: data.x_max
  within: x_min + between(0.2, 0.8, 0.01) * (x_max - x_min)
  inset: between(0, 0.2, 0.01) * x_cut
  beyond: story.x.high - inset if low_end else story.x.low + inset
  x: round_to(pick([within, beyond]), story.x.step)
  predicted: a + b * x
  inside: x_min <= x <= x_max
limits:
  - x_min < x_max
require:
  - x != 0 and story.y.allows(predicted)
question: |
  {{ story.intro(data.n) }} The association is strong and linear. The least-squares line is
  ${{ line(a, b) }}${{ story.defines }}. In the data, $x$ ranges from ${{ x_min }}$ to ${{ x_max }}$.
parts:
  - ask: Find the predicted {{ story.y }} for a {{ story.individual }} with {{ story.x.of(x) }}.
    number: predicted
    lines: 1
    unit: '{{ story.y.unit }}'
    mistakes:
      - {value: b * x, mistake: intercept-left-out}
      - {value: b + a * x, mistake: slope-intercept-swapped, when: x != 1}
    solution: $\text{Predicted } y = {{ work(a + b * x) }}$.
  - ask: >-
      Is a prediction for a {{ story.individual }} with {{ story.x.of(x) }} an interpolation or an
      extrapolation? Explain what that means for its reliability.
    lines: 2
    model: >-
      It is an {{ "interpolation" if inside else "extrapolation" }}, because $x = {{ x }}$
      is {{ "within" if inside else "outside" }} the range of the data, ${{ x_min }}$ to ${{ x_max }}$.
      {% if inside %}The linear pattern is strong there, so the prediction should be reliable.
      {% else %}The linear pattern may not hold there, so the prediction is unreliable.{% endif %}
    rubric:
      - >-
        Says {{ "interpolation" if inside else "extrapolation" }}, because $x = {{ x }}$ lies
        {{ "within" if inside else "outside" }} the range of the data.
      - >-
        {% if inside %}Says that the pattern was observed there, so the prediction should be reliable.
        {% else %}Says that the pattern may not hold there, so the prediction is unreliable.{% endif %}
    solution: |
      Only the value of $x$ decides this, however sensible the predicted value looks. Here
      {% if inside %}${{ x_min }} \le {{ x }} \le {{ x_max }}$.
      {% elif x > x_max %}${{ x }} > {{ x_max }}$, the greatest $x$ in the data.
      {% else %}${{ x }} < {{ x_min }}$, the least $x$ in the data.{% endif %}
