"""A paper at a time: typing its answers, and saying whose it is."""

from dataclasses import replace

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from generator.app.fields import replies_sent, ticked, typed
from generator.app.markbook import count_as_printed, opened, page, paper_sent, piece, script_of
from generator.app.replies import Reply, offer_undo
from generator.app.state import desk
from generator.app.workspace import hand_marking
from generator.marking.book import Markbook, Script
from generator.marking.marks import Paper

pages = Blueprint("marking_papers", __name__, url_prefix="/quiz/<name>/marks")


@pages.get("/papers")
def index(name: str) -> str:
    folder, book = opened(name)
    return page("papers", name, book, copies=hand_marking.copies_for(folder)[1])


@pages.post("/papers")
def add(name: str) -> Reply:
    folder = desk().folder(name)
    _, paper = hand_marking.start_paper(folder, typed("code"), _student_sent())
    count_as_printed(folder)
    return {"go": url_for(".show", name=name, paper=paper)}


@pages.get("/paper")
def show(name: str) -> ResponseReturnValue:
    """A paper by its id, or that of a student who has none yet."""
    folder, book = opened(name)
    if "paper" in request.args:
        script = script_of(book, paper_sent())
        return page("paper", name, book, script=script, following=_following(book, script))
    script = next((s for s in book.scripts if s.key == typed("key") != ""), None) or abort(404)
    if script.paper:
        return redirect(url_for(".show", name=name, paper=script.paper.id))
    following = _following(book, script)
    dealt, others = hand_marking.copies_for(folder, script.key)
    fits = [fit for fit in (*dealt, *others) if fit.version.code == typed("code")] or dealt
    if len(fits) == 1:
        edition, version = fits[0].edition, fits[0].version
        paper = Paper(0, "", version.code)
        script = replace(
            script, edition=edition, version=version, paper=paper, credited=book.credited
        )
    choices = [*dealt, *others]
    return page("paper", name, book, script=script, following=following, choices=choices)


def _following(book: Markbook, script: Script) -> Script | None:
    after = book.scripts[next(at for at, each in enumerate(book.scripts) if each is script) + 1 :]
    return next((each for each in after if each.score is None), None)


@pages.post("/paper")
def type_in(name: str) -> Reply:
    folder, answer, response = desk().folder(name), typed("answer"), typed("response")
    if paper := request.form.get("paper", type=int):
        book = hand_marking.enter_response(folder, paper, answer, response)
    else:
        first = (answer, response)
        book, paper = hand_marking.start_paper(folder, typed("code"), _student_sent(), first=first)
        count_as_printed(folder)
    script = script_of(book, paper)
    # A later part's verdict may turn on this one.
    swap = [piece("outcome")(name, script, mark) for mark in script.marks]
    return {"swap": [*swap, piece("score")(script), piece("steps")(name, book, "papers")]}


@pages.get("/names")
def names(name: str) -> str:
    return page("names", name, opened(name)[1], last=None)


@pages.post("/names")
def match(name: str) -> Reply:
    folder, book = opened(name)
    was = script_of(book, paper_sent())
    book, paper = hand_marking.match_paper(folder, paper_sent(), _student_sent())
    if was.student or typed("screen") == "paper":
        return {"go": url_for(".show", name=name, paper=paper)}
    last = script_of(book, paper)
    return {"swap": [piece("naming")(name, book, last), piece("steps")(name, book, "names")]}


def _student_sent() -> hand_marking.Named:
    return hand_marking.Named(typed("key"), typed("student"), replies_sent(), ticked("confirmed"))


@pages.post("/paper/page")
def take_page(name: str) -> Reply:
    remove, paper = ticked("remove"), paper_sent()
    book = hand_marking.take_page(desk().folder(name), paper, typed("page"), remove=remove)
    stays = any(script.paper and script.paper.id == paper for script in book.sat)
    back = url_for(".show", name=name, paper=paper) if stays else url_for(".index", name=name)
    news = "Removed the page." if remove else "The page now waits under Names."
    undo = offer_undo(url_for("marking_answers.undo", name=name), news)
    return undo | {"go": back if remove else url_for(".names", name=name)}


@pages.post("/paper/remove")
def remove(name: str) -> Reply:
    book = hand_marking.remove_paper(desk().folder(name), paper_sent())
    screen = ".names" if typed("screen") == "names" and book.unmatched else ".index"
    undo = offer_undo(url_for("marking_answers.undo", name=name), "Removed the paper.")
    return undo | {"go": url_for(screen, name=name)}
