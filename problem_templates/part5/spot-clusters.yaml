id: spot-clusters
title: Spotting clusters
part: 5
tags: [clusters]
minutes: 4
story: {shape: clusters}
let:
  data: sample(n=between(20, 26))
  left: data.group(0)
  right: data.group(1)
  r: round(data.r, 2)
  middle: (left.x_max + right.x_min) / 2
  plot: scatter(data)
  cut: round_to(middle, plot.x_grid)
  lower: pick([true, false])
  kept: left if lower else right
require:
  - left.x_max < cut < right.x_min
  - abs(kept.r) <= 0.45
question: |
  {{ story.intro(data.n) }} The scatterplot shows the data, for which $r = {{ r }}$.

  {{ plot }}
parts:
  - ask: Describe the most striking unusual feature of the plot, say where it is, and suggest a reason for it.
    lines: 3
    model: >-
      The points form two clusters, with a gap from about
      {{ story.x.amount(left.x_max) }} to {{ story.x.amount(right.x_min) }}. The data may mix two
      kinds of {{ story.individual }}, such as {{ story.groups[0] }} and {{ story.groups[1] }}.
    rubric:
      - Identifies two clusters, or the gap between them.
      - Locates the clusters or the gap, using values of either variable.
      - Suggests any plausible way in which the {{ story.individuals }} could be of two kinds.
    solution: |
      There are {{ left.n }} points in one cluster and {{ right.n }} in the other, and none between.
      The value of $r$ gives no hint of this.
  - ask: >-
      How does the correlation for just the points to the {{ "left" if lower else "right" }} of
      {{ cut }} on the horizontal axis compare with the correlation for all the points?
    choices:
      - text: It is much weaker.
        correct: true
      - text: It is the same.
        mistake: The overall correlation assumed to hold within each cluster.
      - text: It is stronger.
        mistake: Points close to each other taken as points close to a line.
      - text: It is almost as strong.
        mistake: The overall trend read into one cluster, whose points do not follow a line closely.
      - text: It is as strong, but {{ "negative" if story.rises else "positive" }}.
        mistake: A reversal expected whenever there are groups. This cluster shows no strong trend.
      - text: It is perfect.
        mistake: A tight cluster taken as a perfect fit. That needs every point to be on one line.
    solution: |
      These {{ kept.n }} points form a loose cloud, with $r = {{ round(kept.r, 2) }}$. The strong
      overall correlation comes mostly from the difference between the two clusters.
