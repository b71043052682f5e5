"""The bin."""

from flask import Blueprint, abort, render_template, url_for

from generator.api.workspace import discarding
from generator.api.workspace.discarding import Discarded
from generator.app.desk import desk
from generator.app.fields import ticked
from generator.app.replies import Reply

pages = Blueprint("deleted", __name__)

_HOMES = {"build": "/", "class": "/classes", "data": "/data", "question": "/questions"}


def undoable(item: Discarded) -> Reply:
    action = url_for("deleted.restore", key=item.key)
    return {"say": [f"Deleted “{item.title}”."], "offer": {"label": "Undo", "action": action}}


def _item(key: str) -> Discarded:
    found = (item for item in discarding.discarded(desk().home) if item.key == key)
    return next(found, None) or abort(404)


@pages.get("/deleted")
def index() -> str:
    return render_template("deleted.html", items=discarding.discarded(desk().home))


@pages.post("/deleted/<key>/restore")
def restore(key: str) -> Reply:
    item = _item(key)
    discarding.restore(desk().home, item)
    return {"go": _HOMES[item.kind], "say": [f"“{item.title}” is back."]}


@pages.post("/deleted/<key>/erase")
def erase(key: str) -> Reply:
    item = _item(key)
    if not ticked("confirmed"):
        also = "Its earlier editions, scans and marks go too. " * (item.kind == "build")
        title, text = f"Erase “{item.title}” for good?", f"{also}This cannot be undone."
        return {"ask": {"title": title, "text": text, "button": "Erase", "final": True}}
    discarding.erase(desk().home, item)
    return {"go": url_for(".index"), "say": [f"Erased “{item.title}”."]}
