id: identify-variables
title: Explanatory and response variables
part: 1
tags: [scatterplots]
minutes: 1
story:
  strength: [strong, moderate]
  where: not story.lurking
let:
  n: between(12, 30)
  # The aim names the variables in either order, so that their order is no guide.
  aim: >-
    pick(["predict the " ~ story.y ~ " from the " ~ story.x,
    "use the " ~ story.x ~ " to predict the " ~ story.y,
    "see how the " ~ story.y ~ " depends on the " ~ story.x,
    "see whether the " ~ story.x ~ " helps to account for differences in the " ~ story.y])
  role: pick(["explanatory", "response"])
question: |
  {{ story.intro(n) }} The aim is to {{ aim }}. What is the {{ role }} variable?
choices:
  - text: The {{ story.x }}
    correct: role == "explanatory"
    mistake: The roles swapped. This is the explanatory variable.
  - text: The {{ story.y }}
    correct: role == "response"
    mistake: The roles swapped. This is the response variable.
  - text: The {{ story.individuals }}
    mistake: The individuals taken for a variable. A variable is something recorded about each of them.
  - text: The number of {{ story.individuals }} studied
    mistake: The sample size taken for a variable. It is one number for the whole data set.
solution: |
  The {{ story.y }} is the outcome of interest, so it is the response variable. The {{ story.x }} is
  used to predict or account for it, so it is the explanatory variable.
