id: fit-from-printout
title: r², r and s from a printout
part: 4
tags: [r2, printouts, s]
minutes: 3
story: {strength: [strong, moderate]}
let:
  data: sample(n=between(10, 20))
  style: pick(["minitab", "r", "excel"], same=true)
  output: printout(data, style)
  r2: output.r2
  r: sign(output.b) * sqrt(r2)
  s: output.s
  cell: >-
    {"minitab": {"share": "R-Sq", "spread": "S"},
    "r": {"share": "Multiple R-squared", "spread": "Residual standard error"},
    "excel": {"share": "R Square", "spread": "Standard Error"}}[style]
require:
  # Excel prints the size of r, so copying it must agree with taking the root.
  - style != "excel" or round(output.r, 3) == round(r, 3)
question: |
  {{ story.intro(data.n) }} This output from {{ output.software }} is for the least-squares line that
  predicts {{ story.y.described }} from {{ story.x.described }}.

  {{ output }}
parts:
  - ask: Write down the coefficient of determination, as a decimal.
    number: r2
    places: 3
    points: 1
    lines: 0
    mistakes:
      - {value: output.adjusted, mistake: 'The wrong cell: this is the adjusted $r^2$.'}
      - {value: abs(output.r), mistake: 'The wrong cell: Multiple R is the size of $r$.', when: style == "excel"}
      - {value: 100 * r2, mistake: The percentage not changed to a decimal., when: style == "minitab"}
    solution: |
      Read "{{ cell.share }}", not the adjusted value:
      {% if style == "minitab" %}{{ percent(r2) }} is ${{ r2 }}$.{% else %}$r^2 = {{ r2 }}$.{% endif %}
  - ask: Find the correlation coefficient, $r$.
    number: r
    places: 3
    lines: 1
    mistakes:
      - {value: -r, mistake: r-sign-lost, when: r < 0}
      - {value: -r, mistake: 'The sign taken from the intercept, not the slope.', when: r > 0 and output.a < 0}
      - {value: sign(r) * r2, mistake: r-for-r2}
    solution: |
      The slope, ${{ output.b }}$, is {{ "positive" if r > 0 else "negative" }}, so
      {% if r > 0 %}$r = {{ work(sqrt(r2)) }}$.{% else %}$r = {{ work(-sqrt(r2)) }}$.{% endif %}
      {% if style == "excel" %}"Multiple R" gives the size of $r$, but never its sign.{% endif %}
  - ask: Write down $s$, the standard deviation of the residuals.
    number: s
    places: decimals(rounded(s))
    unit: '{{ story.y.change_unit }}'
    points: 1
    lines: 0
    mistakes:
      - {value: output.b_se, mistake: 'The wrong cell: this is the standard error of the slope.'}
      - {value: output.a_se, mistake: 'The wrong cell: this is the standard error of the intercept.'}
    solution: |
      Read "{{ cell.spread }}", {{ "above" if style == "excel" else "below" }} the table of
      coefficients: $s = {{ s }}$. It has the units of $y$.
