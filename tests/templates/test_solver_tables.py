"""The solver's own distributions, against published values, and its eye for a false table."""

from fractions import Fraction

import pytest
from scipy import stats

from tests.audit import filled
from tests.solver.distributions import critical_t, t_tail
from tests.solver.marking import UNSOLVED, WRONG, mark
from tests.solver.regression.critical_values import critical_r, critical_spearman
from tests.templates.test_solver import key, kinds, reword


@pytest.mark.parametrize("freedom", [1, 2, 12, 27])
def test_t_is_that_of_scipy(freedom):
    assert t_tail(-0.7, freedom) == pytest.approx(stats.t.sf(-0.7, freedom))
    assert critical_t(0.005, freedom) == pytest.approx(stats.t.isf(0.005, freedom))


def test_critical_correlations_are_the_published_ones():
    assert critical_r(0.025, 20) == pytest.approx(0.4438, abs=5e-5)
    assert critical_spearman(Fraction(1, 20), 8) == pytest.approx(0.6429, abs=5e-5)
    assert critical_spearman(Fraction(1, 20), 10) == pytest.approx(0.5636, abs=5e-5)


@pytest.mark.parametrize("template", ["slope-test", "correlation-test", "spearman-test"])
def test_a_false_table_or_conclusion_is_caught(template):
    question = filled(template, "ap", 1)
    assert not mark(question).faults
    for words, false_words in (("so reject", "so accept"), ("so do not reject", "so reject")):
        reword(key(question, -1)["model"], words, false_words)
    assert kinds(question) == {WRONG}
    rows = question["stem"][-1]["rows"]
    rows[1][1] = rows[2][1]
    assert kinds(question) == {UNSOLVED}


def test_a_misdrawn_line_in_a_sketch_is_caught():
    question = filled("draw-the-line", "ap", 1)
    (line,) = key(question)["drawn"]["lines"]
    line["end"][1] = line["start"][1]
    assert kinds(question) == {WRONG}
