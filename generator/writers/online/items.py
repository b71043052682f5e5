"""Regroups the Record's versions as pools, from each of which a student gets one item."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from generator.record.blocks import Blocks
from generator.record.document import Part, Question, Record
from generator.record.file import content_code


@dataclass(frozen=True)
class Item:
    """`parts` are answered here. `steps` are the earlier parts that they build on."""

    stem: Blocks
    parts: tuple[Part, ...]
    steps: tuple[Part, ...] = ()

    @property
    def points(self) -> Decimal:
        return sum((part.points for part in self.parts), Decimal(0))


@dataclass(frozen=True)
class Pool:
    """A question or, with a `label`, one part of it. Each variant maps to its place in the key."""

    number: int
    label: str
    title: str
    variants: dict[Item, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return f"{self.number}{self.label}"

    @property
    def points(self) -> Decimal:
        return next(iter(self.variants)).points


def pools_of(record: Record, whole: Callable[[Question], bool] = lambda _: False) -> list[Pool]:
    """A question is split into its parts unless it can stay `whole`."""
    numbers = {slot: number for number, slot in enumerate(_slots(record), 1)}
    pools: dict[tuple[int, str], Pool] = {}
    for version in record.versions:
        for question in version.questions:
            number = numbers[question.slot]
            for label, item in _items(question, whole(question)):
                pool = pools.setdefault((number, label), Pool(number, label, question.title))
                pool.variants.setdefault(item, f"{version.label}, {question.number}{label}")
    return [pools[key] for key in sorted(pools)]


def _slots(record: Record) -> list[int]:
    """In the paper's order, or in the plan's if the versions have no order in common."""
    papers = [[question.slot for question in version.questions] for version in record.versions]
    longest = max(papers, key=len)
    if all(paper == [slot for slot in longest if slot in paper] for paper in papers):
        return longest
    return sorted({slot for paper in papers for slot in paper})


def _items(question: Question, whole: bool) -> Iterator[tuple[str, Item]]:
    if whole:
        yield "", Item(question.stem, question.parts)
        return
    for part in question.parts:
        needed = set(part.uses)
        # A part uses only earlier ones, so one pass backwards finds them all.
        for earlier in reversed(question.parts):
            if earlier.label in needed:
                needed.update(earlier.uses)
        steps = tuple(each for each in question.parts if each.label in needed)
        yield part.label, Item(question.stem, (part,), steps)


def quiz_code(record: Record) -> str:
    """Differs between quizzes, so that importing one never overwrites or joins another."""
    return content_code([version.code for version in record.versions])
