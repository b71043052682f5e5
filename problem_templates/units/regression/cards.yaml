# For the browser's bank: what each case of a template asks, and what else a template is called.
tasks:
  puzzle-missing-value:
    r: Find r
    x-sd: Find the standard deviation of x
    y-sd: Find the standard deviation of y
    x-mean: Find the mean of x
    y-mean: Find the mean of y
  slope-p-value-meaning:
    meaning: Choose its interpretation
    conclusion: Choose the conclusion
  correlation-test:
    one-tailed: One-tailed
    two-tailed: Two-tailed
  interpret-growth-factor:
    growth: Growth
    decay: Decay
  predict-from-log-model:
    exponential: An exponential model
    power: A power model
  spearman-or-pearson:
    values: Compare the two coefficients
    suitability: Choose the suitable coefficient
  spearman-test:
    one-tailed: One-tailed
    two-tailed: Two-tailed
  spearman-from-data:
    scores: From scores
    ranks: From ranks
  spearman-with-ties:
    two: Two tied values
    three: Three tied values
also:
  interpret-r: correlation
  match-r: estimating correlation
  r-properties: correlation
  describe-scatterplot: direction, form and strength
  line-from-calculator: calculator
  line-from-data: finding the equation of the least-squares line
  draw-the-line: least-squares line
  least-squares-criterion: least-squares line
  predict-value: using the least-squares line
  z-score-prediction: z-scores, regression to the mean
  interpret-s: standard deviation of the residuals
  classify-unusual-point: influential points, high leverage, outliers
  slope-test: t test for regression, significance test
  correlation-test: significance test, rho
  choose-transformation: linearizing, logarithms
  exponential-from-line: logarithms
  power-from-line: logarithms
  read-residual-plot: is a linear model appropriate
  inference-conditions: LINER, regression
  compute-residual: actual minus predicted, observed
  interpolate-or-extrapolate: reliability of a prediction
  lurking-variable: third variable
  coded-line: coding
  puzzle-means-sds: the formula b = r sy/sx
