title: Scatterplots and correlation
key_ideas: |
  - A **scatterplot** shows two variables recorded for the same individuals, one point for each. The
    **explanatory variable**, $x$, goes across, and the **response variable**, $y$, goes up.
  - To describe one, give its **direction**, **form** and **strength** and any **unusual features**,
    all in context.
  - The **correlation coefficient**, $r$, sums up direction and strength in one number. Very
    different plots can have the same $r$, so always look at the plot as well.
example: interpret-r
worksheet:
  - title: Concept check
    questions:
      - identify-variables
      - match-r
      # Each of these two would give away the other.
      - [r-properties, r-unit-change]
      - r-swap-axes
  - title: Working with data
    questions: [draw-scatterplot, r-exact-line, r-not-resistant]
  - title: Interpretation practice
    questions: [interpret-r, describe-scatterplot, correlation-not-causation]
quiz:
  - identify-variables
  - [match-r, r-not-resistant]
  - [r-properties, r-unit-change, r-swap-axes, r-exact-line]
  - [interpret-r, correlation-not-causation]
  - describe-scatterplot
