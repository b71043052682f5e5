"""Classes: reading a list, mending it, and erasing it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from flask import Blueprint, abort, render_template, request, url_for

from generator import api
from generator.api import Enrolled
from generator.app.fields import replies_sent, table_sent, ticked, typed
from generator.app.replies import Asking, Reply, faults_in, offer_undo
from generator.app.state import desk
from generator.app.views.deleted import undoable
from generator.app.views.jobs import in_background
from generator.app.workspace import classes, trash
from generator.app.workspace.drafts import Stale, revision_of
from generator.app.workspace.erasing import Erasure
from generator.app.workspace.preferences import put_by, unsent
from generator.app.workspace.stored_files import CHANGING, Kept
from generator.errors import StatsheetError
from generator.words import counted

pages = Blueprint("classes", __name__)

_WORDS = ("name", "id", "section")
_NEEDS = {
    "large_print": "Large print",
    "extra_space": "Extra work space",
    "fewer_choices": "Fewer choices",
}


@pages.context_processor
def _shared() -> dict[str, object]:
    return {"needs": _NEEDS}


def _kept(key: str) -> Kept:
    return classes.class_shelf(desk().home).find(key) or abort(404)


def _size(kept: Kept) -> str:
    try:
        return counted(len(classes.read_class(kept).students), "student")
    except StatsheetError:
        return "Cannot be read"


@pages.get("/classes")
def index() -> str:
    home = desk().home
    shelf = classes.class_shelf(home)
    named = {entry.class_name for entry in api.history(home)} - {""}
    return render_template(
        "classes.html",
        classes=[(kept, _size(kept)) for kept in shelf.all()],
        unlisted=sorted(name for name in named if not shelf.named(name)),
        unsent=unsent(home, "class"),
    )


def _read_sent(use: Callable[[api.Roster], Reply]) -> Reply:
    """Where several columns could hold the names, the teacher is offered them."""
    upload = table_sent("Your list", "Paste some names, or choose a file.")
    try:
        roster = api.read_roster(upload, typed("name_column") or None)
    except StatsheetError as error:
        if not any(trouble.option == "name_column" for trouble in error.troubles):
            raise
        offer = render_template("name_column.html", headings=api.roster_headings(upload))
        return {"errors": faults_in(error, desk().home), "swap": [offer]}
    return use(roster)


def _shown(kept: Kept, notices: Sequence[str]) -> str:
    """Notices may quote a note on a student, so they are held in memory alone."""
    desk().notices[kept.key] = tuple(notices)
    return url_for(".show", key=kept.key)


@pages.post("/classes")
def add() -> Reply:
    def keep(roster: api.Roster) -> Reply:
        named = roster if request.files else replace(roster, name="My class")
        kept = classes.keep_class(desk().home, named, typed("name"))
        put_by(desk().home, "class", None)
        return {"go": _shown(kept, roster.notices)}

    return _read_sent(keep)


def _register(kept: Kept) -> dict[str, object]:
    students = classes.read_class(kept).students
    return {"kept": kept, "students": students, "revision": revision_of(kept.path)}


@pages.get("/classes/<key>")
def show(key: str) -> str:
    kept = _kept(key)
    used = [entry for entry in api.history(desk().home) if entry.class_name == kept.name]
    notices = desk().notices.get(key, ())
    return render_template("class.html", used=len(used), notices=notices, **_register(kept))


def _change(key: str, change: Callable[[list[Enrolled]], Sequence[Enrolled]]) -> Reply:
    with CHANGING:
        kept, reply = _kept(key), Reply()
        try:
            if typed("revision") != revision_of(kept.path):
                raise Stale
            kept = classes.change_class(desk().home, kept, change)
        except Stale:
            message = "This class was changed in another tab. Here it is as it now stands."
            reply["errors"] = [{"message": message}]
        return reply | {"swap": [render_template("register.html", **_register(kept))]}


@pages.post("/classes/<key>/<int:row>")
def mend(key: str, row: int) -> Reply:
    name = typed("changed")
    if name not in (*_WORDS, *_NEEDS):
        abort(400)
    changes = {name: ticked(name) if name in _NEEDS else typed(name)}
    return _change(
        key,
        lambda students: [replace(s, **changes) if n == row else s for n, s in enumerate(students)],  # type: ignore[arg-type]
    )


@pages.post("/classes/<key>/<int:row>/remove")
def remove(key: str, row: int) -> Reply:
    gone: list[Enrolled] = []

    def without(students: list[Enrolled]) -> list[Enrolled]:
        gone.extend(students[row : row + 1])
        return students[:row] + students[row + 1 :]

    reply = _change(key, without)
    if gone:
        fields = {name: str(getattr(gone[0], name) or "") for name in (*_WORDS, *_NEEDS, "key")}
        action = url_for(".put_back", key=key, row=row)
        reply |= offer_undo(action, f"Removed {gone[0].name}.", **fields)
    return reply


@pages.post("/classes/<key>/<int:row>/insert")
def put_back(key: str, row: int) -> Reply:
    large, space, fewer = map(ticked, _NEEDS)
    student = Enrolled(typed("name"), typed("id"), typed("section"), large, "", space, fewer)
    student = replace(student, key=typed("key") if typed("key").isalnum() else "")
    return _change(key, lambda students: [*students[:row], student, *students[row:]])


@pages.post("/classes/<key>/more")
def enrol(key: str) -> Reply:
    def add_new(roster: api.Roster) -> Reply:
        before = len(classes.read_class(_kept(key)).students)
        kept = classes.change_class(
            desk().home, _kept(key), lambda old: classes.add_students(old, roster, replies_sent())
        )
        added = len(classes.read_class(kept).students) - before
        news = f"Added {counted(added, 'student')}."
        if there := len(roster.students) - added:
            news += f" Already listed: {there}."
        return {"go": _shown(kept, roster.notices), "say": [news]}

    return _read_sent(add_new)


@pages.post("/classes/<key>/name")
def rename(key: str) -> Reply:
    kept = _kept(key)
    if any(entry.class_name == kept.name for entry in api.history(desk().home)):
        raise StatsheetError("Its quizzes know it by its present name.", option="name")
    renamed = classes.rename_class(desk().home, kept, typed("name"))
    return {"go": _shown(renamed, desk().notices.pop(key, ()))}


@pages.post("/classes/<key>/delete")
def delete(key: str) -> Reply:
    item = trash.discard_file(desk().home, _kept(key), "class")
    return undoable(item) | {"go": url_for(".index")}


@pages.post("/classes/erase")
def erase() -> Reply:
    return in_background("Erasing" if ticked("confirmed") else "Looking for their names", _erase)


def _erase(_: api.Listener) -> Reply:
    erasure = Erasure(desk().home, name := typed("name") or abort(400))
    if not ticked("confirmed"):
        found = erasure.findings
        also = ", and whatever you choose below, with any scans and marks" if found else ""
        text = f"This removes its list of names{also}. It cannot be undone."
        form = render_template("erasing.html", findings=found) if found else ""
        raise Asking(f"Erase “{name}” for good?", text, "Erase", final=True, form=form)
    chosen = {field.removeprefix("finding-"): value for field, value in request.form.items()}
    left = erasure.carry_out(chosen)
    desk().notices.clear()
    desk().held.clear()
    shared = (each for each in erasure.findings if chosen.get(each.id, each.usual) == "part")
    news = [f"Erased “{name}”.", *(f"{each.title} still has {each.others}." for each in shared)]
    if left:
        news.append(f"Left as you chose: {'; '.join(each.title for each in left)}.")
    return {"go": url_for(".index"), "say": [" ".join(news)]}
