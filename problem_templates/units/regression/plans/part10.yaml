title: Rank correlation
key_ideas: |
  - **Spearman's rank correlation coefficient**, $r_s$, is the correlation coefficient of the **ranks**.
    Rank each variable separately, and both in the same direction.
  - With no ties, $r_s = 1 - \frac{6 \sum d^2}{n(n^2 - 1)}$, where $d$ is the difference between an individual's
    two ranks. **Tied** values share the mean of their ranks, and then this shortcut does not hold.
  - To test the population's rank correlation, $\rho_s$, compare $r_s$ with a **critical value** from its own table.
  - **Sentence frame.** Because [*comparison*], we [*reject / do not reject*] $H_0$. There [*is / is not*]
    convincing evidence of [*the claim, in context*].
notes:
  - title: On a calculator
    text: |
      - **TI-84.** Put the two sets of ranks in L1 and L2, and run STAT, CALC, LinReg(a+bx). Its $r$ is $r_s$.
      - **Desmos.** With the data in a table, type spearman($x_1$, $y_1$).
example: spearman-from-data:scores
worksheet:
  - title: Concept check
    questions: ['spearman-or-pearson:values']
  - title: Calculations
    questions:
      - spearman-from-data:ranks
      - spearman-with-ties:two
      - spearman-from-data:scores
      - spearman-with-ties:three
  - title: Interpretation practice
    questions:
      - spearman-test:one-tailed
      - spearman-or-pearson:suitability
      - spearman-test:two-tailed
quiz:
  - spearman-or-pearson:values
  - spearman-from-data:ranks
  - spearman-test
  - spearman-or-pearson:suitability
exam:
  - {template: 'spearman-or-pearson:values', points: 2}
  - spearman-from-data:scores
  - spearman-test
  - spearman-with-ties
courses:
  alevel:
    exam: ['spearman-from-data:scores', spearman-test, spearman-with-ties, 'spearman-or-pearson:suitability']
reference: |
  **Rank correlation**

  - With no ties: $r_s = 1 - \frac{6 \sum d^2}{n(n^2 - 1)}$, where $d$ is the difference between two ranks.
