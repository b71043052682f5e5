"""Which edition, copy and side the teacher is looking at, and its pages."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from statistics import mode

from flask import abort, request

from generator import api
from generator.app.fields import int_param
from generator.app.pages import CachedFile, read_pages
from generator.app.state import state
from generator.app.workspace.drafts import StaleRevision, mark_printed, read_edition
from generator.app.workspace.papers import EditionPdfs
from generator.app.workspace.preferences import preferences
from generator.builds.class_notes import class_name_of
from generator.builds.folder import EARLIER, generated_files, lock_folder
from generator.builds.printed import keep_printed_pdf
from generator.record.document import Record
from generator.record.file import NAME
from generator.stats.rounding import usual_decimals
from generator.students.names import student_labels
from generator.words import count_of
from generator.writers.names import READER_FORMS, slug

READER_DOWNLOADS = {f"reader-{form}": form for form in READER_FORMS}


@dataclass(frozen=True)
class OpenEdition:
    """An edition on show. `name` is its build's; `earlier` is its folder's number, or 0."""

    name: str
    earlier: int
    folder: Path
    revision: str
    record: Record

    def pdfs(self, listener: api.Listener) -> EditionPdfs:
        return EditionPdfs(self.record, self.folder, preferences(state().home).engine, listener)

    @property
    def place(self) -> dict[str, object]:
        """Arguments for `url_for`."""
        return {"name": self.name, "earlier": self.earlier or None}


def open_edition(name: str) -> OpenEdition:
    folder, earlier = state().folder(name), request.values.get("earlier", 0, int)
    if earlier and not ((folder := folder / EARLIER / str(earlier)) / NAME).is_file():
        abort(404)
    return OpenEdition(name, earlier, folder, *read_edition(folder / NAME, state().home))


@dataclass(frozen=True)
class View:
    """What the viewer shows: an index into the record's copies, and one of `view_sides`."""

    copy: int
    side: str


def view_sides(record: Record) -> dict[str, str]:
    """Return the viewer's tabs. Unique copies add Solutions, as their key is only a table."""
    return {"sheet": "Sheet", "key": "Key"} | ({"solutions": "Solutions"} if record.unique else {})


def sent_view(record: Record) -> View:
    copy, side = request.values.get("copy", 0, int), request.values.get("side", "")
    copy = max(0, min(copy, len(record.copies) - 1))
    return View(copy, side if side in view_sides(record) else "sheet")


def _version_index(record: Record, copy: int) -> int:
    """Return the version that edits go by: the first, or on a retake the copy's own."""
    labels = [version.label for version in record.versions]
    return labels.index(record.copies[copy].version) if record.personal else 0


def _move_version(record: Record, start: int, end: int) -> Record:
    versions = list(record.versions)
    versions.insert(end, versions.pop(start))
    return replace(record, versions=tuple(versions))


def listed_record(record: Record) -> Record:
    """Return the record with the version that the editor lists and numbers moved first."""
    return _move_version(record, _version_index(record, sent_view(record).copy), 0)


def edit_via_copy(record: Record, copy: int, edit: Callable[[Record], Record]) -> Record:
    """Apply `edit` with this copy's listed version first. It must not add or drop versions."""
    place = _version_index(record, copy)
    return _move_version(edit(_move_version(record, place, 0)), 0, place)


def copy_labels(record: Record) -> list[str]:
    names, labels = iter(student_labels(record.everyone)), []
    spare = ", make-up" if record.students else ""
    for copy, version in record.handouts():
        if not copy.student:
            labels.append(f"Version {version.label}{spare}")
        else:
            labels.append(next(names) + ("" if version.unique else f", version {version.label}"))
    return labels


def preview_key(shown: OpenEdition, view: View) -> str:
    """Return the key under which this view's pages are cached."""
    copy = 0 if view.side == "key" and shown.record.unique else view.copy
    saved = [path.stat().st_mtime_ns for path in sorted(shown.folder.glob("*.pdf"))]
    facts = shown.revision, preferences(state().home).engine, saved, copy, view.side
    return sha256(repr(facts).encode()).hexdigest()[:20]


def render_preview(pdfs: EditionPdfs, view: View) -> CachedFile:
    record = pdfs.record
    make = {"sheet": pdfs.sheet_of, "key": pdfs.key_of, "solutions": pdfs.solutions_of}
    pdf = make[view.side](view.copy)
    pages = list(enumerate(read_pages(pdf)))
    copy, version = list(record.handouts())[view.copy]
    # A saved file holds the whole class, of which only this copy's pages are wanted.
    if view.side == "key" and not record.unique:
        footed = (each for each in pages if version.code in each[1].text.rpartition("\n")[2])
        pages = list(footed) or pages
    elif view.side == "sheet" and record.layout.half:
        for mark in (version.code, copy.student.name if copy.student else ""):
            pages = [each for each in pages if mark in each[1].text] or pages
    return CachedFile("preview.pdf", pdf, tuple(pages))


