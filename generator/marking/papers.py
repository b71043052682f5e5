"""The papers of a build while they are being changed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal

from generator.marking.editions import QuizEdition, has_same_key
from generator.marking.marks import AnswerEntry, Marks, Paper
from generator.record.document import Student, Version
from generator.record.keys import student_key

_EARLIER_SCORES = 12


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
        """Return by key all whom an edition knows or who handed in, the present class first."""
        listed = (each for edition in self.editions.values() for each in edition.students.values())
        found: dict[str, Student] = {}
        for student in filter(None, (*listed, *(paper.student for paper in self.papers.values()))):
            found.setdefault(student.key, student)
        return found

    def new_student(self, details: Student, taken: Iterable[str] = ()) -> Student:
        """Return a student who is on no roster, with a key that nobody else has."""
        return replace(details, key=student_key(details, {*self.students(), *taken}))

    def version_for(self, key: str, edition: QuizEdition) -> Version | None:
        """Return the student's version there: their own, unless they sat a classmate's copy."""
        for paper in self.papers_of(key):
            if self.editions[paper.edition].owners.get(paper.code, key) != key:
                return edition.by_seat.get(self.version(paper).place)
        return edition.dealt[key][1] if key in edition.dealt else None

    def unique_copies(self) -> Iterator[tuple[QuizEdition, Version, str]]:
        """Yield each student's own version in each edition, with their key."""
        for edition in self.editions.values():
            for code, key in edition.owners.items():
                yield edition, edition.versions[code], key

    def holder(self, version: Version, owner: str) -> str:
        """Return the key of whoever sat this copy of the `owner`'s, as far as is known."""
        own = [p for p in self.papers.values() if p.code == version.code and p.student]
        borrowers = {paper.key for paper in own} if version.unique else set()
        return borrowers.pop() if len(borrowers) == 1 else owner

    def note_score(self, key: str, score: Decimal, out_of: Decimal) -> None:
        """Remember a score that a gradebook may hold for this student."""
        if (score, out_of) not in (had := self.earlier_scores.get(key, ())):
            self.earlier_scores[key] = (*had, (score, out_of))[-_EARLIER_SCORES:]

    def version(self, paper: Paper) -> Version:
        return self.editions[paper.edition].versions[paper.code]

    def versions_sat(self) -> list[Version]:
        return list({paper.code: self.version(paper) for paper in self.papers.values()}.values())

    def papers_of(self, key: str) -> list[Paper]:
        return [paper for paper in self.papers.values() if key and paper.key == key]

    def put(self, paper: Paper) -> Paper:
        """Store the paper, under its student's name as that now is."""
        student = self.current.students.get(paper.key, paper.student)
        paper = paper if student == paper.student else replace(paper, student=student)
        self.papers[paper.id] = paper
        return paper

    def join(self, own: Paper | None, paper: Paper) -> Paper:
        """Store a paper that has changed hands or version, as part of `own` if there is that."""
        del self.papers[paper.id]
        return self.put(merge_papers(own, paper) if own else paper)

    def find_paper(self, key: str, version: Version) -> Paper | None:
        """Return the student's paper of this version, or one that differs in words or points."""
        papers = self.papers_of(key)
        return next((paper for paper in papers if has_same_key(self.version(paper), version)), None)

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
        scanned = [each for each in (ours, theirs) if each.crops]
        guesses = {each.likely for each in scanned}
        entry = AnswerEntry(
            tuple(dict.fromkeys(ours.heard + theirs.heard)),
            typist.entered,
            ours.ruling or theirs.ruling,
            tuple(dict.fromkeys(ours.crops + theirs.crops)),
            theirs.doubt or ours.doubt,
            typist.entered_out_of,
            comment="\n".join(dict.fromkeys(ours.comments + theirs.comments)),
            flagged=ours.flagged or theirs.flagged,
            boxes=tuple(dict.fromkeys(ours.boxes + theirs.boxes)),
            written={each.written for each in scanned} == {True},
            likely=guesses.pop() if len(guesses) == 1 else "",
        )
        kept = kept.with_entry(name, entry)
    return replace(kept, pages=kept.pages + other.pages)
