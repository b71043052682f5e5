"""The bank as something to browse: its units and templates, and a sample of any one."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from generator.api.rendering import render
from generator.app.workspace.stored_files import StoredFile
from generator.bank import shipped
from generator.bank.library import Bank, split_case
from generator.bank.listing import Listing, case_keys, shipped_listings, task_listings
from generator.errors import StatsheetError
from generator.files import TEMPLATES
from generator.options import Options
from generator.record.document import Record
from generator.record.instructions import all_alone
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
    """Return an entry for each thing that a template asks, so that a sample is what gets added."""
    entries, units = {}, shipped.unit_ids()
    listings = shipped_listings().values()
    for each in sorted(listings, key=lambda t: (units.index(t.unit), t.part, t.minutes, t.id)):
        for task in task_listings(each):
            keys = case_keys(shipped.template_files()[each.id], split_case(task.id)[1])
            phrases = (text for text in keys.get("phrases", {}).values() if isinstance(text, str))
            asked = keys["question"], *phrases, *(part["ask"] for part in keys["parts"])
            entries[task.id] = _make_entry(task, asked)
    return entries


def own_entries(files: Sequence[StoredFile]) -> dict[StoredFile, BankEntry | None]:
    """Return each template's entry, or None if it is broken. Story and quiz files are skipped."""
    bank, entries = Bank(vocabulary()), dict[StoredFile, BankEntry | None]()
    for file in files:
        bank.own.clear()
        try:
            bank.add([file.path])
        except StatsheetError:
            entries[file] = None
        for template in bank.own.values():
            texts = (template.question, *(part.ask for part in template.parts))
            entries[file] = _make_entry(template.listing, (text.source for text in texts))
    return entries


def course_units(course: str) -> list[dict[str, object]]:
    """Return the course's units in teaching order: each one's id, title, and parts' titles."""
    units: list[dict[str, object]] = []
    for id in shipped.unit_ids(course):
        parts = {n: shipped.part_title(id, n, course) for n in shipped.taught_parts(id, course)}
        units.append({"id": id, "title": shipped.unit_title(id), "parts": parts})
    return units


def mock_minutes(course: str) -> int:
    """Return the time that the course's mock exam gives its sections, or 0 if there is none."""
    mock = Bank(vocabulary()).mock(course)
    return sum(section.minutes or 0 for section in mock.section_plans) if mock else 0


def topic_names(course: str) -> dict[str, str]:
    """Return the course's tags and every scope, each with its words or else its own spelling."""
    entries = (each for each in shipped_entries().values() if course in (each.courses or [course]))
    tags = sorted({tag for entry in entries for tag in entry.tags})
    names = {tag: tag.replace("-", " ").capitalize() for tag in tags}
    for path in shipped.unit_files().values():
        names |= {t: n for t, n in shipped.read_plain(path).get("tags", {}).items() if t in names}
    for path in shipped.files_by_id("courses/*.yaml").values():
        _, *beyond = shipped.read_plain(path).get("scopes", {"": ""}).items()
        names |= {scope: words[0].upper() + words[1:] for scope, words in beyond}
    return names


def sample_quiz(references: Sequence[str | Path], course: str, seed: int = 1) -> Record:
    """Return a quiz of just these questions."""
    return all_alone(draft(Plan(questions=references), Options(seed=seed, course=course)))


def warm_up() -> None:
    """Start the plotter and the typesetter, and read the stories, before they are needed."""
    render(sample_quiz([TEMPLATES / "starter.yaml"], shipped.default_course()), engine="typst")
