import shutil

import pikepdf
import pytest

from generator import api
from generator.api import marking
from generator.app.workspace import hand_marking
from generator.errors import StatsheetError
from generator.marking import statistics
from generator.writers.layout import slips
from generator.writers.pdf import press
from tests.marking.classroom import key, read, row, subtracted, table, wrong_letter
from tests.reading import page_texts


def class_answers(sat):
    """Ada scores 7, José 9 and the first Sam 10. The second Sam is absent."""
    slip = subtracted(sat.version(0))
    return (
        row(sat.record, 0, {"1": wrong_letter(sat.version(0)), "2a": slip, "2b": 2 * slip}),
        row(sat.record, 1, {"1": wrong_letter(sat.version(1))}),
        row(sat.record, 2),
    )


def pages(path):
    return [" ".join(text.split()) for text in page_texts(path)]


def test_the_class_is_summed_up_by_question_period_and_version(lettered):
    book = lettered.type_in(*class_answers(lettered))
    items = statistics.answer_stats(book)
    assert [item.success for item in items] == [33, 67, 100, 100, 100]
    columns = {heading: shares[0] for heading, shares in statistics.breakdown(book, items)}
    assert columns == {"Period 1": 0, "Period 2": 100, "Version A": 50, "Version B": 0}
    assert [item.name for item in statistics.weakest_answers(items)] == ["1", "2a"]
    spread = statistics.score_spread(book)
    assert (spread.mean, spread.median, spread.bands[7:]) == (87, 90, (1, 0, 2))


def test_the_command_writes_a_report_and_a_slip_for_each_student(unique, statsheet, engine):
    typed = table(unique.home / "typed.csv", *class_answers(unique))
    status, output, _ = statsheet("mark", unique.folder, typed, "--engine", engine)
    assert (status, output.splitlines()[0]) == (0, "Fruit quiz: 3 of 3 papers fully marked.")
    assert "No paper from Sam Lee (0044)." in output
    (report,) = pages(unique.folder / "report.pdf")
    assert "2 students, in question 1. Picks the smallest. Ada Okafor, Jos" in report
    assert "the mean is 87%" in report
    front, back, sam = pages(unique.folder / "feedback.pdf")
    ada, jose = front.split("Feedback for ")[1:]
    ada += back
    assert "Right: every answer." in sam
    assert "Right: 2a, 2b, 2c, 3." in jose
    assert "7 of 10 points" in ada
    assert f"Subtracts instead of adding. The answer: {key(unique.version(0))['2a']} Add" in ada
    assert "follows correctly from your own" in ada
    assert "Ada" not in jose + sam


def test_a_change_of_mark_leaves_no_outdated_result(unique, statsheet):
    unique.type_in(row(unique.record, 0))
    marking.write_result(unique.folder, "report.pdf", engine="typst")
    hand_marking.give_mark(unique.folder, 1, "3", "0")
    assert not (unique.folder / "report.pdf").exists()
    statsheet("mark", unique.folder, "--overrule", "Ada Okafor:3=0.5", "--engine", "typst")
    assert read(unique.folder / "scores.csv")[0]["score"] == "7.5"


def asked(record):
    return {
        copy.student.name: [question.title for question in version.questions]
        for copy, version in record.handouts()
    }


def test_a_retake_has_new_numbers_on_just_the_questions_that_lost_points(lettered, statsheet):
    lettered.type_in(*class_answers(lettered))
    assert (
        statsheet(
            "retake", lettered.folder, "--out", "again", "--engine", "typst", "--paper", "a4"
        )[0]
        == 0
    )
    _, retake = api.open_build("again")
    assert retake.paper == "a4"
    assert asked(retake) == {
        "Ada Okafor": ["Which is larger", "Add and double"],
        "José Peña": ["Which is larger"],
    }
    assert retake.versions[0].questions[1].stem != lettered.version(0).questions[1].stem
    marked = marking.mark("again", [table(lettered.home / "t.csv", row(retake, 1))], pdfs=False)
    assert [(each.score, each.out_of) for each in marked.book.scripts] == [(None, 7), (1, 1)]


