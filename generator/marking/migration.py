"""Brings marks of format 1, and the editions that they were for, up to the present.

They knew a student by a digest of the name, and each edition's students afresh.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from generator.inputs.responses.cells import is_percent, read_number, written_unit
from generator.inputs.responses.sheet import ResponseSheet
from generator.inputs.tables.units import CURRENCIES
from generator.marking.editions import QuizEdition
from generator.marking.judge import judge
from generator.marking.marks import Paper
from generator.marking.papers import Pile
from generator.record.accepted import accepted_interval
from generator.record.answers import Number
from generator.record.document import Part, Question, Record, Student
from generator.record.file import read_quiz_key
from generator.record.keys import student_key
from generator.record.plain import plain_blocks
from generator.stats.rounding import to_ascii
from generator.students.matching import KnownStudents, StudentRow, match_rows


def upgrade_edition(edition: QuizEdition, path: Path, current: QuizEdition) -> QuizEdition:
    """Return an earlier edition, read from `path`, with the keys that its students have now."""
    return edition if read_quiz_key(path) else _link_students(edition, current)


@lru_cache(maxsize=16)
def _link_students(edition: QuizEdition, current: QuizEdition) -> QuizEdition:
    if edition.students.keys() <= current.students.keys():
        return edition
    old = edition.record.students
    rows = [
        replace(StudentRow.of(s), place=s.key, key=s.key if s.key in current.students else "")
        for s in old
    ]
    found = match_rows(KnownStudents(current.record.everyone), rows, roster=True)
    keys = {old[at].key: key for at, key in found.keys.items()}
    alike = {doubt.place: {each.student.key for each in doubt.candidates} for doubt in found.doubts}
    # Whoever was given a student's copy was taken for that student.
    for was, (_, version) in edition.dealt.items():
        heirs = [
            key
            for key, (_, now) in current.dealt.items()
            if was not in keys and now.place == version.place and key not in keys.values()
            if version.unique or key in alike.get(was, ())
        ]
        keys |= {was: heirs[0]} if heirs else {}
    copies = (
        replace(c, student=replace(s, key=keys.get(s.key, s.key))) if (s := c.student) else c
        for c in edition.record.copies
    )
    return QuizEdition(edition.id, replace(edition.record, copies=tuple(copies)))


def migrate_marks(stored: Any, current: QuizEdition, sat: Callable[[str], QuizEdition]) -> Any:
    """Return the content of marks.json in the present format. `sat` opens an edition by its id."""
    if stored["format"] > 1:
        return stored
    now = _students_by_digest(current.record)
    then = cache(lambda id: _students_by_digest(sat(id).record))

    def with_key(paper: dict[str, Any]) -> dict[str, Any]:
        for name, question, part in sat(paper["edition"]).versions[paper["code"]].answers():
            entry = paper.get("answers", {}).get(name, {})
            heard = [(each, "response") for each in entry.get("heard", ())]
            for holder, field in ((entry, "entered"), *heard):
                if holder.get(field):
                    holder[field] = _migrate_response(holder[field], question, part)
        if not paper.get("student"):
            return paper | {"as_printed": True}
        listed, seat, own = Student(**paper["student"]), paper["seat"], then(paper["edition"])
        present = now.get(seat)
        student = (
            (present if present and present.name == listed.name else None)
            or own.get(seat)
            or own.get(paper.get("first_seat", ""))
            or present
            or replace(listed, key=student_key(listed))
        )
        return paper | {"student": asdict(student), "as_printed": True}

    steps = [s | {"before": [*map(with_key, s["before"])]} for s in stored.get("steps", ())]
    return stored | {"papers": [*map(with_key, stored.get("papers", ()))], "steps": steps}


def find_unnoted_papers(pile: Pile, sheet: ResponseSheet) -> dict[int, Paper]:
    """Return the papers that these same unnamed rows made, by row. Format 1 noted no files."""
    noted = {id for file in pile.files for id in file.papers}
    rows = {row.place: at for at, row in enumerate(sheet.rows) if not (row.name or row.ids)}
    found = {}
    for paper in (each for each in pile.papers.values() if each.id not in noted):
        heard = [(n, h) for n, e in paper.answers.items() for h in e.heard if h.place in rows]
        same = (sheet.rows[rows[h.place]].responses.get(n) == h.response for n, h in heard)
        if heard and all(same):
            found[rows[heard[0][1].place]] = paper
    return found


def _migrate_response(response: str, question: Question, part: Part) -> str:
    """Return a response that keeps its mark, where today it would be left open for the teacher.

    `-0` was no points, and a percentage or a sum of money was read whatever had been asked for.
    """
    answer, unit = part.answer, written_unit(response)
    is_loose = unit or re.fullmatch(r"[-−][0.,]+", response)
    if not is_loose or judge(part, response, stem=question.stem).status != "open":
        return response
    if not isinstance(answer, Number):
        return response if unit else "0"
    if not (is_percent(unit) or unit in CURRENCIES):
        return response
    asked = f"{answer.unit} {plain_blocks((part.ask or question.stem)[-1:])}"
    readings = read_number(response, percent=bool(re.search(r"%|\bper ?cent", asked, re.I)))
    right = [value for value in readings if value in accepted_interval(answer)]
    return to_ascii(readings[0]) if readings and right[:1] in ([], readings[:1]) else response


def _students_by_digest(record: Record) -> dict[str, Student]:
    found = {}
    twins: Counter[object] = Counter()
    for student in record.students:
        letters = unicodedata.normalize("NFKD", student.name)
        bare = re.sub("['’]", "", "".join(c for c in letters if not unicodedata.combining(c)))
        words = tuple(sorted(re.findall(r"\w+", bare.casefold()))) or (student.name,)
        number = re.sub(r"\.0+$", "", student.id.casefold()).lstrip("0") or student.id
        who = number, words, "" if student.id else student.section
        found[sha256(repr((*who, twins[who])).encode()).hexdigest()[:12]] = student
        twins[who] += 1
    return found
