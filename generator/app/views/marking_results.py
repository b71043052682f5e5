"""How the class did, and what follows from it: downloads, the gradebook and a retake."""

from fnmatch import fnmatchcase

from flask import Blueprint, Response, abort, get_template_attribute, send_file, url_for

from generator import api
from generator.api import marking
from generator.app.asking import replies_sent
from generator.app.fields import table_sent, ticked, typed
from generator.app.markbook import Notes, opened, page, piece
from generator.app.replies import Reply
from generator.app.state import desk
from generator.app.views.editor import address_of
from generator.app.views.jobs import in_background
from generator.app.workspace import drafts
from generator.inputs.tables.upload import MAX_BYTES
from generator.marking import statistics
from generator.marking.gradebook import GradebookOrder
from generator.marking.gradebook_column import NeedsTotal
from generator.students.asking import Unsure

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
        limit=MAX_BYTES,
        questions={q.slot: q for v in book.record.versions[::-1] for q in v.questions}.values()
        if book.record.personal
        else book.record.versions[0].questions,
    )


@pages.post("/results")
def make(name: str) -> Reply:
    folder, file = desk().folder(name), typed("file")

    def work(listener: api.Listener) -> Reply:
        marking.write_result(folder, file, listener=listener)
        return {"download": url_for(".download", name=name, file=file)}

    return in_background("Writing the results", work)


@pages.get("/files/<file>")
def download(name: str, file: str) -> Response:
    for path in desk().folder(name).iterdir():
        if path.name == file and any(fnmatchcase(file, pattern) for pattern in _DOWNLOADS):
            return send_file(path, as_attachment=True)
    abort(404)


@pages.post("/gradebook")
def gradebook(name: str) -> Reply:
    export, notes = table_sent("gradebook", "Choose the gradebook's export."), Notes(api.Listener())
    order = GradebookOrder(
        export,
        typed("column"),
        typed("out_of"),
        ticked("overwrite"),
        replies_sent(),
        ticked("ask_again"),
    )
    try:
        path, filled = marking.fill_gradebook(desk().folder(name), order, listener=notes)
    except NeedsTotal as error:
        form = str(get_template_attribute("marking/asked.html", "total")())
        text = error.troubles[0].cause
        return {
            "ask": {"title": "What is it out of?", "text": text, "button": "Fill it", "form": form}
        }
    if filled.doubts:
        raise Unsure(filled.doubts)
    return {
        "swap": [piece("notes")(notes.heard)],
        "download": url_for(".download", name=name, file=path.name),
    }


@pages.post("/retake")
def retake(name: str) -> Reply:
    here, folder = desk(), desk().folder(name)

    def work(listener: api.Listener) -> Reply:
        with here.fenced():
            record = marking.draft_retake(
                folder, typed("below") or None, home=here.home, listener=listener
            )
        return {"go": address_of(drafts.begin(record, here.home))}

    return in_background("Making the retake", work)
