# For the browser's bank: what each case of a template asks, and what else a template is called.
tasks:
  census-or-sample:
    frame: Identify the population, frame and units
    term: Choose the right term
    merits: Advantages and disadvantages
    testing: Would a census be sensible?
    gaps: Is the frame suitable?
    vary: Why two samples differ
  investigative-question:
    pick: Choose the best question
    improve: Say what a draft lacks
    analysis: Choose the analysis that it calls for
    write: Write one for a survey
    cause: Write one for an experiment
  study-type:
    name: Name the kind of study
    explain: Explain, and name the variables
    links: When is a variable confounding?
    confounder: Explain a confounding variable
  allocate-sample:
    stratum: The size of one stratum
    table: The sizes of all strata
    step: A systematic sample's interval
    reverse: From the sample back to the population
  choose-sampling-method:
    best: Choose the best method
    strata: Choose what to stratify by
    clusters: Would a cluster sample work?
    no-frame: When there is no list to sample from
  name-sampling-method:
    name: Name the method
    plan: Pick the plan that uses a method
    merits: Advantages and disadvantages
    simple: Is it a simple random sample?
  describe-random-sample:
    simple: Describe a simple random sample
    stratified: Describe a stratified sample
    cluster: Describe a cluster sample
    systematic: Describe a systematic sample
    digits: Use a table of random digits
    valid: Choose a valid procedure
  sampling-bias:
    source: Name the kind of bias
    direction: Choose the direction of the bias
    missed: Explain bias from people who are missed
    chosen: Explain bias from how people are chosen
    pressure: Response bias
    wording: The wording of a question
    remedy: Choose a remedy
    larger: Would a larger sample help?
    chance: Bias, or chance?
  block-or-pair:
    name: Name the design
    variable: Choose what to block on
    justify: Justify a choice of blocks
    pairs: Form matched pairs
    both: Each subject gets both treatments
  design-principles:
    purpose: The purpose of a feature
    blinding: Single-blind or double-blind?
    can-blind: Could it be double-blind?
    placebo: Why use a placebo?
    flaw: Find the flaw in a design
  experiment-parts:
    identify: Identify the units, treatments and response
    role: Pick out one part
    factors: Factors, levels and treatments
    units: What are the experimental units?
  describe-assignment:
    complete: Completely randomized, with two groups
    three: Completely randomized, with three groups
    blocks: A randomized block design
    order: The order of two treatments
    valid: Choose a valid method
  study-ethics:
    safeguard: Find the missing safeguard
    privacy: Anonymous or confidential?
    consent: Informed consent
    harm: Could it be run ethically?
  scope-of-inference:
    which: Choose the strongest conclusion
    explain: Explain cause and generalization
    improve: Choose a change that would show cause
    headline: Judge a claim of cause
    reach: To whom does it generalize?
also:
  name-sampling-method: simple random, stratified, cluster, systematic, quota, convenience
  sampling-bias: undercoverage, nonresponse, voluntary response, convenience sample
  block-or-pair: randomized block design
  design-principles: experimental design, control group
  describe-assignment: random assignment
  scope-of-inference: scope of inference, causation, generalization
  study-type: retrospective, prospective
