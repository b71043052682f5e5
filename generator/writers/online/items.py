"""Regroups the Record's versions as pools, from each of which a student gets one item."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from generator.record.blocks import Blocks
from generator.record.document import Part, Question, Record
from generator.record.file import content_code


@dataclass(frozen=True)
class PoolItem:
    """An online question. `parts` are answered in it, and build on the earlier `steps`."""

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
    variants: dict[PoolItem, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return f"{self.number}{self.label}"

    @property
    def points(self) -> Decimal:
        return next(iter(self.variants)).points


def make_pools(record: Record, whole: Callable[[Question], bool] = lambda _: False) -> list[Pool]:
    """Return a pool for each part, or for each question that can stay `whole`."""
    numbers = {slot: number for number, slot in enumerate(_slot_order(record), 1)}
    pools: dict[tuple[int, str], Pool] = {}
    for version in record.versions:
        for question in version.questions:
            number = numbers[question.slot]
            for label, item in _split_question(question, whole(question)):
                pool = pools.setdefault((number, label), Pool(number, label, question.title))
                pool.variants.setdefault(item, f"{version.label}, {question.number}{label}")
    return [pools[key] for key in sorted(pools)]


def _slot_order(record: Record) -> list[int]:
    """Return the slots in printed order, or in the plan's if the versions share no order."""
    papers = [[question.slot for question in version.questions] for version in record.versions]
    longest = max(papers, key=len)
    if all(paper == [slot for slot in longest if slot in paper] for paper in papers):
        return longest
    return sorted({slot for paper in papers for slot in paper})


def _split_question(question: Question, whole: bool) -> Iterator[tuple[str, PoolItem]]:
    if whole:
        yield "", PoolItem(question.stem, question.parts)
        return
    for part in question.parts:
        needed = set(part.uses)
        # A part uses only earlier ones, so one pass backwards finds them all.
        for earlier in reversed(question.parts):
            if earlier.label in needed:
                needed.update(earlier.uses)
        steps = tuple(each for each in question.parts if each.label in needed)
        yield part.label, PoolItem(question.stem, (part,), steps)


def quiz_code(record: Record) -> str:
    """Return a code for the quiz, so that importing it never overwrites or joins another."""
    return content_code([version.code for version in record.versions])
