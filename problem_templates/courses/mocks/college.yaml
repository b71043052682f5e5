title: 'Mock final: Statistics'
cover: true
reference: true
instructions: |
  Answer every question. You may use a calculator, and any formulas and tables that you are given.
  A wrong answer costs nothing.
sections:
  - title: 'Section I: Multiple choice'
    instructions: Choose the best answer to each question.
    minutes: 30
    mixed: true
    questions:
      - {points: 2, template: ['classify-variable:level', 'population-or-sample:which']}
      - {points: 2, template: ['two-way-proportions:meaning', 'judge-association:mosaic']}
      - {points: 2, template: ['describe-distribution:shape', 'match-displays:to-boxplot', 'rank-spreads:dotplots']}
      - {points: 2, template: ['z-score-compare:closest', 'change-units:closest']}
      - {points: 2, template: ['name-sampling-method:name', 'sampling-bias:source']}
      - {points: 2, template: ['design-principles:purpose', 'block-or-pair:name']}
      - {points: 2, template: ['table-probability:closest', 'reverse-conditional:closest']}
      - {points: 2, template: ['addition-rule:closest', 'at-least-one:closest']}
      - {points: 2, template: ['transform-random-variable:symbols', 'choose-distribution:name', 'binomial-mean-sd:closest']}
      - {points: 2, template: ['inverse-normal:closest', 'assess-normality:rule']}
      - {points: 2, template: ['clt-shape:describe', 'compare-estimators:four']}
      - {points: 2, template: ['mean-sampling:closest', 'proportion-sampling:sd']}
      - {points: 2, template: ['interpret-confidence-level:choice', 'interval-anatomy:width']}
      - {points: 2, template: ['interpret-p-value:choice', 'simulated-p-value:closest', 'power-factors:design']}
      - {points: 2, template: ['proportion-sample-size:closest', 'proportion-test:statistic']}
      - {points: 2, template: ['mean-test:statistic', 't-critical-value:choice']}
      - {points: 2, template: ['paired-or-independent:procedure', 'read-test-printout:choice']}
      - {points: 2, template: ['normal-mean-test:statistic', 'normal-mean-test:decision']}
      - {points: 2, template: ['goodness-of-fit:expected', 'anova-table:f']}
      - {points: 2, template: [match-r, r-unit-change, classify-unusual-point]}
  - title: 'Section II: Free response'
    instructions: Show your work, and explain in the context of the question.
    minutes: 90
    questions:
      - frq-distributions
      - frq-chance-to-decision
      - ['frq-interval:proportion', 'frq-interval:mean']
      - ['frq-test:two-proportions', 'frq-test:two-means']
      - ['frq-test:chi-square', 'frq-test:anova']
      - [workshop-printout, workshop-raw-data]
