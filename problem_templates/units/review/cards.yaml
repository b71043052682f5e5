# For the browser's bank: what each case of a template asks, and what else a template is called.
tasks:
  find-probability-error:
    either: In the addition rule
    given: In a conditional probability
    draws: In repeated draws
    binomial: In a binomial probability
    mean: In a mean
  find-inference-error:
    proportion: In a test for a proportion
    mean: In a test for a mean
    interval: In a confidence interval
    binomial: In a binomial test
    normal: In a test for a normal mean
  probability-set:
    screening: A screening test
    count: A discrete random variable
    binomial: A binomial count
    normal: A normal distribution
  score-an-inference:
    proportion: A test for a proportion
    mean: A test for a mean
    binomial: A binomial test
    normal: A test for a normal mean
  frq-distributions:
    boxplots: From boxplots
    stemplot: From a stemplot
  frq-two-way:
    table: With probability and independence
    chart: With a graph of association
    claim: With a claim to judge
  frq-experiment:
    randomized: A completely randomized design
    blocks: A randomized block design
    follow-up: Following up an observational study
  frq-survey:
    stratified: A stratified sample
    nonresponse: Nonresponse
    cluster: A cluster sample
  frq-chance-to-decision:
    upgrade: Is an upgrade worth its cost?
    guarantees: Compare two guarantees
    adjust: Adjust the mean
  frq-new-statistic:
    skewness: A measure of skewness
    ranges: Comparing ranges
  frq-study-to-conclusion:
    experiment: An experiment
    observational: An observational study
    sample: A sample survey
  frq-interval:
    proportion: For a proportion
    two-proportions: For two proportions
    mean: For a mean
    paired: For paired data
    two-means: For two means
  frq-test:
    proportion: For a proportion
    two-proportions: For two proportions
    mean: For a mean
    paired: For paired data
    two-means: For two means
    chi-square: A chi-square test
    anova: Analysis of variance
  paper-correlation:
    linear: A linear model
    exponential: An exponential model
    power: A power model
  paper-probability:
    venn: With a Venn diagram
    tree: With a tree diagram
  paper-data:
    boxplot: With a boxplot
    sums: With summary sums
    histogram: With a histogram
  paper-binomial:
    one-tailed: With a one-tailed test
    two-tailed: With a two-tailed test
    region: With a critical region
  paper-normal:
    conditional: With a conditional probability
    approximation: With a normal approximation
also:
  which-procedure: which test or interval to use
  frq-new-statistic: investigative task
