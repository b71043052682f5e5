"""Changing the words of a question whose numbers and answer stay as they are."""

import re
from dataclasses import replace

import pytest

from generator import api
from generator.app.authoring.chips import ONLY_IN_YAML
from generator.app.authoring.editing import edit_in_quiz
from generator.app.authoring.form import Chip, Form, Text
from generator.app.authoring.migration import wording_code
from generator.app.authoring.rewording import find_refusals
from generator.app.workspace.own_questions import save_reworded
from generator.app.workspace.preferences import save_form
from generator.bank.listing import shipped_listings, task_listings
from generator.check.faults import question_texts
from generator.record.answers import Calculated, Choice
from generator.record.plain import plain_answer, plain_blocks
from tests.making import saved
from tests.questions.test_kinds import EVERY, KINDS

TASKS = [task for each in shipped_listings().values() for task in task_listings(each)]
JARGON = re.compile(r"\{\{|\{%|\\|[Vv]erdict|\bstory\.[a-z]|reword\(|<\d+>|\|-")


class Opened:
    """The first question of a quiz of two versions, in the editor."""

    def __init__(self, home, name, course="ap", seed=3, record=None, version=0, slot=0):
        plan, options = (
            api.Plan(questions=[name]),
            api.Options(seed=seed, course=course, versions=2),
        )
        self.home, self.record, self.slot = home, record or api.draft(plan, options), slot
        self.editing = edit_in_quiz(home, "quiz", self.record, self.record.versions[version], slot)
        self.form = self.fresh()

    def fresh(self):
        return Form.model_validate_json(self.editing.saved.model_dump_json())

    def refusal(self):
        return " ".join(each.cause for each in find_refusals(self.editing.original, self.form))

    def use(self):
        path = save_reworded(self.home, self.editing.write(self.form, as_copy=True)[0])[0]
        return api.edits.replace(self.record, self.slot + 1, path)


def firsts(record):
    return [version.all_questions[0] for version in record.versions]


def stretches(text):
    return [text, *(piece for piece in text.walk() if isinstance(piece, Text))]


def swap(text, old, new):
    """Retype the first of these words that is in the text, or put pieces in a chip's place."""
    for holder in stretches(text):
        for at, piece in enumerate(holder.pieces):
            if isinstance(piece, str) and isinstance(new, str) and old in piece:
                holder.pieces[at] = piece.replace(old, new, 1)
                return
            if isinstance(piece, Chip) and isinstance(new, list) and old in piece.source:
                holder.pieces[at : at + 1] = new
                return
    raise AssertionError(f"{old} is not in {text.shown}")


def keys_of(question):
    answers = [part.answer for part in question.parts]
    marks = [(part.points, len(part.rubric)) for part in question.parts]
    letters = [each.letter for each in answers if isinstance(each, Choice)]
    numbers = [plain_answer(p) for p in question.parts if isinstance(p.answer, Calculated)]
    return question.story, marks, letters, numbers


def sweep(home, task):
    opened = Opened(home, task.id, (*task.courses, "ap")[0])
    texts, before = opened.form.texts(), firsts(opened.record)
    assert not any(
        JARGON.search(each.shown) or each.locked == ONLY_IN_YAML for each in texts.values()
    )
    same = firsts(opened.use())
    assert [(q.title, q.stem, q.parts) for q in same] == [
        (q.title, q.stem, q.parts) for q in before
    ]

    # No value of the question can go, or be typed out.
    for path, text in opened.form.asked().items():
        for chip in (each for each in text.chips if each.kind in ("value", "exhibit")):
            opened.form = opened.fresh()
            typed = "7.25" if chip.label == chip.source else chip.label
            swap(opened.form.texts()[path], chip.source, [typed])
            assert opened.refusal() or "in_context" in chip.source, chip

    # Every stretch of words can change, and then prints as it was shown, with the same key.
    opened.form, marks = opened.fresh(), []
    for path, text in opened.form.texts().items():
        for each in stretches(text) if text and not text.locked else ():
            if (
                each.kind in ("text", "story", "branch", "case")
                and each.words().strip()
                and not path.endswith("cells")
            ):
                marks.append(f"Zz{'z' * len(marks)}q")
                each.pieces.append(f" {marks[-1]}")
    after = firsts(opened.use())
    assert list(map(keys_of, after)) == list(map(keys_of, before))
    printed = " ".join(question_texts(after[0]))
    asked = (each.shown for each in opened.form.asked().values())
    assert all(mark in printed for mark in re.findall("Zz+q", " ".join(asked)))
    return marks, printed


