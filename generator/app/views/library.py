"""Past quizzes: finding, reusing and deleting them."""

import re
from contextlib import suppress
from dataclasses import dataclass

from flask import Blueprint, render_template, request, url_for

from generator import api
from generator.app.fields import param
from generator.app.previews import copy_labels
from generator.app.replies import Reply
from generator.app.state import state
from generator.app.views.deleted import deleted_reply
from generator.app.views.jobs import as_job
from generator.app.workspace import drafts
from generator.app.workspace.trash import discard_build, list_trash
from generator.builds.finding import build_folder, find_records
from generator.errors import StatsheetError
from generator.students.names import fold_name

pages = Blueprint("library", __name__)

_PAGE_SIZE = 15
_CODE = re.compile(r"([A-Z0-9]{4})[- ]?([A-Z0-9]{4})")


@dataclass(frozen=True)
class LibraryRow:
    """A quiz in the list. `found` says whose copy has the code that was searched for."""

    entry: api.Entry
    name: str
    address: str
    unprinted: bool
    was_printed: bool
    """Whether any edition was, so that there may be papers to mark."""
    found: str


def _row(entry: api.Entry, found: str = "", **place: object) -> LibraryRow:
    name = state().build_name(entry.folder)
    address = url_for("editor.show", name=name, **place)  # type: ignore[arg-type]
    unprinted = not found and drafts.is_unprinted(entry.folder)
    was_printed = not unprinted or len(api.editions(entry.folder)) > 1
    return LibraryRow(entry, name, address, unprinted, was_printed, found)


def _find_by_code(code: str, entries: list[api.Entry]) -> list[LibraryRow]:
    home, by_folder, rows = state().home, {entry.folder: entry for entry in entries}, {}
    with suppress(StatsheetError):
        for path in find_records(code, home):
            if (entry := by_folder.get(build_folder(path))) and entry.folder not in rows:
                record = drafts.read_edition(path, home)[1]
                copy = [version.code for _, version in record.handouts()].index(code)
                version = next(each for each in record.versions if each.code == code)
                whose = copy_labels(record)[copy] if version.unique else f"Version {version.label}"
                earlier = None if path.parent == entry.folder else path.parent.name
                found = f"{code}: {whose}" + (", in an earlier edition" if earlier else "")
                rows[entry.folder] = _row(entry, found, copy=copy, earlier=earlier)
    return list(rows.values())


def _matches(entry: api.Entry, words: list[str]) -> bool:
    date = entry.date
    text = fold_name(f"{entry.title} {entry.class_name} {entry.kind} {date.day} {date:%B %Y-%m-%d}")
    return all(word in text for word in words)


def library_context() -> dict[str, object]:
    entries, wanted = api.history(state().home), param("q")
    most = max(_PAGE_SIZE, request.args.get("most", 0, int))
    matching = [entry for entry in entries if _matches(entry, fold_name(wanted).split())]
    rows = [_row(entry) for entry in matching[:most]]
    # An eight-letter word looks like a code, and looking for a code means opening records.
    if not rows and (code := _CODE.fullmatch(wanted.upper())):
        rows = _find_by_code(f"{code[1]}-{code[2]}", entries)
    counts = {"total": len(entries), "most": most, "more": len(matching[most:])}
    return {"rows": rows, "wanted": wanted, "deleted": len(list_trash(state().home)), **counts}


@pages.get("/library")
def search() -> Reply:
    return {"swap": [render_template("library.html", **library_context())]}


@pages.post("/quiz/<name>/reuse")
@as_job("Making the sheet")
def reuse(job: api.Listener, name: str) -> Reply:
    record = state().draft(name).record
    with state().limit_reads():
        renewed = api.edits.as_new_quiz(api.edits.renew(record, listener=job))
    news = "This is a new quiz, with new numbers. The old one is as it was."
    return state().start_quiz(renewed) | {"say": [news]}


@pages.post("/quiz/<name>/delete")
def delete(name: str) -> Reply:
    home, folder = state().home, state().folder(name)
    title = next((entry.title for entry in api.history(home) if entry.folder == folder), "Quiz")
    reply = deleted_reply(discard_build(home, folder, title))
    return reply | (search() if "q" in request.form else {"go": url_for("start.index")})
