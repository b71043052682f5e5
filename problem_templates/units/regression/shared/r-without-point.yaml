# The template defines `data`, which it plots with a point P, and `rest`, the data without P.
let:
  stronger: abs(rest.r) > abs(data.r)
ask: If P were removed, what would happen to the correlation coefficient, $r$?
choices:
  - {text: 'It would move closer to ${{ sign(data.r) }}$.', correct: stronger, mistake: outlier-always-weakens}
  - {text: It would move closer to $0$., correct: not stronger, mistake: removal-reversed}
  - {text: It would not change at all., mistake: r-resistant}
  - {text: It would change sign., mistake: one-point-overrated}
  - {text: 'It would become exactly ${{ sign(data.r) }}$.', mistake: rest-as-perfect, extra: true}
solution: |
  P {{ "breaks" if stronger else "extends" }} the linear pattern, so the correlation is
  {{ "stronger" if stronger else "weaker" }} without it: $r$ goes from ${{ round(data.r, 2) }}$ to ${{ round(rest.r, 2) }}$.
