# The template defines the slope, `b`.
let:
  size: abs(b)
ask: Interpret the slope of the line {{ story.in_context }}.
model: >-
  For each increase of {{ story.x.by(1) }} in the {{ story.x }}, the predicted {{ story.y }}
  {{ "increases" if b > 0 else "decreases" }} by about {{ story.y.by(size) }}.
look_for: '{{ "up" if b > 0 else "down" }} {{ story.rate(size) }}'
rubric:
  - text: 'Gives the change in the {{ story.y }}: {{ "up" if b > 0 else "down" }} by {{ story.y.by(size) }} {{ story.y.in_units(size) }}.'
    general: Gives the size and direction of the change in $y$, in context.
  - text: Says that this is for each increase of {{ story.x.by(1) }} in the {{ story.x }}.
    general: Says that this is for each increase of one unit in $x$, in context.
  - Says "predicted", "estimated" or "on average".
solution: |
  The slope is the number that multiplies $x$, here ${{ b }}$. It compares the line's predictions at
  two values of $x$ that are one unit apart. It does not say what must happen to any one
  {{ story.individual }}.
