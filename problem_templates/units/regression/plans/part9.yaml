title: Curves made straight
key_ideas: |
  - When a scatterplot is curved, the **logarithms** of one or both variables may follow a line.
  - An **exponential model** is $y = kb^x$, so $\log y = \log k + x \log b$. Each step of 1 in $x$ multiplies
    $y$ by the **growth factor**, $b$.
  - A **power model** is $y = ax^n$, so $\log y = \log a + n \log x$.
  - A line fitted to logarithms predicts a logarithm. **Transform back** with $10^u$ if $u = \log_{10} y$, and
    with $e^u$ if $u = \ln y$. Values of $r^2$ cannot compare a model of $y$ with a model of $\log y$.
  - **Sentence frame.** For each increase of [*one unit*] in [*x*], the predicted [*y*]
    [*increases / decreases*] by [*percentage*].
notes:
  - title: On a calculator
    text: |
      - **TI-84.** With $x$ in L1 and $y$ in L2, move to the heading of L3 and enter log(L2). Then run
        LinReg(a+bx) on L1 and L3.
      - **Desmos.** With the data in a table, type $\log(y_1) \sim a + bx_1$.
example: predict-from-log-model
worksheet:
  - title: Concept check
    questions: [choose-transformation, compare-models]
  - title: Calculations
    questions:
      - exponential-from-line
      - predict-from-log-model:exponential
      - power-from-line
      - predict-from-log-model:power
  - title: Interpretation practice
    questions: [interpret-growth-factor, workshop-transformation]
quiz:
  - [choose-transformation, compare-models]
  - predict-from-log-model
  - [exponential-from-line, power-from-line]
  - interpret-growth-factor
exam:
  - {template: choose-transformation, points: 2}
  - [exponential-from-line, power-from-line]
  - interpret-growth-factor
  - workshop-transformation
courses:
  alevel:
    example: exponential-from-line
    exam: [exponential-from-line, interpret-growth-factor, power-from-line, workshop-transformation]
reference: |
  **Curves made straight**

  - $\log(uv) = \log u + \log v$, and $\log(u^n) = n \log u$.
  - If $\log_{10} y = u$, then $y = 10^u$. If $\ln y = u$, then $y = e^u$.
