"""The Results screen: the scores, their order, and notices."""

import pytest
from playwright.sync_api import expect

from generator import api
from generator.api import marking
from generator.builds.markbooks import change_marks
from generator.marking.pages import add_pages
from generator.marking.scanned import ScannedPage
from tests.app.test_marking import Marker
from tests.marking.classroom import row, table

pytestmark = pytest.mark.browser


def scan_first_page(m, copy):
    with change_marks(m.folder / "record.json") as change:
        page = ScannedPage(0, copy, 1, 2, f"pile.pdf, page {copy}", str(copy), "", {})
        add_pages(change.pile, [change.pile.current], [page])


def cells(m, column):
    found = m.page.locator(f".scores tbody td:nth-child({column})").all_inner_texts()
    return [text.strip() for text in found]


def test_scores_are_sorted_and_a_dismissed_notice_stays_away_until_it_has_news(
    teacher, server, home
):
    m = Marker(teacher, server, home)
    rows = row(m.record, 0, {"3": "1.5"}), row(m.record, 1), row(m.record, 3, {"2c": "-", "3": 0})
    marking.mark(m.folder, [table(home / "typed.csv", *rows)], pdfs=False)
    scan_first_page(m, 2)
    m.visit("/results")
    assert cells(m, 6) == ["85%", "100%", "–", "50%"]
    assert cells(m, 2)[2] == "Sam Lee (0043) Page 2 missing"
    for each in (teacher.button("Make the retake"), m.page.get_by_label("Drop the export")):
        expect(each).to_be_in_viewport(ratio=1)
    teacher.check_access()
    for order in (["50%", "85%", "100%", "–"], ["100%", "85%", "50%", "–"]):
        with m.page.expect_navigation():
            m.page.get_by_role("link", name="Percent").click()
        assert cells(m, 6) == order

    notices = m.page.locator("#notices")
    expect(notices).to_contain_text("Sam Lee (0043): page 2 is missing.")
    teacher.press("Dismiss the notice about the papers")
    expect(teacher.button("Show 1 dismissed notice")).to_be_focused()
    scan_first_page(m, 0)
    m.page.reload()
    expect(notices).to_contain_text("Ada Okafor: page 2 is missing.")
    expect(notices).not_to_contain_text("Sam Lee")
    teacher.press("Show 1 dismissed notice")
    expect(notices).to_contain_text("Sam Lee")


def test_a_retake_shows_its_final_scores_and_offers_the_originals_column(teacher, server, home):
    m = Marker(teacher, server, home)
    marking.mark(m.folder, [table(home / "a.csv", row(m.record, 0, {"3": 0}))], pdfs=False)
    m.visit("/results")
    teacher.follow("Make the retake")
    folder, retake = api.open_build(None, home)
    marking.mark(folder, [table(home / "b.csv", row(retake, 0, {"1": 2}))], pdfs=False)
    m.visit("/results")
    assert (cells(m, 5)[0], cells(m, 7)[:2]) == ("7 of 10", ["9 of 10", "–"])
    m.page.get_by_role("link", name="Fruit quiz (retake)").click()
    expect(m.page.locator(".scores tbody")).to_contain_text("7 of 10 2 of 3 9 of 10 90%")
    expect(m.page.get_by_label("Column")).to_have_value("Fruit quiz")
    teacher.check_access()


def test_the_screen_and_its_downloads_name_the_class(teacher, server, home):
    m = Marker(teacher, server, home, class_name="Period 5")
    marking.mark(m.folder, [table(home / "a.csv", row(m.record, 0))], pdfs=False)
    m.visit("/results")
    expect(m.page.locator("h1")).to_have_text("Fruit quiz Period 5")
    with m.page.expect_download() as arriving:
        teacher.press("Scores CSV")
    assert arriving.value.suggested_filename == "Fruit-quiz-Period-5-scores.csv"
