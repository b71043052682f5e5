"""Midterms, review packets, and what holds in every exam."""

from collections import Counter
from pathlib import Path

import pytest

from generator import api
from generator.api import StatsheetError
from generator.bank import shipped
from generator.bank.plan import SectionPlan, SlotPlan
from generator.record.front import front_lines, time_allowed
from generator.record.plain import plain_answer, plain_blocks
from generator.record.weights import section_share
from generator.sheets import edits
from tests.making import BANK, record_of, roster_of
from tests.marking.classroom import Heard

THREE = "describing,design,regression"
TESTS = ["correlation-test:one-tailed", "slope-test", "interpret-r"]


def minutes_by_unit(record):
    minutes = Counter()
    for question in record.versions[0].questions:
        minutes[record.plan.slot(question.slot).unit] += question.minutes
    return minutes


def repeated_stories(version):
    uses = Counter(question.story for question in version.all_questions if question.story)
    return [story for story, count in uses.items() if count > 1]


def rejections(version):
    conclusions = (plain_answer(q.parts[-1]).lower() for q in version.questions)
    return {"not reject" not in each for each in conclusions if "reject" in each}


def exam_of(*questions, **options):
    return api.draft(api.Plan("exam", questions=questions), api.Options(**options))


def timed_exam(**options):
    sections = (
        SectionPlan(title="One", minutes=30, weight=1, questions=("match-r", "regression-set")),
        SectionPlan(title="Two", minutes=22, weight=3, questions=("interpret-r", "interpret-r2")),
    )
    return api.draft(api.Plan("exam", sections=sections), api.Options(seed=1, **options))


def front(record):
    return plain_blocks(front_lines(record, record.versions[0]))


@pytest.mark.parametrize(
    ("course", "units", "minutes"),
    [
        ("ap", THREE, 50),
        ("ap", THREE, 30),
        ("alevel", "probability,normal,regression", 60),
        ("college", "categorical,random-variables", 45),
    ],
)
def test_a_midterm_fills_its_time_with_a_like_share_for_each_unit(course, units, minutes):
    record = record_of("exam", unit=units, course=course, minutes=minutes)
    spent = minutes_by_unit(record)
    assert spent.keys() == set(units.split(",")) and minutes - 5 < spent.total() <= minutes
    assert all(0.7 <= each * len(spent) / minutes <= 1.3 for each in spent.values())
    points = record.versions[0].points
    assert f"Time: {minutes} minutes. Total: {points} " in front(record)


def test_a_midterm_with_room_for_them_has_every_core_skill():
    record = record_of("exam", unit="describing,design", minutes=60)
    asked = {f"{slot.template}:{slot.case}" for slot in record.plan.slots}
    tests = (BANK.test(unit, "ap") for unit in ("describing", "design"))
    slots = [slot for test in tests for each in test.sections for slot in each.questions]
    core = [slot.template for slot in slots if slot.core and "grouped" not in slot.template[0]]
    assert len(core) > 10 and all(asked.intersection(names) for names in core)


def test_a_short_midterm_asks_a_long_questions_skills_one_by_one():
    asked = {slot.template for slot in record_of("exam", unit=THREE, minutes=50).plan.slots}
    assert {"interpret-slope", "interpret-r2", "read-residual-plot"} <= asked


def test_a_stand_in_that_is_multiple_choice_goes_with_the_others():
    choices, written = record_of("exam", unit=THREE, minutes=50).versions[0].sections
    assert "read-residual-plot" in {each.template for each in choices.questions}
    assert all(each.parts[-1].answer.kind != "choice" for each in written.questions)


def test_a_packet_has_the_core_of_each_units_test_before_anything_else():
    asked = {slot.template for slot in record_of("worksheet", unit="proportions,means").plan.slots}
    assert {"two-proportion-test", "proportion-test", "paired-inference", "two-mean-test"} <= asked


@pytest.mark.parametrize(("kind", "minutes"), [("exam", 60), ("worksheet", 120)])
def test_several_units_have_a_usual_length(kind, minutes):
    assert minutes - 5 < minutes_by_unit(record_of(kind, unit=THREE)).total() <= minutes


