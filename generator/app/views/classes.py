"""Classes: reading a list, mending it, and erasing it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from flask import Blueprint, abort, render_template, request, url_for

from generator import api
from generator.api import Enrolled
from generator.app.fields import is_ticked, param, sent_replies, sent_table
from generator.app.previews import OpenEdition, open_edition
from generator.app.replies import Confirm, Reply, form_errors, offer_undo
from generator.app.state import state
from generator.app.views.deleted import delete_file
from generator.app.views.jobs import in_background
from generator.app.workspace import classes
from generator.app.workspace.class_changes import ClassChanges, class_changes
from generator.app.workspace.drafts import revision_of
from generator.app.workspace.erasing import Erasure
from generator.app.workspace.preferences import load_form, save_form
from generator.builds.stored_files import STORE_LOCK, StoredFile
from generator.errors import StatsheetError
from generator.words import count_of

pages = Blueprint("classes", __name__)

_WORDS = ("name", "id", "section")
_NEEDS = {
    "large_print": "Large print",
    "extra_space": "Extra work space",
    "fewer_choices": "Fewer choices",
    "screen_reader": "Screen reader",
}


def _class_file(key: str) -> StoredFile:
    return classes.class_store(state().home).find(key) or abort(404)


def _describe_size(file: StoredFile) -> str:
    try:
        return count_of(len(classes.read_class(file).students), "student")
    except StatsheetError:
        return "Cannot be read"


@pages.get("/classes")
def index() -> str:
    home = state().home
    store = classes.class_store(home)
    named = {entry.class_name for entry in api.history(home)} - {""}
    unlisted = sorted(name for name in named if not store.find_by_name(name))
    rows, unsent = [(file, _describe_size(file)) for file in store.all()], load_form(home, "class")
    return render_template("classes.html", classes=rows, unlisted=unlisted, unsent=unsent)


def _with_sent_roster(use: Callable[[api.Roster], Reply]) -> Reply:
    """Pass the form's roster to `use`, or ask which column holds the names if several could."""
    upload = sent_table("Your list", "Paste some names, or choose a file.")
    try:
        roster = api.read_roster(upload, param("name_column") or None)
    except StatsheetError as error:
        if not any(trouble.option == "name_column" for trouble in error.troubles):
            raise
        offer = render_template("name_column.html", headings=api.roster_headings(upload))
        return {"errors": form_errors(error, state().home), "swap": [offer]}
    return use(roster)


def _class_url(file: StoredFile, notices: Sequence[str]) -> str:
    """Return the class's URL. Its notices stay in memory alone: they may quote private notes."""
    state().notices[file.key] = tuple(notices)
    return url_for(".show", key=file.key)


@pages.post("/classes")
def add() -> Reply:
    def save(roster: api.Roster) -> Reply:
        usual = classes.name_for_section(roster) or (roster.name if request.files else "My class")
        file = classes.save_class(state().home, replace(roster, name=usual), param("name"))
        save_form(state().home, "class", None)
        return {"go": _class_url(file, roster.notices)}

    return _with_sent_roster(save)


def _roster_context(file: StoredFile) -> dict[str, object]:
    students, revision = classes.read_class(file).students, revision_of(file.path)
    return {"file": file, "students": students, "revision": revision, "needs": _NEEDS}


@pages.get("/classes/<key>")
def show(key: str) -> str:
    file = _class_file(key)
    used = [entry for entry in api.history(state().home) if entry.class_name == file.name]
    notices = state().notices.get(key, ())
    return render_template("class.html", used=len(used), notices=notices, **_roster_context(file))


def _change(key: str, change: Callable[[list[Enrolled]], Sequence[Enrolled]]) -> Reply:
    with STORE_LOCK:
        file, reply = _class_file(key), Reply()
        if param("revision") == revision_of(file.path):
            file = classes.change_class(state().home, file, change)
        else:
            message = "This class was changed in another tab. Here it is as it now stands."
            reply["errors"] = [{"message": message}]
        return reply | {"swap": [render_template("register.html", **_roster_context(file))]}


