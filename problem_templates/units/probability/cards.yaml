# For the browser's bank: what each case of a template asks, and what else a template is called.
tasks:
  long-run:
    estimate: Estimate from relative frequency
    meaning: Choose what a probability means
    streak: After a streak
    interpret: Interpret a probability
    small-samples: Short runs and long runs
    graph: Read a graph of running proportions
  design-simulation:
    run: Run trials with random digits
    assign: Assign digits to outcomes
    judge: Judge an assignment of digits
    until: Run a trial until a success
    describe: Describe a simulation
  estimate-by-simulation:
    dotplot: From a dotplot
    table: From a table
    surprising: Is the result surprising?
    dot: Say what one dot stands for
  addition-rule:
    either: Either event, or neither
    both: Both events
    missing: Find a missing probability
    tickets: Numbered tickets
    cards: Playing cards
    closest: Choose the probability of either
  count-outcomes:
    permutations: Permutations
    combinations: Combinations
    chance: A probability by counting
    codes: Codes of letters and digits
    letters: Arrangements of a word
  sample-space:
    list: List the sample space
    coins: Tossing coins
    dice: Rolling dice
    model: Complete a probability model
    valid: Choose a valid model
    odds: From odds to a probability
  exclusive-or-independent:
    decide: Decide, and justify
    classify: Classify two events
    assume: Calculate under each assumption
    unknown: Find a probability, given independence
  table-probability:
    and-or: And, or and given
    given: Conditional probabilities both ways
    independent: Check for independence
    two-picks: Two picks without replacement
    closest: Choose a conditional probability
  venn-unknowns:
    two: Two events
    conditional: With a conditional probability
    three: Three events
  venn-probability:
    fill: Complete a diagram of two events
    read: Read a diagram
    notation: With set notation
    shaded: Name the shaded event
    three: Complete a diagram of three events
  at-least-one:
    some: None, and at least one
    all: All, and only the last
    unequal: With unequal probabilities
    how-many: How many trials are needed?
    closest: Choose the probability of at least one
  conditional-formula:
    given: Find conditional probabilities
    multiply: The multiplication rule
    symbols: Match words to symbols
    solve: Solve with the formula
  without-replacement:
    two: Two draws
    compare: With and without replacement
    three: Three draws
    match: Two of the same kind
  critique-chance-model:
    trials: Assumptions about trials
    replacement: Assuming replacement
    equally-likely: Assuming equally likely outcomes
    events: Assumptions about two events
  reverse-conditional:
    screening: A screening test
    counts: With a table of expected counts
    claim: Judge a claim
    tree: From a tree diagram
    source: Which source did it come from?
    closest: Choose the reversed probability
  tree-total:
    complete: Complete a tree
    read: Read a tree
    three: With three branches
    draws: Two draws
    unknown: Find an unknown branch
also:
  long-run: law of large numbers, experimental probability, gambler's fallacy
  addition-rule: union and intersection
  count-outcomes: factorials, counting principle
  sample-space: basic probability, complement rule, theoretical probability
  venn-probability: union and intersection, sets
  at-least-one: multiplication rule, independent events
  without-replacement: dependent events, counters from a bag
  reverse-conditional: Bayes' theorem, false positives, sensitivity and specificity
  table-probability: joint and marginal probability
  exclusive-or-independent: independent events
  tree-total: compound events
