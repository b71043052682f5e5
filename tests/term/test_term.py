from fractions import Fraction

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from generator.students.names import name_words
from tests.term.machine import Term


def test_marks_stay_with_their_student_and_their_quiz_all_term():
    quick = settings(
        max_examples=12,
        stateful_step_count=16,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Term, settings=quick)


def by_sorted_words(name):
    return " ".join(sorted(name_words(name)))


# Each puts back one thing that release 0.2.0 did, with the step that then fails, and how.
RELEASED = {
    "a student is the sorted words of their name": (
        ("generator.students.matching.fold_name", by_sorted_words),
        lambda term: term.change_class(0, "sort", 0, "Zed {}", in_browser=False),
        "a key has passed to someone else",
    ),
    "a quiz is whatever is in its folder": (
        ("generator.builds.output.quiz_in", lambda folder: None),
        lambda term: term.print_quiz(0, 1, reuse=True),
        "a quiz has left the history",
    ),
    "points belong to an edition": (
        ("generator.marking.scoring.as_scored", lambda question, paper, quiz: question),
        lambda term: term.regrade(0, "Double", 6, in_browser=False),
        "the results",
    ),
}


def retake_twice(term):
    for quarters in (1, 4):
        term.retake(0, [(1, 1, Fraction(quarters, 4))])


# Each breaks one thing, with the step that then fails, and how.
BROKEN = {
    "a flagged number is confirmed": (
        ("generator.marking.screenfuls.Row.is_waiting", property(lambda row: row.can_flag)),
        lambda term: term.mark_by_the_screenful(0, [(0, 0, Fraction(1)), (1, 1, Fraction(0))]),
        "the results",
    ),
    "a slip lacks its comment": (
        ("generator.marking.feedback._printable", lambda comment: ""),
        lambda term: term.comment(0, 1),
        "the comments",
    ),
    "a retake knows of no other": (
        ("generator.builds.retake_links.find_retakes", lambda *_: []),
        retake_twice,
        "the final scores",
    ),
    "a retake's file misses a later retake": (
        ("generator.builds.markbooks._update_retakes", lambda *_: None),
        retake_twice,
        "the final scores in scores.csv",
    ),
}


def play(step):
    term = Term()
    try:
        term.begin("none", False, 1, [(1, 1, Fraction(quarters, 4)) for quarters in range(3)])
        step(term)
        term.a_retake_has_the_best_of_all_a_students_tries()
        term.each_score_is_its_students_in_every_output()
        term.just_those_who_use_a_screen_reader_have_its_files_of_their_own_copy()
        term.nothing_is_gone_unless_erased_and_nothing_erased_remains()
    finally:
        term.teardown()


@pytest.mark.parametrize("fault", RELEASED | BROKEN)
def test_the_term_fails_on_each_fault(fault, monkeypatch):
    patch, step, caught = (RELEASED | BROKEN)[fault]
    play(step)

    def faulty(term):
        monkeypatch.setattr(*patch)
        step(term)

    with pytest.raises(AssertionError, match=caught):
        play(faulty)


def test_the_term_fails_if_a_screen_readers_files_outlast_the_need(monkeypatch):
    def step(term):
        term.change_class(0, "reader", 0, "Zed {}", in_browser=False)

    play(step)
    monkeypatch.setattr("generator.builds.folder.READER_FORMS", ())
    with pytest.raises(AssertionError, match="the PDFs"):
        play(step)


def test_the_term_fails_if_progress_trusts_a_summary_that_is_out_of_date(monkeypatch):
    def step(term):
        term.regrade(0, "Double", 6, in_browser=False)
        term.write_progress(0)
        term.make_review(0, None)

    play(step)

    def faulty(term):
        monkeypatch.setattr("generator.builds.markbooks.save_summary", lambda *_: None)
        step(term)

    monkeypatch.setattr("generator.builds.summaries._stamp", lambda folder: "")
    with pytest.raises(AssertionError, match="the progress"):
        play(faulty)


@pytest.mark.parametrize("twin", [5, 7])
def test_a_namesake_may_take_up_a_screen_reader_and_give_it_up(twin):
    def step(term):
        term.make_class("none", False, twins=True, name_again=False)
        term.print_quiz(1, None, reuse=False)
        for _ in range(2):
            term.change_class(1, "reader", twin, "Zed {}", in_browser=False)
            term.just_those_who_use_a_screen_reader_have_its_files_of_their_own_copy()

    play(step)
