"""Progress over several quizzes, and which class and student each paper counts for."""

import os
import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

import pytest

from generator import api
from generator.api import marking, year
from generator.app.workspace import classes, trash
from generator.app.workspace.erasing import Erasure
from generator.bank.shipped import chapter_files, part_title, unit_files
from generator.builds.summaries import SUMMARY, read_summary
from generator.marking.progress import (
    CoursePart,
    MarkedQuiz,
    Progress,
    Sitting,
    StudentProgress,
    returning_mistakes,
)
from generator.marking.summary import Asked, PaperSummary, QuizSummary, Tally
from generator.record.document import Student
from generator.record.file import load_record
from generator.record.plain import plain_text
from tests.app.browsing import pdf_pages
from tests.making import BANK
from tests.marking.classroom import Heard, read
from tests.marking.school_year import PEOPLE, hand_in, listed, sit
from tests.reading import files_in

pytestmark = pytest.mark.usefixtures("untypeset")
RESIDUALS = CoursePart("regression", 3)
OTHERS = ["Kit Hale,71", "Lou Iver,72", "Mo Joyce,73", "Nia Kemp,74"]


@pytest.fixture(autouse=True)
def no_pages(request, monkeypatch):
    if "engine" not in request.fixturenames:
        monkeypatch.setattr("generator.writers.pdf.press.booklets_pdf", lambda *_, **__: b"pages")


def progress(roster, listener=None, **options):
    return api.progress(api.Options(roster=roster, **options), listener or Heard())


def points(roster, **options):
    """Each student's points and what they are out of, over all parts."""
    totals = {}
    for row in read(progress(roster, **options).files[0]):
        had = totals.get(row["student"], (0, 0))
        totals[row["student"]] = had[0] + float(row["points"]), had[1] + float(row["out_of"])
    return totals


def stored():
    return {
        roster.name: [s.name for s in roster.students]
        for _, roster in classes.stored_classes(Path())
    }


def test_later_work_counts_for_more_and_the_table_adds_up_to_the_scores():
    roster = listed()
    sit(roster, {"Ada Obi": "---", "Bo Marsh": "+++"})
    first = sit(roster, {"Ada Obi": "+++", "Bo Marsh": "---"})
    report = progress(roster)
    ada, bo = (each.parts[RESIDUALS] for each in report.progress.students[:2])
    # (0 × ½ + 3) ÷ (3 × ½ + 3), and the other way round.
    assert (ada.level, bo.level, ada.is_weak) == (67, 33, True)
    assert report.files[0].read_text(encoding="utf-8-sig").splitlines() == [
        "student,student_id,unit,part,points,out_of",
        "Ada Obi,41,regression,3,3,6",
        "Bo Marsh,42,regression,3,3,6",
    ]
    assert [each.folder for each in report.progress.quizzes][-1] == first


def test_absence_and_open_answers_are_no_zeros_and_little_evidence_has_no_level():
    roster = listed()
    sit(roster, {"Ada Obi": "+++", "Bo Marsh": "+??"})
    sit(roster, {"Bo Marsh": "-??"})
    ada, bo, cy, _ = progress(roster).progress.students
    assert (ada.parts[RESIDUALS].level, ada.parts[RESIDUALS].out_of) == (100, 3)
    assert (bo.parts[RESIDUALS].level, bo.parts[RESIDUALS].out_of, bo.open) == (None, 2, 4)
    assert cy.parts == {}


def test_a_regrade_counts_but_moves_no_quiz_and_credit_is_no_evidence():
    roster = listed()
    early = sit(roster, {"Ada Obi": "---"})
    sit(roster, {"Ada Obi": "+++"})
    api.edit(early, api.Changes(points=[(1, "4")]))
    marking.mark(early, credit=["2"], pdfs=False)
    own = progress(roster).progress.students[0].parts[RESIDUALS]
    assert (own.points, own.out_of) == (4, 9)
    assert own.level == round(100 * 3 / (5 / 2 + 3))


def test_a_mistake_comes_back_only_in_a_second_quiz():
    roster = listed()
    sit(roster, {"Ada Obi": "--+", "Bo Marsh": "-++"})
    assert returning_mistakes(progress(roster).progress.students) == []
    sit(roster, {"Ada Obi": "-++", "Bo Marsh": "+++"})
    students = progress(roster).progress.students
    (mistake,) = returning_mistakes(students)
    assert plain_text(mistake.text).startswith("Predicted minus actual")
    assert mistake.part == RESIDUALS
    assert [(each.label, len(papers)) for each, papers in mistake.makers] == [
        *(("Ada Obi", 2), ("Bo Marsh", 1))
    ]
    assert [len(returning_mistakes([each])) for each in students] == [1, 0, 0, 0]


