# Filled by `statsheet worksheet --data`, which replaces the values above the blank line in `let`.
id: data-describe
title: Describing the scatterplot
minutes: 4
story: any
let:
  data: sample(n=20)
  source: '"table"'
  form: '"linear"'
  bend: '"up"'
  turns: false
  fan: '"absent"'
  wide_side: '"right"'
  seen: '["strong"]'
  strengths: '["strong"]'
  rise: sign(data.slope)
  gap: '[]'
  unusual: '"absent"'
  outlier: '"absent"'
  others: '"absent"'
  at: 0
  past_2s: false

  point: '"(" ~ data.x[at] ~ ", " ~ data.y[at] ~ ")"'
  flat: seen[0] == "negligible"
  direction: '"positive" if rise > 0 else "negative"'
  trend: '"increase" if rise > 0 else "decrease"'
  rises_first: bend == "down"
  shape: '"curved" if bend != "wave" else "nonlinear"'
  # Such a curve is plain in the residuals, but a fair reader of the scatterplot may miss it.
  subtle: form == "curved" and data.r2 >= 0.95
question: |
  The {{ "table and scatterplot show" if source == "table" else "scatterplot shows" }} {{ data.n }} pairs of values of *{{ story.x }}* and
  *{{ story.y }}*.
  {% if story.individual != "observation" %}Each pair is for one {{ story.individual }}.{% endif %}

  {% if source == "table" %}{{ table(data) }}{% endif %}

  {{ scatter(data, size="large") }}

  Describe the relationship between *{{ story.x }}* and *{{ story.y }}*.
model: >-
  {% if form == "one-column" %}Every point but one has the same value of *{{ story.x }}*, so
  the points form a vertical stack with no direction, form or strength to speak of. The point
  {{ point }} stands apart, and any association rests on it alone.
  {% else %}
  {% if form == "curved" and turns %}There is a {{ seen[0] if not flat else "weak" }}, curved relationship: as *{{ story.x }}*
  increases, *{{ story.y }}* {{ "rises and then falls" if rises_first else "falls and then rises" }}.
  {% elif form == "curved" and rise == 0 %}There is a {{ seen[0] }}, {{ shape }} relationship between
  *{{ story.x }}* and *{{ story.y }}*, with no overall rise or fall.
  {% elif flat %}There is little or no linear association between *{{ story.x }}* and *{{ story.y }}*.
  {% elif form == "two-columns" %}There is a {{ seen[0] }}, {{ direction }} association between *{{ story.x }}*
  and *{{ story.y }}*. The points stand in two stacks, so the form cannot be judged.
  {% elif form == "too-few" %}There is a {{ seen[0] }}, {{ direction }} association between *{{ story.x }}*
  and *{{ story.y }}*, though so few points cannot show its form.
  {% else %}There is a {{ seen[0] }}, {{ direction }},
  {{ "nearly linear" if subtle else shape if form == "curved" else "linear" if form == "perfect" else "roughly linear" }} association: as
  *{{ story.x }}* increases, *{{ story.y }}* {{ trend ~ "s" if form == "perfect" else "tends to " ~ trend }}{{ " overall" if form == "curved" and not subtle }}.
  {% endif %}
  {% if subtle %}The points bend slightly.{% elif form == "doubtful" %}There is a hint of a curve.{% endif %}
  {% if fan == "clear" %}The points spread out more toward the {{ wide_side }}.{% endif %}
  {% if gap and form != "two-columns" %}There is a gap in *{{ story.x }}* from {{ gap[0] }} to {{ gap[1] }}.{% endif %}
  {% if unusual == "clear" %}The point {{ point }} lies far from
  {% if outlier == "clear" %}the pattern{% else %}the others in *{{ story.x }}*{% endif %}{{ ", and it is not the only unusual point" if others == "clear" }}.
  {% elif unusual == "doubtful" %}The point {{ point }} stands a little apart from the others.
  {% elif form == "too-few" %}No point can be called unusual among so few.
  {% else %}There are no clear outliers.{% endif %}
  {% endif %}
rubric:
  - >-
    Direction:
    {% if form == "one-column" %}none, or {{ direction }} only because of one point.
    {% elif form == "curved" and turns %}{{ "up and then down" if rises_first else "down and then up" }}{{ ", or " ~ direction ~ " overall" if rise != 0 }}.
    {% elif rise == 0 %}none overall.
    {% elif flat %}none, or slightly {{ direction }}.
    {% else %}{{ direction }}.{% endif %}
  - >-
    Form:
    {% if form == "one-column" or form == "two-columns" %}describes the {{ "stack" if form == "one-column" else "stacks" }}, or says that the form cannot be judged.
    {% elif subtle %}the bend is slight, so accept linear or curved.
    {% elif form == "curved" %}curved, or nonlinear.
    {% elif form == "doubtful" %}borderline, so accept {{ "no clear form" if flat else "linear" }} or curved.
    {% elif form == "too-few" %}with so few points, accept any form that fits the plot.
    {% elif flat %}no clear form.
    {% else %}linear.{% endif %}
  - >-
    Strength:
    {% if form == "one-column" %}says that it cannot be judged, or that it rests on one point.
    {% elif flat %}none, or very weak.
    {% elif count(seen) > 1 %}borderline, so accept {{ seen[0] }} or {{ seen[1] }}.
    {% else %}{{ seen[0] }}{{ ", or very strong" if form == "perfect" }}.{% endif %}
  - >-
    Unusual features:
    {% if unusual == "clear" %}picks out the point near {{ point }}{{ ", or another that stands apart" if others == "clear" }}.
    {% elif unusual == "doubtful" %}the point near {{ point }} is borderline, so accept naming it or finding no outliers.
    {% elif form == "too-few" %}none, or any that fits the plot.
    {% else %}no clear outliers.{% endif %}
    {% if fan != "absent" %}Accept the changing spread{{ " too" if unusual != "clear" else " as an extra" }}.{% endif %}
    {% if gap %}Accept the gap{{ " too" if unusual != "clear" else " as an extra" }}.{% endif %}
  - 'Context: names *{{ story.x }}* and *{{ story.y }}*.'
grading: 'E: context and three of the other four. P: any other three or more. I: fewer.'
lines: 3
solution: >-
  {% if form == "one-column" %}A correlation can still be calculated, but it does not describe these data.
  {% elif form == "curved" %}Strength here is how closely the points follow the curve, which $r$ does not measure.
  {% elif seen != strengths and unusual == "clear" %}The description sets unusual points aside. With
  every point counted, the association is {{ "very weak" if strengths[0] == "negligible" else strengths[0] }}{{ " or " ~ strengths[-1] if count(strengths) > 1 }}: accept that too.
  {% elif form == "too-few" %}With only {{ data.n }} points, any description is tentative.
  {% else %}Strength is how closely the points follow a line, not how steep the line is.{% endif %}
  {% if past_2s and unusual == "absent" and form != "curved" %}A student may call the point furthest from the line a mild outlier.{% endif %}
  {% if form == "doubtful" %}A student who sees a curve may judge direction and strength by that curve.{% endif %}
  Accept any other feature that the plot shows, such as clusters.
