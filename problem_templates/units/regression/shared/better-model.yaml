# The template defines `power`. Model A fits log y to x, and Model B fits log y to log x.
phrases:
  better: Model {{ "B" if power else "A" }}
  worse: Model {{ "A" if power else "B" }}
ask: Which model is more appropriate? Explain.
lines: 3
model: >-
  {{ better }}. Its residuals scatter about zero with no clear pattern, while those of {{ worse }} follow a
  curve, so only {{ better }} has made the relationship linear.
look_for: '{{ better }}'
rubric:
  - {text: 'Chooses {{ better }}.', general: Chooses the right model.}
  - Explains that its residual plot has no clear pattern, while the other is curved.
solution: The residual plots settle this. A model can have a high $r^2$ and still miss a curve.
