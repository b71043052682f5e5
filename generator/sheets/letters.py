"""Where each right option goes, so that no pattern of letters helps a student."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from generator.record.answers import Choice
from generator.record.document import Question
from generator.stats.stream import Stream

Deck = tuple[str | int, ...]
Row = tuple[int, ...]
# From a part's label and its number of options to the place of the right one.
AnswerPlacer = Callable[[str, int], int]
_TRIES = 12


def place_from_deck(deck: Deck, before: int, turn: int | None) -> AnswerPlacer:
    """Return the placer for a question that has `before` choices ahead of it in the deck."""
    labels: list[str] = []

    def place(label: str, count: int) -> int:
        if label not in labels:
            labels.append(label)
        return letter_place(deck, before + labels.index(label), count, turn)

    return place


def place_as_before(old: Question | None, otherwise: AnswerPlacer) -> AnswerPlacer:
    """Return a placer that keeps the old question's letters, which suit those around it."""

    def place(label: str, count: int) -> int:
        before = _right_places([old], label, count) if old else []
        return before[0] if before else otherwise(label, count)

    return place


def place_in_turn(earlier: Sequence[Question], turn: int, usual: AnswerPlacer) -> AnswerPlacer:
    """Return a placer that avoids the last few versions' letters, wherever edits left them."""

    def place(label: str, count: int) -> int:
        taken = _right_places(earlier[::-1][: turn % count], label, count)
        onward = ((usual(label, count) + step) % count for step in range(count))
        return next(each for each in onward if each not in taken)

    return place


def _right_places(questions: Sequence[Question], label: str, count: int) -> list[int]:
    answers = (p.answer for question in questions for p in question.parts if p.label == label)
    # "None of the above" stays last, so there may be more options than places.
    choices = (each for each in answers if isinstance(each, Choice) and len(each.options) >= count)
    return [place for each in choices if (place := ord(each.letter) - ord("A")) < count]


def letter_place(deck: Deck, before: int, count: int, turn: int | None) -> int:
    """Return the right option's place, of `count`, in a choice with `before` others ahead.

    Lettered versions share a `deck`, and each has its `turn`: every `count` of them in a row use
    every letter once. A unique copy has a deck to itself, and no turn.
    """
    group, column = divmod(turn or 0, count)
    rows = _deck_rows((*deck, "letters", count, group), count, turn is not None, before + 1)
    return rows[-1][column]


@lru_cache(maxsize=2048)
def _deck_rows(deck: Deck, count: int, shared: bool, length: int) -> tuple[Row, ...]:
    """Return a row for each choice, which holds a place for each version."""
    rows: list[Row] = []
    stream = Stream(*deck)
    for _ in range(length):
        tries = [tuple(stream.shuffled(range(count))) for _ in range(_TRIES)]
        rows.append(min(tries, key=lambda row: _monotony(rows, row, count if shared else 1)))
    return tuple(rows)


def _monotony(rows: list[Row], row: Row, columns: int) -> int:
    """Score how far a row gives any copy three of a letter running, or far too many of one."""
    recent = rows[-15:]
    total = 0
    for column, place in enumerate(row[:columns]):
        places = [each[column] for each in recent]
        total += 2 if places[-2:] == [place, place] else 0
        total += 1 if places.count(place) > len(recent) / len(row) + 1.5 else 0
    return total
