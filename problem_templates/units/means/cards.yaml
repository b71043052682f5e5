# For the browser's bank: what each case of a template asks, and what else a template is called.
tasks:
  mean-conditions:
    dotplot: From a dotplot
    boxplot: From a boxplot
    which: Choose the one that fails
  t-critical-value:
    find: Find the degrees of freedom and t*
    choice: Choose the critical value
    curve: Find the confidence level from a curve
    against-z: Using z* in place of t*
  known-sigma-interval:
    interval: Construct the interval
    size: Find the sample size
  mean-interval:
    summary: From summary statistics
    data: From raw data
    margin: Choose the margin of error
    full: In full, with conditions
    backward: Work back from the interval
  mean-test:
    summary: From summary statistics
    full: In full, with conditions
    data: From raw data
    statistic: Choose the test statistic
    decision: Choose the decision
    known-sigma: A z test, with σ known
  paired-or-independent:
    explain: Decide, and explain
    procedure: Choose the test
  paired-inference:
    summary: A test from summary statistics
    data: An interval from raw data
    test: A test in full, with conditions
    interval: An interval in full, with conditions
    statistic: Choose the test statistic
    margin: Choose the margin of error
  read-test-printout:
    one-mean: For one mean
    paired: For paired data
    two-means: For two means
    one-proportion: For one proportion
    two-proportions: For two proportions
    choice: Choose the P-value
  two-mean-interval:
    summary: From summary statistics
    margin: Choose the margin of error
    full: In full, with conditions
    overlap: When two intervals overlap
    three-intervals: Choose a conclusion from three intervals
  two-mean-test:
    summary: From summary statistics
    full: In full, with conditions
    statistic: Choose the test statistic
    known-sigma: A z test, with each σ known
    pooled: With a pooled variance
also:
  t-critical-value: t distribution, t table
  known-sigma-interval: z interval
  mean-interval: one-sample t interval
  mean-test: one-sample t test, significance test
  paired-inference: matched pairs t test, paired t interval, dependent samples
  two-mean-interval: two-sample t interval, independent samples
  two-mean-test: two-sample t test, independent samples, Welch, significance test, comparing two groups
  mean-conditions: nearly normal condition, normality