def test_only_those_surely_below_the_line_retake(unique):
    unique.type_in(*class_answers(unique), row(unique.record, 3, {"1": "-", "3": ""}))
    assert list(asked(marking.draft_retake(unique.folder, "90%"))) == ["Ada Okafor"]
    with pytest.raises(StatsheetError, match="No student is known to be below 70%"):
        marking.draft_retake(unique.folder, "70")
    with pytest.raises(StatsheetError, match="from 1 to 100"):
        marking.draft_retake(unique.folder, "0.7")


def test_a_retake_asks_what_was_sat_though_the_quiz_has_changed(sitting):
    sat = sitting(names=None, versions=2)
    sat.type_in({"student": "Kim", "copy": "B", "2a": "1", "3": "3"})
    sat.change(api.edits.points(api.edits.replace(sat.record, 2, "r-swap-axes"), 2, 6))
    assert asked(marking.draft_retake(sat.folder)) == {"Kim": ["Add and double"]}


@pytest.fixture
def typeset(monkeypatch):
    """The footer of each booklet that is laid out, and so not taken from an earlier PDF."""
    footers = []

    def watch(module, name):
        lay_out = getattr(module, name)

        def noting(booklet, *rest, **options):
            footers.append(booklet.footer)
            return lay_out(booklet, *rest, **options)

        monkeypatch.setattr(module, name, noting)

    watch(press, "booklet_sides")
    watch(slips, "cut_strip")
    return lambda: [footers.pop() for _ in footers[:]]


def assert_results_are_fresh(sat, engine):
    """They read as those do that are made from the marks alone."""
    fresh = sat.home / "fresh"
    shutil.rmtree(fresh, ignore_errors=True)
    shutil.copytree(sat.folder, fresh, ignore=shutil.ignore_patterns("*.pdf", "*.cache"))
    marking.mark(fresh, engine=engine)
    for name in ("report.pdf", "feedback.pdf"):
        assert pages(sat.folder / name) == pages(fresh / name)


def test_an_overrule_sets_one_sheet_again_and_leaves_every_result_fresh(unique, engine, typeset):
    marking.mark(
        unique.folder, [table(unique.home / "a.csv", *class_answers(unique))], engine=engine
    )
    assert len(typeset()) == 4
    marking.mark(unique.folder, engine=engine)
    assert not typeset()
    marking.mark(unique.folder, overrules=[api.Overrule("42", "3", "1")], engine=engine)
    # Sam is in another period, and so on another sheet.
    assert {footer.split()[0] for footer in typeset()} == {"Class", "Ada", "José"}
    assert "José Peña · 7 of 10 points" in pages(unique.folder / "feedback.pdf")[0]
    hand_marking.remove_paper(unique.folder, 1)
    marking.write_result(unique.folder, "feedback.pdf", engine=engine)
    assert [footer.split()[0] for footer in typeset()] == ["José"]
    assert "Ada" not in "".join(pages(unique.folder / "feedback.pdf"))
    marking.mark(unique.folder, restore=True, overwrite=True, engine=engine)
    assert "Ada" in pages(unique.folder / "feedback.pdf")[0]
    assert_results_are_fresh(unique, engine)


def test_a_new_title_reaches_the_results(unique, statsheet):
    marking.mark(
        unique.folder, [table(unique.home / "a.csv", row(unique.record, 0))], engine="typst"
    )
    assert statsheet("edit", unique.folder, "--title", "Pears", "--engine", "typst")[0] == 0
    assert "Pears" in pages(unique.folder / "report.pdf")[0]


@pytest.mark.parametrize("name", ["feedback.pdf", "marking/feedback.pdf.cache"])
def test_no_page_is_taken_from_a_pdf_that_has_been_changed(unique, name):
    marking.mark(
        unique.folder, [table(unique.home / "a.csv", *class_answers(unique))], engine="typst"
    )
    if name.endswith(".cache"):
        hand_marking.give_mark(unique.folder, 1, "3", "0")
    with pikepdf.open(unique.folder / name, allow_overwriting_input=True) as pdf:
        pdf.pages[2].Contents = pdf.make_stream(b"")
        pdf.save()
    marking.mark(unique.folder, overrules=[api.Overrule("41", "3", "1")], engine="typst")
    assert_results_are_fresh(unique, "typst")
    assert not list(unique.folder.glob("marking/*.cache"))
