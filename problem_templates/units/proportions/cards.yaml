# For the browser's bank: what each case of a template asks, and what else a template is called.
tasks:
  proportion-sample-size:
    no-guess: With no earlier estimate
    guess: With an earlier estimate
    width: For a given width
    closest: Choose the sample size
  proportion-conditions:
    which: Choose the one that fails
    check: Check all three
    why: Choose the main trouble
    shape: Choose the check of large counts
  proportion-interval:
    steps: Step by step
    full: In full, with conditions
    margin: Choose the margin of error
    expression: Choose the expression
    total: For a number in the population
  proportion-test:
    steps: Step by step
    full: In full, with conditions
    procedure: Choose the test and hypothesis
    counts: Check for large counts
    statistic: Choose the test statistic
    p-value: Choose the P-value
  two-proportion-interval:
    steps: Step by step
    full: In full, with conditions
    expression: Choose the standard error
    zero: Choose the conclusion
  two-proportion-test:
    samples: In full, from two samples
    experiment: In full, from an experiment
    steps: Step by step
    pooled: Choose the pooled proportion
    expression: Choose the standard error
    p-value: Choose the P-value
also:
  proportion-interval: one-proportion z interval, one-sample z interval
  proportion-test: one-proportion z test, one-sample z test, significance test
  two-proportion-interval: two-proportion z interval, two-sample confidence interval
  two-proportion-test: two-proportion z test, two-sample significance test
  proportion-conditions: large counts, 10% condition, success-failure condition
  proportion-sample-size: how many to survey
