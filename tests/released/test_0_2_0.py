"""A teacher's folder as release 0.2.0 left it. make_0_2_0.py says what is in it."""

import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from generator import api
from generator.api import marking
from generator.app.workspace import classes, drafts, hand_marking, preferences, trash
from generator.app.workspace.erasing import Erasure
from generator.marking import marks
from generator.record.plain import plain_blocks
from tests.marking.classroom import CHAIN, Heard, key, read, roster, table
from tests.reading import files_in
from tests.scans import piles

ARCHIVE = Path(__file__).with_name("0.2.0.zip")
with zipfile.ZipFile(ARCHIVE) as archive:
    EXPECTED = json.loads(archive.read("expected.json"))


@pytest.fixture
def home(tmp_path, monkeypatch):
    with zipfile.ZipFile(ARCHIVE) as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path / "Statsheet")
    return tmp_path / "Statsheet"


def folder_of(title):
    (entry,) = (each for each in api.history() if each.title == title)
    return entry.folder


def scores(folder):
    return [[s.name, str(s.score), str(s.out_of)] for s in marking.open_marks(folder).scripts]


@pytest.mark.parametrize("title", ["Own copies", "Two versions", "Repriced", "No names", "Scanned"])
def test_the_scores_are_the_same_when_opened_saved_and_edited(home, title):
    folder = folder_of(title)
    assert scores(folder) == EXPECTED[title]
    marking.mark(folder, pdfs=False)
    assert json.loads((folder / "marks.json").read_bytes())["format"] == marks.FORMAT
    assert scores(folder) == EXPECTED[title]
    api.store(api.edits.options(api.open_build(folder)[1], api.Options(header="New")), folder)
    assert scores(folder) == EXPECTED[title]


@pytest.mark.parametrize("title", ["Own copies", "Two versions"])
def test_the_first_thing_done_may_be_to_sort_the_roster(home, title):
    folder, names = folder_of(title), [row[0] for row in EXPECTED[title]]
    sort = lambda record: api.edits.with_class(record, roster("\n".join(sorted(names))))  # noqa: E731
    drafts.change(folder, sort, "sorting", home=home, agreed=True)
    assert scores(folder) == sorted(EXPECTED[title], key=lambda row: row[0])


def test_its_own_results_are_not_taken_for_the_teachers(home):
    hand_marking.give_mark(folder := folder_of("No names"), 1, "3", "1")
    assert not (folder / "earlier").exists()


def test_the_history_and_the_settings_are_as_they_were(home):
    assert [[each.title, each.date.timestamp()] for each in api.history()] == EXPECTED["history"]
    assert preferences.preferences(home).header == "Hill School"
    assert preferences.load_form(home, "class") == {"pasted": ["Half Typed"]}


@pytest.mark.parametrize("title", ["Own copies", "Two versions"])
def test_a_change_and_a_mark_from_before_can_be_undone(home, title):
    folder = folder_of(title)
    seen = drafts.open_draft(folder, home).revision
    drafts.undo_or_redo(folder, -1, home=home, seen=seen, agreed=True)
    assert scores(folder) == [["Jon Smyth", "7", "10"], *EXPECTED[title][1:]]
    hand_marking.undo(folder)
    assert scores(folder)[1] == ["Yang Li", "8", "10"]


def test_a_deleted_quiz_comes_back_with_its_marks(home):
    (item,) = trash.list_trash(home)
    assert scores(trash.restore(home, item)) == EXPECTED["Deleted"]


def test_two_totals_stay_until_the_points_are_set_again(home):
    heard = Heard()
    marking.mark("repriced", pdfs=False, listener=heard)
    assert "The papers are out of 10 and 12" in heard
    api.store(api.edits.points(api.open_build("repriced")[1], 1, 3), "repriced")
    assert [row[1:] for row in scores("repriced")[:2]] == [["9", "12"], ["11", "12"]]


def test_two_quizzes_in_one_folder_are_parted_each_with_its_own_marks(home):
    assert [row[1] for row in scores("friday")] == [*EXPECTED["This week"], "None"]
    assert [row[1] for row in scores(folder_of("Last week"))] == EXPECTED["Last week"]


