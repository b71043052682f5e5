title: 'Examination: Correlation and regression'
instructions: |
  Answer every question. You may use a calculator. Show your method, and give each explanation in the
  context of the question.
questions:
  - pmcc-from-sums
  - line-from-sums
  - interpolate-or-extrapolate
  - coded-line
  - [interpret-r2, compare-predictors]
  - predict-x-from-y
  - residual-sum-of-squares
  - draw-residual-plot
  - workshop-raw-data
  - workshop-scaled-units
