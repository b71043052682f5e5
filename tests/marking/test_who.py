"""Marks stay with their student, through changes of roster and through files of answers."""

from pathlib import Path

import pytest

from generator import api
from generator.api import marking
from generator.app.workspace import hand_marking
from generator.errors import StatsheetError
from generator.marking.owners import NeedsConfirmation
from tests.marking.classroom import key, read, roster, row, table
from tests.marking.test_pages import page, scan
from tests.reading import files_in, page_texts

NAMES = "Wen Xu\nDaniel Cruz\nXu Wen\nBo Kim\n"


def sit(sat):
    """Everyone hands in, and the student at place n earns 7 + n."""
    sat.type_in(*(row(sat.record, n, {"3": n}) for n in range(4)))


def change(sat, names, **replies):
    (sat.home / "class.csv").write_text(names, encoding="utf-8")
    options = api.Options(roster=sat.home / "class.csv", **replies)
    sat.record = api.edit(sat.folder, options=options).record


def scores(sat):
    book = marking.open_marks(sat.folder)
    return {book.called(script): script.score for script in book.scripts}


@pytest.fixture(params=[None, 2], ids=["unique", "versions"])
def marked(request, sitting, untypeset):
    sit(sat := sitting(names=NAMES, versions=request.param))
    return sat


def test_a_sorted_roster_with_a_late_student_asks_nothing_and_moves_no_mark(marked):
    change(marked, "Al Late\nBo Kim\nDaniel Cruz\nXu Wen\nWen Xu\n")
    assert scores(marked) == {
        "Al Late": None,
        "Bo Kim": 10,
        "Daniel Cruz": 8,
        "Xu Wen": 9,
        "Wen Xu": 7,
    }
    assert marked.scores() == ["", "10", "8", "9", "7"]


def test_the_command_asks_about_a_like_name_and_changes_nothing(marked, statsheet):
    Path("class.csv").write_text(NAMES.replace("Daniel", "Daniela"))
    before = files_in(marked.folder)
    status, _, said = statsheet("edit", marked.folder, "--roster", "class.csv")
    assert status == 1 and files_in(marked.folder) == before
    assert '--same "Daniel Cruz=Daniela Cruz"' in said and '--new "Daniela Cruz"' in said
    for _ in range(2):
        assert statsheet("edit", marked.folder, "--roster=class.csv", "--new=Daniela Cruz")[0] == 0
        assert [scores(marked)[f"Daniel{a} Cruz"] for a in ("", "a")] == [8, None]
    assert statsheet("edit", marked.folder, "--roster=class.csv")[0] == 0


def test_a_mended_name_keeps_its_copy_and_marks_and_still_answers_to_the_old_one(marked):
    old, code = row(marked.record, 1, {"3": 3}), marked.version(1).code
    for _ in range(2):
        change(marked, NAMES.replace("Daniel Cruz", "Danny Cruz"), same="Daniel Cruz=Danny Cruz")
    assert (scores(marked)["Danny Cruz"], marked.version(1).code) == (8, code)
    marked.type_in(old)
    assert scores(marked) == {"Wen Xu": 7, "Danny Cruz": 10, "Xu Wen": 9, "Bo Kim": 10}


def test_a_student_who_leaves_and_comes_back_has_their_copy_and_marks(marked):
    before = scores(marked), marked.version(3).code
    change(marked, NAMES.replace("Bo Kim\n", ""))
    change(marked, NAMES)
    assert (scores(marked), marked.version(3).code) == before


def test_once_most_names_are_answered_for_the_unchanged_are_not_asked_about(marked):
    mended = {"Wen Xu": "Wendy Xu", "Daniel Cruz": "Dan Cruz", "Xu Wen": "Xu Wenli"}
    same = [f"{old}={new}" for old, new in mended.items()]
    change(marked, "\n".join([*mended.values(), "Bo Kim"]), same=same)
    assert marked.scores() == ["7", "8", "9", "10"]


