"""Finding a build again, and changing it where it lies."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from generator import api
from tests.reading import files_in, key_rows, page_texts

QUIZ = ["quiz", "--only", "r2-from-r,r-swap-axes", "--engine", "typst"]
CLASS = ["Ada Obi", "Bo Kim", "Cy Diaz"]


def roster(name, *students):
    Path(name).write_text("Name\n" + "\n".join(students), encoding="utf-8")
    return name


def dealt(folder):
    return {row["student"]: row["copy"] for row in key_rows(Path(folder)) if row["student"]}


def listed(statsheet):
    return json.loads(statsheet("history", "--json")[1])


def test_history_lists_builds_newest_first_wherever_they_went(statsheet, tmp_path_factory):
    away = tmp_path_factory.mktemp("stick") / "friday"
    statsheet(*QUIZ, "--title", "Monday: r²", "--roster", roster("Period 2.csv", *CLASS))
    statsheet(*QUIZ, "--title", "Friday", "--out", away)
    statsheet("preview", "r2-from-r", "--engine", "typst", "--out", "output/look")
    statsheet("reprint", away, "--out", "output/again")
    today = str(date.today())
    assert [
        (e["date"][:10], e["title"], e["class"], e["copies"], e["folder"])
        for e in listed(statsheet)
    ] == [
        (today, "Friday", "", 1, str(away)),
        (today, "Monday: r²", "Period 2", 3, str(Path(f"output/{today}-monday-r²"))),
    ]
    _, out, err = statsheet("export", "--to", "json")
    code = api.history()[0].codes[0]
    assert out.strip() == str(away / "key.json") and '"Friday"' in err and code in err
    assert statsheet("reprint", code.lower())[0] == 0
    shutil.rmtree(away)
    assert len(listed(statsheet)) == 1


def test_history_finds_a_build_that_it_was_never_told_of(statsheet, request):
    Path("output/old").mkdir(parents=True)
    stored = json.loads((request.path.parent / "format-1-unique.json").read_bytes())
    Path("output/old/record.json").write_text(json.dumps(stored, indent=2))
    Path("output/.history.json").write_text("{")
    assert [(e["class"], e["copies"]) for e in listed(statsheet)] == [("2", 3)]
    assert api.open_build(stored["versions"][1]["code"])[0] == Path("output/old")


def test_two_builds_with_no_seed_never_share_a_folder(statsheet):
    statsheet(*QUIZ)
    statsheet(*QUIZ)
    assert len(listed(statsheet)) == 2 and not list(Path("output").glob("*/earlier"))


@pytest.mark.parametrize("versions", [[], ["--versions", "2"]], ids=["unique", "versions"])
def test_a_rebuild_keeps_everyones_copy_and_another_class_gets_its_own_folder(statsheet, versions):
    def build(name, *students, replies=()):
        listed = roster(name, *students)
        return statsheet(*QUIZ, "--seed", "3", *versions, *replies, "--roster", listed)[0]

    build("first.csv", *CLASS)
    before = dealt("output/quiz-seed3")
    build("second.csv", "Di Roy", "Ed Fox")
    late = "first-late.csv", "Abe New", "Adda Obi", *CLASS[1:]
    assert [build(*late, replies=each) for each in ((), ["--same=Ada Obi=Adda Obi"])] == [1, 0]
    after = dealt("output/quiz-seed3")
    assert [after[name] for name in ("Adda Obi", *CLASS[1:])] == list(before.values())
    assert list(dealt("output/quiz-seed3-second")) == ["Di Roy", "Ed Fox"]


def test_an_edit_happens_in_place_and_keeps_the_earlier_build(statsheet):
    statsheet(*QUIZ, "--versions", "2", "--out", "q")
    Path("q/marks.json").write_text("mine")
    before, code = files_in(Path("q")), api.history()[0].codes[1]
    status, out, _ = statsheet("edit", code, "--add", "match-r", "--move", "3:1", "--remove", "1")
    assert status == 0 and "Typst" in out
    assert statsheet("edit", code, "--points", "1=4,2=3", "--redraw", "all:2")[0] == 0
    rows = [(row["template"], row["points"]) for row in key_rows(Path("q")) if row["copy"] == "B"]
    assert rows == [("match-r", "4"), ("r-swap-axes", "3")]
    now = files_in(Path("q"))
    assert all(now[n if n == "marks.json" else f"earlier/1/{n}"] == b for n, b in before.items())
    statsheet("reprint", code, "--copy", code, "--out", "old")
    assert page_texts(Path("old/quiz.pdf")) == page_texts(Path("q/earlier/1/copies/version-B.pdf"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("", "at least one change"),
        ("--remove 1 --remove 2", "only question"),
        ("--remove 1 --move 1:2", "is removed"),
        ("--add match-r --replace 2=none.yaml", "does not exist"),
        ("--points 2", "Q=N"),
        ("--remove two", "number"),
        ("--redraw C:1", 'no copy "C"'),
        ("--seed 4", "No such option"),
        ("--title a --title b", "given twice"),
    ],
)
def test_a_refused_edit_changes_nothing(statsheet, change, cause):
    api.store(api.draft(api.Plan(questions=["r2-from-r", "r-swap-axes"])), Path("q"))
    before = files_in(Path())
    status, _, err = statsheet("edit", "q", *change.split())
    assert status != 0 and cause in err and files_in(Path()) == before


def test_a_code_that_two_classes_share_is_not_guessed_at(statsheet):
    for name, students in (("a.csv", CLASS), ("b.csv", ["Di Roy"])):
        statsheet(*QUIZ, "--seed", "3", "--versions", "1", "--roster", roster(name, *students))
    status, _, err = statsheet("edit", api.history()[0].codes[0], "--versions", "2")
    assert status == 1 and "2 builds" in err and "quiz-seed3-b" in err


def test_several_copies_are_reprinted_and_layout_never_drops_a_question(statsheet):
    statsheet("quiz", "--part", "2,3", "--versions", "3", "--engine", "typst", "--out", "q")
    statsheet("reprint", "q", "--copy", "A", "--copy", "c", "--header", "Hill", "--out", "two")
    assert {row["copy"] for row in key_rows(Path("two"))} == {"A", "C"}
    assert "Hill" in page_texts(Path("two/quiz.pdf"))[0]
    status, _, err = statsheet("reprint", "q", "--pages", "1")
    assert status == 1 and "pages" in err


def test_a_record_is_built_again_with_new_numbers_for_a_new_class(statsheet):
    statsheet(*QUIZ, "--roster", roster("old.csv", *CLASS), "--header", "Hill", "--out", "q")
    before = files_in(Path("q"))
    statsheet("build", "q/record.json", "--roster", roster("new.csv", "Di Roy"))
    new = api.history()[0].folder
    assert files_in(Path("q")) == before and list(dealt(new)) == ["Di Roy"]
    assert [row["template"] for row in key_rows(new)] == ["r2-from-r", "r-swap-axes"]
    assert "Hill" in page_texts(new / "quiz.pdf")[0]


def test_a_teachers_folder_can_be_moved_with_its_templates(statsheet, monkeypatch, here):
    Path("school/questions").mkdir(parents=True)
    Path("school/questions/own.yaml").write_text(
        "let: {n: 'between(2, 99)'}\nquestion: Is {{ n }}?\nnumber: n"
    )
    record = api.draft(api.Plan(questions=["school/questions/own.yaml"]))
    api.store(record, home=Path("school"))
    Path("school").rename("home")
    assert len(api.edits.versions(api.open_build(None, Path("home"))[1], 2).versions) == 2
