"""Reads what a form sent."""

from pathlib import PureWindowsPath

from flask import request

from generator.errors import StatsheetError
from generator.inputs.tables.upload import MAX_BYTES, Upload
from generator.students.asking import Replies

TABLE_LIMIT = MAX_BYTES
# Begins the name of each field that says who a student is.
WHO = "who-"


def typed(name: str) -> str:
    return request.values.get(name, "").strip()


def lines(name: str) -> str:
    """A text area's content. Browsers end its lines as Windows does."""
    return request.form.get(name, "").replace("\r\n", "\n")


def ticked(name: str) -> bool:
    return bool(request.values.get(name))


def table_sent(pasted_name: str, nothing: str) -> Upload:
    """The form's `file`, or else its `pasted` text. `nothing` is the error for having neither."""
    if file := request.files.get("file"):
        name = PureWindowsPath(file.filename or "").name or pasted_name
        return Upload(name, file.read(TABLE_LIMIT + 1))
    if not typed("pasted"):
        raise StatsheetError(nothing, option="pasted")
    return Upload(pasted_name, lines("pasted").encode())


def said(kind: str) -> list[str]:
    """Return the form's replies of this kind, "same", "new" or "sat", as the command takes them."""
    values = (value for name, value in request.form.items() if name.startswith(WHO))
    return [value.removeprefix(f"{kind}:") for value in values if value.startswith(f"{kind}:")]


def replies_sent() -> Replies:
    return Replies.typed(said("same"), said("new"))
