"""Marking question by question: a screenful of answers at a time, or one with one key."""

from flask import Blueprint, Response, abort, get_template_attribute, redirect, request, url_for
from flask.typing import ResponseReturnValue

from generator.app import cards
from generator.app.fields import int_param, is_ticked, param
from generator.app.markbook import (
    find_mark,
    find_script,
    fragment,
    open_markbook,
    render_page,
    topic_name,
)
from generator.app.replies import Reply
from generator.app.state import state
from generator.app.workspace import hand_marking
from generator.marking.book import Markbook, Script
from generator.marking.marks import UndoStep
from generator.marking.scoring import Mark
from generator.marking.screenfuls import Row, next_waiting, screenfuls
from generator.marking.statistics import AnswerStats, answer_stats
from generator.record.answers import Cells, Sketch
from generator.words import count_of

pages = Blueprint("marking_answers", __name__, url_prefix="/quiz/<name>/marks")


class BenchReply(Reply, total=False):
    """A reply to a key. `told` says what it did, and `paper` is the card to show."""

    told: str
    paper: int


@pages.get("/questions")
def first(name: str) -> ResponseReturnValue:
    """Go to the first question that has open answers."""
    _, book = open_markbook(name)
    if not (items := answer_stats(book)):
        return render_page("answers", name, book, item=None)
    return redirect(_address(name, next((each for each in items if each.open), items[0])))


@pages.get("/questions/<path:topic>")
def show(name: str, topic: str) -> ResponseReturnValue:
    """Show the `paper` or the `screen` asked for, or else what is left: screenfuls come first."""
    _, book = open_markbook(name)
    items = answer_stats(book)
    if not (item := _find_item(items, topic)):
        return redirect(url_for(".first", name=name))
    screens = screenfuls(item)
    at = next_waiting(screens)
    if screens and "screen" in request.args:
        asked = request.args.get("screen", 0, type=int) - 1
        at = asked if asked in range(len(screens)) else at or 0
    page = "answers" if at is None or "paper" in request.args else "screenful"
    return render_page(page, name, book, items=items, item=item, screens=screens, at=at)


def _find_item(items: list[AnswerStats], topic: str) -> AnswerStats | None:
    return next((each for each in items if topic_name(each.topic) == topic), None)


def _address(name: str, item: AnswerStats, **query: int) -> str:
    return url_for(".show", name=name, topic=topic_name(item.topic), **query)  # type: ignore[arg-type]


def _macro(template: str, macro: str, *arguments: object) -> str:
    return str(get_template_attribute(f"marking/{template}.html", macro)(*arguments))


def _counts(name: str, book: Markbook, items: list[AnswerStats], item: AnswerStats) -> list[str]:
    """Render whatever counts the open answers."""
    return [
        _macro("bench", "questions", name, items, item),
        fragment("steps", name, book, "answers"),
    ]


@pages.post("/answer")
def give(name: str) -> BenchReply:
    folder, paper, answer = state().folder(name), int_param("paper"), param("answer")
    if "response" in request.form:
        book = hand_marking.enter_response(folder, paper, answer, param("response"))
    else:
        ticks = request.form.getlist("ticks", type=int)
        book = hand_marking.give_mark(folder, paper, answer, param("mark"), param("mistake"), ticks)
    mark, items = find_mark(script := find_script(book, paper), answer), answer_stats(book)
    item = next(each for each in items if each.topic == mark.topic)
    swap = [_macro("cards", "verdict", script, mark), *_counts(name, book, items, item)]
    # A table that was typed in shows which cells it earned. Ticks are on the screen already.
    if isinstance(mark.part.answer, Cells) and "response" in request.form:
        swap.append(_macro("cards", "cell_ticks", script, mark))
    return {"swap": swap, "told": cards.describe_mark(book, script, mark)}


@pages.post("/comment")
def comment(name: str) -> BenchReply:
    folder, paper = state().folder(name), int_param("paper")
    hand_marking.set_comment(folder, paper, param("answer"), param("comment"))
    return {}


@pages.post("/flag")
def flag(name: str) -> BenchReply:
    folder, paper = state().folder(name), int_param("paper")
    hand_marking.flag_answer(folder, paper, param("answer"), flagged=is_ticked("flagged"))
    return {}


