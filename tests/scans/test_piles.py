"""Files as they come from copiers and phones, with every page accounted for."""

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageDraw, ImageOps

from generator import api
from generator.api import marking
from generator.errors import StatsheetError
from generator.marking.scans import opening
from tests.marking.classroom import key, quiz, read
from tests.scans import damage, piles


def test_a_shuffled_pile_is_marked_and_every_page_accounted_for(sitting, statsheet):
    sat = sitting()
    other = api.save(quiz(sat.home, None, seed=8, scannable=True), home=sat.home, engine="typst")
    right = key(sat.record.versions[0])["1"]
    first, blank = sat.page(1, right), Image.new("L", (1275, 1650), 250)
    noted = blank.copy()
    ImageDraw.Draw(noted).text((300, 500), "more working", 90, font_size=40)
    pages = [sat.page(3, "D").rotate(180), blank, first, sat.page(1, folder=other.folder), noted]
    pile = sat.file("pile.pdf", *pages, sat.page(2, kind="doubled"), first.rotate(90, expand=True))
    status, out, errors = statsheet("mark", sat.folder, pile)
    assert status == 0
    for words in (
        "pile.pdf, page 4 is from another quiz",
        "pile.pdf, page 5 could not be read",
        "Ada Okafor: page 1 was scanned twice (pile.pdf, page 3 and pile.pdf, page 7)",
        "Blank pages that were skipped: 1",
    ):
        assert words in out + errors
    assert sat.letters() == {"0041": right, "0042": "", "0043": "D"}
    rows = read(sat.folder / "marks.csv")
    assert [row["status"] for row in rows[:6]] == ["right"] + ["open"] * 5
    before = (sat.folder / "marks.csv").read_bytes()
    assert statsheet("mark", sat.folder, pile)[0] == 0
    assert (sat.folder / "marks.csv").read_bytes() == before


