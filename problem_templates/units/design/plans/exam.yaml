title: 'Test: Collecting data'
instructions: |
  Answer every question. You may use a calculator.
sections:
  - title: 'Section I: Multiple choice'
    instructions: Choose the best answer to each question.
    questions:
      - {template: 'investigative-question:pick', points: 2}
      - {template: 'study-type:name', points: 2, core: true}
      - {template: 'name-sampling-method:name', points: 2, core: true}
      - {template: 'choose-sampling-method:best', points: 2}
      - {template: 'sampling-bias:source', points: 2}
      - {template: 'experiment-parts:role', points: 2}
      - {template: 'design-principles:purpose', points: 2, core: true}
      - {template: 'block-or-pair:name', points: 2}
      - {template: ['study-ethics:safeguard', 'study-ethics:privacy'], points: 2}
  - title: 'Section II: Free response'
    instructions: Explain in the context of the question.
    questions:
      - study-type:confounder
      - {template: 'describe-random-sample:stratified', core: true}
      - allocate-sample:step
      - {template: ['sampling-bias:missed', 'sampling-bias:chosen'], core: true}
      - {template: 'describe-assignment:complete', core: true}
      - block-or-pair:justify
      - {template: 'scope-of-inference:explain', core: true}
