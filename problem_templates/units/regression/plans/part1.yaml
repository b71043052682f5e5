title: Scatterplots and correlation
key_ideas: |
  - A **scatterplot** shows two variables recorded for the same individuals, one point for each. The
    **explanatory variable**, $x$, goes across, and the **response variable**, $y$, goes up.
  - To describe one, give its **direction**, **form** and **strength** and any **unusual features**,
    all in context.
  - The **correlation coefficient**, $r$, sums up direction and strength in one number. Very
    different plots can have the same $r$, so always look at the plot as well.
  {% if course.id == "alevel" %}
  - From sums, $r = \frac{S_{xy}}{\sqrt{S_{xx} S_{yy}}}$, where $S_{xx} = \sum x^2 - \frac{(\sum x)^2}{n}$, and
    $S_{yy}$ is the same with $y$.
  {% endif %}
  - **Sentence frame.** There is a [*strong / moderate / weak*] [*positive / negative*] linear
    association between [*x*] and [*y*].
notes:
  - title: On a calculator
    text: |
      - **TI-84.** Under STAT, Edit, put $x$ in L1 and $y$ in L2. Turn on Plot1 under STAT PLOT, then choose
        ZOOM, ZoomStat. For $r$, set STAT DIAGNOSTICS to ON under MODE, and run STAT, CALC, LinReg(a+bx).
      - **Desmos.** Add a table, with $x$ under $x_1$ and $y$ under $y_1$. For $r$, type corr($x_1$, $y_1$).
example: interpret-r
worksheet:
  - title: Concept check
    questions:
      - [identify-variables, independent-or-dependent]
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
courses:
  alevel:
    example: pmcc-from-sums
    worksheet:
      - title: Concept check
        questions: [independent-or-dependent, match-r, [r-properties, r-unit-change, r-swap-axes]]
      - title: Working with data
        questions: [draw-scatterplot, pmcc-from-sums]
      - title: Interpretation practice
        questions: [describe-scatterplot, interpret-r, correlation-not-causation]
    quiz:
      - independent-or-dependent
      - [match-r, r-not-resistant]
      - [r-properties, r-unit-change, r-swap-axes, r-exact-line]
      - pmcc-from-sums
    exam: [independent-or-dependent, draw-scatterplot, describe-scatterplot, pmcc-from-sums, correlation-not-causation]