def test_a_number_of_questions_is_shared_equally():
    units = Counter(slot.unit for slot in record_of("exam", unit=THREE, size=9).plan.slots)
    assert list(units.values()) == [3, 3, 3]


def test_a_unit_that_gets_no_question_is_named():
    heard = Heard()
    api.draft(api.Plan("exam", unit=THREE), api.Options(size=2), listener=heard)
    assert 'no question is on "Linear regression"' in heard


def test_a_packet_goes_unit_by_unit_and_part_by_part_and_keeps_all_in_two_pages():
    record = record_of("worksheet", unit="design,categorical,normal", pages=2)
    sections = record.versions[0].sections
    titles = ["Collecting data", "Variables and categories", "Continuous distributions"]
    assert [section.title for section in sections] == titles and record.set_aside
    for section in sections:
        parts = [record.plan.slot(question.slot).part for question in section.questions]
        assert len(parts) > 1 and parts == sorted(parts)


def own_template(name, text):
    Path(f"{name}.yaml").write_text(f"question: Why?\nmodel: Because.\n{text}", encoding="utf-8")
    return f"{name}.yaml"


def test_another_shape_is_taken_before_a_story_is_repeated(here):
    stories = BANK.stories_of("xy")
    growing = next(s.id for s in stories if s.suits("exponential", "strong"))
    straight = next(s.id for s in stories if s.suits("linear", "strong") and s.id != growing)
    where = f"""where: 'story.id in ["{growing}", "{straight}"]'"""
    either = own_template("either", f"story: {{shape: [linear, exponential], {where}}}")
    versions = record_of(only=[either, either], versions=8).versions
    assert not any(map(repeated_stories, versions))


def test_an_exams_question_gives_up_its_story_to_a_later_one_that_has_no_other(here):
    first, second = [s.id for s in BANK.stories_of("xy") if s.suits("linear", "strong")][:2]
    wide = own_template("wide", f"""story: {{where: 'story.id in ["{first}", "{second}"]'}}""")
    narrow = own_template("narrow", f"""story: {{where: 'story.id == "{first}"'}}""")
    for version in exam_of(wide, narrow, seed=1, versions=8).versions:
        assert [question.story for question in version.questions] == [second, first]


@pytest.mark.parametrize("options", [{"versions": 8}, {"versions": 4, "same_story": True}])
def test_in_every_version_one_test_rejects_and_one_does_not(options):
    record = exam_of(*TESTS, seed=3, **options)
    assert all(rejections(version) == {True, False} for version in record.versions)


def test_the_verdicts_stay_mixed_for_a_late_student_and_after_new_numbers():
    record = edits.with_class(exam_of(*TESTS, seed=4), roster_of("Ada,1,1", "Bo,2,1", "Cy,3,1"))
    for number in (1, 2, 1):
        record = edits.redraw(record, number)
        assert all(rejections(version) == {True, False} for version in record.versions)


def test_a_case_is_kept_apart_from_just_the_case_that_it_gives_away(here):
    teller = own_template("teller", "gives_away: 'sd-from-data:meaning'")
    either = SlotPlan(template=("sd-from-data:meaning", "sd-from-data:table"))
    assert {exam_of(teller, either, seed=n).plan.slots[1].case for n in range(6)} == {"table"}


def test_one_case_may_give_away_what_another_does_not(here):
    cases = "cases: {loud: {gives_away: match-r}, quiet: {minutes: 3}}"
    teller, either = own_template("teller", cases), SlotPlan(template=("match-r", "r-swap-axes"))

    def second(case):
        return {
            exam_of(f"{teller}:{case}", either, seed=n).plan.slots[1].template for n in range(6)
        }

    assert second("loud") == {"r-swap-axes"} and second("quiet") == {"match-r", "r-swap-axes"}


def test_sections_have_the_times_and_weights_that_they_were_given():
    assert front(timed_exam(cover=True)).splitlines()[2:4] == [
        "One | 4 | 30 | 4 | 25%",
        "Two | 2 | 22 | 7 | 75%",
    ]
    text = front(timed_exam())
    assert "Time: 52 minutes. Total: 11 points. One: 4 points, 30 minutes." in text
    assert "25 × (One points ÷ 4) + 75 × (Two points ÷ 7)." in text


