"""Changes to a quiz: asking first if it is printed, saving them, and undoing them."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from flask import Blueprint, abort, request

from generator import api
from generator.api import edits
from generator.app.fields import replies_sent, ticked, typed
from generator.app.pages import File
from generator.app.previews import edited_from, edition, hold_preview, typeset, view_of
from generator.app.replies import Asking, Reply
from generator.app.state import desk
from generator.app.views.edit_forms import EDITS, Edit
from generator.app.views.editor import present, redrawn
from generator.app.views.jobs import in_background
from generator.app.views.start import roster_sent
from generator.app.workspace import classes, drafts
from generator.app.workspace.drafts import Draft, Stale
from generator.app.workspace.papers import Papers
from generator.app.workspace.preferences import preferences
from generator.builds.quizzes import TwoTotals
from generator.errors import StatsheetError
from generator.record.document import Record
from generator.record.file import NAME
from generator.sheets.dealing import notice_changed
from generator.words import counted

pages = Blueprint("changes", __name__)

STALE = "This quiz was changed somewhere else. Here it is as it now stands, so please look again."
_DROP_INSTEAD = "To take a question out of every score, give it 0 points."


def answered(name: str, work: Callable[[api.Listener], Draft]) -> Reply:
    """Do the work in the background, and reply with the editor as it then stands."""

    def attempt(listener: api.Listener) -> Reply:
        reply = Reply()
        try:
            draft = work(listener)
        except TwoTotals as error:
            raise StatsheetError(error.cause, remedy=_DROP_INSTEAD) from error
        except Stale:
            draft = desk().draft(name)
            reply["errors"] = [{"message": STALE}]
        if desk().name_of(draft.folder) != name:
            return desk().go_to(draft, None if ticked("anew") else "options")
        # The change is saved by now, so it is too late to cancel.
        return reply | {"swap": redrawn(draft, api.Listener())}

    return in_background("Making the change", attempt)


@contextmanager
def _in_titles(record: Record) -> Iterator[None]:
    """The page never shows a template's id, so an error must not name a question by it."""
    try:
        yield
    except api.Unsure:
        raise
    except StatsheetError as error:
        titles = {q.template: q.title for version in record.versions for q in version.questions}

        def retold(cause: str) -> str:
            return re.sub(r'"([\w-]+)"', lambda name: f'"{titles.get(name[1], name[1])}"', cause)

        troubles = (replace(each, cause=retold(each.cause)) for each in error.troubles)
        raise StatsheetError.of(troubles) from error


def _ask_before_dropping(before: Record, after: Record) -> None:
    lost = len(after.set_aside) - len(before.set_aside)
    if lost > 0 and not ticked("dropping"):
        asked = len(before.versions[0].questions)
        text = (
            f"To fit, {lost} of its {counted(asked, 'question')} would be left out. "
            "They come back when there is room."
        )
        raise Asking("Not everything fits", text, "Leave them out", field="dropping")


def changed(name: str, label: str, edit: Edit, listener: api.Listener, seen: str | None) -> Draft:
    """It is set on paper first, so that a change which cannot be printed is never saved."""
    home, tried = desk().home, list[File]()

    def on_paper(record: Record) -> File:
        papers, view = Papers(record, None, preferences(home).engine), view_of(record)
        if view.side != "sheet":
            # A key can be set even where its sheet does not fit.
            papers.sheets()
        return typeset(papers, view, listener)

    def checked(record: Record) -> Record:
        with desk().fenced(), _in_titles(record):
            if "slot" in request.values:
                result = edited_from(record, view_of(record).copy, lambda led: edit(led, listener))
            else:
                result = edit(record, listener)
        _ask_before_dropping(record, result)
        try:
            if result != record:
                tried.append(on_paper(result))
        except StatsheetError as refusal:
            # A sheet that could not be printed before may need several changes to mend it.
            try:
                on_paper(record)
            except StatsheetError:
                return result
            raise refusal
        return result

    folder, agreed = desk().folder(name), ticked("confirmed")
    if ticked("anew"):
        record = checked(drafts.open_draft(folder, home).record)
        listener.notice("This is a new quiz. The marked one is as it was.")
        return drafts.begin(edits.as_new_quiz(record), home)
    try:
        draft = drafts.change(
            folder, checked, label, home=home, agreed=agreed, seen=seen, listener=listener
        )
    except TwoTotals as error:
        text = f"{error.cause} {_DROP_INSTEAD} Or make this change in a new quiz."
        raise Asking("This quiz is marked", text, "Make a new quiz", field="anew") from error
    for file in tried:
        hold_preview(present(draft), view_of(draft.record), file)
    return draft


@pages.post("/quiz/<name>/change/<action>")
def change(name: str, action: str) -> Reply:
    label, edit = EDITS.get(action) or abort(404)
    # Sections and copies are named by their place, which another tab may have changed.
    seen = typed("revision") if action in ("heading", "join") or ticked("alone") else None
    return answered(name, lambda listener: changed(name, label, edit, listener, seen))


@pages.post("/quiz/<name>/class")
def deal(name: str) -> Reply:
    def work(listener: api.Listener) -> Draft:
        draft = desk().draft(name)
        if typed("roster") == "same":
            return draft
        roster = roster_sent()
        if not roster or not classes.was_printed_for_another(desk().home, draft, roster):
            dealt = changed(name, *EDITS["roster"], listener, None)
            if draft.printed:
                notice_changed(draft.record, dealt.record, listener)
            return dealt
        with desk().fenced():
            record = edits.roster(draft.record, roster, replies=replies_sent(), listener=listener)
        listener.notice(f"This is a new quiz for {roster.name}. The other class’s is as it was.")
        return drafts.begin(edits.as_new_quiz(record), desk().home)

    return answered(name, work)


@pages.post("/quiz/<name>/<any(undo, redo):way>")
def turn(name: str, way: str) -> Reply:
    folder, home, steps = desk().folder(name), desk().home, -1 if way == "undo" else 1
    agreed, seen = ticked("confirmed"), typed("revision")
    return answered(
        name,
        lambda hears: drafts.turn(
            folder, steps, home=home, agreed=agreed, seen=seen, listener=hears
        ),
    )


@pages.post("/quiz/<name>/bring-back")
def bring_back(name: str) -> Reply:
    folder, path = desk().folder(name), edition(name).folder / NAME
    try:
        draft = drafts.change(
            folder,
            lambda present: drafts.earlier_state(path, present, desk().home),
            "bringing back an edition",
            home=desk().home,
            agreed=ticked("confirmed"),
        )
    except TwoTotals as error:
        raise StatsheetError(error.cause) from error
    return desk().go_to(draft)
