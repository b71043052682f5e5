"""Own questions without YAML: a form for one, and pasting from an old test."""

from flask import Blueprint, render_template, request, url_for

from generator import api
from generator.api.importing import Imported, fixed_question, import_text
from generator.app.fields import lines, ticked, typed
from generator.app.live_question import faults_of, proof
from generator.app.replies import Asking, Fault, Reply
from generator.app.state import desk
from generator.app.views.questions import form_of, question_at
from generator.app.views.start import start_build
from generator.app.workspace import own_questions
from generator.app.workspace.drafts import revision_of
from generator.app.workspace.own_questions import on_trial, question_shelf
from generator.app.workspace.preferences import preferences, put_by, unsent
from generator.app.workspace.samples import specimen
from generator.app.workspace.stored_files import MAX_NAME
from generator.errors import StatsheetError
from generator.files import read_bytes
from generator.record.document import Record

pages = Blueprint("writing", __name__)

_OPTIONS = 6


def _unsent_name() -> str:
    return f"fixed-{question_at(typed('key')).key}" if typed("key") else "fixed"


def _form_facts() -> dict[str, object]:
    """What stands in the form, and whether that differs from the question as it was saved."""
    made = form_of(question_at(typed("key"))) if typed("key") else {}
    fields = unsent(desk().home, _unsent_name()) or made
    return {"fields": fields, "key": typed("key") or None, "altered": fields != made}


@pages.get("/questions/form")
def form() -> str:
    return render_template("fixed.html", most=_OPTIONS, **_form_facts())


def _fields() -> dict[str, list[str]]:
    sent = request.form.to_dict(flat=False)
    return {name: sent[name] for name in sent if name not in ("changed", "no_picture")}


def _yaml(picture: str) -> str:
    answer: dict[str, object] = {}
    if typed("kind") == "choice":
        written = {n: o.strip() for n, o in enumerate(request.form.getlist("options")) if o.strip()}
        right = request.form.get("right", None, int)
        if len(written) < 2:
            raise StatsheetError("Write at least two options.", option="options")
        if right not in written:
            raise StatsheetError("Mark the option that is right.", option="right")
        answer = {"options": tuple(written.values()), "right": list(written).index(right)}
        answer["keep_order"] = ticked("keep_order")
    else:
        names = ("number", "unit") if typed("kind") == "number" else ("model",)
        answer = {name: lines(name).strip() for name in names}
        if not answer[names[0]]:
            raise StatsheetError("Write the answer, for the key.", option=names[0])
    rest = {name: lines(name).strip() for name in ("title", "points", "solution", "alt")}
    return fixed_question(lines("question"), picture=picture, **answer, **rest)  # type: ignore[arg-type]


def _specimen(picture: str) -> Record:
    home = desk().home
    files = {"question.yaml": _yaml(picture).encode()}
    if picture:
        path = question_shelf(home).folder / picture
        files[picture] = read_bytes(path, request.max_content_length or 0)
    with on_trial(home, files) as paths:
        return specimen(paths[:1], preferences(home).course)


@pages.post("/questions/form/try")
def try_out() -> Reply:
    picture, changed = typed("picture"), typed("changed")
    if changed == "file" and (file := request.files.get("file")):
        picture = own_questions.keep_picture(desk().home, file.read())
    if ticked("no_picture"):
        picture = ""
    put_by(desk().home, _unsent_name(), _fields() | {"picture": [picture]})
    reply, faults = proof(lambda: _specimen(picture))
    reply["swap"].append(render_template("fixed_standing.html", **_form_facts()))
    if picture != typed("picture"):
        reply["swap"].append(render_template("picture.html", picture=picture, alt=typed("alt")))
    # What is not written yet is no mistake, until the question is saved.
    blamed = [fault | {"field": "file"} if changed == "file" else fault for fault in faults]
    due = [b for f, b in zip(faults, blamed, strict=True) if not f["field"] or typed(f["field"])]
    if faults:
        waiting = [fault["message"] for fault in faults]
        reply["swap"].append(render_template("proof.html", waiting=waiting))
    return reply | {"errors": [fault for fault in due if fault["field"] != "options"]}


@pages.post("/questions/form")
def save() -> Reply:
    home, picture = desk().home, typed("picture")
    try:
        with desk().fenced():
            title = _specimen(picture).versions[0].questions[0].title
    except StatsheetError as error:
        return {"errors": faults_of(error)}
    if typed("key"):
        kept = question_at(typed("key"))
        kept.write(_yaml(picture).encode())
        news = "Saved. To change it on a sheet that has it already, press its “New numbers” there."
    else:
        kept = own_questions.keep_question(home, title, _yaml(picture))
        news = "Saved. It is in the bank now."
    put_by(home, f"made-{revision_of(kept.path)}", _fields())
    put_by(home, _unsent_name(), None)
    return {"go": url_for("questions.index"), "say": [news]}


@pages.post("/questions/form/abandon")
def abandon() -> Reply:
    put_by(desk().home, _unsent_name(), None)
    return {"go": url_for(".form", key=typed("key") or None)}


@pages.get("/questions/paste")
def paste() -> str:
    return render_template("paste.html", fields=unsent(desk().home, "paste"))


def _imported() -> Imported:
    return import_text(lines("text"), typed("title") or "Old test")


@pages.post("/questions/paste/try")
def read() -> Reply:
    home, problems = desk().home, list[Fault]()
    put_by(home, "paste", _fields())

    def make() -> Record:
        imported = _imported()
        problems.extend({"message": p.message, "line": p.line} for p in imported.problems)
        with on_trial(home, {name: text.encode() for name, text in imported.files}) as paths:
            return specimen(paths, preferences(home).course)

    reply, faults = proof(make) if typed("text") else (Reply(swap=[]), [])
    if not reply["swap"]:
        reply["swap"].append(render_template("proof.html"))
    reply["swap"].append(render_template("faults.html", faults=[*problems, *faults], pasted=True))
    return reply


@pages.post("/questions/paste")
def keep_pasted() -> Reply:
    home, imported = desk().home, _imported()
    title = typed("title") or imported.title
    if imported.problems and not ticked("confirmed"):
        numbers = ", ".join(str(problem.line) for problem in imported.problems[:12])
        text = f"See line {numbers}. What could not be placed will be left out."
        raise Asking("Some of it was not understood", text, "Go on")
    paths = own_questions.keep_imported(home, title[:MAX_NAME], imported)
    put_by(home, "paste", None)
    return start_build(api.Plan(questions=paths), title=title)
