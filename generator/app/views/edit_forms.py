"""Each way of changing a quiz, as a call to `api.edits`.

A form names a question by its slot, so a change from a tab that is behind still finds it.
"""

from collections.abc import Callable

from flask import abort, request

from generator import api
from generator.api import edits
from generator.app.fields import is_ticked, param, sent_replies
from generator.app.previews import sent_view
from generator.app.state import state
from generator.app.views.bank import sent_story, sent_template
from generator.app.views.start import sent_roster
from generator.app.workspace import drafts
from generator.app.workspace.samples import set_story
from generator.bank.option_keys import OPTIONS, options_in
from generator.errors import StatsheetError
from generator.record.document import Question, Record
from generator.sheets.arranging import is_for_questions, section_of

Edit = Callable[[Record, api.Listener], Record]


def sent_question(record: Record, field: str = "slot") -> Question:
    slot = request.values.get(field, None, int)
    for question in record.versions[0].questions:
        if question.slot == slot:
            return question
    raise StatsheetError("That question is no longer on the sheet.")


def sent_number(record: Record) -> int:
    return sent_question(record).number


def _sent_section() -> int:
    return request.form.get("section", -1, int)


def _redraw(record: Record, listener: api.Listener) -> Record:
    sent = sent_question(record)
    if not is_ticked("alone"):
        return edits.redraw(record, sent.number, listener=listener)
    version = list(record.handouts())[sent_view(record).copy][1]
    own = next(question.number for question in version.questions if question.slot == sent.slot)
    return edits.redraw(record, own, version.code, listener=listener)


def _drop(record: Record, listener: api.Listener) -> Record:
    number, target = sent_number(record), sent_question(record, "target")
    position = target.number + is_ticked("after") - (number < target.number)
    section = section_of(record.versions[0], target.slot)
    return edits.move(record, number, position, section, listener=listener)


def _move_one_place(record: Record, listener: api.Listener) -> Record:
    """Move a question one place up or down. A heading counts as a place."""
    first, number, by = record.versions[0], sent_number(record), 1 if is_ticked("down") else -1
    own = section_of(first, sent_question(record).slot)
    if any(question.number == number + by for question in first.sections[own].questions):
        return edits.move(record, number, number + by, own, listener=listener)
    beyond = range(own + by, len(first.sections) if by > 0 else -1, by)
    section = next((at for at in beyond if is_for_questions(first.sections[at])), None)
    return record if section is None else edits.move(record, number, number, section)


def _set_versions(record: Record, listener: api.Listener) -> Record:
    count = api.Options(versions=param("versions") or None).versions  # type: ignore[arg-type]
    folder = state().folder((request.view_args or {})["name"])
    return edits.versions(record, count, afresh=drafts.was_never_printed(folder), listener=listener)


def _add(record: Record, listener: api.Listener) -> Record:
    added = edits.add(record, sent_template(), listener=listener)
    return set_story(added, record.plan.slots_made, sent_story(), listener)


def _swap(record: Record, listener: api.Listener) -> Record:
    old = sent_question(record)
    swapped = edits.replace(record, old.number, sent_template(), listener=listener)
    return set_story(swapped, old.slot, sent_story(), listener)


def _set_option(record: Record, listener: api.Listener) -> Record:
    name = param("changed")
    if name not in options_in("setting", "layout") or not (OPTIONS[name].panel or name == "title"):
        abort(400)
    value = (param(name) or OPTIONS[name].usual) if OPTIONS[name].metavar else is_ticked(name)
    if name == "title" and not value:
        raise StatsheetError("A sheet needs a title.", option="title")
    return edits.options(record, api.Options(**{name: value}), listener=listener)  # type: ignore[arg-type]


# What the undo button calls each change, and how it is made.
EDITS: dict[str, tuple[str, Edit]] = {
    "add": ("adding a question", _add),
    "swap": ("swapping a question", _swap),
    "remove": ("removing a question", lambda r, _: edits.remove(r, sent_number(r))),
    "drop": ("moving a question", _drop),
    "step": ("moving a question", _move_one_place),
    "redraw": ("new numbers", _redraw),
    "story": (
        "changing a story",
        lambda r, job: edits.story(r, sent_number(r), param("story"), listener=job),
    ),
    "points": ("changing points", lambda r, _: edits.points(r, sent_number(r), param("points"))),
    "split": ("starting a section", lambda r, _: edits.split_section(r, sent_number(r), "Section")),
    "heading": (
        "changing a heading",
        lambda r, _: edits.rename_section(r, _sent_section(), param("heading")),
    ),
    "join": ("removing a heading", lambda r, _: edits.join_section(r, _sent_section())),
    "renew": ("new numbers throughout", lambda r, job: edits.renew(r, listener=job)),
    "versions": ("changing the versions", _set_versions),
    "option": ("changing an option", _set_option),
    "roster": (
        "changing the class",
        lambda r, job: edits.roster(r, sent_roster(), replies=sent_replies(), listener=job),
    ),
}
