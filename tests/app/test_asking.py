"""What the browser page asks before it acts, and regrading and restoring marks there."""

from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from generator import api
from generator.api import marking
from generator.app.workspace import classes, drafts
from generator.app.workspace.data_files import save_data
from tests.app.test_marking import Marker
from tests.marking.classroom import read, roster, row, table, wrong_letter

pytestmark = pytest.mark.browser


@pytest.fixture
def marked(teacher, server, home):
    """Out of 10: Ada has lost question 1, José has lost a third of question 3, and Sam nothing."""
    m = Marker(teacher, server, home)
    lost = [{"1": wrong_letter(m.versions[0])}, {"3": "2"}, {}]
    rows = (row(m.record, index, changes) for index, changes in enumerate(lost))
    marking.mark(m.folder, [table(home / "typed.csv", *rows)], pdfs=False)
    drafts.mark_printed(m.folder, home)
    return m


def scores(m):
    return [f"{r['score']}/{r['out_of']}" for r in read(m.folder / "scores.csv") if r["score"]]


def dialog(teacher, title):
    shown = teacher.page.get_by_role("dialog", name=title)
    expect(shown).to_be_visible()
    return shown


def test_a_like_name_in_a_file_of_answers_is_shown_beside_the_students(teacher, server, home):
    m = Marker(teacher, server, home, names="Maria Garcia\nKit Marsh\nNoor Aziz", versions=1)
    m.visit()
    m.upload(
        "Drop files here", table(home / "a.csv", row(m.record, 0, {"student": "Mario Garcia"}))
    )
    asked = dialog(teacher, "Is this the same student?")
    expect(asked.locator(".person .name")).to_have_text(["Maria Garcia", "Mario Garcia"])
    teacher.check_access()
    teacher.button("Go on").click()
    expect(asked).to_be_visible()
    assert not (m.folder / "marks.json").exists()
    asked.get_by_label("The same student").check()
    teacher.press("Go on")
    scored = {r["student"]: r["score"] for r in read(m.folder / "scores.csv") if r["score"]}
    assert scored == {"Maria Garcia": "10"}


def test_students_who_sat_each_others_copies_are_marked_on_those(teacher, server, home):
    m = Marker(teacher, server, home)
    ada, jose = row(m.record, 0), row(m.record, 1, {"3": "0"})
    for name in ("student", "student_id"):
        ada[name], jose[name] = jose[name], ada[name]
    m.visit()
    m.upload("Drop files here", table(home / "swapped.csv", ada, jose))
    expect(dialog(teacher, "Did they sit each other’s copies?")).to_contain_text(
        "José Peña sat Ada"
    )
    teacher.check_access()
    teacher.press("Mark each on that copy")
    assert scores(m) == ["7/10", "10/10"]


def test_points_and_credit_are_changed_on_the_results_and_undone(marked, teacher):
    marked.visit("/results")
    teacher.page.get_by_label("Points for 3. Explain a mean").fill("6")
    with teacher.page.expect_navigation():
        teacher.page.keyboard.press("Enter")
    assert scores(marked) == ["12/13", "11/13", "13/13"]
    expect(teacher.page.locator("#said")).to_contain_text("Rescored")
    teacher.check_access()
    teacher.follow("Undo")
    assert scores(marked) == ["9/10", "9/10", "10/10"]
    with teacher.page.expect_navigation():
        teacher.button("Give everyone its points").first.click()
    assert scores(marked) == ["10/10", "9/10", "10/10"]
    teacher.follow("Take that back")
    assert scores(marked) == ["9/10", "9/10", "10/10"]


def test_a_change_that_would_give_two_totals_offers_a_new_quiz(marked, teacher, home):
    teacher.visit(marked.address.removesuffix("/marks"))
    teacher.button("Remove question 1").click()
    teacher.button("Make a new edition").click()
    expect(dialog(teacher, "This quiz is marked")).to_contain_text("give it 0 points")
    teacher.check_access()
    teacher.follow("Make a new quiz")
    expect(teacher.page.locator(".item")).to_have_count(2)
    assert (len(api.history(home)), scores(marked)) == (2, ["9/10", "9/10", "10/10"])


def test_damaged_marks_are_restored_with_one_button(marked, teacher):
    path = marked.folder / "marks.json"
    path.write_bytes(path.read_bytes()[:-10])
    marked.visit("/results")
    teacher.check_access()
    teacher.follow("Restore")
    assert [script.score for script in marking.open_marks(marked.folder).sat] == [9, 9, 10]


