"""A teacher's own questions: the list, and the YAML editor."""

from flask import Blueprint, abort, render_template, request, url_for

from generator.app.fault_lines import point_at_lines
from generator.app.fields import is_ticked, param, textarea
from generator.app.live_question import live_preview
from generator.app.replies import Confirm, Reply
from generator.app.state import state
from generator.app.views.deleted import delete_file
from generator.app.workspace import own_questions
from generator.app.workspace.drafts import revision_of
from generator.app.workspace.own_questions import pending_path, question_store, read_text, title_of
from generator.app.workspace.preferences import load_form, preferences
from generator.app.workspace.samples import own_entries, sample_quiz
from generator.bank.template import Template
from generator.builds.stored_files import STORE_LOCK, StoredFile
from generator.errors import StatsheetError
from generator.held_files import if_possible, remove
from generator.record.document import Record
from generator.words import join_words

pages = Blueprint("questions", __name__)

_NAMED = 5


def find_question(key: str) -> StoredFile:
    return question_store(state().home).find(key) or abort(404)


@pages.get("/questions")
def index() -> str:
    with state().limit_reads():
        entries = own_entries(question_store(state().home).all())
        titles = {file: entry.title if entry else title_of(file) for file, entry in entries.items()}
    home = state().home

    def has_draft(file: StoredFile | None) -> bool:
        return any(load_form(home, name) for name in own_questions.draft_names(home, file))

    facts = {"titles": titles, "drafts": set(filter(has_draft, entries)), "begun": has_draft(None)}
    return render_template("questions.html", entries=entries, **facts)


@pages.post("/questions")
def begin() -> Reply:
    return {"go": url_for(".show", key=own_questions.save_question(state().home, "question").key)}


def _latest_text(file: StoredFile) -> str:
    with state().limit_reads():
        return read_text(pending_path(file) if pending_path(file).is_file() else file.path)


@pages.get("/questions/<key>")
def show(key: str) -> str:
    file = find_question(key)
    facts = {"file": file, "text": _latest_text(file), "revision": revision_of(file.path)}
    with state().limit_reads():
        facts["title"] = title_of(file)
    keys = {name: field.description for name, field in Template.model_fields.items()}
    return render_template("template.html", keys=keys, **facts)


@pages.post("/questions/<key>")
def write(key: str) -> Reply:
    file, text = find_question(key), textarea("text")
    course, seed = preferences(state().home).course, request.form.get("seed", 1, int)
    seen = param("revision")

    def make() -> Record:
        nonlocal seen
        with STORE_LOCK:
            # What was typed just before a reload may have arrived just after it.
            if seen != revision_of(file.path) and text != read_text(file.path):
                cause = "This question was changed somewhere else, so your text is not saved."
                raise StatsheetError(cause, remedy="Copy what you need, and reload the page.")
            if text == _latest_text(file) and not pending_path(file).exists():
                record = sample_quiz([file.path], course, seed)
            else:
                record = own_questions.update_question(file, text, course, seed)
            seen = revision_of(file.path)
            return record

    def make_or_point() -> Record:
        try:
            return make()
        except StatsheetError as error:
            raise point_at_lines(error, file.path.name, text) from error

    reply, faults = live_preview(make_or_point)
    reply["swap"].append(render_template("faults.html", faults=faults, revision=seen))
    return reply


@pages.post("/questions/<key>/delete")
def delete(key: str) -> Reply:
    file = find_question(key)
    title, quizzes = title_of(file), own_questions.quizzes_using(state().home, file)
    if quizzes and not is_ticked("confirmed"):
        more = [f"{len(quizzes) - _NAMED} more"] if len(quizzes) > _NAMED else []
        text = f"It is in {join_words([*quizzes[:_NAMED], *more])}. "
        text += "A quiz keeps its own copy, and prints as before. The question leaves the bank."
        raise Confirm(f"Delete “{title}”?", text, "Delete it")
    with if_possible():
        remove(pending_path(file))
    return delete_file(file, "question", title)
