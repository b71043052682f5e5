id: choose-next-step
title: Choosing the next step
part: 7
tags: [review]
minutes: 1.5
story: {strength: strong}
let:
  step: pick(["plot", "fit", "check", "curve", "predict", "stop", "slope", "share"])
  # To leave room for a plausible x beyond them, the data then cover only part of the story's range.
  x_cut: round_to(0.4 * (story.x.high - story.x.low), story.x.step) if step == "stop" else 0
  y_cut: round_to(0.4 * (story.y.high - story.y.low), story.y.step) if step == "stop" else 0
  y_range: '[story.y.low, story.y.high - y_cut] if story.rises else [story.y.low + y_cut, story.y.high]'
  data: sample(n=between(15, 30), x=[story.x.low, story.x.high - x_cut], y=y_range)
  r: round(data.r, 2)
  low: data.x_min
  high: data.x_max
  x: round_to(low + (high - low) * (between(1.45, 1.65) if step == "stop" else between(0.25, 0.75)), story.x.step)
  signs: pick([["positive", "negative"], ["negative", "positive"]])
  interprets: step in ["slope", "share"]
  checked: interprets or step in ["predict", "stop"]
require:
  # If the prediction is not to be made, the only reason must be that x lies outside the data.
  - story.x.allows(x) and story.y.allows(data.a + data.b * x)
question: >-
  {{ story.intro(data.n) }} An analyst takes $x$ to be the {{ story.x.described }} and $y$ the
  {{ story.y.described }}, and wants
  {% if step == "slope" %}to know how quickly $y$ tends to {{ "rise" if story.rises else "fall" }} as $x$ increases.
  {% elif step == "share" %}to know how much of the spread in $y$ a line accounts for.
  {% else %}to predict $y$ at $x = {{ x }}$. In the data, $x$ runs from {{ low }} to {{ high }}.
  {% endif %}{% if step == "plot" %}So far the analyst has only found that $r = {{ r }}$.
  {% elif step == "fit" %}So far the analyst has only drawn a scatterplot, whose points lie in a
  narrow, straight band.
  {% elif step == "check" %}The scatterplot looks roughly straight. The analyst has found the
  least-squares line, but is not yet sure that it is a suitable model.
  {% elif step == "curve" %}A line has been fitted, with $r = {{ r }}$. From left to right, its
  residuals are {{ signs[0] }} for a long run, then {{ signs[1] }} for a long run, then
  {{ signs[0] }} again.
  {% else %}A line has been fitted, with $r = {{ r }}$, and its residuals lie in an even, level band
  about zero.
  {% endif %}What is the best next step?
choices:
  - text: Draw a scatterplot of the data.
    when: step == "plot"
    correct: true
  - text: Find the least-squares line.
    when: step == "fit"
    correct: true
  - text: Draw a residual plot for the line.
    when: step == "check"
    correct: true
  - text: Look for a curved model instead.
    when: step not in ["plot", "check"]
    correct: step == "curve"
    mistake: A curve seen where there is none. Nothing here suggests that the data bend.
  - text: Put $x = {{ x }}$ into the line's equation.
    when: step in ["check", "curve", "predict", "stop"]
    correct: step == "predict"
    mistake: >-
      {% if step == "stop" %}Extrapolation trusted. The residuals vouch for the line only within the data.
      {% elif step == "check" %}The line used before it has been checked.
      {% else %}The pattern in the residuals was missed. It shows that the data bend.{% endif %}
  - text: Collect data over a wider range of $x$.
    when: step in ["predict", "stop"]
    correct: step == "stop"
    mistake: Interpolation taken for extrapolation. The data already cover $x = {{ x }}$.
  - text: Interpret the slope of the line.
    when: interprets
    correct: step == "slope"
    mistake: The slope is a rate of change, not a share of the variation.
  - text: Find $r^2$ and interpret it.
    when: interprets
    correct: step == "share"
    mistake: $r^2$ says how well the line fits, not how steep it is.
  - text: Interpret the intercept of the line.
    when: interprets
    mistake: The intercept is only the prediction at $x = 0$.
  - text: Report the value of $r$.
    when: interprets
    mistake: >-
      {% if step == "slope" %}Strong read as steep. $r$ has no units, so it is not a rate of change.
      {% else %}$r$ and $r^2$ confused.{% endif %}
  - text: Count the points that lie exactly on the line.
    when: step in ["share", "check"]
    mistake: A line can fit well without passing through any of the points.
  - text: Accept a linear model, since $r$ is near {{ sign(r) }}.
    when: step in ["plot", "curve"]
    mistake: high-r-linear
  - text: Find $r^2$ to see if the form is linear.
    when: step in ["plot", "check"]
    mistake: High $r^2$ read as linear. Curved data can have $r^2$ close to 1.
  - text: Predict $y$ from the nearest point.
    when: step in ["fit", "predict", "stop"]
    mistake: few-points
  - text: Join the first and last points with a line.
    when: step in ["plot", "fit"]
    mistake: few-points
  - text: Check that the residuals add up to zero.
    when: step in ["check", "curve"]
    mistake: They do for every least-squares line, however badly it fits.
  - text: Check that the line is steep.
    when: step == "check"
    mistake: Steep read as strong. Steepness depends on the units, and says nothing about the fit.
  - text: Multiply {{ x }} by $r$.
    when: step in ["plot", "predict", "stop"]
    mistake: $r$ used as the slope. A prediction needs the line's equation.
  - text: Delete the points that do not fit well.
    when: step in ["fit", "check", "curve"]
    mistake: Points are not dropped just to improve a fit.
  - text: Put $y = {{ x }}$ into the equation and solve.
    when: step == "predict"
    mistake: x-y-swapped
  - text: Extend the line on the plot, and read off $y$.
    when: step == "stop"
    mistake: extrapolation-trusted
solution: |
  {% if step == "plot" %}A value of $r$ cannot show the form or reveal an outlier, so look at the data first.
  {% elif step == "fit" %}The form looks linear, so fit the line. Its residuals can then be checked.
  {% elif step == "check" %}A residual plot magnifies any bend that the scatterplot hides.
  {% elif step == "curve" %}Long runs of one sign show that the data bend away from the line, whatever $r$ is.
  {% elif step == "predict" %}The line suits the data, and {{ x }} lies between {{ low }} and {{ high }}.
  {% elif step == "stop" %}The line suits the data, but they end at $x = {{ high }}$. The pattern may not hold at $x = {{ x }}$.
  {% elif step == "slope" %}The line suits the data, and its slope is the predicted change in $y$ for each unit of $x$.
  {% else %}The line suits the data, and $r^2$ is the share of the variation in $y$ that it accounts for.
  {% endif %}
