"""The boxes and tables of calculated answers, cut out of a scan."""

import numpy as np

from generator import api
from generator.api import marking
from tests.marking.calculated import NAMES, calculated_quiz
from tests.scans import damage, pencil, piles


def test_each_answer_is_cut_out_whole_and_an_empty_one_is_seen(here):
    record = calculated_quiz(here, scannable=True, simplex=True)
    folder = api.save(record, here / "quiz", home=here, engine="typst").folder
    boxes = {name: areas[None] for name, areas in piles.layout_of(folder)[1].items()}
    rng, dots, pages = np.random.default_rng(1), 200 / 25.4, []
    for page in (1, 2):
        hand = pencil.Hand(picture := piles.rendered(folder / "quiz.pdf", page), dots, rng)
        for x, y, wide, _ in (boxes[name] for name in NAMES[page - 1 :: 2]):
            hand.write(x + 0.7 * wide, y + 5.5, "7")
        pages.append(damage.scanned(picture, dots, rng))
    book = marking.mark(folder, [piles.as_pdf(here / "pile.pdf", pages)], pdfs=False).book
    for script, empty in zip(book.sat, (NAMES[1::2], NAMES[::2]), strict=True):
        assert [mark.name for mark in script.marks if "empty" in mark.verdict.note] == empty
        assert {mark.verdict.status for mark in script.marks} == {"open"}
    for mark in book.sat[0].marks:
        crop = piles.open_picture(folder / "marking/scans", mark.entry.crops[0])
        # A crop spans the page but for 8 mm on each side.
        assert crop.height / crop.width * 200 > boxes[mark.name][3] + 5


def test_a_stroke_that_hides_on_the_print_still_waits_for_the_teacher(here):
    record = calculated_quiz(here, scannable=True, simplex=True)
    folder = api.save(record, here / "quiz", home=here, engine="typst").folder
    x, y, wide, _ = piles.layout_of(folder)[1]["1a"][None]
    rng, dots = np.random.default_rng(1), 200 / 25.4
    picture = piles.rendered(folder / "quiz.pdf", 1)
    pencil.Hand(picture, dots, rng).write(x + 0.49 * wide, y + 5.5, "1")
    pile = piles.as_pdf(here / "pile.pdf", [damage.scanned(picture, dots, rng)])
    mark = marking.mark(folder, [pile], pdfs=False).book.sat[0].marks[0]
    assert (mark.verdict.status, mark.verdict.points) == ("open", None) and mark.entry.crops
