# For the browser's bank: what each case of a template asks, and what else a template is called.
tasks:
  empirical-rule:
    between: Shade and find a percentage
    tail: The percentage in a tail
    middle: The values around the middle
    curve: Read the mean and standard deviation from a curve
    inflection: From the points of inflection
  exponential-wait:
    chance: Find probabilities
    median: The mean and the median
    given: Given the wait so far
  uniform-density:
    area: Height, shading and area
    point: The probability of one exact value
    percentile: The mean and a percentile
    spread: The standard deviation
    given: Given the wait so far
  inverse-normal:
    percentile: Find a percentile
    cutoff: Find a cutoff
    standard: With the standard normal distribution
    band: Find one end of a range
    middle: The ends of the middle
    quartiles: The interquartile range
    closest: Choose the cutoff
  normal-probability:
    below: Below a value, with a sketch
    above: Above a value, and an expected number
    between: Between two values
    outside: Outside two values
    closest: Choose the proportion
    standard: With the standard normal distribution
  normal-conditional:
    above: Given that it is above a value
    below: Given that it is below a value
    median: The median of a tail
  normal-unknown-parameter:
    mean: Find the mean
    sd: Find the standard deviation
    both: Find both, by simultaneous equations
  assess-normality:
    histogram: From a histogram
    plot: From a normal probability plot
    summary: From a summary
    counts: From counts near the mean
    rule: Does the 68–95–99.7 rule apply?
  normal-approximation:
    tail: A tail
    between: Between two numbers
    exactly: Exactly a number
    correction: Choose the continuity correction
    suitable: Is it appropriate?
  normal-then-binomial:
    exactly: Exactly a number
    at-least: At least a number
    any: At least one
also:
  empirical-rule: empirical rule
  exponential-wait: exponential distribution
  uniform-density: continuous uniform distribution, rectangular
  inverse-normal: inverse normal, top or bottom percent, normal distribution
  normal-probability: normal distribution, area under the curve, normalcdf, z table
  assess-normality: assessing normality
  normal-approximation: continuity correction
  normal-unknown-parameter: mu and sigma
