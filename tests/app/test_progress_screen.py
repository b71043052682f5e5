"""The Progress screen, in a browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from generator import api
from generator.app.workspace import classes
from generator.app.workspace.own_questions import save_question
from tests.app.browsing import pdf_pages
from tests.marking.classroom import roster
from tests.marking.school_year import QUESTION, hand_in

LIST = "Name,Period\nAda Obi,1\nBo Marsh,1\nCy Quist,2\n{},2"
RESIDUALS = ["compute-residual", "residual-from-scatterplot", "observed-from-residual"]


def sit(home, listed, signs, plan):
    record = api.draft(plan, api.Options(versions=1, seed=len(api.history(home))), listed)
    return hand_in(api.store(record, home=home), signs, home)


@pytest.mark.browser
def test_a_teacher_sees_the_year_follows_it_to_a_paper_and_makes_a_review(teacher, home):
    plan, page = api.Plan(questions=RESIDUALS), teacher.page
    sit(home, roster(LIST.format("Jon Roy")), {"Ada Obi": "-++", "Jon Roy": "+"}, plan)
    file = classes.save_class(home, roster(LIST.format("John Roy")), "Year 12")
    sit(home, classes.read_class(file), {"Ada Obi": "--+", "Bo Marsh": "+??"}, plan)
    teacher.visit(f"/classes/{file.key}")
    page.get_by_role("link", name="Progress").click()
    cells = page.locator(".levels tbody td")
    none, few = "– no marked work", "few answers: too little evidence"
    # (2 × ½ + 1) ÷ (3 × ½ + 3) of questions that are worth the same.
    expect(cells).to_have_text(["44%, weak", few, none, none])
    teacher.check_access()

    teacher.button("Say who is who").click()
    page.get_by_role("radio", name="The same student").check()
    teacher.follow("Go on")
    expect(cells.last).to_have_text("100%")
    page.get_by_role("link", name="Mistakes that come back").click()
    page.get_by_text("1 student, 1 more than once").first.click()
    teacher.check_access()
    page.get_by_role("link", name="Ada Obi").first.click()
    expect(page.get_by_text("residual plots, on 2 papers").first).to_be_visible()
    teacher.check_access()
    page.locator(".papers a").last.click()
    expect(page.get_by_role("heading", name="Ada Obi")).to_be_visible()

    teacher.visit(f"/classes/{file.key}/progress/quizzes")
    teacher.button("Ask again").click()
    page.get_by_label("Someone else").check()
    teacher.follow("Go on")
    expect(cells.last).to_have_text(none)
    page.get_by_role("link", name="Section 1").click()
    with page.expect_download() as arriving:
        teacher.button("A page a student").click()
    ada, bo = pdf_pages(Path(arriving.value.path()).read_bytes())
    assert "Ada Obi" in ada and "Bo Marsh" in bo
    teacher.press("Make a review")
    page.get_by_label("Minutes").fill("6")
    teacher.follow("Make it")
    expect(page.get_by_text("students may have different questions")).to_be_visible()
    assert not page.get_by_text("has changed").count()
    record = api.open_build(None, home)[1]
    assert [each.name for each in record.students] == ["Ada Obi", "Bo Marsh"]


@pytest.mark.browser
def test_a_review_has_the_teachers_own_questions_that_were_sat_and_no_others(teacher, home):
    sat = save_question(home, "Sat", QUESTION.format(5))
    save_question(home, "Unused", QUESTION.format(6))
    save_question(home, "Broken", "question: [")
    file = classes.save_class(home, roster(LIST.format("Di Duval")))
    sit(home, classes.read_class(file), {"Ada Obi": "-"}, api.Plan(questions=[str(sat.path)]))
    teacher.visit(f"/classes/{file.key}/progress")
    teacher.press("Make a review")
    teacher.page.get_by_label("Minutes").fill("90")
    teacher.follow("Make it")
    slots = api.open_build(None, home)[1].plan.slots
    assert [each.template for each in slots if each.file] == ["my-sat"]


def test_many_parts_show_as_units_that_open(client, home):
    file = classes.save_class(home, roster(LIST.format("Di Duval")))
    address = f"/classes/{file.key}/progress"
    assert "Nothing is marked yet" in client.get(address).text
    for unit in ("regression", "describing", "design"):
        sit(home, classes.read_class(file), {"Ada Obi": "+"}, api.Plan(unit=unit))
    whole, one = (client.get(f"{address}?unit={unit}").text for unit in ("", "design"))
    assert "Collecting data" in whole and "Bias in surveys" not in whole
    assert "Bias in surveys" in one and "Center and spread" not in one
    assert "One quantitative variable" in whole and "Describing data" not in whole
    for gone in ("/students/nobody", "?section=9", "/files/record.json", "/files/progress.pdf"):
        assert client.get(address + gone).status_code == 404
