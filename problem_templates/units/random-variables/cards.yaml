# For the browser's bank: what each case of a template asks, and what else a template is called.
tasks:
  discrete-distribution:
    missing: Find a missing probability
    symbols: With inequalities in symbols
    cumulative: Find cumulative probabilities
    from-cumulative: Work back from cumulative probabilities
    conditional: A conditional probability
    draw: Draw a probability histogram
    valid: Choose a valid distribution
  build-distribution:
    spinners: Two spinners
    counters: Drawing counters
    tries: A number of throws
  distribution-constant:
    function: Find k from a function
    table: Find k from a table
    uniform: A discrete uniform distribution
    two: Two independent scores
  expected-value:
    mean: Calculate and interpret it
    meaning: Choose its interpretation
    unknowns: Find unknown probabilities
    gain: Expected gain and profit
    fair-price: A fair price
    closest: Choose the expected value
  random-variable-sd:
    find: Calculate and interpret it
    meaning: Choose its interpretation
    risk: Compare the risk of two games
  transform-random-variable:
    charge: The mean and standard deviation of a charge
    symbols: In symbols
    reverse: Work back to the transformation
  combine-random-variables:
    sum: A sum
    difference: A difference
    copies: Several values, or a multiple of one
    normal: Two normal variables
  binomial-setting:
    define: Choose the variable's definition
    conditions: State the conditions
    reason: Choose the condition of independence
    judge: Is it binomial?
  binomial-threshold:
    least-n: The least sample size
    least-k: The least surprising count
  binomial-mean-sd:
    unusual: Calculate both, and judge a count
    reverse: Work back to n and p
    closest: Choose the standard deviation
  binomial-probability:
    exactly: Exactly a number
    tail: At least, or at most
    between: Between two numbers
    both: Exactly, and then a tail
    failures: Counting the failures
    symbols: With inequalities in symbols
    expression: Choose the expression
  geometric-probability:
    exactly: Exactly a number of trials, and the mean
    tail: A range of trials
    spread: The standard deviation, and the next trial
  poisson-probability:
    exactly: Exactly a number
    rescale: Over a different interval
    tail: At least, or at most
  choose-distribution:
    name: Choose the distribution
    state: State a distribution, with a reason
    criticize: Criticize a binomial model
    compare: Compare with a binomial model
    rate: Would a Poisson model fit?
also:
  discrete-distribution: discrete random variables, probability function
  expected-value: mean of a random variable, a fair game, lottery, raffle, insurance
  random-variable-sd: variance
  combine-random-variables: adding variances, linear combinations
  binomial-setting: binomial conditions, BINS
  binomial-probability: binomial distribution, binompdf, binomcdf, cumulative
  geometric-probability: geometric distribution, geometpdf
  poisson-probability: Poisson distribution
  transform-random-variable: linear transformation, E(aX + b), Var(aX + b)
