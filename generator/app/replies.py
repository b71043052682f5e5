"""What a view answers a form with. `static/send.js` acts on it."""

import logging
import os
import re
from pathlib import Path
from typing import TypedDict

from flask import render_template
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from generator.app.fields import WHO
from generator.app.workspace.drafts import AlreadyPrinted
from generator.app.workspace.own_questions import title_of
from generator.bank.library import SUFFIXES
from generator.bank.option_keys import label_of
from generator.builds.stored_files import StoredFile
from generator.errors import OPTION, Cancelled, StatsheetError, Trouble
from generator.files import restrict_reads
from generator.marking.owners import NeedsConfirmation
from generator.record.document import Record
from generator.record.keys import make_key
from generator.sheets.changed_keys import copies_with_same_key, needing_new_key
from generator.students.asking import Unsure
from generator.words import join_words


class FormError(TypedDict, total=False):
    """An error message, shown beside the named field, or else above the form's buttons."""

    message: str
    field: str
    line: int


class Confirm(Exception):
    """Stops the work, which has changed nothing, to put a question to the teacher.

    On a yes, the form is sent again with `field` set. `form` is HTML, whose controls are sent with
    it. What is `final` cannot be undone. `no` is for other words on the button that declines.
    """

    def __init__(
        self, title: str, text: str, button: str, *, field: str = "confirmed", **more: str | bool
    ) -> None:
        self.ask = {"title": title, "text": text, "button": button, "field": field, **more}


class Reply(TypedDict, total=False):
    go: str
    """An address to go to. What is said is shown there."""
    swap: list[str]
    """HTML. Each element takes the place of the one with its id."""
    say: list[str]
    offer: dict[str, object]
    """A button beside what is said, with its `label`, which posts `fields` to `action`."""
    errors: list[FormError]
    ask: dict[str, str | bool]
    download: str
    show: str
    """An address to open in a new tab."""
    job: dict[str, str | int]


def offer_undo(action: str, news: str = "", /, **fields: str) -> Reply:
    offer: dict[str, object] = {"label": "Undo", "action": action, "fields": fields}
    return {"say": [news] if news else [], "offer": offer}


_MOST_NAMES = 6
# The page has no field for these, so it has its own advice.
_REMEDIES = {
    "data": "Make a new sheet from the table, under “Your data”.",
    "out": "Close any of its files that are open, see that the disk has room, and try again.",
    "templates": "Put it back, or swap the question for another.",
}
_UNFORESEEN = "Something went wrong inside Statsheet. Your saved work is safe. Please try again."
_NOT_FOUND = "That is not here any more. It may have been deleted or moved."
_BAD_REQUEST = "Statsheet could not make sense of that. Reload the page, and try again."


def strip_home(text: str, home: Path) -> str:
    """Remove the home folder's path from the text, since it tells a teacher nothing."""
    return text.replace(f"{home}{os.sep}", "")


def _name_of(path: Path, home: Path) -> str:
    """Return a question's title, or the name of any other file."""
    if path.suffix.lower() not in SUFFIXES:
        return path.name
    with restrict_reads(home):
        title = title_of(StoredFile(path), "")
    return f"“{title}”" if title else path.name


def _form_error(trouble: Trouble, home: Path) -> FormError:
    label = label_of(trouble.option)
    file, line = trouble.place, 0
    if numbered := re.fullmatch(r"(.*):(\d+)", file):
        file, line = numbered[1], int(numbered[2])
    place = ", ".join(filter(None, (_name_of(Path(file), home), f"line {line}" if line else "")))
    cause = trouble.cause if place else trouble.cause[:1].upper() + trouble.cause[1:]
    remedy = trouble.remedy.replace(OPTION, f"“{label}”")
    remedy = _REMEDIES.get(trouble.option, remedy) if OPTION in trouble.remedy else remedy
    message = f"{': '.join(filter(None, (place, cause)))} {remedy}".strip()
    message = re.sub(r"`([^`]+)`", r"“\1”", message)
    return {"message": strip_home(message, home), "field": trouble.option, "line": line}


def form_errors(error: StatsheetError, home: Path) -> list[FormError]:
    return [_form_error(trouble, home) for trouble in error.troubles]


def _describe_keys(printed: Record, changed: Record) -> str:
    """Say whose key a change spoils, if anyone's."""
    if not (names := needing_new_key(printed, changed)):
        return "No answer changes, so the key stays right."
    if not copies_with_same_key(printed, changed):
        return f"{'Every copy' if changed.copies[1:] else 'It'} will need a new key."
    if len(names) > _MOST_NAMES:
        names[_MOST_NAMES - 1 :] = [f"{len(names) - _MOST_NAMES + 1} more"]
    return f"You will need a new key for {join_words(names)}. The others’ answers do not change."


def _confirm_printed(printed: Record, changed: Record) -> Confirm:
    text = (
        f"This change makes a new edition. {_describe_keys(printed, changed)} "
        "The edition that you printed is kept with its key, under “Print or download”."
    )
    return Confirm("This quiz has been printed or downloaded", text, "Make a new edition")


def error_reply(error: Exception, home: Path, limit: int | None) -> tuple[Reply, int]:
    """Return the reply for any exception, in a teacher's words, and its HTTP status."""
    if isinstance(error, AlreadyPrinted):
        error = _confirm_printed(error.printed, error.changed)
    elif isinstance(error, NeedsConfirmation):
        error = Confirm(error.question, error.troubles[0].cause, error.yes)
    elif isinstance(error, Unsure):
        fields = [WHO + make_key(doubt.place, doubt.row.label) for doubt in error.doubts]
        form = render_template("who.html", doubts=zip(fields, error.doubts, strict=True))
        text = "Statsheet never guesses. The same student keeps their copy and their marks."
        error = Confirm("Is this the same student?", text, "Go on", field="replied", form=form)
    if isinstance(error, Confirm):
        return {"ask": error.ask}, 200
    if isinstance(error, StatsheetError):
        return {"errors": form_errors(error, home)}, 422
    if isinstance(error, Cancelled):
        return {"say": ["Cancelled. Nothing was changed."]}, 200
    status = error.code or 500 if isinstance(error, HTTPException) else 500
    if isinstance(error, RequestEntityTooLarge):
        message = f"That is past the limit of {(limit or 0) // 1_000_000} MB."
    elif isinstance(error, HTTPException):
        message = _NOT_FOUND if status == 404 else _BAD_REQUEST
    elif isinstance(error, OSError):
        name = Path(error.filename).name if error.filename else "A file"
        message = f"{name} cannot be used: {error.strerror}. Close it if it is open, and try again."
    else:
        logging.getLogger(__name__).error("A request failed.", exc_info=error)
        message = _UNFORESEEN
    return {"errors": [{"message": message}]}, status
