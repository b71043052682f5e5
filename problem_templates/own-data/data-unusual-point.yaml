# Filled by `statsheet worksheet --data`, which replaces the values above the blank line in `let`.
id: data-unusual-point
title: An unusual point
tags: [unusual-points, influence]
minutes: 4
story: {shape: influential}
let:
  data: sample(n=12)
  form: '"linear"'
  at: data.unusual
  outlier: '"clear"'
  leverage: '"clear"'
  influence: '"clear"'
  slope_without: data.without(at).slope
  r_without: data.without(at).r
  has_r: true

  x: data.x[at]
  y: data.y[at]
  lone: form == "one-column"
  before: rounded(data.slope)
  after: rounded(slope_without)
  r_before: round(data.r, 3)
  r_after: round(r_without, 3)
  moves_r: has_r and abs(r_after - r_before) >= 0.05
question: >-
  Look at the point in the data where *{{ story.x }}* is {{ story.x.amount(x) }} and *{{ story.y }}* is
  {{ story.y.amount(y) }}.
parts:
  - ask: Is this point an outlier from the pattern, a high-leverage point, or both? Explain.
    lines: 2
    model: >-
      {% if outlier == "clear" and leverage == "clear" %}Both. It lies far from the pattern of the other points, and its
      value of *{{ story.x }}* is far from theirs.
      {% elif outlier == "clear" %}It is an outlier, because it lies far from the pattern of the other points.
      Its value of *{{ story.x }}* is {{ "only somewhat apart from" if leverage == "doubtful" else "not far from" }} theirs.
      {% else %}It has high leverage, because its value of *{{ story.x }}* is far from the others.
      {% if lone %}They have no trend for it to follow or to break.
      {% elif outlier == "doubtful" %}It also lies somewhat off their pattern.
      {% else %}It is not clearly off their pattern.{% endif %}{% endif %}
    rubric:
      - >-
        {% if outlier == "clear" and leverage == "clear" %}Says both.
        {% elif outlier == "clear" %}Says that it is an outlier.{{ ' Its leverage is borderline, so accept "both".' if leverage == "doubtful" }}
        {% else %}Says that it has high leverage.{{ ' Whether it is an outlier is borderline, so accept "both".' if outlier == "doubtful" or lone }}{% endif %}
      - >-
        Gives the reason:
        {% if outlier == "clear" %}far from the pattern{{ ", and " if leverage == "clear" }}{% endif %}{% if leverage == "clear" %}far from the other values of *{{ story.x }}*{% endif %}.
    solution: Leverage depends on $x$ alone. Being an outlier depends on the vertical distance from the pattern of the other points.
  - ask: >-
      {% if lone %}Think about fitting a line to the data without this point.
      {% else %}Without this point, the slope of the least-squares line would be {{ after }}{% if has_r %} and $r$ would
      be {{ r_after }}{% endif %}.{% endif %}
      Is the point influential? Explain.
    lines: 2
    model: >-
      {% if lone %}Yes. The other points all have the same value of *{{ story.x }}*, so without it there would be no
      slope and no least-squares line at all.
      {% else %}{{ "Yes." if influence == "clear" else "Arguably." if influence == "doubtful" else "Not for the slope." if moves_r else "No." }}
      Removing it {% if before == after %}leaves the slope at {{ after }}{% else %}changes the slope from {{ before }} to {{ after }}{% endif %}, so the line
      {{ "tilts a great deal" if influence == "clear" else "tilts, but not greatly" if influence == "doubtful" else "hardly tilts" }}.
      {% if moves_r %}It changes $r$ from {{ r_before }} to {{ r_after }}, so the linear association is
      {{ "about as strong" if abs(abs(r_after) - abs(r_before)) < 0.05 else "stronger" if abs(r_after) > abs(r_before) else "weaker" }} without it.{% endif %}{% endif %}
    rubric:
      - >-
        {% if influence == "clear" %}Says that it is influential.
        {% elif influence == "doubtful" %}Gives a verdict. The change is borderline, so accept yes or no.
        {% elif moves_r %}Says that it has little influence on the slope, or that it does influence $r$.
        {% elif abs(after - before) > 0.05 * abs(before) %}Says that it is not influential. Accept yes if argued from the percentage change in a slope so near zero.
        {% else %}Says that it is not influential.{% endif %}
      - >-
        {% if lone %}Explains that the slope depends entirely on this point.
        {% else %}Supports this by comparing the slope{% if has_r %} or $r${% endif %} with and without the point.{% endif %}
    solution: A point is influential only if removing it changes the fit much. Being unusual is not enough.
