"""Pasting questions from an old test."""

from flask import Blueprint, render_template, request

from generator import api
from generator.app.fields import is_ticked, param, textarea
from generator.app.live_question import live_preview
from generator.app.replies import Confirm, FormError, Reply
from generator.app.state import state
from generator.app.views.start import start_build
from generator.app.workspace import own_questions
from generator.app.workspace.own_questions import temporary_files
from generator.app.workspace.preferences import load_form, preferences, save_form
from generator.app.workspace.samples import sample_quiz
from generator.builds.stored_files import MAX_NAME
from generator.record.document import Record

pages = Blueprint("writing", __name__)


@pages.get("/questions/paste")
def paste() -> str:
    return render_template("paste.html", fields=load_form(state().home, "paste"))


def _parse_paste() -> api.Imported:
    return api.import_text(textarea("text"), param("title") or "Old test")


@pages.post("/questions/paste/try")
def read() -> Reply:
    home, problems = state().home, list[FormError]()
    save_form(home, "paste", request.form.to_dict(flat=False))

    def make() -> Record:
        imported = _parse_paste()
        problems.extend({"message": p.message, "line": p.line} for p in imported.problems)
        with temporary_files(home, {name: text.encode() for name, text in imported.files}) as paths:
            return sample_quiz(paths, preferences(home).course)

    reply, faults = live_preview(make) if param("text") else (Reply(swap=[]), [])
    if not reply["swap"]:
        reply["swap"].append(render_template("live_question.html"))
    reply["swap"].append(render_template("faults.html", faults=[*problems, *faults], pasted=True))
    return reply


@pages.post("/questions/paste")
def keep_pasted() -> Reply:
    home, imported = state().home, _parse_paste()
    title = param("title") or imported.title
    if imported.problems and not is_ticked("confirmed"):
        numbers = ", ".join(str(problem.line) for problem in imported.problems[:12])
        text = f"See line {numbers}. What could not be placed will be left out."
        raise Confirm("Some of it was not understood", text, "Go on")
    paths = own_questions.save_old_test(home, title[:MAX_NAME], imported)
    save_form(home, "paste", None)
    return start_build(api.Plan(questions=paths), title=title)
