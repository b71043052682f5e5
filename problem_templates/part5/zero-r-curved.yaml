id: zero-r-curved
title: A correlation near zero from curved data
part: 5
tags: [curved-data]
minutes: 3
story: {shape: arch}
let:
  data: sample(n=between(16, 22))
  r: round(data.r, 2)
  peaks: story.direction == "peaks"
  claim: >-
    pick(["there is no relationship between " ~ story.x ~ " and " ~ story.y,
    "knowing the " ~ story.x ~ " is no help in predicting the " ~ story.y,
    "the relationship between " ~ story.x ~ " and " ~ story.y ~ " is very weak"])
question: |
  {{ story.intro(data.n) }} The scatterplot shows the data. Because $r = {{ r }}$, a student
  concludes that {{ claim }}.

  {{ scatter(data) }}

  Do you agree? Explain, using both the plot and what $r$ measures.
lines: 3
model: >-
  No. There is a strong curved relationship: as the {{ story.x }} increases, the {{ story.y }}
  {{ "rises and then falls" if peaks else "falls and then rises" }}. The value of $r$ is near zero
  because it measures only linear association.
rubric:
  - Disagrees with the student.
  - Describes the strong curved relationship between {{ story.x }} and {{ story.y }}.
  - Says that $r$ measures only linear association.
solution: |
  The rising and falling halves of the curve cancel, so the least-squares line is almost flat and
  $r$ is near zero. A curve would predict the {{ story.y }} well.
