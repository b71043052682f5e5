"""The bank, as real questions to browse."""

from dataclasses import replace
from pathlib import Path
from threading import Lock

from flask import Blueprint, Response, abort, render_template

from generator import api
from generator.app.fields import typed
from generator.app.pages import File, cutting, read_pages
from generator.app.phrases import COURSES
from generator.app.replies import Reply
from generator.app.state import desk
from generator.app.workspace.own_questions import question_shelf
from generator.app.workspace.preferences import preferences
from generator.app.workspace.samples import own_offers, shipped_offers, specimen, unit_offers
from generator.app.workspace.stored_files import Kept

pages = Blueprint("bank", __name__)

_OWN = "own-"
_PIXELS = 1300
# One at a time, so that browsing never holds up a change.
_setting = Lock()


def reference_sent() -> str:
    """A shipped template's id, or the path of one of the teacher's own. Never what was sent."""
    key = typed("template")
    if key.startswith(_OWN):
        kept = question_shelf(desk().home).find(key.removeprefix(_OWN)) or abort(404)
        return str(kept.path)
    return key if key in shipped_offers() else abort(404)


def _course() -> str:
    return typed("course") if typed("course") in COURSES else preferences(desk().home).course


@pages.get("/bank")
def index() -> Reply:
    with desk().fenced():
        course, own = _course(), own_offers([k.path for k in question_shelf(desk().home).all()])
    offers = [(_OWN + Kept(p).key, replace(offer, part=None)) for p, offer in own.items() if offer]
    offers += [each for each in shipped_offers().items() if course in (each[1].courses or [course])]
    facts = {"offers": offers, "units": unit_offers(course), "course": course}
    return {"swap": [render_template("bank.html", **facts)]}


def _specimen() -> File:
    reference, course, held = reference_sent(), _course(), desk().specimens
    saved = 0 if reference in shipped_offers() else Path(reference).stat().st_mtime_ns
    key = f"specimen {reference} {saved} {course}"
    if file := held.get(key):
        return file
    with _setting, desk().fenced():
        pdf = api.render(specimen([reference], course), "pdf", engine="typst")
        return held.put(
            key, File("specimen.png", cutting(pdf, _PIXELS), tuple(enumerate(read_pages(pdf))))
        )


@pages.get("/bank/specimen")
def words() -> dict[str, str]:
    """For the picture's alt text."""
    text = " ".join(page.text for _, page in _specimen().pages)
    return {"text": " ".join(text[text.find("1. ") :].split())}


@pages.get("/bank/specimen.png")
def picture() -> Response:
    return Response(_specimen().content, mimetype="image/png")
