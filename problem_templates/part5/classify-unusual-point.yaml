id: classify-unusual-point
title: Classifying an unusual point
part: 5
tags: [unusual-points, influence]
minutes: 1.5
story: {shape: [outlier, leverage, influential]}
let:
  data: sample(n=between(12, 16))
  p: data.unusual
  rest: data.without(p)
  shape: story.shape
  plot: scatter(data, line=true, mark=p)
require:
  - stands_clear(plot, data.x[p], data.y[p])
question: |
  {{ story.intro(data.n) }} The scatterplot shows the data and the least-squares line for all the
  points. Which statement describes point P?

  {{ plot }}
choices:
  - text: It is an outlier with low leverage, and it has little influence on the slope.
    correct: shape == "outlier"
    mistake: >-
      Leverage missed. P lies far from the other points in the $x$ direction.
  - text: It is an outlier with low leverage, and it has a large influence on the slope.
    mistake: >-
      {% if shape == "outlier" %}Every outlier taken as influential. A point near the mean of $x$ barely tilts the line.
      {% elif shape == "leverage" %}Every unusual point taken as an influential outlier. P fits the pattern, far out in $x$.
      {% else %}Leverage missed. P lies far from the other points in the $x$ direction.{% endif %}
  - text: It is a point with high leverage, and it has little influence on the slope.
    correct: shape == "leverage"
    mistake: >-
      {% if shape == "outlier" %}Leverage judged from $y$. It comes from an extreme value of $x$.
      {% else %}P compared with a line that it has already pulled toward itself, not with the other points.{% endif %}
  - text: It is a point with high leverage, and it has a large influence on the slope.
    correct: shape == "influential"
    mistake: >-
      {% if shape == "outlier" %}Every outlier taken as influential. A point near the mean of $x$ has low leverage.
      {% else %}High leverage taken as influence. P lies where the other points already lead the line.{% endif %}
solution: |
  {% if shape == "outlier" %}P is far {{ "above" if data.residuals[p] > 0 else "below" }} the line, so
  it is an outlier, but its $x$ is near the mean, so it has low leverage.
  {% elif shape == "leverage" %}P is far from the other points in $x$, so it has high leverage, but it
  follows their pattern.
  {% else %}P is far from the other points in $x$, so it has high leverage. It also breaks their
  pattern, so it pulls the line toward itself.{% endif %}
  The slope is ${{ rounded(data.slope) }}$ with P and ${{ rounded(rest.slope) }}$ without it.
