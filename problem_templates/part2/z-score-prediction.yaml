id: z-score-prediction
title: Predicting in standard deviations
part: 2
tags: [slope-formula]
minutes: 1.5
story: {strength: [strong, moderate]}
let:
  data: sample(n=between(15, 30))
  r: round(data.r, 2)
  z: pick([1, 1.5, 2], same=true) * pick([-1, 1])
  predicted: r * z
  size: round(abs(predicted), 2)
  side: '"above" if predicted > 0 else "below"'
  other_side: '"below" if predicted > 0 else "above"'
  # Two sizes, each offered on both sides of the mean, so that the options point to none of them.
  slip: pick(["unshrunk", "unshrunk", "squared", "squared" if abs(z) == 1 else "r"])
  wrong: '{"unshrunk": abs(z), "squared": round(r * r * abs(z), 2), "r": abs(r)}[slip]'
  the: '"" if story.neutral else "the "'
limits:
  - 0 < abs(r) <= 1
  - z != 0
require:
  - abs(r) <= 0.92
question: |
  {{ story.intro(data.n) }} The correlation is $r = {{ r }}$. For one of the {{ story.individuals }},
  {{ the }}{{ story.x }} is {{ plural(abs(z), "standard deviation") }}
  {{ "above" if z > 0 else "below" }} the mean. What does the least-squares line predict for
  {{ the }}{{ story.y }}?
choices:
  - text: '{{ plural(size, "standard deviation") }} {{ side }} the mean'
    correct: true
  - text: '{{ plural(size, "standard deviation") }} {{ other_side }} the mean'
    mistake: >-
      The wrong side. With a {{ "positive" if r > 0 else "negative" }} $r$, $x$ and the predicted $y$
      lie on {{ "the same side" if r > 0 else "opposite sides" }} of their means.
  - text: '{{ plural(wrong, "standard deviation") }} {{ side }} the mean'
    mistake: >-
      {% if slip == "unshrunk" %}No regression to the mean. One SD in $x$ predicts only $r$ SDs in $y$.
      {% elif slip == "squared" %}$r^2$ used in place of $r$.
      {% else %}$r$ not multiplied by the number of standard deviations.{% endif %}
  - text: '{{ plural(wrong, "standard deviation") }} {{ other_side }} the mean'
    mistake: >-
      The wrong side of the mean, and
      {% if slip == "unshrunk" %}no regression to the mean.
      {% elif slip == "squared" %}$r^2$ used in place of $r$.
      {% else %}$r$ not multiplied by the number of standard deviations.{% endif %}
solution: |
  Each standard deviation in $x$ predicts $r$ standard deviations in $y$. Counting distances below
  the mean as negative, ${{ work(r * z, 2) }}$, so the prediction is {{ side }} the mean.
