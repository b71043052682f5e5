"""The close pictures of boxes and written answers hold the student's writing, and little else."""

import numpy as np
import pytest
from PIL import ImageChops, ImageDraw

from generator import api
from generator.marking.scanned import split_cut
from generator.marking.scans.reader import read_scans
from tests.making import saved
from tests.marking.calculated import calculated_quiz
from tests.scans import damage, pencil, piles

DOTS = 200 / 25.4
WORDS = """
title: Words
question: Say what you think.
parts:
  - {ask: Explain the sky., lines: 2, model: Light scatters., rubric: [scatters]}
  - {ask: Explain the grass., lines: 2, model: It reflects green., rubric: [reflects]}
"""


class Page:
    """Page 1 of a quiz, to write on and read."""

    def __init__(self, record, home):
        self.made = api.save(record, home / "quiz", home=home, engine="typst")
        self.boxes = piles.layout_of(self.made.folder)[1]
        self.clean = piles.rendered(self.made.folder / "quiz.pdf", 1)

    def write(self, name, *notes):
        """Each note is its mm from the area's top left, and its words."""
        picture, (x, y, _, _) = self.clean.copy(), self.boxes[name][None]
        hand = pencil.Hand(picture, DOTS, np.random.default_rng(1))
        for across, down, words in notes:
            hand.write(x + across, y + down, words)
        return picture

    def read(self, picture):
        folder = self.made.folder
        picture.save(folder / "scan.png", compress_level=0)
        files, printed = [folder / "scan.png"], [folder / "quiz.pdf"]
        return read_scans(files, [self.made.record], folder, lambda *_: None, printed)[0].answers


@pytest.fixture(scope="module")
def boxes(tmp_path_factory):
    home = tmp_path_factory.mktemp("boxes")
    return Page(calculated_quiz(home, scannable=True), home)


@pytest.fixture(scope="module")
def lines(tmp_path_factory):
    home = tmp_path_factory.mktemp("lines")
    plan = api.Plan(kind="quiz", questions=(str(saved(home, WORDS, "words.yaml")),))
    return Page(api.draft(plan, api.Options(seed=1, scannable=True), None), home)


def shown(page, picture, name):
    """The mm across and down of an answer's closest picture."""
    reading = page.read(picture)[name]
    crop = piles.open_picture(page.made.folder, reading.box or reading.crop)
    return np.array(crop.size) / (DOTS if reading.box else DOTS / 2)


def needed(page, picture, name):
    """The mm across and down of the answer's area and all that was written, together."""
    x, y, wide, tall = page.boxes[name][None]
    ink = ImageChops.difference(picture, page.clean).point(lambda shade: shade > 40).getbbox()
    corners = np.vstack([np.reshape(ink, (2, 2)) / DOTS, (x, y), (x + wide, y + tall)])
    return np.ptp(corners, axis=0)


@pytest.mark.parametrize(
    "spill",
    [
        (9, 5, "7"),
        (35, 5, "12.345"),
        (44, 5, "-9"),
        (8, 15, "-24.9"),
        (8, -4, "-24.9"),
        (-29, 5, "-24.9"),
    ],
)
def test_a_box_is_cut_tight_around_all_that_spills_out_of_it(boxes, spill):
    picture = boxes.write("1c", (2, 5.5, "4"), spill)
    spare = shown(boxes, picture, "1c") - needed(boxes, picture, "1c")
    assert spare.min() > 2 and spare.max() < 13


@pytest.mark.parametrize(
    "spill", [(), [(90, 3, "one more"), (90, 10, "and another")], [(-12, -8, "No:")]]
)
def test_lines_are_cut_without_their_question_and_with_what_runs_past(lines, spill):
    tall = lines.boxes["1b"][None][3]
    notes = [(across, tall + down, text) for across, down, text in spill]
    picture = lines.write("1b", (2, 5, "It is green"), *notes)
    across, down = shown(lines, picture, "1b") - needed(lines, picture, "1b")
    assert 2 < across < 14 and 1 < down < 5


