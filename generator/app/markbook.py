"""What the marking screens share."""

from collections.abc import Callable
from pathlib import Path

from flask import abort, get_template_attribute, render_template, request

from generator.api import marking
from generator.app.state import desk
from generator.app.workspace import drafts
from generator.formulas.wording import capitalised
from generator.marking import statistics
from generator.marking.book import Markbook, Script
from generator.marking.marks import Topic
from generator.marking.pages import stray_trouble
from generator.marking.scoring import Mark, named_mistakes
from generator.marking.tables import points_text
from generator.record.answers import Choice, Number
from generator.record.blocks import Blocks, Paragraph
from generator.record.document import Part
from generator.record.plain import plain_blocks, plain_text, printed
from generator.writers.layout.headings import period_name


def opened(name: str) -> tuple[Path, Markbook]:
    folder = desk().folder(name)
    return folder, marking.open_marks(folder)


def count_as_printed(folder: Path) -> None:
    """A quiz that has been sat was printed somehow, so the editor must ask before changing it."""
    if drafts.is_unprinted(folder):
        drafts.mark_printed(folder, desk().home)


def script_of(book: Markbook, paper: int | None) -> Script:
    return next((s for s in book.sat if s.paper and s.paper.id == paper), None) or abort(404)


def mark_of(script: Script, answer: str) -> Mark:
    return next((mark for mark in script.marks if mark.name == answer), None) or abort(404)


def paper_sent() -> int:
    return request.values.get("paper", type=int) or abort(400)


def topic_name(topic: Topic) -> str:
    """What stands for one answer in an address."""
    slot, template, label = topic
    return f"{slot}{label}-{template}"


def key_text(part: Part) -> str:
    """A number's or a choice's answer, in short. Empty for any other."""
    answer = part.answer
    if isinstance(answer, Number):
        return f"{printed(answer.value)} {answer.unit}".strip()
    return answer.letter if isinstance(answer, Choice) else ""


def _words(blocks: Blocks) -> str:
    return plain_blocks(tuple(block for block in blocks if isinstance(block, Paragraph)))


WORDING = {
    "capitalised": capitalised,
    "key_text": key_text,
    "mistakes_of": named_mistakes,
    "number": printed,
    "period": period_name,
    "points": points_text,
    "stray": stray_trouble,
    "text": plain_text,
    "topic_name": topic_name,
    "whole": plain_blocks,
    "words": _words,
}


def page(template: str, name: str, book: Markbook, **context: object) -> str:
    items = context.pop("items", None) or statistics.items(book)
    return render_template(
        f"marking/{template}.html", name=name, book=book, items=items, show=WORDING, **context
    )


def piece(macro: str) -> Callable[..., str]:
    """One of the parts of a page that a reply can swap."""
    made = get_template_attribute("marking/pieces.html", macro)
    return lambda *arguments: str(made(WORDING, *arguments))
