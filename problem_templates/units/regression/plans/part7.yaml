title: Review
review: true
key_ideas: |
  - These questions mix the whole unit. For each, first decide **which idea** it needs.
  - Try it from memory, then check your method against the **reference sheet** on the last page.
example: r-from-r2
# The reference sheet is attached, so no question here asks for a fact or a sentence that it prints.
worksheet:
  - title: Concept check
    questions:
      - [match-r, r-not-resistant]
      - choose-next-step
  - title: Calculations
    questions:
      - [observed-from-residual, missing-residual]
      - [intercept-from-means, puzzle-missing-value]
  - title: Interpretation practice
    questions:
      - [spot-clusters, simpsons-paradox]
      - unexplained-variation
      - compare-predictors
      - workshop-scaled-units
quiz:
  - [match-r, r-unit-change, r-swap-axes]
  - choose-next-step
  - [r-from-r2, unexplained-variation]
  - [compute-residual, observed-from-residual]
  - [interpret-slope, interpret-intercept]
  - [zero-r-curved, lurking-variable]
courses:
  alevel:
    worksheet:
      - title: Concept check
        questions: [choose-next-step]
      - title: Calculations
        questions:
          - [observed-from-residual, missing-residual]
          - pmcc-from-sums
          - line-from-sums
          - coded-line
      - title: Interpretation practice
        questions: [[spot-clusters, simpsons-paradox], compare-predictors, workshop-scaled-units]
    quiz:
      - choose-next-step
      - [line-from-sums, pmcc-from-sums]
      - [compute-residual, observed-from-residual]
      - [interpret-slope, interpret-intercept]
      - [zero-r-curved, correlation-not-causation]
    exam: [pmcc-from-sums, line-from-sums, interpret-residual, interpolate-or-extrapolate, workshop-scaled-units]
