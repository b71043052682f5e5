"""Changing a quiz by pointing and by keyboard, in a browser."""

import re
import zipfile
from io import BytesIO

import pytest
from playwright.sync_api import expect

from generator import api
from generator.app.jobs import AppJob
from generator.app.workspace import drafts
from generator.cli.main import run
from generator.sheets.dealing import personal
from generator.writers.exports import FORMATS

pytestmark = pytest.mark.browser


@pytest.fixture
def quiz(teacher, home, saved, server):
    """Opens a quiz that is not printed. Gives its folder, and a way to read it as it is by then."""

    def opened(**options):
        folder, _ = saved(**options)
        teacher.visit(f"/quiz/{server.state.build_name(folder)}")
        teacher.settle()
        return folder, lambda: api.open_build(folder, home)[1]

    return opened


def slots(record):
    return [question.slot for question in record.versions[0].questions]


def test_a_sheet_is_built_from_pictures_of_the_bank(teacher, home):
    page = teacher.page
    page.get_by_role("link", name="Pick the questions").click()
    cards = page.locator(".sample:visible")
    page.get_by_label("Search the bank").fill("zebra")
    expect(page.get_by_text("No question matches")).to_be_visible()
    page.get_by_label("Search the bank").fill("sign residuals")
    page.get_by_label("Part", exact=True).select_option("regression/3")
    page.get_by_label("Kind").select_option(label="Multiple choice")
    page.get_by_label("Length").select_option(label="Up to 2 minutes")
    page.get_by_label("How hard").select_option(label="Hard")
    expect(cards).to_have_count(0)
    page.get_by_label("How hard").select_option(label="Basic")
    expect(cards.first).to_contain_text("The sign of a residual")
    picture = cards.first.locator("img")
    assert picture.evaluate("(image) => image.naturalHeight") > 100
    # Seven inches of text at 96 pixels to the inch, which is the size that it prints at.
    assert picture.bounding_box()["width"] >= 672
    teacher.check_access()
    teacher.follow("Add The sign of a residual")

    for name in ("Part", "Kind", "Length", "How hard"):
        page.get_by_role("search").get_by_label(name, exact=True).select_option("")
    page.get_by_label("Search the bank").fill("missing residual")
    teacher.press("Add A missing residual")
    expect(cards.filter(has_text="A missing residual")).to_contain_text("On the sheet")
    teacher.check_access()
    teacher.tab("On the sheet")
    page.locator(".item-name").first.click()
    teacher.press("Swap for another")
    page.get_by_label("Search the bank").fill("interpreting r2")
    teacher.press("Use Interpreting r²")
    questions = api.open_build(None, home)[1].versions[0].questions
    assert [each.template for each in questions] == ["interpret-r2", "missing-residual"]


def test_the_task_that_a_card_shows_is_the_one_that_is_added(teacher, home):
    page = teacher.page
    page.get_by_role("link", name="Pick the questions").click()
    page.get_by_label("Search the bank").fill("proportion test")
    expect(page.locator("#bank-count")).to_have_text(re.compile(r"^\d\d? questions"))
    card = page.locator('.sample[data-template^="proportion-test:"]')
    card.get_by_label("Choose the test statistic").check()
    expect(card).to_contain_text("Multiple choice · 2 min")
    expect(card.get_by_alt_text("Which expression")).to_be_visible()
    card.get_by_label("In full").check()
    with page.expect_navigation():
        card.get_by_role("button").click()
    expect(page.get_by_label("Search the bank")).to_have_value("proportion test")
    card.get_by_label("In full").check()
    expect(card.get_by_text("On the sheet")).to_be_visible()
    card.get_by_label("Choose the test statistic").check()
    expect(card.get_by_text("On the sheet")).to_be_hidden()
    (slot,) = api.open_build(None, home)[1].plan.slots
    assert (slot.template, slot.case) == ("proportion-test", "full")


def test_a_change_touches_nothing_else_and_undo_outlasts_a_reload(teacher, quiz):
    page, (folder, now) = teacher.page, quiz()
    first = now()
    page.locator(".spot").nth(1).click()
    expect(page.locator(".item.chosen")).to_have_attribute("data-number", "2")
    page.locator(".spot").nth(1).get_by_text("New numbers").click()
    teacher.settle()
    same = [
        a == b
        for a, b in zip(first.versions[0].questions, now().versions[0].questions, strict=True)
    ]
    assert same == [True, False, True]
    assert now().versions[0].code in teacher.shown()[0]

    story = next(
        s for s in api.edits.stories(now(), 2) if s[0] != now().versions[0].questions[1].story
    )
    teacher.choose("Story", story[1])
    assert now().versions[0].questions[1].story == story[0]
    teacher.type("Points", "lots")
    expect(page.locator("#points-form .error")).to_contain_text("not a number of points")
    teacher.check_access()
    teacher.type("Points", "40")
    total = sum(question.points for question in now().versions[0].questions)
    expect(page.locator("#totals")).to_contain_text(f"{total} points")
    teacher.press("Add a heading above")
    teacher.type("Heading above question 2", "Show your work")
    assert "Show your work" in teacher.shown()[0]
    teacher.press("Remove the heading above question 2")
    page.locator(".item-head").nth(2).drag_to(
        page.locator(".item-head").first, target_position={"x": 9, "y": 4}
    )
    teacher.settle()
    assert slots(now()) == [2, 0, 1]
    teacher.press("Remove question 2")
    assert slots(now()) == [2, 1]

    page.reload()
    teacher.settle()
    for _ in range(8):
        teacher.press("Undo")
    assert now() == first
    expect(teacher.button("Undo")).to_be_disabled()
    teacher.press("Redo")
    assert now() != first
    assert not (folder / "earlier").exists()


