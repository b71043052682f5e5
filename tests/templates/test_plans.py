"""What the shipped worksheets, quizzes and exams must hold, in each course."""

from itertools import pairwise

import pytest

from generator.bank.library import split_case
from generator.record.plain import plain_blocks
from tests.making import BANK, REGRESSION, record_of

PARTS = range(1, 11)
SHEETS = [(part, course) for part in PARTS for course in ("ap", "alevel")]


def named(slots):
    return {split_case(name)[0] for slot in slots for name in slot.template}


def questions(record):
    return [question for section in record.versions[0].sections for question in section.questions]


def boxes(record):
    sections = record.versions[0].sections
    return [block for section in sections if section.boxed for block in section.notes]


@pytest.mark.parametrize(("part", "course"), SHEETS)
def test_a_worksheet_is_full_and_never_sets_one_task_twice_running(part, course):
    ids = [each.template for each in questions(record_of("worksheet", part, course=course))]
    assert len(ids) in (range(3, 5) if part == 6 else range(8, 13))
    assert all(first != second for first, second in pairwise(ids))


@pytest.mark.parametrize(("part", "course"), SHEETS)
def test_a_quiz_is_short_whichever_questions_it_draws(part, course):
    slots = BANK.chapter("regression", part).in_course(course).quiz
    assert sum(max(BANK.template(name).minutes for name in slot.template) for slot in slots) <= 17


@pytest.mark.parametrize("course", ["ap", "alevel"])
def test_an_exam_covers_the_unit_and_no_more(course):
    file = BANK.quiz_file(REGRESSION / f"plans/exam-{course}.yaml")
    slots = [*file.questions, *(slot for section in file.sections for slot in section.questions)]
    assert set(range(1, 7)) <= {BANK.template(n).part for n in named(slots)} <= set(range(1, 8))


def test_the_ap_exam_has_one_set_of_three_and_then_long_questions():
    choices, written = record_of("exam").versions[0].sections
    assert {part.answer.kind for each in choices.questions for part in each.parts} == {"choice"}
    assert [len(each.parts) for each in choices.questions if len(each.parts) > 1] == [3]
    assert all(8 <= sum(part.points for part in each.parts) <= 14 for each in written.questions)


def test_the_alevel_exam_has_sums_coding_and_reliability():
    found = {each.template for each in questions(record_of("exam", course="alevel"))}
    assert {"pmcc-from-sums", "line-from-sums", "coded-line", "interpolate-or-extrapolate"} <= found


def test_no_alevel_exam_has_a_choice_a_printout_or_leverage():
    names = named(BANK.quiz_file(REGRESSION / "plans/exam-alevel.yaml").questions)
    for part in PARTS:
        slots = BANK.chapter("regression", part).in_course("alevel").exam
        assert slots
        names |= {name for slot in slots for name in slot.template}
    for template in map(BANK.template, names):
        assert not {"printouts", "influence"} & set(template.tags), template.id
        assert all(task.kinds != ["choice"] for task in template.tasks), template.id


@pytest.mark.parametrize("shapes", [{"outlier", "leverage", "influential"}, {"curved"}])
def test_the_exam_can_draw_a_telling_shape_only_once(shapes):
    sections = BANK.quiz_file(REGRESSION / "plans/exam-ap.yaml").sections
    templates = map(BANK.template, named(slot for each in sections for slot in each.questions))
    assert sum(bool(each.story and shapes & set(each.story.shape)) for each in templates) == 1


@pytest.mark.parametrize("part", [3, 4])
def test_the_key_ideas_draw_the_gaps(part):
    figures = [each for each in boxes(record_of("worksheet", part)) if each.block == "figure"]
    assert any(layer.layer == "gaps" for figure in figures for layer in figure.layers)


@pytest.mark.parametrize("part", [1, 2, 3, 4, 8, 9, 10])
def test_frames_and_calculator_steps_stand_in_boxes(part):
    text = plain_blocks(boxes(record_of("worksheet", part)))
    assert all(words in text for words in ("TI-84", "Desmos", "[y]" if part < 8 else "["))


@pytest.mark.parametrize("course", ["ap", "alevel"])
@pytest.mark.parametrize("part", [8, 9, 10])
def test_a_further_part_keeps_to_its_own_topic(part, course):
    plan = BANK.chapter("regression", part).in_course(course)
    slots = [*(slot for each in plan.worksheet for slot in each.questions), *plan.quiz, *plan.exam]
    assert {BANK.template(name).part for name in named(slots)} == {part}
