"""The bank as something to browse: its units and templates, and a sample of any one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from generator.api import edits
from generator.api.rendering import render
from generator.bank import shipped
from generator.bank.library import Bank, split_case
from generator.bank.listing import Listing, case_keys, shipped_listings, task_listings
from generator.builds.stored_files import StoredFile
from generator.errors import StatsheetError
from generator.files import TEMPLATES
from generator.formulas.faults import FillError
from generator.formulas.wording import Wording
from generator.options import QUIET, Listener, Options
from generator.record.document import Record
from generator.record.instructions import all_alone
from generator.sheets.draft import draft
from generator.sheets.planning import Plan
from generator.topics.functions import vocabulary

# The keys whose text a student sees, and those whose values hold more of it.
_PRINTED = ("question", "ask", "text", "phrases", "parts", "choices", "verdicts")
_FORMULA = re.compile(r"\{[{%].*?[%}]\}", re.DOTALL)
# In a formula: quoted words, and a function, which names the plot or the table that it prints.
_SHOWN = re.compile(r'"([^"]*)"|(\w*(?:plot|gram|chart|table|tree|venn|printout|screen)\w*)\(')


@dataclass(frozen=True)
class BankEntry(Listing):
    """A template, or one of its tasks, as the page lists it.

    `words` are those that it prints whatever its story and numbers, so none has to be drawn.
    `task` tells it from the template's other tasks, and `also` has other names for it.
    """

    words: str
    task: str = ""
    also: str = ""


def _printed_words(sources: Iterable[str]) -> str:
    def shown(formula: re.Match[str]) -> str:
        return f" {' '.join(map(''.join, _SHOWN.findall(formula[0])))} "

    text = _FORMULA.sub(shown, " ".join(dict.fromkeys(sources)))
    # Without TeX's commands, and with subscripts as a teacher types them: Sxx, H0.
    return re.sub(r"\\[a-z]+", " ", re.sub(r"_\{?", "", text))


def _printed_sources(node: object, *, is_phrase: bool = False) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, list):
        for each in node:
            yield from _printed_sources(each, is_phrase=is_phrase)
    elif isinstance(node, dict):
        for key, value in node.items():
            if is_phrase or key in _PRINTED:
                yield from _printed_sources(value, is_phrase=is_phrase or key == "phrases")


@cache
def shipped_entries() -> dict[str, BankEntry]:
    """Return an entry for each thing that a template asks, so that a sample is what gets added."""
    entries, units = {}, shipped.unit_ids()
    cards = {shipped.unit_of(p): shipped.read_plain(p) for p in shipped.find_paths("cards.yaml")}
    listings = shipped_listings().values()
    for each in sorted(listings, key=lambda t: (units.index(t.unit), t.part, t.minutes, t.id)):
        card = cards.get(each.unit, {})
        labels, also = card.get("tasks", {}).get(each.id, {}), card.get("also", {}).get(each.id, "")
        for task in task_listings(each):
            case = split_case(task.id)[1]
            keys = case_keys(shipped.template_files()[each.id], case)
            label = labels.get(case, case.replace("-", " ").capitalize())
            words = _printed_words(_printed_sources(keys))
            entries[task.id] = BankEntry(**vars(task), words=words, task=label, also=also)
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
            answers = (template, *template.parts)
            options = (option.text for each in answers for option in each.choices or ())
            words = _printed_words(text.source for text in (*texts, *options))
            entries[file] = BankEntry(**vars(template.listing), words=words)
    return entries


def course_wording(course: str) -> Wording:
    return Wording(Bank(vocabulary()).course(course))


def course_units(course: str) -> list[dict[str, object]]:
    """Return the course's units in teaching order: each one's id, title, and parts' titles."""
    units: list[dict[str, object]] = []
    wording = course_wording(course)
    for id in shipped.unit_ids(course):
        taught = shipped.taught_parts(id, course)
        parts = {n: wording(shipped.part_title(id, n, course)) for n in taught}
        units.append({"id": id, "title": wording(shipped.unit_title(id)), "parts": parts})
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


def set_story(record: Record, slot: int, story: str, listener: Listener = QUIET) -> Record:
    """Set a slot's question in the story that a search found it by, if there is one."""
    if not story:
        return record
    (number,) = (each.number for each in record.versions[0].questions if each.slot == slot)
    try:
        return edits.story(record, number, story, listener=listener)
    except FillError:
        listener.notice("That story has no good numbers for this question, so it has another.")
        return record


def warm_up() -> None:
    """Start the plotter and the typesetter, and read the stories, before they are needed."""
    render(sample_quiz([TEMPLATES / "starter.yaml"], shipped.default_course()), engine="typst")
