"""The questions that the page puts to a teacher about who is who, and their replies."""

from collections.abc import Sequence

from flask import render_template, request

from generator.record.keys import make_key
from generator.students.asking import Doubt, Replies

_PREFIX = "who-"


def who_form(doubts: Sequence[Doubt]) -> str:
    """Return the HTML that shows each row beside the students who it may be."""
    fields = [_PREFIX + make_key(doubt.place, doubt.row.label) for doubt in doubts]
    return render_template("who.html", doubts=zip(fields, doubts, strict=True))


def said(kind: str) -> list[str]:
    """Return the form's replies of this kind, "same", "new" or "sat", as the command takes them."""
    values = (value for name, value in request.form.items() if name.startswith(_PREFIX))
    return [value.removeprefix(f"{kind}:") for value in values if value.startswith(f"{kind}:")]


def replies_sent() -> Replies:
    return Replies.typed(said("same"), said("new"))
