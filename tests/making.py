"""Makes Records and questions for tests, without typesetting."""

from decimal import Decimal
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace

from generator import api
from generator.bank.library import Bank
from generator.bank.shipped import UNITS, chapter_files
from generator.check.trial import preview_question
from generator.questions.question import QuestionMaker
from generator.topics.functions import vocabulary

BANK = Bank(vocabulary())
REGRESSION = UNITS / "regression"
PARTS = list(chapter_files("regression"))


def record_of(kind="quiz", part=None, **options):
    """record_of("quiz", 3, versions=4), or record_of(only=["residual-sign"])."""
    plan = api.Plan(kind, [part] if part else [])
    return api.draft(plan, api.Options(**{"seed": 42, **options}))


def roster_of(*rows):
    """Each row is a name, an id and a period."""
    text = "\n".join(["Name,ID,Period", *rows])
    return api.read_roster(api.Upload("class.csv", text.encode()))


def question_of(template, seed=1, course="ap", **pins):
    """A template, by id or path, as `statsheet preview` fills it."""
    loaded = BANK.load(template) if isinstance(template, Path) else BANK.template(template)
    maker = QuestionMaker(BANK, course, pins={name: Decimal(value) for name, value in pins.items()})
    return preview_question(maker, loaded, seed)


def print_nothing(*_):
    """Stands in for the press, which takes most of a build's time and decides nobody's marks."""
    return SimpleNamespace(engine="none", pages={}, sheets=0)


def saved(folder, text, name=None):
    """Write a YAML file, under a new name unless one is given."""
    path = folder / (name or f"file{len(list(folder.iterdir()))}.yaml")
    path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return path
