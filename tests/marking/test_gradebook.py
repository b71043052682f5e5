import pytest

from generator.api import marking
from generator.api.marking import Overrule
from generator.errors import StatsheetError
from generator.inputs.tables.upload import Upload
from tests.marking.classroom import row

CANVAS = """Student,ID,SIS User ID,Section,Homework (7){quiz}
,,,,Manual Posting{blank}
    Points Possible,,,,5.00{total}
"Lee, Sam",901,0044,2,4.00{sam}
"Okafor, Ada",902,0041,1,EX{ada}
"Peña, José",903,0042,1,{jose}
"Lee, Sam",904,0099,3,1.00{blank}
"Student, Test",999,,1,{blank}
"""
MOODLE = "First name,Last name,ID number{column}\nAda,Okafor,0041{cell}\n"


def canvas(quiz=None, total="10.00", **cells):
    """With a column for the quiz, if it is named."""
    cells = (
        dict.fromkeys(("blank", "sam", "ada", "jose"), "") | cells | {"quiz": quiz, "total": total}
    )
    return CANVAS.format(**{name: f",{text}" * bool(quiz) for name, text in cells.items()})


@pytest.fixture
def fill(unique):
    """Ada has 8.5, José an open answer, and the Sams 10 and 7."""
    changes = [{"3": "1.5"}, {"3": ""}, {}, {"3": 0}]
    unique.type_in(*(row(unique.record, at, each) for at, each in enumerate(changes)))

    def filled(text, **options):
        unique.mark(gradebook=Upload("grades.csv", text.encode()), **options)
        return (unique.folder / "gradebook-grades.csv").read_text(encoding="utf-8")

    return filled


def test_a_column_is_added_and_the_rest_is_untouched(unique, fill):
    assert fill(canvas()) == canvas("Fruit quiz", "10", sam="7", ada="8.5")
    assert "Is Sam Lee (0099)" not in unique.heard
    assert "matched to a row of the gradebook: Sam Lee (0043)." in unique.heard
    assert "still open: José Peña." in unique.heard


@pytest.mark.parametrize(
    ("title", "header"),
    [
        ("Fruit quiz", "Fruit quiz (88)"),
        ("Quiz: Fruit", "Quiz: Fruit (88)"),
        ("Quiz: Fruit", "Fruit (88)"),
    ],
)
def test_the_quizs_own_column_is_filled_if_its_total_agrees(fill, title, header):
    assert fill(canvas(header), column=title) == canvas(header, sam="7", ada="8.5")
    with pytest.raises(StatsheetError, match=r"out of 12\.00, but the quiz is out of 10"):
        fill(canvas(header, "12.00"), column=title)


def test_another_score_is_replaced_only_on_request_and_an_excusal_never(unique, fill):
    there = canvas("Fruit quiz (88)", sam="3.00", ada="EX", jose="6.00")
    assert fill(there) == there
    assert "something else: Sam Lee (0044) (has 3.00)." in unique.heard
    assert "still open: José Peña (has 6.00)." in unique.heard
    assert fill(there, overwrite=True) == there.replace("3.00", "7")


def test_the_quizs_own_earlier_scores_are_replaced_and_an_amended_one_is_not(unique, fill):
    unique.mark(overrules=[Overrule("41", "3", "3"), Overrule("44", "3", "1")])
    amended = fill(canvas("Fruit quiz (88)", sam="7.50", ada="8.50"))
    assert amended == canvas("Fruit quiz (88)", sam="7.50", ada="10")


def test_a_like_name_in_the_gradebook_is_left_until_the_teacher_says(unique, fill):
    text = "Name,Fruit quiz\nAda Okafer,\nJosé Peña,\n"
    advice = marking.mark(
        unique.folder, gradebook=Upload("a.csv", text.encode()), pdfs=False
    ).advice
    assert "Is Ada Okafer the same student as Ada Okafor" in advice[0].cause
    assert fill(text) == text
    assert fill(text, same=["Ada Okafor=Ada Okafer"]) == fill(text) == text.replace("er,", "er,8.5")


def test_moodles_new_item_is_out_of_100_and_an_old_ones_total_is_asked_for(fill):
    assert fill(MOODLE.format(column="", cell="")) == MOODLE.format(
        column=",Fruit quiz", cell=",85"
    )
    old = MOODLE.format(column=",Assignment: Fruit quiz (Real)", cell=",{}")
    with pytest.raises(StatsheetError, match="does not say what") as refusal:
        fill(old.format("-"))
    assert refusal.value.troubles[0].option == "out_of"
    assert [fill(old.format("-"), out_of=n) for n in ("10", "20")] == [
        old.format(n) for n in ("8.5", "17")
    ]


@pytest.mark.parametrize(
    ("title", "taken"), [("Final Grade check", "Final-Grade check"), ("Unit (3)", "Unit [3]")]
)
def test_a_new_column_has_a_name_that_canvas_takes(fill, title, taken):
    assert fill(canvas(), column=title) == canvas(taken, "10", sam="7", ada="8.5")
    assert fill(canvas(f"{taken} (88)"), column=title) == canvas(
        f"{taken} (88)", sam="7", ada="8.5"
    )


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Name;Homework\nAda Okafor;3,50\n", "Ada Okafor;3,50;8,5"),
        ('Name,Section,Homework\nAda Okafor,"3,10",\nJosé Peña,1,\n', 'Ada Okafor,"3,10",,8.5'),
    ],
)
def test_the_decimal_mark_is_that_of_the_exports_scores(fill, text, line):
    assert fill(text).splitlines()[1] == line


def test_another_classs_export_is_refused_but_the_other_results_are_written(unique, fill):
    export = Upload("grades.csv", b"Student,ID\nNoor Aziz,7\n")
    with pytest.raises(StatsheetError, match="No student"):
        marking.mark(unique.folder, gradebook=export, engine="typst")
    assert (unique.folder / "report.pdf").exists()
