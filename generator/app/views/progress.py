"""A class's year: who stands where, which mistakes return, and the sheets that follow from it."""

from collections.abc import Callable
from time import monotonic

from flask import Blueprint, Response, abort, render_template, send_file, url_for

from generator import api
from generator.api import year
from generator.app.fields import is_ticked, param, sent_replies
from generator.app.jobs import AppJob
from generator.app.progress_grid import CONTEXT, make_grid
from generator.app.replies import Reply
from generator.app.state import state
from generator.app.views.jobs import as_job
from generator.app.workspace.classes import class_store, read_class, with_keys
from generator.app.workspace.own_questions import question_store, story_folder
from generator.app.workspace.preferences import preferences
from generator.builds.stored_files import file_stem

pages = Blueprint("progress", __name__, url_prefix="/classes/<key>/progress")

PATIENCE_SECONDS = 4


def _roster(key: str) -> api.Roster:
    return with_keys(read_class(class_store(state().home).find(key) or abort(404)), lasting=True)


def _open(roster: api.Roster, listener: api.Listener) -> year.Gathered:
    """Return the progress of the class, or of the section that was sent."""
    section = param("section")
    keys = [each.key for each in roster.students if section in ("", each.section)] or abort(404)
    return year.open_progress(roster, keys=keys, home=state().home, listener=listener)


class _Deadline(api.Listener):
    """Stops a page from waiting long on marks that have no summary, as after an upgrade."""

    def __init__(self) -> None:
        self.end = monotonic() + PATIENCE_SECONDS

    def cancelled(self) -> bool:
        return monotonic() > self.end


def _render_page(
    template: str, key: str, more: Callable[[year.Progress], dict[str, object]] = lambda _: {}
) -> str:
    roster = _roster(key)
    try:
        found = _open(roster, _Deadline())
    except api.Cancelled:
        return render_template("progress/unread.html", key=key, name=roster.name)
    sections = sorted({each.section for each in roster.students} - {""}, key=lambda s: s.zfill(9))
    facts = more(found.progress) | {"section": param("section") or None, "sections": sections}
    facts |= {"key": key, "found": found, "progress": found.progress}
    name = state().build_name
    return render_template(f"progress/{template}.html", build_name=name, **CONTEXT, **facts)


@pages.get("")
def show(key: str) -> str:
    return _render_page("parts", key, lambda progress: {"grid": make_grid(progress, param("unit"))})


@pages.get("/mistakes")
def mistakes(key: str) -> str:
    return _render_page("mistakes", key)


@pages.get("/quizzes")
def quizzes(key: str) -> str:
    return _render_page("quizzes", key)


@pages.get("/students/<who>")
def student(key: str, who: str) -> str:
    def find(progress: year.Progress) -> dict[str, object]:
        row = [None, *progress.students, None]
        at = next((n for n, s in enumerate(row) if s and s.student.key == who), 0) or abort(404)
        return {"before": row[at - 1], "own": row[at], "after": row[at + 1]}

    return _render_page("student", key, find)


@pages.post("/read")
@as_job("Opening the progress")
def read_marks(job: AppJob, key: str) -> Reply:
    _open(_roster(key), job)
    return {"go": url_for(".show", key=key)}


@pages.post("/who")
def settle(key: str) -> Reply:
    """Ask who the doubtful papers are by. To ask `again`, the earlier answers are dropped."""
    roster, home = _roster(key), state().home
    if is_ticked("again") and not is_ticked("replied"):
        year.forget_answers(roster, home=home)
    if doubts := year.open_progress(roster, sent_replies(), home=home).doubts():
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
    return send_file(path, as_attachment=True, download_name=f"{file_stem(roster.name)}-{file}")


@pages.post("/review")
@as_job("Making the review")
def review(job: AppJob, key: str) -> Reply:
    roster, home = _roster(key), state().home
    versions = (param("versions") or 1) if param("kind") == "shared" else None
    options = preferences(home).options(
        minutes=param("minutes"), versions=versions, templates=story_folder(home)
    )
    # The class's quizzes say which course it takes.
    options = options.model_copy(update={"course": None})
    found = _open(roster, job)
    with state().limit_reads():
        own = [file.path for file in question_store(home).all()]
        record = year.draft_review(roster, found, options, job, own)
    return state().start_quiz(record)
