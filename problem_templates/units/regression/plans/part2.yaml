title: The least-squares line
key_ideas: |
  - The **least-squares line** ${{ yhat() }} = a + bx$ predicts $y$ from $x$. It misses each point
    by a **residual**: $\text{actual } y - \text{predicted } y$.
  - The **slope** $b$ is the line's rate of change. The **intercept** $a$ is its height at $x = 0$.
  {% if "slope-formula" not in skipped %}
  - From the correlation and the standard deviations, $b = r \times \frac{s_y}{s_x}$.
  {% endif %}
  {% if course.id == "alevel" %}
  - From sums, $b = \frac{S_{xy}}{S_{xx}}$, where $S_{xy} = \sum xy - \frac{\sum x \sum y}{n}$.
  {% endif %}
  - From the slope and the means, $a = \bar{y} - b\bar{x}$.
notes:
  - title: Sentence frames
    text: |
      - **Equation.** {% if course.hat %}$\widehat{\text{response}} = a + b \times \text{explanatory}$, with the variables' own names. The hat means "predicted".
        {% else %}Write $y = a + bx$ with its two numbers, and say what $x$ and $y$ stand for.{% endif %}
      - **Slope.** For each increase of [*one unit*] in [*x*], the predicted [*y*] [*increases / decreases*] by [*amount*].
      - **Intercept.** When [*x*] is 0, the predicted [*y*] is [*value*]. This [*has / has no*] practical
        meaning, because [*reason*].
  - title: On a calculator
    text: |
      - **TI-84.** Put $x$ in L1 and $y$ in L2, then run STAT, CALC, LinReg(a+bx).
      - **Desmos.** Put the data in a table, then type $y_1 \sim a + bx_1$ on a new line.
example: [puzzle-means-sds, intercept-from-means]
worksheet:
  - title: Concept check
    questions:
      - through-the-means
      - z-score-prediction
      # Each of these would give the other away.
      - [least-squares-criterion, compare-lines]
  - title: Calculations
    questions:
      - [predict-value, predicted-change, draw-the-line]
      - line-from-data
      - puzzle-means-sds
      - [intercept-from-means, puzzle-missing-value]
  - title: Interpretation practice
    questions:
      - interpret-slope
      - interpret-intercept
      - [line-from-calculator, line-from-printout]
quiz:
  - [least-squares-criterion, through-the-means, z-score-prediction]
  - [predict-value, predicted-change]
  - [puzzle-means-sds, intercept-from-means]
  - [interpret-slope, interpret-intercept]
  - [line-from-calculator, line-from-printout]
courses:
  alevel:
    example: line-from-sums
    worksheet:
      - title: Concept check
        questions: [[through-the-means, z-score-prediction, least-squares-criterion]]
      - title: Calculations
        questions:
          - [predict-value, predicted-change]
          - draw-the-line
          - line-from-sums
          - line-from-data
          - coded-line
      - title: Interpretation practice
        questions: [interpret-slope, interpret-intercept]
    quiz:
      - [least-squares-criterion, through-the-means]
      - [predict-value, predicted-change]
      - [line-from-sums, coded-line]
      - [interpret-slope, interpret-intercept]
    exam: [draw-the-line, line-from-sums, line-from-data, interpret-intercept, coded-line]
