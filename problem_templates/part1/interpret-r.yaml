id: interpret-r
title: Interpreting r
part: 1
tags: [correlation]
minutes: 2
story: {strength: [strong, moderate, weak]}
let:
  data: sample(n=between(15, 30))
  r: round(data.r, 2)
  strength: '"strong" if abs(r) >= 0.8 else "moderate" if abs(r) >= 0.5 else "weak"'
  direction: '"positive" if r > 0 else "negative"'
  the: '"" if story.neutral else "the "'
limits:
  - 0 < abs(r) <= 1
question: |
  {{ story.intro(data.n) }} A scatterplot shows no curve and no outliers, and the correlation
  coefficient is $r = {{ r }}$.

  Interpret this value{{ "" if story.neutral else " in context" }}.
model: >-
  There is a {{ strength }}, {{ direction }}, linear association between {{ story.x }} and
  {{ story.y }} for these {{ story.individuals }}.
rubric:
  - 'Strength: {{ strength }}{{ ", or moderately strong" if strength == "moderate" }}.'
  - 'Direction: {{ direction }}.'
  - Says that the association is linear.
  - Names both {{ story.x }} and {{ story.y }}.
solution: |
  The sign of $r$ gives the direction: {{ the }}{{ story.y }} tends to
  {{ "rise" if r > 0 else "fall" }} as {{ the }}{{ story.x }} rises. The size of $r$ gives the strength: {{ r }} is
  {% if strength == "strong" %}close to {{ sign(r) }}.
  {% elif strength == "moderate" %}close to neither 0 nor {{ sign(r) }}.
  {% else %}much nearer to 0 than to {{ sign(r) }}.{% endif %}
