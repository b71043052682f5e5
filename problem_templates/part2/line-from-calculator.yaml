id: line-from-calculator
title: The line from a calculator screen
part: 2
tags: [least-squares, printouts]
minutes: 1.5
story: {strength: [strong, moderate]}
let:
  data: sample(n=between(8, 20))
  style: pick(["ti84", "ti84-ax"])
  output: printout(data, style)
  a: data.a
  b: data.b
  predicted: '"predicted " if course.hat else ""'
require:
  - abs(a) >= 2 * abs(b) or abs(b) >= 2 * abs(a)
  - a != 0 and abs(a) != 1 and abs(b) != 1
question: |
  {{ story.intro(data.n) }}
  {% if story.neutral %}A calculator{% else %}With {{ story.x.described }} as $x$ and
  {{ story.y.described }} as $y$, a calculator{% endif %} gave this output. Which is the equation of
  the least-squares line, with its coefficients rounded?

  {{ output }}
choices:
  - text: ${{ predicted ~ story.y }} = {{ a }} {% if b < 0 %}-{% else %}+{% endif %} {{ abs(b) }}({{ story.x }})$
    correct: true
  - text: ${{ predicted ~ story.y }} = {{ b }} {% if a < 0 %}-{% else %}+{% endif %} {{ abs(a) }}({{ story.x }})$
    mistake: >-
      Slope and intercept swapped. On this screen the slope is
      {% if style == "ti84" %}$b${% else %}$a${% endif %}.
  - text: ${{ predicted ~ story.x }} = {{ a }} {% if b < 0 %}-{% else %}+{% endif %} {{ abs(b) }}({{ story.y }})$
    mistake: x-y-swapped
  - text: ${{ predicted ~ story.x }} = {{ b }} {% if a < 0 %}-{% else %}+{% endif %} {{ abs(a) }}({{ story.y }})$
    mistake: Slope and intercept swapped, and $x$ and $y$ too.
solution: |
  The slope is whichever letter multiplies $x$.
  {% if style == "ti84" %}This screen shows $y = a + bx$, so the slope is $b \approx {{ b }}$ and
  the intercept is $a \approx {{ a }}$.
  {% else %}This screen shows $y = ax + b$, so the slope is $a \approx {{ b }}$ and the intercept is
  $b \approx {{ a }}$.{% endif %}
