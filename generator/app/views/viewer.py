"""The pages beside the editor."""

from flask import Blueprint, Response, abort, render_template, request

from generator import api
from generator.app import previews
from generator.app.pages import page_picture
from generator.app.previews import OpenEdition, open_edition, render_preview, sent_view
from generator.app.replies import Reply, form_errors
from generator.app.state import state
from generator.app.views.jobs import as_job
from generator.errors import StatsheetError

pages = Blueprint("viewer", __name__)

WIDTHS = (832, 1248, 1664)


def viewer_context(shown: OpenEdition) -> dict[str, object]:
    record = shown.record
    view = sent_view(record)
    version = list(record.handouts())[view.copy][1]
    sides, labels = previews.view_sides(record), previews.copy_labels(record)
    facts = {"shown": shown, "record": record, "view": view, "version": version}
    return facts | {"sides": sides, "labels": labels, "widths": WIDTHS}


def render_viewer(shown: OpenEdition, listener: api.Listener) -> list[str]:
    facts, view = viewer_context(shown), sent_view(shown.record)
    key, cache, pdfs = previews.preview_key(shown, view), state().file_cache, shown.pdfs(listener)
    try:
        facts["file"] = cache.get(key) or cache.put(key, render_preview(pdfs, view))
        facts["length"] = previews.describe_length(pdfs, view.copy)
        facts["pile"] = previews.describe_pile(pdfs)
    except StatsheetError as error:
        facts["errors"] = form_errors(error, state().home)
    pieces = "viewer_bar.html", "viewer_pages.html", "totals.html", "print_choices.html"
    return [render_template(piece, key=key, **facts) for piece in pieces]


@pages.get("/quiz/<name>/pages")
@as_job("Setting the page")
def show(job: api.Listener, name: str) -> Reply:
    return {"swap": render_viewer(open_edition(name), job)}


@pages.get("/pages/<key>/<int:index>.png")
def picture(key: str, index: int) -> Response:
    file, width = state().file_cache.get(key), request.args.get("width", WIDTHS[0], int)
    if not file or index not in dict(file.pages) or width not in WIDTHS:
        abort(404)
    return Response(page_picture(file.content, index, width), mimetype="image/png")
