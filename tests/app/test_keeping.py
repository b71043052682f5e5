"""What is kept, and what is not: editions, undo, the bin and erasing."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from generator import api
from generator.app.workspace import classes, drafts, trash
from generator.builds.stored_files import StoredFile, file_stem
from generator.students.asking import Replies
from tests.marking.classroom import roster


def priced(folder, home, points, **more):
    edit = lambda record: api.edits.points(record, 1, points)  # noqa: E731
    return drafts.change(folder, edit, "points", home=home, **more)


def turned(folder, home, steps):
    seen = drafts.open_draft(folder, home).revision
    return drafts.undo_or_redo(folder, steps, home=home, seen=seen, agreed=True)


def kept_points(folder, home):
    records = (api.open_build(path, home)[1] for path in api.editions(folder))
    return [record.versions[0].questions[0].points for record in records]


def test_each_printed_edition_is_kept_once_however_often_it_is_undone(saved, home):
    folder, _ = saved()
    priced(folder, home, 5)
    drafts.mark_printed(folder, home)
    with pytest.raises(drafts.AlreadyPrinted):
        priced(folder, home, 6)
    priced(folder, home, 6, agreed=True)
    assert not priced(folder, home, 7).is_printed
    assert [turned(folder, home, step).is_printed for step in (-1, -1, -1, 1)] == [0, 1, 0, 1]
    priced(folder, home, 8, agreed=True)
    assert kept_points(folder, home) == [8, 5]


def test_a_draft_that_the_command_line_exported_counts_as_printed(saved, home):
    folder, _ = saved()
    api.export(folder, "csv")
    with pytest.raises(drafts.AlreadyPrinted):
        priced(folder, home, 6)


def test_a_record_of_format_1_is_kept_as_it_was_and_a_change_to_it_is_undone(home):
    folder, old = home / "output" / "old", Path(__file__).parents[1] / "api" / "format-1.json"
    folder.mkdir(parents=True)
    shutil.copy(old, folder / "record.json")
    before = drafts.open_draft(folder, home).record
    priced(folder, home, 9, agreed=True)
    back = turned(folder, home, -1)
    assert (back.record, back.is_printed, back.change_at(1)) == (before, True, "points")
    assert (folder / "earlier" / "1" / "record.json").read_bytes() == old.read_bytes()
    priced(folder, home, 9, agreed=True)
    assert len(api.editions(folder)) == 2


def test_undo_from_a_tab_that_is_behind_is_refused(saved, home):
    folder, _ = saved()
    seen = priced(folder, home, 5).revision
    priced(folder, home, 6)
    with pytest.raises(drafts.StaleRevision):
        drafts.undo_or_redo(folder, -1, home=home, seen=seen, agreed=False)


def test_changes_made_at_once_all_arrive(saved, home):
    folder, _ = saved()

    def add(_):
        drafts.change(folder, lambda r: api.edits.add(r, "r2-from-r"), "adding", home=home)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(4)))
    assert len(drafts.open_draft(folder, home).record.versions[0].questions) == 7


def test_the_trail_has_a_limit(saved, home, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_STEPS", 2)
    folder, _ = saved()
    for points in range(5, 10):
        priced(folder, home, points)
    assert len(list(folder.glob(".changes/*.gz"))) == 3
    assert [turned(folder, home, -1).change_at(0) for _ in range(2)] == ["points", ""]


def test_deleting_takes_a_builds_marks_and_leaves_the_teachers_other_files(saved, home):
    desktop, record = home.parent / "Desktop", saved()[1]
    api.store(record, desktop, home=home)
    for name in ("holiday.pdf", "marks.json", "key.pdf"):
        (desktop / name).write_text(name)
    item = trash.discard_build(home, desktop, record.title)
    assert [path.name for path in desktop.iterdir()] == ["holiday.pdf"]
    back = trash.restore(home, item)
    assert (back / "marks.json").read_text() == "marks.json"
    assert api.history(home)[0].folder == back
    assert trash.list_trash(home) == []


def test_a_gradebook_put_in_the_folder_by_hand_is_not_lost_by_mending_a_name(home):
    (home / "classes").mkdir()
    gradebook = home / "classes" / "3A.csv"
    gradebook.write_text("Name,Test 1\nNia Okafr,17\n")
    classes.change_class(home, StoredFile(gradebook), lambda s: [replace(s[0], name="Nia Okafor")])
    assert api.read_roster(gradebook).students[0].name == "Nia Okafor"
    assert "17" in trash.restore(home, trash.list_trash(home)[0]).read_text()


@pytest.mark.parametrize(
    "name", ["5/6", "CON", "nul.x", ".hidden", "100%25", 'a\\b:"c"?', "Période 3"]
)
def test_any_name_makes_a_file_that_windows_can_hold_and_comes_back(name):
    stem = file_stem(name)
    assert not set(stem) & set('<>:"/\\|?*') and stem.split(".")[0].lower() not in (
        "",
        "con",
        "nul",
    )
    assert StoredFile(Path(f"{stem}.csv")).name == name


def test_a_newer_export_adds_the_newcomer_and_renumbers_the_rest(home):
    def numbered(*names):
        return roster("Name,ID\n" + "".join(f"{name},{n}\n" for n, name in enumerate(names, 501)))

    kept = classes.save_class(home, numbered("Al Roy", "Bo Kim", "Di Wu"))
    before = classes.read_class(kept).students
    newer = numbered("Al Roy", "Bo Kim", "Cy New", "Di Wu")
    classes.change_class(home, kept, lambda old: classes.add_students(old, newer, Replies()))
    after = classes.read_class(kept).students
    assert [(each.name, each.id) for each in after[2:]] == [("Di Wu", "504"), ("Cy New", "503")]
    assert after[2].key == before[2].key
    own = roster("Name,ID\nAl Roy,1\nBo Kim,2\nCy New,3\nDi Wu,4\nEd Late,5\n")
    assert [each.id for each in classes.add_students(after, own, Replies())][::4] == ["501", "5"]


def test_a_pdf_with_notes_on_it_is_kept_though_its_edition_was_archived_before(saved, home):
    folder, record = saved()
    for each in (record, api.edits.points(record, 1, 5), record):
        api.save(each, folder, home=home, engine="typst")
    with (folder / "quiz.pdf").open("ab") as file:
        file.write(b"% my notes")
    priced(folder, home, 6, agreed=True)
    assert any(b"my notes" in path.read_bytes() for path in folder.glob("earlier/*/quiz.pdf"))