@pages.post("/classes/<key>/<int:row>")
def mend(key: str, row: int) -> Reply:
    name = param("changed")
    if name not in (*_WORDS, *_NEEDS):
        abort(400)
    changes: dict[str, Any] = {name: is_ticked(name) if name in _NEEDS else param(name)}
    return _change(
        key, lambda old: [replace(s, **changes) if n == row else s for n, s in enumerate(old)]
    )


@pages.post("/classes/<key>/<int:row>/remove")
def remove(key: str, row: int) -> Reply:
    gone: list[Enrolled] = []

    def leave_out(students: list[Enrolled]) -> list[Enrolled]:
        gone.extend(students[row : row + 1])
        return students[:row] + students[row + 1 :]

    reply = _change(key, leave_out)
    if gone:
        fields = {name: str(getattr(gone[0], name) or "") for name in (*_WORDS, *_NEEDS, "key")}
        action = url_for(".put_back", key=key, row=row)
        reply |= offer_undo(action, f"Removed {gone[0].name}.", **fields)
    return reply


@pages.post("/classes/<key>/<int:row>/insert")
def put_back(key: str, row: int) -> Reply:
    large, space, fewer, reader = map(is_ticked, _NEEDS)
    name, id, section = map(param, _WORDS)
    own = param("key") if param("key").isalnum() else ""
    student = Enrolled(name, id, section, large, "", space, fewer, own, reader)
    return _change(key, lambda students: [*students[:row], student, *students[row:]])


@pages.post("/classes/<key>/more")
def enrol(key: str) -> Reply:
    def add_new(roster: api.Roster) -> Reply:
        before = len(classes.read_class(file := _class_file(key)).students)
        change = partial(classes.add_students, listed=roster, replies=sent_replies())
        file = classes.change_class(state().home, file, change)
        added = len(classes.read_class(file).students) - before
        news = f"Added {count_of(added, 'student')}."
        if there := len(roster.students) - added:
            news += f" Already listed: {there}."
        return {"go": _class_url(file, roster.notices), "say": [news]}

    return _with_sent_roster(add_new)


@pages.post("/classes/<key>/name")
def rename(key: str) -> Reply:
    renamed = classes.rename_class(state().home, _class_file(key), param("name"))
    return {"go": _class_url(renamed, state().notices.pop(key, ()))}


@pages.app_template_global()
def changes_to_class(shown: OpenEdition) -> tuple[StoredFile | None, ClassChanges | None]:
    """Return a quiz's class, and how that has changed. A retake or review may be for only some."""
    record = shown.record
    follows = record.students and not (shown.earlier or record.plan.retake or record.plan.review)
    if found := follows and classes.find_class(state().home, record):
        return found[0], class_changes(record, found[1])
    return None, None


@pages.get("/quiz/<name>/class-changes")
def changed(name: str) -> Reply:
    return {"swap": [render_template("class_changed.html", shown=open_edition(name))]}


@pages.post("/classes/<key>/delete")
def delete(key: str) -> Reply:
    return delete_file(_class_file(key), "class")


@pages.post("/classes/erase")
def erase() -> Reply:
    return in_background("Erasing" if is_ticked("confirmed") else "Looking for their names", _erase)


def _erase(_: api.Listener) -> Reply:
    erasure = Erasure(state().home, name := param("name") or abort(400))
    if not is_ticked("confirmed"):
        found = erasure.findings
        also = ", and whatever you choose below, with any scans and marks" if found else ""
        text = f"This removes its list of names{also}. It cannot be undone."
        form = render_template("erasing.html", findings=found) if found else ""
        raise Confirm(f"Erase “{name}” for good?", text, "Erase", final=True, form=form)
    chosen = {field.removeprefix("finding-"): value for field, value in request.form.items()}
    left = erasure.carry_out(chosen)
    state().notices.clear()
    state().file_cache.clear()
    shared = (each for each in erasure.findings if chosen.get(each.id, each.usual) == "part")
    news = [f"Erased “{name}”.", *(f"{each.title} still has {each.others}." for each in shared)]
    if left:
        news.append(f"Left as you chose: {'; '.join(each.title for each in left)}.")
    return {"go": url_for(".index"), "say": [" ".join(news)]}
