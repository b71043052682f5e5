"""format-1/ holds a record and its marks as they were first written. Never make them again."""

import shutil
from pathlib import Path

import pytest

from generator import api
from generator.api import marking
from generator.app.workspace import hand_marking
from generator.marking import statistics
from tests.marking.classroom import table


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree(Path(__file__).parent / "format-1", tmp_path / "old"))


def outcomes(script):
    return [(mark.verdict.status, mark.verdict.points) for mark in script.marks]


def test_the_first_marks_file_still_opens(folder):
    book = marking.open_marks(folder)
    ada, jose, sam, absent = book.scripts
    assert outcomes(ada) == [
        ("right", 1),
        ("wrong", 0),
        ("open", None),  # 98 is twice her own 49, but this record holds no formulas.
        ("right", 2),
        ("partial", 2),
        ("right", 2),  # -4.3391, where the page says to round to 2 places.
    ]
    assert (jose.score, jose.out_of, absent.paper) == (7, 12, None)
    assert [mark.response for mark in sam.marks[:4]] == ["B", "", "", "111"]
    assert list(book.troubles()) == [
        "Sam Lee (0043): page 2 is missing.",
        "pile.pdf, page 2 is from another quiz.",
    ]
    assert hand_marking.undo(folder)[0].scripts[2].marks[3].response == ""


def test_old_mistakes_are_counted_by_their_sentences(folder):
    book = marking.open_marks(folder)
    commonest = statistics.tally_mistakes(book, statistics.answer_stats(book))[0]
    assert commonest.text == ("Subtracts instead of adding.",)
    assert commonest.students == ("Ada Okafor", "Sam Lee (0043)")


def test_an_old_record_gets_a_retake(folder, tmp_path):
    (folder / "marks.json").unlink()
    answers = table(tmp_path / "typed.csv", {"student": "Ada Okafor", "4": "4.34"})
    marking.mark(folder, [answers], pdfs=False)
    retake = marking.draft_retake(folder)
    assert [question.template for question in retake.versions[0].questions] == ["compute-residual"]
    assert api.store(retake, home=tmp_path) != folder
