title: 'Mock paper: Statistics'
cover: true
instructions: |
  This is a practice paper. It was not written or approved by an examining board.

  Answer every question. You may use a calculator and your formula booklet. Show enough working to make
  your method clear, and explain in the context of the question.
sections:
  - minutes: 60
    questions: [paper-data, paper-probability, paper-binomial, paper-normal, paper-correlation]
