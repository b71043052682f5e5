"""The live picture of a question and its answer, beside the form that it is being written in."""

import re
from collections.abc import Callable
from hashlib import sha256

from flask import render_template

from generator import api
from generator.app.pages import File, cutting, read_pages
from generator.app.replies import Fault, Reply, faults_in
from generator.app.state import desk
from generator.errors import StatsheetError
from generator.record.document import Record

_PIXELS = 1500


def _cut(record: Record, form: str) -> tuple[str, str]:
    pdf = api.render(record, form, engine="typst")
    key = sha256(pdf).hexdigest()[:20]
    desk().held.put(f"cutting {key}", File("cutting.png", cutting(pdf, _PIXELS)))
    return key, " ".join(page.text for page in read_pages(pdf))


def faults_of(error: StatsheetError) -> list[Fault]:
    """Without the name of the file, which is only the one in hand."""
    faults = faults_in(error, desk().home)
    for fault in faults:
        bare = re.sub(r"^[^:\n]*\.ya?ml(, line \d+)?: ", "", fault["message"])
        fault["message"] = bare[:1].upper() + bare[1:]
    return faults


def proof(make: Callable[[], Record]) -> tuple[Reply, list[Fault]]:
    """With a mistake in the question, the reply is empty, so the last good picture stays."""
    try:
        with desk().fenced():
            record = make()
        cuttings = {"On the sheet": _cut(record, "pdf"), "In the key": _cut(record, "key")}
    except StatsheetError as error:
        return {"swap": []}, faults_of(error)
    return {"swap": [render_template("proof.html", cuttings=cuttings)]}, []
