"""Other programs' layouts are read whole, and what belongs to the key stays off the paper."""

import random

import pytest

from generator.api import judge
from generator.api.importing import import_text, save_imported
from generator.record.answer_text import with_unit
from generator.record.answers import Choice
from generator.record.plain import plain_answer, plain_blocks, plain_text
from tests.fuzzing_imports import check_damaged_test, check_layout
from tests.making import question_of, saved


def imported(folder, text, seed=1, course="ap"):
    result = import_text(text)
    save_imported(result, folder)
    return [question_of(folder / name, seed, course) for name, _ in result.files], result.problems


def sides(question):
    """What the student sees, with the options sorted; the answer; and the rest of the key."""
    (part,) = question.parts
    stem, notes = plain_blocks(question.stem).partition(" Round to")[0], plain_blocks(part.solution)
    if not isinstance(part.answer, Choice):
        return [stem], plain_answer(part), notes
    options = sorted(plain_blocks(each.content) for each in part.answer.options)
    notes += "".join(plain_text(each.mistake) for each in part.answer.options)
    return [stem, *options], plain_blocks(part.answer.right.content), notes


SPREAD = ["Which measures spread?", "mean", "mode", "range", "sum"], "range"
SKEW = ["Why use the median?"], "It resists skew."
LAYOUTS = {
    "Aiken": "Which measures spread?\nA. mean\nB. mode\nC. range\nD. sum\nANSWER: C\n\n"
    "Why use the median?\nANSWER: It resists skew.",
    "text2qti": "Quiz title: Shape\n\nPoints: 2\n1.  Which measures spread?\n+   Well done.\n"
    "-   Think again.\na)  mean\n... That is a centre.\n\n    So is the mode.\nb)  mode\n"
    "*c) range\nd)  sum\n\nGROUP\n2.  Why use the median?\n*   It resists skew.\nEND_GROUP",
    "Respondus": "Title: Spread\n1) Which measures spread?\n~ Well done.\n@ Think again.\na. mean\n"
    "@ That is a centre.\nb. mode\n*c. range\nd. sum\n\nType: E\nTitle: Skew\n"
    "2) Why use the median?\na) It resists skew.",
    "ExamView test": "Unit 1\n\n____\t1.\tWhich measures spread?\na.\tmean\tc.\trange\n"
    "b.\tmode\td.\tsum\n\nShort Answer\n\n\t2.\tWhy use the median?\n\nUnit 1\nAnswer Section\n\n"
    "MULTIPLE CHOICE\n\n\t1.\tANS:\tC\tPTS:\t1\tDIF:\tEasy\nKEY:\tspread\n\nSHORT ANSWER\n\n"
    "\t2.\tANS:\nIt resists skew.\n\nPTS:\t3",
    "ExamView bank": "1. Which measures spread?\na. mean c. range\nb. mode d. sum\n\n"
    "ANS: C PTS: 1 REF: 1.2\nKEY: spread\n\n2. Why use the median?\n\n"
    "ANS:\nIt resists skew.\nPTS: 1",
    "TestGen": "1) Which measures spread? 1)\nA) mean B) mode\nC) range D) sum\nAnswer: C\n"
    "Explanation: A) That is a centre.\nB)\nC)\nD)\nDiff: 1 Page Ref: 9\n"
    "SHORT ANSWER. Write the word or phrase.\n2) Why use the median? 2) ______\n"
    "Answer: It resists skew.",
    "TestGen key": "1) Which measures spread?\n1)\nA) mean B) mode C) range D) sum\n"
    "2) Why use the median? 2)\nAnswer Key\nTestname: UNIT 1\n1) C\n2) It resists skew.",
    "no heading": "1. Which measures spread?\nA. mean C. range\nB. mode D. sum\n"
    "2. Why use the median?\n\n1. C\n2. It resists skew.",
    "in the line": "1. Which measures spread? A. mean B. mode C. range D. sum Ans: C\n"
    "2. Why use the median? (Sample Answer: It resists skew.)",
    "ticked": "1. Which measures spread?\nA. mean\nNo, that is a centre.\nB. mode\n"
    "C. range (correct)\nD. sum\nthe range is the only one\n"
    "2. Why use the median?\nA: It resists skew.",
    "filled in": "__C__ 1. Which measures spread?\n[ ] mean\n[ ] mode\n[ ] range\n[ ] sum\n"
    "2. Why use the median?\nModel answer: It resists skew.\nMark scheme:\n1. skew\n2. resists",
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_layout_gives_the_same_paper_and_key(tmp_path, name):
    questions, _ = imported(tmp_path, LAYOUTS[name])
    assert [sides(each)[:2] for each in questions] == [SPREAD, SKEW]
    for note in ("Well done.", "Think again.", "That is a centre.", "So is the mode."):
        assert (note in sides(questions[0])[2]) == (note in LAYOUTS[name])


def test_any_mix_of_layouts_gives_the_same_questions_and_key():
    for seed in range(100):
        check_layout(random.Random(seed))


def test_a_test_with_slips_in_it_gives_templates_or_a_message():
    assert {check_damaged_test(random.Random(seed)) for seed in range(100)} == {True, False}


def test_aikens_questions_need_no_gap_between_them(tmp_path):
    text = "Odd?\nA) 2\nB) 3\nANSWER: B\nNone given?\nA) up\nB) on\nEven?\nA) 4\nB) 5\nANSWER: A"
    questions, (problem,) = imported(tmp_path, text)
    assert [sides(each)[1] for each in questions] == ["3", "4"] and problem.line == 5


@pytest.mark.parametrize(
    ("line", "ends"),
    [
        ("=   1_200", ("1200", "1200")),
        ("=   -3.5 +- 0.2", ("-3.7", "-3.3")),
        ("=   [0.40, 0.50]", ("0.40", "0.50")),
        ("=   200 +- 5%", ("190", "210")),
        ("The answer is 7.", ("7", "7")),
        ("7 cm", ("7", "7")),
    ],
)
def test_a_number_below_the_question_is_its_answer(tmp_path, line, ends):
    (question,), _ = imported(tmp_path, f"1.  Find the residual.\n{line}")
    answer = question.parts[0].answer
    assert sides(question)[0] == ["Find the residual."]
    assert (str(answer.low), str(answer.high)) == ends


@pytest.mark.parametrize(
    "text",
    [
        "Explain your answer: why is it so?",
        "Short Answer: Say why.",
        "Sam says the answer is 4. Why?",
        "Read the stemplot.\nKey: 3|4 is 34",
        "Two events follow.\nA: it rains\nB: it snows",
        "Comment on each.\n\n- shape\n\n- centre",
        "Comment on:\n* shape\n* centre",
        "The line is y\n= 3 + 2x. Why?",
    ],
)
def test_a_questions_own_words_are_not_taken_for_its_answer(tmp_path, text):
    (question,), problems = imported(tmp_path, f"1. {text}\nAnswer: So.")
    printed = " ".join(f"{each.bullet} {plain_text(each.text)}" for each in question.stem)
    assert (printed.split(), problems) == (text.split(), ())


@pytest.mark.parametrize(
    ("asked", "answer", "key"),
    [
        ("Construct a 95% confidence interval.", "0.56 ± 0.07", "(0.49, 0.63)"),
        ("Find the 90% CI for the slope.", "(-0.52, -0.1) cm", "(−0.52, −0.10) cm"),
        ("Give a 99% t interval.", "49% to 63%", "(49, 63)%"),
        ("What is the confidence interval?", "$1,200 to $1,450.", "(1200, 1450) dollars"),
        ("Find the margin of error of the interval.", "0.07 ± 0.01", "0.07"),
        ("Find the width of a 95% interval.", "0.14", "0.14"),
    ],
)
def test_an_interval_is_one_answer_and_its_margin_no_tolerance(tmp_path, asked, answer, key):
    (question,), problems = imported(tmp_path, f"1. {asked}\nAnswer: {answer}")
    assert (with_unit(question.parts[0].answer).replace("\xa0", " "), problems) == (key, ())


def test_a_letter_in_brackets_begins_no_column(tmp_path):
    text = "1) Which?\nA) P(A or B) B) P(A and B)\nC) P(D) D) Both A) and B)\nAnswer: B"
    (question,), _ = imported(tmp_path, text)
    options = ["Both A) and B)", "P(A and B)", "P(A or B)", "P(D)"]
    assert sides(question)[:2] == (["Which?", *options], "P(A and B)")


def test_one_answer_to_several_parts_is_shared_among_them(tmp_path):
    text = "1. y = 2x.\n(a) Find y at 2.\n(b) Find y at 3.\n2. r has units.\n"
    (parts, claim), _ = imported(tmp_path, f"{text}Answers\n1. (a) 4 (b) 6\n2. F")
    assert [plain_answer(part) for part in parts.parts] == ["4", "6"]
    assert sides(claim)[:2] == (["r has units.", "False", "True"], "False")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Type: MT\n2) Match.\na. r = strength\nb. s = spread", "matching"),
        ("2. Which?\n[*] mean\n[*] mode\n[ ] range", "each marked right"),
        ("2. Which? {=mean ~range}", "stand in { }"),
    ],
)
def test_a_kind_of_question_that_cannot_be_set_is_named(tmp_path, text, cause):
    questions, (problem,) = imported(tmp_path, f"1. Why?\nAnswer: So.\n\n{text}")
    assert len(questions) == 1 and cause in problem.message


