"""A class's year: who stands where, which mistakes return, and the sheets that follow from it."""

from flask import Blueprint, Response, abort, render_template, send_file, url_for

from generator import api
from generator.api import year
from generator.app.fields import is_ticked, param, sent_replies
from generator.app.jobs import AppJob
from generator.app.progress_grid import CONTEXT, make_grid
from generator.app.replies import Reply
from generator.app.state import state
from generator.app.views.jobs import as_job
from generator.app.workspace.classes import class_store, read_class
from generator.app.workspace.preferences import preferences

pages = Blueprint("progress", __name__, url_prefix="/classes/<key>/progress")


def _roster(key: str) -> api.Roster:
    return year.with_keys(
        read_class(class_store(state().home).find(key) or abort(404)), lasting=True
    )


def _open(roster: api.Roster, listener: api.Listener = year.QUIET) -> year.Gathered:
    """Return the progress of the class, or of the section that was sent."""
    section = param("section")
    keys = [each.key for each in roster.students if section in ("", each.section)] or abort(404)
    return year.open_progress(roster, keys=keys, home=state().home, listener=listener)


def _render_page(
    template: str, key: str, roster: api.Roster, found: year.Gathered, **facts: object
) -> str:
    sections = sorted({each.section for each in roster.students} - {""}, key=lambda s: s.zfill(9))
    facts |= {"key": key, "section": param("section") or None, "sections": sections}
    facts |= {"found": found, "progress": found.progress, "build_name": state().build_name}
    return render_template(f"progress/{template}.html", **CONTEXT, **facts)


@pages.get("")
def show(key: str) -> str:
    found = _open(roster := _roster(key))
    grid = make_grid(found.progress, param("unit"))
    return _render_page("parts", key, roster, found, grid=grid)


@pages.get("/mistakes")
def mistakes(key: str) -> str:
    return _render_page("mistakes", key, roster := _roster(key), _open(roster))


@pages.get("/quizzes")
def quizzes(key: str) -> str:
    return _render_page("quizzes", key, roster := _roster(key), _open(roster))


@pages.get("/students/<who>")
def student(key: str, who: str) -> str:
    found = _open(roster := _roster(key))
    students = found.progress.students
    at = next((at for at, each in enumerate(students) if each.student.key == who), None)
    if at is None:
        abort(404)
    before, after = students[at - 1] if at else None, next(iter(students[at + 1 :]), None)
    return _render_page("student", key, roster, found, own=students[at], before=before, after=after)


@pages.post("/who")
def settle(key: str) -> Reply:
    """Ask who the doubtful papers are by, or ask `again` about those that were answered."""
    found = year.open_progress(_roster(key), sent_replies(), home=state().home)
    if doubts := found.doubts(answered=is_ticked("again") and not is_ticked("replied")):
        raise api.Unsure(doubts)
    return {"go": url_for(".show", key=key)}


@pages.post("/files")
@as_job("Writing the progress")
def make(job: AppJob, key: str) -> Reply:
    home, name = state().home, param("file")
    if name not in year.FILES:
        abort(400)
    usual = preferences(home)
    options = usual.options(engine=usual.engine)
    year.write_progress(_open(_roster(key), job).progress, [name], options, home=home, listener=job)
    return {"download": url_for(".download", key=key, file=name)}


@pages.get("/files/<file>")
def download(key: str, file: str) -> Response:
    roster = _roster(key)
    path = year.usual_folder(state().home, roster.key, roster.name) / file
    if file not in year.FILES or not path.is_file():
        abort(404)
    return send_file(path, as_attachment=True)


@pages.post("/review")
@as_job("Making the review")
def review(job: AppJob, key: str) -> Reply:
    roster, home = _roster(key), state().home
    versions = (param("versions") or 1) if param("kind") == "shared" else None
    options = preferences(home).options(minutes=param("minutes"), versions=versions)
    # The class's quizzes say which course it takes.
    options = options.model_copy(update={"course": None})
    found = _open(roster, job)
    with state().limit_reads():
        record = year.draft_review(roster, found, options, job)
    return state().start_quiz(record)
