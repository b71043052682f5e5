id: interpret-slope
title: Interpreting the slope
part: 2
tags: [least-squares, interpretation]
minutes: 2
story: {strength: [strong, moderate]}
let:
  data: sample(n=between(10, 30))
  a: data.a
  b: data.b
  # A count names its own unit: "1 in the number of absences".
  one: '"1" if story.x.described == story.x.name else story.x.change(1)'
  the: '"" if story.neutral else "the "'
  # Money in hundreds or thousands reads better written out in full.
  scaled: '"hundred" in story.y.unit or "thousand" in story.y.unit'
  size: >-
    story.y.converted.change(rounded(abs(b) * story.y.factor)) if scaled
    else abs(b) if story.y.described == story.y.name else story.y.change(abs(b))
limits:
  - b != 0
question: |
  {{ story.intro(data.n) }} The least-squares line is ${{ line(a, b) }}${{ story.defines }}.

  Interpret the slope of the line{{ "" if story.neutral else " in context" }}.
model: >-
  For each increase of {{ one }} in {{ the }}{{ story.x }}, the predicted {{ story.y }}
  {{ "increases" if b > 0 else "decreases" }} by about {{ size }}.
rubric:
  - >-
    Gives the size and direction of the change in {{ the }}{{ story.y }}:
    {{ "up" if b > 0 else "down" }} by {{ size }}{% if scaled %} (or {{ abs(b) }}, in {{ story.y.units }}){% endif %}.
  - Says that this is for each increase of {{ one }} in {{ the }}{{ story.x }}.
  - Says "predicted", "estimated" or "on average".
solution: |
  The slope is the number that multiplies $x$, here ${{ b }}$. It compares the line's predictions at
  two values of $x$ that are one unit apart. It does not say what must happen to any one
  {{ story.individual }}.
