# The template defines the slope `b`, `x_mean`, `y_mean` and the intercept, `a`.
ask: Find the $y$-intercept of the line.
number: a
rubric: ['the slope and both means put into $a = \bar{y} - b\bar{x}$', an accepted answer]
mistakes:
  - {value: y_mean + b * x_mean, mistake: intercept-plus}
solution: From the slope and the two means, $a = \bar{y} - b\bar{x} = {{ work(y_mean - b * x_mean) }}$.
