"""The bank, as real questions to browse."""

from dataclasses import replace
from pathlib import Path
from threading import Lock

from flask import Blueprint, Response, abort, render_template

from generator import api
from generator.app.fields import param
from generator.app.pages import CachedFile, crop_questions, read_pages
from generator.app.phrases import COURSES
from generator.app.replies import Reply
from generator.app.state import state
from generator.app.workspace.own_questions import question_store
from generator.app.workspace.preferences import preferences
from generator.app.workspace.samples import course_units, own_entries, sample_quiz, shipped_entries
from generator.app.workspace.stored_files import StoredFile

pages = Blueprint("bank", __name__)

_OWN = "own-"
_PIXELS = 1300
# One at a time, so that browsing never holds up a change.
_render_lock = Lock()


def sent_template() -> str:
    """Return a shipped template's id or the path of a teacher's own, never unchecked input."""
    key = param("template")
    if key.startswith(_OWN):
        kept = question_store(state().home).find(key.removeprefix(_OWN)) or abort(404)
        return str(kept.path)
    return key if key in shipped_entries() else abort(404)


def _course() -> str:
    return param("course") if param("course") in COURSES else preferences(state().home).course


@pages.get("/bank")
def index() -> Reply:
    with state().limit_reads():
        course, own = _course(), own_entries([k.path for k in question_store(state().home).all()])
    offers = [
        (_OWN + StoredFile(p).key, replace(offer, part=None)) for p, offer in own.items() if offer
    ]
    offers += [
        each for each in shipped_entries().items() if course in (each[1].courses or [course])
    ]
    facts = {"offers": offers, "units": course_units(course), "course": course}
    return {"swap": [render_template("bank.html", **facts)]}


def _render_sample() -> CachedFile:
    reference, course, held = sent_template(), _course(), state().specimens
    saved = 0 if reference in shipped_entries() else Path(reference).stat().st_mtime_ns
    key = f"specimen {reference} {saved} {course}"
    if file := held.get(key):
        return file
    with _render_lock, state().limit_reads():
        pdf = api.render(sample_quiz([reference], course), "pdf", engine="typst")
        return held.put(
            key,
            CachedFile(
                "specimen.png", crop_questions(pdf, _PIXELS), tuple(enumerate(read_pages(pdf)))
            ),
        )


@pages.get("/bank/specimen")
def words() -> dict[str, str]:
    """Return the sample's text, for its picture's alt text."""
    text = " ".join(page.text for _, page in _render_sample().pages)
    return {"text": " ".join(text[text.find("1. ") :].split())}


@pages.get("/bank/specimen.png")
def picture() -> Response:
    return Response(_render_sample().content, mimetype="image/png")
