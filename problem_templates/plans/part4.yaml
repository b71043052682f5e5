title: The coefficient of determination
key_ideas: |
  - Without $x$, the natural prediction for every individual is the mean, $\bar{y}$. The
    **coefficient of determination**, $r^2$, measures how much better the least-squares line does. It
    compares the variation in $y$ about the line with its variation about the mean.
  - It runs from 0, when the line does no better than the mean, to 1, when the line fits exactly. It
    has no units, and is often given as a percentage.
  - Software also prints an **adjusted** $r^2$, which is meant for models with several explanatory
    variables.
example: r2-from-sums-of-squares
worksheet:
  - title: Concept check
    questions:
      - {template: r2-from-r, count: 2}
      - unexplained-variation
  - title: Calculations
    questions:
      - r2-from-sums-of-squares
      - {template: r-from-r2, count: 2}
  - title: Interpretation practice
    questions:
      # Each of these two would give away the other.
      - [interpret-r2, r2-wrong-readings]
      - compare-predictors
      - fit-from-printout
quiz:
  - r2-from-r
  - r-from-r2
  - [r2-from-sums-of-squares, compare-predictors]
  # The wording of each of these would give away the others.
  - [interpret-r2, r2-wrong-readings, unexplained-variation]
  - fit-from-printout
