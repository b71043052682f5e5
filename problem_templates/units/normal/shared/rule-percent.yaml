# The template defines the boundaries `i` and `j` in standard deviations from the mean, with -4 and 4 for none.
let:
  below: '[0, 0.15, 2.5, 16, 50, 84, 97.5, 99.85, 100]'
  rule: '[0, 68, 95, 99.7]'
  halves: '[0, 34, 47.5, 49.85]'
  share: below[j + 4] - below[i + 4]
phrases:
  rule_working:
    i == -4: The boundary has $z = {{ j }}$. By the rule, {{ 100 - 2 * min(share, 100 - share) }}% lie between $z = {{ -abs(j) }}$ and $z = {{ abs(j) }}$, and each tail holds half of the rest. So {{ share }}% lie below the boundary.
    j == 4: The boundary has $z = {{ i }}$. By the rule, {{ 100 - 2 * min(share, 100 - share) }}% lie between $z = {{ -abs(i) }}$ and $z = {{ abs(i) }}$, and each tail holds half of the rest. So {{ share }}% lie above the boundary.
    otherwise: >-
      The boundaries have $z = {{ i }}$ and $z = {{ j }}$. Half of {{ rule[abs(i)] }}% lie between the mean and the first, and half of {{ rule[abs(j)] }}% between the mean and the second.
      {% if i * j < 0 %}Adding gives ${{ halves[abs(i)] }}\% + {{ halves[j] }}\% = {{ share }}\%${% else %}Subtracting gives ${{ halves[max(-i, j)] }}\% - {{ halves[min(abs(i), abs(j))] }}\% = {{ share }}\%${% endif %}.
ask: By the 68–95–99.7 rule, about what percentage of the {{ story.plural }} are {{ event }}?
number: share
exact: true
unit: '%'
rubric: [counting the standard deviations from the mean to each boundary, an accepted answer]
mistakes:
  - {value: 100 - share, mistake: wrong-side}
  - {value: 2 * share, mistake: tails-not-shared, when: share < 50 and (i == -4 or j == 4)}
  - {value: '2 * below[j + 4] - 100', mistake: symmetry-assumed, when: -4 < i < 0 < j < 4 and i != -j}
solution: '{{ rule_working }}'
