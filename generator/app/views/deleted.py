"""The Deleted screen, which lists the trash."""

from flask import Blueprint, abort, render_template, url_for

from generator.app.fields import is_ticked
from generator.app.replies import Confirm, Reply, offer_undo
from generator.app.state import state
from generator.app.workspace import trash
from generator.app.workspace.trash import TrashItem
from generator.builds.stored_files import StoredFile

pages = Blueprint("deleted", __name__)

_LIST_URLS = {"build": "/", "class": "/classes", "data": "/data", "question": "/questions"}


def deleted_reply(item: TrashItem) -> Reply:
    return offer_undo(url_for("deleted.restore", key=item.key), f"Deleted “{item.title}”.")


def delete_file(file: StoredFile, kind: trash.Kind, title: str = "") -> Reply:
    """Put the file in the trash, and go to the list that it was in."""
    item = trash.discard_file(state().home, file, kind, title)
    return deleted_reply(item) | {"go": _LIST_URLS[kind]}


def _find_item(key: str) -> TrashItem:
    found = (item for item in trash.list_trash(state().home) if item.key == key)
    return next(found, None) or abort(404)


@pages.get("/deleted")
def index() -> str:
    return render_template("deleted.html", items=trash.list_trash(state().home))


@pages.post("/deleted/<key>/restore")
def restore(key: str) -> Reply:
    item = _find_item(key)
    trash.restore(state().home, item)
    return {"go": _LIST_URLS[item.kind], "say": [f"“{item.title}” is back."]}


@pages.post("/deleted/<key>/erase")
def erase(key: str) -> Reply:
    item = _find_item(key)
    if not is_ticked("confirmed"):
        also = "Its earlier editions, scans and marks go too. " if item.kind == "build" else ""
        text = f"{also}This cannot be undone."
        raise Confirm(f"Erase “{item.title}” for good?", text, "Erase", final=True)
    trash.erase(state().home, item)
    return {"go": url_for(".index"), "say": [f"Erased “{item.title}”."]}
