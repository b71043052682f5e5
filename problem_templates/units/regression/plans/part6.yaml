title: Problem-solving workshop
key_ideas: |
  - Before you calculate, find which variable is $x$, which is $y$, and the **units** of each.
  - Show the numbers that you put in. Keep extra digits as you work, and **round at the end**.
  - Answer **in context**, and back each verdict with **evidence** from the plot or the numbers.
example: observed-from-residual
worksheet:
  - title: Calculations
    questions:
      - [workshop-raw-data, workshop-scaled-units]
  - title: Interpretation practice
    questions:
      - [workshop-far-point, workshop-curved]
      - workshop-printout
  # Its sample sentences come last, so that students have written their own before they see them.
  - title: Concept check
    instructions: Do this last. Then look for the same gaps in any sentences that you wrote.
    questions: [[mark-the-answer, r2-wrong-readings]]
# Two workshops would take half a lesson.
quiz:
  - regression-set
  - [workshop-raw-data, workshop-scaled-units]
exam:
  - regression-set
  - [workshop-raw-data, workshop-scaled-units]
  - [workshop-printout, workshop-far-point, workshop-curved]
courses:
  alevel:
    worksheet:
      - title: Calculations
        questions: [workshop-raw-data, workshop-scaled-units]
      - title: Interpretation practice
        questions: [workshop-curved]
      - title: Concept check
        instructions: Do this last. Then look for the same gaps in any sentences that you wrote.
        questions: [mark-the-answer]
    quiz: [[workshop-raw-data, workshop-scaled-units, workshop-curved]]
    exam: [workshop-raw-data, workshop-scaled-units]