@pytest.mark.parametrize(
    ("name", "notes", "is_written"),
    [
        ("1b", [(9, 5.5, "1")], True),
        ("1b", [(9, 5.5, "-")], False),
        ("1b", [(8, -4, "24.9")], False),
        ("1a", [(4, 5.5, "0.49"), (44, 5.5, "0.63")], True),
        ("1a", [(4, 5.5, "0.49")], False),
    ],
)
def test_a_box_is_written_only_with_digits_in_each_end_of_it(boxes, name, notes, is_written):
    assert boxes.read(boxes.write(name, *notes))[name].written is is_written


@pytest.mark.parametrize("seed", range(2))
def test_empty_boxes_are_not_written_however_badly_they_are_taken(boxes, seed):
    rng = np.random.default_rng(seed)
    handled = damage.handled(boxes.clean.copy(), DOTS, rng)
    photo = damage.photographed(handled, DOTS, rng, megapixels=2, curl=6)
    for picture in photo, damage.scanned(handled, DOTS, rng, bits=1):
        assert [each.written for each in boxes.read(picture).values()] == [False] * 7


def test_a_punched_hole_is_not_taken_for_a_digit(boxes):
    x, y, wide, _ = boxes.boxes["1b"][None]
    picture = boxes.clean.copy()
    ImageDraw.Draw(picture).circle(((x + wide) * DOTS, (y + 5) * DOTS), 4 * DOTS, 0)
    assert not boxes.read(picture)["1b"].written


def test_the_end_of_a_curled_box_is_not_taken_for_a_digit(boxes):
    x, y, wide, tall = boxes.boxes["1b"][None]
    around = [round(DOTS * edge) for edge in (x, y - 1, x + wide + 4, y + tall + 1)]
    picture, box = boxes.clean.copy(), boxes.clean.crop(around)
    picture.paste(255, around)
    picture.paste(box.resize((round(0.94 * box.width), box.height)), around[:2])
    photo = damage.photographed(picture, DOTS, np.random.default_rng(1), megapixels=4, curl=0)
    assert not boxes.read(photo)["1b"].written


@pytest.mark.parametrize(
    ("kind", "likely"),
    [("ticked", "B"), ("crossed out, and filled again", "B"), ("doubled", ""), ("crossed out", "")],
)
def test_a_doubtful_choice_has_a_likely_letter_only_if_one_stands_out(sitting, kind, likely):
    sat = sitting()
    assert sat.mark(sat.file("one.png", sat.page(1, "B", kind))) == {"0041": ""}
    assert sat.book.sat[0].paper.entry("1").likely == likely


@pytest.mark.parametrize("note", [None, (-21, 3), (120, 8), (70, -5)])
def test_a_doubtful_choice_is_shown_close_up_with_whatever_was_written_by_it(sitting, note):
    sat = sitting()
    picture, bubbles = sat.page(1, "B", "ticked"), piles.layout_of(sat.folder)[1]["1"]
    x, y, _, _ = bubbles["A"]
    wanted = [(x, y), np.max(list(bubbles.values()), axis=0)[:2] + 4]
    if note:
        dots, before = 150 / 25.4, picture.copy()
        pencil.Hand(picture, dots, np.random.default_rng(1)).write(x + note[0], y + note[1], "No C")
        wanted += [*np.reshape(ImageChops.difference(picture, before).getbbox(), (2, 2)) / dots]
    sat.mark(sat.file("one.png", picture))
    entry = sat.book.sat[0].paper.entry("1")
    close, whole = (np.reshape(split_cut(*each)[1], (2, 2)) for each in (entry.boxes, entry.crops))
    assert (close[0] <= np.min(wanted, axis=0)).all() and (np.max(wanted, axis=0) <= close[1]).all()
    assert note or np.ptp(close, axis=0).prod() < 0.6 * np.ptp(whole, axis=0).prod()
