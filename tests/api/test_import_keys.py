"""An import tells a test's key from its questions, and says where it is in doubt."""

import pytest

from generator.inputs.old_tests.reading import read_old_test
from generator.inputs.old_tests.templates import template_keys

TWO = "1. Describe the shape.\n2. Name the centre.\n"
THREE = "1. Find the mode.\n2. Find the IQR.\n3. Find the sum.\n"


def read(text):
    """The questions, and all the notices as one text."""
    test = read_old_test(text)
    return test.questions, " ".join(each.message for each in test.problems)


@pytest.mark.parametrize(
    "heading",
    [
        *("Worked Solutions", "Marking Guide", "Answers and Explanations", "Model Answers"),
        *("ANSWERS TO TEST 7", "Key to Unit 2", "**Answer Key**", "Unit 2 marking notes"),
    ],
)
def test_numbers_that_restart_under_a_heading_about_answers_are_the_key(heading):
    questions, _ = read(f"{TWO}\n{heading}\n1. It is skewed.\n2. The median.")
    assert [(each.text, each.answer) for each in questions] == [
        (("Describe the shape.",), "It is skewed."),
        (("Name the centre.",), "The median."),
    ]


@pytest.mark.parametrize(
    "heading", ["Part II: Short Answer", "Section B (20 marks)", "Show your answers", "Key ideas"]
)
def test_numbers_that_restart_in_another_section_are_questions(heading):
    questions, _ = read(f"{TWO}Answer: 4\n\n{heading}\n1. Sketch it.\n2. Label it.")
    assert len(questions) == 4


def test_worked_solutions_leave_the_answers_as_they_were():
    text = "1. Sum?\nAnswer: 9\n2. Mean?\nAnswer: 3\n\nWorked Solutions\n1. Add up.\n2. Divide it."
    questions, _ = read(text)
    assert [(q.answer, q.solution) for q in questions] == [("9", "Add up."), ("3", "Divide it.")]


@pytest.mark.parametrize(
    "key",
    [
        *("Answer Key\n1. 7\t2. 2\t3. 4.5", "Key\n1. 7\t3. 4.5\n2. 2", "Answers\n1. 7 2. 2 3. 4.5"),
        *("Answers: 1) 7  2) 2  3) 4.5", "Key: (1) 7, (2) 2, (3) 4.5", "\n1. 7  2. 2  3. 4.5"),
        "Question\tAnswer\n1\t7\n2\t2\n3\t4.5",
    ],
)
def test_a_key_in_a_row_or_in_columns_is_shared_out(key):
    questions, _ = read(THREE + key)
    assert [each.answer for each in questions] == ["7", "2", "4.5"]


def test_a_number_that_ends_a_sentence_in_the_key_begins_no_answer():
    questions, _ = read(f"{TWO}Answers\n1. It peaks at 2. Then it falls.\n2. The mode.")
    assert questions[0].answer == "It peaks at 2. Then it falls."


@pytest.mark.parametrize(
    "rest",
    [
        *("\nAnswer 6.5", " Answer 6.5", "\nAnswer\n6.5", "\nSample response\n6.5", " = 6.5"),
        *(" (answer 6.5)", " The answer is 6.5"),
        *("\n**Answer:** 6.5", "\n**Answer**: 6.5", " **Answer: 6.5**", "\n• Answer: 6.5"),
    ],
)
@pytest.mark.parametrize("opening", ["1. ", "1. Here are data.\na) Why?\nAnswer: So.\nb) "])
def test_an_answer_with_an_unusual_label_does_not_print(opening, rest):
    (question,), _ = read(f"{opening}Find the range.{rest}")
    asked = (question, *question.parts)[-1]
    assert (asked.text, asked.answer) == (("Find the range.",), "6.5")


@pytest.mark.parametrize("rest", ["\nFalse", " (False)", " FALSE", " [F]", " (False)\nAnswer: F"])
def test_true_or_false_after_a_statement_is_its_answer(rest):
    (question,), notices = read(f"1. The range resists outliers.{rest}")
    assert (question.text, question.right) == (("The range resists outliers.",), 1) and notices


@pytest.mark.parametrize(
    "text",
    [
        *("It is odd. True or False", "It is odd.\nTrue\nFalse", "It is odd. __ True __ False"),
        *("Find the heat (F)", "Find z if s.d. = 2", "Here are two.\nAnswer 2 questions"),
        *("Explain your\nanswer\nin full.", "See the counts.\nCorrect 14\nWrong 6"),
        *("See it.\nKey: 4/1 represents 41\nFind it.", "See it.\nKey: 4│1 = 41\nFind it."),
        "See it.\nKey: each dot represents 2 cars\nFind it.",
    ],
)
def test_words_that_only_look_like_an_answer_print(text):
    (question,), notices = read(f"1. {text}")
    assert " ".join(question.text).split() == text.split() and not notices


LONG = "the IQR, since it goes by the middle half of the values alone"


@pytest.mark.parametrize(
    "remark",
    [
        *(" (Correct! It resists)", " CORRECT", " [Correct: it resists]", " - correct, it resists"),
        *(" This is the right answer", "\nThis is the right answer", "\nMost pupils get it"),
    ],
)
def test_a_remark_on_an_option_does_not_print(remark):
    text = f"1. Which?\nA. the range (Wrong: it moves)\nB. {LONG}{remark}\nC. Jo is WRONG\nAns: B"
    (question,), notices = read(text)
    assert (question.options, question.right) == (("the range", LONG, "Jo is WRONG"), 1)
    assert question.feedback[0] == "Wrong: it moves" and notices.count('" ') == 2


@pytest.mark.parametrize(
    "text",
    [
        "Jo wrote this. Solution: take the top value. Is she right?",
        "Jo wrote this. Solution: take the top\nvalue. Is she right?",
        "Jo wrote this. Answer: 12. Explain her slip.\nAnswer: She added.",
    ],
)
def test_a_label_stays_in_a_question_that_goes_on(text):
    (question,), notices = read(f"1. {text}")
    assert " ".join(question.text).split() == text.partition("\nAnswer")[0].split()
    assert "will print" in notices


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("Find it. Answer: 12", "moved to the key"),
        ("Jo wrote:\nSolution: add them.\nIs she right?\nAnswer: No.", "part of the question"),
    ],
)
def test_no_words_go_from_a_question_to_the_key_in_silence(text, notice):
    assert notice in read(f"1. {text}")[1]


@pytest.mark.parametrize(
    "answer", ["A, and C", "A (or C)", "A) and C)", "a, or c", "A. ash and C. elm", "A (accept C)"]
)
def test_an_answer_that_names_two_options_is_refused(answer):
    questions, notices = read(f"1. Which?\nA. ash\nB. oak\nC. elm\nAnswer: {answer}")
    assert not questions and "more than one option" in notices


@pytest.mark.parametrize("answer", ["B. A tall tree", "B, and a tall one", "B (not C)"])
def test_an_answer_may_go_on_to_explain_its_letter(answer):
    (question,), _ = read(f"1. Which?\nA. ash\nB. oak\nC. elm\nAnswer: {answer}")
    assert question.right == 1


def test_an_option_that_might_refer_to_others_makes_the_list_ordered():
    (question,), _ = read("1. Which tree is it?\nA. ash\nB. oak\nC. AB\nAnswer: C")
    assert template_keys(question)["ordered"]