# One in twenty, which takes in every unit.
@pytest.mark.parametrize("task", TASKS[::20], ids=lambda task: task.id)
def test_a_shipped_task_opens_plainly_and_keeps_its_key(home, task):
    assert sweep(home, task)[0]


@pytest.mark.parametrize(
    ("name", "path", "old", "new", "reason"),
    [
        ("compute-residual", "question", "line(a, b)", [], "must stay on the page"),
        ("compute-residual", "question", "<1>", ["some"], "must stay"),
        ("interpret-slope", "parts/0/model", "story.y", ["it"], "must stay"),
        ("compute-residual", "question", "residual", "residual of {x}", ""),
        ("uniform-density:given", "parts/0/ask", "more than", "less than", "cannot become “less”"),
        ("uniform-density:given", "parts/0/ask", "more than", "longer than", ""),
    ],
)
def test_what_would_part_the_key_from_the_page_is_refused(home, name, path, old, new, reason):
    opened = Opened(home, name)
    swap(opened.form.texts()[path], old, new)
    assert reason in opened.refusal() and bool(reason) == bool(opened.refusal())


def test_a_value_cannot_be_typed_out_even_beside_its_chip(home):
    opened = Opened(home, "compute-residual")
    chips = opened.form.question.chips
    size = re.search(r"\d+", next(each.label for each in chips if each.source.startswith("<")))[0]
    answer = plain_answer(firsts(opened.record)[0].parts[0])
    who = next(each.label for each in chips if "story.who" in each.source)
    for typed in (f"{size}.0", answer, who):
        opened.form = opened.fresh()
        opened.form.question.pieces.append(f" Think of {typed}.")
        assert "yped out" in opened.refusal()


def test_a_number_that_every_copy_has_is_fixed_too(home, tmp_path):
    text = "story: linear\nquestion: Find the critical value for 95% confidence.\nnumber: 1.96"
    opened = Opened(home, saved(tmp_path, text))
    swap(opened.form.question, "95", ["90"])
    assert "The key rests on “95”" in opened.refusal()


def test_an_option_whose_truth_is_drawn_cannot_be_changed(home):
    opened = Opened(home, "residual-sign")
    (part,) = firsts(opened.record)[0].parts
    shown = [each.text.shown for each in opened.form.parts[0].choices]
    assert shown == [plain_blocks(each.content) for each in part.answer.options]
    option = next(each.text for each in opened.form.parts[0].choices if each.right)
    option.locked, option.pieces = "", ["Put plainly: ", *option.pieces]
    assert "right in some copies" in opened.refusal()


@pytest.mark.parametrize("seed", range(4))
def test_the_text_shown_is_the_text_changed(home, seed):
    opened = Opened(home, "correlation-test", seed=seed)
    for text in (opened.form.question, opened.form.parts[2].model):
        text.pieces.insert(0, "Note: ")
    old, new = firsts(opened.record)[0], firsts(opened.use())[0]
    assert plain_blocks(new.stem) == f"Note: {plain_blocks(old.stem)}"
    assert plain_answer(new.parts[2]) == f"Note: {plain_answer(old.parts[2])}"


def test_a_storys_sentence_is_changed_in_one_version_then_in_another_and_again(home):
    record = Opened(home, "compute-residual").record
    stems = [plain_blocks(each.stem) for each in firsts(record)]
    assert len({each.story for each in firsts(record)}) == 2
    for version, words in (
        (0, r'Say "hi" {{ 7 }} <9> {a} \b < $2. '),
        (1, "Now. "),
        (0, "Again. "),
    ):
        opened = Opened(home, "", record=record, version=version)
        opened.form.question.pieces[0].pieces.insert(0, words)
        record = opened.use()
    now = [plain_blocks(each.stem) for each in firsts(record)]
    assert now == [
        rf"Again. Say “hi” {{ {{ 7 }} }} < 9> {{a}} \b < $2. {stems[0]}",
        f"Now. {stems[1]}",
    ]


