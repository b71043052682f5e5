"""Ranks the bank's entries for what a teacher types, with SQLite's full-text search."""

import sqlite3
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from itertools import pairwise
from threading import Lock

from generator.app.workspace.search_terms import plain_words, search_terms, synonym_words

# Each field has a table of its own, so that a long question does not thin out its title.
WEIGHTS = {"title": 3.0, "also": 3.0, "task": 1.5, "topic": 1.5, "kind": 1.0, "printed": 1.0}
_MOST_WORDS = 40
# Two words that stand together, as they were typed, add this share of a word's score.
_PHRASE = 0.5
# An entry that lacks some of the words is listed only with this share of the best score.
_NEAR_ENOUGH = 0.3


@dataclass(frozen=True)
class Ranking:
    """The score of each key that matches. `read_as` is the query, if a word had to be mended."""

    scores: dict[str, float]
    read_as: str = ""
    is_partial: bool = False
    """Whether no entry has all the words."""


class SearchIndex:
    """An index, in memory, of each key's text in each of the fields that `WEIGHTS` names."""

    def __init__(self, entries: Mapping[str, Mapping[str, str]]) -> None:
        self._keys, self._lock = list(entries), Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._vocabulary = Counter(synonym_words())

        @cache
        def terms_of(text: str) -> str:
            self._vocabulary.update(words := plain_words(text))
            return " ".join(search_terms(words))

        for field in WEIGHTS:
            self._database.execute(f"CREATE VIRTUAL TABLE {field} USING fts5(t, tokenize=porter)")
            rows = enumerate(terms_of(entry[field]) for entry in entries.values())
            self._database.executemany(f"INSERT INTO {field}(rowid, t) VALUES (?, ?)", rows)

    def _scores(self, phrase: str) -> dict[int, float]:
        """Return the score of each entry that has this phrase of plain words."""
        scores: dict[int, float] = {}
        with self._lock:
            for field, weight in WEIGHTS.items():
                query = f"SELECT rowid, bm25({field}) FROM {field} WHERE t MATCH ?"
                # The quotes keep a word such as NOT or NEAR from being an operator.
                for row, rank in self._database.execute(query, [f'"{phrase}"']):
                    scores[row] = scores.get(row, 0) - weight * rank
        return scores

    def _mend(self, word: str) -> str:
        """Return the known word that this one begins or misspells, or else the word itself."""
        known = self._vocabulary
        if len(word) < 3 or not word.isalpha() or known.keys() & {word, word.removesuffix("s")}:
            return word
        if begun := [each for each in known if each.startswith(word)]:
            return max(begun, key=known.__getitem__)
        if len(word) < 5 or self._scores(word):
            return word
        alike = [each for each in known if each[0] == word[0]]
        return next(iter(get_close_matches(word, alike, 1, 0.82)), word)

    def rank(self, typed: str) -> Ranking:
        """Score the entries that match, which with nothing to look for is all of them."""
        words = plain_words(typed)[:_MOST_WORDS]
        mended = list(map(self._mend, words))
        if not (terms := search_terms(mended)):
            return Ranking(dict.fromkeys(self._keys, 0))
        by_term = [self._scores(term) for term in dict.fromkeys(terms)]
        by_pair = [self._scores(" ".join(pair)) for pair in dict.fromkeys(pairwise(terms))]
        held = Counter(row for each in by_term for row in each)
        share = {row: count / len(by_term) for row, count in held.items()}
        score = {
            row: (_total(by_term, row) + _PHRASE * _total(by_pair, row)) * share[row]
            for row in held
        }
        least = _NEAR_ENOUGH * max(score.values(), default=0)
        rows = [row for row in sorted(held) if share[row] == 1 or score[row] >= least]
        return Ranking(
            {self._keys[row]: score[row] for row in rows},
            " ".join(mended) if mended != words else "",
            bool(rows) and 1 not in share.values(),
        )


def _total(scores: Sequence[dict[int, float]], row: int) -> float:
    return sum(each.get(row, 0) for each in scores)
