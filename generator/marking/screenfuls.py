"""Answers that are marked several at a time, by a glance at each one's picture.

A number stands beside its key, and a doubtful choice beside its likeliest letter. The teacher
flags those that differ, and confirms the rest.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256

from generator.errors import StatsheetError
from generator.grouping import group_by
from generator.marking import rulings
from generator.marking.book import Markbook, Script
from generator.marking.marks import Paper
from generator.marking.papers import Pile
from generator.marking.scoring import Mark
from generator.marking.statistics import AnswerStats
from generator.record.answers import Choice, Interval, Number, Region, ValueSet

# Each row is flagged by a digit. A choice's picture holds all its options, and needs more room.
_NUMBERS, _CHOICES = 10, 6


@dataclass(frozen=True)
class Row:
    """One answer in a screenful."""

    script: Script
    paper: Paper
    mark: Mark

    @property
    def is_choice(self) -> bool:
        return isinstance(self.mark.part.answer, Choice)

    @property
    def picture(self) -> str:
        return (self.mark.entry.boxes or self.mark.entry.crops)[0]

    @property
    def is_empty(self) -> bool:
        """Whether a number's box may hold no writing."""
        return not (self.is_choice or self.mark.entry.written)

    @property
    def can_flag(self) -> bool:
        """Whether it has writing, and neither a mark nor a response yet."""
        return self.mark.verdict.status == "open" and not (self.mark.response or self.is_empty)

    @property
    def is_waiting(self) -> bool:
        """Whether it may be confirmed."""
        return self.can_flag and not self.mark.entry.flagged

    @property
    def stamp(self) -> str:
        """A name for this answer, which changes with its picture, its key or its student."""
        entry, paper = self.mark.entry, self.paper
        shown = paper.id, paper.key, paper.code, self.mark.name, self.picture, entry.likely
        return sha256(repr(shown).encode()).hexdigest()[:16]


def row_for(script: Script, mark: Mark) -> Row | None:
    """Return the answer as a row, if one scan is all that is known of it, and a glance will do."""
    entry, answer = mark.entry, mark.part.answer
    if not script.paper or entry.heard or len(entry.crops) != 1:
        return None
    if isinstance(answer, Choice):
        is_clear = entry.likely in dict(answer.lettered())
    else:
        is_clear = isinstance(answer, Number | Interval | Region | ValueSet) and bool(entry.boxes)
    return Row(script, script.paper, mark) if is_clear else None


def screenfuls(item: AnswerStats) -> list[list[Row]]:
    """Return a question's rows in screenfuls. Marked ones stay, so that no row ever moves."""
    rows = filter(None, (row_for(script, mark) for script, mark in item.answers))
    found = []
    for is_choice, alike in group_by(rows, lambda row: row.is_choice).items():
        size = _CHOICES if is_choice else _NUMBERS
        found += [alike[at : at + size] for at in range(0, len(alike), size)]
    return found


def next_waiting(screens: list[list[Row]], start: int = 0) -> int | None:
    """Return the index of the first screenful with a row to confirm, going round from `start`."""
    order = (*range(start, len(screens)), *range(min(start, len(screens))))
    return next((at for at in order if any(row.is_waiting for row in screens[at])), None)


def find_rows(book: Markbook, stamps: Collection[str], papers: Collection[int]) -> Iterator[Row]:
    """Yield the rows of these papers that are still as they were stamped."""
    for script in book.sat:
        if script.paper and script.paper.id in papers:
            rows = filter(None, (row_for(script, mark) for mark in script.marks))
            yield from (row for row in rows if row.stamp in stamps)


def confirm_row(pile: Pile, row: Row) -> None:
    """Mark a number right, or take a choice to be its likeliest letter."""
    paper = rulings.paper_of(pile, row.paper.id)
    if row.is_choice:
        rulings.enter_response(pile, paper, row.mark.name, row.mark.entry.likely)
    else:
        rulings.set_mark(pile, paper, row.mark.name, "right")


def set_flag(pile: Pile, paper: Paper, name: str, *, flagged: bool) -> None:
    """Set an answer aside to be marked singly, or put it back in its screenful."""
    rulings.part_of(pile, paper, name)
    entry = paper.entry(name)
    if entry.ruling or entry.entered:
        raise StatsheetError("That answer has been marked meanwhile.", remedy="Reload to see how.")
    pile.put(paper.with_entry(name, replace(entry, flagged=flagged)))
