title: Residuals and residual plots
key_ideas: |
  - A **residual** is $\text{actual } y - \text{predicted } y$: the vertical gap between a point and
    the line, with its sign. It has the units of $y$.
  - A **residual plot** shows the residuals against $x$, or against the predicted values. It
    magnifies whatever pattern the line has missed.
  {% if "s" not in skipped %}
  - The **standard deviation of the residuals**, $s$, sums up their size in a single number.
  {% endif %}
  {% if course.id == "alevel" %}
  - The **residual sum of squares** is $S_{yy} - \frac{(S_{xy})^2}{S_{xx}}$.
  {% endif %}

  {{ scatter(dataset([1, 3, 5, 7, 9], [4, 2, 8, 5, 9]), line=true, gaps=true, size="small", caption="Residuals are vertical gaps") }}
  {{ residual_plot(dataset([1, 3, 5, 7, 9], [4, 2, 8, 5, 9]), size="small", caption="The same gaps, about zero") }}
notes:
  - title: Sentence frames
    text: |
      - **Residual.** The actual [*y*] was [*amount*] [*more / less*] than the line predicted for [*this x*].
      {% if "s" not in skipped %}
      - **Typical size, $s$.** The actual [*y*] is typically about [*amount*] away from the value that the
        line predicts from [*x*].
      {% endif %}
  - title: On a calculator
    text: |
      - **TI-84.** Fit the line. Under STAT PLOT, set Ylist to RESID (from LIST), then choose ZOOM, ZoomStat.
      - **Desmos.** Fit the line with $y_1 \sim a + bx_1$, then press the button that plots its residuals.
example: compute-residual
worksheet:
  - title: Concept check
    questions: [residual-sign, read-residual-plot, match-residual-plot]
  - title: Calculations
    questions:
      - [compute-residual, observed-from-residual, line-to-residual]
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
courses:
  alevel:
    worksheet:
      - title: Concept check
        questions: [residual-sign, [read-residual-plot, match-residual-plot]]
      - title: Calculations
        questions:
          - observed-from-residual
          - missing-residual
          - line-to-residual
          - residual-sum-of-squares
          - draw-residual-plot
      - title: Interpretation practice
        questions: [interpret-residual]
    quiz:
      - residual-sign
      - [compute-residual, observed-from-residual]
      - [missing-residual, residual-sum-of-squares]
      - interpret-residual
      - read-residual-plot
    exam: [interpret-residual, line-to-residual, residual-sum-of-squares, draw-residual-plot]
