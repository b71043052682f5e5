"""What the teacher does by hand. Each change can be undone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from decimal import Decimal

from generator.errors import OPTION, StatsheetError
from generator.inputs.responses.cells import BLANK, read_points
from generator.inputs.responses.signs import LONGEST
from generator.inputs.tables.rows import quote, tidy_text
from generator.marking.book import make_markbook
from generator.marking.marks import AnswerEntry, Paper, Ruling, UndoStep
from generator.marking.owners import require_student
from generator.marking.papers import Pile
from generator.marking.scoring import as_scored, named_mistakes, takes_points
from generator.marking.statistics import AnswerStats, answer_stats
from generator.marking.verdicts import share_of
from generator.record.answers import Cells, lines_earned
from generator.record.document import Part
from generator.record.plain import format_number
from generator.stats.rounding import to_places, trim_zeros

MAX_TYPED = 120
MAX_COMMENT = 400
_STEPS = 50


@dataclass(frozen=True)
class Overrule:
    """A mark set by hand, as for `set_mark`. `student` is a name, an id or a unique copy's code."""

    student: str
    answer: str
    mark: str


@contextmanager
def undo_step(pile: Pile, answer: str = "", *, screenful: bool = False) -> Iterator[None]:
    before, credited = dict(pile.papers), pile.credited
    yield
    ids = tuple(id for id in before | pile.papers if before.get(id) != pile.papers.get(id))
    if ids or credited != pile.credited:
        was = tuple(before[id] for id in ids if id in before)
        credit = None if credited == pile.credited else credited
        step = UndoStep(ids, was, answer, credit, screenful)
        pile.steps = [*pile.steps, step][-_STEPS:]


def undo_last(pile: Pile) -> UndoStep:
    if not pile.steps:
        raise StatsheetError("There is nothing to undo.")
    step = pile.steps.pop()
    for id in step.ids:
        pile.papers.pop(id, None)
    for paper in step.before:
        pile.put(paper)
    if step.credited is not None:
        pile.credited = step.credited
    return step


def paper_of(pile: Pile, id: int) -> Paper:
    if id not in pile.papers:
        raise StatsheetError("That paper has been removed, or joined to another.")
    return pile.papers[id]


def part_of(pile: Pile, paper: Paper, name: str) -> Part:
    """Return the part, with the points that the quiz gives it."""
    questions = (as_scored(each, paper, pile.current) for each in pile.version(paper).questions)
    parts = {f"{q.number}{part.label}": part for q in questions for part in q.parts}
    if name not in parts:
        remedy = f"It has {', '.join(parts)}."
        raise StatsheetError(f"This paper has no answer {quote(name)}.", remedy=remedy)
    if not parts[name].points:
        raise StatsheetError(f"Question {name} has no points, so there is nothing to mark.")
    return parts[name]


def enter_response(pile: Pile, paper: Paper, name: str, response: str) -> None:
    """Key in what the student wrote. An empty response goes back to what the files said."""
    part, text = part_of(pile, paper, name), typed_text(response, "response", LONGEST)
    out_of = part.points if text and takes_points(part) else None
    entry = replace(paper.entry(name), entered=text, entered_out_of=out_of, ruling=None)
    pile.put(paper.with_entry(name, entry))


def set_mark(
    pile: Pile, paper: Paper, name: str, mark: str, mistake: str = "", ticks: Sequence[int] = ()
) -> None:
    """Rule on an answer. `mark` is points, or right, followed, wrong, blank, ticks or clear."""
    part, entry = part_of(pile, paper, name), paper.entry(name)
    word = mark.strip().casefold()
    if mistake and all(each.id != mistake for each in named_mistakes(part)):
        raise StatsheetError("This question has no such mistake.")
    if word == "clear" and entry.ruling:
        # What was typed in for the student is still their answer.
        entry = replace(entry, ruling=None)
    elif word in ("blank", "clear"):
        entered = BLANK if word == "blank" else ""
        entry = replace(entry, entered=entered, entered_out_of=None, ruling=None)
    else:
        ruling = _make_ruling(part, entry, word, mistake, ticks)
        entry = replace(entry, ruling=replace(ruling, out_of=part.points))
    pile.put(paper.with_entry(name, entry))


def set_comment(pile: Pile, paper: Paper, name: str, comment: str) -> None:
    """Give an answer its comments for its student, one to a line, or with "" take them away."""
    part_of(pile, paper, name)
    lines = (typed_text(line, "comment", MAX_COMMENT) for line in comment.splitlines())
    text = "\n".join(filter(None, lines))
    pile.put(paper.with_entry(name, replace(paper.entry(name), comment=text)))