def test_every_kind_of_picture_is_read(sitting):
    sat = sitting(versions=1)
    page = sat.page(1)
    see_through = Image.merge("LA", [Image.new("L", page.size), ImageOps.invert(page)])
    files = [
        sat.file("deep.png", Image.fromarray(np.asarray(page).astype(np.uint16) * 257)),
        sat.file("clear.png", see_through),
        sat.file("palette.png", page.convert("P")),
        sat.file("press.jpg", page.convert("CMYK")),
        sat.file("colour.jpeg", page.convert("RGB")),
        sat.file("fax.tif", *[page.resize((1700, 1100), Image.BOX).convert("1")] * 2),
        sat.file("bits.pdf", page.point(lambda shade: 255 * (shade > 160), "1")),
        sat.file("short.jpg", page.crop((0, 0, 1275, 1450))),
    ]
    sat.mark(*files)
    assert not sat.book.strays
    heard = {each.place: each.response for each in sat.book.sat[0].paper.entry("1").heard}
    assert set(heard.values()) == {"B"}
    assert {each.name for each in files if each.suffix not in (".tif", ".pdf")} < set(heard)


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_a_number_is_cropped_with_its_working(sitting, turn):
    sat = sitting()
    sat.mark(sat.file("one.png", sat.page(1).rotate(turn, expand=True)))
    paper, scans = sat.book.sat[0].paper, sat.folder / "marking/scans"
    crops = {name: piles.open_picture(scans, paper.entry(name).crops[0]) for name in paper.answers}
    assert list(crops) == ["1", "2a", "2b", "2c", "3"]
    whole = np.asarray(piles.open_picture(scans, paper.pages[0].image).resize((85, 110)), float)
    assert np.abs(whole - np.asarray(sat.page(1).resize((85, 110)))).mean() < 3
    # The box's two long sides are 42 mm of a crop that spans the page.
    dark = np.asarray(crops["2b"]) < 190
    sides = np.flatnonzero(dark[:, dark.shape[1] * 3 // 4 : dark.shape[1] * 7 // 8].all(axis=1))
    assert np.ptp(sides) * 25.4 / 150 == pytest.approx(11, abs=0.6)
    assert crops["2b"].width > 1100


def test_two_sheets_in_one_photo_are_both_read_or_neither(sitting):
    sat = sitting()
    both = Image.new("L", (2600, 1650), 90)
    both.paste(sat.page(1, "A"))
    both.paste(sat.page(2, "C"), (1325, 0))
    assert sat.mark(sat.file("both.png", both)) == {"0041": "A", "0042": "C"}
    overlaid = sat.page(3)
    overlaid.paste(sat.page(4).crop((0, 0, 1275, 150)))
    assert sat.mark(sat.file("overlaid.png", overlaid)) == {"0041": "A", "0042": "C"}
    assert "overlaid.png could not be read. It shows parts of two pages" in sat.heard


def test_a_hidden_bubble_leaves_the_choice_open(sitting):
    sat = sitting()
    page, (x, y, _, _) = sat.page(1, "A"), piles.layout_of(sat.folder)[1]["1"]["C"]
    ImageDraw.Draw(page).rectangle([150 / 25.4 * at for at in (x - 1, y - 1, x + 5, y + 5)], 255)
    assert sat.mark(sat.file("glare.png", page)) == {"0041": ""}


def test_a_damaged_file_does_not_stop_the_rest(sitting):
    sat = sitting()
    cut, torn = sat.file("cut.jpg", sat.page(1)), sat.file("torn.pdf", sat.page(1))
    cut.write_bytes(cut.read_bytes()[:5000])
    with pikepdf.open(torn) as pdf:
        pdf.save(locked := sat.home / "locked.pdf", encryption=pikepdf.Encryption(user="x"))
    torn.write_bytes(torn.read_bytes()[:300])
    odd = [
        sat.file("dot.png", Image.new("L", (1, 1))),
        sat.file("lid.png", Image.new("L", (99, 9))),
    ]
    assert sat.mark(cut, torn, locked, *odd, sat.file("good.png", sat.page(2))) == {"0042": "B"}
    assert [each.kind for each in sat.book.strays] == ["unreadable"] * 5
    assert "locked.pdf could not be read. It needs a password." in sat.heard


def test_files_past_a_limit_are_refused_before_any_work(sitting):
    sat = sitting(names=None)
    vast = Image.new("1", (9000, 8000))
    with pikepdf.new() as pdf:
        for _ in range(opening.MOST_PAGES + 1):
            pdf.add_blank_page()
        pdf.save(long := sat.home / "long.pdf")
    refusals = {
        sat.file("vast.png", vast): "vast.png: It has 72 million pixels",
        sat.file("vast.pdf", sat.page(1), vast): "vast.pdf, page 2: It has 72 million",
        long: "long.pdf: There are more pages than the limit of 2,000",
    }
    good = sat.file("good.png", sat.page(1))
    for path, words in refusals.items():
        with pytest.raises(StatsheetError, match=words):
            sat.mark(good, path)
    assert not list(sat.folder.glob("marking/scans/*"))


def test_reading_can_be_cancelled(sitting):
    class Impatient(api.Listener):
        done = 0

        def progress(self, stage, done, total):
            self.done = done

        def cancelled(self):
            return self.done > 0

    sat = sitting()
    pile = sat.file("pile.pdf", *[sat.page(1)] * 3)
    with pytest.raises(api.Cancelled):
        marking.mark(sat.folder, [pile], listener=Impatient())
    assert not (sat.folder / "marks.json").exists()


@pytest.mark.parametrize(("turns_black_below", "expected"), [(128, "B"), (185, "")])
def test_a_solid_fill_waits_where_the_copier_blackens_grey(sitting, turns_black_below, expected):
    sat = sitting()
    page, dots = piles.rendered(sat.folder / "quiz.pdf", 1), 200 / 25.4
    x, y, wide, tall = piles.layout_of(sat.folder)[1]["1"]["B"]
    ImageDraw.Draw(page).circle(((x + wide / 2) * dots, (y + tall / 2) * dots), 2.1 * dots, 0)
    scan = page.point(lambda shade: 255 * (shade >= turns_black_below), "1")
    assert sat.mark(sat.file("dark.png", scan))["0041"] == expected
    assert expected or sat.book.sat[0].paper.entry("1").doubt.startswith("B looks filled")


def test_a_fill_waits_where_the_grey_bars_are_cut_off(sitting):
    sat = sitting()
    page = sat.page(1).crop((0, 130, 1275, 1650))
    assert sat.mark(sat.file("headless.png", page)) == {"0041": ""}
    assert "cut off" in sat.book.sat[0].paper.entry("1").doubt


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_page_printed_at_actual_size_on_the_other_paper_is_read(sitting, engine, paper):
    sat, dots = sitting(paper=paper, engine=engine), 150 / 25.4
    centred = damage.on_other_paper(sat.page(1, "A"), dots)
    from_top_left = Image.new("L", centred.size, 255)
    from_top_left.paste(sat.page(2, "D"))
    assert sat.mark(sat.file("pile.pdf", centred, from_top_left)) == {"0041": "A", "0042": "D"}


def test_a_tick_along_another_bubbles_ring_leaves_the_answer_open(sitting):
    sat = sitting()
    page, dots = sat.page(1, "B", dpi=200), 200 / 25.4
    x, y, wide, tall = piles.layout_of(sat.folder)[1]["1"]["D"]
    tick = [(-1.6, 0.6), (-0.4, 1.7), (0.9, 1.4), (2.2, -0.6)]
    points = [((x + wide / 2 + dx) * dots, (y + tall / 2 + dy) * dots) for dx, dy in tick]
    ImageDraw.Draw(page).line(points, 40, round(0.5 * dots))
    assert sat.mark(sat.file("ticked.png", page))["0041"] == ""


def test_a_fill_with_just_the_tips_of_a_cross_showing_stays_open(sitting):
    sat = sitting()
    page, dots = piles.rendered(sat.folder / "quiz.pdf", 1), 200 / 25.4
    x, y, wide, tall = piles.layout_of(sat.folder)[1]["1"]["B"]
    x, y, pen = (x + wide / 2) * dots, (y + tall / 2) * dots, ImageDraw.Draw(page)
    pen.circle((x, y), 2.1 * dots, 0)
    for side in (-dots, dots):
        pen.line([(x - 2.25 * dots, y + 2.25 * side), (x - 2.7 * dots, y + 2.7 * side)], 0, 2)
    assert sat.mark(sat.file("crossed.png", page))["0041"] == ""
