"""A scan goes in through the browser, and its crops are marked."""

import pytest
from playwright.sync_api import expect

from generator import api
from tests.marking.classroom import key, quiz, read
from tests.scans import piles

pytestmark = pytest.mark.browser


def test_a_scan_is_uploaded_and_its_doubtful_crop_marked(teacher, server, home):
    record = quiz(home, scannable=True, simplex=True)
    folder = api.save(record, home=home, engine="typst").folder
    clear = piles.sat(folder, 1, kind="filled", letter=key(record.versions[0])["1"])
    ticked = piles.sat(folder, 2, kind="ticked")
    pile = piles.as_pdf(home.parent / "pile.pdf", [ticked.picture.rotate(180), clear.picture])
    page = teacher.page
    teacher.visit(f"/quiz/{server.state.build_name(folder)}/marks")
    page.get_by_label("Drop files here").set_input_files(pile)
    page.get_by_role("link", name="Mark the open answers").click()
    expect(page.locator(".glance[data-seen]")).to_contain_text("only ticked or crossed")
    page.keyboard.press("1")
    page.keyboard.press("Enter")
    expect(page.locator("#place")).to_contain_text("José Peña")
    page.wait_for_function(
        "() => [...document.images].some((i) => i.offsetWidth > 500 && i.naturalWidth > 700)"
    )
    page.keyboard.press("w")
    teacher.settle()
    rows = read(folder / "marks.csv")
    assert [row["status"] for row in rows if row["question"] == "1"] == ["right", "wrong"]
