# The sheets that are set on a teacher's own data.

# Every other question uses the data and the line, so these are always set.
# Of each list, the first that suits the data is taken.
worksheet:
  title: 'Regression: {y} against {x}'
  plain_title: Regression analysis
  basis: [[data-draw, data-describe], [data-line]]
quiz:
  title: 'Quiz: {y} against {x}'
  plain_title: Regression quiz
  basis: [[data-describe], [data-line]]
  minutes: 24

# The order in which a short sheet takes the rest.
priority:
  - data-residual-plot
  - data-perfect-fit
  - data-correlation
  - data-predict
  - data-unusual-point
  - data-residual
  - data-s

# A section is shuffled within itself, so the questions that the rest build on stand alone.
sections:
  The data: [data-draw, data-describe]
  The least-squares line: [data-line]
  Using the line: [data-predict, data-residual]
  Judging the fit:
    [data-correlation, data-s, data-residual-plot, data-perfect-fit, data-unusual-point]

# For each thing that can be so of the data, the questions that it rules out, and why.
unsuited:
  many:
    questions: [data-draw]
    cause: there are more than 12 points to plot by hand
  repeats:
    questions: [data-draw]
    cause: a point is repeated, so a student's plot would be a dot short
  perfect:
    questions: [data-residual, data-residual-plot, data-s]
    cause: every point lies on the line, so there are no residuals
  scattered:
    questions: [data-perfect-fit]
    cause: the points do not all lie on the line
  ordinary:
    questions: [data-unusual-point]
    cause: no point is clearly unusual

# What `check`, `preview` and rewording try a question on, when there are no data to hand.
example:
  hours of practice: [2, 3, 4, 5, 5, 6, 7, 8, 9, 20]
  score: [41, 50, 48, 57, 62, 60, 71, 70, 79, 52]
