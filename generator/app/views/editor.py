"""One quiz: its questions and options beside its pages, and its earlier editions."""

from datetime import datetime

from flask import Blueprint, render_template, request

from generator import api
from generator.app.previews import OpenEdition, listed_record, open_edition
from generator.app.replies import Reply, form_errors
from generator.app.state import state
from generator.app.views.edit_forms import sent_question
from generator.app.views.jobs import as_job
from generator.app.views.start import class_choices
from generator.app.views.viewer import render_viewer, viewer_context
from generator.app.workspace.classes import class_name_of, find_class, is_dealt_to
from generator.app.workspace.drafts import Draft, revision_of
from generator.errors import StatsheetError
from generator.record.document import Record
from generator.record.file import NAME

pages = Blueprint("editor", __name__)


def current_edition(draft: Draft) -> OpenEdition:
    name = state().build_name(draft.folder)
    return OpenEdition(name, 0, draft.folder, draft.revision, draft.record)


def _class_context(record: Record) -> dict[str, object]:
    named = sum(bool(copy.student) for copy in record.copies)
    file, listed = (find_class(state().home, record) if named else None) or (None, None)
    classes = class_choices()
    if named and not file:
        name = class_name_of(state().home, record)
        classes.insert(0, ("same", name or f"The same {named} students"))
    is_for_some = record.plan.retake or record.plan.review
    outdated = listed and not is_for_some and not is_dealt_to(record, listed)
    roster = file.key if file else "same" if named else ""
    return {"classes": classes, "roster": roster, "outdated": outdated}


def _chosen_context(record: Record) -> dict[str, object]:
    """Return the stories for the open question. No other question's template is read."""
    if (slot := request.values.get("chosen", None, int)) is None:
        return {}
    try:
        with state().limit_reads():
            stories = api.edits.stories(record, sent_question(record, "chosen").number)
    except StatsheetError as error:
        return {"chosen": slot, "troubles": form_errors(error, state().home)}
    return {"chosen": slot, "stories": stories}


def _context(draft: Draft) -> dict[str, object]:
    record, listed = draft.record, listed_record(draft.record)
    earlier = [
        (int(path.parent.name), datetime.fromtimestamp(path.stat().st_mtime))
        for path in api.editions(draft.folder)[1:]
    ]
    facts = viewer_context(current_edition(draft)) | _class_context(record)
    facts |= {"draft": draft, "earlier": earlier, "now": api.edits.in_force(record)}
    return facts | {"listed": listed.versions[0]} | _chosen_context(listed)


def render_editor(draft: Draft, listener: api.Listener) -> list[str]:
    """Render every fragment of the editor that a change can touch."""
    shown, facts = render_viewer(current_edition(draft), listener), _context(draft)
    controls = "editor_title.html", "editor_state.html", "outline.html", "options.html"
    return [*shown, *(render_template(piece, **facts) for piece in controls)]


@pages.get("/quiz/<name>")
def show(name: str) -> str:
    if request.args.get("earlier"):
        shown = open_edition(name)
        when = datetime.fromtimestamp((shown.folder / NAME).stat().st_mtime)
        return render_template("earlier.html", when=when, **viewer_context(shown))
    return render_template("editor.html", **_context(state().draft(name)))


@pages.get("/quiz/<name>/whole")
@as_job("Setting the page")
def refresh(job: api.Listener, name: str) -> Reply:
    return {"swap": render_editor(state().draft(name), job)}


@pages.get("/quiz/<name>/outline")
def outline(name: str) -> Reply:
    return {"swap": [render_template("outline.html", **_context(state().draft(name)))]}


@pages.get("/quiz/<name>/revision")
def revision(name: str) -> dict[str, str]:
    """Return the revision, which is polled to catch changes from another tab or a command."""
    return {"revision": revision_of(state().folder(name) / NAME)}
