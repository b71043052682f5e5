"""Puts rows of typed or ZipGrade responses on the right student's paper, of the right edition."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from generator.errors import OPTION, StatsheetError
from generator.inputs.responses.sheet import ResponseSheet
from generator.inputs.tables.rows import quote, quote_all
from generator.marking.editions import QuizEdition, is_code
from generator.marking.evidence import check_other_quizzes
from generator.marking.marks import ImportedFile, Paper, Response
from generator.marking.migration import find_unnoted_papers
from generator.marking.papers import Pile
from generator.marking.placing import PlacedRow, RowPlacer
from generator.marking.row_owners import Register, students_of_rows
from generator.marking.scoring import scale_of, takes_points
from generator.marking.tables import format_points
from generator.record.keys import make_key
from generator.students.asking import Replies
from generator.students.names import find_students

# Fewer rows than this may be the same in two files by chance.
_TELLING_ROWS = 3
_MOST_FILES = 100


@dataclass
class Intake:
    """One run over some files. `editions` go by name, newest first; `wanted` is a name or code.

    `others` are the quizzes that the folder held before this one, by where they now are.
    """

    pile: Pile
    editions: Mapping[str, QuizEdition]
    others: Mapping[str, QuizEdition]
    wanted: str
    replies: Replies
    notify: Callable[[str], None]

    def __post_init__(self) -> None:
        self.chosen = _find_editions(self.wanted, self.editions)
        self.fresh: set[tuple[str, Response]] = set()
        self.replaced: Counter[str] = Counter()
        self.overruled = 0

    def take(self, sheets: Sequence[ResponseSheet]) -> None:
        for sheet in sheets:
            self._take_sheet(sheet)
        if self.replaced:
            whose = "; ".join(f"{count} for {who}" for who, count in self.replaced.items())
            self.notify(f"Responses that replace those of an earlier file: {whose}.")
        if self.overruled:
            self.notify(f"New responses to answers that keep your own mark: {self.overruled}.")

    def _take_sheet(self, sheet: ResponseSheet) -> None:
        pile = self.pile
        for notice in sheet.notices:
            self.notify(notice)
        if not sheet.rows:
            return self.notify(f"{sheet.name} holds no answers yet.")
        digests = list(accumulate((row.content for row in sheet.rows), make_key, initial=""))
        read = self._papers_from_file(sheet.name, digests) or find_unnoted_papers(pile, sheet)
        self._detach_new_students(sheet, read)
        students = students_of_rows(pile, sheet, self.replies, read)
        placer = RowPlacer(pile, self.editions, self.chosen, sheet, self.notify)
        placed = placer.place(students, read)
        if not self.chosen:
            rows = [(p.student.key if p.student else "", p.fit, p.responses) for p in placed]
            check_other_quizzes(sheet.name, rows, self.others)
        self._report_scales(sheet, placed)
        ids = {p.at: self._enter_row(p, sheet, read.get(p.at)) for p in placed}
        papers = tuple(ids.get(at, 0) for at in range(len(students)))
        file = ImportedFile(sheet.name, digests[-1], papers)
        others = (f for f in pile.files if (f.name, f.digest) != (file.name, file.digest))
        pile.files = [*others, file][-_MOST_FILES:]

    def _report_scales(self, sheet: ResponseSheet, placed: Sequence[PlacedRow]) -> None:
        """Say what typed points are out of, where the marked papers printed something else."""
        sat = self.pile.versions_sat()
        printed = {(q.slot, p.label): p.points for version in sat for _, q, p in version.answers()}
        changed = {
            f"{name} out of {format_points(scale_of(part))}": None
            for row in placed
            for name, question, part in row.fit.version.answers()
            if name in row.responses and takes_points(part)
            if printed.get((question.slot, part.label), part.points) != part.points
        }
        if changed:
            self.notify(
                f"{sheet.name}: new points are read as question {', '.join(changed)}, though "
                "the papers that are marked printed another total."
            )

    def _papers_from_file(self, name: str, digests: Sequence[str]) -> dict[int, Paper]:
        """Return the papers that the first rows made, if they are all of a file already read."""
        for file in sorted(self.pile.files, key=lambda each: len(each.papers))[::-1]:
            count, papers = len(file.papers), self.pile.papers
            if digests[count : count + 1] == [file.digest] and (
                count >= _TELLING_ROWS or (name, count + 1) == (file.name, len(digests))
            ):
                return {at: papers[id] for at, id in enumerate(file.papers) if id in papers}
        return {}

    def _detach_new_students(self, sheet: ResponseSheet, read: dict[int, Paper]) -> None:
        """Take each row that is now said to be someone new off the paper that a reply put it on."""
        pile = self.pile
        rows = [row.student for row in Register(pile).rows_of(sheet)] if self.replies.new else []
        for at in {at for name in self.replies.new for at in find_students(rows, name)} & {*read}:
            paper, place = read[at], sheet.rows[at].place
            if replace(rows[at], key=paper.key) not in pile.aliases or not paper.key:
                continue
            for name, entry in paper.answers.items():
                heard = tuple(each for each in entry.heard if each.place != place)
                paper = paper.with_entry(name, replace(entry, heard=heard))
            if paper != read[at]:
                self.notify(f"{place} is off the paper that it was on. Mark that one's file again.")
            pile.put(paper)
            del read[at]

    def _enter_row(self, placed: PlacedRow, sheet: ResponseSheet, read: Paper | None) -> int:
        """Put the row's responses on their paper, and return its id."""
        row, paper = sheet.rows[placed.at], self._paper_for_row(placed, sheet, read)
        parts = {name: part for name, _, part in placed.fit.version.answers()}
        for name, text in placed.responses.items():
            out_of = scale_of(parts[name]) if takes_points(parts[name]) else None
            new, entry = Response(text, sheet.source, row.place, out_of), paper.entry(name)
            # A later file corrects an earlier one of its kind. Within one run, neither is later.
            old = [h for h in entry.heard if h.source == new.source and (name, h) not in self.fresh]
            if not self.chosen:
                # Points that are typed again are out of what they were, even after a regrade.
                new = next((replace(new, out_of=h.out_of) for h in old if h.response == text), new)
            if any(each.response != text for each in old):
                self.replaced[paper.student.name if paper.student else row.place] += 1
            if (entry.ruling or entry.entered) and all(h.response != text for h in entry.heard):
                self.overruled += 1
            kept = (each for each in entry.heard if each not in old and each != new)
            paper = paper.with_entry(name, replace(entry, heard=(*kept, new)))
            self.fresh.add((name, new))
        return self.pile.put(paper).id

    def _paper_for_row(self, placed: PlacedRow, sheet: ResponseSheet, read: Paper | None) -> Paper:
        """Return the row's paper. One on which it was marked by another key becomes this one."""
        pile, fit, student = self.pile, placed.fit, placed.student
        key = student.key if student else ""
        read = read and pile.papers.get(read.id)
        if read and read.key == key and read.code == fit.version.code:
            return read
        own = pile.find_paper(key, fit.version)
        mistaken = [
            other
            for other in {p.id: p for p in (*pile.papers_of(key), *filter(None, [read]))}.values()
            if other is not own and not other.pages
            if other is read or self._is_same_sitting(other, placed, sheet)
        ]
        for other in mistaken:
            if student and other.code != fit.version.code:
                self.notify(f"{student.name} is now marked on copy {fit.version.code}.")
            moved = replace(other, edition=fit.edition.id, code=fit.version.code, student=student)
            own = pile.join(own, moved)
        return own or pile.paper_for(student, fit.edition, fit.version)

    def _is_same_sitting(self, other: Paper, placed: PlacedRow, sheet: ResponseSheet) -> bool:
        """Say whether an earlier file of this kind made the paper, from what is now this row."""
        heard = {
            name: each
            for name, entry in other.answers.items()
            for each in entry.heard
            if each.source == sheet.source
        }
        if not heard or not self.fresh.isdisjoint(heard.items()):
            return False
        same = sum(placed.responses.get(name) == each.response for name, each in heard.items())
        both = heard.keys() & placed.responses.keys()
        return bool(both) and 4 * same >= 3 * len(both)


def _find_editions(chosen: str, editions: Mapping[str, QuizEdition]) -> set[str]:
    wanted = chosen.strip().replace("\\", "/").rstrip("/").casefold()
    names = {
        name
        for name, edition in editions.items()
        if wanted in (name, name.removeprefix("earlier/"), edition.code.casefold())
        or any(is_code(wanted, code) for code in edition.versions)
    }
    if wanted and not names:
        cause = f"This build has no edition {quote(chosen)}."
        remedy = f"Give {OPTION} the code in a paper's footer, or one of {quote_all([*editions])}."
        raise StatsheetError(cause, option="edition", remedy=remedy)
    return names
