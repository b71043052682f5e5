"""The live preview of a question and its answer, beside the form that it is written in."""

import re
from collections.abc import Callable
from hashlib import sha256

from flask import render_template

from generator import api
from generator.app.pages import crop_questions
from generator.app.replies import FormError, Reply, form_errors
from generator.app.state import state
from generator.errors import StatsheetError
from generator.record.document import Record

_PIXELS = 1500


def crop(record: Record, form: str) -> tuple[str, str]:
    """Render the questions as a cropped picture, cache it, and return its key and its text."""
    pdf = api.render(record, form, engine="typst")
    key = f"question-{sha256(pdf).hexdigest()[:20]}"
    return key, state().file_cache.put(key, crop_questions(pdf, _PIXELS)).text


def crop_both(record: Record) -> dict[str, tuple[str, str]]:
    """Return the pictures that live_question.html shows, by their captions."""
    return {"On the sheet": crop(record, "pdf"), "In the key": crop(record, "key")}


def question_errors(error: StatsheetError) -> list[FormError]:
    """Return the error's messages without the question's name, as only one is being edited."""
    faults = form_errors(error, state().home)
    for fault in faults:
        bare = re.sub(r"^([^:\n]*\.ya?ml|“.*?”)(, line \d+)?: ", "", fault["message"])
        fault["message"] = bare[:1].upper() + bare[1:]
    return faults


def live_preview(make: Callable[[], Record]) -> tuple[Reply, list[FormError]]:
    """Return the preview and any errors. On an error it is empty, so the last good one stays."""
    try:
        with state().limit_reads():
            record = make()
        pictures = crop_both(record)
    except StatsheetError as error:
        return {"swap": []}, question_errors(error)
    return {"swap": [render_template("live_question.html", pictures=pictures)]}, []
