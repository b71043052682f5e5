# For the browser's bank: what each case of a template asks, and what else a template is called.
tasks:
  classify-variable:
    pick: Pick the variable of one kind
    sort: Categorical, discrete or continuous?
    average: Would a mean make sense?
    level: Levels of measurement
  population-or-sample:
    estimate: Calculate a statistic, and name its parameter
    identify: Identify the population, sample and variable
    which: Parameter or statistic?
    symbol: Choose the right symbol
    certain: Does a sample tell us exactly?
  critique-graph:
    flaw: Spot what is misleading
    axis: An axis that misleads
    pie: Is a pie chart suitable?
    display: Choose the best display
  frequency-table:
    shares: Fill in relative frequencies
    tally: Tally raw results
    counts: From percentages back to counts
    running: Cumulative frequencies
  bar-and-pie:
    draw-bar: Draw a bar chart
    draw-pie: Draw a pie chart
    read-bar: Read a bar chart
    read-pie: Read a pie chart
    from-angles: From a pie chart's angles to counts
  judge-association:
    segmented: From a segmented bar chart
    side-by-side: From a side-by-side bar chart
    mosaic: From a mosaic plot
  two-way-proportions:
    three: Marginal, joint and conditional proportions
    complete: Complete the table
    meaning: Say what a fraction gives
    compare: Compare two groups
    from-percents: Work back from percentages
also:
  classify-variable: types of data, qualitative or quantitative, nominal, ordinal
  population-or-sample: parameter and statistic
  critique-graph: misleading graphs
  two-way-proportions: marginal and conditional distributions
  draw-segmented-bars: segmented bar chart
  bar-and-pie: categorical data
