id: r-properties
title: Properties of r
part: 1
tags: [correlation]
gives_away: r-unit-change
minutes: 1.5
story:
  # One question in five has an arch, whose r is near 0.
  shape: [linear, linear, linear, linear, arch]
  strength: [strong, moderate]
  where: story.direction in ["peaks", "dips"] or (story.category and story.slope_unit)
let:
  data: sample(n=between(15, 30))
  r: round(data.r, 2)
  fault: '"curve" if story.shape == "arch" else pick(["bounds", "units", "category", "none"])'
  beyond: sign(r) * between(1.10, 1.60)
  # Nobody would write "cm per cm".
  units: story.y.change_unit if story.x.unit == story.y.unit else story.slope_unit
question: |
  {{ story.intro(data.n) }} A report on the study says:
  {% if fault == "category" %}"The correlation between {{ story.category }} and {{ story.y }} is
  $r = {{ r }}$."
  {% else %}"The correlation between {{ story.x }} and {{ story.y }} is
  {% if fault == "bounds" %}$r = {{ beyond }}$."
  {% elif fault == "units" %}$r = {{ r }}$ {{ units }}."
  {% elif fault == "curve" %}$r = {{ r }}$, so there cannot be a strong relationship between them."
  {% else %}$r = {{ r }}$."{% endif %}{% endif %}

  What, if anything, must be wrong with this statement?
choices:
  - text: It gives a number that no correlation can equal.
    correct: fault == "bounds"
    mistake: The bounds misremembered. $r$ can be any number from −1 to 1.
  - text: It attaches units to $r$, which does not have any.
    when: fault == "units"
    correct: true
  - text: It leaves out the units that $r$ is measured in.
    when: fault != "units"
    mistake: $r$ thought to have units. It has none.
  - text: It uses $r$ for a variable that is not quantitative.
    correct: fault == "category"
    mistake: A variable taken as categorical. Both are counts or measurements.
  - text: It overlooks that $r$ measures only linear association.
    when: fault == "curve"
    correct: true
  - text: It names the two variables in the wrong order for $r$.
    mistake: Order thought to matter. The correlation belongs to the pair of variables.
  - text: Nothing is wrong; the statement could be true as it is.
    when: fault != "curve"
    correct: fault == "none"
    mistake: >-
      {% if fault == "bounds" %}The bounds overlooked. $r$ always lies between −1 and 1.
      {% elif fault == "units" %}$r$ given the units of a slope.
      {% else %}A categorical variable overlooked. $r$ needs two quantitative ones.{% endif %}
  - text: Nothing is wrong; the conclusion follows from $r$.
    when: fault == "curve"
    mistake: zero-r-unrelated
solution: |
  {% if fault == "bounds" %}A correlation lies between −1 and 1, so {{ beyond }} must be a miscalculation.
  {% elif fault == "units" %}$r$ is calculated from standardized values, in which the units cancel.
  {% elif fault == "category" %}{{ cap(story.category) }} is categorical. It has no mean or standard
  deviation, so $r$ cannot be calculated from it.
  {% elif fault == "curve" %}A value near 0 rules out only a strong linear association. The
  {{ story.y }} could {{ "rise and then fall" if story.rises else "fall and then rise" }} along a
  clear curve.
  {% else %}Both variables are quantitative, and {{ r }} lies between −1 and 1 and is given without
  units, as it should be.{% endif %}
