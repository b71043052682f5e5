"""Rewording one question of a quiz, which keeps its numbers."""

from dataclasses import replace
from pathlib import Path

from flask import Blueprint, render_template, request, url_for

from generator import api
from generator.app.fields import textarea
from generator.app.guards import UPLOAD
from generator.app.jobs import AppJob
from generator.app.live_question import live_preview, question_errors
from generator.app.previews import listed_record, open_edition
from generator.app.replies import Reply
from generator.app.state import state
from generator.app.views.changes import apply_edit
from generator.app.views.edit_forms import sent_number, sent_question
from generator.app.views.jobs import as_job
from generator.app.workspace import rewording
from generator.app.workspace.boxes import RewordingForm
from generator.app.workspace.own_questions import save_reworded, temporary_files
from generator.app.workspace.preferences import load_form, save_form
from generator.errors import StatsheetError
from generator.files import read_bytes
from generator.record.answers import Choice, Written
from generator.record.document import Layout, Question, Record, Section
from generator.record.file import content_code
from generator.record.plain import plain_blocks, plain_text

pages = Blueprint("wording", __name__)


def _to_editor(name: str) -> Reply:
    """Go back to the editor, at the copy that was on show."""
    return {"go": url_for("editor.show", name=name, copy=request.args.get("copy", None, int))}


def _printed_lines(question: Question) -> list[str]:
    blocks = [question.stem]
    texts = []
    for part in question.parts:
        blocks += [part.ask, part.solution]
        if isinstance(part.answer, Choice):
            blocks += [option.content for option in part.answer.options]
        elif isinstance(part.answer, Written):
            texts.append(plain_text(part.answer.model))
        texts += [plain_text(line.text) for line in part.rubric]
    return "\n".join((*map(plain_blocks, blocks), *texts)).splitlines()


def _form_name(name: str, record: Record) -> str:
    """Return the name for saving the form, which is tied to the question's words and numbers."""
    return f"wording-{name}-{content_code(_printed_lines(sent_question(record)))}"


def _reworded_files(record: Record) -> dict[str, bytes]:
    """Return the reworded template and then its pictures, by file name."""
    boxes = RewordingForm(record, sent_number(record))
    source, typed = boxes.source, {key: textarea(key) for key in request.form}
    files = {source.name: boxes.reword(typed).encode()}
    pictures = (Path(name).as_posix() for name in rewording.picture_names(source))
    return files | {name: read_bytes(source.parent / name, UPLOAD) for name in pictures}


@pages.get("/quiz/<name>/reword")
def show(name: str) -> str:
    shown = open_edition(name)
    record = listed_record(shown.record)
    with state().limit_reads():
        boxes = RewordingForm(record, sent_number(record))
    facts = {"shown": shown, "question": sent_question(record), "boxes": boxes}
    fields = load_form(state().home, _form_name(name, record))
    return render_template("wording.html", fields=fields, **facts)


@pages.post("/quiz/<name>/reword/try")
def try_out(name: str) -> Reply:
    record = listed_record(open_edition(name).record)

    def make() -> Record:
        save_form(state().home, _form_name(name, record), request.form.to_dict(flat=False))
        number, first = sent_number(record), record.versions[0]
        copy = next(each for each in record.copies if each.version == first.label)
        one = replace(record, versions=(first,), copies=(copy,), layout=Layout())
        with temporary_files(state().home, _reworded_files(record)) as paths:
            one = api.edits.replace(one, number, paths[0])
        alone = Section("", (one.versions[0].questions[number - 1],))
        return replace(one, versions=(replace(one.versions[0], sections=(alone,)),))

    reply, faults = live_preview(make)
    return reply | {"errors": faults}


@pages.post("/quiz/<name>/reword")
@as_job("Rewording")
def apply(job: AppJob, name: str) -> Reply:
    home, typed_for = state().home, list[str]()

    def edit(record: Record, listener: api.Listener) -> Record:
        typed_for.append(_form_name(name, record))
        path = save_reworded(home, _reworded_files(record))[0]
        return api.edits.replace(record, sent_number(record), path, listener=listener)

    try:
        apply_edit(name, "rewording a question", edit, job)
    except StatsheetError as error:
        return {"errors": question_errors(error)}
    save_form(home, typed_for[0], None)
    return _to_editor(name)


@pages.post("/quiz/<name>/reword/abandon")
def abandon(name: str) -> Reply:
    save_form(state().home, _form_name(name, listed_record(open_edition(name).record)), None)
    return _to_editor(name)
