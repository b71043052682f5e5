"""The bank, as real questions to browse."""

from dataclasses import replace
from pathlib import Path
from threading import Lock

from flask import Blueprint, Response, abort, render_template

from generator import api
from generator.app.fields import param
from generator.app.pages import CachedFile, crop_questions
from generator.app.phrases import COURSES
from generator.app.replies import Reply
from generator.app.state import state
from generator.app.views.questions import find_question
from generator.app.workspace.own_questions import question_store
from generator.app.workspace.preferences import preferences
from generator.app.workspace.samples import course_units, own_entries, sample_quiz, shipped_entries

pages = Blueprint("bank", __name__)

_OWN = "own-"
_PIXELS = 1300
# One at a time, so that browsing never holds up a change.
_render_lock = Lock()


def sent_template() -> str:
    """Return a shipped template's id or the path of a teacher's own, never unchecked input."""
    key = param("template")
    if key.startswith(_OWN):
        return str(find_question(key.removeprefix(_OWN)).path)
    return key if key in shipped_entries() else abort(404)


def _course() -> str:
    return param("course") if param("course") in COURSES else preferences(state().home).course


@pages.get("/bank")
def index() -> Reply:
    course, shipped = _course(), shipped_entries().items()
    with state().limit_reads():
        own = own_entries(question_store(state().home).all())
    entries = [(_OWN + file.key, replace(entry, part=None)) for file, entry in own.items() if entry]
    entries += [(id, entry) for id, entry in shipped if course in (entry.courses or [course])]
    facts = {"entries": entries, "units": course_units(course), "course": course}
    return {"swap": [render_template("bank.html", **facts)]}


def _render_sample() -> CachedFile:
    reference, course, cache = sent_template(), _course(), state().sample_cache
    saved = 0 if reference in shipped_entries() else Path(reference).stat().st_mtime_ns
    key = reference, saved, course
    if file := cache.get(key):
        return file
    with _render_lock, state().limit_reads():
        pdf = api.render(sample_quiz([reference], course), "pdf", engine="typst")
        return cache.put(key, crop_questions(pdf, _PIXELS))


@pages.get("/bank/sample")
def words() -> dict[str, str]:
    """Return the sample's text, for its picture's alt text."""
    text = _render_sample().text
    return {"text": " ".join(text[text.find("1. ") :].split())}


@pages.get("/bank/sample.png")
def picture() -> Response:
    return Response(_render_sample().content, mimetype="image/png")
