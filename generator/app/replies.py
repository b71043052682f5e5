"""What a view answers a form with. `static/send.js` acts on it."""

import logging
import os
import re
from pathlib import Path
from typing import NotRequired, TypedDict

from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from generator.app.asking import who_form
from generator.bank.option_keys import label_of
from generator.errors import OPTION, Cancelled, StatsheetError, Trouble
from generator.students.asking import Unsure


class Fault(TypedDict, total=False):
    """It stands beside the form's field of this name, or else above the form's buttons."""

    message: str
    field: str
    line: int


class Ask(TypedDict):
    """On a yes, the form is sent again with `field` set, which is `confirmed` unless it is given.

    `form` is HTML, whose controls are sent with it. What is `final` cannot be undone.
    """

    title: str
    text: str
    button: str
    form: NotRequired[str]
    field: NotRequired[str]
    final: NotRequired[bool]


class Asking(Exception):
    """Stops the work, which has changed nothing, to put a question to the teacher."""

    def __init__(self, ask: Ask) -> None:
        self.ask = ask


class Offer(TypedDict):
    """A button beside what is said, which posts `fields` to `action`."""

    label: str
    action: str
    fields: NotRequired[dict[str, str]]


class Reply(TypedDict, total=False):
    go: str
    """An address to go to. What is said is shown there."""
    swap: list[str]
    """HTML. Each element takes the place of the one with its id."""
    say: list[str]
    offer: Offer
    errors: list[Fault]
    ask: Ask
    download: str
    show: str
    """An address to open in a new tab."""
    job: dict[str, str | int]


# The page has no field for these, so it has its own advice.
_REMEDIES = {
    "data": "Make a new sheet from the table, under “Your data”.",
    "out": "Close any of its files that are open, see that the disk has room, and try again.",
    "templates": "Put it back, or swap the question for another.",
}
_UNFORESEEN = "Something went wrong inside Statsheet. Your saved work is safe. Please try again."
_STATUSES = {
    404: "That is not here any more. It may have been deleted or moved.",
    400: "Statsheet could not make sense of that. Reload the page, and try again.",
}


def plainly(text: str, home: Path) -> str:
    """Without the folder's own path, which tells a teacher nothing."""
    return text.replace(f"{home}{os.sep}", "")


def _fault(trouble: Trouble, home: Path) -> Fault:
    label = label_of(trouble.option)
    file, line = trouble.place, 0
    if numbered := re.fullmatch(r"(.*):(\d+)", file):
        file, line = numbered[1], int(numbered[2])
    place = ", ".join(filter(None, (Path(file).name, f"line {line}" if line else "")))
    cause = trouble.cause if place else trouble.cause[:1].upper() + trouble.cause[1:]
    remedy = trouble.remedy.replace(OPTION, f"“{label}”")
    remedy = _REMEDIES.get(trouble.option, remedy) if OPTION in trouble.remedy else remedy
    message = f"{': '.join(filter(None, (place, cause)))} {remedy}".strip()
    message = re.sub(r"`([^`]+)`", r"“\1”", message)
    return {"message": plainly(message, home), "field": trouble.option, "line": line}


def faults_in(error: StatsheetError, home: Path) -> list[Fault]:
    return [_fault(trouble, home) for trouble in error.troubles]


def failure(error: Exception, home: Path, limit: int | None) -> tuple[Reply, int]:
    """Any exception, in a teacher's words, with its HTTP status."""
    if isinstance(error, Asking):
        return {"ask": error.ask}, 200
    if isinstance(error, Unsure):
        text = "Statsheet never guesses. The same student keeps their copy and their marks."
        ask = Ask(title="Is this the same student?", text=text, button="Go on", field="replied")
        return {"ask": ask | {"form": who_form(error.doubts)}}, 200
    if isinstance(error, StatsheetError):
        return {"errors": faults_in(error, home)}, 422
    if isinstance(error, Cancelled):
        return {"say": ["Cancelled. Nothing was changed."]}, 200
    status = error.code or 500 if isinstance(error, HTTPException) else 500
    if isinstance(error, RequestEntityTooLarge):
        message = f"That is past the limit of {(limit or 0) // 1_000_000} MB."
    elif isinstance(error, HTTPException):
        message = _STATUSES.get(status, _STATUSES[400])
    elif isinstance(error, OSError):
        name = Path(error.filename).name if error.filename else "A file"
        message = f"{name} cannot be used: {error.strerror}. Close it if it is open, and try again."
    else:
        logging.getLogger(__name__).error("A request failed.", exc_info=error)
        message = _UNFORESEEN
    return {"errors": [{"message": message}]}, status
