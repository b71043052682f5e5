"""Which edition, copy and side the teacher is looking at, and its pages."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256
from math import ceil
from pathlib import Path

from flask import abort, request

from generator import api
from generator.app.pages import File, count_pages, read_pages
from generator.app.state import desk
from generator.app.workspace.drafts import Stale, mark_printed, read_edition
from generator.app.workspace.papers import Papers
from generator.app.workspace.preferences import preferences
from generator.builds.folder import EARLIER, locked, own_files
from generator.builds.printed import keep_printed
from generator.record.document import Record
from generator.record.file import NAME
from generator.students.names import labels_of
from generator.words import counted
from generator.writers.names import slug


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


def _place(record: Record, copy: int) -> int:
    """Edits go by the first version's numbers, but a retake's copies hold different questions."""
    labels = [version.label for version in record.versions]
    return labels.index(record.copies[copy].version) if record.personal else 0


def _moved(record: Record, start: int, end: int) -> Record:
    versions = list(record.versions)
    versions.insert(end, versions.pop(start))
    return replace(record, versions=tuple(versions))


def as_listed(record: Record) -> Record:
    """Its first version has the questions that the editor lists, under the numbers shown there."""
    return _moved(record, _place(record, view_of(record).copy), 0)


def edited_from(record: Record, copy: int, edit: Callable[[Record], Record]) -> Record:
    """`edit` gets this copy's version first, and must not add or drop versions."""
    place = _place(record, copy)
    return _moved(edit(_moved(record, place, 0)), 0, place)


def copy_labels(record: Record) -> list[str]:
    names, labels = iter(labels_of(record.everyone)), []
    for copy, version in record.handouts():
        if not copy.student:
            labels.append(f"Version {version.label}")
        else:
            labels.append(next(names) + ("" if version.unique else f", version {version.label}"))
    return labels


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
    return ("about " if len(record.versions) > 1 else "") + counted(papers.sheets(), "sheet")


def _made(shown: Edition, what: str, listener: api.Listener) -> File:
    record, papers = shown.record, shown.papers
    title = "-".join(filter(None, map(slug, (record.title, record.plan.class_name)))) or record.kind
    if what in api.FORMATS:
        names = api.FORMATS[what].names
        ending = names[0].format(kind=record.kind) if len(names) == 1 else f"{what}.zip"
        content = api.render(record, what, engine=papers.engine, listener=listener)
        return File(f"{title}-{ending}", content)
    unset = not own_files(shown.folder) & {f"{record.kind}.pdf", "key.pdf"}
    if unset and what != "copy" and not shown.earlier:
        api.save(record, shown.folder, home=desk().home, engine=papers.engine, listener=listener)
    if what == "key":
        return File(f"{title}-key.pdf", papers.key(listener))
    if what == "copy":
        index = view_of(record).copy
        file = File(f"{title}-{slug(copy_labels(record)[index])}.pdf", papers.copy(index, listener))
    else:
        file = File(f"{title}.pdf", papers.copies(listener))
    if not papers.saved_copies:
        keep_printed(desk().folder(shown.name), record, file.content)
    return file


def print_edition(name: str, what: str, seen: str, listener: api.Listener) -> tuple[Edition, File]:
    """Make the "copies", the "key", one "copy" or an export, and keep the edition from now on."""
    with locked(folder := desk().folder(name)):
        shown = edition(name)
        # What is printed must be what was on the screen.
        if shown.revision != seen:
            raise Stale
        file = _made(shown, what, listener)
        if not shown.earlier:
            mark_printed(folder, desk().home)
    return shown, file
