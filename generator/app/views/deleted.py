"""The bin."""

from flask import Blueprint, abort, render_template, url_for

from generator.app.fields import ticked
from generator.app.replies import Asking, Reply, offer_undo
from generator.app.state import desk
from generator.app.workspace import trash
from generator.app.workspace.trash import Discarded

pages = Blueprint("deleted", __name__)

_HOMES = {"build": "/", "class": "/classes", "data": "/data", "question": "/questions"}


def undoable(item: Discarded) -> Reply:
    return offer_undo(url_for("deleted.restore", key=item.key), f"Deleted “{item.title}”.")


def _item(key: str) -> Discarded:
    found = (item for item in trash.discarded(desk().home) if item.key == key)
    return next(found, None) or abort(404)


@pages.get("/deleted")
def index() -> str:
    return render_template("deleted.html", items=trash.discarded(desk().home))


@pages.post("/deleted/<key>/restore")
def restore(key: str) -> Reply:
    item = _item(key)
    trash.restore(desk().home, item)
    return {"go": _HOMES[item.kind], "say": [f"“{item.title}” is back."]}


@pages.post("/deleted/<key>/erase")
def erase(key: str) -> Reply:
    item = _item(key)
    if not ticked("confirmed"):
        also = "Its earlier editions, scans and marks go too. " if item.kind == "build" else ""
        text = f"{also}This cannot be undone."
        raise Asking(f"Erase “{item.title}” for good?", text, "Erase", final=True)
    trash.erase(desk().home, item)
    return {"go": url_for(".index"), "say": [f"Erased “{item.title}”."]}
