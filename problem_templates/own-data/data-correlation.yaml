# Filled by `statsheet worksheet --data`, which replaces the values above the blank line in `let`.
id: data-correlation
title: r and r²
tags: [correlation, r2]
minutes: 5
story: any
let:
  data: sample(n=12)
  source: '"table"'
  form: '"linear"'
  strengths: '["strong"]'
  seen: '["strong"]'
  unusual: '"absent"'

  r2: round(data.r2, 3)
  r: sign(data.slope) * sqrt(r2) if source == "minitab" else data.r
  slack: abs(data.r - r)
  flat: strengths[0] == "negligible"
  direction: '"positive" if r > 0 else "negative"'
  share: >-
    "all" if data.sse == 0 else "none" if r == 0 else "more than 99.9%" if r2 == 1
    else "less than 0.1%" if r2 == 0 else "about " ~ percent(r2)
question: >-
  Use {{ "a calculator or software on the values of" if source == "table" else "the regression output for" }}
  *{{ story.x }}* and *{{ story.y }}*.
parts:
  - ask: '{{ "State" if source == "ti84" else "Find" }} the correlation coefficient, $r$.'
    number: r
    places: 3
    read: {r: slack}
    points: 1
    lines: 1
    mistakes:
      - {value: -r, mistake: r-sign-lost, when: r < 0}
      - {value: data.r2, mistake: r-for-r2}
    solution: >-
      {% if source == "minitab" %}R-Sq is $r^2$, and $r$ has the sign of the slope:
      $r = {% if r < 0 %}{{ work(-sqrt(r2)) }}{% else %}{{ work(sqrt(r2)) }}{% endif %}$.
      {% elif source == "table" %}The calculator gives $r$ with the line. On a TI-84, turn on Stat Diagnostics to see it.
      {% else %}It is the last line of the output.{% endif %}
  - ask: Interpret the value of $r$.
    uses: a
    lines: 2
    model: >-
      {% if form == "one-column" or form == "curved" %}By itself, $r$ suggests{% else %}It indicates{% endif %}
      {% if flat %}little or no{% else %}a {{ strengths[0] }}, {{ direction }}{% endif %} linear association between *{{ story.x }}* and
      *{{ story.y }}*.
      {% if form == "curved" %}But the data curve{{ " slightly" if r2 >= 0.95 }}, and $r$ measures only how close they come to a line.
      {% elif form == "one-column" %}But it comes entirely from one point.
      {% elif unusual == "clear" and seen != strengths %}Its value is affected by an unusual point.{% endif %}
    rubric:
      - >-
        Strength: {% if flat %}none, or very weak.
        {% elif count(strengths) > 1 %}borderline, so accept {{ strengths[0] }} or {{ strengths[1] }}.
        {% else %}{{ strengths[0] }}{{ ", or very strong" if form == "perfect" }}.{% endif %}
      - 'Direction: {{ "none" if r == 0 else "none, or " ~ direction if flat else direction }}.'
      - Says that $r$ is about linear association.
      - Names *{{ story.x }}* and *{{ story.y }}*.
    solution: >-
      {% if form == "curved" or form == "one-column" %}Give full credit to a student who explains why $r$ is a poor summary of these data.
      {% elif flat %}An $r$ near 0 rules out only a linear association.
      {% else %}The sign of $r$ gives the direction and its size the strength. Neither shows cause.{% endif %}
  - ask: '{{ "Find" if source == "table" else "State" }} the value of $r^2$, and interpret it.'
    lines: 2
    model: >-
      $r^2 {% if r2 == data.r2 %}={% else %}\approx{% endif %} {{ r2 }}$, so {{ share }} of the variation in *{{ story.y }}* is accounted for by the linear
      relationship with *{{ story.x }}*.
    rubric:
      - Gives the share, {{ share }}.
      - Says that it is of the variation in *{{ story.y }}*.
      - Credits it to the linear relationship with *{{ story.x }}*, or to the line.
    solution: >-
      $r^2$ is a share of the variation in $y$ about its mean, not a share of the points. Accept a
      value found by squaring the rounded $r$.
