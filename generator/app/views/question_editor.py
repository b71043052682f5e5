"""The one editor for a question: a new one, one of the teacher's own, or one in a quiz."""

import json
from collections.abc import Callable, Iterable
from typing import TypeVar

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from generator import api
from generator.app.authoring.editing import Editing, Sample, answer_of, edit_file, edit_in_quiz
from generator.app.authoring.form import Form, Mistake, Option, Part, Value
from generator.app.authoring.new_words import find_new_words
from generator.app.authoring.notation import offered_functions
from generator.app.authoring.saving import UNWRITTEN, opening_words, value_formula
from generator.app.fields import is_ticked, param
from generator.app.jobs import AppJob
from generator.app.live_question import crop, crop_both
from generator.app.previews import listed_record, open_edition, sent_view
from generator.app.replies import Confirm, Reply
from generator.app.state import state
from generator.app.views.changes import apply_edit
from generator.app.views.edit_forms import sent_number, sent_question
from generator.app.views.jobs import as_job
from generator.app.views.questions import find_question
from generator.app.workspace import own_questions
from generator.app.workspace.preferences import preferences
from generator.errors import StatsheetError, Trouble
from generator.record.document import Record

pages = Blueprint("question_editor", __name__)

View = TypeVar("View", bound=Callable[..., ResponseReturnValue | Reply])


def _route(method: str, step: str = "") -> Callable[[View], View]:
    """Serve a view under Your questions, with any `key`, and under a quiz, with its `slot`."""

    def register(view: View) -> View:
        for address in ("/questions/editor", "/quiz/<name>/question"):
            pages.add_url_rule(address + step, view_func=view, methods=[method])
        return view

    return register


def _place(name: str) -> dict[str, object]:
    """Return the arguments of `url_for` that name the question."""
    keys = ("slot", "copy") if name else ("key",)
    return {"name": name or None, **{key: request.args.get(key) or None for key in keys}}


def _open(name: str) -> Editing:
    home, course = state().home, preferences(state().home).course
    if not name:
        key = request.args.get("key")
        return edit_file(home, course, find_question(key)) if key else Editing(home, course)
    record = open_edition(name).record
    version = list(record.handouts())[sent_view(record).copy][1]
    slot = sent_question(listed_record(record)).slot
    return edit_in_quiz(home, name, record, version, slot)


def _sent_form() -> Form:
    try:
        return Form.model_validate_json(request.form.get("form", ""))
    except ValueError:
        abort(400)


def _findings(
    troubles: Iterable[Trouble] = (), doubts: Iterable[Trouble] = (), **more: object
) -> str:
    return render_template(
        "question_editor/findings.html", troubles=troubles, doubts=doubts, **more
    )


def _leave(name: str) -> str:
    copy = request.args.get("copy", None, int)
    return url_for("editor.show", name=name, copy=copy) if name else url_for("questions.index")


@_route("GET")
def show(name: str = "") -> ResponseReturnValue:
    as_yaml = url_for("questions.show", key=param("key")) if param("key") else ""
    with state().limit_reads():
        # What cannot be made into a question has no words to show, so it is mended as YAML.
        if as_yaml and own_questions.pending_path(find_question(param("key"))).exists():
            return redirect(as_yaml)
        try:
            editing = _open(name)
        except StatsheetError:
            if not as_yaml:
                raise
            return redirect(as_yaml)
        form, left_over = editing.load_draft()
        altered = editing.is_altered(form)
    blank = {"parts": Part(), "choices": Option(), "mistakes": Mistake(), "values": Value()}
    return render_template(
        "question_editor/page.html",
        editing=editing,
        form=form,
        altered=altered,
        left_over=left_over,
        question=sent_question(listed_record(editing.quiz[0])) if editing.quiz else None,
        place=_place(name),
        back=_leave(name),
        as_yaml=as_yaml,
        blanks=json.dumps({key: row.model_dump() for key, row in blank.items()}),
        chips=json.dumps([chip.model_dump() for chip in editing.saved.shared_chips()]),
        functions=offered_functions() if form.whole else [],
    )


@_route("POST", "/try")
def try_out(name: str = "") -> Reply:
    form = _sent_form()
    with state().limit_reads():
        editing = _open(name)
        editing.keep_draft(form)
        facts = {"editing": editing, "altered": editing.is_altered(form), "place": _place(name)}
        swap = [render_template("question_editor/standing.html", **facts)]
        try:
            files, doubts = editing.write(form, as_copy=bool(name))
            trial = editing.try_out(form, files, request.form.get("turn", 0, int) % 10_000)
            swap += _show(crop_both(trial.record), trial.samples)
            return {"swap": [*swap, _findings(doubts=doubts, labels=trial.labels)]}
        except StatsheetError as error:
            troubles = error.troubles
        # What is not written yet is no mistake, until the question is saved.
        if due := [each for each in troubles if each.option != UNWRITTEN]:
            return {"swap": [*swap, _findings(due)]}
        so_far = editing.try_unfinished(form)
        swap += _show({"On the sheet, so far": crop(so_far.record, "pdf")} if so_far else {})
    return {"swap": [*swap, _findings(next=troubles[0].cause, labels=so_far and so_far.labels)]}


