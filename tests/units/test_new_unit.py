"""A unit that is only a folder of YAML works at the command line and in the browser."""

import json
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.app.browsing import Teacher
from tests.making import saved

pytestmark = pytest.mark.usefixtures("here")
SHARES = {"sample-share", "total-wait", "share-error"}


def test_its_worksheet_quiz_and_exam(with_unit):
    sheet = with_unit.build("worksheet --unit shares --part 1 --seed 1")
    assert sheet.folder == Path("output/shares-part1-seed1") and sheet.title == "Part 1: Counting"
    assert "a count divided by" in sheet.text and "The bus company says" in sheet.text
    quiz = with_unit.build("quiz --unit Shares --part 2 --seed 1 --reference")
    assert (quiz.title, quiz.templates) == ("Quiz: Precision", ["share-error"])
    assert "Sample share" in quiz.text and "Standard error:" in quiz.text
    assert "squares" not in quiz.text
    exam = with_unit.build("exam --unit shares --seed 1")
    assert exam.title == "Exam: Shares of a sample" and set(exam.templates) == SHARES


def test_several_units_share_a_sheet_and_a_course_has_only_its_own(with_unit):
    both = with_unit.build("exam --unit all --questions 8 --seed 1")
    assert both.title == "Exam: Linear regression; Shares of a sample"
    assert SHARES & set(both.templates) and set(both.templates) - SHARES
    review = with_unit.build("worksheet --unit shares,regression --minutes 20 --seed 1")
    headings = [section["title"] for section in review.record["versions"][0]["sections"]]
    assert headings == ["Shares of a sample", "Linear regression"]
    alevel = with_unit.build("exam --unit all --course alevel --questions 3 --seed 1")
    assert alevel.title == "Examination: Correlation and regression"
    assert "one unit" in with_unit.run("quiz --unit all --part 1").stderr
    assert '"shares"?' in with_unit.run("quiz --unit share").stderr
    assert "from 1 to 2" in with_unit.run("quiz --unit shares --part 3").stderr


def test_a_course_may_teach_only_some_parts_and_is_refused_the_rest(to_spoil):
    assert 'does not teach the unit "Shares' in to_spoil.run(f"{QUIZ} --course alevel").stderr
    plan, template = to_spoil.unit / "unit.yaml", to_spoil.unit / "part2/share-error.yaml"
    plan.write_text(f"{plan.read_text()}parts: {{alevel: 2}}\n")
    template.write_text(f"courses: [ap, alevel]\n{template.read_text()}")
    assert to_spoil.build(f"{QUIZ} --course alevel").templates == ["share-error"]
    refusal = to_spoil.run(f"{QUIZ} --part 1 --course alevel").stderr
    assert "does not teach part 1 of" in refusal and "Choose part 2" in refusal
    assert SHARES & set(to_spoil.run("list --course alevel").stdout.split()) == {"share-error"}


def test_title_and_formulas_follow_the_chosen_questions_through_edits(with_unit, here):
    saved(here, "questions: [sample-share]\nreference: true\nout: q", "mine.yaml")
    quiz = with_unit.build("build mine.yaml")
    assert quiz.title == "Shares quiz" and "Sample share" in quiz.text
    quiz = with_unit.build("edit q --add slope-interval")
    assert quiz.title == "Quiz: Linear regression; Shares of a sample"
    assert all(each in quiz.text for each in ("Sample share", "Least-squares", "Test statistic"))
    quiz = with_unit.build("edit q --remove 1")
    assert quiz.title == "Regression quiz" and "Sample share" not in quiz.text
    with_unit.build("edit q --title Friday")
    assert with_unit.build("edit q --add total-wait").title == "Friday"


def test_a_teacher_adds_a_template_and_a_story_to_it(with_unit, here):
    (mine := here / "mine").mkdir()
    saved(mine, "in_unit: shares\npart: 2\nquestion: What is half of 8?\nnumber: 4", "half.yaml")
    story = """
        stories:
          - {id: eggs, kind: hit-miss, individual: egg, setting: 'Jo set {n} eggs.',
             success: hatched, share: [0.5, 0.7], doubter: {name: Al, higher: yes}}
        """
    saved(mine, story)
    names = "".join(f"Sam Lee{number},{number}\n" for number in range(40))
    saved(here, f"Name,ID\n{names}", "class.csv")
    saved(here, "unit: shares\npart: 2\ntemplates: mine\nroster: class.csv", "quiz.yaml")
    quiz = with_unit.build("build quiz.yaml")
    assert quiz.templates == ["share-error", "half"] and quiz.text.count("hatched") == 40
    listed = json.loads(with_unit.run("list --json --templates mine").stdout)
    assert {each["id"] for each in listed if each["unit"] == "shares"} == {*SHARES, "half"}
    assert "half" not in with_unit.run("list --part 2 --templates mine").stdout.split()
    saved(mine, story.replace("share:", "shaer:").replace("eggs,", "hens,"))
    assert 'mean "share"' in with_unit.run("build quiz.yaml").stderr


