from dataclasses import replace

import pytest

from generator.api import marking
from generator.app.workspace import hand_marking
from generator.builds.markbooks import change_marks
from generator.errors import StatsheetError
from generator.marking.pages import add_pages
from generator.marking.scanned import AreaReading, ScannedPage, StrayPage
from tests.marking.classroom import key, wrong_letter


def page(copy, number, fingerprint, letter=""):
    answers = {"1": AreaReading("a.png", letter)} if number == 1 else {"3": AreaReading("b.png")}
    return ScannedPage(0, copy, number, 2, f"page {fingerprint}", fingerprint, "p.jpg", answers)


def scan(sat, *pages):
    with change_marks(sat.folder / "record.json") as change:
        add_pages(change.pile, [change.pile.current], pages)
    return change.book


def test_every_page_is_accounted_for_and_reading_again_adds_nothing(unique):
    right, wrong = key(unique.version(0))["1"], wrong_letter(unique.version(1))
    pages = [page(1, 1, "a", wrong), page(0, 2, "b"), StrayPage("unreadable", "page c", "c")]
    pages += [page(0, 1, "d", right), StrayPage("blank", "page e", "e")]
    scan(unique, *pages)
    book = scan(unique, *pages)
    assert list(book.troubles()) == ["José Peña: page 2 is missing.", "page c could not be read."]
    assert [script.marks[0].verdict.status for script in book.sat] == ["right", "wrong"]
    assert [script.open for script in book.sat] == [4, 4]


def test_a_page_that_comes_twice_with_another_letter_is_open(unique):
    version = unique.version(0)
    book = scan(unique, page(0, 1, "a", key(version)["1"]), page(0, 1, "b", wrong_letter(version)))
    assert "Ada Okafor: page 1 was scanned twice (page a and page b)." in book.troubles()
    assert book.sat[0].marks[0].verdict.status == "open"


def test_a_rescan_leaves_the_teachers_mark(unique):
    scan(unique, page(0, 1, "a"))
    hand_marking.give_mark(unique.folder, 1, "1", "right")
    book = scan(unique, page(0, 1, "b", wrong_letter(unique.version(0))))
    assert book.sat[0].marks[0].verdict.points == 1


def test_pages_of_unnamed_copies_are_joined_only_by_the_teacher(sitting):
    sat = sitting(names=None)
    book = scan(sat, page(0, 1, "a", "A"), page(0, 2, "b"), page(0, 1, "c", "B"))
    assert [[mark.name for mark in each.marks] for each in book.unmatched] == [["1"], ["3"], ["1"]]
    assert [each.score for each in book.unmatched] == [None] * 3
    hand_marking.match_paper(sat.folder, 3, hand_marking.StudentRef(name="Kim"))
    book, paper = hand_marking.match_paper(sat.folder, 2, hand_marking.StudentRef(name="kim"))
    assert (paper, [each.fingerprint for each in book.sat[0].paper.pages]) == (3, ["c", "b"])
    with pytest.raises(StatsheetError, match="Kim already has page 1"):
        hand_marking.match_paper(sat.folder, 1, hand_marking.StudentRef(name="Kim"))
    hand_marking.undo(sat.folder)
    assert [script.paper.id for script in marking.open_marks(sat.folder).unmatched] == [1, 2]


def test_offered_pages_are_matched_all_together_or_not_at_all(sitting):
    sat = sitting(names=None)
    book = scan(sat, page(0, 1, "a"), page(0, 2, "b"), page(0, 1, "c"))
    first, second, third = (script.paper.id for script in book.unmatched)
    kim, lou = (hand_marking.StudentRef(name=name) for name in ("Kim", "Lou"))
    with pytest.raises(StatsheetError, match="already has page 1"):
        hand_marking.match_paper(sat.folder, first, kim, [second, third])
    assert len(marking.open_marks(sat.folder).unmatched) == 3
    # As from a second tab.
    hand_marking.match_paper(sat.folder, second, lou)
    with pytest.raises(StatsheetError, match="has a student by now"):
        hand_marking.match_paper(sat.folder, first, kim, [second])


def test_a_box_is_written_only_if_it_is_on_each_scan_of_it(unique):
    def boxed(fingerprint, written):
        reading = AreaReading(
            f"{fingerprint}-3.jpg", box=f"{fingerprint}-3-box.jpg", written=written
        )
        return replace(page(0, 2, fingerprint), answers={"3": reading})

    assert scan(unique, boxed("a", True)).sat[0].paper.entry("3").written
    paper = scan(unique, boxed("b", False)).sat[0].paper
    assert not paper.entry("3").written
    book = hand_marking.take_page(unique.folder, paper.id, "a", remove=False)
    assert [each.paper.entry("3").boxes for each in book.sat] == [
        ("b-3-box.jpg",),
        ("a-3-box.jpg",),
    ]


def test_a_page_whose_crop_was_lost_takes_the_new_one_and_keeps_its_mark(unique):
    old, new = (
        replace(page(0, 2, "a"), answers={"3": AreaReading(crop)})
        for crop in ("a-3.jpg", "a-page.jpg@8_9_200_60")
    )
    hand_marking.give_mark(unique.folder, scan(unique, old).sat[0].paper.id, "3", "1")
    entry = scan(unique, new).sat[0].paper.entry("3")
    assert (entry.crops, entry.ruling.points) == (("a-page.jpg@8_9_200_60",), 1)