def test_twins_are_told_apart_on_paper_and_each_keeps_their_own(sitting, here):
    sat = sitting(names="Sam Lee\nBo Kim\nSam Lee\nCy Diaz\n")
    sit(sat)
    code = sat.version(2).code
    with pytest.raises(StatsheetError, match="Sam Lee #1 or Sam Lee #2"):
        change(sat, "Bo Kim\nSam Lee\nCy Diaz\n")
    change(sat, "Bo Kim\nSam Lee\nCy Diaz\n", same="Sam Lee #2=Sam Lee", engine="typst")
    assert scores(sat) == {"Bo Kim": 8, "Sam Lee #2": 9, "Cy Diaz": 10, "Sam Lee #1": 7}
    assert sat.version(1).code == code
    assert "Name: Sam Lee #2" in " ".join(page_texts(sat.folder / "quiz.pdf"))


def test_twins_with_different_needs_may_change_places(sitting):
    rows = ["Sam Lee,yes", "Sam Lee,"]
    sat = sitting(names="\n".join(["Name,Large print", *rows]))
    after = api.edits.with_class(sat.record, roster("\n".join(["Name,Large print", *rows[::-1]])))
    assert after.copies == sat.record.copies[::-1]


def test_a_retake_says_which_namesake_it_is_for(unique):
    unique.type_in(row(unique.record, 2, {"3": 0}), row(unique.record, 3))
    assert "Name: Sam Lee (0043)" in page_texts(api.render(marking.draft_retake(unique.folder)))[0]


def test_a_reply_about_a_file_of_answers_is_kept(lettered):
    answers = row(lettered.record, 0, {"student": "Ada Okafer", "student_id": ""})
    with pytest.raises(StatsheetError, match="Is Ada Okafer the same student as Ada Okafor"):
        lettered.type_in(answers)
    lettered.type_in(answers, same=["Ada Okafor=Ada Okafer"])
    lettered.type_in(answers | {"3": 1})
    assert lettered.scores() == ["8", "", "", ""]


def test_someone_marked_on_a_spare_copy_is_the_same_when_they_join_the_roster(sitting, untypeset):
    sat = sitting(names=NAMES, versions=2)
    sat.type_in({"student": "Al Late", "copy": "B"} | key(sat.record.versions[1]))
    with pytest.raises(StatsheetError, match="Is Alf Late the same student as Al Late"):
        change(sat, f"{NAMES}Alf Late\n")
    change(sat, f"{NAMES}Alf Late\n", same="Al Late=Alf Late")
    assert (sat.scores(), sat.version(4).label) == (["", "", "", "", "10"], "B")


def test_without_a_roster_a_namesake_in_the_next_file_is_asked_about(sitting):
    sat = sitting(names=None)
    rows = [{"student": name} | key(sat.version(0)) for name in ("Sam Lee", "Bo Kim", "Cy Diaz")]
    second = [rows[0] | {"3": 0}, rows[1] | {"student": "Di Roy"}]
    sat.type_in(*rows)
    with pytest.raises(StatsheetError, match="Is Sam Lee the same student as Sam Lee"):
        sat.type_in(*second)
    sat.type_in(*second, new=["Sam Lee"])
    sat.type_in(*second)
    assert scores(sat) == {
        "Sam Lee #1": 10,
        "Bo Kim": 10,
        "Cy Diaz": 10,
        "Sam Lee #2": 7,
        "Di Roy": 10,
    }
    assert read(sat.folder / "scores.csv")[3]["student"] == "Sam Lee #2"


def test_without_a_roster_a_corrected_file_is_known_by_its_names(sitting):
    sat = sitting(names=None)
    rows = [{"student": name} | key(sat.version(0)) for name in ("Sam Lee", "Bo Kim", "Cy Diaz")]
    sat.type_in(*rows)
    sat.type_in(rows[2] | {"3": 0}, *rows[:2])
    assert sat.scores() == ["10", "10", "7"]


def test_unnamed_papers_of_two_files_with_one_name_are_all_kept_once(sitting):
    sat = sitting(names=None)
    first, second = (
        [{"Key Version": "A", "Stu1": each} for each in text] for text in ("ABC", "ABD")
    )
    for rows in (first, second, first, [*second, *first[:1]]):
        book = sat.mark(table(sat.home / "quiz.csv", *rows))
    assert "".join(script.marks[0].response for script in book.sat) == "ABCABDA"


