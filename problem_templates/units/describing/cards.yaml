# For the browser's bank: what each case of a template asks, and what else a template is called.
tasks:
  read-distribution:
    dotplot: Read a dotplot
    stemplot: Read a stemplot
    histogram: Read a histogram
    time-plot: Read a time plot
    closest: Choose a proportion from a histogram
  describe-distribution:
    shape: Name the shape
    dotplot: Describe a dotplot
    stemplot: Describe a stemplot
    histogram: Describe a histogram
  draw-distribution:
    dotplot: Draw a dotplot
    stemplot: Draw a stemplot
    back-to-back: Draw a back-to-back stemplot
    histogram: Draw a histogram
    relative: Draw a relative frequency histogram
  combined-mean:
    groups: The mean of two groups together
    medians: The median of two groups together
    missing: Find a missing value from the mean
    added: The new mean after adding a value
  rank-spreads:
    dotplots: Order dotplots by standard deviation
    histograms: Compare two histograms
    lists: Compare lists of numbers
  center-from-data:
    list: From a list
    table: From a frequency table
  sd-from-data:
    by-hand: By hand, with a table of deviations
    calculator: By calculator, and interpret it
    table: From a frequency table
    meaning: Choose its interpretation
  match-displays:
    to-boxplot: Match a histogram to its boxplot
    to-histogram: Match a boxplot to its histogram
    quarters: What a boxplot supports
    hides: What a boxplot cannot show
  find-outliers:
    fences: The 1.5 × IQR rule, from data
    summary: From a summary
    sd-rule: By standard deviations from the mean
    closest: Choose the boundary for outliers
  five-number-summary:
    list: From a list
    stemplot: From a stemplot
    boxplot: From a boxplot
  draw-boxplot:
    data: From raw data
    extremes: From a summary with its extreme values
    summary: From a summary with no outliers
  change-units:
    shift: Add a constant
    scale: Multiply by a constant
    linear: Both shift and scale
    decode: Undo a coding
    closest: Choose the new standard deviation
  change-a-value:
    remove: Remove a value
    correct: Correct a value
    add: Add a value
    which: Which summaries are resistant?
  mean-or-median:
    larger: Which is larger?
    shape: Tell the shape from the two
    report: Choose which to report
    calculate: Calculate both, and choose
  z-score-compare:
    one: Calculate and interpret a z-score
    compare: Compare two z-scores
    back: From a z-score back to the value
    spread: Find the standard deviation
    closest: Match a value in another group
  compare-distributions:
    boxplots: From boxplots
    dotplots: From dotplots
    stemplot: From a back-to-back stemplot
    histograms: From histograms
    summary: From summary statistics
    claims: Choose what two boxplots support
    sentence: Choose a true comparison
  read-ogive:
    percent: Read percentiles from the graph
    quartiles: Read quartiles from the graph
    draw: Draw the graph
    rank: Find a percentile from a list
    meaning: Choose what a percentile means
  clean-data:
    codes: Codes for missing values
    judge: Should a value be deleted?
    trace: Rainfall with trace entries
  sd-from-sums:
    sums: From Σx and Σx²
    sxx: From Sxx
    coded: From coded sums
    extra: With a further value
  density-histogram:
    draw: Draw a histogram with unequal classes
    polygon: Draw a frequency polygon
    read: Read frequencies from a histogram
    bar-size: The width and height of a bar
  interpolate-percentile:
    median: Estimate the median
    rounded: With rounded class limits
    quartiles: Estimate the quartiles
    percentiles: Estimate percentiles
    count: Estimate how many lie beyond a value
  grouped-mean-sd:
    table: With a table of midpoints
    unequal: With unequal classes
    histogram: From a histogram
    rounded: With rounded class limits
    missing: Find a missing frequency
also:
  describe-distribution: shape, center, spread and outliers, skewness, SOCS, CUSS
  combined-mean: weighted mean
  center-from-data: averages, measures of center
  sd-from-data: variance, measures of spread
  find-outliers: fences, IQR
  five-number-summary: quartiles
  change-units: coding, linear transformation
  change-a-value: resistant measures, effect of an outlier
  mean-or-median: skewness
  read-ogive: cumulative frequency graph
  clean-data: large data set, missing data, anomalies
  sd-from-sums: variance
  density-histogram: histograms
  read-distribution: interpreting graphs
  compare-distributions: parallel boxplots
  z-score-compare: standardizing, relative position
  grouped-mean-sd: estimated mean, grouped frequency table
