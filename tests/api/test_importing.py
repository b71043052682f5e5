"""Old tests as teachers paste them."""

import random
from decimal import Decimal
from pathlib import Path

import pytest

from generator.api.importing import import_text, save_imported
from generator.record.plain import plain_answer, plain_blocks
from tests.making import BANK, question_of, saved


def imported(folder, text):
    result = import_text(text)
    save_imported(result, folder)
    return [question_of(folder / name) for name, _ in result.files], result.problems


def options(question):
    return sorted(plain_blocks(each.content) for each in question.parts[0].answer.options)


def right(question):
    return plain_blocks(question.parts[0].answer.right.content)


@pytest.mark.parametrize(
    "text",
    [
        "1. Which is resistant?\nA. mean\n*B. median\nC. range\nD. variance",
        "1) Which is resistant?\r\n\r\na) mean\r\n\r\nb) median *\r\n\r\nc) range\r\nd) variance",
        "1.\tWhich is resistant?\n\tA.\tmean\n\tB.\tmedian\n\tC.\trange\n\tD.\tvariance\nAnswer: B",
        "Question 7\nWhich is resistant?\n(A) mean (B) median (C) range (D) variance\nAns: (b)",
        "____ 1. Which is resistant?\na.\tmean\tc.\trange\nb.\tmedian\td.\tvariance\nANS: B PTS: 1",
        "Q1: Which is\nresistant? A) mean B) median* C) range D) variance",
        "1.Which is resistant?\nA.mean\nB.median\nC.range\nD.variance\nCorrect answer: B. median",
        "(1) Which is resistant?\nA. mean\nB. *median\nC. range\nD. variance",
        "1.\xa0Which is re\xadsistant?\nA. mean\nB. median\nC. range\nD. variance\nanswer: Median",
        "1. Which is resistant?\nA. mean\nB. median\nC. range\nD. variance\n\nAnswer Key\n1. B",
        "1. Which is resistant?\nA.\nmean\nB.\nmedian\nC.\nrange\nD.\nvariance\nAnswer:\nB",
    ],
)
def test_one_question_however_it_was_typed(tmp_path, text):
    (question,), problems = imported(tmp_path, text)
    assert not problems
    assert plain_blocks(question.stem) == "Which is resistant?"
    assert options(question) == ["mean", "median", "range", "variance"]
    assert right(question) == "median"


PDF = """Unit 3 Test
Name: ____________  Date: ______
1. A dealer recorded the age and price of used cars sold between 2001 and
2005. The least-squares line was then used to predict the price of a well-
kept car. Which are true?
I. The slope is negative.
II. The intercept is a price.
A. I only
B. II only, because the line was ﬁtted to cars that were all at least
two years old
Page 1 of 2
C. I and II
Answer: C
Use the output below for questions 2 and 3.
2. Which is the critical value? (2 points)
A. z*
B. t*
C. Plan C. It is neither
D. p
E. None of the above
Answer: B
3. Find the residual, to two decimal places.
Answer: −1,234.50 cm
4. Which is largest?
A. r
B. s
5. Explain what the slope means.
Answer: Each year, the predicted price falls by $900.
6. Here are three steps:
1. Plot.
2. Fit.
x\t1\t2
y\t5\t7
(a) Find the slope.
Answer: 2
(b) Why plot first?
"""


def test_a_test_copied_from_a_pdf(tmp_path):
    (first, second, third, fifth, sixth), problems = imported(tmp_path, PDF)
    assert "2001 and 2005. The least-squares" in plain_blocks(first.stem)
    assert "well-kept" in plain_blocks(first.stem)
    assert [block.bullet for block in first.stem] == ["", "I.", "II."]
    assert first.parts[0].answer.letter == "C"
    assert options(first)[2].endswith("fitted to cars that were all at least two years old")
    assert options(second) == ["None of the above", "Plan C. It is neither", "p", "t*", "z*"]
    assert (right(second), second.points) == ("t*", 2)
    assert plain_blocks(third.stem) == "Find the residual, to two decimal places."
    assert (third.parts[0].answer.value, third.parts[0].answer.unit) == (Decimal("-1234.5"), "cm")
    assert plain_answer(fifth.parts[0]) == "Each year, the predicted price falls by $900."
    assert plain_blocks(sixth.stem).endswith("2. Fit.\nx | 1 | 2\ny | 5 | 7")
    assert [part.answer.kind for part in sixth.parts] == ["number", "text"]
    assert [problem.line for problem in problems] == [2, 11, 14, 24, 36]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("*A. one\n*B. two", "A and B are each marked"),
        ("*A. one\nB. two\nAnswer: B", "A and B are each marked"),
        ("A. one\nB. two\nAnswer: D", "not one of its options"),
        ("A. one\nB. two\nAnswer: A, B", "not one of its options"),
        ("A. one\nB. two\nAnswer: A. two", "not one of its options"),
        ("A. one\n*C. two", "no option B"),
        ("one\ntwo\nAnswer: B", "no lettered options"),
        ("*A. one\nB. one", "equal in print"),
        ("\uf062 is what?\nAnswer: 3", "symbol font"),
    ],
)
def test_no_key_is_guessed(lines, cause):
    result = import_text(f"1. Say why.\nAnswer: It is so.\n\n2. Which?\n{lines}")
    (problem,) = result.problems
    assert len(result.files) == 1 and problem.line == 4 and cause in problem.message


