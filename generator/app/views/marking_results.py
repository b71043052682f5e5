"""How the class did, and what follows from it: downloads, gradebooks, retakes, regrading."""

from fnmatch import fnmatchcase

from flask import Blueprint, Response, abort, send_file, url_for

from generator import api
from generator.api import marking
from generator.app.fields import int_param, is_ticked, param, sent_replies, sent_table
from generator.app.jobs import AppJob
from generator.app.markbook import fragment, open_markbook, render_page
from generator.app.previews import edit_via_copy
from generator.app.replies import Confirm, Reply, offer_undo
from generator.app.state import state
from generator.app.views.edit_forms import EDITS
from generator.app.views.jobs import as_job
from generator.app.workspace import drafts, hand_marking
from generator.marking import statistics
from generator.marking.gradebook import GradebookRequest
from generator.marking.gradebook_column import NeedsTotal
from generator.marking.tables import format_points
from generator.record.document import Record
from generator.sheets.versions import slot_questions

pages = Blueprint("marking_results", __name__, url_prefix="/quiz/<name>/marks")

_DOWNLOADS = (*marking.RESULTS, marking.GRADEBOOKS)


@pages.get("/results")
def show(name: str) -> str:
    _, book = open_markbook(name)
    versions = book.record.versions
    # On a retake, each student has only some of the questions.
    listed = versions[::-1] if book.record.personal else versions[:1]
    questions = {q.slot: q for version in listed for q in version.questions}.values()
    return render_page("results", name, book, questions=questions, statistics=statistics)


@pages.post("/results")
@as_job("Writing the results")
def make(job: AppJob, name: str) -> Reply:
    marking.write_result(state().folder(name), param("file"), listener=job)
    return {"download": url_for(".download", name=name, file=param("file"))}


@pages.get("/files/<file>")
def download(name: str, file: str) -> Response:
    for path in state().folder(name).iterdir():
        if path.name == file and any(fnmatchcase(file, pattern) for pattern in _DOWNLOADS):
            return send_file(path, as_attachment=True)
    abort(404)


@pages.post("/gradebook")
def gradebook(name: str) -> Reply:
    export, job = sent_table("gradebook", "Choose the gradebook's export."), AppJob()
    overwrite, ask_again = is_ticked("overwrite"), is_ticked("ask_again")
    column, out_of = param("column"), param("out_of")
    order = GradebookRequest(export, column, out_of, overwrite, sent_replies(), ask_again)
    try:
        path, filled = marking.fill_gradebook(state().folder(name), order, listener=job)
    except NeedsTotal as error:
        text = error.troubles[0].cause
        raise Confirm("What is it out of?", text, "Fill it", form=fragment("total")) from error
    if filled.doubts:
        raise api.Unsure(filled.doubts)
    address = url_for(".download", name=name, file=path.name)
    return {"swap": [fragment("notes", job.notices)], "download": address}


@pages.post("/retake")
@as_job("Making the retake")
def retake(job: AppJob, name: str) -> Reply:
    folder, below = state().folder(name), param("below") or None
    with state().limit_reads():
        record = marking.draft_retake(folder, below, home=state().home, listener=job)
    draft = drafts.create(record, state().home)
    marking.link_retake(draft.folder, folder, home=state().home)
    return state().go_to(draft)


@pages.post("/points")
@as_job("Rescoring")
def set_points(job: AppJob, name: str) -> Reply:
    folder, home, slot, was = state().folder(name), state().home, int_param("slot"), list[str]()
    label, change_points = EDITS["points"]

    def edit(record: Record) -> Record:
        was.extend(format_points(each.points) for each in slot_questions(record.versions, slot))
        handouts = enumerate(record.handouts())
        copy = next((at for at, (_, each) in handouts if slot_questions([each], slot)), 0)
        return edit_via_copy(record, copy, lambda listed: change_points(listed, job))

    draft = drafts.change(folder, edit, label, home=home, agreed=True, listener=job)
    reply = Reply(go=url_for(".show", name=name))
    if format_points(slot_questions(draft.record.versions, slot)[0].points) != was[0]:
        reply |= offer_undo(url_for(".set_points", name=name), slot=str(slot), points=was[0])
    return reply


@pages.post("/credit")
def credit(name: str) -> Reply:
    slot, template, given = int_param("slot"), param("template"), is_ticked("given")
    hand_marking.credit_question(state().folder(name), slot, template, given=given)
    fields = {"slot": str(slot), "template": template, "given": "" if given else "1"}
    news = "Everyone who sat it has the points." if given else "It is scored by its answers."
    undo = offer_undo(url_for(".credit", name=name), news, **fields)
    return undo | {"go": url_for(".show", name=name)}
