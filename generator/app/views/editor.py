"""One quiz: its questions and options beside its pages, and its earlier editions."""

from datetime import datetime

from flask import Blueprint, render_template, request

from generator import api
from generator.app.previews import Edition, as_listed, edition
from generator.app.replies import Reply, faults_in
from generator.app.state import desk
from generator.app.views.jobs import as_job
from generator.app.views.viewer import viewer_facts, viewer_pieces
from generator.app.workspace.classes import class_of, class_shelf, is_dealt_to
from generator.app.workspace.drafts import Draft, revision_of
from generator.errors import StatsheetError
from generator.record.document import Record
from generator.record.file import NAME

pages = Blueprint("editor", __name__)


def present(draft: Draft) -> Edition:
    return Edition(desk().name_of(draft.folder), 0, draft.folder, draft.revision, draft.record)


def _class_facts(draft: Draft) -> dict[str, object]:
    record, shelf = draft.record, class_shelf(desk().home)
    named = sum(bool(copy.student) for copy in record.copies)
    kept, listed = (class_of(desk().home, record) if named else None) or (None, None)
    classes = [(each.key, each.name) for each in shelf.all()]
    if named and not kept:
        classes.insert(0, ("same", record.plan.class_name or f"The same {named} students"))
    outdated = listed and not record.plan.retake and not is_dealt_to(record, listed)
    roster = kept.key if kept else "same" if named else ""
    return {"classes": classes, "roster": roster, "outdated": outdated}


def _chosen_facts(record: Record) -> dict[str, object]:
    """Only the question that is open has its template read."""
    slot = request.values.get("chosen", None, int)
    for question in record.versions[0].questions:
        if question.slot == slot:
            try:
                with desk().fenced():
                    stories = api.edits.stories(record, question.number)
                return {"chosen": slot, "stories": stories}
            except StatsheetError as error:
                return {"chosen": slot, "troubles": faults_in(error, desk().home)}
    return {"chosen": None}


def _facts(draft: Draft) -> dict[str, object]:
    earlier = [
        (int(path.parent.name), datetime.fromtimestamp(path.stat().st_mtime))
        for path in api.editions(draft.folder)[1:]
    ]
    listed = as_listed(draft.record)
    facts = {
        "draft": draft,
        "earlier": earlier,
        "listed": listed.versions[0],
        "personal": draft.record.personal,
        "now": api.edits.in_force(draft.record),
    }
    return viewer_facts(present(draft)) | facts | _class_facts(draft) | _chosen_facts(listed)


def redrawn(draft: Draft, listener: api.Listener) -> list[str]:
    """Every piece of the editor that a change can touch."""
    shown, facts = viewer_pieces(present(draft), listener), _facts(draft)
    controls = "editor_title.html", "editor_state.html", "outline.html", "options.html"
    return [*shown, *(render_template(piece, **facts) for piece in controls)]


@pages.get("/quiz/<name>")
def show(name: str) -> str:
    if request.args.get("earlier"):
        shown = edition(name)
        when = datetime.fromtimestamp((shown.folder / NAME).stat().st_mtime)
        return render_template("earlier.html", when=when, **viewer_facts(shown))
    return render_template("editor.html", **_facts(desk().draft(name)))


@pages.get("/quiz/<name>/whole")
@as_job("Setting the page")
def refresh(job: api.Listener, name: str) -> Reply:
    return {"swap": redrawn(desk().draft(name), job)}


@pages.get("/quiz/<name>/outline")
def outline(name: str) -> Reply:
    return {"swap": [render_template("outline.html", **_facts(desk().draft(name)))]}


@pages.get("/quiz/<name>/revision")
def revision(name: str) -> dict[str, str]:
    """Asked every few seconds, to catch changes made in another tab or at the command line."""
    return {"revision": revision_of(desk().folder(name) / NAME)}
