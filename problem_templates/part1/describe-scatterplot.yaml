id: describe-scatterplot
title: Describing a scatterplot
part: 1
tags: [scatterplots]
minutes: 4
story:
  # Linear is listed three times because it alone comes in three strengths.
  shape: [linear, linear, linear, curved, outlier, clusters]
  strength: [strong, moderate, weak]
let:
  shape: story.shape
  strength: story.strength if shape == "linear" else "strong"
  # A weak association is drawn at the top of its band, where its direction still shows.
  target: '{"strong": between(0.91, 0.95), "moderate": between(0.60, 0.65), "weak": 0.33}[strength]'
  data: sample(n=between(26, 30) if strength == "weak" else between(18, 24), r=target, rising=story.rises)
  direction: '"positive" if story.rises else "negative"'
  p: data.unusual if shape == "outlier" else 0
require:
  # Strong whether or not the student sets an outlier aside.
  - strength != "strong" or abs(data.r) >= 0.85
question: |
  {{ story.intro(data.n) }} Describe the association that the scatterplot shows.

  {{ scatter(data) }}
model: >-
  There is a {{ strength }}, {{ direction }},
  {{ "curved" if shape == "curved" else "linear" if strength == "strong" else "roughly linear" }}
  association between {{ story.x }} and {{ story.y }}: as the {{ story.x }} increases, the
  {{ story.y }} tends to {{ "increase" if story.rises else "decrease" }}.
  {% if shape == "outlier" %}The point near
  $({{ data.x[p] }}, {{ data.y[p] }})$ is an outlier: the {{ story.y }} there is well
  {{ "above" if data.residuals[p] > 0 else "below" }} the pattern.
  {% elif shape == "clusters" %}The points form two clusters, with a gap from about
  {{ story.x.amount(data.group(0).x_max) }} to {{ story.x.amount(data.group(1).x_min) }}.
  {% else %}There are no clear outliers or clusters.{% endif %}
rubric:
  - 'Direction: {{ direction }}.'
  - >-
    Form: {% if shape == "curved" %}curved, or not linear{% elif strength == "weak" %}roughly linear,
    or no clear curve{% else %}linear{% endif %}.
  - 'Strength: {{ strength }}{{ ", or moderately strong" if strength == "moderate" }}.'
  - >-
    Unusual features: {% if shape == "outlier" %}the outlier near $({{ data.x[p] }}, {{ data.y[p] }})$.
    {% elif shape == "clusters" %}two clusters, or the gap between them.
    {% else %}says that there are none.{% endif %}
  - 'Context: names both {{ story.x }} and {{ story.y }}.'
grading: 'E: context and at least 3 of the other 4 components. P: any 3 or more, short of an E. I: fewer.'
lines: 4
solution: |
  From left to right the points {{ "rise" if story.rises else "fall" }}.
  {% if shape == "curved" %}They stay close to a curve that
  {{ "levels off" if story.bend == "levels-off" else "grows steeper" }}, so the association is strong
  although it is not linear.
  {% elif shape == "outlier" %}All but one stay close to a line. That one is unusual for its distance
  from the pattern, not for its {{ story.x }}.
  {% elif shape == "clusters" %}They stay close to one line, but in two separate groups.
  {% elif strength == "strong" %}They stay close to a line throughout.
  {% elif strength == "moderate" %}The trend is plain and does not bend, but there is a good deal of
  scatter about it.
  {% else %}The trend is slight beside the scatter, and shows no bend.{% endif %}
  {% if shape != "curved" %}For reference, $r = {{ round(data.r, 2) }}$; students need not estimate it.{% endif %}
