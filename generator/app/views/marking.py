"""Where marking starts: bringing in answers and scans, and the account of their pages."""

import shutil
from pathlib import Path
from tempfile import mkdtemp

from flask import Blueprint, Response, abort, request, send_file, url_for
from werkzeug.utils import secure_filename

from generator.api import marking
from generator.app.fields import said, ticked, typed
from generator.app.guards import LARGEST_UPLOAD
from generator.app.jobs import Job
from generator.app.markbook import count_as_printed, opened, page, piece
from generator.app.replies import Asking, Reply, plainly
from generator.app.state import desk
from generator.app.views.jobs import in_background
from generator.app.workspace import drafts, hand_marking
from generator.errors import StatsheetError
from generator.marking.editions import SeveralEditions
from generator.marking.evidence import AnotherQuiz
from generator.marking.marks import SCANS
from generator.marking.row_owners import OthersCopy
from generator.record.file import NAME
from generator.words import counted

pages = Blueprint("marking", __name__, url_prefix="/quiz/<name>/marks")


@pages.get("")
def index(name: str) -> str:
    folder, book = opened(name)
    revision = drafts.revision_of(folder / NAME)
    return page("index", name, book, limit=LARGEST_UPLOAD, revision=revision)


@pages.post("")
def bring_in(name: str) -> Reply:
    request.max_content_length = LARGEST_UPLOAD
    folder, edition = desk().folder(name), typed("edition")
    if ticked("confirmed") and not edition:
        edition = "current"
    if not (uploads := request.files.getlist("files")):
        raise StatsheetError("Choose a file first.", option="files")
    # Beside the scans, so that erasing the class also erases whatever a killed server left.
    (folder / SCANS.parent).mkdir(exist_ok=True)
    tray = Path(mkdtemp(prefix="incoming-", dir=folder / SCANS.parent))
    files = []
    for number, upload in enumerate(uploads):
        files.append(tray / str(number) / (secure_filename(upload.filename or "")[-80:] or "file"))
        files[-1].parent.mkdir()
        upload.save(files[-1])

    def work(job: Job) -> Reply:
        try:
            book = marking.mark(
                folder,
                files,
                edition=edition,
                same=said("same"),
                new=[*said("new"), *(each.rpartition("=")[0] for each in said("sat"))],
                sat=said("sat"),
                pdfs=False,
                listener=job,
            ).book
        except OthersCopy as error:
            text = "If not, check that no column of the file was sorted on its own."
            title, button = "Did they sit each other’s copies?", "Mark each on that copy"
            form = piece("swapped")(error.pairs)
            raise Asking(title, text, button, field="swapped", form=form) from error
        except AnotherQuiz as error:
            text = f"{plainly(error.troubles[0].cause, desk().home)} Mark them there instead."
            title, button = "Are these this quiz’s answers?", "Mark them here all the same"
            raise Asking(title, text, button) from error
        except SeveralEditions as doubt:
            return {"swap": [piece("editions")(doubt.choices), piece("notes")(())]}
        finally:
            shutil.rmtree(tray, ignore_errors=True)
            notes = job.take_notices()
        count_as_printed(folder)
        troubles = set(book.troubles())
        swap = [
            piece("editions")({}),
            piece("notes")([each for each in notes if each not in troubles]),
            piece("standing")(name, book),
            piece("steps")(name, book, "index"),
        ]
        return {"swap": swap, "say": [f"Read {counted(len(files), 'file')}."]}

    return in_background("Marking", work)


@pages.post("/restore")
def restore(name: str) -> Reply:
    marking.mark(desk().folder(name), restore=True, pdfs=False, listener=(job := Job()))
    return {"go": url_for(".index", name=name), "say": job.notices[:1]}


@pages.post("/strays")
def dismiss_strays(name: str) -> Reply:
    hand_marking.dismiss_strays(desk().folder(name))
    return {"go": url_for(".index", name=name)}


@pages.get("/scans/<picture>")
def picture(name: str, picture: str) -> Response:
    path = hand_marking.scanned_picture(desk().folder(name), picture) or abort(404)
    return send_file(path, "image/png" if path.suffix == ".png" else "image/jpeg")
