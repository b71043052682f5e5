id: predicted-change
title: A predicted change
part: 2
tags: [least-squares, prediction]
minutes: 2
story: {strength: [strong, moderate]}
let:
  data: sample(n=between(10, 30))
  a: data.a
  b: data.b
  span: data.x_max - data.x_min
  # Nobody says "12 hundred meters".
  steps: '[2, 3, 4, 5, 6, 8] if "hundred" in story.x.unit else [2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 40, 50]'
  step: pick(keep(steps, abs(steps / span - 0.4) <= 0.28))
  x_change: step * pick([1, 1, -1], same=true)
  change: b * x_change
  # A count names its own unit: "the number of absences rises by 3".
  size: abs(x_change) if story.x.described == story.x.name else story.x.change(abs(x_change))
  the: '"" if story.neutral else "the "'
question: |
  {{ story.intro(data.n) }} The least-squares line is ${{ line(a, b) }}${{ story.defines }}.

  Find the change in the predicted {{ story.y }} when {{ the }}{{ story.x }}
  {{ "increases" if x_change > 0 else "decreases" }} by {{ size }}. Use the same units as $y$, and
  show a decrease as a negative number.
number: change
unit: '{{ story.y.change_unit }}'
mistakes:
  - {value: a + b * x_change, mistake: 'The intercept added. It is in both predictions, so it cancels.'}
  - {value: b, mistake: 'The slope alone, which is the change for an increase of one unit.'}
  - {value: -change, mistake: 'The direction of the change reversed.'}
solution: |
  The prediction changes by the slope times the change in $x$: ${{ work(b * x_change) }}$. The
  starting value of $x$ makes no difference.
