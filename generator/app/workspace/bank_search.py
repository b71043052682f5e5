"""Ranks the bank's entries for what a teacher types, with SQLite's full-text search."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, cached_property
from itertools import pairwise
from threading import Lock

from generator.app.workspace.bank_stories import CourseStories
from generator.app.workspace.search_terms import plain_words, search_terms, synonym_words

# Each field has a table of its own, so that a long question does not thin out its title.
WEIGHTS = {"title": 3.0, "also": 3.0, "task": 1.5, "topic": 1.5, "kind": 1.0, "printed": 1.0}
_MOST_WORDS = 40
# Two words that stand together, as they were typed, add this share of a word's score.
_PHRASE = 0.5
# An entry that lacks some of the words is listed only with this share of the best score.
_NEAR_ENOUGH = 0.3
# A word in a story counts for less than one that a question prints whatever its story.
_STORY = 0.1


@dataclass(frozen=True)
class Ranking:
    """The score of each key that matches. `read_as` is the query, if a word had to be mended."""

    scores: dict[str, float]
    read_as: str = ""
    is_partial: bool = False
    """Whether no entry has all the words."""
    stories: dict[str, str] = field(default_factory=dict)
    """The id of the story that a key must be set in, to have the words."""


class _WordIndex:
    """An index, in memory, of each key's text in the fields that `WEIGHTS` names."""

    def __init__(self, entries: Mapping[str, Mapping[str, str]]) -> None:
        self.keys, self._lock = list(entries), Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._vocabulary = Counter(synonym_words())

        @cache
        def terms_of(text: str) -> str:
            self._vocabulary.update(words := plain_words(text))
            return " ".join(search_terms(words))

        for name in WEIGHTS:
            self._database.execute(f"CREATE VIRTUAL TABLE {name} USING fts5(t, tokenize=porter)")
            rows = enumerate(terms_of(entry.get(name, "")) for entry in entries.values())
            self._database.executemany(f"INSERT INTO {name}(rowid, t) VALUES (?, ?)", rows)

    def scores(self, phrase: str, fields: Iterable[str] = WEIGHTS) -> dict[str, float]:
        """Return the score of each key that has this phrase of plain words."""
        scores: dict[str, float] = {}
        with self._lock:
            for name in fields:
                query = f"SELECT rowid, bm25({name}) FROM {name} WHERE t MATCH ?"
                # The quotes keep a word such as NOT or NEAR from being an operator.
                for row, rank in self._database.execute(query, [f'"{phrase}"']):
                    key = self.keys[row]
                    scores[key] = scores.get(key, 0) - WEIGHTS[name] * rank
        return scores

    def knows(self, word: str) -> bool:
        return word in self._vocabulary or word.removesuffix("s") in self._vocabulary

    def complete(self, word: str) -> str:
        """Return the commonest word that this one begins, or it if its stem is known, or ""."""
        if begun := [each for each in self._vocabulary if each.startswith(word)]:
            return max(begun, key=self._vocabulary.__getitem__)
        return word if self.scores(word) else ""

    def respell(self, word: str) -> str:
        """Return the known word that this one misspells, or ""."""
        alike = [each for each in self._vocabulary if each[0] == word[0] and len(word) > 4]
        return next(iter(get_close_matches(word, alike, 1, 0.82)), "")


class SearchIndex:
    """Ranks entries by their own words, and by those of the stories that they can be set in."""

    def __init__(self, entries: Mapping[str, Mapping[str, str]], stories: CourseStories) -> None:
        self._entries, self.stories = _WordIndex(entries), stories
        self._statistical = set(synonym_words())

    @cached_property
    def _story_words(self) -> _WordIndex:
        return _WordIndex(self.stories.searched_fields())

    def _mend(self, word: str) -> str:
        """Return the known word that this one begins or misspells, or else the word itself."""
        entries = self._entries
        if len(word) < 3 or not word.isalpha() or entries.knows(word):
            return word
        if (stories := self._story_words).knows(word):
            return word
        guesses = (entries.complete, stories.complete, entries.respell, stories.respell)
        return next(filter(None, (guess(word) for guess in guesses)), word)

    def _score_stories(self, term: str) -> dict[str, float]:
        """Return the score of each story that the term asks for.

        A word of statistics asks for none, and one that questions print only for those about it.
        """
        if term in self._statistical or self._entries.scores(term, WEIGHTS.keys() - {"printed"}):
            return {}
        return self._story_words.scores(term, ["title"] if self._entries.scores(term) else WEIGHTS)

    def _add_stories(self, by_term: dict[str, dict[str, float]]) -> dict[str, str]:
        """Score each entry for the best story with words that it lacks. Return those stories."""
        told = {term: self._score_stories(term) for term in by_term}
        held = Counter(story for scores in told.values() for story in scores)
        best = sorted(held, key=lambda story: (-held[story], -_total(told.values(), story)))
        chosen = {}
        for key in self._entries.keys:
            lacking = [term for term in told if key not in by_term[term]]
            helpful = (story for story in best if any(story in told[term] for term in lacking))
            if story := next((each for each in helpful if self.stories.suits(each, key)), ""):
                chosen[key] = story
                for term in (term for term in lacking if story in told[term]):
                    by_term[term][key] = _STORY * told[term][story]
        return chosen

    def rank(self, typed: str) -> Ranking:
        """Score the entries that match, which with nothing to look for is all of them."""
        words = plain_words(typed)[:_MOST_WORDS]
        mended = list(map(self._mend, words))
        if not (terms := search_terms(mended)):
            return Ranking(dict.fromkeys(self._entries.keys, 0))
        by_term = {term: self._entries.scores(term) for term in dict.fromkeys(terms)}
        stories = self._add_stories(by_term)
        by_pair = [self._entries.scores(" ".join(pair)) for pair in dict.fromkeys(pairwise(terms))]
        held = Counter(key for each in by_term.values() for key in each)
        share = {key: count / len(by_term) for key, count in held.items()}
        score = {
            key: (_total(by_term.values(), key) + _PHRASE * _total(by_pair, key)) * share[key]
            for key in held
        }
        least = _NEAR_ENOUGH * max(score.values(), default=0)
        listed = {key: score[key] for key in held if share[key] == 1 or score[key] >= least}
        read_as = " ".join(mended) if mended != words else ""
        return Ranking(listed, read_as, bool(listed) and 1 not in share.values(), stories)


def _total(scores: Iterable[dict[str, float]], key: str) -> float:
    return sum(each.get(key, 0) for each in scores)
