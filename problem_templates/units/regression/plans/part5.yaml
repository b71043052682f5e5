title: Unusual points and extrapolation
key_ideas: |
  - An **outlier** lies far above or below the pattern of the other points.
  {% if "influence" not in skipped and course.id != "alevel" %}
  - A point has **high leverage** if its $x$ is far from those of the other points. It is
    **influential** if removing it changes the line substantially.
  {% endif %}
  - **Interpolation** is predicting within the range of the $x$ values in the data, and
    **extrapolation** is predicting outside it.
  - A **lurking variable** is one that is left out of an analysis but may explain what it shows.
    Two variables are **confounded** if their effects on the response cannot be told apart.
notes:
  - title: Sentence frames
    text: |
      - **Reliability.** [*This x*] is [*within / outside*] the range of the data, so the prediction
        [*should be / may not be*] reliable.
      - **A third variable.** [*Individuals*] with more [*third variable*] tend to have both [*more / less x*]
        and [*more / less y*].
example: [outlier-2s, interpolate-or-extrapolate]
worksheet:
  - title: Concept check
    questions:
      - [high-r-curved, zero-r-curved]
      - meaningful-intercept
      - [classify-unusual-point, remove-a-point, with-and-without-lines]
  - title: Calculations
    questions:
      - interpolate-or-extrapolate
      - [impossible-prediction, predict-x-from-y]
      - [outlier-2s, refit-with-and-without]
  - title: Interpretation practice
    questions: [[lurking-variable, confounding-or-lurking], [spot-clusters, simpsons-paradox]]
quiz:
  - [classify-unusual-point, remove-a-point]
  - meaningful-intercept
  - [high-r-curved, zero-r-curved]
  - [interpolate-or-extrapolate, impossible-prediction]
  - [lurking-variable, confounding-or-lurking]
courses:
  alevel:
    example: interpolate-or-extrapolate
    worksheet:
      - title: Concept check
        questions: [meaningful-intercept, zero-r-curved]
      - title: Calculations
        questions: [interpolate-or-extrapolate, outlier-2s, impossible-prediction, predict-x-from-y]
      - title: Interpretation practice
        questions: [lurking-variable, [spot-clusters, simpsons-paradox]]
    quiz:
      - [meaningful-intercept, confounding-or-lurking]
      - [high-r-curved, zero-r-curved]
      - [interpolate-or-extrapolate, impossible-prediction]
      - predict-x-from-y
    exam: [zero-r-curved, interpolate-or-extrapolate, outlier-2s, predict-x-from-y, impossible-prediction]
