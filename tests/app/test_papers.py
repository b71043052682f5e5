"""What is previewed is what prints, to the pixel."""

import pytest

from generator import api
from generator.app.pages import count_pages, page_picture, read_pages
from generator.app.previews import View, render_preview
from generator.app.workspace.papers import EditionPdfs
from generator.writers.names import copy_names

CLASS = b"Name,ID,Large print\nSam Lee,1001,\nAda One,1002,yes\nBen Two,1003,\nSam Lee,1004,\n"


def pictures(pdf, indexes):
    return [page_picture(pdf, index, 400) for index in indexes]


@pytest.mark.parametrize(
    "options", [{}, {"versions": 3, "scannable": True}, {"half": True, "simplex": True}]
)
def test_a_copy_and_its_key_are_previewed_as_they_are_printed(saved, home, options):
    roster = api.read_roster(api.Upload("3A", CLASS))
    folder, record = saved(("residual-sign", "r-from-r2"), roster, **options)
    unprinted = EditionPdfs(record, None, "typst")
    build = api.save(record, folder, home=home, engine="typst")
    for seat, name in enumerate(copy_names(record)):
        own = read_pages((build.folder / "copies" / f"{name}.pdf").read_bytes())
        assert unprinted.side_count(seat) == sum(" of " in page.text for page in own)
    for side, name in (("sheet", "quiz.pdf"), ("key", "key.pdf")):
        whole = (folder / name).read_bytes()
        printed = pictures(whole, range(count_pages(whole)))
        before, after = (
            render_preview(papers, View(3, side))
            for papers in (unprinted, EditionPdfs(record, folder, "typst"))
        )
        seen = pictures(before.content, dict(before.pages))
        assert seen and set(seen) <= set(printed)
        assert seen == pictures(after.content, dict(after.pages))


def test_each_question_is_found_on_its_page(engine):
    record = api.draft(api.Plan("worksheet", parts=[3]), api.Options(seed=5))
    spots = [spot for page in read_pages(api.render(record, engine=engine)) for spot in page.spots]
    assert [spot.number for spot in spots] == [q.number for q in record.versions[0].questions]
    assert all(0 < s.top < s.bottom < 1 and 0 < s.left < s.right < 1 for s in spots)
