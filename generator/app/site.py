"""The Flask application: the views, behind the guards."""

from importlib import import_module

from flask import Flask, render_template, request
from flask.typing import ResponseReturnValue

from generator.app import phrases
from generator.app.guards import UPLOAD, guard, wants_data
from generator.app.replies import failure
from generator.app.state import Desk
from generator.app.uploads import SpoolingRequest
from generator.bank.option_keys import OPTIONS, label_of

# The modules under views/.
VIEWS = (
    "jobs",
    "start",
    "library",
    "editor",
    "changes",
    "bank",
    "viewer",
    "printing",
    "marking",
    "marking_answers",
    "marking_papers",
    "marking_results",
    "regrading",
    "classes",
    "data",
    "questions",
    "wording",
    "writing",
    "deleted",
    "settings",
)


def create_site(desk: Desk, port: int, secret: str) -> Flask:
    site = Flask("generator.app")
    site.request_class = SpoolingRequest
    site.extensions["desk"] = desk
    site.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    site.jinja_env.globals.update(upload_limit=UPLOAD, OPTIONS=OPTIONS, label_of=label_of)
    site.jinja_env.filters.update(phrases.FILTERS)
    guard(site, port, secret)
    for name in VIEWS:
        site.register_blueprint(import_module(f"generator.app.views.{name}").pages)

    @site.errorhandler(Exception)
    def explain(error: Exception) -> ResponseReturnValue:
        reply, status = failure(error, desk.home, request.max_content_length)
        if wants_data():
            return reply, status
        return render_template(
            "trouble.html", errors=reply.get("errors", ()), status=status
        ), status

    return site