def test_a_question_in_no_part_has_a_row_of_its_own():
    Path("mine.yaml").write_text("question: Double 4.\nnumber: 8\npoints: 2\n", encoding="utf-8")
    sit(roster := listed(), {"Ada Obi": "+"}, only=["mine.yaml"])
    (row,) = read(progress(roster).files[0])
    assert list(row.values()) == ["Ada Obi", "41", "", "", "2", "2"]
    with pytest.raises(api.StatsheetError, match="can be set again"):
        api.review(api.Options(roster=roster))


@pytest.mark.parametrize("change", ["marks", "record", "summary", "release"])
def test_a_summary_that_is_out_of_date_is_noticed(change, monkeypatch):
    folder = sit(roster := listed(), {"Ada Obi": "+++"})
    old = (folder / SUMMARY).read_bytes()
    assert read_summary(folder)
    if change == "marks":
        marking.mark(folder, overrules=[api.Overrule("Ada Obi", "1", "wrong")], pdfs=False)
    elif change == "record":
        api.edit(folder, api.Changes(points=[(1, "0")]))
    elif change == "release":
        monkeypatch.setattr("generator.builds.summaries.__version__", "99")
    (folder / SUMMARY).write_bytes(old[:-9] if change == "summary" else old)
    assert read_summary(folder) is None
    assert points(roster)["Ada Obi"] == {"marks": (2, 3), "record": (2, 2)}.get(change, (3, 3))
    assert read_summary(folder)


def test_a_deleted_quiz_does_not_count_a_copied_one_counts_once_and_a_replaced_one_counts():
    roster = listed()
    shutil.copytree(sit(roster, {"Ada Obi": "+--"}, out="week"), "output/backup")
    sit(roster, {"Ada Obi": "++-"}, out="week")
    item = trash.discard_build(Path(), sit(roster, {"Ada Obi": "+++"}), "Gone")
    assert points(roster) == {"Ada Obi": (3, 6)}
    trash.restore(Path(), item)
    assert points(roster) == {"Ada Obi": (6, 9)}


def test_a_paper_in_two_copies_of_a_quiz_counts_once_where_most_of_it_is_marked():
    folder = sit(roster := listed(), {"Ada Obi": "+??", "Bo Marsh": "+--"})
    hand_in(Path(shutil.copytree(folder, "output/other")), {"Ada Obi": "+++"})
    api.edit(folder, options=api.Options(title="Renamed"))
    hand_in(folder, {"Cy Quist": "---"})
    assert points(roster) == {"Ada Obi": (3, 3), "Bo Marsh": (1, 3), "Cy Quist": (0, 3)}
    progress(roster, heard := Heard())
    assert "marked differently in another copy of it. Those in other count" in heard


def test_two_quizzes_that_were_made_from_one_both_count():
    first = sit(roster := listed(), {"Ada Obi": "+--"}, part=3)
    for number in (1, 2):
        made = api.edit(first, api.Changes(remove=[number]), api.Options(out=f"again-{number}"))
        hand_in(made.folder, {"Ada Obi": "-"})
    assert len(progress(roster).progress.students[0].sittings) == 3


def test_two_papers_with_one_name_count_for_nobody_until_one_is_left():
    folder = sit(roster := listed(), {"Ada Obi": "+++", "Bo Marsh": "---"})
    with marking.markbooks.change_marks(folder / "record.json") as change:
        ada, bo = change.pile.papers.values()
        change.pile.papers[bo.id] = replace(bo, student=ada.student)
    assert progress(roster, heard := Heard()).progress.parts == {}
    assert "Ada Obi has several papers in" in heard


def test_damaged_marks_are_named_and_cost_no_other_quiz():
    sit(roster := listed(), {"Ada Obi": "+++"})
    (sit(roster, {"Ada Obi": "---"}, title="Friday") / "marks.json").write_text("{")
    assert progress(roster, heard := Heard()).progress.students[0].parts[RESIDUALS].level == 100
    assert "“Friday” is left out. The marks are damaged" in heard


