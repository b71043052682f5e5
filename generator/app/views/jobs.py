"""Starts long work for the other views, and tells the page how far it has come."""

from collections.abc import Callable
from functools import partial, wraps

from flask import Blueprint, abort, copy_current_request_context, request, url_for
from werkzeug.exceptions import HTTPException

from generator.app.jobs import AppJob
from generator.app.replies import Reply, error_reply, strip_home
from generator.app.state import state

pages = Blueprint("jobs", __name__)

_WAIT_SECONDS = 0.6


def in_background(label: str, work: Callable[[AppJob], Reply]) -> Reply:
    """Start a job. Return its reply if it is quick, or else `label` and progress to show.

    The work may use `request.form`, but uploads are closed by then: read them first.
    """
    home = state().home

    @copy_current_request_context
    def attempt(job: AppJob) -> Reply:
        try:
            reply = work(job)
        except Exception as error:
            job.refusal = error if isinstance(error, HTTPException) else None
            return error_reply(error, home, request.max_content_length)[0]
        notices = [strip_home(notice, home) for notice in dict.fromkeys(job.notices)]
        return {**reply, "say": [*reply.get("say", ()), *notices]}

    # Parsed now, while the connection is still open.
    request.form  # noqa: B018
    return _poll(state().jobs.start(label, attempt))


def as_job(label: str) -> Callable[[Callable[..., Reply]], Callable[..., Reply]]:
    """Run a whole view in the background, with its job as its first argument."""
    return lambda view: wraps(view)(lambda **place: in_background(label, partial(view, **place)))


def _poll(job: AppJob) -> Reply:
    if job.finished.wait(_WAIT_SECONDS):
        state().jobs.remove(job)
        if job.refusal:
            raise job.refusal
        return job.reply
    address = url_for("jobs.progress", name=job.id)
    label = f"{job.label}: {job.stage.lower()}" if job.stage else job.label
    return {"job": {"address": address, "label": label, "done": job.done, "total": job.total}}


@pages.get("/jobs/<name>")
def progress(name: str) -> Reply:
    return _poll(state().jobs.find(name) or abort(404))


@pages.post("/jobs/<name>")
def cancel(name: str) -> Reply:
    if job := state().jobs.find(name):
        job.stop.set()
    return {}
