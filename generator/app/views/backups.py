"""Backing up and restoring. Scans make a zip large, so it waits on disk, and arrives in pieces."""

import secrets
import shutil
import weakref
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date
from os import SEEK_END
from tempfile import TemporaryFile
from threading import Lock

from flask import Blueprint, Response, abort, current_app, render_template, request, url_for

from generator.app.fields import int_param, is_ticked, param
from generator.app.jobs import AppJob
from generator.app.replies import Confirm, Reply
from generator.app.state import state
from generator.app.views.jobs import as_job
from generator.app.views.settings import render_usual
from generator.app.workspace.backup_contents import Work
from generator.app.workspace.backup_zip import Backup, write_backup
from generator.app.workspace.restore_plan import OPTIONAL, Step, plan_digest, plan_restore
from generator.app.workspace.restoring import PlanChanged, restore_backup
from generator.errors import StatsheetError
from generator.grouping import group_by
from generator.words import count_of, join_words

pages = Blueprint("backups", __name__)

_NOUNS = {
    "build": ("quiz", "quizzes"),
    "class": ("class", "classes"),
    "data": ("table", "tables"),
    "question": ("file of questions", "files of questions"),
    "deleted": ("deleted item", "deleted items"),
}
_PIECE = 1 << 20


class _Zip:
    """A zip on its way out or in. Its file has no name, so nothing of it is ever left behind."""

    def __init__(self) -> None:
        self.token, self.file, self.lock = secrets.token_hex(8), TemporaryFile(), Lock()  # noqa: SIM115
        self.backup: Backup | None = None
        weakref.finalize(self, self.file.close)


def _zips() -> dict[str, _Zip]:
    """Return the last zip that was made, as "out", and the last that was sent, as "in"."""
    zips: dict[str, _Zip] = current_app.extensions.setdefault("zips", {})
    return zips


def _sent_zip() -> _Zip:
    if not (sent := _zips().get("in")) or sent.token != param("token"):
        raise StatsheetError("That backup is no longer open.", remedy="Choose it again.")
    return sent


def _count(works: Iterable[Work]) -> str:
    kinds = Counter(work.kind for work in works)
    counts = [count_of(kinds[kind], *nouns) for kind, nouns in _NOUNS.items() if kinds[kind]]  # type: ignore[index]
    return join_words(counts)


@pages.post("/backups")
@as_job("Backing up")
def make(job: AppJob) -> Reply:
    manifest = write_backup(state().home, (made := _Zip()).file, job)
    _zips()["out"] = made
    size = f"{max(made.file.tell() / 1e6, 0.1):,.1f} MB"
    news = f"Backed up {_count(manifest.works)}, in {size}. The zip is among your downloads."
    return {"download": url_for(".download", token=made.token), "say": [news]}


@pages.get("/backups/<token>")
def download(token: str) -> Response:
    if not (made := _zips().get("out")) or made.token != token:
        abort(404)
    del _zips()["out"]
    headers = {
        "Content-Length": str(made.file.seek(0, SEEK_END)),
        "Content-Disposition": f"attachment; filename=statsheet-backup-{date.today()}.zip",
    }
    made.file.seek(0)
    pieces = iter(lambda: made.file.read(_PIECE), b"")
    return Response(pieces, mimetype="application/zip", headers=headers)


@pages.post("/backups/piece")
def take_piece() -> dict[str, str]:
    if not int_param("at"):
        _zips()["in"] = _Zip()
    sent = _sent_zip() if int_param("at") else _zips()["in"]
    with sent.lock:
        if sent.backup or sent.file.seek(0, SEEK_END) != int_param("at"):
            abort(400)
        shutil.copyfileobj(request.files["piece"].stream, sent.file)
    return {"token": sent.token}


@pages.post("/backups/forget")
def forget() -> Reply:
    with suppress(StatsheetError):
        _sent_zip()
        del _zips()["in"]
    return {}


def _describe(steps: list[Step], also: Collection[str] | None = None) -> str:
    """Return HTML that says what will be done, or, given what was `also` asked for, what was."""
    shown = group_by((step for step in steps if step.is_told), lambda step: step.outcome)
    groups = {outcome: [step.work for step in alike] for outcome, alike in shown.items()}
    facts = {"groups": groups, "count": _count, "plan": plan_digest(steps), "optional": OPTIONAL}
    return render_template("restoring.html", also=also, **facts)


@pages.post("/backups/restore")
@as_job("Restoring")
def restore(job: AppJob) -> Reply:
    home, sent = state().home, _sent_zip()
    also = [outcome for outcome in OPTIONAL if is_ticked(outcome)]
    text = "Nothing newer here is overwritten. Settings come too, unless you have your own."
    with sent.lock:
        sent.backup = backup = sent.backup or Backup(sent.file, home, job)
        if is_ticked("confirmed"):
            with suppress(PlanChanged):
                steps = restore_backup(home, backup, param("plan"), also, job)
                return {"swap": [_describe(steps, also), render_usual()]}
            text = f"Your work has changed since you were asked. {text}"
        steps = plan_restore(home, backup, job)
    if all(step.outcome == "same" for step in steps):
        return {"say": ["Everything in that backup is here already."]}
    made = backup.manifest.made.astimezone()
    title = f"Restore the backup of {made.day} {made:%B %Y}?"
    raise Confirm(title, text, "Restore", form=_describe(steps))
