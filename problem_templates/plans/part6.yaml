title: Problem-solving workshop
key_ideas: |
  - Before you calculate, find which variable is $x$, which is $y$, and the **units** of each.
  - Show the numbers that you put in. Keep extra digits as you work, and **round at the end**.
  - Answer **in context**, and back each verdict with **evidence** from the plot or the numbers.
example: observed-from-residual
worksheet:
  - title: Concept check
    questions: [mark-the-answer]
  - title: Calculations
    questions:
      - [workshop-raw-data, workshop-scaled-units]
  - title: Interpretation practice
    questions:
      - workshop-printout
      - [workshop-far-point, workshop-curved]
quiz:
  - [workshop-raw-data, workshop-scaled-units]
  - [workshop-printout, workshop-far-point, workshop-curved]
