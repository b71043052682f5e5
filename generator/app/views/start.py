"""The first screen, and the other ways to begin a sheet."""

import re

from flask import Blueprint, abort, render_template, request

from generator import api
from generator.app.fields import param
from generator.app.replies import Reply
from generator.app.state import state
from generator.app.views.bank import sent_story, sent_template
from generator.app.views.jobs import in_background
from generator.app.views.library import library_context
from generator.app.workspace.classes import class_store, read_class
from generator.app.workspace.own_questions import story_folder
from generator.app.workspace.preferences import preferences, save_preferences
from generator.app.workspace.samples import (
    course_units,
    course_wording,
    mock_minutes,
    set_story,
    shipped_entries,
    topic_names,
)
from generator.errors import StatsheetError

pages = Blueprint("start", __name__)

_KINDS = ("worksheet", "quiz", "exam")


def class_choices() -> list[tuple[str, str]]:
    return [(file.key, file.name) for file in class_store(state().home).all()]


def sent_roster() -> api.Roster | None:
    key = param("roster")
    return read_class(class_store(state().home).find(key) or abort(404)) if key else None


def start_build(plan: api.Plan, anchor: str | None = None, **options: object) -> Reply:
    """Draft a sheet with the teacher's usual options, for the class that was sent, and open it."""
    home, roster, story = state().home, sent_roster(), sent_story()
    chosen = preferences(home).options(templates=story_folder(home), **options)

    def work(listener: api.Listener) -> Reply:
        with state().limit_reads():
            record = set_story(api.draft(plan, chosen, roster, listener), 0, story, listener)
        return state().start_quiz(record, anchor)

    return in_background("Making the sheet", work)


def _render_page(template: str, **facts: object) -> str:
    usual = preferences(state().home)
    units, classes = course_units(usual.course), class_choices()
    facts["midterm"] = course_wording(usual.course)("midterm")
    return render_template(template, usual=usual, units=units, classes=classes, **facts)


@pages.get("/")
def index() -> str:
    mock = mock_minutes(preferences(state().home).course)
    return _render_page("start.html", mock=mock, **library_context())


@pages.get("/new/units")
def choose_units() -> str:
    return _render_page("units.html")


@pages.get("/new")
def choose() -> str:
    return _render_page("new.html", topics=topic_names(preferences(state().home).course))


@pages.post("/new")
def begin() -> Reply:
    """Start a sheet on whole units, or on parts, each of which is sent as UNIT/NUMBER."""
    kind, whole = param("kind"), request.form.getlist("unit")
    ticked = [each.rpartition("/") for each in request.form.getlist("part")]
    if kind not in _KINDS or not all(re.fullmatch("[0-9]{1,2}", n) for *_, n in ticked):
        abort(400)
    units, parts = [*whole, *(unit for unit, *_ in ticked)], [int(n) for *_, n in ticked]
    if not units:
        what = "unit" if param("ticks") == "units" else "part"
        raise StatsheetError(f"Tick at least one {what}.", option=what)
    if parts and len(set(units)) > 1:
        raise StatsheetError("Tick parts of just one unit, or whole units.", option="part")
    if len(set(units)) == 1 and units != ["all"]:
        save_preferences(state().home, unit=units[0][:60])
    names = "size", "minutes", "pages", "difficulty", "versions", "course", "seed"
    options = {name: param(name) for name in names}
    skip = tuple(request.form.getlist("skip"))
    return start_build(api.Plan(kind, parts, unit=units), None, skip=skip, **options)  # type: ignore[arg-type]


@pages.get("/new/blank")
def blank() -> str:
    return render_template("blank.html")


@pages.post("/new/blank")
def begin_with_one() -> Reply:
    template = sent_template()
    if entry := shipped_entries().get(template):
        save_preferences(state().home, unit=entry.unit)
    return start_build(api.Plan(kind="quiz", questions=(template,)), "add")
