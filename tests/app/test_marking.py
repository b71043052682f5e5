"""Marking in the browser, from the answers coming in to the retake."""

from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from generator import api
from generator.api import marking
from generator.builds.markbooks import change_marks
from generator.marking.pages import add_pages
from generator.marking.scanned import AreaReading, ScannedPage, StrayPage
from tests.app.browsing import pdf_pages
from tests.marking.classroom import key, quiz, read, row, stored, subtracted, table, wrong_letter

pytestmark = pytest.mark.browser


class Marker:
    def __init__(self, teacher, server, home, **options):
        self.teacher, self.page, self.home = teacher, teacher.page, home
        self.record = quiz(home, **options)
        self.folder = stored(self.record, home)
        self.address = f"/quiz/{server.state.build_name(self.folder)}/marks"
        self.versions = [version for _, version in self.record.handouts()]

    def visit(self, screen=""):
        self.teacher.visit(self.address + screen)

    def keys(self, *keys):
        for each in keys:
            self.page.keyboard.press(each)
        self.teacher.settle()

    def upload(self, label, path):
        self.page.get_by_label(label).set_input_files(path)

    def marks(self, question, column="points"):
        rows = read(self.folder / "marks.csv")
        return [each[column] for each in rows if each["question"] == question]

    def scan(self, copies, strays=()):
        """A page for each of these copies, with a crop of every answer and no clear bubble."""
        (pictures := self.folder / "marking/scans").mkdir(parents=True)
        pages = []
        for at, copy in enumerate(copies):
            picture = Image.new("L", (900, 220), "white")
            ImageDraw.Draw(picture).text((60, 80), f"written on page {at}", font_size=48)
            picture.save(pictures / f"{at}.png")
            answers = {name: AreaReading(f"{at}.png") for name in key(self.versions[copy])}
            names = f"pile.pdf, page {at + 1}", str(at), f"{at}.png"
            pages.append(ScannedPage(0, copy, 1, 1, *names, answers, f"{at}.png"))
        with change_marks(self.folder / "record.json") as change:
            add_pages(change.pile, [change.pile.current], [*pages, *strays])


@pytest.fixture
def marker(teacher, server, home):
    return lambda **options: Marker(teacher, server, home, **options)


def test_an_upload_is_refused_asked_about_or_marked(marker, teacher):
    m = marker(versions=2)
    answers = table(m.home / "typed.csv", row(m.record, 0), row(m.record, 1, {"3": ""}))
    stored(api.edits.redraw(m.record, 2), m.home)
    m.visit()
    teacher.check_access()
    with m.page.expect_download() as arriving:
        teacher.press("Get a spreadsheet to fill")
    assert arriving.value.suggested_filename.endswith("responses.xlsx")
    m.upload("Drop files here", table(m.home / "odd.csv", {"student": "Ada Okafor", "9": "A"}))
    expect(m.page.locator(".field .error")).to_contain_text("odd.csv, line 2: Copy A has no answer")
    m.upload("Drop files here", answers)
    m.page.get_by_label(m.versions[0].code).check()
    teacher.check_access()
    teacher.press("Mark against that key")
    expect(m.page.get_by_role("link", name="Mark the open answers")).to_be_visible()
    assert [each["score"] for each in read(m.folder / "scores.csv")] == ["10", "", "", ""]
    assert not list(m.folder.glob("marking/incoming-*"))


