"""marks.csv, with a row for each answer, and scores.csv, with one for each student."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from io import StringIO

from generator.marking.book import Markbook, Script
from generator.record.document import Student
from generator.record.plain import plain_text
from generator.stats.rounding import to_ascii, trim_zeros
from generator.writers.key_table import csv_cell

_MARKS = "copy,student,student_id,question,response,status,points,out_of,mistake"
_SCORES = "student,student_id,section,copy,score,out_of,open"
_RETAKES = ",first_score,final_score"


@lru_cache(maxsize=256)
def format_points(points: Decimal | None) -> str:
    return "" if points is None else to_ascii(trim_zeros(points))


def _name_students(book: Markbook) -> Iterator[tuple[Script, Student]]:
    """Yield each script with its student, labelled if nothing else tells namesakes apart."""
    rows = {
        script.key: (student.name, student.id, student.section, script.version.label)
        for script in book.scripts
        if (student := script.student)
    }
    counts: Counter[object] = Counter(rows.values())
    for script in book.scripts:
        name = book.called(script) if counts[rows.get(script.key)] > 1 else script.name
        yield script, replace(script.student or Student(""), name=name)


def marks_csv(book: Markbook) -> bytes:
    papers = (_marks_lines(script, student) for script, student in _name_students(book))
    return write_csv(_MARKS, ()) + "".join(papers).encode()


def _marks_lines(script: Script, student: Student) -> str:
    """Return a paper's lines. They are kept, as a change to one paper leaves the rest the same."""
    if student not in script.csv_lines:
        rows, who = [], (script.version.label, student.name, student.id)
        for mark in script.answers:
            verdict = mark.verdict
            points = format_points(verdict.points), format_points(mark.part.points)
            mistakes = " ".join(plain_text(each.mistake) for each in verdict.mistaken)
            remark = verdict.note if verdict.followed else mistakes
            rows.append((*who, mark.name, mark.response, verdict.status, *points, remark))
        script.csv_lines[student] = _csv_lines(rows)
    return script.csv_lines[student]


def scores_csv(book: Markbook) -> bytes:
    rows = []
    for script, student in _name_students(book):
        who = student.name, student.id, student.section, script.version.label
        row = [*who, format_points(script.score), format_points(script.out_of), str(script.open)]
        if book.first:
            grade = book.grades.get(script.key)
            row += map(format_points, (grade.first, grade.score) if grade else (None, None))
        rows.append(row)
    return write_csv(_SCORES + (_RETAKES if book.first else ""), rows)


@lru_cache(maxsize=4096)
def _guard_cell(cell: str) -> str:
    """Guard a cell against being run as a formula. A dash or a negative number is none."""
    return cell if re.fullmatch(r"-[\d.,]*%?", cell) else csv_cell(cell)


def _csv_lines(rows: Iterable[Sequence[str]]) -> str:
    file = StringIO()
    csv.writer(file).writerows(map(_guard_cell, row) for row in rows)
    return file.getvalue()


def write_csv(header: str, rows: Iterable[Sequence[str]]) -> bytes:
    # Without the byte-order mark, Excel misreads every accent.
    return _csv_lines([header.split(","), *rows]).encode("utf-8-sig")
