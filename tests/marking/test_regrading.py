"""One quiz has one total. The quiz is out of 10: a choice, three numbers, and a written answer."""

import pytest

from generator import api
from generator.api import marking
from generator.api.marking import Overrule
from generator.app.workspace import hand_marking
from generator.errors import StatsheetError
from generator.writers.exports import FORMATS
from tests.marking.classroom import read, row
from tests.reading import files_in, page_texts


@pytest.fixture
def marked(lettered, untypeset):
    """Ada misses question 1, and José has 2 of 3 for question 3 and half of 2c."""
    rows = row(lettered.record, 0, {"1": "-"}), row(lettered.record, 1, {"3": 2})
    lettered.type_in(*rows, overrules=[Overrule("José Peña", "2c", "1")])
    return lettered


def totals(sat):
    return [f"{each['score']}/{each['out_of']}" for each in read(sat.folder / "scores.csv")]


def set_points(sat, *points):
    sat.record = api.edit(sat.folder, api.Changes(points=points), listener=sat.heard).record


def test_new_points_reach_the_papers_already_marked_and_a_late_one(marked):
    set_points(marked, (1, "3"))
    assert "Rescored the papers already marked (2). They are now out of 12." in marked.heard
    marked.type_in(row(marked.record, 2, {"2a": 1, "2b": 1}))
    assert totals(marked) == ["9/12", "10/12", "8/12", "/12"]


def test_each_mark_keeps_its_share_and_the_old_points_bring_the_old_scores_back(marked):
    set_points(marked, (2, "3"), (3, "6"))
    assert [marked.marks("0042")[name]["points"] for name in ("2c", "3")] == ["0.5", "4"]
    for points in ("1", "0", "7"):
        set_points(marked, (2, points), (3, "1"))
    set_points(marked, (2, "6"), (3, "3"))
    assert totals(marked) == ["9/10", "8/10", "/10", "/10"]


def test_points_typed_after_a_regrade_are_asked_about_only_if_they_read_two_ways(marked):
    set_points(marked, (3, "6"))
    marked.type_in(row(marked.record, 1, {"3": 2}), row(marked.record, 2, {"3": 5}))
    assert totals(marked)[1:3] == ["10/13", "12/13"]
    with pytest.raises(StatsheetError, match="keys or points differ"):
        marked.type_in(row(marked.record, 3, {"3": 3}))
    marked.type_in(row(marked.record, 3, {"3": 3}), edition="current")
    hand_marking.enter_response(marked.folder, 1, "3", "3")
    assert totals(marked) == ["9/13", "10/13", "12/13", "10/13"]


def test_the_question_about_typed_points_offers_the_code_that_the_class_had(marked):
    printed = marked.version(2).code
    set_points(marked, (1, "3"))
    set_points(marked, (3, "6"))
    with pytest.raises(StatsheetError, match=printed):
        marked.type_in(row(marked.record, 2, {"3": 3}))


def test_no_points_drops_a_question_though_it_is_open_and_then_it_may_be_removed(marked):
    marked.type_in(row(marked.record, 2, {"3": ""}))
    set_points(marked, (3, "0"))
    assert totals(marked) == ["6/7", "6/7", "7/7", "/7"]
    api.edit(marked.folder, api.Changes(remove=[3]))
    assert totals(marked) == ["6/7", "6/7", "7/7", "/7"]


@pytest.mark.parametrize("form", ["pdf", "key", *FORMATS])
def test_a_quiz_with_a_question_of_no_points_prints_and_exports(lettered, form):
    assert api.render(api.edits.points(lettered.record, 2, 0), form, engine="typst")


def test_a_paper_keeps_some_points(lettered):
    with pytest.raises(StatsheetError, match="no points at all"):
        api.edits.points(api.edits.points(api.edits.points(lettered.record, 1, 0), 2, 0), 3, 0)


@pytest.mark.parametrize("change", ["--add=r2-from-r", "--remove=1", "--data=stackloss"])
def test_an_edit_that_gives_two_totals_stops_and_offers_both_ways_out(marked, statsheet, change):
    before = files_in(marked.folder)
    status, _, said = statsheet("edit", marked.folder, change)
    assert status == 1 and "--points Q=0" in said and "--out" in said
    assert files_in(marked.folder) == before
    assert statsheet("edit", marked.folder, change, "--out=other")[0] == 0
    assert files_in(marked.folder) == before and not marking.open_marks("other").sat


