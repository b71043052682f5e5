"""Reads what a form sent."""

from pathlib import PureWindowsPath

from flask import abort, request

from generator.errors import StatsheetError
from generator.inputs.tables.upload import MAX_BYTES, Upload
from generator.students.asking import Replies

TABLE_LIMIT = MAX_BYTES
# Begins the name of each field that says who a student is.
WHO = "who-"


def param(name: str) -> str:
    """Return a query or form parameter, stripped, or "" if it was not sent."""
    return request.values.get(name, "").strip()


def int_param(name: str) -> int:
    """Return a whole-number parameter, or answer 400 if there is none."""
    number = request.values.get(name, type=int)
    return abort(400) if number is None else number


def textarea(name: str) -> str:
    """Return a text area's content, with the browser's CRLF line ends made LF."""
    return request.form.get(name, "").replace("\r\n", "\n")


def is_ticked(name: str) -> bool:
    return bool(request.values.get(name))


def sent_table(pasted_name: str, nothing: str) -> Upload:
    """Return the form's `file`, or else its `pasted` text. `nothing` is the error for neither."""
    if file := request.files.get("file"):
        name = PureWindowsPath(file.filename or "").name or pasted_name
        return Upload(name, file.read(TABLE_LIMIT + 1))
    if not param("pasted"):
        raise StatsheetError(nothing, option="pasted")
    return Upload(pasted_name, textarea("pasted").encode())


def who_replies(kind: str) -> list[str]:
    """Return the form's replies of this kind, "same", "new" or "sat", as the command takes them."""
    values = (value for name, value in request.form.items() if name.startswith(WHO))
    return [value.removeprefix(f"{kind}:") for value in values if value.startswith(f"{kind}:")]


def sent_replies() -> Replies:
    return Replies.parse(who_replies("same"), who_replies("new"))
