"""What the marking screens share."""

from dataclasses import replace
from pathlib import Path

from flask import abort, get_template_attribute, render_template

from generator.api import marking
from generator.app import cards
from generator.app.state import state
from generator.app.workspace.preferences import preferences
from generator.builds.class_notes import class_name_of
from generator.formulas.wording import capitalise
from generator.inputs.responses.hints import first_letters, how_to_type
from generator.marking import statistics
from generator.marking.book import Markbook, Script
from generator.marking.marks import Topic
from generator.marking.pages import stray_trouble
from generator.marking.scoring import Mark, named_mistakes, takes_points
from generator.marking.tables import format_points
from generator.record import answer_text
from generator.record.answers import Calculated, Choice
from generator.record.blocks import Blocks, Math, Paragraph, Rich
from generator.record.description import describe_figure
from generator.record.document import Part
from generator.record.instructions import stand_alone
from generator.record.plain import format_number, plain_blocks, plain_text
from generator.writers.layout.headings import period_name


def open_markbook(name: str) -> tuple[Path, Markbook]:
    folder = state().folder(name)
    return folder, marking.open_marks(folder)


def find_script(book: Markbook, paper: int | None) -> Script:
    return next((s for s in book.sat if s.paper and s.paper.id == paper), None) or abort(404)


def find_mark(script: Script, answer: str) -> Mark:
    return next((mark for mark in script.marks if mark.name == answer), None) or abort(404)


def topic_name(topic: Topic) -> str:
    """Return the name that identifies one answer in a URL."""
    slot, template, label = topic
    return f"{slot}{label}-{template}"


def key_text(part: Part) -> str:
    """Return a calculated answer or a choice's letter, or "" for any other kind."""
    answer = part.answer
    if isinstance(answer, Calculated):
        return answer_text.with_unit(answer)
    return answer.letter if isinstance(answer, Choice) else ""


def asked_blocks(mark: Mark) -> Blocks:
    """Return what a part asks, with how it was to be rounded."""
    question = stand_alone(replace(mark.question, parts=(mark.part,)))
    return question.parts[0].ask or question.stem


def _capitalised(text: Rich) -> str:
    """Return the text with a capital, unless it opens with maths, whose letters keep their case."""
    words = plain_text(text)
    return words if text and isinstance(text[0], Math) else capitalise(words)


# The templates know these as `show`.
FORMATTERS = {
    "asked": asked_blocks,
    "accepted": answer_text.range_text,
    "capitalised": _capitalised,
    "class_name": lambda record: class_name_of(state().home, record),
    "comments": cards.comments_on,
    "keys_off": lambda: preferences(state().home).keys_off,
    "described": lambda figure: describe_figure(figure).text,
    "earlier": cards.earlier_marks,
    "first_letters": first_letters,
    "followed": cards.followed_answer,
    "highlighted": cards.highlighted,
    "key_text": key_text,
    "keyed": answer_text.key_text,
    "others": lambda answer: list(answer_text.other_answers(answer)),
    "takes_points": takes_points,
    "typing": how_to_type,
    "mistakes_of": named_mistakes,
    "number": format_number,
    "period": period_name,
    "points": format_points,
    "stray": stray_trouble,
    "text": plain_text,
    "topic_name": topic_name,
    "wordings": cards.rubric_wordings,
    "whole": plain_blocks,
    "words": lambda blocks: plain_blocks(tuple(b for b in blocks if isinstance(b, Paragraph))),
}


def render_page(template: str, name: str, book: Markbook, **context: object) -> str:
    items = context.pop("items", None) or statistics.answer_stats(book)
    return render_template(f"marking/{template}.html", name=name, book=book, items=items, **context)


def fragment(macro: str, *arguments: object) -> str:
    """Render one macro of pieces.html, for a reply to swap in."""
    return str(get_template_attribute("marking/pieces.html", macro)(*arguments))
