"""The Flask application: the views, behind the guards."""

from importlib import import_module
from pkgutil import iter_modules

from flask import Flask, render_template, request
from flask.typing import ResponseReturnValue
from jinja2.runtime import Macro

from generator.app import markbook, phrases, views
from generator.app.fields import TABLE_LIMIT
from generator.app.guards import UPLOAD, install_guards, wants_json
from generator.app.replies import error_reply
from generator.app.state import AppState
from generator.app.uploads import SpoolingRequest
from generator.bank.option_keys import OPTIONS, label_of
from generator.record.front import time_allowed
from generator.writers.exports import GROUPS


def create_site(state: AppState, port: int, secret: str) -> Flask:
    site = Flask("generator.app")
    site.request_class = SpoolingRequest
    site.extensions["state"] = state
    site.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    jinja = site.jinja_env
    jinja.filters.update(phrases.FILTERS)
    jinja.globals.update(upload_limit=UPLOAD, table_limit=TABLE_LIMIT, exports=GROUPS)
    jinja.globals.update(OPTIONS=OPTIONS, label_of=label_of, show=markbook.FORMATTERS)
    jinja.globals.update(COURSES=phrases.COURSES, KINDS=phrases.KINDS, time_allowed=time_allowed)
    # Every template may use these macros.
    parts = vars(jinja.get_template("parts.html").module)
    jinja.globals.update({name: each for name, each in parts.items() if isinstance(each, Macro)})
    install_guards(site, port, secret)
    for found in iter_modules(views.__path__, f"{views.__name__}."):
        if pages := getattr(import_module(found.name), "pages", None):
            site.register_blueprint(pages)

    @site.errorhandler(Exception)
    def explain(error: Exception) -> ResponseReturnValue:
        reply, status = error_reply(error, state.home, request.max_content_length)
        if wants_json():
            return reply, status
        errors = reply.get("errors", ())
        return render_template("trouble.html", errors=errors, status=status), status

    return site
