title: Residuals and residual plots
key_ideas: |
  - A **residual** is the vertical distance from the line to a point:
    $\text{residual} = \text{actual } y - \text{predicted } y$. It has the units of $y$.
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
      - compute-residual
      - observed-from-residual
      - missing-residual
      - residual-from-scatterplot
      - draw-residual-plot
  - title: Interpretation practice
    questions: [interpret-residual, interpret-s]
quiz:
  - residual-sign
  - read-residual-plot
  - [compute-residual, observed-from-residual]
  - [residual-from-scatterplot, missing-residual]
  - [interpret-residual, interpret-s]
