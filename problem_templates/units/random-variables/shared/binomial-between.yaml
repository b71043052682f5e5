# The template defines `n`, `p`, `k` and the phrases `of_them` and `defined`.
let:
  low: k - between(1, 2)
  high: k + between(1, 3)
  closed: pick([true, false])
require: high < n
limits: 1 <= low and high <= n
ask: >-
  Determine the probability that {% if closed %}between {{ low }} and {{ high }} (inclusive){% else %}at least {{ low }} but fewer than
  {{ high + 1 }}{% endif %} {{ of_them }}.
number: binomial_cdf(high, n, p) - binomial_cdf(low - 1, n, p)
via: round(binomial_cdf(high, n, p), 4) - round(binomial_cdf(low - 1, n, p), 4)
places: 4
lines: 2
rubric:
  - 'the binomial distribution used, with $n = {{ n }}$ and $p = {{ p }}$'
  - {text: the right two cumulative probabilities subtracted, merge: [alevel]}
  - an accepted answer
mistakes:
  - {value: 'binomial_cdf(high, n, p) - binomial_cdf(low, n, p)', mistake: boundary-slip}
  - {value: 'binomial_cdf(high + 1, n, p) - binomial_cdf(low - 1, n, p)', mistake: boundary-slip, when: not closed}
solution: >-
  {{ defined }} is binomial with $n = {{ n }}$ and $p = {{ p }}$. So
  $P({{ low }} \le X \le {{ high }}) = P(X \le {{ high }}) - P(X \le {{ low - 1 }}) = {{ work(binomial_cdf(high, n, p) - binomial_cdf(low - 1, n, p)) }}$.
