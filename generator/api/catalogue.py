"""What the bank holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.bank.library import Bank
from generator.topics.functions import vocabulary


@dataclass(frozen=True)
class Listing:
    """`kinds` has the kind of each part's answer. `courses` is empty if it is in all."""

    id: str
    title: str
    part: int | None
    kinds: tuple[str, ...]
    tags: tuple[str, ...]
    minutes: float
    courses: tuple[str, ...]


def list_templates(
    part: int | None = None, templates: Path | None = None, *, unit: str | Sequence[str] = ()
) -> list[Listing]:
    bank = Bank(vocabulary(), templates)
    found = [
        Listing(
            t.id,
            t.title,
            t.part,
            tuple(k.kinds[0] for k in t.tasks),
            t.tags,
            float(t.minutes),
            t.courses,
        )
        for t in bank.templates()
        if part in (None, t.part)
    ]
    if part is not None and not found:
        bank.chapter(part)
    return sorted(found, key=lambda each: (each.part or 100, each.id))