@pytest.mark.parametrize("course", BANK.courses)
@pytest.mark.parametrize(
    ("text", "answer", "value", "added"),
    [
        ("Find r.", "0.7", "0.7", " Round to 1 decimal place."),
        ("Find r to the nearest hundredth.", "0.7", "0.70", ""),
        (
            "x was measured to the nearest tenth. Find r.",
            "0.85",
            "0.85",
            " Round to 2 decimal places.",
        ),
        ("Find the price.", "$12,345", "12345", " Round to the nearest whole number."),
    ],
)
def test_no_course_asks_for_digits_that_were_not_typed(
    tmp_path, course, text, answer, value, added
):
    ((_, template),) = import_text(f"1. {text}\nAnswer: {answer}").files
    question = question_of(saved(tmp_path, template), course=course)
    assert (plain_blocks(question.stem), plain_answer(question.parts[0])) == (text + added, value)


def test_whatever_is_typed_comes_through(tmp_path):
    pieces = [*"$*_|\\{}%#:&!`~^[]<>@-", "{{ x }}", "{% if", "$x$", "**", r"\frac", "![a](b.png)"]
    pieces += [" ", " ", "8", "word", ": ", " #1"]
    chance = random.Random(1)

    def typed():
        return " ".join(f"{''.join(chance.choices(pieces, k=8))}z".strip("*_").split())

    for turn in range(40):
        stem, first, second, model = (typed() for _ in range(4))
        text = f"1. {stem}\n*A. {first}\nB. {second}\n\n2. Why?\nAnswer: {model}"
        (choice, written), _ = imported(tmp_path / str(turn), text)
        assert (plain_blocks(choice.stem), right(choice)) == (stem, first)
        assert plain_answer(written.parts[0]) == model


def test_the_command_makes_a_quiz_that_builds_and_overwrites_nothing(statsheet, here):
    Path("old test.txt").write_bytes(PDF.replace("\n", "\r\n").encode("utf-16"))
    status, out, err = statsheet("import", "old test.txt")
    assert status == 0 and "5 questions" in out and "old test.txt:24: Question 4" in err
    quiz = Path("old-test/quiz.yaml")
    assert statsheet("build", quiz, "--engine", "typst")[0] == 0
    quiz.write_text("mine")
    assert statsheet("import", "old test.txt")[0] == 0 and Path("old-test-2/quiz.yaml").exists()
    for path in quiz.parent.glob("q0*"):
        path.unlink()
    status, _, err = statsheet("import", "old test.txt", "--out", quiz.parent)
    assert status == 1 and "already exists" in err
    assert quiz.read_text() == "mine" and not list(quiz.parent.glob("q0*"))


@pytest.mark.parametrize(
    ("content", "advice"),
    [(b"", "its number"), (b"Just a note.", "its number"), (b"PK\x03\x04\x14", "plain text")],
)
def test_a_file_without_questions_writes_nothing(statsheet, here, content, advice):
    Path("test.txt").write_bytes(content)
    status, _, err = statsheet("import", "test.txt")
    assert status == 1 and advice in err and not Path("test").exists()


@pytest.mark.parametrize(
    ("text", "answer", "key"),
    [
        ("Find b. Round to two decimal places.", "3.256", "3.26"),
        ("Predict y to the nearest whole number.", "12.7", "13"),
        ("Find b to 3 significant figures.", "0.045678", "0.0457"),
        ("Find a to 3 s.f.", "-45.678", "-45.7"),
        ("Round to 3 decimal places.\n(a) Find a to 1 decimal place.", "2.46", "2.5"),
    ],
)
def test_the_key_is_rounded_as_the_paper_asks_and_says_so(tmp_path, text, answer, key):
    more = "\n(b) Find b.\nAnswer: 1.234" * ("(a)" in text)
    (question,), (problem,) = imported(tmp_path, f"1. {text}\nAnswer: {answer}{more}")
    assert str(question.parts[0].answer.value) == key and answer in problem.message


def test_options_worded_as_tasks_are_options_if_the_answer_is_one_of_them(tmp_path):
    text = "1. What next?\na) Use the line\nb) Do nothing\nc) Find a curve\nAnswer: Do nothing"
    (question,), problems = imported(tmp_path, text)
    assert (right(question), problems) == ("Do nothing", ())


@pytest.mark.parametrize("top", ["Name: ______\nUnit 3 test", "Unit 3 test     Name: ______"])
def test_the_title_is_found_beside_a_line_for_the_name(top):
    assert import_text(f"{top}\n1. Why?\nAnswer: So.").quiz[1].startswith("title: Unit 3 test\n")
