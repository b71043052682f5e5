"""Own questions without YAML: a form for one, and pasting from an old test."""

from flask import Blueprint, render_template, request, url_for

from generator import api
from generator.api.importing import Imported, fixed_question, import_text
from generator.app.fields import is_ticked, param, textarea
from generator.app.live_question import live_preview, question_errors
from generator.app.replies import Confirm, FormError, Reply
from generator.app.state import state
from generator.app.views.questions import find_question, saved_fields
from generator.app.views.start import start_build
from generator.app.workspace import own_questions
from generator.app.workspace.drafts import revision_of
from generator.app.workspace.own_questions import question_store, temporary_files
from generator.app.workspace.preferences import load_form, preferences, save_form
from generator.app.workspace.samples import sample_quiz
from generator.app.workspace.stored_files import MAX_NAME
from generator.errors import StatsheetError
from generator.files import read_bytes
from generator.record.document import Record

pages = Blueprint("writing", __name__)


def _form_name() -> str:
    return f"fixed-{find_question(param('key')).key}" if param("key") else "fixed"


def _form_context() -> dict[str, object]:
    """Return the form's fields, and whether they differ from the question as it was saved."""
    made = saved_fields(find_question(param("key"))) if param("key") else {}
    fields = load_form(state().home, _form_name()) or made
    return {"fields": fields, "key": param("key") or None, "altered": fields != made}


@pages.get("/questions/form")
def form() -> str:
    return render_template("fixed.html", **_form_context())


def _fields() -> dict[str, list[str]]:
    sent = request.form.to_dict(flat=False)
    return {name: sent[name] for name in sent if name not in ("changed", "no_picture")}


def _build_yaml(picture: str) -> str:
    answer: dict[str, object] = {}
    if param("kind") == "choice":
        written = {n: o.strip() for n, o in enumerate(request.form.getlist("options")) if o.strip()}
        right = request.form.get("right", None, int)
        if len(written) < 2:
            raise StatsheetError("Write at least two options.", option="options")
        if right not in written:
            raise StatsheetError("Mark the option that is right.", option="right")
        answer = {"options": tuple(written.values()), "right": list(written).index(right)}
        answer["keep_order"] = is_ticked("keep_order")
    else:
        names = ("number", "unit") if param("kind") == "number" else ("model",)
        answer = {name: textarea(name).strip() for name in names}
        if not answer[names[0]]:
            raise StatsheetError("Write the answer, for the key.", option=names[0])
    rest = {name: textarea(name).strip() for name in ("title", "points", "solution", "alt")}
    return fixed_question(textarea("question"), picture=picture, **answer, **rest)  # type: ignore[arg-type]


def _build_sample(picture: str) -> Record:
    home = state().home
    files = {"question.yaml": _build_yaml(picture).encode()}
    if picture:
        path = question_store(home).folder / picture
        files[picture] = read_bytes(path, request.max_content_length or 0)
    with temporary_files(home, files) as paths:
        return sample_quiz(paths[:1], preferences(home).course)


@pages.post("/questions/form/try")
def try_out() -> Reply:
    picture, changed = param("picture"), param("changed")
    if changed == "file" and (file := request.files.get("file")):
        picture = own_questions.save_picture(state().home, file.read())
    if is_ticked("no_picture"):
        picture = ""
    save_form(state().home, _form_name(), _fields() | {"picture": [picture]})
    reply, faults = live_preview(lambda: _build_sample(picture))
    reply["swap"].append(render_template("fixed_standing.html", **_form_context()))
    if picture != param("picture"):
        reply["swap"].append(render_template("picture.html", picture=picture, alt=param("alt")))
    if faults:
        waiting = [fault["message"] for fault in faults]
        reply["swap"].append(render_template("live_question.html", waiting=waiting))
    # What is not written yet is no mistake, until the question is saved.
    due = [fault for fault in faults if not fault["field"] or param(fault["field"])]
    if changed == "file":
        due = [fault | {"field": "file"} for fault in due]
    return reply | {"errors": [fault for fault in due if fault["field"] != "options"]}


@pages.post("/questions/form")
def save() -> Reply:
    home, picture = state().home, param("picture")
    try:
        with state().limit_reads():
            title = _build_sample(picture).versions[0].questions[0].title
    except StatsheetError as error:
        return {"errors": question_errors(error)}
    if param("key"):
        file = find_question(param("key"))
        file.write(_build_yaml(picture).encode())
        news = "Saved. To change it on a sheet that has it already, press its “New numbers” there."
    else:
        file = own_questions.save_question(home, title, _build_yaml(picture))
        news = "Saved. It is in the bank now."
    save_form(home, f"made-{revision_of(file.path)}", _fields())
    save_form(home, _form_name(), None)
    return {"go": url_for("questions.index"), "say": [news]}


@pages.post("/questions/form/abandon")
def abandon() -> Reply:
    save_form(state().home, _form_name(), None)
    return {"go": url_for(".form", key=param("key") or None)}


@pages.get("/questions/paste")
def paste() -> str:
    return render_template("paste.html", fields=load_form(state().home, "paste"))


def _parse_paste() -> Imported:
    return import_text(textarea("text"), param("title") or "Old test")


@pages.post("/questions/paste/try")
def read() -> Reply:
    home, problems = state().home, list[FormError]()
    save_form(home, "paste", _fields())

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