def test_the_keyboard_alone_moves_removes_undoes_and_prints(teacher, quiz):
    page, (_, now) = teacher.page, quiz()

    def keys(*names):
        for name in names:
            page.keyboard.press(name)
            teacher.settle()

    def tab_to(selector):
        for _ in range(40):
            if page.locator(f"{selector}:focus").count():
                return
            keys("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    tab_to("#name-0")
    keys("Alt+ArrowDown", "Alt+ArrowDown")
    assert slots(now()) == [1, 2, 0]
    expect(page.locator("#name-0")).to_be_focused()
    tab_to("#remove-0")
    keys("Enter")
    expect(page.locator("#name-2")).to_be_focused()
    keys("Control+z")
    assert slots(now()) == [1, 2, 0]
    tab_to("#side-sheet")
    keys("ArrowRight")
    expect(page.locator("#preview")).to_contain_text("answer key", ignore_case=True)
    tab_to("[data-opens=printing]")
    keys("Enter")
    tab_to("#download-key")
    with page.expect_download() as arriving:
        keys("Enter")
    assert arriving.value.suggested_filename.endswith("-key.pdf")


def test_a_printed_edition_is_kept_and_changing_it_says_so_first(teacher, quiz):
    page, (folder, now) = teacher.page, quiz()
    printed, first = teacher.printed(), now()
    expect(page.locator("#saved")).to_have_text("Printed, and kept")
    teacher.tab("Class and page")
    page.get_by_label("Shuffle the order").check()
    expect(page.get_by_role("dialog")).to_contain_text("has been printed")
    teacher.check_access()
    teacher.press("Leave it as it is")
    expect(page.get_by_label("Shuffle the order")).not_to_be_checked()
    assert now() == first

    teacher.tab("On the sheet")
    teacher.button("New numbers for question 1").click()
    teacher.press("Make a new edition")
    teacher.press("New numbers for question 2")
    teacher.press("New numbers throughout")
    assert [path.name for path in (folder / "earlier").iterdir()] == ["1"]
    teacher.press("Print or download")
    page.get_by_role("link", name="Edition 1").click()
    teacher.settle()
    teacher.check_access()
    assert teacher.printed() == teacher.shown() == printed
    teacher.follow("Make it the present edition")
    assert now() == first


def test_two_tabs_and_the_command_line_lose_nothing(teacher, quiz, home, monkeypatch):
    folder, now = quiz()
    behind = teacher.second_tab()
    behind.settle()
    behind.page.route("**/revision", lambda route: route.fulfill(json={}))
    teacher.press("Move up question 3")
    behind.press("Remove question 2")
    assert slots(now()) == [0, 2]
    expect(teacher.page.locator(".item")).to_have_count(2)

    teacher.type("Title", "From the first tab")
    behind.press("Print or download")
    behind.page.locator("#download-copies").click()
    expect(behind.page.get_by_role("alert")).to_contain_text("changed somewhere else")
    assert "From the first tab" in behind.printed()[0]

    monkeypatch.chdir(home)
    assert run(["edit", str(folder), "--points", "1=9", "--engine", "typst"]) == 0
    expect(teacher.page.locator("#name-0")).to_contain_text("9 points")
    teacher.page.get_by_label("Title").fill("After the command")
    teacher.page.get_by_label("Title").press("Tab")
    teacher.press("Make a new edition")
    behind.page.unroute("**/revision")
    behind.page.reload()
    behind.page.get_by_label("Title").fill("Typed, and then reloaded")
    behind.page.reload()
    expect(behind.page.locator("h1")).to_have_text("Typed, and then reloaded")


def test_every_page_option_is_set_and_versions_and_keys_are_flipped_through(teacher, quiz):
    page, (_, now) = teacher.page, quiz()
    teacher.tab("Class and page")
    teacher.type("Versions", "0")
    expect(page.locator("#versions-form .error")).to_be_visible()
    teacher.type("Versions", "3")
    teacher.press("Next copy")
    expect(page.locator("#preview")).to_have_attribute("data-code", now().versions[1].code)
    sheet = teacher.shown()
    page.get_by_label("Key", exact=True).check()
    expect(page.locator("#preview")).to_contain_text("answer key", ignore_case=True)
    key = teacher.shown()
    assert now().versions[1].code in key[-1]
    assert set(key) < set(teacher.printed("key"))
    assert teacher.printed("copy") == sheet

    page.get_by_label("Sheet", exact=True).check()
    page.get_by_text("More options").click()
    page.get_by_label("Large print for everyone").check()
    teacher.press("Make a new edition")
    teacher.choose("Paper", "A4")
    page.get_by_label("Shuffle").check()
    expect(page.get_by_role("dialog")).to_contain_text("need a new key")
    teacher.press("Make a new edition")
    for label in ("Keep one story", "Single-sided", "formula sheet", "Five", "bubbles"):
        page.get_by_label(label).check()
        teacher.settle()
    teacher.choose("Computer output", "TI-84")
    teacher.choose("Fit each copy in", "4 sides")
    teacher.check_access()
    options = api.edits.in_force(now())
    assert (options.paper, options.choices, options.printout, options.pages) == ("a4", 5, "ti84", 4)
    switches = "large_print", "shuffle", "same_story", "simplex", "reference", "scannable"
    assert all(getattr(options, name) for name in switches)


def test_an_option_that_cannot_be_met_is_refused_beside_its_field(teacher, quiz):
    _, now = quiz(questions=("workshop-raw-data", "workshop-curved") * 2)
    teacher.tab("Class and page")
    teacher.choose("Fit each copy in", "1 side")
    error = teacher.page.locator(".field:has(#pages) .error")
    expect(error).to_contain_text("sides")
    assert "--" not in error.inner_text()
    assert now().layout.pages is None
    expect(teacher.page.get_by_label("Fit each copy in")).to_have_value("0")


def test_every_export_downloads(teacher, quiz):
    folder, _ = quiz(title="Exit ticket")
    teacher.press("Print or download")
    teacher.page.get_by_text("Word, Canvas").click()
    files = dict(teacher.download(teacher.button(form.label)) for form in FORMATS.values())
    assert len(files) == len(FORMATS)
    assert files["Exit-ticket-slides.pdf"].startswith(b"%PDF")
    word = zipfile.ZipFile(BytesIO(files["Exit-ticket-docx.zip"]))
    assert word.namelist() == ["quiz.docx", "key.docx"]
    teacher.button("Remove question 1").click()
    teacher.press("Make a new edition")
    assert len(api.editions(folder)) == 2


def test_long_work_shows_progress_and_can_be_cancelled(teacher, quiz, monkeypatch):
    page, (_, now) = teacher.page, quiz()
    first, report = now(), AppJob.progress

    def stall(job, stage, done, total):
        """Or the work may be over before a slow machine has reloaded the page."""
        report(job, stage, done, total)
        if (done, total) == (20, 2000):
            job.stop.wait(120)

    monkeypatch.setattr(AppJob, "progress", stall)
    teacher.tab("Class and page")
    page.get_by_label("Versions").fill("2000")
    page.get_by_label("Versions").press("Enter")
    expect(page.get_by_role("progressbar")).to_have_attribute("max", "2000")
    page.reload()
    teacher.press("Cancel")
    expect(page.get_by_text("Cancelled. Nothing was changed.")).to_be_visible()
    assert now() == first


def test_a_retakes_question_is_changed_though_the_first_student_lacks_it(
    teacher, saved, home, server
):
    roster = api.read_roster(api.Upload("3A", b"Nia Okafor\nKit Marsh\nOla Berg"))
    before = personal(saved(roster=roster)[1], {0: [0], 1: [1, 2], 2: [0, 2]}, "Again", seed=3)
    folder, page = drafts.create(before, home).folder, teacher.page
    teacher.visit(f"/quiz/{server.state.build_name(folder)}")
    teacher.settle()
    teacher.choose("Copy shown", "Kit Marsh")
    expect(page.locator(".item")).to_have_count(2)
    page.locator(".spot").last.click()
    teacher.type("Points", "7")
    page.get_by_role("link", name="Edit", exact=True).click()
    page.get_by_role("textbox", name="The question").press("Control+Home")
    page.keyboard.type("Try once more. ")
    teacher.button("Use it in this quiz").click()
    teacher.follow("Yes, save it")
    assert re.search("Kit Marsh.*Try once more", teacher.shown()[0])
    teacher.press("Remove question 1")
    after = api.open_build(folder, home)[1]
    assert after.versions[0] == before.versions[0]
    assert [[q.slot for q in each.questions] for each in after.versions] == [[0], [2], [0, 2]]
    assert [each.questions[-1].points for each in after.versions[1:]] == [7, 7]
    assert [each.version for each in after.copies] == [each.label for each in after.versions]
