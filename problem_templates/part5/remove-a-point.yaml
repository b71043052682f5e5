id: remove-a-point
title: Removing a point
part: 5
tags: [unusual-points, influence]
minutes: 3
# Influential is listed twice, so that the slope changes in half the questions.
story: {shape: [outlier, leverage, influential, influential]}
let:
  data: sample(n=between(11, 14))
  p: data.unusual
  rest: data.without(p)
  shape: story.shape
  plot: scatter(data, line=true, mark=p)
  tilt: '"none" if shape != "influential" else "steeper" if rest.slope / data.slope > 1 else "flatter"'
  # What a point that steepens the line does to r cannot be judged by eye.
  asked: '"r" if "s" in skipped else "s" if tilt == "flatter" else pick(["r", "r", "s"])'
  gain: abs(rest.r) - abs(data.r)
  shrink: rest.s / data.s
  perfect: sign(data.r)
require:
  - stands_clear(plot, data.x[p], data.y[p])
  - asked == "s" or (tilt != "flatter" and (gain <= -0.04 if shape == "leverage" else gain >= 0.08))
  - asked == "r" or (abs(shrink - 1) <= 0.06 if shape == "leverage" else shrink <= 0.55)
question: |
  {{ story.intro(data.n) }} The scatterplot shows the data and the least-squares line for all the
  points. Point P is then removed, and a new line is fitted.

  {{ plot }}
parts:
  - ask: How does the new line compare with the one shown?
    choices:
      - text: It is clearly steeper.
        correct: tilt == "steeper"
        mistake: &slope >-
          {% if shape == "outlier" %}Every outlier taken as influential. A point near the mean of $x$ barely tilts the line.
          {% elif shape == "leverage" %}High leverage taken as influence. P follows the pattern of the other points.
          {% else %}The effect of adding P, not of removing it.{% endif %}
      - text: It is clearly less steep.
        correct: tilt == "flatter"
        mistake: *slope
      - text: It has about the same slope.
        correct: tilt == "none"
        mistake: One point thought too few to matter. P is far out in $x$ and off the pattern.
      - text: It has a slope of the opposite sign.
        mistake: The effect of P overrated. The other points still {{ "rise" if story.rises else "fall" }} from left to right.
    solution: |
      {% if shape == "outlier" %}P is near the mean of $x$, so it shifts the line a little but barely tilts it.
      {% elif shape == "leverage" %}P lies along the pattern of the other points, so they give much the same line.
      {% else %}P is far out in $x$ and pulls its end of the line
      {{ "up" if data.residuals[p] > 0 else "down" }}. Without it, the line follows the other points.{% endif %}
      The slope goes from ${{ rounded(data.slope) }}$ to ${{ rounded(rest.slope) }}$.
  - ask: >-
      What does removing P do to
      {% if asked == "r" %}the correlation coefficient, $r${% else %}the standard deviation of the residuals, $s${% endif %}?
    choices:
      - text: It moves closer to ${{ perfect }}$.
        when: asked == "r"
        correct: gain > 0
        mistake: Every unusual point thought to weaken $r$. A far point that fits the pattern strengthens it.
      - text: It moves closer to $0$.
        when: asked == "r"
        correct: gain < 0
        mistake: The effect of adding P, not of removing it. P breaks the pattern, so it weakens $r$.
      - text: It does not change.
        when: asked == "r"
        mistake: '$r$ thought to be resistant. A single unusual point can change it.'
      - text: It changes its sign.
        when: asked == "r"
        mistake: Strength confused with direction. The other points still {{ "rise" if story.rises else "fall" }}.
      - text: It gets much smaller.
        when: asked == "s"
        correct: shape != "leverage"
        mistake: Far out in $x$ taken as far from the line. The residual of P is small.
      - text: It gets much larger.
        when: asked == "s"
        mistake: >-
          {% if shape == "leverage" %}A weaker correlation taken to mean larger residuals. They hardly change.
          {% else %}A closer fit taken to mean a larger $s$. It means a smaller one.{% endif %}
      - text: It changes very little.
        when: asked == "s"
        correct: shape == "leverage"
        mistake: '$s$ thought to be resistant. One point far off the pattern inflates it.'
      - text: It falls to exactly zero.
        when: asked == "s"
        mistake: The other points taken as a perfect fit. They still scatter about the line.
    solution: |
      {% if asked == "s" and shape == "leverage" %}The other residuals stay much as they were.
      {% elif shape == "leverage" %}P extends the linear pattern, so the correlation is weaker without it.
      {% elif asked == "s" %}Without P, the points lie much closer to their line.
      {% else %}P breaks the linear pattern, so the correlation is stronger without it.{% endif %}
      {% if asked == "r" %}Here $r$ goes from ${{ round(data.r, 2) }}$ to ${{ round(rest.r, 2) }}$.
      {% else %}Here $s$ goes from ${{ rounded(data.s) }}$ to ${{ rounded(rest.s) }}$.{% endif %}
