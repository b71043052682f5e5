title: Shares of a sample
short_title: Shares
courses: ap
tags: {se: Standard error}
reference: |
  **Shares**

  - Sample share: $\hat{p} = \frac{\text{count}}{n}$.
