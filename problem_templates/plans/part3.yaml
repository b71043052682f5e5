title: Residuals and residual plots
key_ideas: |
  - A **residual** is $\text{actual } y - \text{predicted } y$: the vertical gap between a point and
    the line, with its sign. It has the units of $y$.
  - A **residual plot** shows the residuals against $x$, or against the predicted values. It
    magnifies whatever pattern the line has missed.
  {% if "s" not in skipped %}
  - The **standard deviation of the residuals**, $s$, sums up their size in a single number.
  {% endif %}
example: compute-residual
worksheet:
  - title: Concept check
    questions: [residual-sign, read-residual-plot, match-residual-plot]
  - title: Calculations
    questions:
      # One slot keeps the sheet within four pages. interpret-residual also asks for a residual.
      - [compute-residual, observed-from-residual]
      - missing-residual
      - residual-from-scatterplot
      - draw-residual-plot
  - title: Interpretation practice
    questions: [interpret-s, interpret-residual]
quiz:
  - residual-sign
  - [compute-residual, observed-from-residual]
  - [residual-from-scatterplot, missing-residual]
  - [interpret-residual, interpret-s]
  - read-residual-plot
