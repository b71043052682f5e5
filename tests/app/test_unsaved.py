"""What the server does not have never looks saved, and is sent once the server is back."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from generator import api
from generator.api import marking
from generator.app.workspace import classes, own_questions
from generator.app.workspace.preferences import preferences
from tests.app.test_marking import Marker
from tests.marking.classroom import roster, row, table

pytestmark = pytest.mark.browser


@contextmanager
def stopped(teacher):
    teacher.page.route("**/*", lambda route: route.abort())
    yield
    teacher.settle()
    teacher.page.unroute("**/*")


def warning(teacher):
    return teacher.page.get_by_text("Some of this page is not saved.")


def test_a_title_that_was_not_saved_goes_before_the_next_change(teacher, server, home, saved):
    folder, page = saved()[0], teacher.page
    teacher.visit(f"/quiz/{server.state.build_name(folder)}")
    teacher.settle()
    page.get_by_label("Title").fill("Typed")
    expect(page.locator("#saved")).to_be_hidden()
    with stopped(teacher):
        teacher.type("Title", "Offline")
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    teacher.check_access()
    teacher.press("Remove question 1")
    record = api.open_build(folder, home)[1]
    assert (record.title, len(record.versions[0].questions)) == ("Offline", 2)
    expect(page.locator("#saved")).to_be_visible()
    expect(warning(teacher)).to_be_hidden()
    teacher.type("Title", "")
    expect(page.locator("#saved")).to_be_hidden()


def test_a_students_name_and_tick_are_sent_again(teacher, home):
    kept = classes.save_class(home, roster())
    teacher.visit(f"/classes/{kept.key}")
    with stopped(teacher):
        teacher.type("Name of Ada Okafor", "Ada Okoro")
        teacher.page.get_by_label("Large print for José Peña").check()
    teacher.press("Save it now")
    ada, jose, *_ = classes.read_class(kept).students
    assert (ada.name, jose.large_print) == ("Ada Okoro", True)
    expect(warning(teacher)).to_be_hidden()


def test_a_setting_is_sent_again_and_old_news_of_saving_is_hidden(teacher, home):
    teacher.visit("/settings")
    teacher.choose("Paper", "A4")
    with stopped(teacher):
        teacher.type("School or class", "Hillside")
    expect(warning(teacher)).to_be_visible()
    assert teacher.page.get_by_text("Saved.", exact=True).is_hidden()
    teacher.page.keyboard.press("Enter")
    teacher.settle()
    assert preferences(home).header == "Hillside"


def test_a_tick_or_a_typed_answer_that_did_not_arrive_shows_it(teacher, server, home):
    m = Marker(teacher, server, home)
    marking.mark(m.folder, [table(home / "typed.csv", row(m.record, 0, {"3": ""}))], pdfs=False)
    m.visit("/questions")
    expect(m.page.locator("#place")).to_contain_text("Ada")
    m.keys("1")
    with stopped(teacher):
        m.keys("2", "r")
    expect(m.page.get_by_role("button", pressed=True)).to_have_count(1)
    m.visit("/paper?paper=1")
    with stopped(teacher):
        m.page.locator("#response-2c").fill("5")
        expect(warning(teacher)).to_be_visible()
    m.keys("Enter")
    assert m.marks("2c", "response") == ["5"]


def test_a_template_says_it_is_saved_only_when_it_is(teacher, home):
    text = "title: Sums\nquestion: Double 4.\nnumber: 8\n"
    kept = own_questions.save_question(home, "Sums", text)
    teacher.visit(f"/questions/{kept.key}")
    teacher.settle()
    with stopped(teacher):
        teacher.page.get_by_label("The template").fill(text.replace("Double", "Twice"))
        expect(warning(teacher)).to_be_visible()
    expect(teacher.page.get_by_text("Saved as you type")).to_be_hidden()
    teacher.press("Save it now")
    expect(teacher.page.get_by_text("Saved as you type")).to_be_visible()
    assert "Twice 4" in kept.path.read_text()
