title: Inference for a line
key_ideas: |
  - A sample's slope, $b$, estimates the population's slope, $\beta$, with **standard error** $SE_b$.
  - The **conditions** are a linear form, equal spread, roughly normal residuals, and independent
    observations from a random sample.
  - A **test** for the slope uses $t = \frac{b}{SE_b}$, and a **confidence interval** is $b \pm t^* \times SE_b$.
    Both have $n - 2$ degrees of freedom. The $P$-value in a printout is for two tails.
  - To test the population's correlation, $\rho$, compare $r$ with a **critical value**. A two-tailed test
    puts half of the significance level in each tail.
notes:
  - title: Sentence frames
    text: |
      - **Test.** Because [*comparison*], we [*reject / do not reject*] $H_0$. There [*is / is not*] convincing
        evidence of [*the claim, in context*].
      - **Interval.** We are [*level*] confident that the population's slope, for predicting [*y*] from [*x*],
        is between [*ends, with units*].
  - title: On a calculator
    text: |
      - **TI-84.** Under DISTR, tcdf(lower, upper, df) gives a tail, and invT(0.975, df) gives $t^*$ for 95%.
        With data in L1 and L2, use STAT, TESTS, LinRegTTest or LinRegTInt.
      - **Desmos.** tdist(df).cdf(t) is the area below $t$, and tdist(df).inversecdf(0.975) is $t^*$ for 95%.
example: slope-interval
worksheet:
  - title: Concept check
    questions: [slope-hypotheses, inference-conditions, 'slope-p-value-meaning:meaning']
  - title: Calculations
    questions: [missing-printout-cell, slope-interval, correlation-test]
  - title: Interpretation practice
    questions: [[interpret-slope-se, interpret-slope-interval], [slope-test, workshop-inference]]
quiz:
  - slope-hypotheses
  - slope-p-value-meaning
  - [missing-printout-cell, inference-conditions]
  - [slope-interval, interpret-slope-interval]
# The workshop asks for the hypotheses about a slope, so no other question prints them.
exam:
  - {template: inference-conditions, points: 2}
  - {template: 'slope-p-value-meaning:meaning', points: 2}
  - missing-printout-cell
  - correlation-test
  - workshop-inference
courses:
  alevel:
    example: correlation-test:one-tailed
    worksheet:
      - title: Concept check
        questions: [slope-hypotheses, inference-conditions, 'slope-p-value-meaning:meaning']
      - title: Calculations
        questions: ['correlation-test:one-tailed', slope-interval, 'correlation-test:two-tailed', slope-test]
      - title: Interpretation practice
        questions: [interpret-slope-interval]
    quiz: [slope-hypotheses, 'slope-p-value-meaning:meaning', correlation-test, [slope-interval, interpret-slope-interval]]
    exam: [correlation-test, slope-interval, slope-test, interpret-slope-interval]
reference: |
  **Inference for a line**

  - Test statistic for the slope: $t = \frac{b}{SE_b}$, with $n - 2$ degrees of freedom.
  - Confidence interval for the slope: $b \pm t^* \times SE_b$, with $n - 2$ degrees of freedom.
