title: Counting
key_ideas: A **share** is a count divided by the size of the sample.
example: sample-share
worksheet:
  - {title: Calculations, questions: [sample-share, total-wait]}
quiz: [sample-share, total-wait]
