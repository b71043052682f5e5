"""Works out a formula or a text on its own."""

from decimal import Decimal

from generator.bank.formula import parse_formula
from generator.bank.story import XYStory
from generator.bank.text import parse_text
from generator.bank.yamlfile import FilePlace
from generator.formulas.attempt import Attempt, Budget
from generator.formulas.prose import fill_blocks
from generator.formulas.scope import Scope
from generator.formulas.story import view_story
from generator.formulas.wording import Wording
from generator.record.plain import plain_blocks
from generator.stats.stream import Stream
from generator.topics.functions import FUNCTIONS
from tests.making import BANK

HERE = FilePlace("test.yaml", 1)


def story_of(x, y):
    scale = {"range": [1, 900], "step": "0.1"}
    fields = {"id": "own", "individual": "shop", "setting": "Shops.", "direction": "rises"}
    return XYStory.model_validate({**fields, "x": scale | x, "y": scale | y})


def scope_of(story=None, course="ap", seed=1, printout=None, **values):
    wording = Wording(BANK.course(course))
    view = story and view_story(story, wording)
    attempt = Attempt(
        Stream(seed), Stream(0), wording, Budget(), FUNCTIONS, story=view, printout=printout
    )
    scope = Scope(attempt, {})
    for name, source in values.items():
        scope.values[name] = scope.evaluate(parse_formula(str(source), HERE))
    return scope


def value_of(source, **options):
    return scope_of(**options).evaluate(parse_formula(source, HERE))


def blocks_of(source, **options):
    return fill_blocks(parse_text(source, HERE), scope_of(**options))


def text_of(source, **options):
    return plain_blocks(blocks_of(source, **options))


def decimals(text):
    return tuple(map(Decimal, text.split()))
