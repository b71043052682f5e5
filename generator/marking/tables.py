"""marks.csv, with a row for each answer, and scores.csv, with one for each student."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from io import StringIO

from generator.marking.book import Markbook
from generator.record.document import Student
from generator.record.plain import plain_text
from generator.stats.rounding import plain, trimmed
from generator.writers.key_table import csv_cell

_MARKS = "copy,student,student_id,question,response,status,points,out_of,mistake"
_SCORES = "student,student_id,section,copy,score,out_of,open"
_HARMLESS = re.compile(r"-[\d.,]*%?")
_NOBODY = Student("")


def points_text(points: Decimal | None) -> str:
    return "" if points is None else plain(trimmed(points))


def _names(book: Markbook) -> dict[str, str]:
    """By key, each plain name, or the label where nothing else in the row tells namesakes apart."""
    scripts = {script.key: script for script in book.scripts}
    rows = {
        k: (s.student.name, s.student.id, s.student.section, s.version.label)
        for k, s in scripts.items()
        if s.student
    }
    counts: Counter[object] = Counter(rows.values())
    return {k: book.called(s) if counts[rows.get(k)] > 1 else s.name for k, s in scripts.items()}


def marks_csv(book: Markbook) -> bytes:
    names = _names(book)
    rows = (
        (
            script.version.label,
            names[script.key],
            (script.student or _NOBODY).id,
            mark.name,
            mark.response,
            mark.verdict.status,
            points_text(mark.verdict.points),
            points_text(mark.part.points),
            mark.verdict.note if mark.verdict.followed else plain_text(mark.verdict.mistake),
        )
        for script in book.scripts
        for mark in script.answers
    )
    return _csv(_MARKS, rows)


def scores_csv(book: Markbook) -> bytes:
    names = _names(book)
    rows = (
        (
            names[script.key],
            (script.student or _NOBODY).id,
            (script.student or _NOBODY).section,
            script.version.label,
            points_text(script.score),
            points_text(script.out_of),
            str(script.open),
        )
        for script in book.scripts
    )
    return _csv(_SCORES, rows)


def _csv(header: str, rows: Iterable[Sequence[str]]) -> bytes:
    file = StringIO()
    writer = csv.writer(file)
    writer.writerow(header.split(","))
    # A blank's dash and a negative number are no formulas, and stay as they were typed.
    writer.writerows([c if _HARMLESS.fullmatch(c) else csv_cell(c) for c in row] for row in rows)
    # Without the byte-order mark, Excel misreads every accent.
    return file.getvalue().encode("utf-8-sig")
