title: The coefficient of determination
key_ideas: |
  - Without $x$, the natural prediction for every individual is the mean, $\bar{y}$. The
    **coefficient of determination**, $r^2$, measures how much better the least-squares line does. It
    compares the variation in $y$ about the line with its variation about the mean.
  - It runs from 0, when the line does no better than the mean, to 1, when the line fits exactly. It
    has no units, and is often given as a percentage.
  {% if course.id != "alevel" %}
  - Software also prints an **adjusted** $r^2$, which is meant for models with several explanatory
    variables.
  {% endif %}

  {{ scatter(dataset([1, 3, 5, 7, 9], [2.5, 1, 6.5, 6, 9]), line=[5, 0], gaps=true, size="small", caption="Errors about the mean of 𝑦") }}
  {{ scatter(dataset([1, 3, 5, 7, 9], [2.5, 1, 6.5, 6, 9]), line=true, gaps=true, size="small", caption="Errors about the least-squares line") }}

  **Sentence frame.** About [*percentage*] of the variation in [*y*] is accounted for by the linear
  relationship with [*x*].
notes:
  - title: On a calculator
    text: |
      - **TI-84.** With STAT DIAGNOSTICS on, LinReg(a+bx) shows $r^2$ below the line's coefficients.
      - **Desmos.** Fit the line with $y_1 \sim a + bx_1$, and read $r^2$ among its statistics.
example: r2-from-sums-of-squares
worksheet:
  - title: Concept check
    questions: [r2-from-r, unexplained-variation]
  - title: Calculations
    questions: [r-from-r2, r2-from-sums-of-squares, fit-from-printout]
  # The sentence frame would give away r2-wrong-readings, which waits for the quiz and part 6.
  - title: Interpretation practice
    questions: [interpret-r2, compare-predictors, regression-set]
quiz:
  - r2-from-r
  - r-from-r2
  - [r2-from-sums-of-squares, compare-predictors]
  # The wording of each of these would give away the others.
  - [interpret-r2, r2-wrong-readings, unexplained-variation]
  - fit-from-printout
courses:
  alevel:
    worksheet:
      - title: Concept check
        questions: [r2-from-r, unexplained-variation]
      - title: Calculations
        questions: [r-from-r2, r2-from-sums-of-squares, residual-sum-of-squares]
      - title: Interpretation practice
        questions: [interpret-r2, compare-predictors, regression-set]
    quiz:
      - r2-from-r
      - r2-from-sums-of-squares
      - r-from-r2
      - [interpret-r2, r2-wrong-readings, unexplained-variation]
      - compare-predictors
    exam: [r2-from-sums-of-squares, r-from-r2, interpret-r2, compare-predictors]