def apply_overrule(pile: Pile, order: Overrule) -> None:
    who = order.student.strip()
    papers = [paper for paper in pile.papers.values() if paper.code == who.upper()]
    papers = papers or pile.papers_of(require_student(pile, who, "overrule").key)
    if len(papers) == 1:
        with undo_step(pile, order.answer):
            return set_mark(pile, papers[0], order.answer, order.mark)
    cause = f"{quote(who)} fits several papers." if papers else f"{who} has no paper yet."
    remedy = "Give the footer's code, or remove one." if papers else "Bring in the answers first."
    raise StatsheetError(cause, option="overrule", remedy=remedy)


def credit_question(pile: Pile, wanted: str, *, given: bool = True) -> str:
    """Give everyone the points of a question or part, or not, and return the news.

    It goes by its title, or by a number such as "3b" on which the report and the quiz agree.
    """
    book, before = make_markbook(pile), pile.credited
    versions = book.record.versions if book.record.personal else book.record.versions[:1]
    now = [
        AnswerStats((q.slot, q.template, p.label), n, q.title)
        for v in versions
        for n, q, p in v.answers()
    ]
    typed, folded = quote(wanted), wanted.strip().casefold()
    found = [
        each
        for each in (*answer_stats(book), *now)
        if folded in (each.name, each.name.removesuffix(each.topic[2]), each.title.casefold())
    ]
    if not found:
        remedy = f"The questions run from 1 to {len(versions[0].questions)}."
        raise StatsheetError(f"There is no question {typed}.", option="credit", remedy=remedy)
    if len({each.topic[0] for each in found}) > 1:
        titles = " or ".join(dict.fromkeys(quote(each.title) for each in found))
        cause = f"Question {typed} could be {titles}, as the papers are numbered differently."
        raise StatsheetError(cause, option="credit", remedy=f"Give {OPTION} its title.")
    (slot, template, label), title = found[0].topic, found[0].title
    label = label if folded == found[0].name else ""
    set_credit(pile, slot, template, label, given=given)
    name = f"“{title}”, part ({label})" if label else f"“{title}”"
    if given:
        return f"Everyone who sat the quiz has full points for {name}."
    done = "There was no" if pile.credited == before else "Took back the"
    return f"{done} credit for {name}."


def set_credit(pile: Pile, slot: int, template: str, label: str = "", *, given: bool) -> None:
    """Credit one part, or with no label the whole question, in each of its wordings so far."""
    editions = [each for each in pile.editions.values() if slot in each.points]
    drawn_as = {each.slots[slot].template: each.slots[slot].stream_name for each in editions}
    answers = {
        (slot, question.template, part.label)
        for edition in editions
        for version in edition.record.versions
        for _, question, part in version.answers()
        if question.slot == slot and label in ("", part.label)
        if drawn_as.get(question.template) == drawn_as.get(template, "")
    }
    with undo_step(pile):
        credited = set(pile.credited)
        pile.credited = tuple(sorted(credited | answers if given else credited - answers))


def _make_ruling(
    part: Part, entry: AnswerEntry, word: str, mistake: str, ticks: Sequence[int]
) -> Ruling:
    if word in ("right", "followed"):
        return Ruling(part.points, followed=word == "followed")
    if word == "wrong":
        return Ruling(Decimal(0), mistake)
    # Method points leave the mistake that was named standing.
    mistake = mistake or (entry.ruling.mistake if entry.ruling else "")
    if word == "ticks" and isinstance(part.answer, Cells):
        blanks = range(len(part.answer.blanks))
        earned = tuple(at for at in blanks if at in ticks)
        return Ruling(share_of(part, len(earned), len(blanks)), ticks=earned)
    if word == "ticks":
        lines = tuple(at for at in range(len(part.rubric)) if at in ticks)
        return Ruling(_rubric_points(part, lines_earned(part.rubric, lines)), mistake, lines)
    if (points := read_points(word, part.points)) is None:
        most = format_number(part.points)
        remedy = f"Give points from 0 to {most}, right, wrong, blank or clear."
        raise StatsheetError(f"{quote(word)} is not a mark for this answer.", remedy=remedy)
    return Ruling(points, mistake)


def _rubric_points(part: Part, lines: set[int]) -> Decimal:
    if lines and len(lines) == len(part.rubric):
        return part.points
    earned = sum((part.rubric[at].worth for at in lines), Decimal(0))
    return min(part.points, trim_zeros(to_places(earned, 2)))


def typed_text(text: str, option: str, longest: int = MAX_TYPED) -> str:
    if len(text) > longest:
        raise StatsheetError(f"This is past the limit of {longest} characters.", option=option)
    return tidy_text(text)
