"""Words that change under an old answer are shown to the teacher before they are saved."""

import re

import pytest

from generator.app.authoring.editing import edit_file
from generator.app.authoring.form import Form, Option, Part
from generator.app.authoring.new_words import find_new_words
from generator.app.workspace.own_questions import question_store
from tests.app.test_writing import save, sums, text


def changes(before, form):
    runs = (run for each in find_new_words(before, form) for run in each)
    return [(run.gone, run.new) for run in runs if not run.kept]


def shipped(question, option):
    part = Part(kind="choices", choices=[Option(text=text(option))])
    return Form(whole=False, question=text(question), parts=[part])


@pytest.mark.parametrize(
    ("question", "option", "found"),
    [
        ("Which is not true?", "It is proved.", [("", "not")]),
        ("Which is true?", "It is never proved.", [("", "never")]),
        ("Which is untrue?", "It is proved.", [("true?", "untrue?")]),
        ("Which  is TRUE.", "it is proved", []),
    ],
)
def test_any_word_that_students_read_counts_but_no_stop_or_capital(question, option, found):
    assert changes(shipped("Which is true?", "It is proved."), shipped(question, option)) == found


def test_a_part_that_has_a_new_answer_or_has_only_moved_is_not_asked_about():
    def parts(*rows):
        return Form(parts=[Part(ask=text(ask), answer=answer) for ask, answer in rows])

    before = parts(("Add them.", "a + b"), ("Double it.", "2 a"))
    assert changes(before, parts(("Double it.", "2 a"))) == []
    assert changes(before, parts(("Subtract them.", "a - b"), ("Halve it.", "2 a"))) == [
        ("Double", "Halve")
    ]


def test_a_saved_question_is_reworded_only_once_the_teacher_has_seen_its_key(client, home):
    save(client, sums())
    (file,) = question_store(home).all()
    form = edit_file(home, "ap", file).saved
    form.question.pieces[0] = "<b>Multiply "
    details = save(client, form, file.key)["ask"]["form"]
    assert "<del>Add</del> <ins>&lt;b&gt;Multiply</ins>" in details
    total = sum(int(chip.label) for chip in form.question.chips)
    assert re.search(f"The key says: <b>{total}</b>", details)
    assert "Multiply" not in file.path.read_text()
    assert "go" in save(client, form, file.key, meant="1")
