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
      - [predict-value, predicted-change]
      - [line-from-data, line-from-sums]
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
