"""What is remembered from one quiz to the next, and stopping the server."""

from threading import Timer

from flask import Blueprint, abort, render_template, request, url_for

from generator.app.fields import typed
from generator.app.phrases import COURSES
from generator.app.replies import Reply
from generator.app.state import desk
from generator.app.workspace.preferences import preferences, put_by, remember
from generator.app.workspace.samples import unit_offers
from generator.bank.option_keys import OPTIONS

pages = Blueprint("settings", __name__)


@pages.get("/settings")
def show() -> str:
    home = desk().home
    return render_template("settings.html", usual=preferences(home), home=home)


@pages.post("/settings")
def change() -> Reply:
    if (name := typed("changed")) not in ("header", "course", "paper", "engine"):
        abort(400)
    offered = COURSES if name == "course" else OPTIONS[name].choices
    if offered and typed(name) not in ("", *offered):
        abort(400)
    before = unit_offers(preferences(desk().home).course)
    remember(desk().home, **{name: typed(name)})
    if typed("shows") == "units" and unit_offers(typed("course")) != before:
        return {"go": url_for("start.index")}
    return {"say": ["Saved."]}


@pages.post("/unsent/<any(class, data):form>")
def keep_unsent(form: str) -> Reply:
    put_by(desk().home, form, request.form.to_dict(flat=False))
    return {}


@pages.post("/quit")
def quit_server() -> Reply:
    # Time enough for this reply to leave.
    Timer(0.3, desk().closed.set).start()
    return {"swap": [render_template("stopped.html")]}