@pages.post("/confirm")
def confirm(name: str) -> BenchReply:
    """Confirm the rows that the teacher has seen, and go on to whatever is left."""
    stamps, papers = request.form.getlist("stamp"), request.form.getlist("paper", type=int)
    start, unseen = int_param("screen") - 1, int_param("unseen")
    book, count = hand_marking.confirm_rows(state().folder(name), stamps, papers)
    items = answer_stats(book)
    if not (item := _find_item(items, param("topic"))):
        return {"go": url_for(".first", name=name)}
    screens = screenfuls(item)
    told = _describe_confirmed(item, count, len(stamps) - count, unseen)
    if (at := next_waiting(screens, max(start, 0))) is not None:
        return {"swap": _screenful(name, book, items, item, screens, at), "told": told}
    if item.open:
        return {"go": _address(name, item), "told": f"{told} Now {item.open} to mark singly."}
    told, place = f"{told} Question {item.name} is marked.", items.index(item)
    if following := next((each for each in items[place:] + items[:place] if each.open), None):
        return {"go": _address(name, following), "told": told}
    return {"go": url_for("marking_results.show", name=name), "say": [told]}


def _describe_confirmed(item: AnswerStats, count: int, changed: int, unseen: int) -> str:
    are_choices = item.answers[0][1].part.answer.kind == "choice"
    how = "taken as read" if are_choices else "marked right"
    sentences = [f"{count_of(count, 'answer') if count else 'None'} {how}."]
    if changed:
        sentences.append(f"Left {changed} that had changed since being shown.")
    if unseen:
        sentences.append(f"Left {unseen} that had not been in view.")
    return " ".join(sentences)


def _screenful(
    name: str,
    book: Markbook,
    items: list[AnswerStats],
    item: AnswerStats,
    screens: list[list[Row]],
    at: int,
) -> list[str]:
    rows = _macro("rows", "screenful", name, book, item, screens, at)
    return [rows, *_counts(name, book, items, item)]


@pages.post("/undo")
def undo(name: str) -> BenchReply:
    """Undo the last change and show it, on the screen that asked if it can be seen there."""
    book, step = hand_marking.undo(state().folder(name))
    scripts = {script.paper.id: script for script in book.sat if script.paper}
    paper, say = next((id for id in step.ids if id in scripts), None), ["Undone."]
    if step.credited is not None:
        return {"go": url_for("marking_results.show", name=name), "say": say}
    if not step.answer and book.unmatched:
        return {"go": url_for("marking_papers.names", name=name), "say": say}
    if paper is None:
        return {"go": url_for("marking_papers.index", name=name), "say": say}
    mark = next((each for each in scripts[paper].marks if each.name == step.answer), None)
    if not mark or param("screen") == "paper":
        return {"go": url_for("marking_papers.show", name=name, paper=paper), "say": say}
    reply = _show_undone(name, book, step, scripts[paper], mark)
    # Only a screen of marking by question passes on what is told.
    return reply if param("topic") else {"go": reply["go"], "say": say}


def _show_undone(
    name: str, book: Markbook, step: UndoStep, script: Script, mark: Mark
) -> BenchReply:
    """Return to the screenful or the card on which the change was made."""
    items = answer_stats(book)
    item = next(each for each in items if each.topic == mark.topic)
    is_here, screens = param("topic") == topic_name(item.topic), screenfuls(item)
    found = (at for at, rows in enumerate(screens) if any(row.mark is mark for row in rows))
    if step.screenful and (at := next(found, None)) is not None:
        who = book.called(script)
        told = f"Undone. {who} is {'flagged' if mark.entry.flagged else 'open, and not flagged'}."
        if len(step.ids) > 1:
            told = f"Undone. {len(step.ids)} answers are open again."
        if is_here and param("screen") == "screenful":
            return {"swap": _screenful(name, book, items, item, screens, at), "told": told}
        return {"go": _address(name, item, screen=at + 1), "told": told}
    paper = script.paper.id if script.paper else 0
    told = f"Undone. {cards.describe_mark(book, script, mark)}"
    if is_here and param("screen") == "cards":
        card = _macro("cards", "card", name, book, script, mark, cards.rubric_wordings(item))
        return {"swap": [card, *_counts(name, book, items, item)], "paper": paper, "told": told}
    return {"go": _address(name, item, paper=paper), "told": told}


@pages.get("/sketch/<int:paper>/<answer>.png")
def sketch(name: str, paper: int, answer: str) -> Response:
    """Return a picture of what the student was to draw."""
    # Imported here, so that the first screen does not wait for matplotlib.
    from generator.writers.online.pictures import Pictures

    key = find_mark(find_script(open_markbook(name)[1], paper), answer).part.answer
    if not isinstance(key, Sketch):
        abort(404)
    pictures = Pictures()
    drawn = pictures.file_for(key.drawn)
    return Response(pictures.files[drawn.name], mimetype="image/png")
