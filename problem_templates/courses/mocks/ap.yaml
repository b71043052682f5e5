title: 'Mock exam: Statistics'
cover: true
reference: true
skip: [slope-formula, s, influence, inference, transformations]
instructions: |
  This is a practice exam. It was not written or approved by an examining board.

  Answer every question. You may use a graphing calculator, and any formulas and tables that you are given.
  A wrong answer costs nothing.
sections:
  - title: 'Section I: Multiple choice'
    instructions: Choose the best answer to each question.
    minutes: 90
    weight: 50
    mixed: true
    questions:
      # One variable and collecting data: 11
      - ['describe-distribution:shape', 'match-displays:to-boxplot', 'match-displays:to-histogram', 'match-displays:quarters']
      - ['rank-spreads:dotplots', 'sd-from-data:meaning', 'change-units:closest', 'combined-mean:medians']
      - ['z-score-compare:closest', 'read-ogive:meaning']
      - ['compare-distributions:claims', 'read-distribution:closest', 'find-outliers:closest']
      - ['name-sampling-method:name', 'choose-sampling-method:best']
      - ['sampling-bias:source', 'sampling-bias:direction', 'sampling-bias:remedy']
      - ['block-or-pair:name', 'block-or-pair:variable', 'design-principles:purpose']
      - ['scope-of-inference:which', 'study-type:links', 'study-type:name']
      - investigative-question:pick
      - investigative-question:improve
      - investigative-question:analysis
      # Two-way tables, probability and distributions: 9, of which the set is 3
      - ['probability-set:screening', 'probability-set:count', 'probability-set:binomial', 'probability-set:normal']
      - ['judge-association:mosaic', 'two-way-proportions:meaning', 'table-probability:closest']
      - ['addition-rule:closest', 'exclusive-or-independent:classify', 'at-least-one:closest', 'reverse-conditional:closest']
      - ['expected-value:closest', 'expected-value:meaning', 'random-variable-sd:meaning']
      - ['binomial-probability:expression', 'binomial-mean-sd:closest', 'binomial-setting:reason']
      - ['normal-probability:closest', 'inverse-normal:closest', 'assess-normality:rule']
      - ['clt-shape:describe', 'compare-estimators:four', 'three-distributions:dot']
      # Proportions and chi-square: 9. The chi-square conclusion and the decision on a mean give the two verdicts.
      - ['proportion-sampling:sd', 'proportion-difference-sampling:sd']
      - ['proportion-interval:expression', 'two-proportion-interval:expression']
      - ['proportion-sample-size:closest', 'interval-anatomy:width']
      - ['two-proportion-interval:zero', 'claim-from-interval:test']
      - ['state-hypotheses:choice', 'two-proportion-test:pooled']
      - ['proportion-test:p-value', 'two-proportion-test:p-value']
      - ['error-types:choice', 'power-factors:design', 'power-factors:effect']
      - 'chi-square-test:conclusion'
      - ['which-chi-square:name', 'which-chi-square:hypotheses', 'expected-counts:closest']
      # Means: 7
      - ['mean-sampling:closest', 'mean-difference-sampling:closest']
      - ['mean-interval:margin', 'paired-inference:margin', 'two-mean-interval:margin']
      - ['mean-conditions:which', 't-critical-value:against-z']
      - ['mean-test:statistic', 'paired-inference:statistic', 'two-mean-test:statistic']
      - 'mean-test:decision'
      - 'paired-or-independent:procedure'
      - ['interpret-confidence-level:choice', 'interpret-p-value:choice']
      # Regression: 6, of which the set is 3
      - [r-unit-change, r-not-resistant, r2-wrong-readings]
      - [read-residual-plot, match-residual-plot]
      - [through-the-means, meaningful-intercept, least-squares-criterion]
      - regression-set
  - title: 'Section II: Free response'
    instructions: Show your work, and explain in the context of the question. Each point is awarded separately.
    minutes: 90
    weight: 50
    questions:
      # Core slots are picked first, so the choices give way to them.
      - core: true
        template: ['frq-survey:stratified', 'frq-survey:nonresponse', 'frq-survey:cluster',
                   'frq-experiment:randomized', 'frq-experiment:blocks', 'frq-experiment:follow-up']
      - core: true
        template: ['frq-two-way:table', 'frq-two-way:chart', 'frq-two-way:claim', 'frq-distributions:boxplots', 'frq-distributions:stemplot']
      - {core: true, template: [frq-test, frq-interval]}
      - core: true
        template: ['frq-chance-to-decision:upgrade', 'frq-chance-to-decision:guarantees', 'frq-chance-to-decision:adjust',
                   'frq-study-to-conclusion:experiment', 'frq-study-to-conclusion:observational', 'frq-study-to-conclusion:sample']
