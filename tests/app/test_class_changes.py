"""Renaming a class, and telling whoever prints a quiz that its class has changed."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from generator import api
from generator.app.workspace import classes, drafts, trash
from generator.app.workspace.class_changes import ClassChanges, class_changes
from generator.app.workspace.erasing import Erasure
from generator.builds.class_intake import link_to_class
from tests.app.posting import post
from tests.marking.classroom import roster

OURS, THEIRS = "Nia Okafor\nTomas Lind\nElna Ruiz", "Pia Voss\nWim Oud"
ONE = ("r-from-r2",)


def names_in_history(home):
    return sorted(entry.class_name for entry in api.history(home))


@pytest.mark.parametrize(
    ("sections", "typed", "name"),
    [
        (("3", "3"), "", "Period 3"),
        (("12B/Ma1", "12B/Ma1"), "", "12B/Ma1"),
        (("3", "4"), "", "My class"),
        (("3", ""), "", "My class"),
        (("3", "3"), "Mine", "Mine"),
    ],
)
def test_a_class_is_named_for_its_one_section(client, home, sections, typed, name):
    pasted = "Name,Section\nNia Okafor,{}\nTomas Lind,{}".format(*sections)
    post(client, "/classes", pasted=pasted, name=typed)
    assert [file.name for file in classes.class_store(home).all()] == [name]


def test_quizzes_follow_a_renamed_class_and_are_erased_with_it(home, saved):
    file = classes.save_class(home, roster(OURS), "3A")
    keyed, _ = saved(ONE, classes.read_class(file))
    # As the command makes it, from a roster file of the same name.
    by_name, record = saved(("r2-from-r",), replace(roster(OURS), name="3A"))
    deleted = trash.discard_build(home, saved(ONE * 2, classes.read_class(file))[0], "Old")
    before = drafts.revision_of(keyed / "record.json")
    file = classes.rename_class(home, classes.rename_class(home, file, "4A"), "5A")
    other = classes.save_class(home, roster(THEIRS), "3A")
    theirs, _ = saved(ONE, classes.read_class(other))
    trash.restore(home, deleted)
    assert names_in_history(home) == ["3A", "5A", "5A", "5A"]
    assert classes.find_class(home, record)[0] == file
    assert drafts.revision_of(keyed / "record.json") == before
    assert Erasure(home, "5A").carry_out({}) == []
    assert [entry.folder for entry in api.history(home)] == [theirs] and not by_name.exists()
    left = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"Okafor" not in left and b'"5A"' not in left


def test_undo_cannot_bring_back_an_erased_class_whose_old_name_another_took(home, saved):
    file = classes.save_class(home, roster(OURS), "3A")
    folder, _ = saved(ONE, classes.read_class(file))
    classes.rename_class(home, file, "4A")
    other = classes.read_class(classes.save_class(home, roster(THEIRS), "3A"))
    drafts.change(folder, lambda record: api.edits.roster(record, other), "class", home=home)
    Erasure(home, "4A").carry_out({})
    assert not drafts.open_draft(folder, home).change_at(0)


def test_redo_cannot_bring_back_an_erased_class_that_took_anothers_old_name(home, saved):
    other = classes.save_class(home, roster(THEIRS), "3A")
    folder, _ = saved(ONE, classes.read_class(other))
    classes.rename_class(home, other, "4A")
    ours = classes.read_class(classes.save_class(home, roster(OURS), "3A"))
    dealt = drafts.change(folder, lambda record: api.edits.roster(record, ours), "class", home=home)
    drafts.undo_or_redo(folder, -1, home=home, agreed=False, seen=dealt.revision)
    Erasure(home, "3A").carry_out({})
    assert not drafts.open_draft(folder, home).change_at(1)


def test_a_quiz_that_is_spared_keeps_its_erased_classs_last_name(home, saved):
    file = classes.save_class(home, roster(OURS), "3A")
    saved(ONE, classes.read_class(file))
    classes.rename_class(home, file, "4A")
    classes.save_class(home, roster(THEIRS), "3A")
    erasure = Erasure(home, "4A")
    erasure.carry_out({each.id: "leave" for each in erasure.findings})
    assert names_in_history(home) == ["4A"]
    assert Erasure(home, "4A").carry_out({}) == [] and not api.history(home)


def test_a_command_that_gives_the_old_name_makes_no_second_class(home):
    options, listed = api.Options(class_name="3A", seed=1), roster(OURS)
    classes.rename_class(home, classes.save_class(home, listed, "3A"), "4A")
    record = api.draft(api.Plan(questions=ONE), options, listed)
    record, found = link_to_class(record, listed, options, None, home)
    found.save(home)
    drafts.create(record, home)
    assert [file.name for file in classes.class_store(home).all()] == ["4A"]
    assert names_in_history(home) == ["4A"]


def test_changes_name_who_joined_who_left_and_whose_details_differ(home, saved):
    file = classes.save_class(home, roster(OURS), "3A")
    _, record = saved(ONE, classes.read_class(file))
    assert not class_changes(record, classes.read_class(file))
    classes.change_class(
        home,
        file,
        lambda old: [old[0], replace(old[2], name="Elena Ruiz"), *roster("Wim Oud").students],
    )
    expected = ClassChanges(["Wim Oud"], ["Tomas Lind"], ["Elena Ruiz"])
    assert class_changes(record, classes.read_class(file)) == expected


@pytest.mark.browser
def test_the_print_dialog_offers_a_copy_to_a_student_added_in_another_tab(
    teacher, server, home, saved
):
    file = classes.save_class(home, roster(OURS), "3A")
    folder, _ = saved(ONE, classes.read_class(file))
    teacher.visit(f"/quiz/{server.state.build_name(folder)}")
    other = teacher.second_tab()
    other.visit(f"/classes/{file.key}")
    other.press("Rename")
    other.page.get_by_label("Name of the class").fill("4A")
    other.follow("Rename it")
    expect(other.page.get_by_role("link", name="Past quizzes (1)")).to_be_visible()
    other.press("Add students")
    other.page.get_by_label("Names, one to a line").fill("Wim Oud")
    other.follow("Add them")
    teacher.press("Print or download")
    notice = teacher.page.locator("#class-changed")
    expect(notice).to_contain_text("4A has changed since this was dealt. No copy yet: Wim Oud.")
    teacher.check_access()
    teacher.press("Bring it up to date")
    expect(notice).to_be_hidden()
    assert "Wim Oud" in " ".join(teacher.printed())
