"""A paper at a time: typing its answers, and saying whose it is."""

from dataclasses import replace

from flask import Blueprint, abort, get_template_attribute, redirect, request, url_for
from flask.typing import ResponseReturnValue

from generator.app.fields import int_param, is_ticked, param, sent_replies
from generator.app.markbook import find_script, fragment, open_markbook, render_page
from generator.app.replies import Reply, offer_undo
from generator.app.state import state
from generator.app.workspace import drafts, hand_marking
from generator.app.workspace.hand_marking import StudentRef
from generator.marking.book import Markbook, Script
from generator.marking.marks import Paper
from generator.marking.runs import find_run

pages = Blueprint("marking_papers", __name__, url_prefix="/quiz/<name>/marks")


@pages.get("/papers")
def index(name: str) -> str:
    folder, book = open_markbook(name)
    return render_page("papers", name, book, copies=hand_marking.copies_for(folder)[1])


@pages.post("/papers")
def add(name: str) -> Reply:
    folder = state().folder(name)
    _, paper = hand_marking.start_paper(folder, param("code"), _sent_student())
    drafts.count_as_printed(folder, state().home)
    return {"go": url_for(".show", name=name, paper=paper)}


@pages.get("/paper")
def show(name: str) -> ResponseReturnValue:
    """Show a paper by its id, or an empty one for a student who has none yet."""
    folder, book = open_markbook(name)
    if "paper" in request.args:
        script = find_script(book, int_param("paper"))
        following = _next_unscored(book, script)
        return render_page("paper", name, book, script=script, following=following)
    script = next((s for s in book.scripts if s.key == param("key") != ""), None) or abort(404)
    if script.paper:
        return redirect(url_for(".show", name=name, paper=script.paper.id))
    following = _next_unscored(book, script)
    dealt, others = hand_marking.copies_for(folder, script.key)
    choices = [*dealt, *others]
    fits = [fit for fit in choices if fit.version.code == param("code")] or dealt
    if len(fits) == 1:
        script = replace(script, edition=fits[0].edition, version=fits[0].version)
        script = replace(script, paper=Paper(0, "", fits[0].version.code), credited=book.credited)
    return render_page("paper", name, book, script=script, following=following, choices=choices)


def _next_unscored(book: Markbook, script: Script) -> Script | None:
    after = book.scripts[next(at for at, each in enumerate(book.scripts) if each is script) + 1 :]
    return next((each for each in after if each.score is None), None)


@pages.post("/paper")
def type_in(name: str) -> Reply:
    folder, answer, response = state().folder(name), param("answer"), param("response")
    if paper := request.form.get("paper", type=int):
        book = hand_marking.enter_response(folder, paper, answer, response)
    else:
        first = (answer, response)
        book, paper = hand_marking.start_paper(folder, param("code"), _sent_student(), first=first)
        drafts.count_as_printed(folder, state().home)
    script = find_script(book, paper)
    # A later part's verdict may turn on this one.
    swap = [fragment("outcome", name, script, mark) for mark in script.marks]
    return {"swap": [*swap, fragment("score", script), fragment("steps", name, book, "papers")]}


@pages.get("/names")
def names(name: str) -> str:
    _, book = open_markbook(name)
    return render_page("names", name, book, run=_next_run(book))


def _next_run(book: Markbook) -> list[Script]:
    """Return the next paper that has no student, with the pages to offer as part of it."""
    papers = (script.paper for script in book.sat if script.paper)
    first = next((script.paper for script in book.unmatched), None)
    return [find_script(book, each.id) for each in find_run(papers, first)] if first else []


@pages.post("/names")
def match(name: str) -> Reply:
    folder, book = open_markbook(name)
    was = find_script(book, int_param("paper"))
    also = request.form.getlist("also", type=int)
    book, paper = hand_marking.match_paper(folder, int_param("paper"), _sent_student(), also)
    if was.student or param("screen") == "paper":
        return {"go": url_for(".show", name=name, paper=paper)}
    naming = get_template_attribute("marking/naming.html", "naming")
    card = str(naming(name, book, _next_run(book), find_script(book, paper)))
    return {"swap": [card, fragment("steps", name, book, "names")]}


def _sent_student() -> StudentRef:
    return StudentRef(param("key"), param("student"), sent_replies(), is_ticked("confirmed"))


@pages.post("/paper/page")
def take_page(name: str) -> Reply:
    remove, paper = is_ticked("remove"), int_param("paper")
    book = hand_marking.take_page(state().folder(name), paper, param("page"), remove=remove)
    stays = any(script.paper and script.paper.id == paper for script in book.sat)
    back = url_for(".show", name=name, paper=paper) if stays else url_for(".index", name=name)
    news = "Removed the page." if remove else "The page now waits under Names."
    undo = offer_undo(url_for("marking_answers.undo", name=name), news)
    return undo | {"go": back if remove else url_for(".names", name=name)}


@pages.post("/paper/remove")
def remove(name: str) -> Reply:
    book = hand_marking.remove_paper(state().folder(name), int_param("paper"))
    screen = ".names" if param("screen") == "names" and book.unmatched else ".index"
    undo = offer_undo(url_for("marking_answers.undo", name=name), "Removed the paper.")
    return undo | {"go": url_for(screen, name=name)}
