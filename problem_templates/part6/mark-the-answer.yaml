id: mark-the-answer
title: What does the answer lack?
part: 6
tags: [workshop]
minutes: 5
story:
  strength: strong
  # A count names its own unit, so an answer could not leave out one without the other.
  where: story.y.unit and "number of" not in story.y.name and "number of" not in story.x.name
let:
  data: sample(n=between(12, 30))
  a: data.a
  b: data.b
  r: round(data.r, 3)
  r2: round(data.r2, 2)
  residual: rounded(pick(keep(data.residuals, abs(data.residuals) >= 0.6 * data.s)), 2)
  r_gap: pick(["strength", "direction", "form", "context"])
  slope_gap: pick(["size", "direction", "step", "predicted"])
  r2_gap: pick(["share", "variation", "response", "line"])
  residual_gap: pick(["units", "direction", "response", "baseline"])
  direction: '"positive" if r > 0 else "negative"'
  moves: '"increases" if b > 0 else "decreases"'
  side: '"higher" if residual > 0 else "lower"'
require:
  - round(r * r, 2) == r2
question: |
  {{ story.intro(data.n) }} The least-squares line is ${{ line(a, b) }}${{ story.defines }}. A
  classmate wrote the interpretations below, and left one thing out of each.
parts:
  - ask: >-
      For $r = {{ r }}$: "There is a {{ "strong " if r_gap != "strength" }}{{ direction ~ " " if r_gap != "direction" }}{{ "linear " if r_gap != "form" }}association
      between {% if r_gap == "context" %}the two variables{% else %}{{ story.x }} and {{ story.y }}{% endif %}."
      What is missing?
    choices:
      - {text: The strength, correct: r_gap == "strength", mistake: 'It is there: "strong".'}
      - {text: The direction, correct: r_gap == "direction", mistake: 'It is there: "{{ direction }}".'}
      - {text: The form, correct: r_gap == "form", mistake: 'It is there: "linear".'}
      - {text: The context, correct: r_gap == "context", mistake: 'It is there: both variables are named.'}
    solution: >-
      In full: "There is a strong {{ direction }} linear association between {{ story.x }} and
      {{ story.y }}."
  - ask: >-
      For the slope: "{% if slope_gap == "step" %}As the {{ story.x }} increases{% else %}For each
      increase of {{ story.x.change(1) }} in the {{ story.x }}{% endif %}, the
      {{ "predicted " if slope_gap != "predicted" }}{{ story.y }}
      {{ "changes" if slope_gap == "direction" else moves }}{% if slope_gap != "size" %} by
      {{ story.y.change(abs(b)) }}{% endif %}." What is missing?
    choices:
      - text: The size of the change in $y$
        correct: slope_gap == "size"
        mistake: 'It is there: "by {{ story.y.change(abs(b)) }}".'
      - text: The direction of the change in $y$
        correct: slope_gap == "direction"
        mistake: 'It is there: "{{ moves }}".'
      - text: The size of the change in $x$
        correct: slope_gap == "step"
        mistake: 'It is there: "each increase of {{ story.x.change(1) }}".'
      - text: That the change is a prediction
        correct: slope_gap == "predicted"
        mistake: 'It is there: "the predicted {{ story.y }}".'
    solution: >-
      In full: "For each increase of {{ story.x.change(1) }} in the {{ story.x }}, the predicted
      {{ story.y }} {{ moves }} by {{ story.y.change(abs(b)) }}."
  - ask: >-
      For $r^2 = {{ r2 }}$: "{% if r2_gap == "share" %}Some{% else %}About {{ percent(r2) }}{% endif %}
      of the {% if r2_gap == "variation" %}{{ story.y }}{% elif r2_gap == "response" %}variation{% else %}variation
      in {{ story.y }}{% endif %} is accounted for by
      {{ "the linear relationship with " if r2_gap != "line" }}{{ story.x }}." What is missing?
    choices:
      - text: The percentage
        correct: r2_gap == "share"
        mistake: 'It is there: "{{ percent(r2) }}".'
      - text: The idea of variation
        correct: r2_gap == "variation"
        mistake: 'It is there: "of the variation".'
      - text: The response variable
        correct: r2_gap == "response"
        mistake: 'It is there: "{{ story.y }}".'
      - text: The linear model
        correct: r2_gap == "line"
        mistake: 'It is there: "the linear relationship".'
    solution: >-
      In full: "About {{ percent(r2) }} of the variation in {{ story.y }} is accounted for by the
      linear relationship with {{ story.x }}."
  - ask: >-
      For a residual of ${{ residual }}$: "The actual {{ "value" if residual_gap == "response" else story.y }}
      for this {{ story.individual }} was
      {{ abs(residual) if residual_gap == "units" else story.y.change(abs(residual)) }}
      {% if residual_gap == "direction" %}away from the line's prediction{% elif residual_gap == "baseline" %}{{ side }}{% else %}{{ side }}
      than the line predicted{% endif %}." What is missing?
    choices:
      - text: The units
        correct: residual_gap == "units"
        mistake: 'They are there: "{{ story.y.change(abs(residual)) }}".'
      - text: The direction
        correct: residual_gap == "direction"
        mistake: 'It is there: "{{ side }}".'
      - text: The response variable
        correct: residual_gap == "response"
        mistake: 'It is there: "{{ story.y }}".'
      - text: What it is compared with
        correct: residual_gap == "baseline"
        mistake: It is there. The answer compares it with the line's prediction.
    solution: >-
      In full: "The actual {{ story.y }} for this {{ story.individual }} was
      {{ story.y.change(abs(residual)) }} {{ side }} than the line predicted."