@pytest.mark.parametrize("path", EVERY, ids=lambda path: path.stem)
def test_each_kind_of_answer_outlasts_new_words(home, path):
    opened = Opened(home, path)
    opened.form.question.pieces.insert(0, "Read this. ")
    old, new = firsts(opened.record)[0], firsts(opened.use())[0]
    assert plain_blocks(new.stem).startswith("Read this. ") and new.parts == old.parts


def test_a_tables_headings_can_be_reworded_but_no_cell_lost(home):
    opened = Opened(home, KINDS / "two-way.yaml")
    swap(table := opened.form.parts[0].cells, "Bus", "Tram")
    assert "Tram" in plain_blocks((firsts(opened.use())[0].parts[0].answer.table,))
    table.pieces[-1].pieces.pop()
    assert "all of its cells" in opened.refusal()


def test_a_question_on_own_data_keeps_the_data(home):
    record = api.draft(api.Plan("worksheet", data=api.read_data("stackloss")))
    for question in record.versions[0].questions[:3]:
        opened = Opened(home, "", record=record, slot=question.slot)
        opened.form.question.pieces.insert(0, "Look. ")
        again = opened.use().versions[0].questions[question.number - 1]
        assert again.parts == question.parts and plain_blocks(again.stem).startswith("Look.")


def test_a_question_of_the_first_release_opens_though_it_has_no_origin(home):
    record = Opened(home, "compute-residual").record
    versions = [
        replace(v, sections=v.map_questions(lambda q: replace(q, origin=None)))
        for v in record.versions
    ]
    opened = Opened(home, "", record=replace(record, versions=tuple(versions)))
    assert "least-squares line" in opened.form.question.shown


def test_a_draft_of_the_old_reword_form_opens_whole(home, tmp_path):
    text = """story: linear
let: {n: 'between(7, 7)'}
phrases: {ending: in all}
question: Of {{ n }} cats, {{ n - 4 }} purr {{ ending }}. How many do not?
choices: [{text: 'Just {{ n - 3 }}', correct: true}, 'All {{ n }} of them', Nobody knows]"""
    record = Opened(home, saved(tmp_path, text)).record
    typed = {
        "/question": ["«3» of «7» tigers purr «in all». How many do not?"],
        "/choices/0/text": ["Just «4»"],
        "/choices/1": ["All «7» of them, surely"],
        "/phrases/ending": ["altogether"],
    }
    save_form(home, f"wording-quiz-{wording_code(firsts(record)[0])}", typed)
    opened = Opened(home, "", record=record)
    opened.form, left_over = opened.editing.load_draft()
    (question, _) = firsts(opened.use())
    assert plain_blocks(question.stem) == "3 of 7 tigers purr in all. How many do not?"
    options = {plain_blocks(each.content) for each in question.parts[0].answer.options}
    assert (options, left_over) == (
        {"Just 4", "All 7 of them, surely", "Nobody knows"},
        ["altogether"],
    )


def test_a_storys_unit_stays_and_numbers_that_change_places_are_asked_about(home):
    opened = Opened(home, "compute-residual")
    deed = next(each for each in stretches(opened.form.question) if ".did(" in each.before)
    first, second = (at for at, each in enumerate(deed.pieces) if isinstance(each, Chip))
    deed.pieces[first], deed.pieces[second] = deed.pieces[second], deed.pieces[first]
    (doubt,) = opened.editing.write(opened.form, as_copy=True)[1]
    assert "has moved past another number" in doubt.cause
    unit = re.search(r"\(in ([\w ]+)\)", opened.form.question.shown)[1]
    swap(opened.form.question, unit, ["furlongs"])
    assert "must stay" in opened.refusal()
