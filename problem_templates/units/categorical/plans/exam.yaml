title: 'Test: Variables and categories'
instructions: |
  Answer every question. You may use a calculator.
sections:
  - title: 'Section I: Multiple choice'
    instructions: Choose the best answer to each question.
    questions:
      - {template: 'classify-variable:pick', points: 2, core: true}
      - {template: 'classify-variable:level', points: 2}
      - {template: 'population-or-sample:which', points: 2, core: true}
      - {template: 'population-or-sample:symbol', points: 2}
      - {template: 'critique-graph:display', points: 2}
      - {template: 'critique-graph:flaw', points: 2, core: true}
      - {template: 'two-way-proportions:meaning', points: 2}
      - {template: 'judge-association:mosaic', points: 2}
  - title: 'Section II: Free response'
    instructions: Show your work, and explain in the context of the question.
    questions:
      - population-or-sample:estimate
      - {template: ['frequency-table:shares', 'frequency-table:counts'], core: true}
      - bar-and-pie:read-bar
      - {template: 'two-way-proportions:three', core: true}
      - two-way-proportions:compare
      - draw-segmented-bars
      - {template: 'judge-association:segmented', core: true}
