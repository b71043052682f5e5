title: Precision
key_ideas: A **standard error** says how much a share varies from sample to sample.
example: share-error
worksheet:
  - {title: Calculations, questions: [share-error]}
quiz: [share-error]
reference: |
  **Precision**

  - Standard error: $\sqrt{\frac{p(1 - p)}{n}}$.
