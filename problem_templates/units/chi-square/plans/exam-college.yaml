title: 'Test: Comparing many groups'
instructions: |
  Answer every question. You may use a calculator and a table of $\chi^2$.
sections:
  - title: 'Section I: Multiple choice'
    instructions: Choose the best answer to each question.
    questions:
      - {template: ['which-chi-square:name', 'which-chi-square:experiment'], points: 2}
      - {template: 'expected-counts:closest', points: 2, core: true}
      - {template: 'goodness-of-fit:p-value', points: 2}
      - {template: 'anova-test:printout', points: 2, core: true}
  - title: 'Section II: Free response'
    instructions: Show your work, and explain in the context of the question.
    questions:
      - {template: ['chi-square-test:independence', 'chi-square-test:homogeneity'], core: true}
      - {template: ['goodness-of-fit:stated', 'goodness-of-fit:equal'], core: true}
      - {template: 'anova-table:complete', core: true}
      - anova-test:conditions
      - anova-test:bonferroni
