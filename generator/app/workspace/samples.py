"""The bank as something to browse: its units and templates, and a sample of any one."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generator.api.rendering import render
from generator.bank import shipped
from generator.bank.library import Bank
from generator.bank.listing import Listing, first_case, shipped_listings
from generator.errors import StatsheetError
from generator.files import TEMPLATES
from generator.options import Options
from generator.record.document import Record
from generator.sheets.draft import draft
from generator.sheets.planning import Plan
from generator.topics.functions import vocabulary


@dataclass(frozen=True)
class BankEntry(Listing):
    """A template as the page lists it. `words` are what a search looks through."""

    words: str


def _make_entry(listing: Listing, asked: Iterable[str]) -> BankEntry:
    prose = re.sub(r"\{[{%].*?[%}]\}", " ", " ".join(asked), flags=re.DOTALL)
    words = re.findall(r"\w+", " ".join((listing.id, listing.title, *listing.tags, prose)))
    return BankEntry(**vars(listing), words=" ".join(dict.fromkeys(map(str.casefold, words))))


@cache
def shipped_entries() -> dict[str, BankEntry]:
    offers, units = {}, shipped.unit_ids()
    listings = shipped_listings().values()
    for each in sorted(listings, key=lambda t: (units.index(t.unit), t.part, t.minutes, t.id)):
        keys = first_case(shipped.template_files()[each.id])
        offers[each.id] = _make_entry(each, (keys["question"], *(p["ask"] for p in keys["parts"])))
    return offers


def own_entries(paths: Sequence[Path]) -> dict[Path, BankEntry | None]:
    """Return each template's entry, or None if it is broken. Story and quiz files are skipped."""
    bank, offers = Bank(vocabulary()), dict[Path, BankEntry | None]()
    for path in paths:
        bank.own.clear()
        try:
            bank.add([path])
        except StatsheetError:
            offers[path] = None
        for template in bank.own.values():
            texts = (template.question, *(part.ask for part in template.parts))
            offers[path] = _make_entry(template.listing, (text.source for text in texts))
    return offers


class UnitEntry(NamedTuple):
    id: str
    title: str
    parts: dict[int, str]


def course_units(course: str) -> list[UnitEntry]:
    """Return the course's units in teaching order, each with the titles of its parts."""
    return [
        UnitEntry(
            unit,
            shipped.read_plain(shipped.unit_files()[unit])["title"],
            {
                n: shipped.read_plain(path)["title"]
                for n, path in shipped.chapter_files(unit).items()
            },
        )
        for unit in shipped.unit_ids(course)
    ]


def topic_names() -> dict[str, str]:
    """Return every tag, with the words that a unit has for it, or else its own spelling."""
    tags = sorted({tag for offer in shipped_entries().values() for tag in offer.tags})
    names = {tag: tag.replace("-", " ").capitalize() for tag in tags}
    for path in shipped.unit_files().values():
        names |= shipped.read_plain(path).get("tags", {})
    return names


def sample_quiz(references: Sequence[str | Path], course: str, seed: int = 1) -> Record:
    """Return a quiz of just these questions."""
    return draft(Plan(questions=references), Options(seed=seed, course=course))


def warm_up() -> None:
    """Start the plotter and the typesetter, and read the stories, before they are needed."""
    render(sample_quiz([TEMPLATES / "starter.yaml"], shipped.default_course()), engine="typst")
