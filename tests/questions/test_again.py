"""A question made again from its origin, and what a sheet may ask of one."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from generator.bank.library import Bank
from generator.errors import StatsheetError
from generator.questions.question import QuestionMaker, QuestionRequest
from generator.record.document import Origin
from generator.record.plain import plain_blocks
from generator.stats.stream import Stream
from tests.making import BANK, saved

MAKER = QuestionMaker(BANK, "ap")
TEXT = """
    story: linear
    let:
      data: sample(n=10)
      k: between(1, 99)
    require: k > 80
    question: The slope is {{ data.b }} and k is {{ k }}.
    choices: [{text: oak, correct: true}, ash, elm, fir, a yew tree, a box tree, pine]
"""


def request_for(seed, **more):
    return QuestionRequest(Stream(seed), Stream(seed, "shared"), **more)


def options(question):
    return [plain_blocks(each.content) for each in question.parts[0].answer.options]


@pytest.mark.parametrize("seed", range(6))
def test_a_reworded_copy_keeps_the_numbers_and_the_letters(tmp_path, seed):
    question = MAKER.make(BANK.load(saved(tmp_path, TEXT)), request_for(seed))
    copy = BANK.load(saved(tmp_path, TEXT.replace("is", "was").replace("oak", "a very old oak")))
    bank = Bank(BANK.vocabulary)
    bank.stories_of = lambda kind: tuple(
        story for story in BANK.stories if story.id == question.story
    )
    again = QuestionMaker(bank, "ap").reword(copy, question, request_for(99))
    assert plain_blocks(again.stem) == plain_blocks(question.stem).replace("is", "was")
    assert options(again) == [each.replace("oak", "a very old oak") for each in options(question)]
    assert again.parts[0].answer.letter == question.parts[0].answer.letter
    five = QuestionMaker(BANK, "ap", choices=5).reword(copy, question, request_for(99))
    assert five.stem == again.stem and len(options(five)) == 5


@pytest.mark.parametrize(
    ("old", "new"), [("n=10", "n=11"), ("k > 80", "k < 80"), ("story: linear", "story: curved")]
)
def test_a_template_that_cannot_take_the_numbers_gives_none(tmp_path, old, new):
    question = MAKER.make(BANK.load(saved(tmp_path, TEXT)), request_for(1))
    other = BANK.load(saved(tmp_path, TEXT.replace(old, new.replace("curved", "{shape: outlier}"))))
    assert MAKER.reword(other, question, request_for(1)) is None


@pytest.mark.parametrize("origin", [None, Origin(()), Origin(("a", 1, "b"))])
def test_a_question_without_a_readable_origin_gives_none(origin):
    template = BANK.template("compute-residual")
    question = replace(MAKER.make(template, request_for(1)), origin=origin)
    assert MAKER.reword(template, question, request_for(1)) is None


def test_an_order_may_fix_a_story_that_suits():
    template = BANK.template("compute-residual")
    suited = [story.id for story in MAKER.stories(template)]
    assert MAKER.make(template, request_for(1, story=suited[-1])).story == suited[-1]
    unsuited = next(story.id for story in BANK.stories if story.id not in suited)
    with pytest.raises(StatsheetError, match="does not suit"):
        MAKER.make(template, request_for(1, story=unsuited))


def test_a_rival_may_have_other_parts():
    rival = MAKER.make(BANK.template("workshop-raw-data"), request_for(1))
    assert MAKER.make(BANK.template("residual-sign"), request_for(1, rivals=[rival])).parts


def test_threads_may_share_a_question_maker():
    template, shared = BANK.template("workshop-raw-data"), QuestionMaker(BANK, "ap")
    with ThreadPoolExecutor(4) as pool:
        together = list(
            pool.map(lambda seed: shared.make_with_values(template, request_for(seed))[0], range(8))
        )
    assert together == [MAKER.make(template, request_for(seed)) for seed in range(8)]
