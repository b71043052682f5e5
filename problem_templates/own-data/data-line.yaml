# Filled by `statsheet worksheet --data`, which replaces the values above the blank line in `let`.
id: data-line
title: The least-squares line
minutes: 7
story: any
let:
  data: sample(n=12)
  source: '"table"'
  a: data.a
  b: data.b
  form: '"linear"'
  zero: '"far"'

  a_to: '"the nearest whole number" if decimals(a) == 0 else plural(decimals(a), "decimal place")'
  b_to: '"the nearest whole number" if decimals(b) == 0 else plural(decimals(b), "decimal place")'
  bare: story.x.name == "𝑥" and story.y.name == "𝑦"
  # The data cannot say what is possible, only that no such value was seen.
  odd_sign: (a < 0 and data.y_min >= 0) or (a > 0 and data.y_max <= 0)
  odd_percent: story.y.unit == "%" and a > 100 and data.y_max <= 100
  poor: form == "curved" or form == "one-column"
question: |
  {% if source == "table" %}Use a calculator or software to fit the least-squares line that predicts
  *{{ story.y }}* from *{{ story.x }}*.
  {% else %}The output is for the least-squares line that predicts *{{ story.y }}* from
  *{{ story.x }}*, fitted to all {{ data.n }} points.

  {{ printout(data, source) }}
  {% endif %}
parts:
  - ask: >-
      Write the equation of the line{{ "" if bare else ", and define its variables" }}.
      {% if source != "minitab" %}Give the slope to {{ b_to }} and the intercept to {{ a_to }}.{% endif %}
    lines: 2
    model: >-
      ${{ line(a, b) }}${% if not bare %}, where $x$ is {% if story.x.name == "𝑥" %}as given{% else %}*{{ story.x }}*{% endif %} and
      ${{ yhat() }}$ is {{ "predicted " if course.hat }}*{{ story.y }}*{% endif %}.
    rubric:
      - Has the slope {{ b }} and the intercept {{ a }}, or more precise values.
      - '{{ "Writes an equation in 𝑥 and 𝑦" if bare else "Defines both variables, or uses their names" }}.'
      - '{% if course.hat %}Has a hat or the word "predicted".{% else %}Makes *{{ story.y }}* the subject.{% endif %}'
    solution: >-
      {% if source == "table" %}Enter *{{ story.x }}* as the first list and *{{ story.y }}* as the second, and run a linear regression.
      {% elif source == "minitab" %}Both numbers are in the Coef column. The intercept is in the Constant row.
      {% else %}In the form $y = a + bx$, $a$ is the intercept and $b$ is the slope.{% endif %}
      In later questions, give full credit for work that follows correctly from the student's line.
  - ask: Interpret the slope{{ "" if bare else " in context" }}.
    uses: a
    lines: 2
    model: >-
      For each increase of {{ story.x.change(1) }} in *{{ story.x }}*, predicted *{{ story.y }}*
      {% if b == 0 %}does not change.
      {% else %}{{ "increases" if b > 0 else "decreases" }} by {{ story.y.change(abs(b)) }}.{% endif %}
    rubric:
      - '{% if b == 0 %}Says that there is no change{% else %}Gives {{ "an increase" if b > 0 else "a decrease" }} of {{ story.y.change(abs(b)) }}{% endif %} in *{{ story.y }}*.'
      - Says that this is for an increase of {{ story.x.change(1) }} in *{{ story.x }}*.
      - Says "predicted", "on average" or the like.
    solution: >-
      The slope describes the line's predictions. It does not show that one variable affects the other.
      {% if form == "curved" %}These data curve, so no one rate of change holds across them.{% endif %}
  - ask: Interpret the intercept. Does it have a practical meaning here? Explain.
    uses: a
    lines: 3
    model: >-
      When *{{ story.x }}* is {{ story.x.amount(0) }}, predicted *{{ story.y }}* is {{ story.y.amount(a) }}.
      {% if zero == "far" %}This has no practical meaning here, because 0 is far outside the values of
      *{{ story.x }}* in the data, {{ data.x_min }} to {{ data.x_max }}.
      {% elif odd_sign %}No value of *{{ story.y }}* in the data is {{ "negative" if a < 0 else "positive" }}. If none can be,
      the intercept has no practical meaning.
      {% elif odd_percent %}If *{{ story.y }}* cannot pass 100%, the intercept has no practical meaning.
      {% elif zero == "borderline" %}This should be treated with caution, because 0 is somewhat outside the
      values of *{{ story.x }}* in the data, {{ data.x_min }} to {{ data.x_max }}.
      {% else %}Since 0 is {{ "within" if zero == "inside" else "close to" }} the values of *{{ story.x }}* in the data,
      {{ data.x_min }} to {{ data.x_max }}, this {{ "could have" if poor else "has" }} a practical
      meaning{{ " if such values are possible" if zero == "near" }}{{ ", but the line describes these data poorly" if poor }}.{% endif %}
    rubric:
      - Gives the value, {{ story.y.amount(a) }}.
      - Says that it is for *{{ story.x }}* equal to 0.
      - Says "predicted", "on average" or the like.
      - >-
        {% if zero == "far" %}Says that it has no practical meaning, as 0 is far from the data or a value is impossible.
        {% elif odd_sign or odd_percent %}Judges by whether the value is possible. That depends on the context, so accept either verdict with a sound reason.
        {% elif zero == "borderline" or poor %}Gives a verdict with a sound reason. This is borderline, so accept either.
        {% else %}Says that it has a meaning, as 0 is in or near the data. Accept "no" with a sound reason{{ " from the context" if zero == "inside" }}.{% endif %}
    solution: An intercept has a practical meaning only if $x = 0$ is in or near the data and the predicted value is possible.
