"""The unit on proportions: its reference values, its verdicts, and that its solver can fail."""

import re
from decimal import Decimal

import pytest

from generator.errors import StatsheetError
from generator.questions.question import QuestionMaker, find_story
from generator.record.plain import plain_answer, plain_blocks
from tests.audit import filled
from tests.making import BANK, preview_question, question_of, templates_of
from tests.solver.marking import WRONG, mark

LESSONS = {
    1: "proportion-conditions proportion-interval proportion-sample-size",
    2: "proportion-test",
    3: "two-proportion-interval two-proportion-test",
}
WHOLE_TESTS = [
    "proportion-test:full",
    "two-proportion-test:samples",
    "two-proportion-test:experiment",
]
WHOLE_INTERVALS = ["proportion-interval:full", "two-proportion-interval:full"]
TWO_GROUPS = {"x1": 120, "n1": 300, "x2": 60, "n2": 200}


def with_story(name, **pins):
    values = {name: Decimal(value) for name, value in pins.items()}
    maker = QuestionMaker(BANK, "ap", story=find_story(BANK, "eats-breakfast"), pins=values)
    return preview_question(maker, BANK.template(name), 1)


def ends(part):
    return str(part.answer.low.value), str(part.answer.high.value)


def test_the_unit_is_its_syllabus():
    expected = {(part, name) for part, names in LESSONS.items() for name in names.split()}
    assert {(BANK.template(name).part, name) for name in templates_of("proportions")} == expected


@pytest.mark.parametrize("seed", range(4))
def test_a_textbooks_test_needs_no_story_and_no_case(seed):
    question = question_of("proportion-test", seed, successes="112", n="200", p0="0.5")
    _, z, p, conclusion = question.parts
    assert "200 from a large population has 112 successes" in plain_blocks(question.stem)
    assert (str(z.answer.value), str(p.answer.value)) == ("1.70", "0.0897")
    assert p.answer.low <= Decimal("0.0892") <= p.answer.high
    assert "do not reject" in plain_answer(conclusion)


def test_a_small_p_value_reads_the_same_in_the_key_its_working_and_the_conclusion():
    question = question_of("proportion-test", successes="70", n="100", p0="0.51", level="10")
    *_, p, conclusion = question.parts
    assert plain_answer(p) == "0.00014" and "is 0.00014." in plain_blocks(p.solution)
    assert plain_answer(conclusion).startswith("P = 0.00014 is less than 0.10,")


def test_a_pinned_alternative_that_the_data_go_against_has_a_large_p_value():
    question = question_of("proportion-test", successes="112", n="200", p0="0.5", side="-1")
    assert str(question.parts[2].answer.value) == "0.9552"


@pytest.mark.parametrize(
    ("successes", "z", "p"), [("100", "0", "1"), ("103", "0.42", "0.6714"), ("150", "7.07", "0")]
)
def test_a_textbooks_sample_may_be_at_its_claim_or_far_from_it(successes, z, p):
    question = question_of("proportion-test", successes=successes, n="200", p0="0.5")
    assert [part.answer.value for part in question.parts[1:3]] == [Decimal(z), Decimal(p)]


@pytest.mark.parametrize(("seed", "level"), [(0, "95"), (1, "0.95"), (2, "95"), (3, "95")])
def test_a_textbooks_interval_needs_no_story_and_no_case(seed, level):
    question = question_of("proportion-interval", seed, successes="112", n="200", level=level)
    assert ends(question.parts[2]) == ("0.491", "0.629")


def test_pinned_numbers_that_fail_a_condition_are_not_said_to_meet_it():
    with pytest.raises(StatsheetError, match='"conditions hold" fails'):
        with_story("proportion-interval:full", successes=4, n=20, level=95)


@pytest.mark.parametrize(
    ("name", "pins"),
    [
        ("proportion-interval", {"successes": "3", "n": "20"}),
        ("proportion-interval", {"successes": "19", "n": "20"}),
        ("proportion-test", {"successes": "4", "n": "20", "p0": "0.1"}),
    ],
)
def test_a_textbooks_counts_that_no_book_would_pass_are_refused(name, pins):
    with pytest.raises(StatsheetError, match="5 successes and 5 failures"):
        question_of(name, **pins)


def test_a_large_samples_proportion_may_be_carried_at_three_decimals_but_not_two():
    z = question_of("proportion-test", successes="2048", n="4040", p0="0.5").parts[1].answer
    assert z.value == Decimal("0.88")
    assert Decimal("0.89") <= z.high <= Decimal("0.90")


def test_a_rare_events_interval_is_interpreted_as_it_is_keyed():
    *_, interval, meaning = question_of("proportion-interval", successes="25", n="2000").parts
    assert ends(interval) == ("0.0076", "0.0174")
    assert "from 0.0076 to 0.0174" in plain_answer(meaning)


def test_each_honest_critical_value_gives_a_sample_size_of_its_own():
    answer = (
        question_of("proportion-sample-size:no-guess", level="98", margin="0.04").parts[0].answer
    )
    assert (answer.value, answer.low, answer.high) == (846, 846, 846)
    assert [rival.value for rival in answer.rivals] == [849]


def test_two_groups_give_the_reference_values():
    _, z, p, _ = with_story("two-proportion-test:steps", **TWO_GROUPS).parts
    assert (str(z.answer.value), str(p.answer.value)) == ("2.28", "0.0225")
    assert "2.282" in plain_blocks(p.solution)
    interval = with_story("two-proportion-interval:steps", **TWO_GROUPS).parts[1]
    assert ends(interval) == ("0.016", "0.184")


@pytest.mark.parametrize("name", WHOLE_TESTS)
def test_a_whole_test_has_ten_points_and_one_verdict_for_every_accepted_p_value(name):
    verdicts = set()
    for question in (question_of(name, seed) for seed in range(12)):
        assert sum(part.points for part in question.parts) == 10
        level = Decimal(re.search(r"(\d+)% level", plain_blocks(question.stem))[1]) / 100
        p, rejects = question.parts[4].answer, "so reject" in plain_answer(question.parts[5])
        assert (p.low < level, p.high < level) == (rejects, rejects)
        verdicts.add(rejects)
    assert verdicts == {True, False}


@pytest.mark.parametrize("name", WHOLE_INTERVALS)
def test_a_whole_interval_has_ten_points_and_either_verdict(name):
    questions = [question_of(name, seed) for seed in range(12)]
    assert {sum(part.points for part in each.parts) for each in questions} == {10}
    assert {plain_answer(each.parts[-1]).split(".")[0] for each in questions} == {"Yes", "No"}


@pytest.mark.parametrize("name", [*WHOLE_TESTS, *WHOLE_INTERVALS])
def test_the_solver_refuses_each_written_answer_of_another_question(name):
    question, other = filled(name, "ap", 1), filled(name, "ap", 2)
    assert not mark(question).faults
    for part, rival in zip(question["parts"], other["parts"], strict=True):
        own = part["answer"]
        if own["kind"] == "text" and own["model"] != rival["answer"]["model"]:
            part["answer"] = rival["answer"]
            if "assigned to the groups" not in str(own["model"]):
                assert WRONG in dict(mark(question).faults), part["label"]
            part["answer"] = own


def test_a_percentage_pinned_for_a_proportion_is_named_as_the_fault():
    with pytest.raises(StatsheetError, match="p0 must be above 0 and below 1"):
        question_of("proportion-test", successes="112", n="200", p0="50")
