"""Matching the pages of photocopied versions, from real scans."""

import pytest
from playwright.sync_api import expect

from generator import api
from generator.api import marking
from tests.app.test_marking import Marker
from tests.scans import piles

pytestmark = pytest.mark.browser


def test_pages_that_follow_each_other_are_offered_as_one_paper(teacher, server, home):
    options = {"names": None, "versions": 1, "scannable": True, "large_print": True}
    m = Marker(teacher, server, home, **options)
    api.save(m.record, m.folder, home=home, engine="typst")
    pages = [piles.sat(m.folder, number, dpi=150).picture for number in (1, 2, 1, 2)]
    marking.mark(m.folder, [piles.as_pdf(home / "pile.pdf", pages)], pdfs=False)

    def places():
        named = (each for each in marking.open_marks(m.folder).sat if each.student)
        return {s.student.name: [page.place[-1] for page in s.paper.pages] for s in named}

    m.visit()
    expect(m.page.locator("#standing .facts")).to_contain_text("Papers in0 Loose pages4")
    m.visit("/names")
    line = m.page.get_by_role("img", name="The name line of pile.pdf, page 2")
    assert line.evaluate("picture => picture.decode().then(() => picture.width > picture.height)")
    teacher.check_access()
    m.keys(*"Kim", "Enter")
    assert places() == {"Kim": ["1", "2"]}
    teacher.follow("Undo")
    assert places() == {}
    m.keys(*"Kim", "Enter")
    m.keys(*"Lou", "Shift+Tab", "Space", "Enter")
    expect(m.page.locator("#naming")).to_contain_text("went to Lou, who has 1 of 2 pages")
    m.keys(*"Max", "Enter")
    assert places() == {"Kim": ["1", "2"], "Lou": ["3"], "Max": ["4"]}
