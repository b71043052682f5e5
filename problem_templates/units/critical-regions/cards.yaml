# For the browser's bank: what each case of a template asks, and what else a template is called.
tasks:
  test-vocabulary:
    statistic: The test statistic and hypotheses
    conditions: The model's conditions and hypotheses
    regions: Acceptance and critical regions
    level: What a significance level means
    term: Choose the right term
  binomial-test:
    one-tailed: One-tailed, step by step
    two-tailed: Two-tailed, step by step
    unaided: With no steps given
    tail: Choose the tail to compare
  binomial-critical-region:
    lower: In the lower tail
    upper: In the upper tail
    two-tailed: Two-tailed
    closest: As close as possible to the level
    table: Choose it from a table
    smallest: The least sample size
  mean-critical-region:
    lower: In the lower tail
    upper: In the upper tail
    two-tailed: Two-tailed
    level: Find the significance level
    distribution: Choose the distribution of the mean
  normal-mean-test:
    one-tailed: One-tailed, step by step
    two-tailed: Two-tailed, step by step
    unaided: With no steps given
    full: In full, with conditions
    full-two-sided: In full, two-tailed
    critical-value: By a critical value
    data: From raw data
    statistic: Choose the test statistic
    decision: Choose the critical value and decision
    sample-size: The least sample size
also:
  binomial-test: significance test
  normal-mean-test: z test, significance test
  binomial-critical-region: actual significance level