def test_an_old_quiz_knows_its_class_where_a_name_typed_over_keeps_its_marks(home):
    kept, _ = classes.find_class(home, drafts.open_draft(folder_of("Own copies"), home).record)
    assert kept.name == "Period 1"
    record = api.open_build("repriced")[1]
    kept, _ = classes.find_class(home, record)
    classes.change_class(home, kept, lambda s: [replace(s[0], name="Mabel Quill"), *s[1:]])
    api.store(api.edits.roster(record, classes.read_class(kept)), "repriced")
    assert scores("repriced")[0] == ["Mabel Quill", "9", "10"]


def test_pages_printed_before_still_scan_to_their_students(home):
    pages = [
        piles.sat(Path("scanned/earlier/1"), n, dpi=150, kind="filled", letter=letter)
        for n, letter in ((1, "A"), (4, "C"), (5, "D"))
    ]
    record = api.open_build("scanned")[1]
    names = "\n".join(["Al Late", *(student.name for student in record.students)])
    api.store(api.edits.with_class(record, roster(names)), "scanned")
    pile = piles.as_pdf(home / "pile.pdf", [page.picture for page in pages])
    book = marking.mark("scanned", [pile], pdfs=False).book
    read_as = {book.called(script): script.marks[0].response for script in book.sat}
    assert read_as == {"John Smith": "A", "Yang Li": "B", "Sam Lee #1": "C", "Sam Lee #2": "D"}


def test_a_namesake_in_the_next_file_of_a_quiz_with_no_roster_is_asked_about(home):
    version = api.open_build("no-names")[1].versions[1]
    path = table(home / "more.csv", {"student": "Kim Oh", "copy": "B"} | key(version))
    with pytest.raises(api.StatsheetError, match="Is Kim Oh the same student"):
        marking.mark("no-names", [path], pdfs=False)
    marking.mark("no-names", [path], new=["Kim Oh"], pdfs=False)
    assert [row["copy"] for row in read(home / "no-names/scores.csv")] == ["A", "B", "A"]


@pytest.mark.parametrize("change", ["as it was", "other parts", "another question", "gone"])
def test_a_late_student_has_a_classmates_question_if_the_template_has_changed(home, change):
    path, heard = home / "questions/chain.yaml", Heard()
    if change == "other parts":
        path.write_text(CHAIN.rpartition("  - ask")[0])
    elif change == "another question":
        path.write_text(CHAIN.replace("apples", "plums"))
    elif change == "gone":
        path.unlink()
    record = api.open_build(folder_of("Own copies"))[1]
    late = api.edits.with_class(record, roster("Al Late"), listener=heard)
    *theirs, new = (plain_blocks(version.questions[1].stem) for version in late.versions)
    assert "apples" in new and late.versions[-1].points == 10
    assert (new in theirs) == ("a classmate's question" in heard) == (change != "as it was")


def test_erasing_an_old_class_takes_its_quizzes_and_no_other(home):
    Erasure(home, "Period 2").carry_out({})
    assert not any(b"Okafor" in content for content in files_in(home).values())
    assert scores(folder_of("Own copies")) == EXPECTED["Own copies"]
    assert len(api.history()) == 4


def test_a_file_with_unnamed_rows_is_not_counted_twice(home):
    folder = folder_of("No names")
    version = api.open_build(folder)[1].versions[0]
    rows = [{"student": name, "copy": "A"} | key(version) for name in ("Kim Oh", "")]
    marking.mark(folder, [table(home / "typed.csv", *rows)], same=["Kim Oh=Kim Oh"], pdfs=False)
    assert scores(folder) == EXPECTED["No names"]


def test_erasing_takes_a_student_whose_name_was_mended_only_in_the_list(home):
    path = home / "classes" / "Period 2.csv"
    path.write_bytes(path.read_bytes().replace(b"Okafor,0041", b"Okafer,"))
    Erasure(home, "Period 2").carry_out({})
    assert not [name for name, content in files_in(home).items() if b"Okafor" in content]