@pytest.mark.parametrize(
    ("third", "more"),
    [
        ("Both of the above", ""),
        ("The first two", ""),
        ("None of the above", ""),
        ("The same for any other", ""),
        ("Rather like b", ""),
        ("It is small", "\nExplanation: D is a common slip."),
    ],
)
def test_an_import_that_is_in_doubt_keeps_the_teachers_order(tmp_path, third, more):
    typed = ["It is signed", "It is unitless", third, "It is large"]
    lines = "".join(f"\n{letter}. {text}" for letter, text in zip("ABCD", typed, strict=True))
    for seed in range(4):
        (question,), _ = imported(tmp_path / str(seed), f"1. And r?{lines}\nAnswer: C{more}", seed)
        assert [plain_blocks(each.content) for each in question.parts[0].answer.options] == typed


def test_plain_options_are_still_shuffled_above_none_of_the_above(tmp_path):
    pasted = "1. Which of these is the tallest?\nA. ash\n*B. oak\nC. elm\nD. None of the above"
    ((_, text),) = import_text(pasted).files
    path = saved(tmp_path, text)
    assert {question_of(path, seed).parts[0].answer.letter for seed in range(20)} == {*"ABC"}


def test_no_course_changes_an_imported_word(tmp_path):
    text = "Is Spearman’s correlation coefficient a slope, in dollars?"
    (question,), _ = imported(tmp_path, f"1. {text}\nAnswer: No.", course="alevel")
    assert plain_blocks(question.stem) == text


@pytest.mark.parametrize("course", ["ap", "alevel"])
@pytest.mark.parametrize(
    ("order", "key", "decimal"),
    [("", "2/9 ≈ 0.222", "0.222"), (" Round to 2 decimal places.", "2/9 ≈ 0.22", "0.22")],
)
def test_a_fraction_is_keyed_as_one(tmp_path, course, order, key, decimal):
    text = f"1. Two of nine beads are red. Find the chance of red.{order}\nAnswer: 2/9"
    (question,), problems = imported(tmp_path, text, course=course)
    (part,) = question.parts
    assert with_unit(part.answer) == key and not problems
    assert [judge(part, each).status for each in ("4/18", decimal)] == ["right"] * 2
    assert (part.rounding is None) == bool(order)
