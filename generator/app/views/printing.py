"""Printing and downloading. Either makes the edition one that is kept."""

from io import BytesIO

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for

from generator import api
from generator.app.fields import is_ticked, param
from generator.app.jobs import AppJob
from generator.app.previews import READER_DOWNLOADS, print_edition
from generator.app.replies import Reply, strip_home
from generator.app.state import state
from generator.app.views.changes import STALE
from generator.app.views.editor import render_editor
from generator.app.views.jobs import as_job
from generator.app.workspace.drafts import StaleRevision

pages = Blueprint("printing", __name__)

_SHOWN_TYPES = {".pdf": "application/pdf", ".png": "image/png"}


@pages.post("/quiz/<name>/print/<what>")
@as_job("Getting it ready")
def prepare(job: AppJob, name: str, what: str) -> Reply:
    if what not in ("copies", "key", "copy", "copy-key", *READER_DOWNLOADS, *api.FORMATS):
        abort(404)
    try:
        shown, file = print_edition(name, what, param("revision"), job)
    except StaleRevision:
        return {"errors": [{"message": STALE}], "swap": render_editor(state().draft(name), job)}
    # They belong in the dialog, where they stay, and not among the passing messages.
    notices = [strip_home(notice, state().home) for notice in dict.fromkeys(job.notices)]
    job.notices.clear()
    form = api.FORMATS.get(what)
    facts = {"shown": shown, "file": file, "form": form, "notices": notices}
    notes = render_template("print_notes.html", what=what if form else "paper", **facts)
    editor = [] if shown.earlier else render_editor(state().draft(name), api.Listener())
    reply = Reply(swap=[*editor, notes])
    key = f"{shown.revision}-{what}-{request.values.get('seat', -1, int)}"
    state().file_cache.put(key, file)
    address = url_for(".fetch", key=key, file=file.name)
    return reply | ({"show": address} if is_ticked("show") else {"download": f"{address}?save=1"})


@pages.get("/files/<key>/<file>")
def fetch(key: str, file: str) -> Response | tuple[str, int]:
    if not (cached := state().file_cache.get(key)):
        message = "This file was ready for a while only. Print it again from its quiz."
        return render_template("trouble.html", errors=[{"message": message}], status=404), 404
    shown_as = _SHOWN_TYPES.get(cached.name[-4:])
    return send_file(
        BytesIO(cached.content),
        shown_as or "application/octet-stream",
        as_attachment=not shown_as or "save" in request.args,
        download_name=cached.name,
    )
