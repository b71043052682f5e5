# For the browser's bank: what each case of a template asks, and what else a template is called.
tasks:
  clt-shape:
    match: Match histograms to sample sizes
    describe: Describe the distribution of the mean
    statement: Choose what the theorem says
    claim: Judge a claim
  compare-estimators:
    four: Compare four methods
    serial: Compare three rules of estimation
    unbiased: What "unbiased" means
    size: The effect of sample size
    population: The effect of population size
  three-distributions:
    name: Name the distribution shown
    meaning: What a sampling distribution is
    dot: Say what one dot stands for
    simulated: Use a simulated dotplot
    which: Pick out the dotplot of means
  list-all-samples:
    mean: List the sample means
    bias: Is the estimator unbiased?
    proportion: List the sample proportions
    chance: Choose a probability
  sample-total:
    limit: The chance of passing a limit
    closest: Choose the probability
    capacity: Find a safe limit
  mean-sampling:
    describe: Its mean and standard deviation
    distribution: Write it in symbols, and use it
    shape: Is it approximately normal?
    independent: Check the 10% condition
    chance: Find a probability
    within: Within a distance of the mean
    one-or-mean: One value, or a mean?
    skewed: From a skewed population
    full: Describe it in full, and use it
    sd: Choose the standard deviation
    closest: Choose the probability
    cutoff: Find a cutoff
    size: The sample size for a standard deviation
    least: The sample size for a probability
  proportion-sampling:
    describe: Its mean and standard deviation
    shape: Is it approximately normal?
    chance: Find a probability
    within: Within a distance of the truth
    full: Describe it in full, and use it
    sd: Choose the mean and standard deviation
    closest: Choose the probability
    size: The sample size for a standard deviation
  mean-difference-sampling:
    describe: Its mean and standard deviation
    shape: Is it approximately normal?
    chance: Find a probability
    reversed: The chance that the order is reversed
    full: Describe it in full, and use it
    sd: Choose the standard deviation
    closest: Choose the probability
  proportion-difference-sampling:
    describe: Its mean and standard deviation
    shape: Is it approximately normal?
    chance: Find a probability
    reversed: The chance that the order is reversed
    full: Describe it in full, and use it
    sd: Choose the standard deviation
also:
  compare-estimators: unbiased estimators
  mean-sampling: sample means, standard error
  proportion-sampling: sample proportions, standard error
  clt-shape: large sample size
