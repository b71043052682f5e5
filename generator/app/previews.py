"""Which edition, copy and side the teacher is looking at, and its pages."""

from dataclasses import dataclass, replace
from hashlib import sha256
from math import ceil
from pathlib import Path

from flask import abort, request

from generator import api
from generator.app.cache import File
from generator.app.pages import count_pages, read_pages
from generator.app.phrases import counted
from generator.app.state import desk
from generator.app.workspace.drafts import read_edition
from generator.app.workspace.first_version import led_by
from generator.app.workspace.papers import Papers
from generator.app.workspace.preferences import preferences
from generator.builds.folder import EARLIER
from generator.record.document import Record
from generator.record.file import NAME


@dataclass(frozen=True)
class Edition:
    """`name` is the build's. `earlier` is 0 for the present edition, or its folder's number."""

    name: str
    earlier: int
    folder: Path
    revision: str
    record: Record

    @property
    def papers(self) -> Papers:
        return Papers(self.record, self.folder, preferences(desk().home).engine)

    @property
    def place(self) -> dict[str, object]:
        """Arguments for `url_for`."""
        return {"name": self.name, "earlier": self.earlier or None}


def edition(name: str) -> Edition:
    folder, earlier = desk().folder(name), request.values.get("earlier", 0, int)
    if earlier and not ((folder := folder / EARLIER / str(earlier)) / NAME).is_file():
        abort(404)
    return Edition(name, earlier, folder, *read_edition(folder / NAME, desk().home))


@dataclass(frozen=True)
class View:
    """`copy` is an index into the record's copies."""

    copy: int
    side: str


def sides(record: Record) -> dict[str, str]:
    """With unique copies the key is a table for marking, so the working is a side of its own."""
    return {"sheet": "Sheet", "key": "Key"} | ({"solutions": "Solutions"} if record.unique else {})


def view_of(record: Record) -> View:
    copy, side = request.values.get("copy", 0, int), request.values.get("side", "")
    return View(
        max(0, min(copy, len(record.copies) - 1)), side if side in sides(record) else "sheet"
    )


def as_listed(record: Record) -> Record:
    """Its first version has the questions that the editor lists, under the numbers shown there."""
    return led_by(record, view_of(record).copy)


def _key(shown: Edition, view: View) -> str:
    papers = shown.papers
    copy = 0 if view.side == "key" and shown.record.unique else view.copy
    saved = [path.stat().st_mtime_ns for path in sorted(shown.folder.glob("*.pdf"))]
    facts = shown.revision, papers.engine, saved, copy, view.side
    return sha256(repr(facts).encode()).hexdigest()[:20]


def typeset(papers: Papers, view: View, listener: api.Listener) -> File:
    record = papers.record
    make = {"sheet": papers.sheet_of, "key": papers.key_of, "solutions": papers.solutions_of}
    pdf = make[view.side](view.copy, listener)
    pages = list(enumerate(read_pages(pdf)))
    copy, version = list(record.handouts())[view.copy]
    # A saved file holds the whole class, of which only this copy's pages are wanted.
    if view.side == "key" and not record.unique:
        footed = (each for each in pages if version.code in each[1].text.rpartition("\n")[2])
        pages = list(footed) or pages
    elif view.side == "sheet" and record.layout.half:
        for mark in (version.code, copy.student.name if copy.student else ""):
            pages = [each for each in pages if mark in each[1].text] or pages
    return File("preview.pdf", pdf, tuple(pages))


def hold_preview(shown: Edition, view: View, file: File) -> None:
    desk().held.put(_key(shown, view), file)


def preview(shown: Edition, view: View, listener: api.Listener) -> tuple[str, File]:
    key, held = _key(shown, view), desk().held
    return key, held.get(key) or held.put(key, typeset(shown.papers, view, listener))


def paper_needed(papers: Papers) -> str:
    """For the class, or for each student if the copies have no names."""
    record = papers.record
    if not any(copy.student for copy in record.copies):
        one = replace(papers, record=replace(record, copies=record.copies[:1]))
        return counted(one.sheets(), "sheet") + (" for two" if record.layout.half else " each")
    if whole := papers.saved_copies:
        return counted(ceil(count_pages(whole) / (1 + record.duplex)), "sheet")
    return "about " * (len(record.versions) > 1) + counted(papers.sheets(), "sheet")
