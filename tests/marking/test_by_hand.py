from concurrent.futures import ThreadPoolExecutor

import pytest

from generator.api import marking
from generator.app.workspace import hand_marking
from generator.errors import StatsheetError
from generator.marking.scoring import named_mistakes
from tests.marking.classroom import key, row, subtracted


def test_naming_a_mistake_lets_the_next_part_follow_from_its_value(unique):
    version = unique.version(0)
    book = unique.type_in(row(unique.record, 0, {"2a": "", "2b": 2 * subtracted(version)}))
    (mistake,) = named_mistakes(book.sat[0].marks[1].part)
    hand_marking.give_mark(unique.folder, 1, "2a", "wrong", mistake.id)
    hand_marking.give_mark(unique.folder, 1, "2a", "ticks", ticks=[0])
    marks = unique.marks("0041")
    assert [marks["2a"][each] for each in ("status", "points", "mistake")] == [
        "partial",
        "1",
        "Subtracts instead of adding.",
    ]
    assert marks["2b"]["status"] == "right"


def test_a_number_that_the_teacher_accepts_is_followed_from(unique):
    unique.type_in(row(unique.record, 0, {"2a": 7, "2b": 14}))
    hand_marking.give_mark(unique.folder, 1, "2a", "right")
    assert unique.scores()[0] == "10"


def test_undo_steps_back_but_never_across_an_import(unique):
    code, seat = unique.version(0).code, marking.open_marks(unique.folder).scripts[0].key
    hand_marking.start_paper(unique.folder, code, hand_marking.StudentRef(seat), first=("3", "1"))
    hand_marking.give_mark(unique.folder, 1, "3", "2.5")
    hand_marking.undo(unique.folder)
    assert unique.marks("0041")["3"]["points"] == "1"
    assert not hand_marking.undo(unique.folder)[0].sat
    hand_marking.start_paper(unique.folder, code, hand_marking.StudentRef(seat), first=("3", "1"))
    unique.type_in(row(unique.record, 0))
    assert unique.scores()[0] == "8"
    with pytest.raises(StatsheetError, match="nothing to undo"):
        hand_marking.undo(unique.folder)


@pytest.mark.parametrize("mark", ["4", "-1", "lots", ""])
def test_points_that_the_answer_cannot_earn_are_refused(unique, mark):
    unique.type_in(row(unique.record, 0))
    with pytest.raises(StatsheetError, match="from 0 to 3"):
        hand_marking.give_mark(unique.folder, 1, "3", mark)


def test_marks_given_from_several_threads_are_all_kept(unique):
    unique.type_in(*(row(unique.record, index) for index in range(4)))
    answers = [(paper, name) for paper in (1, 2, 3, 4) for name in key(unique.version(0))]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda each: hand_marking.give_mark(unique.folder, *each, "0.5"), answers))
    assert unique.scores() == ["2.5"] * 4


def test_only_pictures_in_the_folder_of_scans_are_found(unique):
    (unique.folder / "marking/scans").mkdir(parents=True)
    (unique.folder / "marking/scans/a.png").touch()
    assert hand_marking.scanned_picture(unique.folder, "a.png")
    assert not hand_marking.scanned_picture(unique.folder, "../../record.json")


def test_clearing_a_mark_keeps_the_response_that_was_keyed_in(unique):
    code, seat = unique.version(0).code, marking.open_marks(unique.folder).scripts[0].key
    hand_marking.start_paper(unique.folder, code, hand_marking.StudentRef(seat), first=("2a", "5"))
    hand_marking.give_mark(unique.folder, 1, "2a", "1")
    hand_marking.give_mark(unique.folder, 1, "2a", "clear")
    assert [unique.marks("0041")["2a"][each] for each in ("response", "status")] == ["5", "wrong"]
    hand_marking.give_mark(unique.folder, 1, "2a", "clear")
    assert unique.marks("0041")["2a"]["status"] == "open"
