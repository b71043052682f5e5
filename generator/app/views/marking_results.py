"""How the class did, and what follows from it: downloads, gradebooks, retakes, regrading."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from flask import Blueprint, Response, abort, get_template_attribute, request, send_file, url_for

from generator import api
from generator.api import marking
from generator.app.fields import int_param, is_ticked, param, sent_replies, sent_table
from generator.app.jobs import AppJob
from generator.app.markbook import fragment, open_markbook, render_page
from generator.app.previews import download_title, edit_via_copy
from generator.app.replies import Confirm, Reply, offer_undo
from generator.app.score_table import ORDERS, score_rows
from generator.app.state import state
from generator.app.views.edit_forms import EDITS
from generator.app.views.jobs import as_job
from generator.app.workspace import drafts, hand_marking
from generator.marking import statistics
from generator.marking.book import Markbook
from generator.marking.gradebook import GradebookRequest
from generator.marking.gradebook_column import NeedsTotal
from generator.marking.tables import format_points
from generator.record.document import Record
from generator.record.keys import make_key
from generator.sheets.versions import slot_questions
from generator.words import count_of

pages = Blueprint("marking_results", __name__, url_prefix="/quiz/<name>/marks")

_DOWNLOADS = (*marking.RESULTS, marking.GRADEBOOKS)


@pages.get("/results")
def show(name: str) -> str:
    folder, book = open_markbook(name)
    order, descending = param("sort") if param("sort") in ORDERS else "roster", is_ticked("down")
    notices, dismissed = _notices(folder, book)
    versions = book.record.versions
    # On a retake, each student has only some of the questions.
    listed = versions[::-1] if book.record.personal else versions[:1]
    questions = {q.slot: q for version in listed for q in version.questions}.values()
    return render_page(
        "results",
        name,
        book,
        questions=questions,
        statistics=statistics,
        rows=score_rows(book, order, descending=descending),
        order=order,
        descending=descending,
        notices=notices,
        dismissed=len(dismissed),
        column=marking.gradebook_column(folder, book),
        finals={} if book.first else marking.final_grades(folder, book),
        retakes=_retake_links(folder, book),
    )


def _retake_links(folder: Path, book: Markbook) -> list[tuple[str, str]]:
    """Return the address of each retake's results, and its title."""
    retakes, home = marking.find_retakes(folder, book), state().home
    return [
        (url_for(".show", name=state().build_name(entry.folder)), entry.title)
        for entry in (api.history(home) if retakes else ())
        if (home / entry.folder).resolve() in retakes
    ]


def _by_digest(lines: Iterable[str]) -> dict[str, str]:
    return {make_key(line): line for line in lines}


def _notices(folder: Path, book: Markbook) -> tuple[dict[str, dict[str, str]], set[str]]:
    """Return each kind's notices to show, and the digests of those that stand but are dismissed."""
    waiting = (
        f"{count_of(book.open, 'answer')} still open. "
        "A paper has no score until all of its answers are marked."
    )
    kinds = {"open": _by_digest([waiting] * bool(book.open)), "papers": _by_digest(book.troubles())}
    dismissed = marking.dismissed_notices(folder) & {d for lines in kinds.values() for d in lines}
    shown = {
        kind: {digest: line for digest, line in lines.items() if digest not in dismissed}
        for kind, lines in kinds.items()
    }
    return shown, dismissed


def _piece(macro: str, *arguments: object) -> str:
    return str(get_template_attribute("marking/scores.html", macro)(*arguments))


def _swap_notices(name: str, folder: Path, book: Markbook, kind: str = "") -> Reply:
    shown, dismissed = _notices(folder, book)
    heir = "" if shown.get(kind) else kind
    return {
        "swap": [_piece("notices", name, shown), _piece("dismissed", name, len(dismissed), heir)]
    }


@pages.post("/results/dismiss")
def dismiss(name: str) -> Reply:
    """Dismiss the notices that the teacher saw, and none that has come since."""
    if param("kind") == "gradebook":
        return {"swap": [_piece("gradebook_notes", name, {})]}
    folder, book = open_markbook(name)
    _, dismissed = _notices(folder, book)
    marking.set_dismissed_notices(folder, dismissed.union(request.form.getlist("notice")))
    return _swap_notices(name, folder, book, param("kind"))


@pages.post("/results/dismissed")
def show_dismissed(name: str) -> Reply:
    folder, book = open_markbook(name)
    marking.set_dismissed_notices(folder, ())
    return _swap_notices(name, folder, book)


@pages.post("/results")
@as_job("Writing the results")
def make(job: AppJob, name: str) -> Reply:
    marking.write_result(state().folder(name), param("file"), listener=job)
    return {"download": url_for(".download", name=name, file=param("file"))}


@pages.get("/files/<file>")
def download(name: str, file: str) -> Response:
    for path in state().folder(name).iterdir():
        if path.name == file and any(fnmatchcase(file, pattern) for pattern in _DOWNLOADS):
            title = download_title(state().draft(name).record)
            return send_file(path, as_attachment=True, download_name=f"{title}-{file}")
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
    return {"swap": [_piece("gradebook_notes", name, _by_digest(job.notices))], "download": address}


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
