"""Gives a paper, or one page of it, to the student whose it is."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from generator.errors import OPTION, StatsheetError, did_you_mean
from generator.inputs.tables.rows import quote
from generator.marking.editions import is_code
from generator.marking.marks import AnswerEntry, Paper
from generator.marking.pages import is_of_page
from generator.marking.papers import Pile, merge_papers
from generator.record.document import Student
from generator.students.names import find_students, student_labels


class NeedsConfirmation(StatsheetError):
    """This may be a slip of the finger. `question` asks the teacher, and `yes` goes ahead."""

    def __init__(self, cause: str, question: str, yes: str) -> None:
        super().__init__(cause)
        self.question, self.yes = question, yes


def find_student(pile: Pile, wanted: str, option: str) -> Student | None:
    """Return the student whom a teacher means by this name, label or id, if one is known."""
    students = [*pile.students().values()]
    found = find_students(students, wanted)
    if len(found) > 1:
        labels = student_labels(students)
        cause = f"{len(found)} students are called {wanted}."
        remedy = f"Give one of these: {'; '.join(labels[at] for at in found)}."
        raise StatsheetError(cause, option=option, remedy=remedy)
    return students[found[0]] if found else None


def require_student(pile: Pile, wanted: str, option: str) -> Student:
    if found := find_student(pile, wanted, option):
        return found
    hint = did_you_mean(wanted, (student.name for student in pile.students().values()))
    raise StatsheetError(f"There is no student {quote(wanted)}.{hint}", option=option)


def give_paper(pile: Pile, paper: Paper, student: Student, *, agreed: bool = False) -> Paper:
    """Give a paper to a student, joining it to their other pages."""
    own, version = pile.find_paper(student.key, pile.version(paper)), pile.version(paper)
    others = [each for each in pile.papers_of(student.key) if each.id != paper.id]
    if others and own is None and not agreed:
        pair = pile.version(others[0]), version
        has, this = (v.code if v.label == v.code else f"version {v.label}" for v in pair)
        if has == this:
            has, this = (each.code for each in pair)
        cause = f"{student.name} has a paper of {has} already, and this is of {this}."
        raise NeedsConfirmation(cause, "A second paper?", "Give it to them all the same")
    if own is None or own.id == paper.id:
        return own or pile.put(replace(paper, student=student))
    if twice := {page.number for page in own.pages} & {page.number for page in paper.pages}:
        raise StatsheetError(
            f"{student.name} already has page {min(twice)}.",
            option="student",
            remedy="Choose another student, or remove this page if it was scanned twice. "
            "If the other is not theirs, take it out of their paper, under By paper. "
            "For a second student of that name, add something to it, such as the period.",
        )
    return pile.join(own, paper)


def detach_page(pile: Pile, paper: Paper, fingerprint: str) -> Paper:
    """Take a scanned page out of a paper, with its marks, and return it as an unnamed paper."""
    page = next((each for each in paper.pages if each.fingerprint == fingerprint), None)
    if page is None:
        raise StatsheetError("That page is no longer in this paper.")
    rest = replace(paper, pages=tuple(each for each in paper.pages if each is not page))
    loose = pile.paper_for(None, pile.editions[paper.edition], pile.version(paper))
    loose = replace(loose, pages=(page,), as_printed=paper.as_printed)
    for name in page.answers:
        entry = paper.entry(name)
        heard = tuple(h for h in entry.heard if h.source == "scan" and h.place == page.place)
        crops = tuple(crop for crop in entry.crops if is_of_page(crop, [fingerprint]))
        boxes = tuple(box for box in entry.boxes if is_of_page(box, [fingerprint]))
        stays = replace(
            entry,
            heard=tuple(each for each in entry.heard if each not in heard),
            crops=tuple(each for each in entry.crops if each not in crops),
            boxes=tuple(each for each in entry.boxes if each not in boxes),
        )
        goes = AnswerEntry(doubt=entry.doubt, written=entry.written, likely=entry.likely)
        if not rest.page_with(name):
            # The teacher's mark was given to this page, as no other shows the answer.
            goes, stays = entry, AnswerEntry(stays.heard)
        goes = replace(goes, heard=heard, crops=crops, boxes=boxes)
        loose, rest = loose.with_entry(name, goes), rest.with_entry(name, stays)
    if rest.pages or rest.answers:
        pile.put(rest)
    else:
        del pile.papers[rest.id]
    return pile.put(loose)


def record_who_sat(pile: Pile, pairs: Sequence[tuple[str, str]], new: Collection[str]) -> None:
    """Record that each student sat a classmate's own copy, named by its code or its owner.

    `new` are the names that may be those of students whom the quiz does not know.
    """
    before = list(pile.papers.values())
    for who, wanted in pairs:
        if who in new:
            student = find_student(pile, who, "sat") or pile.new_student(Student(who))
        else:
            student = require_student(pile, who, "sat")
        owner = find_student(pile, wanted, "sat")
        copies = [
            (edition, version)
            for edition, version, key in pile.unique_copies()
            if (owner and key == owner.key) or is_code(wanted, version.code)
        ]
        if not copies:
            remedy = (
                f'Give {OPTION} the student and the footer\'s code, as "Ada Lee=K7QM-2XPD". '
                'For a lettered version, put its letter in the column "copy" instead.'
            )
            cause = f"No student's own copy is {quote(wanted)}."
            raise StatsheetError(cause, option="sat", remedy=remedy)
        codes = {version.code for _, version in copies}
        scanned = [each for each in before if each.code in codes and each.pages]
        typed = [each for each in before if each.key == student.key and not each.pages]
        # The edition that the class's papers came from is the likeliest.
        sat = {each.edition for each in before}
        edition, version = next((c for c in copies if c[0].id in sat), copies[0])
        for paper in scanned:
            pile.put(replace(paper, student=student))
        for paper in typed:
            del pile.papers[paper.id]
            own = pile.find_paper(student.key, version)
            moved = replace(paper, edition=edition.id, code=version.code)
            pile.put(merge_papers(own, moved) if own else moved)
        if not scanned:
            pile.paper_for(student, edition, version)