def test_a_class_is_stored_at_its_first_use_and_known_again_under_any_file_name():
    sit(listed(name="Period 3"), {"Ada Obi": "+++"})
    later = listed(["Eve Late,49", *reversed(PEOPLE[:3])], "export (2)")
    folder = sit(later, {"Ada Obi": "+--", "Eve Late": "++-"})
    assert stored() == {"Period 3": ["Ada Obi", "Bo Marsh", "Cy Quist", "Di Duval", "Eve Late"]}
    assert points(later) == {"Ada Obi": (4, 6), "Eve Late": (2, 3)}
    assert classes.find_class(Path(), api.open_build(folder)[1])[0].name == "Period 3"


@pytest.mark.parametrize("name", [None, "Period 3", "Resits"])
def test_a_list_of_late_students_alone_joins_the_quizs_class_unless_it_is_named(name):
    folder = sit(listed(name="Period 3"), {"Ada Obi": "+++"})
    api.edit(folder, options=api.Options(roster=listed(["Eve Late,49"], "late"), class_name=name))
    hand_in(folder, {"Eve Late": "++-"})
    first = ["Ada Obi", "Bo Marsh", "Cy Quist", "Di Duval"]
    if name == "Resits":
        assert stored() == {"Period 3": first, "Resits": ["Eve Late"]}
    else:
        assert stored() == {"Period 3": [*first, "Eve Late"]}
        whole = listed([*PEOPLE, "Eve Late,49"], "export")
        assert points(whole) == {"Ada Obi": (3, 3), "Eve Late": (2, 3)}


def test_two_classes_with_one_file_name_stay_apart():
    sit(listed(), {"Ada Obi": "+++"})
    sit(other := listed(OTHERS), {"Kit Hale": "+--"})
    assert [*stored()] == ["class", "class 2"]
    assert points(other) == {"Kit Hale": (1, 3)}


def test_a_file_of_two_classes_is_asked_about_and_a_name_answers():
    sit(listed(name="One"), {"Ada Obi": "+++"})
    sit(listed(OTHERS, "Two"), {"Kit Hale": "+--"})
    both = listed([*PEOPLE, *OTHERS], "all")
    before = files_in(Path())
    with pytest.raises(api.WhichClass, match=r'4 with "One" and 4 with "Two".*`class_name`'):
        progress(both)
    assert files_in(Path()) == before
    assert points(both, class_name="Everyone") == {"Ada Obi": (3, 3), "Kit Hale": (1, 3)}
    assert points(both) == {"Ada Obi": (3, 3), "Kit Hale": (1, 3)}


def test_classes_that_the_teacher_named_apart_share_no_marks():
    sit(roster := listed(), {"Ada Obi": "+++"}, class_name="Autumn")
    sit(roster, {"Ada Obi": "+--"}, class_name="Spring")
    with pytest.raises(api.WhichClass):
        progress(roster)
    assert points(roster, class_name="autumn") == {"Ada Obi": (3, 3)}
    assert points(roster, class_name="Spring") == {"Ada Obi": (1, 3)}


def test_one_section_of_a_class_gets_just_its_students_and_removes_nobody():
    sit(listed([*PEOPLE, *OTHERS]), {"Ada Obi": "+++", "Kit Hale": "+--"})
    assert points(listed(OTHERS, "section")) == {"Kit Hale": (1, 3)}
    assert [len(each) for each in stored().values()] == [8]


@pytest.mark.parametrize(
    ("reply", "out_of"), [({"same": ["Jon Roy=John Roy"]}, 6), ({"new": ["John Roy"]}, 3)]
)
def test_a_changed_name_with_no_id_is_asked_about_once(reply, out_of):
    names = [each.partition(",")[0] for each in PEOPLE]
    sit(listed([*names, "Jon Roy"]), {"Jon Roy": "+++"})
    sit(roster := listed([*names, "John Roy"]), {"John Roy": "+++"})
    with pytest.raises(api.Unsure, match="Is John Roy the same student as Jon Roy"):
        progress(roster)
    assert points(roster, **reply) == points(roster) == {"John Roy": (out_of, out_of)}
    assert points(roster, same=["Jon Roy=John Roy"]) == points(roster) == {"John Roy": (6, 6)}


def test_a_name_mended_in_the_browser_keeps_its_marks_and_outlasts_the_old_file():
    sit(roster := listed(), {"Ada Obi": "+++"})
    (file,) = classes.class_store(Path()).all()
    mend = lambda old: [api.Enrolled(**vars(old[0]) | {"name": "Zara King"}), *old[1:]]  # noqa: E731
    classes.change_class(Path(), file, mend)
    assert points(file.path) == points(roster) == {"Zara King": (3, 3)}


