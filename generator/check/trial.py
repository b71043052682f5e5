"""Fills one template over many seeds, and says what went wrong or gave the answer away."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from generator.bank.template import Template
from generator.check.faults import proofread
from generator.check.giveaways import tells
from generator.check.keys import key_faults
from generator.check.range_gaps import find_gaps
from generator.check.range_width import unearned
from generator.check.repeats import Sameness
from generator.errors import StatsheetError
from generator.questions.question import Filler, Order
from generator.record.answers import Choice, Number
from generator.record.document import Question
from generator.record.file import content_code
from generator.sheets.filling import preview_order
from generator.stats.stream import Stream

_ENOUGH_FAULTS = 3
# Working every range out again is slow, and one that is wrong is so in many seeds.
_RETRACED = 25


@dataclass(frozen=True)
class Finding:
    """`distinct` ignores the order of options. `choices` is whether the template has any.

    `tells` are ways to be right without doing the work.
    """

    template: str
    distinct: int
    choices: bool
    tells: tuple[str, ...]
    faults: tuple[str, ...]


def as_previewed(filler: Filler, template: Template, seed: int) -> Question:
    """The question that `statsheet preview` prints for this seed."""
    return filler.question(template, preview_order(template, seed))


def _substance(question: Question) -> str:
    options = (
        sorted(content_code(option.content) for option in part.answer.options)
        for part in question.parts
        if isinstance(part.answer, Choice)
    )
    return content_code(question.stem, [part.ask for part in question.parts], *options)


def _faults(filler: Filler, template: Template, question: Question, seed: int) -> Iterator[str]:
    yield from proofread(question)
    yield from key_faults(question)
    numbers = any(isinstance(part.answer, Number) for part in question.parts)
    order = Order(Stream(), Stream())
    if seed <= _RETRACED and numbers and (filled := filler.retraced(template, question, order)):
        yield from find_gaps(filled)
        yield from unearned(filled)


def trial(filler: Filler, template: Template, seeds: int) -> Finding:
    seen: set[str] = set()
    choices: dict[str, list[Choice]] = defaultdict(list)
    faults: dict[str, str] = {}
    sameness = Sameness(filler, template)
    failures = 0
    for seed in range(1, seeds + 1):
        try:
            question = as_previewed(filler, template, seed)
            found = list(_faults(filler, template, question, seed))[:_ENOUGH_FAULTS]
        except StatsheetError as error:
            found = [str(error)]
        else:
            sameness.add(question)
            seen.add(_substance(question))
            for part in question.parts:
                if isinstance(part.answer, Choice):
                    choices[part.label].append(part.answer)
        for fault in found:
            faults.setdefault(fault, f"{template.id}, seed {seed} ({filler.course_id}): {fault}")
        failures += bool(found)
        # A template that cannot be filled at all is slow to fail, so it is not tried again.
        if failures == _ENOUGH_FAULTS or (found and not seen):
            break
    told = [
        f"({label}) {t}" if label else t for label, each in choices.items() for t in tells(each)
    ]
    told += sameness.never_varying()
    return Finding(template.id, len(seen), bool(choices), tuple(told), tuple(faults.values()))
