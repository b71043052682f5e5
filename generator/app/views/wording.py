"""Rewording one question of a quiz, which keeps its numbers."""

from dataclasses import replace
from pathlib import Path

from flask import Blueprint, render_template, request, url_for

from generator import api
from generator.app.fields import lines
from generator.app.guards import UPLOAD
from generator.app.live_question import faults_of, proof
from generator.app.previews import as_listed, edition
from generator.app.replies import Reply
from generator.app.state import desk
from generator.app.views.changes import changed
from generator.app.views.edit_forms import number_sent
from generator.app.views.jobs import as_job
from generator.app.workspace import rewording
from generator.app.workspace.boxes import Boxes
from generator.app.workspace.own_questions import keep_reworded, on_trial
from generator.app.workspace.preferences import put_by, unsent
from generator.errors import StatsheetError
from generator.files import read_bytes
from generator.record.answers import Choice, Written
from generator.record.document import Layout, Question, Record, Section
from generator.record.file import content_code
from generator.record.plain import plain_blocks, plain_text

pages = Blueprint("wording", __name__)


def _copy_sent() -> int | None:
    """The copy that was on show, to come back to."""
    return request.args.get("copy", None, int)


def _to_editor(name: str) -> Reply:
    return {"go": url_for("editor.show", name=name, copy=_copy_sent())}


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


def _unsent_name(name: str, record: Record) -> str:
    """What was typed belongs to the words and numbers that the question had at the time."""
    question = record.versions[0].questions[number_sent(record) - 1]
    return f"wording-{name}-{content_code(_printed_lines(question))}"


def _files(record: Record) -> dict[str, bytes]:
    """The reworded template first, and then its pictures."""
    boxes = Boxes(record, number_sent(record))
    source, typed = boxes.source, {key: lines(key) for key in request.form}
    files = {source.name: boxes.reword(typed).encode()}
    pictures = (Path(name).as_posix() for name in rewording.pictures(source))
    return files | {name: read_bytes(source.parent / name, UPLOAD) for name in pictures}


@pages.get("/quiz/<name>/reword")
def show(name: str) -> str:
    shown = edition(name)
    record = as_listed(shown.record)
    with desk().fenced():
        boxes = Boxes(record, number_sent(record))
    return render_template(
        "wording.html",
        shown=shown,
        copy=_copy_sent(),
        question=record.versions[0].questions[number_sent(record) - 1],
        passages=boxes.open,
        reasons=sorted(set(boxes.closed.values())),
        phrases=[passage for passage in boxes.open if "/phrases/" in passage.key],
        fields=unsent(desk().home, _unsent_name(name, record)),
    )


@pages.post("/quiz/<name>/reword/try")
def try_out(name: str) -> Reply:
    record = as_listed(edition(name).record)

    def make() -> Record:
        put_by(desk().home, _unsent_name(name, record), request.form.to_dict(flat=False))
        number, first = number_sent(record), record.versions[0]
        copy = next(each for each in record.copies if each.version == first.label)
        one = replace(record, versions=(first,), copies=(copy,), layout=Layout())
        with on_trial(desk().home, _files(record)) as paths:
            one = api.edits.replace(one, number, paths[0])
        alone = Section("", (one.versions[0].questions[number - 1],))
        return replace(one, versions=(replace(one.versions[0], sections=(alone,)),))

    reply, faults = proof(make)
    return reply | {"errors": faults}


@pages.post("/quiz/<name>/reword")
@as_job("Rewording")
def apply(job: api.Listener, name: str) -> Reply:
    home, typed_for = desk().home, list[str]()

    def edit(record: Record, listener: api.Listener) -> Record:
        typed_for.append(_unsent_name(name, record))
        path = keep_reworded(home, _files(record))[0]
        return api.edits.replace(record, number_sent(record), path, listener=listener)

    try:
        changed(name, "rewording a question", edit, job, None)
    except StatsheetError as error:
        return {"errors": faults_of(error)}
    put_by(home, typed_for[0], None)
    return _to_editor(name)


@pages.post("/quiz/<name>/reword/abandon")
def abandon(name: str) -> Reply:
    put_by(desk().home, _unsent_name(name, as_listed(edition(name).record)), None)
    return _to_editor(name)
