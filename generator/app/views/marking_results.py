"""How the class did, and what follows from it: downloads, gradebooks, retakes, regrading."""

from fnmatch import fnmatchcase

from flask import Blueprint, Response, abort, request, send_file, url_for

from generator import api
from generator.api import marking
from generator.app.fields import TABLE_LIMIT, replies_sent, table_sent, ticked, typed
from generator.app.jobs import Job
from generator.app.markbook import opened, page, piece
from generator.app.previews import edited_from
from generator.app.replies import Asking, Reply, offer_undo
from generator.app.state import desk
from generator.app.views.edit_forms import number_sent
from generator.app.views.jobs import as_job
from generator.app.workspace import drafts, hand_marking
from generator.marking import statistics
from generator.marking.gradebook import GradebookOrder
from generator.marking.gradebook_column import NeedsTotal
from generator.marking.tables import points_text
from generator.record.document import Record
from generator.sheets.filling import in_slot

pages = Blueprint("marking_results", __name__, url_prefix="/quiz/<name>/marks")

_DOWNLOADS = (*marking.RESULTS, marking.GRADEBOOKS)


@pages.get("/results")
def show(name: str) -> str:
    _, book = opened(name)
    items = statistics.items(book)
    return page(
        "results",
        name,
        book,
        items=items,
        spread=statistics.spread(book),
        columns=statistics.breakdown(book, items),
        slips=statistics.slips(book, items),
        reteach=[(item, statistics.slips(book, [item])) for item in statistics.to_reteach(items)],
        well=statistics.RETEACH_BELOW,
        limit=TABLE_LIMIT,
        questions={q.slot: q for v in book.record.versions[::-1] for q in v.questions}.values()
        if book.record.personal
        else book.record.versions[0].questions,
    )


@pages.post("/results")
@as_job("Writing the results")
def make(job: Job, name: str) -> Reply:
    marking.write_result(desk().folder(name), typed("file"), listener=job)
    return {"download": url_for(".download", name=name, file=typed("file"))}


@pages.get("/files/<file>")
def download(name: str, file: str) -> Response:
    for path in desk().folder(name).iterdir():
        if path.name == file and any(fnmatchcase(file, pattern) for pattern in _DOWNLOADS):
            return send_file(path, as_attachment=True)
    abort(404)


@pages.post("/gradebook")
def gradebook(name: str) -> Reply:
    export, job = table_sent("gradebook", "Choose the gradebook's export."), Job()
    order = GradebookOrder(
        export,
        typed("column"),
        typed("out_of"),
        ticked("overwrite"),
        replies_sent(),
        ticked("ask_again"),
    )
    try:
        path, filled = marking.fill_gradebook(desk().folder(name), order, listener=job)
    except NeedsTotal as error:
        text = error.troubles[0].cause
        raise Asking("What is it out of?", text, "Fill it", form=piece("total")()) from error
    if filled.doubts:
        raise api.Unsure(filled.doubts)
    return {
        "swap": [piece("notes")(job.notices)],
        "download": url_for(".download", name=name, file=path.name),
    }


@pages.post("/retake")
@as_job("Making the retake")
def retake(job: Job, name: str) -> Reply:
    folder, below = desk().folder(name), typed("below") or None
    with desk().fenced():
        record = marking.draft_retake(folder, below, home=desk().home, listener=job)
    return desk().begin(record)


def _slot() -> int:
    slot = request.form.get("slot", type=int)
    return abort(400) if slot is None else slot


@pages.post("/points")
@as_job("Rescoring")
def set_points(job: Job, name: str) -> Reply:
    folder, home, slot, was = desk().folder(name), desk().home, _slot(), list[str]()

    def edit(record: Record) -> Record:
        holders = (at for at, (_, each) in enumerate(record.handouts()) if in_slot([each], slot))
        was.extend(points_text(question.points) for question in in_slot(record.versions, slot))
        return edited_from(
            record,
            next(holders, 0),
            lambda led: api.edits.points(led, number_sent(led), typed("points")),
        )

    draft = drafts.change(folder, edit, "changing points", home=home, agreed=True, listener=job)
    reply = Reply(go=url_for(".show", name=name))
    if points_text(in_slot(draft.record.versions, slot)[0].points) != was[0]:
        reply |= offer_undo(url_for(".set_points", name=name), slot=str(slot), points=was[0])
    return reply


@pages.post("/credit")
def credit(name: str) -> Reply:
    given = ticked("given")
    hand_marking.credit_question(desk().folder(name), _slot(), typed("template"), given=given)
    fields = {"slot": str(_slot()), "template": typed("template"), "given": "" if given else "1"}
    news = "Everyone who sat it has the points." if given else "It is scored by its answers."
    undo = offer_undo(url_for(".credit", name=name), news, **fields)
    return undo | {"go": url_for(".show", name=name)}
