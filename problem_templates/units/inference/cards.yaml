# For the browser's bank: what each case of a template asks, and what else a template is called.
tasks:
  bootstrap-interval:
    percentiles: An interval from percentiles
    resample: Choose a possible resample
  randomization-test:
    means: For two means
    proportions: For two proportions
    center: Why the plot is centered near 0
    steps: Describe it with cards
  simulated-p-value:
    one-sided: One-sided
    two-sided: Two-sided
    closest: Choose the estimate
    design: Choose how to simulate
  claim-from-interval:
    proportion: About a proportion
    difference: About a difference
    test: What it says about a test
  interpret-interval:
    proportion: For a proportion
    mean: For a mean
    difference: For a difference
    choice: Choose the interpretation
  interval-anatomy:
    ends: Find the estimate and margin of error
    build: Build one from a standard error
    level: Change the confidence level
    size: Change the sample size
    width: What changes the width
    covers: What the margin of error allows for
  interpret-confidence-level:
    plot: From a plot of many intervals
    written: Explain it in context
    choice: Choose the interpretation
    misses: How many intervals would miss?
  interpret-p-value:
    proportion: For a proportion
    mean: For a mean
    difference: For a difference
    choice: Choose the interpretation
  state-hypotheses:
    proportion: For a proportion
    mean: For a mean
    difference: For a difference
    choice: Choose the hypotheses
    fault: Correct faulty hypotheses
    model: The null distribution, and one tail or two
  draw-conclusion:
    proportion: For a proportion
    mean: For a mean
    difference: For a difference
    choice: Choose the conclusion
    levels: At two significance levels
    fault: Correct a faulty conclusion
    tail: From a binomial tail
  p-value-from-statistic:
    shade: Shade it, and find it
    standardize: Calculate z first
    t: From a t statistic
    closest: Choose the P-value
    other-way: When the result points the other way
  power-factors:
    chances: The probabilities of both errors
    meaning: Interpret the power
    design: Compare plans for a study
    effect: The effect of the true value
    change: Explain the effect of a change
  significant-or-important:
    huge: A very large sample
    small: A small sample
    choice: What a small P-value shows
    many: Many tests at once
  error-types:
    describe: Describe both, with consequences
    choice: Choose the error's description
    possible: Which could have been made?
    weigh: Choose a significance level
  compute-power:
    power: Find the power
    miss: Find the probability of a Type II error
also:
  randomization-test: permutation test
  interval-anatomy: margin of error, point estimate
  state-hypotheses: null and alternative hypotheses of a significance test
  draw-conclusion: reject or fail to reject
  significant-or-important: practical significance
  interpret-confidence-level: capture rate
  error-types: false positive, false negative
