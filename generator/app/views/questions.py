"""A teacher's own questions: the list, and the YAML editor."""

from flask import Blueprint, abort, render_template, request, url_for

from generator.app.fields import lines, typed
from generator.app.live_question import proof
from generator.app.replies import Reply
from generator.app.state import desk
from generator.app.views.deleted import undoable
from generator.app.workspace import own_questions, trash
from generator.app.workspace.drafts import revision_of
from generator.app.workspace.own_questions import question_shelf, text_of, unfinished
from generator.app.workspace.preferences import preferences, unsent
from generator.app.workspace.samples import own_offers, specimen
from generator.app.workspace.stored_files import CHANGING, Kept
from generator.bank.template import Template
from generator.errors import StatsheetError
from generator.record.document import Record

pages = Blueprint("questions", __name__)


def question_at(key: str) -> Kept:
    return question_shelf(desk().home).find(key) or abort(404)


def form_of(kept: Kept) -> dict[str, list[str]]:
    """The fields that made this question, unless it was made or has been changed some other way."""
    return unsent(desk().home, f"made-{revision_of(kept.path)}")


@pages.get("/questions")
def index() -> str:
    with desk().fenced():
        offers = own_offers([kept.path for kept in question_shelf(desk().home).all()])
    rows = [(Kept(path), offer, bool(form_of(Kept(path)))) for path, offer in offers.items()]
    return render_template("questions.html", rows=rows)


@pages.post("/questions")
def begin() -> Reply:
    return {"go": url_for(".show", key=own_questions.keep_question(desk().home, "question").key)}


def _latest(kept: Kept) -> str:
    with desk().fenced():
        return text_of(unfinished(kept) if unfinished(kept).is_file() else kept.path)


@pages.get("/questions/<key>")
def show(key: str) -> str:
    kept = question_at(key)
    facts = {"kept": kept, "text": _latest(kept), "revision": revision_of(kept.path)}
    keys = {name: field.description for name, field in Template.model_fields.items()}
    return render_template("template.html", keys=keys, **facts)


@pages.post("/questions/<key>")
def write(key: str) -> Reply:
    kept, text = question_at(key), lines("text")
    course, seed = preferences(desk().home).course, request.form.get("seed", 1, int)
    seen = typed("revision")

    def make() -> Record:
        nonlocal seen
        with CHANGING:
            # What was typed just before a reload may have arrived just after it.
            if seen != revision_of(kept.path) and text != text_of(kept.path):
                cause = "This question was changed somewhere else, so your text is not saved."
                raise StatsheetError(cause, remedy="Copy what you need, and reload the page.")
            if text == _latest(kept) and not unfinished(kept).exists():
                record = specimen([kept.path], course, seed)
            else:
                record = own_questions.rewrite(kept, text, course, seed)
            seen = revision_of(kept.path)
            return record

    reply, faults = proof(make)
    reply["swap"].append(render_template("faults.html", faults=faults, revision=seen))
    return reply


@pages.post("/questions/<key>/delete")
def delete(key: str) -> Reply:
    kept = question_at(key)
    unfinished(kept).unlink(missing_ok=True)
    item = trash.discard_file(desk().home, kept, "question")
    return undoable(item) | {"go": url_for(".index")}