def test_namesakes_keep_their_own_marks_when_the_file_is_sorted():
    rows = [*PEOPLE, "Sam Lee,61", "Sam Lee,62"]
    sit(listed(rows), {"Sam Lee (61)": "+++", "Sam Lee (62)": "---"})
    sit(roster := listed(rows[::-1]), {"Sam Lee (61)": "++-"})
    found = [(r["student_id"], r["points"], r["out_of"]) for r in read(progress(roster).files[0])]
    assert found == [("62", "0", "3"), ("61", "5", "6")]


def test_a_student_who_changes_class_is_followed_by_their_id_and_a_namesake_is_not():
    sit(listed([*PEOPLE, "Sam Lee,61"], "One"), {"Ada Obi": "+++", "Sam Lee": "+++"})
    sit(two := listed([*OTHERS, PEOPLE[0], "Sam Lee,62"], "Two"), {"Ada Obi": "+--"})
    assert points(two) == {"Ada Obi": (4, 6)}
    assert progress(two).advice == ()


@pytest.mark.parametrize("ids", ["none", "rows"])
def test_a_name_alone_moves_no_marks_between_classes_until_the_teacher_says(ids):
    def rows(people):
        names = ["Sam Lee", *(each.partition(",")[0] for each in people)]
        return [f"{name},{n if ids == 'rows' else ''}" for n, name in enumerate(names, 1001)]

    sit(one := listed(rows(PEOPLE), "One"), {"Sam Lee": "+++"})
    sit(two := listed(rows(OTHERS), "Two"), {"Sam Lee": "+--"})
    assert "the same student as Sam Lee (One)?" in progress(two).advice[0].cause
    assert points(two) == {"Sam Lee": (1, 3)}
    assert points(two, same=["Sam Lee (One)=Sam Lee"]) == points(two) == {"Sam Lee": (4, 6)}
    assert points(one) == {"Sam Lee": (4, 6)}
    assert points(two, new=["Sam Lee"]) == {"Sam Lee": (1, 3)}
    assert points(one) == {"Sam Lee": (3, 3)}
    assert progress(two).advice == progress(one).advice == ()


def test_a_class_made_in_the_browser_has_the_quizzes_from_before_it_was_stored():
    sit(roster := listed(), {"Ada Obi": "+++"})
    shutil.rmtree("classes")
    file = classes.save_class(Path(), api.read_roster(roster), "Stats")
    (ada, *_) = year.open_progress(classes.read_class(file)).progress.students
    assert ada.parts[RESIDUALS].points == 3
    assert progress(roster).progress.name == "Stats"


def test_the_teachers_own_file_is_kept_and_erasing_finds_every_report(tmp_path_factory):
    sit(roster := listed(folder=tmp_path_factory.mktemp("desk")), {"Ada Obi": "+++"})
    table = progress(roster, out="evening/may").files[0]
    table.write_bytes(table.read_bytes() + b"Ada Obi,my notes")
    progress(roster, out="evening/may")
    assert b"my notes" in Path("evening/may/progress-earlier.csv").read_bytes()
    progress(roster)
    erasure = Erasure(Path.cwd(), "class")
    (changed,) = (each for each in erasure.findings if "You have changed it" in each.whose)
    erasure.carry_out({changed.id: "erase"})
    left = {name: content for name, content in files_in(Path()).items() if "answers" not in name}
    assert not any(b"Obi" in content or "progress" in name for name, content in left.items())
    assert not any("progress" in name for name in os.listdir("output"))


def test_a_list_kept_by_hand_is_never_rewritten_and_its_old_reports_are_still_erased():
    Path("classes").mkdir()
    sit(roster := listed(folder="classes"), {"Ada Obi": "+++"})
    first = progress(roster, out="may").files
    typed = listed([*PEOPLE[::-1], "Eve Late,49"], folder="classes").read_bytes()
    sit(roster, {"Ada Obi": "+--"})
    assert points(listed([*PEOPLE, "Flo New,50"], "export")) == {"Ada Obi": (4, 6)}
    assert roster.read_bytes() == typed and len(stored()) == 1
    Erasure(Path.cwd(), "class").carry_out({})
    assert not any(each.exists() for each in (*first, *Path("output").glob("progress*")))


