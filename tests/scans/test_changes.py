"""Pages that were printed before the quiz, the class or the layout changed."""

import shutil
from pathlib import Path

import pytest

from generator import api
from generator.api import marking
from generator.app.workspace import hand_marking
from generator.writers.layout import options
from tests.marking.classroom import ROSTER, read, roster
from tests.scans import piles

# An unnamed A4 quiz as that release built it. Its first page, with C filled, is also a HEIC.
RELEASED = Path(__file__).with_name("release-0.2.0")


def test_students_keep_their_pages_when_the_class_changes(sitting):
    sat = sitting(versions=2)
    pile = sat.file("pile.pdf", *(sat.page(n, letter) for n, letter in enumerate("ABCD", 1)))
    head, *rows = ROSTER.replace("Okafor", "Okafor-Bell").splitlines()
    changed = roster("\n".join([head, "Abe Late,0040,1", *reversed(rows)]))
    sat.save(api.edits.roster(sat.record, changed))
    seat = [copy.student.id for copy in sat.record.copies].index("0040")
    late = sat.file("late.png", sat.page(seat + 1, "C"))
    assert sat.mark(pile, late) == {"0040": "C", "0041": "A", "0042": "B", "0043": "C", "0044": "D"}
    assert "Ada Okafor-Bell" in {row["student"] for row in read(sat.folder / "marks.csv")}


def test_each_page_is_judged_by_the_edition_that_was_sat(sitting):
    sat = sitting(versions=1)
    early, codes = sat.file("early.png", sat.page(1)), [sat.record.versions[0].code]
    sat.save(api.edits.redraw(sat.record, 2))
    codes.append(sat.record.versions[0].code)
    assert sat.mark(early, sat.file("late.png", sat.page(2))) == {"0041": "B", "0042": "B"}
    assert [script.paper.code for script in sat.book.sat] == codes
    assert codes[0] != codes[1]


def test_a_reprint_in_another_layout_is_read(sitting, statsheet, engine):
    sat = sitting()
    options = "--large-print", "--paper=a4", f"--engine={engine}", "--out=again"
    assert statsheet("reprint", sat.folder, "--copy=0044", *options)[0] == 0
    page = sat.page(1, "C", folder=sat.home / "again")
    assert sat.mark(sat.file("large.png", page)) == {"0044": "C"}
    assert "Sam Lee (0044): page 2 is missing." in sat.heard


def test_a_build_whose_pdfs_were_never_saved_is_set_again(sitting, engine):
    sat = sitting(engine=engine)
    scan = sat.file("one.png", sat.page(4))
    (sat.folder / "quiz.pdf").unlink()
    assert sat.mark(scan) == {"0044": "B"}


@pytest.mark.parametrize("kept", [True, False])
def test_a_release_with_another_layout_never_misreads(sitting, monkeypatch, kept):
    sat = sitting()
    scan = sat.file("one.png", sat.page(1))
    monkeypatch.setattr(options, "BUBBLE", 16)
    if not kept:
        (sat.folder / "quiz.pdf").unlink()
    assert sat.mark(scan) == ({"0041": "B"} if kept else {})
    assert kept or "must be typed. It is page 1 of Ada Okafor's copy." in sat.heard


@pytest.mark.parametrize("kept", [True, False])
def test_papers_that_release_0_2_0_printed_are_read(here, kept):
    folder = shutil.copytree(RELEASED, here / "quiz")
    pages = [piles.sat(folder, n, kind="filled", letter="ABD"[n - 1]).picture for n in (1, 2, 3)]
    if not kept:
        (folder / "quiz.pdf").unlink()
    files = [piles.as_pdf(here / "pile.pdf", pages), RELEASED / "page-1.heic"]
    book = marking.mark(folder, files, pdfs=False, home=here).book
    papers = [script.paper for script in book.unmatched]
    heard = [(n, h.response) for p in papers for n, each in p.answers.items() for h in each.heard]
    assert heard == [("1", "A"), ("3", "B"), ("4", "D"), ("1", "C")]


def test_another_class_with_the_same_versions_is_not_taken_for_this_one(sitting):
    sat = sitting(versions=1)
    theirs = api.edits.roster(sat.record, roster("Name,ID\nNoor Aziz,0041\nWim Oud,0042\n"))
    assert theirs.versions[0].code == sat.record.versions[0].code
    folder = api.save(theirs, sat.home / "theirs", home=sat.home, engine="typst").folder
    assert sat.mark(sat.file("theirs.png", sat.page(1, folder=folder))) == {}
    assert "printed for another class" in sat.heard


def test_each_page_of_a_photocopied_version_waits_for_its_name(sitting):
    sat = sitting(names=None, large_print=True)
    sat.mark(sat.file("pile.pdf", sat.page(1, "A"), sat.page(2), sat.page(1, "C")))
    papers = [script.paper for script in sat.book.unmatched]
    assert [paper.pages[0].number for paper in papers] == [1, 2, 1]
    assert all(
        piles.open_picture(sat.folder / "marking/scans", p.pages[0].name_crop) for p in papers
    )
    book, _ = hand_marking.match_paper(
        sat.folder, papers[2].id, hand_marking.StudentRef(name="Kim")
    )
    assert book.sat[0].marks[0].response == "C"
