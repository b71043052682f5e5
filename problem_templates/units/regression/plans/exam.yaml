title: 'Final exam: Linear regression'
instructions: |
  Answer every question. You may use a calculator.
# Only one plot has an unusual point, only one a curve through the data, and only one residuals.
sections:
  - title: 'Section I: Multiple choice'
    instructions: Choose the best answer to each question.
    questions:
      - {template: identify-variables, points: 2}
      - {template: match-r, points: 2, core: true}
      - {template: r-swap-axes, points: 2}
      - {template: [r-unit-change, r-properties], points: 2}
      - {template: r-exact-line, points: 2}
      - {template: least-squares-criterion, points: 2}
      - {template: line-from-calculator, points: 2}
      - {template: through-the-means, points: 2}
      - {template: z-score-prediction, points: 2}
      - {template: residual-sign, points: 2, core: true}
      - {template: unexplained-variation, points: 2}
      - {template: classify-unusual-point, points: 2}
      - {template: meaningful-intercept, points: 2}
      - {template: confounding-or-lurking, points: 2, core: true}
      - {template: choose-next-step, points: 2}
      - {template: regression-set, points: 6}
  - title: 'Section II: Free response'
    instructions: Show your work, and explain in the context of the question.
    questions:
      # This one has the printout, the residual plot, and the meanings of the slope and r².
      - template: workshop-printout
        core: true
        otherwise: [interpret-slope, interpret-r2, read-residual-plot]
      - {template: workshop-raw-data, core: true, otherwise: interpret-residual}
      - workshop-curved
      - workshop-scaled-units