@pytest.mark.parametrize("codes", ["as sat", "as exported"])
def test_two_who_sat_each_others_copies_are_marked_on_those(unique, codes):
    ada, jose = (unique.version(n) for n in (0, 1))
    rows = [row(unique.record, 0, key(jose)), row(unique.record, 1, key(ada) | {"3": 1})]
    said = [f"Ada Okafor={jose.code}", "José Peña=Ada Okafor"]
    if codes == "as sat":
        rows[0]["copy"], rows[1]["copy"] = jose.code, ada.code
        with pytest.raises(StatsheetError, match=f'add `sat` "{said[0]}"'):
            unique.type_in(*rows)
        unique.type_in(*rows, sat=said)
    else:
        unique.type_in(*rows)
        unique.mark(sat=said)
    assert unique.scores() == ["10", "8", "", ""]
    unique.type_in(rows[0] | {"3": 2}, rows[1])
    assert unique.scores() == ["9", "8", "", ""]


def test_scanned_pages_follow_whoever_sat_the_copy(unique):
    scan(unique, page(0, 1, "a", "A"), page(1, 1, "b", "B"))
    for _ in range(2):
        unique.mark(sat=["Ada Okafor=José Peña", "José Peña=Ada Okafor"])
    book = scan(unique, page(0, 2, "c"))
    assert [[each.fingerprint for each in s.paper.pages] for s in book.sat] == [["b"], ["a", "c"]]


def test_a_page_of_another_version_is_asked_about_and_any_page_can_be_moved_or_removed(sitting):
    sat, ada = sitting(names=None, versions=2), hand_marking.StudentRef(name="Ada")
    scan(sat, page(0, 1, "a", "A"), page(0, 2, "b"), page(1, 1, "c", "C"))
    hand_marking.match_paper(sat.folder, 1, ada)
    hand_marking.match_paper(sat.folder, 2, ada)
    with pytest.raises(NeedsConfirmation, match="of version A already, and this is of version B"):
        hand_marking.match_paper(sat.folder, 3, ada)
    hand_marking.give_mark(sat.folder, 1, "3", "2")
    sat.type_in({"student": "Kim", "copy": "B", "3": "1"})
    moved = hand_marking.take_page(sat.folder, 1, "b", remove=False).unmatched[-1].paper.id
    book, _ = hand_marking.match_paper(sat.folder, moved, hand_marking.StudentRef(name="Noor"))
    points = {script.name: script.marks[-1].verdict.points for script in book.sat if script.student}
    assert points == {"Ada": None, "Kim": 1, "Noor": 2}
    assert "Ada" not in [
        s.name for s in hand_marking.take_page(sat.folder, 1, "a", remove=True).sat
    ]


def test_a_row_from_before_namesakes_were_renumbered_is_asked_about(sitting, untypeset):
    def numbered(*names):
        return "Name,ID\n" + "".join(f"{name},{n}\n" for n, name in enumerate(names, 1001))

    sat = sitting(names=numbered("Bo Kim", "Cy Diaz", "Sam Lee", "Sam Lee"), versions=1)
    second = row(sat.record, 3)
    same = ["Sam Lee (1003)=Sam Lee (1004)", "Sam Lee (1004)=Sam Lee (1005)"]
    change(sat, numbered("Al New", "Bo Kim", "Cy Diaz", "Sam Lee", "Sam Lee"), same=same)
    with pytest.raises(StatsheetError, match=r"Sam Lee \(1004\) or Sam Lee \(1005\)"):
        sat.type_in(second)


def test_someone_said_to_be_new_never_takes_a_namesakes_paper(marked):
    other = {"student": "Bo Kim", "copy": "A"} | key(marked.record.versions[0]) | {"3": 0}
    if not marked.record.unique:
        for _ in range(2):
            marked.type_in(other, new=["Bo Kim"])
        assert [scores(marked)[f"Bo Kim #{n}"] for n in (1, 2)] == [10, 7]
    else:
        with pytest.raises(StatsheetError, match="Bo Kim is not on the roster"):
            marked.type_in(other | {"copy": ""}, new=["Bo Kim"])


