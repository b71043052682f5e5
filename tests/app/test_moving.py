"""The teacher's folder works wherever it is put, and its names suit Windows."""

import gzip
import json
import shutil
from pathlib import Path, PureWindowsPath

import pytest

from generator import api
from generator.api import marking
from generator.app.authoring.editing import edit_file
from generator.app.workspace import drafts, own_questions, trash
from generator.builds.stored_files import file_stem
from generator.errors import StatsheetError
from generator.files import restrict_reads
from generator.record.file import load_record
from generator.record.plain import plain_blocks
from generator.writers.names import fit_name, safe_name, slug, windows_length
from tests.api.test_authoring import STORY
from tests.marking.classroom import CHAIN, PICK, ROSTER, roster, row, table

SCHOOL = r"C:\Users\firstname.lastname\OneDrive - Some Long School District\Documents\Statsheet"


def change(folder, home, edit):
    with restrict_reads(home):
        return drafts.change(folder, edit, "A change", home=home, agreed=True).record


@pytest.fixture
def folder(home):
    """A marked quiz of the teacher's own questions, with a retake, an edition and a removed one."""
    files = [own_questions.save_question(home, "Chain", CHAIN).path]
    files += own_questions.save_reworded(home, {"pick.yaml": PICK.encode()})
    files += [own_questions.save_question(home, "Spare", PICK.replace("larger", "spare")).path]
    (stories := home / "questions/stories").mkdir()
    (stories / "mine.yaml").write_text(STORY, encoding="utf-8")
    plan = api.Plan(kind="quiz", questions=tuple(map(str, files)))
    record = api.draft(plan, api.Options(seed=7, templates=stories), roster())
    folder = drafts.create(record, home).folder
    drafts.mark_printed(folder, home)
    record = change(folder, home, lambda each: api.edits.remove(each, 3))
    answers = table(home.parent / "answers.csv", row(record, 0, {"1a": "1"}))
    marking.mark(folder, [answers], pdfs=False)
    change(folder, home, lambda each: api.edits.points(each, 2, 3))
    retake = drafts.create(marking.draft_retake(folder, title="Again", home=home), home).folder
    marking.link_retake(retake, folder, home=home)
    trash.discard_build(home, drafts.create(record, home).folder, "A copy")
    return folder


def follows_its_own_files(folder, home):
    own = home / "questions/my-chain.yaml"
    own.write_text(CHAIN.replace("A crate", "A barrel"), encoding="utf-8")
    record = change(folder, home, lambda each: api.edits.redraw(each, 1))
    assert "A barrel" in plain_blocks(record.versions[0].questions[0].stem)
    assert Path(record.plan.templates) == home / "questions/stories"
    assert all(Path(slot.file).is_relative_to(home) for slot in record.plan.slots)
    assert str(home.parent).encode() not in (folder / "record.json").read_bytes()


def test_no_file_holds_the_path_of_the_folder(home, folder):
    files = [path for path in home.rglob("*") if path.is_file()]
    assert {"trail.json", "first.json", "note.json", ".history.json"} < {p.name for p in files}
    for path in files:
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        assert str(home.parent).encode() not in content, path


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_a_folder_that_is_moved_or_copied_goes_on_working(home, folder, carry):
    new = Path(carry(home, home.parent / "new laptop"))
    folder = new / folder.relative_to(home)
    seen = drafts.open_draft(folder, new).revision
    undone = drafts.undo_or_redo(folder, -1, home=new, agreed=True, seen=seen).record
    assert all(Path(slot.file).is_file() for slot in undone.plan.slots)
    follows_its_own_files(folder, new)
    late = roster(ROSTER + "Noor Aziz,0045,1\n")
    assert len(change(folder, new, lambda each: api.edits.with_class(each, late)).students) == 5
    (retake,) = marking.find_retakes(folder, marking.open_marks(folder, home=new))
    assert retake.is_relative_to(new) and not marking.open_marks(retake, home=new).first.trouble
    assert trash.restore(new, trash.list_trash(new)[0]).parent == new / "output"


