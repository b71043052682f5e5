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
  steps: '[0.2, 0.3, 0.4, 0.5, 0.6, 0.8] if span < 3 else [2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 40, 50]'
  step: pick(keep(steps, abs(steps / span - 0.4) <= 0.28))
  x_change: step * pick([1, 1, -1], same=true)
  change: b * x_change
  # A count names its own unit: "an increase of 3 in the number of absences".
  size: abs(x_change) if story.x.described == story.x.name else story.x.change(abs(x_change))
  the: '"" if story.neutral else "the "'
question: |
  {{ story.intro(data.n) }} The least-squares line is ${{ line(a, b) }}${{ story.defines }}.

  Find the change in the predicted {{ story.y }} for {{ "an increase" if x_change > 0 else "a decrease" }}
  of {{ size }} in {{ the }}{{ story.x }}. Use the same units as $y$, and show a fall as a negative
  number.
number: change
unit: '{{ story.y.change_unit }}'
mistakes:
  - {value: a + b * x_change, mistake: 'The intercept added. It is in both predictions, so it cancels.'}
  - {value: b, mistake: 'The slope alone, which is the change for an increase of one unit.'}
  - {value: -change, mistake: 'The direction of the change reversed.'}
solution: |
  The prediction changes by the slope times the change in $x$: ${{ work(b * x_change) }}$. The
  starting value of $x$ makes no difference.
