"""The papers of a build while they are being changed."""

from collections.abc import Iterable
from dataclasses import replace

from generator.marking.editions import QuizEdition, answer_key
from generator.marking.marks import AnswerEntry, Marks, Paper
from generator.record.document import Student, Version
from generator.record.keys import student_key


class Pile:
    """A build's marks, in a form that can be changed. Most attributes are those of Marks.

    `editions` holds the current one first, and at least those that the papers came from.
    """

    def __init__(self, marks: Marks, editions: Iterable[QuizEdition]) -> None:
        self.editions = {edition.id: edition for edition in editions}
        self.current = next(iter(self.editions.values()))
        self.papers: dict[int, Paper] = {}
        for paper in marks.papers:
            self.put(paper)
        self.strays, self.steps, self._issued = [*marks.strays], [*marks.steps], marks.issued
        self.credited, self.aliases = marks.credited, [*marks.aliases]
        self.files, self.earlier_scores = [*marks.files], {**marks.earlier_scores}

    @property
    def marks(self) -> Marks:
        return Marks(
            papers=tuple(self.papers[id] for id in sorted(self.papers)),
            strays=tuple(self.strays),
            steps=tuple(self.steps),
            issued=self._issued,
            credited=self.credited,
            aliases=tuple(self.aliases),
            files=tuple(self.files),
            earlier_scores=self.earlier_scores,
        )

    def students(self) -> dict[str, Student]:
        """By key, everyone whom an edition knows or who has handed in, the present class first."""
        found: dict[str, Student] = {}
        for edition in self.editions.values():
            for key, student in edition.students.items():
                found.setdefault(key, student)
        for paper in self.papers.values():
            if paper.student:
                found.setdefault(paper.key, paper.student)
        return found

    def new_student(self, details: Student, taken: Iterable[str] = ()) -> Student:
        """Return a student who is on no roster, with a key that nobody else has."""
        return replace(details, key=student_key(details, {*self.students(), *taken}))

    def version_for(self, key: str, edition: QuizEdition) -> Version | None:
        """Return the student's version there: their own, unless they sat a classmate's copy."""
        for paper in self.papers_of(key):
            if self.is_borrowed(paper):
                return edition.by_seat.get(self.version(paper).place)
        return edition.dealt[key][1] if key in edition.dealt else None

    def is_borrowed(self, paper: Paper) -> bool:
        owner = self.editions[paper.edition].owners.get(paper.code)
        return bool(owner and paper.student) and owner != paper.key

    def holder(self, version: Version, owner: str) -> str:
        """Return the key of whoever sat this copy of the `owner`'s, as far as is known."""
        own = [p for p in self.papers.values() if p.code == version.code and p.student]
        borrowers = {paper.key for paper in own} if version.unique else set()
        return borrowers.pop() if len(borrowers) == 1 else owner

    def version(self, paper: Paper) -> Version:
        return self.editions[paper.edition].versions[paper.code]

    def papers_of(self, key: str) -> list[Paper]:
        return [paper for paper in self.papers.values() if key and paper.key == key]

    def put(self, paper: Paper) -> Paper:
        """Store the paper, under its student's name as that now is."""
        student = self.current.students.get(paper.key, paper.student)
        paper = paper if student == paper.student else replace(paper, student=student)
        self.papers[paper.id] = paper
        return paper

    def find_paper(self, key: str, version: Version) -> Paper | None:
        """The student's paper of this version, or of one that differs only in words or points."""
        for paper in self.papers_of(key):
            if paper.code == version.code or answer_key(self.version(paper)) == answer_key(version):
                return paper
        return None

    def paper_for(self, student: Student | None, edition: QuizEdition, version: Version) -> Paper:
        """Return the student's paper of this version, which is begun if there is none."""
        if student and (paper := self.find_paper(student.key, version)):
            return paper
        self._issued += 1
        return self.put(Paper(self._issued, edition.id, version.code, student))


def merge_papers(kept: Paper, other: Paper) -> Paper:
    """Join two pieces of a student's paper. Responses that disagree are both kept, so open."""
    for name, theirs in other.answers.items():
        ours = kept.entry(name)
        typist = ours if ours.entered else theirs
        entry = AnswerEntry(
            tuple(dict.fromkeys(ours.heard + theirs.heard)),
            typist.entered,
            ours.ruling or theirs.ruling,
            tuple(dict.fromkeys(ours.crops + theirs.crops)),
            theirs.doubt or ours.doubt,
            typist.entered_out_of,
        )
        kept = kept.with_entry(name, entry)
    return replace(kept, pages=kept.pages + other.pages)
