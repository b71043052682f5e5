id: r-exact-line
title: r for points exactly on a line
part: 1
tags: [correlation]
minutes: 1.5
let:
  n: between(8, 20)
  rule: >-
    pick([
    {"name": "crates", "slope": between(0.2, 0.8), "start": between(2, 4)},
    {"name": "bicycles", "slope": between(3, 8), "start": between(5, 15)},
    {"name": "soup", "slope": between(0.2, 0.5), "start": 1},
    {"name": "card", "slope": -between(2, 4), "start": between(40, 80, 10)},
    {"name": "contest", "slope": -between(2, 5), "start": between(100, 200, 50)},
    {"name": "tank", "slope": -between(0.2, 0.8), "start": between(60, 90, 10)}])
  slope: rule.slope
  rate: abs(slope)
  r: sign(slope)
question: |
  {% if rule.name == "crates" %}An empty crate weighs exactly {{ rule.start }} kg, and each jar
  packed in it adds exactly {{ rate }} kg. A packer records the number of jars and the total weight
  for {{ n }} such crates, some fuller than others.
  {% elif rule.name == "bicycles" %}A shop rents out bicycles for exactly {{ rule.start }} dollars
  plus {{ rate }} dollars an hour. It records the number of hours and the total charge for {{ n }}
  rentals of different lengths.
  {% elif rule.name == "soup" %}A caterer always makes exactly {{ rate }} liters of soup for each
  guest, plus 1 liter to spare. She records the number of guests and the amount of soup for {{ n }}
  dinners of different sizes.
  {% elif rule.name == "card" %}Every bus card starts with {{ rule.start }} dollars of credit, and
  each ride costs exactly {{ rate }} dollars. An inspector records the number of rides taken and the
  credit left on {{ n }} cards, some used more than others.
  {% elif rule.name == "contest" %}In a spelling contest, each player starts with {{ rule.start }}
  points and loses exactly {{ rate }} points for each error. The judge records the number of errors
  and the final score for {{ n }} players, whose scores vary.
  {% else %}A tank holds {{ rule.start }} liters of water, and a pump removes exactly {{ rate }} liters
  each minute. An engineer records the pumping time and the amount of water left at {{ n }} moments
  before the tank is empty.{% endif %}

  What is the correlation coefficient for these two variables?
choices:
  - text: ${{ r }}$
    correct: true
  - text: ${{ -r }}$
    mistake: >-
      {% if r < 0 %}The sign of $r$ lost. One variable falls as the other rises.
      {% else %}The direction reversed. The two variables rise together.{% endif %}
  - text: ${{ slope }}$
    mistake: The slope taken for $r$, which measures closeness to a line and not its steepness.
  - text: ${{ -slope }}$
    mistake: The slope taken for $r$, and with the wrong sign.
  - text: $0$
    mistake: No scatter read as no correlation.
  - text: ${{ rule.start }}$
    when: rule.start > 1
    mistake: The intercept taken for $r$.
solution: |
  Every point lies exactly on the line $y = {{ rule.start }} + {{ slope }}x$, which
  {{ "rises" if r > 0 else "falls" }}. So $r = {{ r }}$, however steep the line is.
