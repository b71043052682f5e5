"""Printing and downloading. Either makes the edition one that is kept."""

from io import BytesIO

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for

from generator import api
from generator.app.cache import File
from generator.app.fields import ticked, typed
from generator.app.previews import Edition, edition, view_of
from generator.app.replies import Reply
from generator.app.state import desk
from generator.app.views.changes import STALE
from generator.app.views.editor import redrawn
from generator.app.views.jobs import in_background
from generator.app.views.viewer import copy_labels
from generator.app.workspace import drafts
from generator.builds.folder import locked, own_files
from generator.builds.printed import keep_printed
from generator.writers.exports import FORMATS
from generator.writers.names import slug

pages = Blueprint("printing", __name__)


@pages.app_context_processor
def _formats() -> dict[str, object]:
    return {"formats": FORMATS}


def _made(shown: Edition, what: str, listener: api.Listener) -> File:
    record, papers = shown.record, shown.papers
    title = "-".join(filter(None, map(slug, (record.title, record.plan.class_name)))) or record.kind
    if what in FORMATS:
        names = FORMATS[what].names
        ending = names[0].format(kind=record.kind) if len(names) == 1 else f"{what}.zip"
        content = api.render(record, what, engine=papers.engine, listener=listener)
        return File(f"{title}-{ending}", content)
    unset = not own_files(shown.folder) & {f"{record.kind}.pdf", "key.pdf"}
    if unset and what != "copy" and not shown.earlier:
        api.save(record, shown.folder, home=desk().home, engine=papers.engine, listener=listener)
    if what == "key":
        return File(f"{title}-key.pdf", papers.key(listener))
    if what == "copy":
        index = view_of(record).copy
        file = File(f"{title}-{slug(copy_labels(record)[index])}.pdf", papers.copy(index, listener))
    else:
        file = File(f"{title}.pdf", papers.copies(listener))
    if not papers.saved_copies:
        keep_printed(desk().folder(shown.name), record, file.content)
    return file


@pages.post("/quiz/<name>/print/<what>")
def prepare(name: str, what: str) -> Reply:
    home, folder = desk().home, desk().folder(name)
    if what not in ("copies", "key", "copy", *FORMATS):
        abort(404)

    def work(listener: api.Listener) -> Reply:
        with locked(folder):
            shown = edition(name)
            # What is printed must be what was on the screen.
            if shown.revision != typed("revision"):
                now = drafts.open_draft(folder, home)
                return {"errors": [{"message": STALE}], "swap": redrawn(now, listener)}
            file = _made(shown, what, listener)
            draft = None if shown.earlier else drafts.mark_printed(folder, home)
        reply: Reply = {"swap": redrawn(draft, api.Listener()) if draft else []}
        key = f"{shown.revision}-{what}-{view_of(shown.record).copy}"
        desk().held.put(key, file)
        address = url_for(".fetch", key=key, file=file.name)
        return reply | ({"show": address} if ticked("show") else {"download": f"{address}?save=1"})

    return in_background("Getting it ready", work)


@pages.get("/files/<key>/<file>")
def fetch(key: str, file: str) -> Response | tuple[str, int]:
    if not (held := desk().held.get(key)):
        errors = [
            {"message": "This file was ready for a while only. Print it again from its quiz."}
        ]
        return render_template("trouble.html", errors=errors, status=404), 404
    pdf = held.name.endswith(".pdf")
    return send_file(
        BytesIO(held.content),
        "application/pdf" if pdf else "application/octet-stream",
        as_attachment=not pdf or "save" in request.args,
        download_name=held.name,
    )