def test_times_and_weights_follow_edits():
    record = timed_exam()
    shorter = edits.remove(record, 2)
    assert "One: 1 point, 5 minutes." in front(shorter) and "(One points ÷ 1)" in front(shorter)
    other = edits.replace(record, 2, "r-swap-axes")
    assert time_allowed(other, other.versions[0]) == 52
    joined = edits.join_section(record, 1)
    assert front(joined) == "Time: 52 minutes. Total: 11 points."
    assert joined.versions[0].full_score == 11


def test_a_mixed_section_has_one_order_for_all_copies_and_another_for_another_seed():
    names = "match-r", "r-swap-axes", "identify-variables", "through-the-means"
    plan = api.Plan(sections=(SectionPlan(questions=names, mixed=True),))
    records = [api.draft(plan, api.Options(seed=seed, versions=2)) for seed in range(3)]
    orders = [{tuple(q.template for q in v.questions) for v in each.versions} for each in records]
    assert all(len(each) == 1 for each in orders) and len(set.union(*orders)) > 1


def test_a_quiz_file_may_be_a_midterm(untypeset):
    Path("mid.yaml").write_text("kind: exam\nunit: [design, normal]\nminutes: 20\n")
    assert "Time: 20 minutes." in front(api.build("mid.yaml").record)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("sections: [{weight: 1, questions: match-r}, {questions: match-r}]", "every section"),
        ("kind: quiz\nsections: [{minutes: 5, questions: match-r}]", "only an exam"),
    ],
)
def test_weights_and_times_that_cannot_hold_are_refused(here, text, words):
    Path("bad.yaml").write_text(text)
    with pytest.raises(StatsheetError, match=words):
        api.build("bad.yaml")


def test_the_same_is_refused_in_python():
    sections = SectionPlan(weight=1, questions=("match-r",)), SectionPlan(questions=("match-r",))
    with pytest.raises(StatsheetError, match="every section"):
        api.Plan("exam", sections=sections)


def shares(record):
    version = record.versions[0]
    return [str(section_share(version, each)) for each in version.sections]


def test_a_split_section_shares_its_weight_by_points_and_joined_ones_add_theirs():
    split = edits.split_section(timed_exam(), 2, "The set")
    assert shares(split) == ["6.3", "18.8", "75"]
    assert shares(edits.join_section(split, 1)) == ["25", "75"]


def test_a_written_question_after_a_last_section_of_choices_keeps_the_weights(here):
    Path("final.yaml").write_text(
        "sections:\n- {weight: 60, questions: interpret-r}\n"
        "- {weight: 40, instructions: Circle one., questions: match-r}"
    )
    plan = api.Plan("exam", sections=BANK.quiz_file(Path("final.yaml")).sections)
    record = edits.add(api.draft(plan), own_template("why", "rubric: [one, two, three]"))
    assert shares(record) == ["60", "10", "30"]


@pytest.fixture
def pairs(here):
    rows = (f"{x},{2 * x + x * 7 % 5}" for x in range(1, 13))
    Path("pairs.csv").write_text("\n".join(("x,y", *rows)))
    return "pairs.csv"


def test_data_questions_that_undo_the_weights_are_noticed(pairs):
    heard, sections = Heard(), (SectionPlan(weight=1, questions=("match-r",)),) * 2
    api.draft(api.Plan("exam", sections=sections), api.Options(data=pairs), listener=heard)
    assert "the score is the sum of the points" in heard


def test_a_mixed_section_prints_the_data_before_the_questions_on_them(pairs):
    on_data = ["data-describe", "data-line", "data-predict"]
    plan = api.Plan(sections=(SectionPlan(questions=(*on_data, "match-r"), mixed=True),))
    record = api.draft(plan, api.Options(seed=1, data=pairs))
    assert [slot.template for slot in record.plan.slots if slot.on_data] == on_data


def test_no_plan_says_to_circle_what_a_scanned_copy_has_bubbles_for():
    plans = shipped.files_by_id("courses/mocks/*.yaml").values()
    plans = [*plans, *(p for u in shipped.unit_files().values() for p in u.parent.glob("plans/*"))]
    assert plans and not [path for path in plans if "Circle " in path.read_text("utf-8")]