def _show(pictures: object, samples: Iterable[Sample] = ()) -> list[str]:
    return [
        render_template("live_question.html", pictures=pictures),
        render_template("question_editor/samples.html", samples=samples),
    ]


@_route("POST")
@as_job("Checking the question")
def save(job: AppJob, name: str = "") -> Reply:
    form = _sent_form()
    with state().limit_reads():
        editing = _open(name)
        if editing.original and not editing.is_altered(form):
            editing.drop_draft()
            return {"go": _leave(name), "say": ["Nothing was changed."]}
        in_bank = not name or bool(editing.file and is_ticked("in_bank"))
        try:
            files, doubts = editing.write(form, as_copy=not in_bank)
            doubts += editing.check(form, files)
            asking = None if is_ticked("meant") else _second_look(editing, form, files, doubts)
        except StatsheetError as error:
            return {"swap": [_findings(error.troubles, refused=True)]}
    if form.revision != editing.revision and not is_ticked("replacing"):
        text = (
            "It was changed somewhere else after you opened it here. Saving replaces that change."
        )
        raise Confirm("This question has changed", text, "Replace it", field="replacing")
    if asking:
        raise asking
    if job.cancelled():
        raise api.Cancelled
    news = (
        _save_in_quiz(name, editing, files, in_bank, job)
        if name
        else _save_own(editing, form.title or opening_words(form), files)
    )
    editing.drop_draft()
    return {"go": _leave(name), "say": news}


def _second_look(
    editing: Editing, form: Form, files: dict[str, bytes], doubts: list[Trouble]
) -> Confirm | None:
    """Return the question to put to the teacher, if the key may not fit the page."""
    new_words = find_new_words(editing.saved, form) if editing.original else []
    if not (new_words or doubts):
        return None
    shown = editing.try_out(form, files).record.versions[0].questions[0] if new_words else None
    details = render_template(
        "question_editor/doubts.html",
        new_words=new_words,
        answers=[answer_of(part) for part in shown.parts] if shown else [],
        doubts=dict.fromkeys(f"{each.cause} {each.remedy}".strip() for each in doubts),
    )
    text = "New words leave the answer as it was." if new_words else "This is often a slip."
    title, yes = "Is the key right for this question?", "Yes, save it"
    return Confirm(title, text, yes, field="meant", form=details, no="Go back")


def _save_own(editing: Editing, title: str, files: dict[str, bytes]) -> list[str]:
    if not editing.file:
        own_questions.save_question(editing.home, title, next(iter(files.values())).decode())
        return ["Checked and saved. It is in the bank now."]
    news = "Checked and saved. A quiz that has it already changes when you press its “New numbers”."
    return [news, *own_questions.replace_question(editing.home, editing.file, files)]


def _save_in_quiz(
    name: str, editing: Editing, files: dict[str, bytes], in_bank: bool, job: AppJob
) -> list[str]:
    file = editing.file if in_bank else None

    def edit(record: Record, listener: api.Listener) -> Record:
        if not file:
            path = own_questions.save_reworded(editing.home, files)[0]
            return api.edits.replace(record, sent_number(record), path, listener=listener)
        with own_questions.pretend_replaced(file, files):
            return api.edits.replace(record, sent_number(record), file.path, listener=listener)

    apply_edit(name, "editing a question", edit, job)
    return own_questions.replace_question(editing.home, file, files) if file else []


@_route("POST", "/abandon")
def abandon(name: str = "") -> Reply:
    with state().limit_reads():
        _open(name).drop_draft()
    return {"go": url_for(".show", **_place(name))}  # type: ignore[arg-type]


@pages.post("/questions/editor/picture")
def add_picture() -> Reply:
    file = request.files.get("file") or abort(400)
    picture = own_questions.save_picture(state().home, file.read())
    return {"swap": [render_template("question_editor/uploaded.html", picture=picture)]}


@pages.get("/questions/editor/number")
def read_number() -> Reply:
    """Say what is wrong with a number's name, range or formula, before its dialog closes."""
    try:
        value = Value.model_validate(request.args.to_dict())
    except ValueError:
        abort(400)
    value_formula(value, [*request.args.getlist("others"), value.name])
    return {}
