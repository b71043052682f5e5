"""A second solution of every question, from the page alone. It imports nothing from `generator`.

`page` strips a question to what is printed, `registry` finds the one solver that recognises its
words, and `solve` checks the page and answers it. Only `marking`, `claims` and `working` see the
key, to compare it with those answers.

The modules here serve every unit. Each package here is one unit, and is found by itself, with
all its modules: `random_variables` would be the unit `random-variables`. Its `__init__` has
`UNIT = Unit(__name__)`, and its modules use `@UNIT.solves(wording)` and `@UNIT.checks`.
"""