def test_a_question_removed_before_marking_counts_until_a_paper_comes_without_it(lettered):
    before = lettered.record
    lettered.change(api.edits.remove(before, 3))
    lettered.type_in(row(before, 0, {"3": 1, "copy": before.versions[0].code}))
    assert totals(lettered)[0] == "8/10"
    lettered.type_in(row(lettered.record, 1, {"copy": lettered.version(1).code}))
    assert totals(lettered) == ["7/7", "7/7", "/7", "/7"]
    assert "“Explain a mean” was removed" in lettered.heard


def test_a_question_that_is_swapped_keeps_the_total(marked):
    assert (
        api.edit(marked.folder, api.Changes(replace=[(3, "r-swap-axes")])).record.versions[0].points
        == 10
    )
    assert totals(marked)[:2] == ["9/10", "8/10"]


def test_credit_reaches_everyone_who_sat_and_can_be_taken_back(marked):
    marked.mark(credit=["1", "2c"])
    marked.type_in(row(marked.record, 2, {"1": ""}))
    assert totals(marked) == ["10/10", "9/10", "10/10", "/10"]
    marked.mark(no_credit=["1"])
    assert totals(marked) == ["9/10", "9/10", "/10", "/10"]
    hand_marking.undo(marked.folder)
    assert totals(marked)[0] == "10/10"
    with pytest.raises(StatsheetError, match="no question"):
        marked.mark(credit=["4"])


def test_credit_does_not_pass_to_the_question_that_replaces_its_own(marked):
    marked.mark(credit=["1"])
    marked.record = api.edit(marked.folder, api.Changes(replace=[(1, "r-swap-axes")])).record
    marked.type_in(row(marked.record, 2, {"1": "-", "copy": marked.version(2).code}))
    assert totals(marked)[:3] == ["10/10", "8/10", "9/10"]
    marked.mark(credit=["1"])
    assert totals(marked)[:3] == ["10/10", "8/10", "9/10"]


def test_credit_asks_for_a_title_once_the_class_saw_other_numbers(marked):
    api.edit(marked.folder, api.Changes(move=[(1, 3)]))
    with pytest.raises(StatsheetError, match='could be "Which is larger" or "Add and double"'):
        marked.mark(credit=["1"])
    marked.mark(credit=["which is larger"], no_credit=["Explain a mean"])
    assert totals(marked)[:2] == ["10/10", "8/10"]
    assert "no credit for “Explain a mean”" in marked.heard


def test_points_typed_again_after_a_regrade_keep_their_meaning(marked):
    set_points(marked, (3, "6"))
    rows = (row(marked.record, n, {"3": 2, "copy": marked.version(n).code}) for n in (1, 2))
    marked.type_in(*rows)
    assert totals(marked)[1:3] == ["10/13", "9/13"] and "question 3 out of 6" in marked.heard


def test_no_edit_is_made_while_the_marks_are_damaged(marked):
    (marked.folder / "marks.json").write_text("{")
    with pytest.raises(StatsheetError, match="use `restore`"):
        api.edit(marked.folder, api.Changes(add=["r2-from-r"]))


def test_an_edit_writes_the_feedback_again(lettered, here):
    lettered.type_in(row(lettered.record, 0, {"1": "-"}))
    marking.mark(lettered.folder, engine="typst")
    api.edit(lettered.folder, api.Changes(points=[(1, "5")]), api.Options(engine="typst"))
    assert "9 of 14 points" in page_texts(lettered.folder / "feedback.pdf")[0]


def test_a_file_that_was_marked_on_the_wrong_edition_is_asked_about_again(lettered):
    rows = [row(lettered.record, n) for n in range(2)]
    lettered.change(api.edits.redraw(lettered.record, 2))
    lettered.type_in(*rows, edition="current")
    assert "fit the edition earlier/1 better" in lettered.heard
    with pytest.raises(StatsheetError, match="answers fit the second"):
        lettered.type_in(*rows)
    lettered.type_in(*rows, edition="earlier/1")
    assert totals(lettered) == ["10/10", "10/10", "/10", "/10"]


def test_rescoring_does_not_parse_the_record_that_was_just_saved(marked, monkeypatch):
    record = api.edits.points(marked.record, 1, "4.25")
    monkeypatch.setattr("generator.marking.editions.load_record", pytest.fail)
    api.store(record, marked.folder, keep_earlier=False)
    assert totals(marked)[:2] == ["9/13.25", "11.25/13.25"]
