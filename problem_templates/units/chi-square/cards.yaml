# For the browser's bank: what each case of a template asks, and what else a template is called.
tasks:
  which-chi-square:
    name: Choose the test
    experiment: Choose the test for an experiment
    hypotheses: Choose the hypothesis
    explain: Explain, and state hypotheses
  expected-counts:
    cell: One cell and its contribution
    table: Fill in the whole table
    closest: Choose an expected count
    df: Degrees of freedom
    check: Choose the check on counts
    condition: Are the counts large enough?
  chi-square-test:
    independence: A test of independence
    homogeneity: A test of homogeneity
    experiment: From an experiment
    p-value: Choose the P-value
    conclusion: Choose the conclusion
  goodness-of-fit:
    stated: Against stated shares
    equal: Against equal shares
    die: Is a die fair?
    expected: Choose an expected count
    p-value: Choose the P-value
    percentages: The statistic, from percentages
    least-size: The least sample size
  anova-table:
    complete: Complete the table
    backwards: Work back from the table
    f: Choose the F statistic
    df: Degrees of freedom
  anova-test:
    full: In full, with conditions
    conditions: Check the conditions
    data: From raw data
    printout: From computer output
    curve: From an F curve
    bonferroni: Compare pairs, by Bonferroni's method
also:
  chi-square-test: test of association
  anova-test: one-way analysis of variance, F test