@pytest.mark.parametrize("was", ["copied", "/Users/kit/Statsheet", SCHOOL])
def test_the_absolute_paths_of_an_earlier_release_are_found_again(home, folder, was):
    stored = json.loads((folder / "record.json").read_bytes())
    system = PureWindowsPath if was == SCHOOL else Path
    root = system(home if was == "copied" else was)
    plan = stored["plan"]
    plan["templates"] = str(root / plan["templates"].removeprefix("../../"))
    for slot in plan["slots"]:
        slot["file"] = str(root / slot["file"].removeprefix("../../"))
    (folder / "record.json").write_text(json.dumps(stored | {"format": 5}), encoding="utf-8")
    new = Path(shutil.copytree(home, home.parent / "copy"))
    follows_its_own_files(new / folder.relative_to(home), new)


def test_a_draft_of_a_question_moves_with_the_folder(home):
    def editing(at):
        return edit_file(at, "ap", own_questions.question_store(at).all()[0])

    own_questions.save_question(home, "Pick", PICK)
    editing(home).keep_draft(editing(home).saved.model_copy(update={"title": "Half done"}))
    new = Path(shutil.move(home, home.parent / "new laptop"))
    assert editing(new).load_draft()[0].title == "Half done"


def test_a_template_outside_the_folder_is_still_found_after_a_move(home):
    (outside := home.parent / "shared.yaml").write_text(PICK, encoding="utf-8")
    record = api.draft(api.Plan(questions=(str(outside),)), api.Options(seed=1))
    name = api.store(record, home=home).name
    (home.parent / "deeper").mkdir()
    new = Path(shutil.move(home, home.parent / "deeper"))
    assert load_record(new / "output" / name / "record.json").plan.slots[0].file == str(outside)


@pytest.mark.parametrize("is_same", [True, False])
def test_a_lost_template_is_not_replaced_by_another_of_its_name(home, is_same):
    (outside := home.parent / "q1.yaml").write_text(CHAIN, encoding="utf-8")
    folder = api.store(api.draft(api.Plan(questions=(str(outside),))), home=home)
    outside.unlink()
    (home / "q1.yaml").write_text(CHAIN if is_same else PICK, encoding="utf-8")
    (slot,) = api.open_build(folder, home)[1].plan.slots
    assert Path(slot.file) == (home / "q1.yaml" if is_same else outside)


def test_what_was_deleted_on_windows_is_put_back_in_its_place(home, saved):
    folder = saved()[0]
    item = trash.discard_build(home, folder, "Quiz")
    note = trash.item_folder(home, item).with_name("note.json")
    note.write_text(note.read_text("utf-8").replace("output/", "output\\\\"), "utf-8")
    assert trash.restore(home, trash.list_trash(home)[0]) == folder


def test_the_longest_names_fit_windows_with_stages_editions_and_the_trash(home, monkeypatch):
    longest, replace = [""], Path.replace

    def note(source, target):
        inner = [each.relative_to(source) for each in source.rglob("*")] or [""]
        longest.extend(
            (p / each).relative_to(home).as_posix() for p in (source, target) for each in inner
        )
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", note)
    listed = roster(f"Student,Screen reader\n{'i' * 45} Roy,yes\nAda Okafor,\n")
    options = {"title": "i" * 70, "class_name": "i" * 50}
    plan = api.Plan(kind="quiz", questions=("r-from-r2",))
    first, second = (api.draft(plan, api.Options(seed=n, **options), listed) for n in (1, 2))
    folder = [api.store(first, home=home) for _ in range(3)][-1]
    for record in (first, second, api.edits.redraw(second, 1)):
        api.save(record, folder, home=home, engine="typst")
    trash.restore(home, trash.discard_build(home, folder, "Quiz"))
    assert any("/held/earlier/" in each and "/screen-reader/" in each for each in longest)
    assert max(windows_length(f"{SCHOOL}\\{each}") for each in longest) < 260


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        *(("con", "_con"), ("NUL.txt", "_NUL.txt"), ("com¹", "_com¹"), ("aux .csv", "_aux .csv")),
        *(("notes.", "notes_"), ("a: b?", "a_ b_"), ("..", "._"), ("console", "console")),
    ],
)
def test_a_name_that_windows_refuses_is_mended(name, safe):
    assert safe_name(name) == safe


def test_long_names_stay_apart_and_short_ones_stay_as_they_are():
    assert fit_name("quiz-part3-seed1", "period-3") == "quiz-part3-seed1-period-3"
    assert len({fit_name(f"{'a' * 70}-seed{n}", "period-3") for n in range(9)}) == 9
    assert slug("\U00020bb7" * 30) == "\U00020bb7" * 20
    assert file_stem("Con .x") == "%43on .x"
    with pytest.raises(StatsheetError, match="Keep the name within"):
        file_stem("?" * 60)
