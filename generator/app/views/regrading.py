"""Regrading from the Results screen: a question's points, and credit for everyone."""

from flask import Blueprint, abort, request, url_for

from generator import api
from generator.app.fields import ticked, typed
from generator.app.replies import Reply
from generator.app.state import desk
from generator.app.views.edit_forms import number_sent
from generator.app.views.jobs import in_background
from generator.app.workspace import drafts, hand_marking
from generator.app.workspace.first_version import edited_from
from generator.marking.tables import points_text
from generator.record.document import Record
from generator.sheets.filling import in_slot

pages = Blueprint("regrading", __name__, url_prefix="/quiz/<name>/marks")


def _slot() -> int:
    slot = request.form.get("slot", type=int)
    return abort(400) if slot is None else slot


def _results(name: str) -> Reply:
    return {"go": url_for("marking_results.show", name=name)}


@pages.post("/points")
def set_points(name: str) -> Reply:
    folder, home, slot, was = desk().folder(name), desk().home, _slot(), list[str]()

    def edit(record: Record) -> Record:
        holders = (at for at, (_, each) in enumerate(record.handouts()) if in_slot([each], slot))
        was.extend(points_text(question.points) for question in in_slot(record.versions, slot))
        return edited_from(
            record,
            next(holders, 0),
            lambda led: api.edits.points(led, number_sent(led), typed("points")),
        )

    def work(listener: api.Listener) -> Reply:
        draft = drafts.change(
            folder, edit, "changing points", home=home, agreed=True, listener=listener
        )
        if points_text(in_slot(draft.record.versions, slot)[0].points) == was[0]:
            return _results(name)
        fields = {"slot": str(slot), "points": was[0]}
        action = url_for(".set_points", name=name)
        return _results(name) | {"offer": {"label": "Undo", "action": action, "fields": fields}}

    return in_background("Rescoring", work)


@pages.post("/credit")
def credit(name: str) -> Reply:
    given = ticked("given")
    hand_marking.credit_question(desk().folder(name), _slot(), typed("template"), given=given)
    fields = {"slot": str(_slot()), "template": typed("template"), "given": "" if given else "1"}
    return _results(name) | {
        "say": ["Everyone who sat it has the points." if given else "It is scored by its answers."],
        "offer": {"label": "Undo", "action": url_for(".credit", name=name), "fields": fields},
    }
