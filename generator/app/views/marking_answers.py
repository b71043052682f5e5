"""Marking question by question, with one key for each answer."""

from flask import Blueprint, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from generator.app.fields import typed
from generator.app.markbook import (
    mark_of,
    opened,
    page,
    paper_sent,
    piece,
    script_of,
    topic_name,
)
from generator.app.replies import Reply
from generator.app.state import desk
from generator.app.workspace import hand_marking
from generator.marking import statistics
from generator.marking.book import Markbook
from generator.record.answers import Sketch

pages = Blueprint("marking_answers", __name__, url_prefix="/quiz/<name>/marks")


@pages.get("/questions")
def first(name: str) -> ResponseReturnValue:
    """The first question that has open answers."""
    _, book = opened(name)
    if not (items := statistics.items(book)):
        return page("answers", name, book, item=None)
    item = next((each for each in items if each.open), items[0])
    return redirect(url_for(".show", name=name, topic=topic_name(item.topic)))


@pages.get("/questions/<path:topic>")
def show(name: str, topic: str) -> ResponseReturnValue:
    _, book = opened(name)
    items = statistics.items(book)
    item = next((each for each in items if topic_name(each.topic) == topic), None)
    if item is None:
        return redirect(url_for(".first", name=name))
    return page("answers", name, book, items=items, item=item)


@pages.post("/answer")
def give(name: str) -> Reply:
    folder, paper, answer = desk().folder(name), paper_sent(), typed("answer")
    if "response" in request.form:
        book = hand_marking.enter_response(folder, paper, answer, typed("response"))
    else:
        ticks = request.form.getlist("ticks", type=int)
        book = hand_marking.give_mark(folder, paper, answer, typed("mark"), typed("mistake"), ticks)
    return {"swap": _changed(name, book, paper, answer, "verdict")}


def _changed(name: str, book: Markbook, paper: int, answer: str, part: str) -> list[str]:
    script = script_of(book, paper)
    mark, items = mark_of(script, answer), statistics.items(book)
    item = next(each for each in items if each.topic == mark.topic)
    return [
        piece(part)(name, book, script, mark),
        piece("questions")(name, items, item),
        piece("steps")(name, book, "answers"),
    ]


@pages.post("/undo")
def undo(name: str) -> ResponseReturnValue:
    """Shows what was taken back, on the screen that asked if it can be seen there."""
    book, step = hand_marking.undo(desk().folder(name))
    script = next((s for s in book.sat if s.paper and s.paper.id in step.ids), None)
    screen, say = typed("screen"), ["Undone."]
    if step.credited is not None:
        return {"go": url_for("marking_results.show", name=name), "say": say}
    if not step.answer and book.unmatched:
        return {"go": url_for("marking_papers.names", name=name), "say": say}
    if not script or not script.paper:
        return {"go": url_for("marking_papers.index", name=name), "say": say}
    paper = script.paper.id
    if not step.answer or screen == "paper":
        return {"go": url_for("marking_papers.show", name=name, paper=paper), "say": say}
    topic = topic_name(mark_of(script, step.answer).topic)
    if screen == topic:
        return {"swap": _changed(name, book, paper, step.answer, "card"), "paper": paper}
    return {"go": url_for(".show", name=name, topic=topic, paper=paper), "say": say}


@pages.get("/sketch/<int:paper>/<answer>.png")
def sketch(name: str, paper: int, answer: str) -> Response:
    """What the student was to draw."""
    # Imported here, so that the first screen does not wait for matplotlib.
    from generator.writers.online.pictures import Pictures

    key = mark_of(script_of(opened(name)[1], paper), answer).part.answer
    if not isinstance(key, Sketch):
        abort(404)
    pictures = Pictures()
    drawn = pictures.of(key.drawn)
    return Response(pictures.files[drawn.name], mimetype="image/png")
