"""Erasing a class takes all of it, and nothing of any other."""

import gzip
import shutil

import pytest

from generator import api
from generator.api import marking
from generator.app.workspace import classes, drafts, own_questions, preferences, trash
from generator.app.workspace.data_files import save_data
from generator.app.workspace.erasing import Erasure
from generator.builds.markbooks import change_marks
from generator.builds.stored_files import StoredFile
from generator.marking.pages import add_pages
from tests.marking.classroom import key, quiz, roster, row, table
from tests.marking.test_pages import page
from tests.reading import files_in

OURS, THEIRS = "Nia Okafor\nKit Marsh\nLou Penn\n", "Ola Berg\nPia Voss\nQuin Wu\n"


def stored(home, names, name):
    return classes.read_class(classes.save_class(home, roster(names), name))


def marked(home, record, folder=None):
    folder = api.store(record, folder, home=home)
    rows = [row(record, n, {"3": n % 4}) for n in range(len(record.students))]
    marking.mark(folder, [table(home.parent / "typed.csv", *rows)], pdfs=False, home=home)
    return folder


def for_class(home, listed, seed=1, **options):
    return api.edits.roster(quiz(home, names=None, seed=seed, **options), listed)


def scores(folder):
    return {script.name: script.score for script in marking.open_marks(folder).sat}


def holding(home, name="Okafor"):
    files = {n: gzip.decompress(c) if n.endswith(".gz") else c for n, c in files_in(home).items()}
    return [path for path, content in files.items() if name.encode() in content]


def test_its_names_are_found_in_the_bin_in_undo_and_in_earlier_editions(saved, home):
    gone, stays = stored(home, OURS, "3A"), stored(home, THEIRS, "3B")
    trash.discard_build(home, saved(roster=gone)[0], "In the bin")
    passed_on, printed = saved(roster=gone)[0], saved(roster=gone)[0]
    drafts.mark_printed(printed, home)
    drafts.change(passed_on, lambda r: api.edits.roster(r, stays), "class", home=home)
    drafts.change(printed, lambda r: api.edits.roster(r, None), "class", home=home, agreed=True)
    Erasure(home, "3A").carry_out({})
    assert holding(home) == []
    assert [entry.folder for entry in api.history(home)] == [passed_on]
    assert drafts.is_unprinted(passed_on)


def test_last_years_class_of_that_name_and_one_that_had_the_folder_keep_their_marks(home):
    last_year = marked(home, for_class(home, stored(home, THEIRS, "3A")), home / "friday")
    before = scores(last_year)
    trash.discard_file(home, classes.class_store(home).find_by_name("3A"), "class")
    marked(home, for_class(home, stored(home, OURS, "3A"), seed=2), home / "friday")
    erasure = Erasure(home, "3A")
    assert [(each.usual, each.whose) for each in erasure.findings] == [
        ("erase", "This class’s, with marks."),
        ("leave", "Another class of this name, with marks: Ola Berg, Pia Voss, Quin Wu."),
    ]
    erasure.carry_out({})
    assert holding(home) == [] and len(trash.list_trash(home)) == 1
    assert [scores(entry.folder) for entry in api.history(home)] == [before]


@pytest.mark.parametrize("versions", [None, 2])
@pytest.mark.parametrize("first", ["ours", "theirs"])
def test_a_quiz_that_two_classes_share_keeps_the_others_copies_and_marks(home, versions, first):
    both = [stored(home, OURS, "3A"), stored(home, THEIRS, "3B")][:: 1 if first == "ours" else -1]
    record = api.draft(
        api.Plan(questions=quiz_files(home)), api.Options(versions=versions), both[0]
    )
    folder = marked(home, record)
    marked(home, api.edits.with_class(record, both[1]), folder)
    theirs = {name: score for name, score in scores(folder).items() if name in THEIRS}
    Erasure(home, "3A").carry_out({})
    assert holding(home) == [] and scores(folder) == theirs and len(theirs) == 3
    assert [each.name for each in api.open_build(folder, home)[1].students] == THEIRS.splitlines()
    assert holding(home, "Pia Voss") and (folder / "scores.csv").exists()


def quiz_files(home):
    quiz(home, names=None)
    return [str(home / f"{name}.yaml") for name in ("pick", "chain", "say")]


def test_the_scans_of_the_other_class_stay(home):
    record = api.draft(api.Plan(questions=quiz_files(home)), roster=stored(home, OURS, "3A"))
    folder = api.store(api.edits.with_class(record, stored(home, THEIRS, "3B")), home=home)
    with change_marks(folder / "record.json") as change:
        add_pages(change.pile, [change.pile.current], [page(0, 1, "f-1"), page(3, 1, "f-11")])
    (folder / "marking/scans").mkdir()
    for name in ("f-1-page.jpg", "f-11-page.jpg"):
        (folder / "marking/scans" / name).touch()
    Erasure(home, "3A").carry_out({})
    assert [path.name for path in folder.glob("marking/scans/*")] == ["f-11-page.jpg"]


def test_erasing_in_a_copy_of_the_folder_leaves_the_originals_builds(home):
    outside = marked(home, for_class(home, stored(home, OURS, "3A")), home.parent / "Desktop")
    copy = shutil.copytree(home, home.parent / "copy")
    (left,) = Erasure(copy, "3A").carry_out({})
    assert "outside your Statsheet folder" in left.whose and len(scores(outside)) == 3