def test_each_student_has_one_page_about_nobody_else(engine):
    roster = listed([*PEOPLE[:2], r"Zoë $\input{x} #1,50"])
    for _ in range(2):
        sit(roster, {"Ada Obi": "-++", "Bo Marsh": "+??"})
    ada, bo, zoe = pdf_pages(progress(roster, engine=engine).files[1].read_bytes())
    assert "Ada Obi" in ada and "4 of 6 67%" in ada and "given to everyone" not in ada
    assert "Residuals and residual plots, on 2 papers: Predicted minus" in ada
    assert "2 of 2 too early" in bo and "%" not in bo and "Ada" not in bo
    assert r"$\input{x} #1" in zoe and "No work has been marked yet" in zoe
    assert "Marsh" not in ada + zoe and "2 of 2" not in ada


def test_quizzes_marked_by_an_earlier_release_count(here, monkeypatch):
    with ZipFile(Path(__file__).parents[1] / "released/0.2.0.zip") as archive:
        archive.extractall(here)
    monkeypatch.chdir(here / "Statsheet")
    # Two of these quizzes shared a folder, and one has two totals.
    assert points("classes/Period 2.csv")["José Peña"] == (8 + 8 + 11, 10 + 10 + 12)
    with pytest.raises(api.Unsure, match="Is Jon Smyth the same student as John Smith"):
        progress(first := "classes/Period 1.csv")
    pairs = ["John Smith=Jon Smyth", "Sam Lee #1=Sam Lee #1", "Sam Lee #2=Sam Lee #2"]
    assert points(first, same=pairs)["Jon Smyth"] == (14, 20)
    # Saying that the other class's Sam Lees are others takes back no answer about this one's.
    for _ in range(2):
        found = points(first, new=["Sam Lee #1", "Sam Lee #2"])
        assert (found["Sam Lee #1"], found["Sam Lee #2"]) == ((20, 20), (12, 20))


def test_a_question_from_before_parts_were_kept_is_placed_by_its_template():
    record = load_record(Path(__file__).parents[1] / "api/format-1-unique.json")
    folder = hand_in(api.store(record), {each.name: "+" for each in record.students})
    places = {each.template: (each.unit, each.part) for each in read_summary(folder).asked}
    assert places.pop("double") == ("", 0)
    assert places and places == {name: ("regression", BANK.template(name).part) for name in places}


def test_the_commands_ask_in_their_own_words_and_make_has_them(statsheet):
    sit(listed(name="One"), {"Ada Obi": "---"})
    sit(listed(OTHERS, "Two"), {"Kit Hale": "+--"})
    both = listed([*PEOPLE, *OTHERS], "all")
    status, _, errors = statsheet("progress", "--roster", both)
    assert status == 1 and "Give --class-name that class's name" in errors
    status, out, errors = statsheet("progress", "--roster", both, "--class-name=All", "--out=may")
    assert (status, errors) == (0, 'Stored this list as the class "All".\n')
    assert "All: 8 students, 2 marked quizzes." in out and Path("may/progress.csv").exists()
    assert statsheet("review", "--make", "review", "ROSTER=One.csv", "MINUTES=5", "OUT=r")[0] == 0
    assert len(api.open_build("r")[1].versions) == 4
    assert "--roster" in statsheet("review")[2]


@pytest.mark.parametrize("count", [17, 99])
def test_the_fullest_report_is_still_one_page(count, engine):
    places = [(unit, part) for unit in unit_files() for part in (*chapter_files(unit), 0)][:count]
    asked = tuple(Asked("q", unit, part, part_title(unit, part, "ap")) for unit, part in places)
    wordy = tuple((str(n), ("Wide words make a mistake long. " * 12,)) for n in range(4))
    tallies = (Tally(at, 50.25 * (at % 3), 100, at, 0.5, (0, 1, 2, 3)) for at in range(len(asked)))
    paper = PaperSummary(1, "", "", 1, tuple(tallies))
    summary = QuizSummary("", "", "", "ap", (), None, (), asked, wordy, (paper,), 0)
    sat = [Sitting(MarkedQuiz(Path(), datetime(2026, m, 28), summary), paper) for m in (9, 11)]
    own = StudentProgress(Student("Ada"), "Wolfeschlegelstein " * 6, sat)
    options = api.Options(engine=engine, paper="letter")
    (path,) = year.write_progress(Progress("k", "Year 12 " * 7, [own]), ["progress.pdf"], options)
    (page,) = pdf_pages(path.read_bytes())
    assert page.count(" of 201") == len(places) and "given to everyone" in " ".join(page.split())