def test_a_make_up_on_another_version_is_a_paper_of_its_own(lettered):
    lettered.type_in(row(lettered.record, 0, {"2a": "-", "2b": "-", "3": 0}))
    make_up = row(lettered.record, 0, key(lettered.record.versions[1]) | {"copy": "B"})
    assert [script.score for script in lettered.type_in(make_up).sat] == [3, 10]


def test_two_classes_that_both_number_their_papers_from_1_are_asked_about(sitting):
    sat = sitting(names=None)
    rows = [{"student_id": number} | key(sat.version(0)) for number in "123"]
    sat.type_in(*rows)
    sat.type_in(rows[0] | {"3": 2}, *rows[1:])
    with pytest.raises(StatsheetError, match="the same student"):
        sat.type_in(*(each | {"2a": "-", "2c": "-"} for each in rows))
    assert sat.scores() == ["9", "10", "10"]


def test_an_unnamed_row_stays_with_whoever_it_was_given_to(lettered):
    unnamed = {"copy": "B"} | key(lettered.record.versions[1])
    lettered.type_in(unnamed)
    hand_marking.match_paper(lettered.folder, 1, hand_marking.StudentRef(name="Ada Okafor"))
    assert [(each.name, each.score) for each in lettered.type_in(unnamed).sat] == [
        ("Ada Okafor", 10)
    ]


def test_a_second_scan_of_a_copy_that_a_classmate_took_waits_for_its_name(unique):
    unique.mark(sat=["Ada Okafor=José Peña"])
    book = scan(unique, page(1, 1, "a", "A"), page(1, 1, "b", "B"))
    assert [(s.name, s.paper.pages[0].fingerprint) for s in book.sat] == [
        ("Ada Okafor", "a"),
        ("", "b"),
    ]


def test_a_corrected_file_means_its_own_namesake_even_with_the_first_reply_repeated(sitting):
    sat = sitting(names=None)
    first, second = (
        [{"student": name} | key(sat.version(0)) for name in ("Sam Lee", *names)]
        for names in (("Bo Kim", "Cy Diaz"), ("Di Roy", "Ed Fox"))
    )
    sat.type_in(*first)
    sat.type_in(*second, new=["Sam Lee"])
    sat.type_in(second[0] | {"3": 1}, *second[1:], new=["Sam Lee"])
    sat.type_in(first[0] | {"3": 2}, *first[1:])
    assert sat.scores() == ["9", "10", "10", "8", "10", "10"]


def test_a_name_mended_without_a_roster_shows_and_is_no_key_to_the_next_class(sitting):
    sat = sitting(names=None)

    def rows(*names):
        return [{"student": name} | key(sat.version(0)) for name in names]

    sat.type_in(*rows("Jon Roy", "Bo Kim", "Cy Diaz"))
    sat.type_in(*rows("John Roy", "Bo Kim", "Cy Diaz"), same=["Jon Roy=John Roy"])
    assert list(scores(sat)) == ["John Roy", "Bo Kim", "Cy Diaz"]
    for name in ("John Roy", "Jon Roy"):
        with pytest.raises(StatsheetError, match="the same student as John Roy"):
            sat.type_in(*rows(name, "Di Wu", "Ed Fox"))


def test_saying_that_a_row_is_someone_new_takes_back_that_it_was_the_same(sitting):
    sat = sitting(names=NAMES, versions=1)
    own = table(sat.home / "own.csv", row(sat.record, 1))
    other = table(sat.home / "other.csv", row(sat.record, 1, {"student": "Daniela Cruz", "3": 0}))
    sat.mark(own)
    sat.mark(other, same=["Daniel Cruz=Daniela Cruz"])
    for daniel in (None, 10):
        sat.mark(other, new=["Daniela Cruz"])
        assert [scores(sat)[f"Daniel{a} Cruz"] for a in ("", "a")] == [daniel, 7]
        sat.mark(own)
