"""The truth: who the students are, what they were handed, and what they earned."""

from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from pathlib import Path


@dataclass(eq=False)
class Person:
    name: str
    id: str = ""
    uses_reader: bool = False
    former_names: set = field(default_factory=set)

    @property
    def names(self):
        return {self.name, *self.former_names}

    @property
    def details(self):
        return self.name, self.id


@dataclass(eq=False)
class Class:
    """`ids` is "none", "own" or "rows", which are numbered afresh whenever the list changes."""

    name: str
    surname: str
    ids: str
    is_stored: bool
    people: list = field(default_factory=list)
    names_used: set = field(default_factory=set)
    path: Path | None = None
    is_erased: bool = False
    everyone: list = field(default_factory=list)
    reviews: list = field(default_factory=list)

    def can_follow(self, person):
        """Say whether the lists show who they are all term. Namesakes need keys or true ids."""
        rivals = [each for each in self.everyone if each.names & person.names]
        return self.is_stored or self.ids == "own" or rivals == [person]


@dataclass(eq=False)
class Quiz:
    """Questions go by their titles. `known` has each person's details, as it was last told them.

    `handed` has the paper that each was given, and `earned` each one's share of each question.
    `readers` are those who use a screen reader, as far as it was told. `comments` has the
    teacher's words to each. A retake has its `original`, however many retakes lie between.
    """

    group: Class
    folder: Path
    points: dict
    follows_class: bool = True
    known: dict = field(default_factory=dict)
    twins: dict = field(default_factory=dict)
    handed: dict = field(default_factory=dict)
    earned: dict = field(default_factory=dict)
    routes: dict = field(default_factory=dict)
    credited: set = field(default_factory=set)
    in_bin: object = None
    title: str = ""
    original: "Quiz | None" = None
    was_in_bin: bool = False
    comments: dict = field(default_factory=dict)
    readers: set = field(default_factory=set)
    keys: dict = field(default_factory=dict)

    @property
    def is_retake(self):
        return bool(self.original)

    def learn(self, people):
        """Those who cannot be told apart are numbered in the order in which they came."""
        for person in people:
            if self.known.get(person, person.details)[0] != person.name:
                self.twins.pop(person, None)
            self.known[person] = person.details
        self.readers = self.readers - set(people) | {each for each in people if each.uses_reader}
        for person, details in self.known.items():
            alike = [each for each in self.known if self.known[each] == details]
            if len(alike) > 1 and person not in self.twins:
                self.twins[person] = 1 + max(self.twins.get(each, 0) for each in alike)

    def who(self, student):
        """Return the person whom the quiz knows by this name, id and number."""
        alike = [p for p, details in self.known.items() if details == (student.name, student.id)]
        if student.key not in self.keys:
            new = [person for person in alike if person not in self.keys.values()]
            (self.keys[student.key],) = [
                p for p in new if len(new) == 1 or self.twins[p] == student.twin
            ]
        assert self.keys[student.key] in alike, "a key has passed to someone else"
        return self.keys[student.key]

    def score(self, person):
        shares = self.earned[person]
        parts = (
            self.points[title] * (1 if title in self.credited else share)
            for title, share in shares.items()
        )
        return sum(map(_to_cents, parts)), sum(self.points[title] for title in shares)

    def work(self, person):
        """Return the person's points, and what they are out of, for each question that counts."""
        shares = {t: 1 if t in self.credited else s for t, s in self.earned[person].items()}
        return {
            t: (_to_cents(n * shares[t]), n) for t, n in self.points.items() if n and t in shares
        }

    def final_score(self, person, retakes):
        """Return the first score, with each question at the best share that it has earned."""
        best = {title: points for title, (points, _) in self.work(person).items()}
        for retake in (each for each in retakes if person in each.earned):
            for title, (points, out_of) in retake.work(person).items():
                share = _to_cents(Fraction(points) / out_of * self.points[title])
                best[title] = max(best.get(title, 0), share)
        return sum(best.values())

    def lost(self, person):
        return {
            title
            for title, share in self.earned[person].items()
            if share < 1 and self.points[title] and title not in self.credited
        }


def _to_cents(points):
    exact = Fraction(points)
    return (Decimal(exact.numerator) / exact.denominator).quantize(Decimal("0.01"), ROUND_HALF_UP)
