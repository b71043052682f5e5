"""A review gives each student what they need, within the minutes, and never says why."""

from pathlib import Path

import pytest

from generator import api
from generator.marking.progress import CoursePart
from generator.record.file import to_json
from tests.app.browsing import pdf_pages
from tests.marking.classroom import Heard
from tests.marking.school_year import PEOPLE, hand_in, listed, sit

pytestmark = pytest.mark.usefixtures("untypeset")


@pytest.fixture
def roster(untypeset):
    """Ada is weak in part 2, and Bo in part 3. Cy has no weakness, and Di no marks."""
    path = listed()
    sit(path, {"Ada Obi": "+", "Bo Marsh": "+", "Cy Quist": "+"}, 1)
    sit(path, {"Ada Obi": "-", "Bo Marsh": "+", "Cy Quist": "+"}, 2)
    sit(path, {"Ada Obi": "++-", "Bo Marsh": "-", "Cy Quist": "+"}, 3)
    sit(path, {"Ada Obi": "+", "Bo Marsh": "+", "Cy Quist": "+"}, 4)
    return path


def review(roster, listener=None, **options):
    return api.review(api.Options(roster=roster, **{"seed": 5} | options), listener or Heard())


def parts_of(record):
    return {
        copy.student.name: [record.plan.slot(each.slot).part for each in version.questions]
        for copy, version in record.handouts()
    }


def minutes_of(record):
    return [sum(each.minutes for each in version.questions) for version in record.versions]


def test_each_student_gets_their_weakest_part_and_one_question_from_a_while_ago(roster):
    record = review(roster, heard := Heard(), minutes=9).record
    parts = parts_of(record)
    assert (parts["Ada Obi"][0], {*parts["Ada Obi"][1:]}) == (1, {2})
    assert (parts["Bo Marsh"][0], {*parts["Bo Marsh"][1:]}) == (1, {3})
    assert parts["Cy Quist"] and 3 in parts["Di Duval"]
    assert "these get the class's weakest: Di Duval." in heard
    sat = [api.open_build(each.folder)[1] for each in api.history()[1:]]
    seen = {(q.stem, q.parts) for each in sat for v in each.versions for q in v.questions}
    assert seen.isdisjoint((q.stem, q.parts) for v in record.versions for q in v.questions)
    assert to_json(review(roster, minutes=9).record) == to_json(record)


def test_every_sheet_fits_its_minutes_and_a_late_students_does_too(roster):
    for minutes in (3, 7, 20, 45):
        build = review(roster, minutes=minutes)
        assert all(minutes / 2 <= each <= minutes for each in minutes_of(build.record))
    late = listed([*PEOPLE, "Eve Late,49"])
    record = api.edit(review(roster, minutes=7).folder, options=api.Options(roster=late)).record
    assert len(record.versions) == 5 and max(minutes_of(record)) <= 7
    assert parts_of(api.edits.renew(record)) == parts_of(record)
    assert max(minutes_of(api.build(build.folder, api.Options(roster=late)).record)) <= 45


def test_a_late_student_and_a_spare_copy_get_what_most_need_and_not_the_first_students(untypeset):
    path = listed()
    sit(path, {"Ada Obi": "-", "Bo Marsh": "+", "Cy Quist": "+", "Di Duval": "+"}, 2)
    sit(path, {"Ada Obi": "+", "Bo Marsh": "-", "Cy Quist": "-", "Di Duval": "-"}, 3)
    late = api.Options(roster=listed([*PEOPLE, "Eve Late,49"], "later"))
    record = api.edit(review(path, minutes=9).folder, options=late).record
    parts = parts_of(record)
    assert parts["Eve Late"] == parts["Bo Marsh"] != parts["Ada Obi"]
    spare = api.edits.make_up(record).versions
    (questions,) = (each.questions for each in spare if not each.unique)
    assert [record.plan.slot(each.slot).part for each in questions] == parts["Bo Marsh"]


def test_too_few_minutes_are_refused_and_so_is_a_class_with_no_marks(untypeset):
    with pytest.raises(api.StatsheetError, match="Mark a quiz of theirs first"):
        review(path := listed())
    sit(path, {"Ada Obi": "-"}, 2, "review")
    with pytest.raises(api.StatsheetError, match="No question fits in 3 minutes"):
        review(path, minutes=3)


def test_with_versions_it_is_one_warm_up_on_the_classs_weakest(roster):
    record = review(roster, minutes=8, versions=2).record
    assert [version.label for version in record.versions] == ["A", "B"]
    assert {part for own in parts_of(record).values() for part in own} == {3}
    assert len(record.students) == 4 and max(minutes_of(record)) <= 8


def test_a_sheet_says_nothing_of_why_and_counts_once_it_is_marked(roster):
    build = review(roster, minutes=9)
    text = " ".join(pdf_pages(api.render(build.record, "pdf", engine="typst"))).lower()
    assert "review" in text and "ada obi" in text
    assert not any(word in text for word in ("weakest", "while ago", "retake", "part 2", "lost"))
    assert {s.title for v in build.record.versions for s in v.sections} == {""}

    def level():
        report = api.progress(api.Options(roster=roster, engine="typst"))
        return report.progress.students[0].parts[CoursePart("regression", 2)].level

    assert level() == 0
    hand_in(build.folder, {"Ada Obi": "+", "Bo Marsh": "-"})
    assert level() > 30
    assert api.retake(build.folder).record.students[0].name == "Bo Marsh"


def test_it_follows_the_course_and_topics_of_the_quizzes_and_asks_nothing_untaught(untypeset):
    path = listed()
    sit(path, {"Ada Obi": "-"}, 3, "means", course="ap")
    sit(path, {"Ada Obi": "-"}, 1, "review", course="alevel")
    sit(path, {"Ada Obi": "-"}, 3, course="alevel", skip=["s"])
    met = {s.template for e in api.history(Path()) for s in api.open_build(e.folder)[1].plan.slots}
    record = review(path, minutes=60).record
    assert (record.course, record.plan.skip) == ("alevel", ("s",))
    assert "interpret-s" not in {slot.template for slot in record.plan.slots}
    summing = {slot.template for slot in record.plan.slots if slot.unit == "review"}
    assert summing and summing <= met
