"""The score of a paper whose sections have weights, whatever their points are."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from generator.grouping import group_by
from generator.record.document import WEIGHTED_SCORE, Section, Version
from generator.stats.rounding import to_places, trim_zeros

Home = tuple[int, Decimal | None]
"""The number of a question's section, and that section's weight."""


def section_share(version: Version, section: Section) -> Decimal:
    """Return the percentage of the score that a section carries, by its weight or its points."""
    if version.is_weighted:
        whole = sum(each.weight or 0 for each in version.sections if each.questions and each.points)
        own = section.weight if section.weight and section.points else Decimal(0)
    else:
        own, whole = section.points, version.points
    return trim_zeros(to_places(WEIGHTED_SCORE * own / (whole or 1), 1))


def weighted_score(
    quiz: Version, sat: Version, earned: Mapping[int, Decimal], possible: Mapping[int, Decimal]
) -> Decimal:
    """Return the score out of 100, from the points of each slot in the version that was `sat`.

    The sections and weights are those of the `quiz` as it now is. One with no points is left out.
    """
    return score_by_weights(section_by_slot(quiz, sat), earned, possible)


def score_by_weights(
    homes: Mapping[int, Home], earned: Mapping[int, Decimal], possible: Mapping[int, Decimal]
) -> Decimal:
    score = weights = Decimal(0)
    for (_, weight), slots in group_by(possible, homes.__getitem__).items():
        if weight and (most := sum(possible[slot] for slot in slots)):
            score += weight * sum(earned[slot] for slot in slots) / most
            weights += weight
    return trim_zeros(to_places(WEIGHTED_SCORE * score / (weights or 1), 1))


def section_by_slot(quiz: Version, sat: Version) -> dict[int, Home]:
    """Return each slot's section and its weight. One that the quiz lacks follows its neighbours."""
    now = {q.slot: (at, s.weight) for at, s in enumerate(quiz.sections) for q in s.questions}
    homes: dict[int, Home] = {}
    for at, section in enumerate(sat.sections, len(quiz.sections)):
        slots = [question.slot for question in section.questions]
        usual = next((now[slot] for slot in slots if slot in now), (at, section.weight))
        homes |= {slot: now.get(slot, usual) for slot in slots}
    return homes


def split_weight(first: Section, second: Section) -> tuple[Section, Section]:
    """Share the first's weight between the two by their points, so that no score changes."""
    if not (first.weight and first.points and second.points):
        return first, replace(second, weight=first.weight)
    moved = first.weight * second.points / (first.points + second.points)
    return replace(first, weight=first.weight - moved), replace(second, weight=moved)