def test_names_elsewhere_are_erased_or_listed_for_the_teacher_to_decide(home):
    old = classes.save_class(home, roster(OURS), "Old name")
    trash.discard_file(home, old, "class", copy=True)
    classes.rename_class(home, old, "3A")
    cells = 'Who,Height,Span\n"Okafor, Nia",150,149\nB,160,163\nC,170,168\nD,180,179\nE,190,193\n'
    save_data(home, api.Upload("Arms.csv", cells.encode()))
    preferences.save_form(home, "class", {"pasted": [OURS.replace("\n", "\r\n")]})
    erasure = Erasure(home, "3A")
    assert [(each.title, each.usual) for each in erasure.findings] == [
        ("Old name, in Deleted", "erase"),
        ("Text that you typed but did not use", "erase"),
        ("The table Arms", "leave"),
    ]
    assert erasure.carry_out({erasure.findings[2].id: "erase"}) == []
    assert holding(home) == []


def test_a_list_that_was_copied_and_typed_over_in_a_spreadsheet_is_another_class(home):
    first = stored(home, OURS, "3A")
    text = (home / "classes/3A.csv").read_text("utf-8")
    for old, new in zip(OURS.splitlines(), THEIRS.splitlines(), strict=True):
        text = text.replace(old, new)
    (home / "classes/3B.csv").write_text(text, "utf-8")
    second = api.read_roster(home / "classes/3B.csv")
    assert first.key and not second.key and not any(each.key for each in second.students)
    folder = marked(home, for_class(home, second))
    Erasure(home, "3A").carry_out({})
    assert len(scores(folder)) == 3


def shared_quiz(home):
    record = api.draft(api.Plan(questions=quiz_files(home)), roster=stored(home, OURS, "3A"))
    api.export(folder := api.store(record, home=home), "responses")
    record = api.edits.with_class(record, stored(home, THEIRS, "3B"))
    return api.store(record, folder, home=home), record


def test_a_copy_that_someone_from_the_other_class_sat_stays_with_them(home):
    folder, record = shared_quiz(home)
    borrowed = row(record, 0, {"student": "Pia Voss"})
    said = [f"Pia Voss={borrowed['copy']}"]
    marking.mark(folder, [table(home.parent / "typed.csv", borrowed)], sat=said, pdfs=False)
    Erasure(home, "3A").carry_out({})
    assert holding(home) == [] and scores(folder) == {"Pia Voss": 10}


def test_the_tables_of_a_shared_quiz_are_listed_and_the_other_classs_are_left(home):
    folder, _ = shared_quiz(home)
    for name, names in (("gradebook-a.csv", OURS), ("gradebook-b.csv", THEIRS)):
        (folder / name).write_text(f"Name\n{names}")
    left = Erasure(home, "3A").carry_out({})
    assert [each.title.partition(",")[0] for each in left] == ["earlier/1/responses.xlsx"]
    assert [path.name for path in folder.glob("gradebook*")] == ["gradebook-b.csv"]


def test_a_club_is_erased_without_its_members_marks_in_their_own_class(home):
    folder = marked(home, for_class(home, stored(home, OURS + THEIRS, "3A")))
    trash.discard_file(home, classes.class_store(home).find_by_name("3A"), "class")
    stored(home, OURS, "Club")
    left = Erasure(home, "Club").carry_out({})
    assert len(scores(folder)) == 6 and "For 3A, with marks" in left[0].whose


def test_a_larger_class_and_a_reworded_question_that_name_its_students_are_listed(home):
    stored(home, OURS, "3A")
    stored(home, OURS + THEIRS, "Year 12")
    stored(home, THEIRS + "Kit Marsh\n", "3B")
    own_questions.save_reworded(home, {"pick.yaml": b"question: Is Nia Okafor right?"})
    left = Erasure(home, "3A").carry_out({})
    assert [each.title for each in left] == ["Your wording of pick", "The class Year 12"]


def test_a_folder_that_was_renamed_by_hand_is_found(home):
    marked(home, for_class(home, stored(home, OURS, "3A")), home / "friday").rename(home / "old")
    Erasure(home, "3A").carry_out({})
    assert holding(home) == []


def test_papers_that_were_marked_before_the_quiz_had_a_class_stay(home):
    record = quiz(home, names=None, versions=1)
    folder = api.store(record, home=home)
    answers = table(home.parent / "typed.csv", {"student": "Ann Hart"} | key(record.versions[0]))
    marking.mark(folder, [answers], pdfs=False, home=home)
    listed = stored(home, OURS, "3A")
    drafts.change(folder, lambda r: api.edits.roster(r, listed), "class", home=home, agreed=True)
    Erasure(home, "3A").carry_out({})
    assert holding(home) == [] and scores(folder) == {"Ann Hart": 10}


def test_a_copied_list_that_was_filled_with_others_on_the_page_is_another_class(home):
    stored(home, OURS, "3A")
    copy = StoredFile(shutil.copy(home / "classes/3A.csv", home / "classes/3B.csv"))
    classes.change_class(home, copy, lambda _: roster(THEIRS).students)
    folder = marked(home, for_class(home, classes.read_class(copy)))
    classes.rename_class(home, copy, "Renamed")
    Erasure(home, "3A").carry_out({})
    assert len(scores(folder)) == 3


def test_a_link_to_a_quiz_does_not_list_it_twice(home):
    (home / "latest").symlink_to(marked(home, for_class(home, stored(home, OURS, "3A"))))
    assert len(Erasure(home, "3A").findings) == 1
