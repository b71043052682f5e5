id: least-squares-criterion
title: What least squares means
part: 2
tags: [least-squares]
minutes: 1
concept: true
story: {strength: [strong, moderate]}
let:
  data: sample(n=between(10, 24))
  # The definition itself, or what it says about the fitted line or about a rival.
  case: pick(["definition", "definition", "rival", "fitted"])
  total: rounded(data.sse * (between(1.2, 1.8) if case == "fitted" else 1))
question: |
  {{ story.intro(data.n) }}
  {% if case == "definition" %}The least-squares line is used to predict {{ story.y }} from
  {{ story.x }}. Which quantity does this line make as small as possible?
  {% elif case == "rival" %}The least-squares line for predicting {{ story.y }} from {{ story.x }}
  has a sum of squared residuals of {{ total }}. A student draws a different line by eye. What can
  be said about the sum of squared residuals for the student's line?
  {% else %}To predict {{ story.y }} from {{ story.x }}, a student draws a line by eye. It has a sum
  of squared residuals of {{ total }}, and it is not the least-squares line. What can be said about
  the sum of squared residuals for the least-squares line?{% endif %}
pool: true
choices:
  - text: The sum of the squared residuals
    when: case == "definition"
    correct: true
  - text: The sum of the squared vertical distances from the points to the line
    when: case == "definition"
    correct: true
  - text: The sum of the residuals
    when: case == "definition"
    mistake: Squaring left out. Positive and negative residuals cancel, even for a poor line.
  - text: The largest squared residual
    when: case == "definition"
    mistake: Only the worst point counted. Every point adds to the sum.
  - text: The number of points off the line
    when: case == "definition"
    mistake: Hitting points taken as the aim. The least-squares line may pass through none.
  - text: The sum of the vertical distances from the points to the line
    when: case == "definition"
    mistake: Squaring left out. Plain distances generally lead to a different line.
  - text: The sum of the squared horizontal distances from the points to the line
    when: case == "definition"
    mistake: The wrong direction. The line predicts $y$, so its errors are vertical.
  - text: The sum of the squared perpendicular distances from the points to the line
    when: case == "definition"
    mistake: The shortest distance used. The line predicts $y$, so its errors are vertical.
  - text: It must be greater than {{ total }}.
    when: case != "definition"
    correct: case == "rival"
    mistake: A larger sum read as a better fit. The least-squares line has the smallest.
  - text: It must be less than {{ total }}.
    when: case != "definition"
    correct: case == "fitted"
    mistake: No line has a smaller sum of squared residuals than the least-squares line.
  - text: It must equal {{ total }}.
    when: case != "definition"
    mistake: The sum taken to depend on the data alone. It depends on the line too.
  - text: It must be zero.
    when: case != "definition"
    mistake: Confused with the plain sum of the residuals. Squares cannot cancel.
  - text: It could be greater or less than {{ total }}.
    when: case != "definition"
    mistake: Least squares taken for one good fit among many. By this measure, no line beats it.
solution: |
  A residual is the vertical gap between a point and a line. The least-squares line is the one line
  that makes the sum of the squared residuals as small as possible{% if case == "definition" %}.
  Once squared, positive and negative residuals cannot cancel.{% else %}, so the student's
  line has the greater sum.{% endif %}