def test_moodles_own_column_is_filled_once_its_total_is_given(marked, teacher, home):
    export = home / "moodle.csv"
    export.write_text("First name,Last name,ID number,Quiz: Fruit quiz (Real)\nAda,Okafor,0041,-\n")
    marked.visit("/results")
    marked.upload("Drop the export here", export)
    dialog(teacher, "What is it out of?").get_by_label("Its maximum grade").fill("20")
    teacher.check_access()
    with teacher.page.expect_download() as arriving:
        teacher.page.keyboard.press("Enter")
    assert Path(arriving.value.path()).read_text().splitlines()[1] == "Ada,Okafor,0041,18"


def test_a_scanned_page_is_moved_to_another_student_or_removed(teacher, server, home):
    m = Marker(teacher, server, home, names=None)
    m.scan([0, 0])
    m.visit("/names")
    teacher.type("Student", "Noor")
    teacher.type("Student", "Kit")
    for name, button in (("Noor", "It is someone else’s"), ("Kit", "Remove this page")):
        m.visit("/papers")
        m.page.get_by_role("link", name=name).click()
        m.page.get_by_text("Scans, and a paper").click()
        teacher.check_access()
        teacher.follow(button)
    book = marking.open_marks(m.folder)
    assert [len(s.paper.pages) for s in book.scripts if s.paper and s.paper.pages] == [1]
    assert len(book.unmatched) == 1


def test_no_question_is_dropped_to_fit_until_the_teacher_agrees(teacher):
    teacher.follow("Quiz on part 3")
    count = teacher.page.locator(".item").count()
    teacher.tab("Class and page")
    half = teacher.page.get_by_label("Two to a side")
    half.click()
    dialog(teacher, "Not everything fits")
    teacher.check_access()
    teacher.page.keyboard.press("Escape")
    teacher.settle()
    expect(half).not_to_be_checked()
    half.click()
    teacher.press("Leave them out")
    assert teacher.page.locator(".item").count() < count
    half.click()
    expect(teacher.page.locator(".item")).to_have_count(count)


def test_erasing_says_whose_each_thing_is_and_leaves_a_table_unless_told(teacher, home, saved):
    kept = classes.save_class(home, roster("Ada Okafor\nKit Marsh"), "3B")
    folder, _ = saved(roster=classes.read_class(kept))
    other, _ = saved(roster=roster("Noor Aziz\nWim Oud"), class_name="3B")
    cells = b"Name,Height,Span\nAda Okafor,150,149\nKit Marsh,160,163\nA,170,168\nB,180,179\n"
    data = save_data(home, api.Upload("Arms", cells + b"C,190,193\n"))
    teacher.visit(f"/classes/{kept.key}")
    teacher.page.locator(".danger").first.click()
    asked = dialog(teacher, "Erase “3B” for good?")
    for words in ("This class’s", "Another class of this name: Noor Aziz", "It names Ada Okafor"):
        expect(asked).to_contain_text(words)
    teacher.check_access()
    teacher.follow("Erase")
    assert [path.exists() for path in (kept.path, folder, other, data.path)] == [0, 0, 1, 1]


def test_bringing_a_quiz_up_to_date_asks_whether_a_newcomer_is_the_leaver(
    teacher, server, home, saved
):
    kept = classes.save_class(home, roster("Sam Lee\nBo Kim"), "3B")
    folder, before = saved(roster=classes.read_class(kept))
    classes.change_class(home, kept, lambda old: [old[1], replace(old[0], name="Pam Lee", key="")])
    teacher.visit(f"/quiz/{server.state.build_name(folder)}")
    teacher.button("Bring this up to date").click()
    dialog(teacher, "Is this the same student?").get_by_label("Someone else").check()
    teacher.press("Go on")
    after = api.open_build(folder, home)[1]
    assert [each.name for each in after.students] == ["Bo Kim", "Pam Lee"]
    assert after.versions[1].code not in [each.code for each in before.versions]


def test_a_slip_in_a_reply_about_the_gradebook_can_be_mended(marked, teacher, home):
    (export := home / "grades.csv").write_text("Name\nAda Okafer\nJosé Peña\n", encoding="utf-8")
    marked.visit("/results")
    for reply, cell in (("Someone else", ""), ("The same student", "9")):
        teacher.page.get_by_label("Ask again").check()
        marked.upload("Drop the export here", export)
        dialog(teacher, "Is this the same student?").get_by_label(reply).check()
        teacher.press("Go on")
        assert read(marked.folder / "gradebook-grades.csv")[0]["Fruit quiz"] == cell


def test_answers_that_fit_the_folders_last_quiz_wait_for_the_teachers_word(teacher, server, home):
    old = Marker(teacher, server, home, versions=1, seed=1)
    m = Marker(teacher, server, home, versions=1)
    m.visit()
    m.upload("Drop files here", table(home / "last-week.csv", row(old.record, 0)))
    expect(dialog(teacher, "Are these this quiz’s answers?")).to_contain_text("earlier/1")
    assert not (m.folder / "marks.json").exists()
    teacher.press("Mark them here all the same")
    assert len(scores(m)) == 1
