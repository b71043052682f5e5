"""Each way of changing a quiz, as a call to `api.edits`.

A form names a question by its slot, so a change from a tab that is behind still finds it.
"""

from collections.abc import Callable
from typing import Any

from flask import abort, request

from generator import api
from generator.api import edits
from generator.app.fields import replies_sent, ticked, typed
from generator.app.previews import view_of
from generator.app.views.bank import reference_sent
from generator.app.views.start import roster_sent
from generator.bank.option_keys import OPTIONS, options_in
from generator.errors import StatsheetError
from generator.record.document import Record
from generator.sheets.arranging import asks, section_of

Edit = Callable[[Record, api.Listener], Record]


def number_sent(record: Record, field: str = "slot") -> int:
    slot = request.values.get(field, None, int)
    for question in record.versions[0].questions:
        if question.slot == slot:
            return question.number
    raise StatsheetError("That question is no longer on the sheet.")


def _section() -> int:
    return request.form.get("section", -1, int)


def _redraw(record: Record, listener: api.Listener) -> Record:
    number = number_sent(record)
    if not ticked("alone"):
        return edits.redraw(record, number, listener=listener)
    version = list(record.handouts())[view_of(record).copy][1]
    slot = record.versions[0].questions[number - 1].slot
    own = next(question.number for question in version.questions if question.slot == slot)
    return edits.redraw(record, own, version.code, listener=listener)


def _drop(record: Record, listener: api.Listener) -> Record:
    first, number, target = record.versions[0], number_sent(record), number_sent(record, "target")
    position = target + ticked("after") - (number < target)
    section = section_of(first, first.questions[target - 1].slot)
    return edits.move(record, number, position, section, listener=listener)


def _step(record: Record, listener: api.Listener) -> Record:
    """One place up or down. A heading counts as a place."""
    first, number, by = record.versions[0], number_sent(record), 1 if ticked("down") else -1
    own = section_of(first, first.questions[number - 1].slot)
    if any(question.number == number + by for question in first.sections[own].questions):
        return edits.move(record, number, number + by, own, listener=listener)
    beyond = range(own + by, len(first.sections) if by > 0 else -1, by)
    section = next((at for at in beyond if asks(first.sections[at])), None)
    return record if section is None else edits.move(record, number, number, section)


def _options(**typed_in: Any) -> api.Options:
    """Options checks what was typed."""
    return api.Options(**typed_in)


def _versions(record: Record, listener: api.Listener) -> Record:
    count = _options(versions=typed("versions") or None).versions
    return edits.versions(record, count, listener=listener)


def _option(record: Record, listener: api.Listener) -> Record:
    name = typed("changed")
    if name not in options_in("setting", "layout") or not (OPTIONS[name].panel or name == "title"):
        abort(400)
    value = (typed(name) or OPTIONS[name].usual) if OPTIONS[name].metavar else ticked(name)
    if name == "title" and not value:
        raise StatsheetError("A sheet needs a title.", option="title")
    return edits.options(record, _options(**{name: value}), listener=listener)


# What the undo button calls each change, and how it is made.
EDITS: dict[str, tuple[str, Edit]] = {
    "add": ("adding a question", lambda r, hears: edits.add(r, reference_sent(), listener=hears)),
    "swap": (
        "swapping a question",
        lambda r, hears: edits.replace(r, number_sent(r), reference_sent(), listener=hears),
    ),
    "remove": ("removing a question", lambda r, _: edits.remove(r, number_sent(r))),
    "drop": ("moving a question", _drop),
    "step": ("moving a question", _step),
    "redraw": ("new numbers", _redraw),
    "story": (
        "changing a story",
        lambda r, hears: edits.story(r, number_sent(r), typed("story"), listener=hears),
    ),
    "points": ("changing points", lambda r, _: edits.points(r, number_sent(r), typed("points"))),
    "split": ("starting a section", lambda r, _: edits.split_section(r, number_sent(r), "Section")),
    "heading": (
        "changing a heading",
        lambda r, _: edits.rename_section(r, _section(), typed("heading")),
    ),
    "join": ("removing a heading", lambda r, _: edits.join_section(r, _section())),
    "renew": ("new numbers throughout", lambda r, hears: edits.renew(r, listener=hears)),
    "versions": ("changing the versions", _versions),
    "option": ("changing an option", _option),
    "roster": (
        "changing the class",
        lambda r, hears: edits.roster(r, roster_sent(), replies=replies_sent(), listener=hears),
    ),
}
