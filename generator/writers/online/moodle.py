"""Moodle XML: a category of variants for each question, to fill a question bank."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from html import escape

from generator.record.answers import Choice, Number, Sketch
from generator.record.document import Part, Record
from generator.stats.rounding import plain
from generator.writers.layout.content import worth
from generator.writers.online import wording
from generator.writers.online.cloze import cloze_text, fits_cloze, weights
from generator.writers.online.escaping import name_text
from generator.writers.online.items import Item, Pool, pools_of, quiz_code
from generator.writers.online.notices import losses, naming
from generator.writers.online.page import Page
from generator.writers.online.ranges import bands
from generator.writers.online.tree import Xml, around, cdata, document, element, fields
from generator.writers.order import Order

# Leaves room, within Moodle's 255 characters, for what follows a title.
_LONGEST_TITLE = 200
_NO_UNITS = "3"


def write(record: Record, order: Order) -> list[bytes]:
    pools = pools_of(record, whole=fits_cloze)
    step = order.stepper(sum(len(pool.variants) for pool in pools))
    content = document(around("quiz", _questions(record, pools, step)))
    for notice in (*losses("Moodle", record, pools), *_losses(record, pools)):
        order.notify(notice)
    return [content]


def _questions(record: Record, pools: Sequence[Pool], step: Callable[[], None]) -> Iterator[Xml]:
    quiz = f"{_name(record.title)} ({quiz_code(record)})"
    # Moodle sorts categories by name.
    digits = len(str(pools[-1].number))
    page = Page("@@PLUGINFILE@@")
    for pool in pools:
        number, title = f"{pool.number:0{digits}}", _name(pool.title)
        names = [f"{number}. {title}", *([f"Part {pool.label}"] if pool.label else [])]
        names[-1] += f" ({_name(worth(pool.points, record.point_word))})"
        yield _category([quiz, *names])
        for item, place in pool.variants.items():
            yield _question(item, f"{number}{pool.label}. {title} ({place})", page)
            step()


def _name(text: str) -> str:
    """Moodle strips what looks like a tag from a name, and shows an entity as its character."""
    text = name_text(text)[:_LONGEST_TITLE]
    while len(escaped := escape(text, quote=False)) > _LONGEST_TITLE:
        text = text[:-1]
    return escaped


def _category(names: Sequence[str]) -> Xml:
    # A slash in a name is doubled, and a space, which Moodle trims, keeps it from a separator.
    steps = (re.sub("^/", " /", name.replace("/", "//")) for name in names)
    # A path from $course$ would make a new bank, and pass over the one that the teacher chose.
    path = element("text", cdata("/".join(["top", *steps])))
    return element("question", element("category", path), type="category")


def _field(tag: str, html: str, page: Page, *more: Xml, **attributes: str) -> Xml:
    """Each field carries the images that it cites."""
    encoded = {name: b64encode(page.pictures.files[name]).decode() for name in page.cited(html)}
    files = (element("file", encoded[n], name=n, path="/", encoding="base64") for n in encoded)
    return element(tag, element("text", cdata(html)), *files, *more, **attributes, format="html")


def _question(item: Item, name: str, page: Page) -> Xml:
    if len(item.parts) > 1:
        kind, text = "cloze", cloze_text(item, page)
        solution = tuple(b for p in item.parts for b in wording.labelled(p, wording.solution(p)))
        details: list[Xml] = []
    else:
        (part,) = item.parts
        text, solution = page.html(wording.prompt(item)), wording.solution(part)
        if isinstance(part.answer, Number):
            kind, details = "numerical", _numerical(part.answer, page)
        elif isinstance(part.answer, Choice):
            kind, details = "multichoice", _multichoice(part.answer, page)
        else:
            kind, details = "essay", _essay(part, page)
        details.insert(0, element("defaultgrade", plain(part.points)))
    return element(
        "question",
        element("name", element("text", cdata(name))),
        _field("questiontext", text, page),
        _field("generalfeedback", page.html(solution), page),
        *details,
        type=kind,
    )


def _numerical(answer: Number, page: Page) -> list[Xml]:
    answers = (
        element(
            "answer",
            *fields(text=band.centre, tolerance=band.tolerance),
            _field("feedback", page.html(wording.mistake(band.mistake)), page),
            fraction="100" if band.right else "0",
        )
        for band in bands(answer)
    )
    return [*answers, *fields(unitgradingtype="0", showunits=_NO_UNITS)]


def _multichoice(choice: Choice, page: Page) -> list[Xml]:
    answers = (
        _field(
            "answer",
            page.html(wording.option(letter, option.content)),
            page,
            _field("feedback", page.html(wording.mistake(option.mistake)), page),
            fraction="100" if letter == choice.letter else "0",
        )
        for letter, option in choice.lettered()
    )
    return [*fields(single="true", shuffleanswers="false", answernumbering="ABCD"), *answers]


def _essay(part: Part, page: Page) -> list[Xml]:
    sketch = isinstance(part.answer, Sketch)
    settings = fields(
        responseformat="editor",
        responserequired="0" if sketch else "1",
        responsefieldlines="10" if part.lines > 3 else "5",
        attachments="1" if sketch else "0",
        attachmentsrequired="0",
    )
    notes = page.html((*wording.solution(part), *wording.marking(part)))
    return [*settings, _field("graderinfo", notes, page)]


def _losses(record: Record, pools: Sequence[Pool]) -> Iterator[str]:
    yield (
        "Moodle's file fills a question bank and cannot define a quiz. Make one with deferred "
        "feedback and a random question from each category. Allow one attempt, or a student can "
        "submit blanks, read the solutions and try again."
    )
    unsaid = [f'the heading "{record.layout.header}"'] if record.layout.header else []
    unsaid += ["the instructions"] if record.instructions else []
    unsaid += [f'the note "{record.data_note}"'] if record.data_note else []
    if unsaid:
        yield f"Put {' and '.join(unsaid)} in the Moodle quiz's description yourself."
    firsts = {pool.name: next(iter(pool.variants)) for pool in pools}
    clozes = {name: item for name, item in firsts.items() if len(item.parts) > 1}
    if rescaled := [n for n, item in clozes.items() if sum(weights(item.parts)) != item.points]:
        yield (
            f"A cloze takes whole marks, so those of {naming(rescaled)} are scaled in proportion. "
            "In the quiz, set the mark that the category's name gives."
        )