def describe_length(pdfs: EditionPdfs, copy: int) -> str:
    """Say how many sides a copy has. That is the unit in which a length is chosen, too."""
    record, sides = pdfs.record, pdfs.side_count(copy)
    if record.layout.half and not record.copies[copy].large_print:
        return "half a side" if sides == 1 else f"{sides} half sides"
    return count_of(sides, "side")


def describe_pile(pdfs: EditionPdfs) -> str:
    """Say how many copies there are, how long they are, and how to put them on paper."""
    record, seats = pdfs.record, pdfs.typical_seats()
    usual, longest = mode(seats), max(seats, key=pdfs.side_count)
    what = describe_length(pdfs, usual).capitalize()
    if seats[1:]:
        about = "about " if record.versions[1:] else ""
        copies = "copies" if record.students else "versions"
        what = f"{len(seats)} {copies}, {about}{what.lower()} each"
    if pdfs.side_count(longest) > pdfs.side_count(usual):
        what += f", and up to {describe_length(pdfs, longest)}"
    if not record.duplex:
        return f"{what}. Print single-sided."
    # Blank backs make it matter even for copies of one side.
    return f"{what}. Print double-sided." if seats[1:] or pdfs.side_count(0) > 1 else f"{what}."


def _sent_seat(record: Record) -> int:
    if (seat := int_param("seat")) not in range(len(record.copies)):
        abort(404)
    return seat


def _reader_download(record: Record, title: str, form: str, listener: api.Listener) -> CachedFile:
    # Imported here, so that the page opens without the PDF libraries.
    from generator.writers.screen_reader import sight_notices, write_for_reader

    seat = _sent_seat(record)
    for notice in sight_notices(record, seat):
        listener.notice(notice)
    with usual_decimals():
        content = write_for_reader(record, seat, form, listener.notice)
    return CachedFile(f"{title}-{slug(copy_labels(record)[seat])}.{form}", content)


def download_title(record: Record) -> str:
    """Return the quiz and its class, as the name of each of its downloads starts."""
    class_name = class_name_of(state().home, record)
    return "-".join(filter(None, map(slug, (record.title, class_name)))) or record.kind


def _make_download(shown: OpenEdition, what: str, listener: api.Listener) -> CachedFile:
    record, pdfs, title = shown.record, shown.pdfs(listener), download_title(shown.record)
    if what in api.FORMATS:
        names = api.FORMATS[what].names
        ending = names[0].format(kind=record.kind) if len(names) == 1 else f"{what}.zip"
        content = api.render(record, what, engine=pdfs.engine, listener=listener)
        return CachedFile(f"{title}-{ending}", content)
    if what in READER_DOWNLOADS:
        return _reader_download(record, title, READER_DOWNLOADS[what], listener)
    if what == "copy-key":
        name = f"{title}-{slug(copy_labels(record)[seat := _sent_seat(record)])}-key.pdf"
        return CachedFile(name, pdfs.own_key(seat))
    unset = not generated_files(shown.folder) & {f"{record.kind}.pdf", "key.pdf"}
    if unset and what != "copy" and not shown.earlier:
        api.save(record, shown.folder, home=state().home, engine=pdfs.engine, listener=listener)
    if what == "key":
        return CachedFile(f"{title}-key.pdf", pdfs.key())
    if what == "copy":
        index = _sent_seat(record)
        file = CachedFile(f"{title}-{slug(copy_labels(record)[index])}.pdf", pdfs.copy(index))
    else:
        file = CachedFile(f"{title}.pdf", pdfs.copies())
    if not pdfs.saved_copies:
        keep_printed_pdf(state().folder(shown.name), record, file.content)
    return file


def print_edition(
    name: str, what: str, seen: str, listener: api.Listener
) -> tuple[OpenEdition, CachedFile]:
    """Make the "copies", the "key", one "copy", a "copy-key" or an export. The edition is kept."""
    with lock_folder(folder := state().folder(name)):
        shown = open_edition(name)
        # What is printed must be what was on the screen.
        if shown.revision != seen:
            raise StaleRevision
        file = _make_download(shown, what, listener)
        if not shown.earlier:
            mark_printed(folder, state().home)
    return shown, file
