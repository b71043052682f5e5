"""A teacher's own questions: the list, and the YAML editor."""

from flask import Blueprint, abort, render_template, request, url_for

from generator.app.fields import param, textarea
from generator.app.live_question import live_preview
from generator.app.replies import Reply
from generator.app.state import state
from generator.app.views.deleted import deleted_reply
from generator.app.workspace import own_questions, trash
from generator.app.workspace.drafts import revision_of
from generator.app.workspace.own_questions import pending_path, question_store, read_text
from generator.app.workspace.preferences import load_form, preferences
from generator.app.workspace.samples import own_entries, sample_quiz
from generator.app.workspace.stored_files import STORE_LOCK, StoredFile
from generator.bank.template import Template
from generator.errors import StatsheetError
from generator.record.document import Record

pages = Blueprint("questions", __name__)


def find_question(key: str) -> StoredFile:
    return question_store(state().home).find(key) or abort(404)


def saved_fields(kept: StoredFile) -> dict[str, list[str]]:
    """Return the form fields that made this question, unless it was last written another way."""
    return load_form(state().home, f"made-{revision_of(kept.path)}")


@pages.get("/questions")
def index() -> str:
    with state().limit_reads():
        offers = own_entries([kept.path for kept in question_store(state().home).all()])
    rows = [
        (StoredFile(path), offer, bool(saved_fields(StoredFile(path))))
        for path, offer in offers.items()
    ]
    return render_template("questions.html", rows=rows)


@pages.post("/questions")
def begin() -> Reply:
    return {"go": url_for(".show", key=own_questions.save_question(state().home, "question").key)}


def _latest_text(kept: StoredFile) -> str:
    with state().limit_reads():
        return read_text(pending_path(kept) if pending_path(kept).is_file() else kept.path)


@pages.get("/questions/<key>")
def show(key: str) -> str:
    kept = find_question(key)
    facts = {"kept": kept, "text": _latest_text(kept), "revision": revision_of(kept.path)}
    keys = {name: field.description for name, field in Template.model_fields.items()}
    return render_template("template.html", keys=keys, **facts)


@pages.post("/questions/<key>")
def write(key: str) -> Reply:
    kept, text = find_question(key), textarea("text")
    course, seed = preferences(state().home).course, request.form.get("seed", 1, int)
    seen = param("revision")

    def make() -> Record:
        nonlocal seen
        with STORE_LOCK:
            # What was typed just before a reload may have arrived just after it.
            if seen != revision_of(kept.path) and text != read_text(kept.path):
                cause = "This question was changed somewhere else, so your text is not saved."
                raise StatsheetError(cause, remedy="Copy what you need, and reload the page.")
            if text == _latest_text(kept) and not pending_path(kept).exists():
                record = sample_quiz([kept.path], course, seed)
            else:
                record = own_questions.update_question(kept, text, course, seed)
            seen = revision_of(kept.path)
            return record

    reply, faults = live_preview(make)
    reply["swap"].append(render_template("faults.html", faults=faults, revision=seen))
    return reply


@pages.post("/questions/<key>/delete")
def delete(key: str) -> Reply:
    kept = find_question(key)
    pending_path(kept).unlink(missing_ok=True)
    item = trash.discard_file(state().home, kept, "question")
    return deleted_reply(item) | {"go": url_for(".index")}
