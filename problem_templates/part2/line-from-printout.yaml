id: line-from-printout
title: The line from computer output
part: 2
tags: [least-squares, printouts]
minutes: 4
story: {strength: [strong, moderate]}
let:
  data: sample(n=between(12, 30))
  style: pick(["minitab", "r", "excel"], same=true)
  output: printout(data, style)
  a: output.a
  b: output.b
  x: between(data.x_min, data.x_max, story.x.step)
  predicted: a + b * x
  first_row: '{"minitab": "Constant", "r": "(Intercept)", "excel": "Intercept"}[style]'
  column: '{"minitab": "Coef", "r": "Estimate", "excel": "Coefficients"}[style]'
require:
  - data.x_min < x < data.x_max
  - x != 0 and x != 1
  # The key cannot print a longer coefficient whole.
  - a == round(a, 6) and b == round(b, 6)
  - story.y.allows(predicted)
  # Rounding the coefficients must not move the prediction far.
  - abs(round(b, 2) - b) * abs(x) <= 0.05 * data.y_sd
  - abs(a) <= 3 * abs(predicted)
question: |
  {{ story.intro(data.n) }} This {{ output.software }} output is for the least-squares line that
  predicts {{ story.y.described }} from {{ story.x.described }}.

  {{ output }}
parts:
  - ask: Write the equation of the line, and define any variables that you use.
    lines: 2
    model: ${{ line(a, b) }}${{ story.defines }}.
    rubric:
      - Has intercept ${{ a }}$ and slope ${{ b }}$, or these sensibly rounded.
      - Defines both variables, or names them in the equation.
      - >-
        {% if course.hat %}Shows that $y$ is predicted, with a hat or in words.
        {% else %}Writes an equation with the response variable as its subject.{% endif %}
    solution: |
      Both numbers are in the column headed "{{ column }}". The row "{{ first_row }}" gives the
      intercept, and the row below it gives the slope.
  - ask: >-
      Use the line to predict the {{ "value of " if story.neutral }}{{ story.y.described }} for a
      {{ story.individual }} with {{ story.x.of(x) }}.
    uses: a
    number: predicted
    unit: '{{ story.y.unit }}'
    carry: [a, b]
    mistakes:
      - {value: b + a * x, mistake: slope-intercept-swapped}
      - {value: a + output.b_se * x, mistake: 'The wrong cell. The standard error of the slope used for the slope.'}
      - {value: b * x, mistake: intercept-left-out}
    solution: |
      Put $x = {{ x }}$ into the line: ${{ yhat() }} = {{ work(a + b * x) }}$.