def test_check_passes_it_and_a_story_has_its_courses_words(with_unit):
    done = with_unit.run(f"check {' '.join(SHARES)} --seeds 30 --engine typst")
    assert done.returncode == 0, done.stdout + done.stderr
    line = "preview sample-share --course alevel --set story=late-buses"
    assert "high street" in with_unit.build(line).text
    assert "does not suit" in with_unit.run("preview sample-share --set story=used-cars").stderr


def test_a_title_names_only_the_units_that_the_sheet_has(with_unit):
    assert with_unit.build("quiz --unit all --questions 1 --seed 1").title == "Regression quiz"
    mixed = with_unit.build("quiz --unit shares --data stackloss")
    assert mixed.title == "Quiz: Linear regression; Shares of a sample"


STORY = "{id: used-cars, individual: a, setting: b, success: c, share: 1}"
QUIZ = "quiz --unit shares"


@pytest.mark.parametrize(
    ("file", "text", "command", "cause"),
    [
        ("part2/match-r.yaml", "title: Twin", "worksheet --part 3", "also has the id"),
        ("mistakes/more.yaml", "cause-claimed: Again.", "worksheet --part 3", "also has the id"),
        ("mistakes/more.yaml", "- a list", "worksheet --part 3", "key: value"),
        ("stories/hit-miss/a.yaml", f"stories: [{STORY}]", "check total-wait", "also has the id"),
        ("plans/part2 copy.yaml", "title: Twin", QUIZ, "named for its part"),
        ("unit.yaml", "title: Shares\ncore: [1, 3]", QUIZ, "no part 3"),
        ("unit.yaml", "title: Shares\ncourses: gcse", QUIZ, 'no course "gcse"'),
        ("part2/more.yaml", "title: More\nquestion: Why?\nmodel: So.", "list", "a `part`"),
        ("part2/more.yaml", "title: Draws: two", "list", "second colon"),
        (
            "part2/more.yaml",
            "story: hitmiss\nquestion: Why?\nmodel: So.",
            "check more",
            '"hit-miss"?',
        ),
    ],
)
def test_an_authors_slip_is_refused_with_its_file(to_spoil, file, text, command, cause):
    (to_spoil.unit / file).write_text(text)
    done = to_spoil.run(command)
    assert done.returncode and "Traceback" not in done.stderr
    assert cause in done.stderr and Path(file).name in done.stderr


@pytest.mark.browser
def test_the_browser_offers_it(with_unit, chromium):
    command = [*with_unit.command, "app", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, env=with_unit.environment, stdout=subprocess.PIPE) as server:
        try:
            context = chromium.new_context()
            teacher = Teacher(context, server.stdout.readline().decode().strip())
            page, home = teacher.page, teacher.page.url
            for button, title in (
                ("Worksheet on part 1 of Shares of a sample", "Part 1: Counting"),
                ("Quiz on part 2 of Shares of a sample", "Quiz: Precision"),
                ("Test on Shares of a sample", "Exam: Shares of a sample"),
            ):
                page.get_by_role("radio", name="Shares of a sample").check()
                page.get_by_role("button", name=button).click()
                expect(page.get_by_role("heading", level=1)).to_have_text(title)
                expect(page.locator("main img").first).to_be_visible()
                page.goto(home)
            page.goto(f"{home}new/blank")
            page.get_by_label("Part", exact=True).select_option("shares")
            expect(page.locator("#bank-count")).to_have_text("3 questions")
            page.goto(home)
            page.get_by_label("Course").select_option("alevel")
            expect(page.get_by_role("radio", name="Shares of a sample")).to_have_count(0)
            assert teacher.faults == []
            context.close()
        finally:
            server.terminate()
