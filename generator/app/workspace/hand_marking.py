"""Marking an answer at a time. Each function saves at once, and gives the markbook after it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.builds.markbooks import all_editions, change_marks, judge_pile, open_pile
from generator.errors import StatsheetError
from generator.marking import owners, rulings, screenfuls
from generator.marking.book import Markbook
from generator.marking.editions import Candidate, drop_same_keys
from generator.marking.marks import SCANS, UndoStep
from generator.marking.owners import NeedsConfirmation
from generator.marking.papers import Pile
from generator.marking.row_owners import Register
from generator.marking.rulings import paper_of, undo_step
from generator.options import QUIET
from generator.record.document import Student
from generator.record.file import NAME
from generator.students.asking import NO_REPLIES, MatchDoubt, Person, Replies, Unsure


def give_mark(
    folder: Path, paper: int, answer: str, mark: str, mistake: str = "", ticks: Sequence[int] = ()
) -> Markbook:
    """Set a mark: points, right, followed, wrong, blank or clear; or ticks, for rubric lines."""
    with change_marks(folder / NAME) as marking, undo_step(pile := marking.pile, answer):
        rulings.set_mark(pile, paper_of(pile, paper), answer, mark, mistake, ticks)
    return marking.book


def enter_response(folder: Path, paper: int, answer: str, response: str) -> Markbook:
    """Key in what a student wrote, to be judged."""
    with change_marks(folder / NAME) as marking, undo_step(pile := marking.pile, answer):
        rulings.enter_response(pile, paper_of(pile, paper), answer, response)
    return marking.book


def set_comment(folder: Path, paper: int, answer: str, comment: str) -> Markbook:
    with change_marks(folder / NAME) as marking, undo_step(pile := marking.pile, answer):
        rulings.set_comment(pile, paper_of(pile, paper), answer, comment)
    return marking.book


def flag_answer(folder: Path, paper: int, answer: str, *, flagged: bool) -> Markbook:
    """Set an answer in a screenful aside, to be marked singly, or take that back."""
    with (
        change_marks(folder / NAME) as marking,
        undo_step(pile := marking.pile, answer, screenful=True),
    ):
        screenfuls.set_flag(pile, paper_of(pile, paper), answer, flagged=flagged)
    return marking.book


def confirm_rows(
    folder: Path, stamps: Collection[str], papers: Collection[int]
) -> tuple[Markbook, int]:
    """Confirm, as one change, those of the rows shown that are unchanged. Return how many."""
    with change_marks(folder / NAME) as marking:
        shown = screenfuls.find_rows(judge_pile(pile := marking.pile), stamps, papers)
        rows = sorted((row for row in shown if row.is_waiting), key=lambda row: row.paper.id)
        with undo_step(pile, rows[0].mark.name if rows else "", screenful=True):
            for row in rows:
                screenfuls.confirm_row(pile, row)
    return marking.book, len(rows)


def credit_question(folder: Path, slot: int, template: str, *, given: bool) -> None:
    """Give everyone the points of this question, or take that back."""
    with change_marks(folder / NAME) as marking:
        rulings.set_credit(marking.pile, slot, template, given=given)


def copies_for(folder: Path, key: str = "") -> tuple[list[Candidate], list[Candidate]]:
    """Return the distinct versions dealt to a student, and the others they might have sat."""
    editions = all_editions(folder / NAME, QUIET.notice)
    pile = open_pile(folder / NAME, editions)
    dealt, shared = [], []
    for name, edition in editions.items():
        if version := pile.version_for(key, edition):
            dealt.append(Candidate(name, edition, version))
        shared += [Candidate(name, edition, v) for v in edition.record.versions if not v.unique]
    dealt = drop_same_keys(dealt)
    return dealt, drop_same_keys([*dealt, *shared])[len(dealt) :]


@dataclass(frozen=True)
class StudentRef:
    """A student, by their key or else by the name or id that the teacher typed.

    Unless it is `agreed`, nobody joins a listed class, or gets a paper of a second version.
    """

    key: str = ""
    name: str = ""
    replies: Replies = NO_REPLIES
    agreed: bool = False


def _resolve_student(pile: Pile, who: StudentRef) -> Student:
    students, replies = pile.students(), who.replies
    if who.key in students:
        return students[who.key]
    if not (name := rulings.typed_text(who.name, "student")):
        raise StatsheetError("Give the student’s name.", option="student")
    if not replies.new and (student := owners.find_student(pile, name, "student")):
        return student
    register = Register(pile)
    found = register.match([register.make_row(name, (), "", "")], replies, unsure=bool(replies.new))
    if found.doubts:
        raise Unsure(found.doubts)
    if not (found.keys or who.agreed or replies.new) and pile.current.dealt:
        cause = f"{name} is not in this class."
        raise NeedsConfirmation(cause, "Add a student?", "Add the student")
    return students[found.keys[0]] if found.keys else pile.new_student(Student(name))


def start_paper(
    folder: Path, code: str, who: StudentRef, *, first: tuple[str, str] = ("", "")
) -> tuple[Markbook, int]:
    """Return the markbook and the id of the student's paper with this code, begun if need be.

    `first` is an answer's name and a response to key in at once.
    """
    editions, (answer, response) = all_editions(folder / NAME, QUIET.notice), first
    with change_marks(folder / NAME, editions) as marking, undo_step(pile := marking.pile, answer):
        student = _resolve_student(pile, who)
        edition = next((each for each in editions.values() if code in each.versions), None)
        if edition is None:
            raise StatsheetError("Choose the code that is in the paper’s footer.", option="code")
        # With no roster, a name that has a paper already may be a namesake's.
        is_typed = not who.key and who.replies == NO_REPLIES
        if is_typed and pile.papers_of(student.key) and not pile.current.dealt:
            known = Person(Register(pile).labels[student.key], student)
            raise Unsure([MatchDoubt("", Person(student.name, Student(student.name)), (known,))])
        paper = pile.paper_for(student, edition, edition.versions[code])
        if answer:
            rulings.enter_response(pile, paper, answer, response)
    return marking.book, paper.id


def match_paper(
    folder: Path, paper: int, who: StudentRef, also: Sequence[int] = ()
) -> tuple[Markbook, int]:
    """Give a paper to a student, and `also` these unnamed ones, as more pages of it.

    Return the markbook and the paper's id, which may change.
    """
    with change_marks(folder / NAME) as marking, undo_step(pile := marking.pile):
        student = _resolve_student(pile, who)
        if also and any(paper_of(pile, id).student for id in (paper, *also)):
            raise StatsheetError("One of these pages has a student by now. Reload this page.")
        for id in (paper, *also):
            own = owners.give_paper(pile, paper_of(pile, id), student, agreed=who.agreed)
    return marking.book, own.id


def take_page(folder: Path, paper: int, page: str, *, remove: bool) -> Markbook:
    """Take the page with this fingerprint out of a paper, to be given to someone, or for good."""
    with change_marks(folder / NAME) as marking, undo_step(pile := marking.pile):
        loose = owners.detach_page(pile, paper_of(pile, paper), page)
        if remove:
            del pile.papers[loose.id]
    return marking.book


def remove_paper(folder: Path, paper: int) -> Markbook:
    with change_marks(folder / NAME) as marking, undo_step(pile := marking.pile):
        del pile.papers[paper_of(pile, paper).id]
    return marking.book


def dismiss_strays(folder: Path) -> None:
    """Forget the scanned pages that belonged to no copy."""
    with change_marks(folder / NAME) as marking:
        marking.pile.strays.clear()


def undo(folder: Path) -> tuple[Markbook, UndoStep]:
    """Take back the last change made by hand since the last import."""
    with change_marks(folder / NAME) as marking:
        step = rulings.undo_last(marking.pile)
    return marking.book, step


def scanned_picture(folder: Path, name: str) -> Path | None:
    """Return the path of a scanned crop or page, by the name that the marks hold."""
    pictures = (folder / SCANS).resolve()
    path = (pictures / name).resolve()
    return path if path.parent == pictures and path.is_file() else None