def test_a_question_is_marked_with_one_key_an_answer(marker, teacher):
    m = marker()
    m.scan(range(4), [StrayPage("foreign", "pile.pdf, page 9", "x", "0.png")])
    m.visit()
    expect(m.page.locator("#standing")).to_contain_text("page 9 is from another quiz")
    m.visit("/questions")
    expect(m.page.locator("#place")).to_have_text("Ada Okafor, 1 of 4")
    m.page.wait_for_function("() => document.querySelector('#card-2 img').naturalWidth === 900")
    teacher.check_access()
    m.keys("p")
    expect(m.page.get_by_role("dialog", name="The whole page")).to_be_visible()
    m.keys("p", wrong_letter(m.versions[0]).lower(), "r", "-", "w")
    assert m.marks("1", "status") == ["wrong", "right", "blank", "wrong"]
    assert m.marks("1", "mistake")[0] == "Picks the smallest."
    with m.page.expect_navigation():
        m.keys("Enter")
    expect(m.page.locator("#place")).to_have_text("Ada Okafor, 1 of 4")
    # A key that follows an undo at once is for the answer that comes back.
    m.keys("a", "w", "u", "r")
    expect(m.page.locator("#place")).to_have_text("Sam Lee (0043), 3 of 4")
    m.keys("m", "7", "Enter")
    expect(m.page.locator("#by-mark .error")).to_contain_text("from 0 to 2")
    m.keys("Backspace", "1", "Enter")
    m.keys("n", *key(m.versions[3])["2a"], "Enter")
    assert m.marks("2a") == ["0", "2", "1", "2"]
    assert m.marks("2a", "mistake")[0] == "Subtracts instead of adding."


def open_numbers(m, question="2c"):
    rows = (row(m.record, index, {question: ""}) for index in range(4))
    marking.mark(m.folder, [table(m.home / "typed.csv", *rows)], pdfs=False)
    m.visit("/questions")
    expect(m.page.locator("#place")).to_have_text("Ada Okafor, 1 of 4")


def test_digits_typed_at_a_number_are_the_students_number(marker, teacher):
    m = marker()
    open_numbers(m)
    teacher.check_access()
    right = key(m.versions[3])["2c"]
    m.keys(*"1234", "Enter", *"-12.5", "Enter", "r", "u", *".21", "Enter", *right, "Enter")
    assert m.marks("2c", "response") == ["1234", "-12.5", ".21", right]
    assert m.marks("2c") == ["0", "0", "0", "2"]


def test_at_a_number_a_lone_dash_is_a_blank_and_a_letter_ticks_the_method(marker):
    m = marker()
    open_numbers(m)
    m.keys("-", "Enter", "7", "Escape", "j", "Enter", "-", "r")
    assert m.marks("2c", "status") == ["blank", "partial", "blank", "right"]


def test_quick_keys_all_count_and_a_held_key_counts_once(marker, teacher):
    m = marker()
    open_numbers(m)
    for _ in range(3):
        m.page.keyboard.down("w")
    m.page.keyboard.up("w")
    teacher.settle()
    assert m.marks("2c", "status") == ["wrong", "open", "open", "open"]
    m.keys("u", *"rrwr")
    assert m.marks("2c", "status") == ["right", "right", "wrong", "right"]


@pytest.mark.parametrize("arrives", [True, False])
def test_a_reload_while_typing_a_paper_changes_only_that_answer(marker, teacher, arrives):
    m = marker()
    marking.mark(m.folder, [table(m.home / "typed.csv", row(m.record, 0))], pdfs=False)
    m.visit("/paper?paper=1")
    m.page.on("dialog", lambda dialog: dialog.accept())
    if not arrives:
        m.page.evaluate("() => { window.fetch = () => Promise.reject(); }")
    m.page.locator("#response-2b").fill("777")
    m.page.locator("#response-2c").fill("555")
    m.page.reload()
    expect(m.page.locator("#score")).to_have_text("6 of 10")
    teacher.settle()
    typed = {each["question"]: each["response"] for each in read(m.folder / "marks.csv")}
    assert typed == key(m.versions[0]) | {"2b": "777", "2c": "555"}


def test_digits_tick_rubric_lines_and_a_reload_loses_nothing(marker, teacher):
    m = marker()
    rows = (row(m.record, index, {"3": ""}) for index in range(3))
    marking.mark(m.folder, [table(m.home / "typed.csv", *rows)], pdfs=False)
    m.visit("/questions")
    expect(m.page.locator("#place")).to_have_text("Ada Okafor, 1 of 3")
    m.keys("1", "2", "3", "2", "Enter", "3")
    assert m.marks("3") == ["2", "1", ""]
    m.page.reload()
    expect(m.page.get_by_role("button", pressed=True)).to_have_text("3Says equally (1 pt)")
    teacher.check_access()
    m.keys("ArrowLeft", "r")
    assert m.marks("3") == ["3", "1", ""]


