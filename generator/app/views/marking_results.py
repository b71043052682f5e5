"""How the class did, and what follows from it: downloads, gradebooks, retakes, regrading."""

from fnmatch import fnmatchcase

from flask import Blueprint, Response, abort, request, send_file, url_for

from generator import api
from generator.api import marking
from generator.app.fields import TABLE_LIMIT, is_ticked, param, sent_replies, sent_table
from generator.app.jobs import AppJob
from generator.app.markbook import fragment, open_markbook, render_page
from generator.app.previews import edit_via_copy
from generator.app.replies import Confirm, Reply, offer_undo
from generator.app.state import state
from generator.app.views.edit_forms import sent_number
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
    items = statistics.answer_stats(book)
    return render_page(
        "results",
        name,
        book,
        items=items,
        spread=statistics.score_spread(book),
        columns=statistics.breakdown(book, items),
        slips=statistics.tally_mistakes(book, items),
        reteach=[
            (item, statistics.tally_mistakes(book, [item]))
            for item in statistics.weakest_answers(items)
        ],
        well=statistics.RETEACH_BELOW,
        limit=TABLE_LIMIT,
        questions={q.slot: q for v in book.record.versions[::-1] for q in v.questions}.values()
        if book.record.personal
        else book.record.versions[0].questions,
    )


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
    order = GradebookRequest(
        export,
        param("column"),
        param("out_of"),
        is_ticked("overwrite"),
        sent_replies(),
        is_ticked("ask_again"),
    )
    try:
        path, filled = marking.fill_gradebook(state().folder(name), order, listener=job)
    except NeedsTotal as error:
        text = error.troubles[0].cause
        raise Confirm("What is it out of?", text, "Fill it", form=fragment("total")()) from error
    if filled.doubts:
        raise api.Unsure(filled.doubts)
    return {
        "swap": [fragment("notes")(job.notices)],
        "download": url_for(".download", name=name, file=path.name),
    }


@pages.post("/retake")
@as_job("Making the retake")
def retake(job: AppJob, name: str) -> Reply:
    folder, below = state().folder(name), param("below") or None
    with state().limit_reads():
        record = marking.draft_retake(folder, below, home=state().home, listener=job)
    return state().start_quiz(record)


def _sent_slot() -> int:
    slot = request.form.get("slot", type=int)
    return abort(400) if slot is None else slot


@pages.post("/points")
@as_job("Rescoring")
def set_points(job: AppJob, name: str) -> Reply:
    folder, home, slot, was = state().folder(name), state().home, _sent_slot(), list[str]()

    def edit(record: Record) -> Record:
        holders = (
            at for at, (_, each) in enumerate(record.handouts()) if slot_questions([each], slot)
        )
        was.extend(
            format_points(question.points) for question in slot_questions(record.versions, slot)
        )
        return edit_via_copy(
            record,
            next(holders, 0),
            lambda led: api.edits.points(led, sent_number(led), param("points")),
        )

    draft = drafts.change(folder, edit, "changing points", home=home, agreed=True, listener=job)
    reply = Reply(go=url_for(".show", name=name))
    if format_points(slot_questions(draft.record.versions, slot)[0].points) != was[0]:
        reply |= offer_undo(url_for(".set_points", name=name), slot=str(slot), points=was[0])
    return reply


@pages.post("/credit")
def credit(name: str) -> Reply:
    given = is_ticked("given")
    hand_marking.credit_question(state().folder(name), _sent_slot(), param("template"), given=given)
    fields = {
        "slot": str(_sent_slot()),
        "template": param("template"),
        "given": "" if given else "1",
    }
    news = "Everyone who sat it has the points." if given else "It is scored by its answers."
    undo = offer_undo(url_for(".credit", name=name), news, **fields)
    return undo | {"go": url_for(".show", name=name)}
