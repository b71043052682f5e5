"""The Results screen's table of scores, in the order that the teacher chose."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from unicodedata import normalize

from generator.marking.book import Markbook, Script
from generator.marking.grades import Grade
from generator.marking.pages import missing_pages
from generator.stats.rounding import to_places


@dataclass(frozen=True)
class ScoreRow:
    """A paper, at its `place` on the roster. On a retake, its `grade` is the final one."""

    place: int
    name: str
    script: Script
    grade: Grade

    @property
    def section(self) -> str:
        return self.script.student.section if self.script.student else ""

    @property
    def share(self) -> Decimal | None:
        score, out_of = self.grade.score, self.grade.out_of
        return 100 * score / out_of if score is not None and out_of else None

    @property
    def percent(self) -> int | None:
        return None if self.share is None else int(to_places(self.share, 0))

    @property
    def missing(self) -> list[int]:
        return missing_pages(self.script.paper) if self.script.paper else []


def _as_listed(text: str) -> list[str | int]:
    """Return a sort key that passes over case and accents, and puts 2 before 10."""
    plain = re.sub("[\u0300-\u036f]", "", normalize("NFKD", text.casefold()))
    pieces = re.split(r"([0-9]{1,9})", plain)
    return [int(piece) if at % 2 else piece for at, piece in enumerate(pieces)]


ORDERS: dict[str, Callable[[ScoreRow], Any]] = {
    "roster": lambda row: row.place,
    "name": lambda row: _as_listed(row.name),
    "period": lambda row: _as_listed(row.section) if row.section else None,
    "score": lambda row: row.share,
}


def score_rows(book: Markbook, order: str, *, descending: bool) -> list[ScoreRow]:
    """Return a row for each script. Those with nothing to sort by come last, either way."""
    rows = []
    for place, script in enumerate(book.scripts, 1):
        grade = book.grades.get(script.key, Grade(lack="no paper")) if book.first else script.grade
        rows.append(ScoreRow(place, book.called(script), script, grade))
    key = ORDERS[order]
    known = sorted((row for row in rows if key(row) is not None), key=key, reverse=descending)
    return [*known, *(row for row in rows if key(row) is None)]
