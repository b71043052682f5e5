id: workshop-printout
title: Working from a printout
part: 6
tags: [workshop, printouts]
minutes: 14
story: {shape: [linear, gentle-curve]}
let:
  data: sample(n=between(16, 24))
  output: printout(data, pick(["minitab", "r", "excel"], same=true))
  a: output.a
  b: output.b
  # The key quotes the slope no shorter than the prediction lets a student carry it.
  size: round(abs(b), min(decimals(b), max(2, decimals(rounded(b)))))
  r2: round(output.r2, 3)
  span: data.x_max - data.x_min
  x: round_to(data.x_min + span * between(0.20, 0.80), story.x.step)
  predicted: a + b * x
  curved: story.shape == "gentle-curve"
  one_unit: '"1" if "number of" in story.x.name else story.x.change(1)'
  the: '"" if story.neutral else "the "'
require:
  - x not in [0, 1] and story.y.allows(predicted)
  - abs(a) >= 0.05 * (data.y_max - data.y_min)
  # Rounding the slope must not move the prediction far.
  - abs([round(b, 2), rounded(b)] - b) * x <= 0.01 * (data.y_max - data.y_min)
question: |
  {{ story.intro(data.n) }} The output from {{ output.software }} and the residual plot are for the
  least-squares line that predicts {{ the }}{{ story.y.described }} from {{ the }}{{ story.x.described }}.

  {{ output }}

  {{ residual_plot(data) }}
parts:
  - ask: Write the equation of the line, and define any variables that you use.
    lines: 2
    model: >-
      ${{ line(a, b) }}$, where $x$ is the {{ story.x.described }} and ${{ yhat() }}$ is the
      predicted {{ story.y.described }}.
    rubric:
      - Has the intercept, ${{ a }}$, and the slope, ${{ b }}$, in their places. They may be rounded.
      - Defines both variables, or names them in the equation.
      - >-
        {% if course.hat %}Uses a hat, or the word "predicted".
        {% else %}Makes {{ the }}{{ story.y }} the subject of the equation.{% endif %}
    solution: |
      Both numbers are in the column headed
      {{ {"minitab": "Coef", "r": "Estimate", "excel": "Coefficients"}[output.style] }}: first the
      intercept, then the slope.
  - ask: Interpret the slope in context.
    lines: 2
    model: >-
      For each increase of {{ one_unit }} in the {{ story.x }}, the predicted {{ story.y }}
      {{ "increases" if b > 0 else "decreases" }} by about {{ story.y.change(size) }}.
    rubric:
      - Gives {{ "an increase" if b > 0 else "a decrease" }} of about {{ story.y.change(size) }}.
      - Says that this is for each increase of {{ one_unit }} in the {{ story.x }}.
      - Says "predicted", "on average" or the like.
    solution: The slope, ${{ b }}$, is the coefficient in the row for {{ story.x }}.
  - ask: Give the value of $r^2$, and interpret it in context.
    lines: 3
    model: >-
      About {{ percent(r2) }} of the variation in {{ the }}{{ story.y }} is accounted for by the linear
      relationship with {{ the }}{{ story.x }}.
    rubric:
      - Gives the value, {{ percent(r2) }}, as a percentage or a proportion.
      - Says that it is of the variation in {{ the }}{{ story.y }}.
      - Credits it to the linear relationship with {{ the }}{{ story.x }}, or to the line.
    solution: |
      Read {{ {"minitab": "R-Sq", "r": "Multiple R-squared", "excel": "R Square"}[output.style] }},
      not the adjusted value.
  - ask: Use the line to predict the {{ story.y }} for a {{ story.individual }} with {{ story.x.of(x) }}.
    uses: a
    number: predicted
    places: min(2, decimals(story.y.step) + 1)
    unit: '{{ story.y.unit }}'
    carry: [a, b]
    lines: 2
    mistakes:
      - {value: b + a * x, mistake: slope-intercept-swapped}
      - {value: b * x, mistake: intercept-left-out}
      - {value: output.a_se + output.b_se * x, mistake: 'The standard errors read as the coefficients.'}
    solution: $\text{Predicted } y = {{ work(a + b * x) }}$.
  - ask: Is a line an appropriate model for these data? Explain.
    lines: 3
    model: >-
      {% if curved %}No. The residual plot has a clear curved pattern, so the relationship between
      {{ story.x }} and {{ story.y }} is not linear.
      {% else %}Yes. The residuals scatter about zero with no clear pattern, so a line suits the
      relationship between {{ story.x }} and {{ story.y }}.{% endif %}
    rubric:
      - Says that a line is {{ "not " if curved }}appropriate.
      - Says that the residual plot shows {{ "a curve" if curved else "no clear pattern" }}.
      - Gives that as the reason for the verdict.
    solution: |
      The residual plot settles this, and $r^2$ cannot: curved data can have a high $r^2$ too.
