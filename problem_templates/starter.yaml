title: Residual of a marked point
# A setting with two variables, such as a car's age and price. Leave this out to write your own.
story: linear
# Values, worked out from the top down. Each copy gets its own.
let:
  data: sample(n=10)
  point: between(0, 9)
  x: data.x[point]
  y: data.y[point]
  predicted: data.a + data.b * x
# The values are drawn again until these hold.
require:
  - abs(y - predicted) > data.s
# Values go in {{ }}, and maths between $ signs.
question: |
  {{ story.intro(data.n) }} The least-squares line is ${{ line(data.a, data.b) }}$.
  Point P is at $({{ x }}, {{ y }})$. Find its residual.

  {{ scatter(data, line=true, mark=point) }}
# The answer. For other kinds, use `choices`, `model` or `sketch` in place of `number`.
number: y - predicted
mistakes:
  - {value: predicted - y, mistake: The subtraction is the wrong way round.}
# For the key. work() prints a formula with its numbers put in, and then its result.
solution: The line predicts ${{ work(data.a + data.b * x) }}$, so the residual is ${{ work(y - predicted) }}$.