def test_a_paper_is_typed_in_from_the_keyboard(marker, teacher):
    m = marker()
    m.visit("/papers")
    teacher.check_access()
    m.page.get_by_role("link", name="Ada Okafor").click()
    expect(m.page.locator("#response-1")).to_be_focused()
    slip = subtracted(m.versions[0])
    for response in (key(m.versions[0])["1"].lower(), slip, 2 * slip, "-", "2,5"):
        m.keys(*str(response), "Enter")
    expect(m.page.locator("#score")).to_have_text("5.5 of 10")
    expect(m.page.locator("#outcome-2b")).to_contain_text("Follows from the student’s own (a)")
    teacher.check_access()
    m.keys("Enter")
    expect(m.page.locator("#who")).to_contain_text("José Peña")
    assert [each["score"] for each in read(m.folder / "scores.csv")] == ["5.5", "", "", ""]


def test_unnamed_copies_are_matched_from_their_name_lines(marker, teacher):
    m = marker(names=None, versions=2)
    m.scan([0, 1, 0])
    m.visit("/names")
    expect(m.page.get_by_role("img", name="The name line of pile.pdf, page 1")).to_be_visible()
    teacher.check_access()
    for name in ("<b>Kim</b>", "Lou Reyes"):
        m.keys(*name, "Enter")
    m.page.keyboard.type("lou reyes\n")
    expect(m.page.get_by_role("dialog")).to_contain_text("Lou Reyes")
    teacher.press("Give it to them all the same")
    teacher.follow("Undo")
    m.page.get_by_label("Student").fill("<b>Kim</b>")
    m.keys("Enter")
    expect(m.page.locator(".field .error")).to_contain_text("<b>Kim</b> already has page 1")
    teacher.type("Student", "Max")
    expect(m.page.get_by_text("Every paper has its student")).to_be_visible()
    assert m.marks("1", "student") == ["<b>Kim</b>", "Lou Reyes", "Max"]
    m.visit("/papers")
    m.page.get_by_label("Student").fill("Noor")
    teacher.press("Type its answers")
    expect(m.page.locator(".field .error")).to_contain_text("Choose the code")
    m.page.get_by_label("Copy").select_option(m.versions[1].code)
    teacher.follow("Type its answers")
    expect(m.page.locator("#who")).to_contain_text("Noor version B")


def test_results_lead_to_downloads_the_gradebook_and_a_retake(marker, teacher):
    m = marker(engine="typst")
    m.visit("/results")
    expect(m.page.get_by_text("No results yet")).to_be_visible()
    rows = [row(m.record, 0, {"1": wrong_letter(m.versions[0])}), row(m.record, 1)]
    marking.mark(m.folder, [table(m.home / "typed.csv", *rows)], pdfs=False)
    m.page.reload()
    expect(m.page.get_by_role("region", name="What to reteach")).to_contain_text("the smallest")
    teacher.check_access()
    with m.page.expect_download() as arriving:
        teacher.press("Feedback slips PDF")
    assert "9 of 10 points" in pdf_pages(Path(arriving.value.path()).read_bytes())[0]
    with m.page.expect_download() as arriving:
        m.upload("Drop the export", table(m.home / "canvas.csv", {"Student": "Okafor, Ada"}))
    assert read(Path(arriving.value.path())) == [{"Student": "Okafor, Ada", "Fruit quiz": "9"}]
    expect(m.page.locator("#notes")).to_contain_text("José Peña")
    assert m.page.request.get(f"{teacher.root}{m.address}/files/record.json").status == 404
    teacher.type("Only for scores under (%)", "lots")
    expect(m.page.locator(".field .error")).to_contain_text("from 1 to 100")
    m.page.get_by_label("Only for scores under (%)").fill("95")
    teacher.follow("Make the retake")
    assert "Which is the largest?" in teacher.shown()[0]
    assert api.history(m.home)[0].copies == 1
    expect(m.page.get_by_text("just the questions where they lost points")).to_be_visible()
