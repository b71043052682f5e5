"""No mark and no file of the teacher's is lost, and no quiz has another's marks."""

import errno
import os
from pathlib import Path

import pytest

from generator import api
from generator.api.commands import marking
from generator.api.commands.marking import Overrule
from generator.api.saving import marks_states
from generator.api.workspace import discarding
from generator.errors import StatsheetError
from tests.marking.classroom import ROSTER, quiz, read, row, table
from tests.reading import files_in


@pytest.fixture
def marked(unique, here):
    unique.type_in(*(row(unique.record, n, {"3": n}) for n in range(4)))
    return unique


@pytest.fixture
def open_in_excel(monkeypatch):
    """Windows lets no open file be moved, replaced or removed."""
    replace = os.replace

    def refusing(source, target):
        if "scores.csv" in (Path(source).name, Path(target).name):
            raise PermissionError(errno.EACCES, "In use", str(source))
        return replace(source, target)

    def begin():
        monkeypatch.setattr(os, "replace", refusing)
        monkeypatch.setattr("generator.api.saving.moving._PAUSES", ())

    return begin


@pytest.mark.parametrize("other", [{"seed": 8}, {"names": "Noor Aziz\nKit Marsh\n"}])
def test_another_quiz_in_the_folder_has_no_marks_and_the_old_one_keeps_its_own(marked, other):
    marked.change(api.edits.redraw(marked.record, 2))
    date = api.history()[0].date
    marked.change(quiz(marked.home, title="Next", **other))
    marked.type_in(row(marked.record, 0))
    assert [each for each in marked.scores() if each] == ["10"]
    old = api.history()[1]
    assert (old.title, old.date, len(api.editions(old.folder))) == ("Fruit quiz", date, 2)
    assert [script.score for script in marking.open_marks(old.codes[0]).sat] == [7, 8, 9, 10]
    assert len(api.editions(marked.folder)) == 1


def test_one_seed_for_every_week_is_still_a_new_quiz_each_week(statsheet, untypeset):
    Path("class.csv").write_text(ROSTER, encoding="utf-8")

    def build(part):
        statsheet("quiz", "--part", part, "--seed=42", "--roster=class.csv", "--out=friday")
        return marking.open_marks("friday").sat

    build(3)
    marking.mark("friday", [table(Path("a.csv"), row(api.open_build("friday")[1], 0))], pdfs=False)
    assert (len(build(3)), len(build(4)), len(api.history())) == (1, 0, 2)


@pytest.mark.parametrize("name", ["marks.csv", "scores.csv", "report.pdf"])
def test_a_teachers_file_under_a_results_name_is_moved_aside(unique, name):
    own = table(unique.folder / name, row(unique.record, 0)).read_bytes()
    typed = (
        unique.folder / name
        if name == "marks.csv"
        else table(unique.home / "a.csv", row(unique.record, 0))
    )
    marking.mark(unique.folder, [typed], engine="typst", listener=unique.heard)
    marking.mark(unique.folder, overrules=[Overrule("41", "3", "1")], engine="typst")
    assert [path.read_bytes() for path in unique.folder.glob("earlier/*/*")] == [own]
    assert f"The {name} that was there is now in" in unique.heard


def test_results_that_the_teacher_has_added_to_are_kept(marked):
    with (marked.folder / "scores.csv").open("a") as file:
        file.write("ask Ada about this")
    marked.mark(overrules=[Overrule("41", "3", "1")])
    assert (marked.folder / "earlier/1/scores.csv").read_text("utf-8").endswith("about this")


@pytest.mark.parametrize("damage", ["cut short", "emptied", "deleted"])
def test_damaged_marks_are_brought_back_and_nothing_is_written_until_then(
    marked, statsheet, damage
):
    marked.mark(overrules=[Overrule("41", "3", "3")])
    path = marked.folder / "marks.json"
    path.write_bytes(path.read_bytes()[:-10] * (damage == "cut short"))
    if damage == "deleted":
        path.unlink()
    before = files_in(marked.folder)
    status, _, said = statsheet("mark", marked.folder, marked.home / "typed.csv")
    assert status == 1 and "--restore" in said and files_in(marked.folder) == before
    marked.mark(restore=True)
    assert marked.scores() == ["10", "8", "9", "10"]


def test_whole_marks_go_back_a_state_only_if_the_teacher_insists(marked):
    marked.type_in(row(marked.record, 0))
    with pytest.raises(StatsheetError, match="The marks are whole"):
        marked.mark(restore=True)
    for score in ("7", "10"):
        marked.mark(restore=True, overwrite=True)
        assert marked.scores()[0] == score


def test_the_states_that_are_kept_are_few(marked, monkeypatch):
    monkeypatch.setattr(marks_states, "MOST_STATES", 3)
    for points in "0123":
        marked.mark(overrules=[Overrule("41", "3", points)])
    assert len(list(marked.folder.glob("marking/states/*"))) == 3


def test_an_open_file_stops_a_deletion_whole(marked, open_in_excel):
    before = files_in(marked.home)
    open_in_excel()
    with pytest.raises(StatsheetError, match=r"scores\.csv cannot be moved"):
        discarding.discard_build(marked.home, marked.folder, "Fruit quiz")
    assert files_in(marked.home) == before


def test_an_open_file_costs_marking_none_of_its_other_files(marked, open_in_excel):
    open_in_excel()
    with pytest.raises(StatsheetError, match=r"Cannot write .*scores\.csv"):
        marking.mark(marked.folder, overrules=[Overrule("41", "3", "3")], engine="typst")
    assert read(marked.folder / "marks.csv")[4]["points"] == "3"
    assert (marked.folder / "feedback.pdf").exists()


def test_a_quiz_keeps_its_date_when_it_is_renamed_or_put_back(marked):
    date = api.history()[0].date
    marked.folder.rename("monday")
    marking.mark("monday", pdfs=False)
    assert [(each.folder, each.date) for each in api.history()] == [(Path("monday"), date)]
    item = discarding.discard_build(marked.home, marked.home / "monday", "Fruit quiz")
    assert not api.history()
    discarding.restore(marked.home, item)
    assert [(each.folder, each.date) for each in api.history()] == [(Path("monday"), date)]
