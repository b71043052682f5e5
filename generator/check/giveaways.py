"""Whether a student could pick the right option without knowing any statistics."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from math import sqrt

from generator.questions.choices import option_lengths, option_numbers
from generator.record.answers import Choice

# A rule betrays the answer if it beats guessing by this much, and by four standard errors.
MARGIN = 0.2
_ORDINALS = ("lowest", "second lowest", "third lowest", "fourth lowest", "fifth lowest", "highest")


def _guessing_rules(choice: Choice) -> Iterator[tuple[str, float]]:
    """Yield each guessing rule, with its chance of landing on the right option."""
    contents = [option.content for option in choice.options]
    right = ord(choice.letter) - ord("A")

    def chance(measures: list[Decimal], wanted: Decimal) -> float:
        return 1 / measures.count(wanted) if measures[right] == wanted else 0

    yield f"letter: the right option is {choice.letter}", 1
    spans = option_lengths(contents)
    yield "length: the right option is the longest", chance(spans, max(spans))
    yield "length: the right option is the shortest", chance(spans, min(spans))
    values = option_numbers(contents)
    names = (*_ORDINALS[: len(contents) - 1], _ORDINALS[-1])
    for rank, name in enumerate(names):
        odds = chance(values, sorted(values)[rank]) if values else 1 / len(contents)
        yield f"rank: the right option is the {name} number", odds


def find_giveaways(choices: Sequence[Choice]) -> list[str]:
    """Return the guessing rules that beat luck on one part's options, over many seeds."""
    wins: dict[str, float] = defaultdict(float)
    for choice in choices:
        for rule, odds in _guessing_rules(choice):
            wins[rule] += odds
    n = len(choices)
    luck = sum(1 / len(choice.options) for choice in choices) / n
    bar = luck + max(MARGIN, 4 * sqrt(luck * (1 - luck) / n))
    return [f"{rule} {won / n:.0%} of the time" for rule, won in wins.items() if won / n > bar]
