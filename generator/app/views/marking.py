"""Where marking starts: bringing in answers and scans, and the account of their pages."""

import shutil
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from flask import Blueprint, Response, abort, request, send_file, url_for
from werkzeug.utils import secure_filename

from generator.api import marking
from generator.app.fields import is_ticked, param, who_replies
from generator.app.guards import LARGEST_UPLOAD
from generator.app.jobs import AppJob
from generator.app.markbook import fragment, open_markbook, render_page
from generator.app.replies import Confirm, Reply, strip_home
from generator.app.state import state
from generator.app.views.jobs import in_background
from generator.app.workspace import drafts, hand_marking
from generator.errors import StatsheetError
from generator.marking.crops import cut_from_page
from generator.marking.evidence import AnotherQuiz
from generator.marking.marks import SCANS
from generator.marking.placing import SeveralEditions
from generator.marking.row_owners import OthersCopy
from generator.marking.scanned import split_cut
from generator.record.file import NAME
from generator.words import count_of

pages = Blueprint("marking", __name__, url_prefix="/quiz/<name>/marks")


@pages.get("")
def index(name: str) -> str:
    folder, book = open_markbook(name)
    revision = drafts.revision_of(folder / NAME)
    return render_page("index", name, book, limit=LARGEST_UPLOAD, revision=revision)


@pages.post("")
def bring_in(name: str) -> Reply:
    request.max_content_length = LARGEST_UPLOAD
    folder, edition = state().folder(name), param("edition")
    if is_ticked("confirmed") and not edition:
        edition = "current"
    if not (uploads := request.files.getlist("files")):
        raise StatsheetError("Choose a file first.", option="files")
    # Beside the scans, so that erasing the class also erases whatever a killed server left.
    (folder / SCANS.parent).mkdir(exist_ok=True)
    incoming = Path(mkdtemp(prefix="incoming-", dir=folder / SCANS.parent))
    files = []
    for number, upload in enumerate(uploads):
        files.append(
            incoming / str(number) / (secure_filename(upload.filename or "")[-60:] or "file")
        )
        files[-1].parent.mkdir()
        upload.save(files[-1])
    mark = partial(marking.mark, folder, files, edition=edition, pdfs=False)

    def work(job: AppJob) -> Reply:
        same, sat = who_replies("same"), who_replies("sat")
        new = [*who_replies("new"), *(each.rpartition("=")[0] for each in sat)]
        try:
            book = mark(same=same, new=new, sat=sat, listener=job).book
        except OthersCopy as error:
            text = "If not, check that no column of the file was sorted on its own."
            title, button = "Did they sit each other’s copies?", "Mark each on that copy"
            form = fragment("swapped", error.pairs)
            raise Confirm(title, text, button, field="swapped", form=form) from error
        except AnotherQuiz as error:
            text = f"{strip_home(error.troubles[0].cause, state().home)} Mark them there instead."
            title, button = "Are these this quiz’s answers?", "Mark them here all the same"
            raise Confirm(title, text, button) from error
        except SeveralEditions as doubt:
            return {"swap": [fragment("editions", doubt.choices), fragment("notes", ())]}
        finally:
            shutil.rmtree(incoming, ignore_errors=True)
            # They are too many to show in passing, so the page lists them.
            notes, job.notices = job.notices, []
        drafts.count_as_printed(folder, state().home)
        troubles = set(book.troubles())
        swap = [
            fragment("editions", {}),
            fragment("notes", [each for each in notes if each not in troubles]),
            fragment("standing", name, book),
            fragment("steps", name, book, "index"),
        ]
        return {"swap": swap, "say": [f"Read {count_of(len(files), 'file')}."]}

    return in_background("Marking", work)


@pages.post("/restore")
def restore(name: str) -> Reply:
    marking.mark(state().folder(name), restore=True, pdfs=False, listener=(job := AppJob()))
    return {"go": url_for(".index", name=name), "say": job.notices[:1]}


@pages.post("/strays")
def dismiss_strays(name: str) -> Reply:
    hand_marking.dismiss_strays(state().folder(name))
    return {"go": url_for(".index", name=name)}


@pages.get("/scans/<picture>")
def picture(name: str, picture: str) -> Response:
    file, edges = split_cut(picture)
    path = hand_marking.scanned_picture(state().folder(name), file) or abort(404)
    if edges:
        return Response(cut_from_page(path, edges) or abort(404), mimetype="image/jpeg")
    return send_file(path, "image/png" if path.suffix == ".png" else "image/jpeg")
