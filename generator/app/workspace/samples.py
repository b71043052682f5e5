"""The bank as something to browse: its parts and questions, and a specimen of any one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from generator.api.rendering import render
from generator.bank.library import Bank
from generator.bank.template import Template
from generator.errors import StatsheetError
from generator.options import Options
from generator.record.document import Record
from generator.sheets.draft import DEFAULT_COURSE, draft
from generator.sheets.planning import Plan
from generator.topics.functions import vocabulary


@dataclass(frozen=True)
class Offer:
    """`words` are what a search looks through."""

    id: str
    title: str
    part: int | None
    kinds: tuple[str, ...]
    tags: tuple[str, ...]
    minutes: float
    courses: tuple[str, ...]
    words: str


def _offer(template: Template) -> Offer:
    asked = (template.question.source, *(part.ask.source for part in template.parts))
    prose = re.sub(r"\{[{%].*?[%}]\}", " ", " ".join(asked), flags=re.DOTALL)
    words = re.findall(r"\w+", " ".join((template.id, template.title, *template.tags, prose)))
    return Offer(
        template.id,
        template.title,
        template.part,
        tuple(dict.fromkeys(task.kinds[0] for task in template.tasks)),
        template.tags,
        float(template.minutes),
        template.courses,
        " ".join(dict.fromkeys(word.casefold() for word in words)),
    )


@cache
def shipped_offers() -> dict[str, Offer]:
    offers = map(_offer, Bank(vocabulary()).templates())
    return {each.id: each for each in sorted(offers, key=lambda o: (o.part or 0, o.minutes, o.id))}


def own_offers(paths: Sequence[Path]) -> dict[Path, Offer | None]:
    """None for a template with a mistake in it. Files of stories and quizzes are left out."""
    bank, offers = Bank(vocabulary()), dict[Path, Offer | None]()
    for path in paths:
        bank.own.clear()
        try:
            bank.add([path])
        except StatsheetError:
            offers[path] = None
        for template in bank.own.values():
            offers[path] = _offer(template)
    return offers


@cache
def part_titles() -> dict[int, str]:
    bank = Bank(vocabulary())
    return {number: bank.chapter(number).title for number in bank.chapters}


def specimen(references: Sequence[str | Path], course: str, seed: int = 1) -> Record:
    """A quiz of just these questions."""
    return draft(Plan(questions=references), Options(seed=seed, course=course))


def warm_up() -> None:
    """Start the plotter and the typesetter, and read the stories, before they are needed."""
    plotted = next(each for each in shipped_offers().values() if "scatterplots" in each.tags)
    render(specimen([plotted.id], DEFAULT_COURSE), engine="typst")
