"""The bank, as real questions to browse."""

from dataclasses import fields
from pathlib import Path
from threading import Lock

from flask import Blueprint, Response, abort, render_template

from generator import api
from generator.app.fields import param
from generator.app.pages import CachedFile, crop_questions
from generator.app.phrases import COURSES, DIFFICULTIES
from generator.app.replies import Reply
from generator.app.state import state
from generator.app.views.questions import find_question
from generator.app.workspace.bank_cards import OWN, Filters, find_cards
from generator.app.workspace.own_questions import question_store
from generator.app.workspace.preferences import preferences
from generator.app.workspace.samples import course_units, sample_quiz, set_story, shipped_entries

pages = Blueprint("bank", __name__)

_PIXELS = 1700
# One at a time, so that browsing never holds up a change.
_render_lock = Lock()


def sent_template() -> str:
    """Return a shipped template's id or the path of a teacher's own, never unchecked input."""
    key = param("template")
    if key.startswith(OWN):
        return str(find_question(key.removeprefix(OWN)).path)
    key = key.partition("@")[0]
    return key if key in shipped_entries() else abort(404)


def sent_story() -> str:
    """Return the story that a search found a shipped template by, or ""."""
    key = param("template")
    return "" if key.startswith(OWN) else key.partition("@")[2]


def _course() -> str:
    return param("course") if param("course") in COURSES else preferences(state().home).course


def _render_cards(template: str) -> Reply:
    course = _course()
    filters = Filters(**{each.name: param(each.name) for each in fields(Filters)})
    with state().limit_reads():
        cards, ranking = find_cards(course, question_store(state().home).all(), filters)
    is_found = cards and not ranking.is_partial
    others = () if is_found else (each for each in COURSES if each != course)
    found = ((each, *find_cards(each, (), filters)) for each in others)
    elsewhere = [COURSES[each] for each, some, ranked in found if some and not ranked.is_partial]
    facts = {"cards": cards, "ranking": ranking, "filters": filters, "course": course}
    facts |= {"units": course_units(course), "difficulties": DIFFICULTIES, "elsewhere": elsewhere}
    return {"swap": [render_template(template, **facts)]}


@pages.get("/bank")
def index() -> Reply:
    return _render_cards("bank.html")


@pages.get("/bank/cards")
def search() -> Reply:
    return _render_cards("bank_cards.html")


def _render_sample() -> CachedFile:
    reference, course, cache = sent_template(), _course(), state().sample_cache
    saved = 0 if reference in shipped_entries() else Path(reference).stat().st_mtime_ns
    key = reference, saved, course, sent_story()
    if file := cache.get(key):
        return file
    with _render_lock, state().limit_reads():
        record = set_story(sample_quiz([reference], course), 0, sent_story())
        pdf = api.render(record, "pdf", engine="typst")
        return cache.put(key, crop_questions(pdf, _PIXELS))


@pages.get("/bank/sample")
def words() -> dict[str, str]:
    """Return the sample's text, for its picture's alt text."""
    text = _render_sample().text
    return {"text": " ".join(text[text.find("1. ") :].split())}


@pages.get("/bank/sample.png")
def picture() -> Response:
    return Response(_render_sample().content, mimetype="image/png")
