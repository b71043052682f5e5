id: read-test-printout
title: Reading the output of a test
part: 4
tags: [means]
minutes: 4
difficulty: 2
same_case: true
phrases:
  reading: The conditions for inference are met, and {{ person(2) }} ran a test and got this output.
question: |
  {{ lead }} {{ reading }} {{ subtracts }} {{ output }}

  Do the data give convincing evidence, at the {{ level }}% level, that {{ claim }}?
parts: [{include: printed-p-value}, {include: conclusion, uses: a}]
cases:
  one-mean: {include: one-mean-output}
  paired: {include: paired-output}
  two-means: {include: two-mean-output}
  one-proportion: {include: one-proportion-output}
  two-proportions: {include: two-proportion-output}
  choice:
    include: one-mean-output
    minutes: 2
    let:
      # Here the sample may fall on the other side from the claim. That is harder, so all versions agree on it.
      side: lean * pick([1, 1, 0], same=true)
      aim: lean * pick([-1, 1], same=true) * between(1.20, 2.60)
    question: '{{ lead }} {{ reading }} {{ output }}'
    parts: [{include: printed-p-choice}]
