import shutil
from io import BytesIO

import pytest
from openpyxl import load_workbook

from generator import api
from generator.api import marking
from generator.errors import StatsheetError
from generator.marking import statistics
from tests.marking.classroom import ROSTER, key, quiz, roster, row


def filled_workbook(sat, record, version=None):
    book = load_workbook(BytesIO(api.render(record, "responses")))
    for column, response in enumerate(key(version or next(record.handouts())[1]).values(), 4):
        book.active.cell(2, column, response)
    book.save(sat.home / "filled.xlsx")
    return sat.home / "filled.xlsx"


def test_a_file_that_fits_two_keys_is_asked_about(lettered):
    answers, code = row(lettered.record, 0), lettered.version(0).code
    lettered.change(api.edits.redraw(lettered.record, 2))
    with pytest.raises(StatsheetError, match=f"several editions.*earlier/1 .{code}") as refusal:
        lettered.type_in(answers)
    assert refusal.value.troubles[0].option == "edition"
    assert not (lettered.folder / "marks.json").exists()
    for edition in (code, "earlier/1"):
        lettered.type_in(answers, edition=edition)
        assert lettered.scores() == ["10", "", "", ""]


def test_editions_with_one_key_need_no_question(lettered):
    answers = row(lettered.record, 0)
    lettered.change(api.edits.roster(lettered.record, roster(ROSTER + "Zed Late,0045,2\n")))
    lettered.type_in(answers, row(lettered.record, 4))
    assert lettered.scores() == ["10", "", "", "", "10"]


@pytest.mark.parametrize("options", [{}, {"versions": 2}])
def test_the_workbook_says_which_edition_was_sat(sitting, options):
    sat = sitting(**options)
    workbook = filled_workbook(sat, sat.record)
    sat.change(api.edits.redraw(sat.record, 2))
    sat.mark(workbook)
    assert sat.scores()[0] == "10"


def test_another_quizs_workbook_is_refused(lettered):
    with pytest.raises(StatsheetError, match="another quiz"):
        lettered.mark(filled_workbook(lettered, quiz(lettered.home, seed=8, versions=2)))


def test_marks_outlast_a_rebuild_and_the_loss_of_earlier_editions(unique):
    unique.type_in(row(unique.record, 0))
    unique.change(api.edits.move(api.edits.renew(unique.record, seed=9), 1, 3))
    shutil.rmtree(unique.folder / "earlier")
    unique.mark()
    assert unique.scores() == ["10", "", "", ""]


@pytest.mark.parametrize("options", [{}, {"versions": 2}])
def test_a_name_that_is_mended_under_its_id_keeps_its_marks(sitting, options):
    sat = sitting(**options)
    sat.type_in(row(sat.record, 0))
    for mended in ("Ada Okafore", "Ada Okaforé-B"):
        sat.change(api.edits.roster(sat.record, roster(ROSTER.replace("Ada Okafor", mended))))
        book = sat.mark()
        assert [(script.name, script.score) for script in book.sat] == [(mended, 10)]
        assert len(book.scripts) == len(sat.record.copies)


@pytest.mark.parametrize(
    ("content", "words"), [("{", "damaged"), ("[]", "damaged"), ('{"format": 99}', "newer")]
)
def test_marks_that_cannot_be_read_are_never_overwritten(unique, content, words):
    (unique.folder / "marks.json").write_text(content)
    with pytest.raises(StatsheetError, match=words):
        unique.type_in(row(unique.record, 0))
    assert (unique.folder / "marks.json").read_text() == content
    with pytest.raises(StatsheetError, match=words):
        marking.open_marks(unique.folder)


def test_a_workbook_from_before_a_change_says_so(lettered):
    workbook, code = filled_workbook(lettered, lettered.record), lettered.version(0).code
    lettered.change(api.edits.redraw(lettered.record, 2))
    lettered.mark(workbook)
    assert f"Check that the footers say {code}." in lettered.heard


@pytest.mark.parametrize("options", [{}, {"versions": 2}])
def test_answers_that_plainly_fit_another_edition_are_asked_about(sitting, options):
    sat = sitting(**options)
    printed, code = sat.version(0), sat.version(0).code
    sat.change(api.edits.redraw(sat.record, 2))
    workbook = filled_workbook(sat, sat.record, printed)
    with pytest.raises(StatsheetError, match=f"answers fit the second.*earlier/1 .{code}"):
        sat.mark(workbook)
    assert not (sat.folder / "marks.json").exists()
    for edition, score in (("current", "6"), (code, "10"), ("", "10")):
        sat.mark(workbook, edition=edition)
        assert sat.scores() == [score, "", "", ""]


def test_answers_that_are_right_for_their_workbook_stay_on_it_whatever_is_named(lettered):
    sat = lettered.version(0).code
    lettered.change(api.edits.redraw(lettered.record, 2))
    lettered.mark(filled_workbook(lettered, lettered.record), edition=sat)
    assert lettered.scores()[0] == "10"
    assert "as their answers are right for it: Ada Okafor." in lettered.heard


def test_a_late_student_can_be_added_to_the_first_workbook(unique):
    path = filled_workbook(unique, unique.record)
    unique.change(api.edits.roster(unique.record, roster(ROSTER + "Zed Late,0045,2\n")))
    book = load_workbook(path)
    book.active.append(["Zed Late", None, None, *key(unique.version(4)).values()])
    book.save(path)
    unique.mark(path)
    assert unique.scores() == ["10", "", "", "", "10"]
    assert not unique.heard.notices


def test_results_number_the_questions_as_they_were_sat(unique):
    unique.type_in(row(unique.record, 0))
    unique.change(api.edits.move(unique.record, 1, 3))
    first = statistics.answer_stats(unique.mark())[0]
    assert (first.name, first.title) == ("1", "Which is larger")
