"""A teacher's classes, data and questions, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from generator import api

pytestmark = pytest.mark.browser

GRADEBOOK = """Student,ID,Section,Quiz 1
    Points Possible,,,20
"Okafor, Nia",5001,3,17
"Lind, Tomas",5002,3,12
"Ruiz, Elna",5003,3,19
"""
SPANS = """Name,Height (cm),Span (cm),Shoe
A,150,149,5
B,160,161,6
C,170,,9
D,180,179,9
E,190,191,11
"""
HOLDING = """(text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "Period 3.csv"));
    return transfer;
}"""


def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("[type=file]").set_input_files(file)


def everything_in(home):
    return b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_a_class_is_read_mended_quizzed_and_erased(teacher, home):
    page = teacher.page
    teacher.visit("/classes")
    teacher.check_access()
    dropped = page.evaluate_handle(HOLDING, GRADEBOOK)
    page.locator(".drop").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.get_by_role("heading", level=1)).to_have_text("Period 3")
    expect(page.get_by_role("region", name="How the list was read")).to_contain_text("Points Poss")
    page.get_by_label("Large print for Tomas Lind").check()
    teacher.settle()
    teacher.type("ID of Elna Ruiz", "5001")
    expect(page.locator(".error")).to_contain_text("would both have the ID")
    teacher.press("Remove Nia Okafor")
    teacher.press("Undo")
    teacher.check_access()
    kept = api.read_roster(home / "classes" / "Period 3.csv").students
    assert [(each.name, each.large_print) for each in kept] == [
        ("Nia Okafor", False),
        ("Tomas Lind", True),
        ("Elna Ruiz", False),
    ]
    class_page = page.url

    page.get_by_role("link", name="Make a quiz for them").click()
    teacher.follow("Quiz on part 4")
    quiz_page, seen = page.url, teacher.shown()
    assert "Nia Okafor" in seen[0]
    teacher.check_access()
    assert teacher.printed()[: len(seen)] == seen
    page.get_by_label("Solutions").check()
    expect(page.locator("#preview")).to_contain_text("solutions", ignore_case=True)
    folder, before = api.open_build(None, home)

    page.goto(class_page)
    teacher.type("Name of Elna Ruiz", "Elena Ruiz")
    teacher.press("Add students")
    page.get_by_label("Names, one to a line").fill("Wim Late\nNia Okafor")
    teacher.check_access()
    teacher.button("Add them").click()
    page.get_by_role("radio", name="The same student").check()
    teacher.follow("Go on")
    page.goto(quiz_page)
    teacher.button("Bring this up to date").click()
    teacher.press("Make a new edition")
    after = api.open_build(folder, home)[1]
    assert [copy.student.name for copy in after.copies][2:] == ["Elena Ruiz", "Wim Late"]
    assert after.versions[:3] == before.versions
    expect(page.get_by_text("new or changed: Elena Ruiz, Wim Late.")).to_be_visible()

    teacher.visit("/classes")
    page.get_by_label("Name of the class").fill("5/6 <i>late</i>")
    page.get_by_label("Or paste names").fill("Ola Berg\nKit <script>Marsh")
    page.reload()
    teacher.follow("Read the list")
    page.goto(quiz_page)
    teacher.tab("Class and page")
    with page.expect_navigation(url=lambda url: quiz_page not in url):
        page.get_by_label("Class", exact=True).select_option(label="5/6 <i>late</i>")
    assert [entry.class_name for entry in api.history(home)] == ["5/6 <i>late</i>", "Period 3"]

    (folder / "marks.csv").write_text("Nia Okafor,3")
    page.goto(class_page)
    teacher.button("Erase the class for good", exact=False).click()
    expect(page.get_by_role("dialog")).to_contain_text("This class’s")
    teacher.follow("Erase")
    assert not folder.exists()
    assert b"Okafor" not in everything_in(home)
    assert [entry.class_name for entry in api.history(home)] == ["5/6 <i>late</i>"]


def test_the_column_of_names_is_asked_for_when_it_is_in_doubt(teacher):
    page = teacher.page
    teacher.visit("/classes")
    upload(page, "big.csv", b"x" * 2_000_001)
    expect(page.locator(".error")).to_have_text("That is past the limit of 2 MB.")
    upload(page, "club.csv", b"Name,Student\nAda One,Ben Two\nCy Three,Di Four\n")
    page.get_by_label("Column of names").select_option("Student")
    teacher.follow("Read the list")
    expect(page.get_by_label("Name of Di Four")).to_be_visible()


def test_pasted_data_are_plotted_and_become_a_worksheet(teacher, home):
    page = teacher.page
    teacher.visit("/data")
    teacher.press("Read the table")
    expect(page.locator(".field:has(#pasted) .error")).to_be_visible()
    teacher.check_access()
    page.get_by_label("Or paste the cells").fill(SPANS.replace(",", "\t"))
    teacher.follow("Read the table")
    page.get_by_label("Explanatory variable").select_option("Height (cm)")
    page.get_by_label("Response variable").select_option("Span (cm)")
    # Sxy = 1020 and Sxx = 1000, without the row that has no span.
    expect(page.locator(".facts dd").nth(1)).to_have_text("1.02")
    expect(page.locator("#fit .note")).to_contain_text("Left out row 4")
    page.reload()
    assert page.locator("#fit img").evaluate("(image) => image.naturalWidth") > 0
    teacher.check_access()
    page.get_by_label("Who was measured").fill("members of the swimming team")
    teacher.follow("Make the worksheet")
    assert "swimming team" in teacher.shown()[0]
    assert "1.02" in " ".join(teacher.printed("key"))
    assert [path.name for path in (home / "data").iterdir()] == ["Class data.txt"]


def test_an_old_test_is_pasted_and_what_is_not_understood_is_named(teacher, home):
    page = teacher.page
    teacher.visit("/questions/paste")
    good = "1. Which cannot be r?\nA. 0.5\n*B. 1.5\n\n2. Find 14 - 11.\nAnswer: 3\n"
    page.get_by_label("The questions").fill(good + "\n3. Pick one.\nA. This\nB. That\n")
    expect(page.locator("#faults")).to_contain_text("Line 8")
    expect(page.locator(".gutter .faulty")).to_have_text("8")
    teacher.check_access()
    page.get_by_label("The questions").fill(good)
    page.get_by_label("Title").fill("Last spring")
    teacher.follow("Keep them, and make the quiz")
    assert re.search("Last spring.*Which cannot be r.*Find 14", teacher.shown()[0])
    assert len(list((home / "questions").rglob("*.yaml"))) == 3


def test_the_yaml_editor_shows_the_question_and_errors_at_their_lines(teacher, home):
    page = teacher.page
    teacher.visit("/questions")
    teacher.follow("Write a template in YAML", exact=False)
    expect(page.locator("#excerpts img")).to_have_count(2)
    good = "title: Sums\nlet:\n  a: between(2, 9)\nquestion: Double {{ a }}.\nnumber: 2 * a\n"
    page.get_by_label("The template").fill(good)
    expect(page.locator("#excerpts img").first).to_have_attribute("alt", re.compile(r"Double \d"))
    page.get_by_label("The template").fill(good.replace("2 * a", "2 * b"))
    expect(page.locator(".gutter .faulty")).to_have_text("5")
    page.reload()
    page.get_by_role("button", name="Line 5").click()
    selected = "(box) => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert page.get_by_label("The template").evaluate(selected) == "number: 2 * b"
    assert ".yaml" not in page.locator("#faults").inner_text()
    teacher.check_access()
    assert (home / "questions" / "my-question.yaml").read_text() == good
