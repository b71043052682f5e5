"""Starts long work for the other views, and tells the page how far it has come."""

from collections.abc import Callable

from flask import Blueprint, abort, copy_current_request_context, request, url_for

from generator import api
from generator.app.jobs import Job
from generator.app.replies import Reply, failure, plainly
from generator.app.state import desk

pages = Blueprint("jobs", __name__)

_PATIENCE_SECONDS = 0.6


def in_background(label: str, work: Callable[[api.Listener], Reply]) -> Reply:
    """The work's own reply if it is quick; otherwise the page shows `label`, progress and Cancel.

    The work may use `request.form`, but uploads are closed by then: read them first.
    """
    home = desk().home

    @copy_current_request_context
    def attempt(job: Job) -> Reply:
        try:
            reply = work(job)
        except Exception as error:
            return failure(error, home, request.max_content_length)[0]
        notices = [plainly(notice, home) for notice in dict.fromkeys(job.notices)]
        return {**reply, "say": [*reply.get("say", ()), *notices]}

    # Parsed now, while the connection is still open.
    request.form  # noqa: B018
    return _report(desk().jobs.start(label, attempt))


def _report(job: Job) -> Reply:
    if job.finished.wait(_PATIENCE_SECONDS):
        desk().jobs.forget(job)
        return job.reply
    address = url_for("jobs.progress", name=job.id)
    label = f"{job.label}: {job.stage.lower()}" if job.stage else job.label
    return {"job": {"address": address, "label": label, "done": job.done, "total": job.total}}


@pages.get("/jobs/<name>")
def progress(name: str) -> Reply:
    return _report(desk().jobs.find(name) or abort(404))


@pages.post("/jobs/<name>")
def cancel(name: str) -> Reply:
    if job := desk().jobs.find(name):
        job.stop.set()
    return {}
