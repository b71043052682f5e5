"""Marking again with scans that were read before."""

import shutil

import pytest
from PIL import Image

from generator import api
from generator.api import marking
from generator.app.workspace import hand_marking
from generator.app.workspace.erasing_marks import erase_students
from generator.marking.scans.opening import Scan

BOTH = {"0041": "A", "0042": "B"}


@pytest.fixture
def opened(monkeypatch):
    """Return the numbers of the pages that were decoded since it was last called."""
    numbers, decode = [], Scan.page

    def noting(scan, index):
        numbers.append(index + 1)
        return decode(scan, index)

    monkeypatch.setattr(Scan, "page", noting)
    return lambda: sorted(numbers.pop() for _ in numbers[:])


@pytest.fixture
def sat(sitting, opened):
    """Two students' pages and a blank back are marked, from `pile`."""
    sat = sitting()
    blank = Image.new("L", (1275, 1650), 255)
    sat.pile = sat.file("pile.pdf", sat.page(1, "A"), sat.page(2, "B"), blank)
    assert sat.mark(sat.pile) == BOTH and opened() == [1, 2, 3]
    return sat


def test_the_same_scan_is_not_opened_again_under_any_name(sat, opened):
    before = (sat.folder / "marks.json").read_bytes()
    sat.mark(sat.pile, shutil.copy(sat.pile, sat.home / "copy.pdf"))
    assert not opened() and "had been read before, and were skipped: 6." in sat.heard
    assert (sat.folder / "marks.json").read_bytes() == before


def test_another_scan_under_the_same_name_is_read(sat):
    assert sat.mark(sat.file("pile.pdf", sat.page(3, "C"))) == BOTH | {"0043": "C"}


def test_an_edit_keeps_the_pages_that_were_read(sat, opened):
    codes = [script.paper.code for script in sat.book.sat]
    sat.save(api.edits.redraw(sat.record, 2))
    assert sat.mark(sat.pile) == BOTH and not opened()
    assert [script.paper.code for script in sat.book.sat] == codes


def test_a_page_that_a_restore_took_away_is_read_again(sat, opened):
    sat.mark(late := sat.file("late.png", sat.page(3, "C")))
    marking.mark(sat.folder, restore=True, overwrite=True, pdfs=False)
    assert sat.letters() == BOTH and opened() == [1]
    assert sat.mark(sat.pile, late) == BOTH | {"0043": "C"} and opened() == [1]


def test_a_paper_that_was_removed_is_read_again(sat, opened):
    hand_marking.remove_paper(sat.folder, 2)
    assert sat.mark(sat.pile) == BOTH and opened() == [2]


def test_an_erased_students_page_comes_back_to_nobody(sat, opened):
    erase_students(sat.folder, [sat.record.students[0].key], "none", "none")
    assert sat.mark(sat.pile) == {"0042": "B"} and opened() == [1]
    assert "pile.pdf, page 1 is from another quiz" in sat.heard


def test_pictures_that_were_lost_are_cut_again(sat, opened):
    (crop := sat.folder / "marking/scans" / sat.book.sat[1].marks[1].entry.boxes[0]).unlink()
    assert sat.mark(sat.pile) == BOTH and opened() == [2] and crop.is_file()


def test_a_page_that_could_not_be_read_is_tried_again(sitting, monkeypatch):
    sat = sitting()
    scan = sat.file("one.png", sat.page(1))
    monkeypatch.setattr("generator.writers.layout.options.BUBBLE", 16)
    (sat.folder / "quiz.pdf").rename(sat.home / "away.pdf")
    assert sat.mark(scan) == {}
    (sat.home / "away.pdf").rename(sat.folder / "quiz.pdf")
    assert sat.mark(scan) == {"0041": "B"} and not sat.book.strays


@pytest.mark.parametrize("removed", [1, 2])
def test_either_sheet_of_a_photo_of_two_can_be_read_again(sitting, removed):
    sat = sitting()
    left, right = sat.page(1, "A"), sat.page(2, "B")
    photo = Image.new("L", (2 * left.width, left.height))
    photo.paste(left)
    photo.paste(right, (left.width, 0))
    assert sat.mark(file := sat.file("two.png", photo)) == BOTH
    hand_marking.remove_paper(sat.folder, removed)
    assert sat.mark(file) == BOTH
