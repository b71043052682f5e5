"""Fills one template over many seeds, and says what went wrong or gave the answer away."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from generator.bank.template import Template
from generator.check.advice import find_advice
from generator.check.faults import add_label, find_alike_descriptions, proofread
from generator.check.giveaways import find_giveaways
from generator.check.keys import find_key_faults
from generator.check.ranges import find_range_faults
from generator.check.repeats import RepeatFinder
from generator.errors import StatsheetError
from generator.questions.question import QuestionMaker, QuestionRequest, case_of
from generator.record.answers import Calculated, Cells, Choice
from generator.record.document import Question
from generator.record.file import content_code
from generator.sheets.versions import preview_request
from generator.stats.stream import Stream

_ENOUGH_FAULTS = 3
# Working every range out again is slow, and one that is wrong is so in many seeds.
_REPLAYED_SEEDS = 25


@dataclass(frozen=True)
class Finding:
    """What checking one template found. `tells` are ways to be right without doing the work.

    `distinct` ignores the order of options. `choices` is whether the template has any.
    `advice` is what could be better, and fails nothing.
    """

    template: str
    distinct: int
    choices: bool
    tells: tuple[str, ...]
    faults: tuple[str, ...]
    advice: tuple[str, ...] = ()


def preview_question(maker: QuestionMaker, template: Template, seed: int) -> Question:
    """Return the question that `statsheet preview` prints for this seed."""
    return maker.make(template, preview_request(template, seed))


def _question_digest(question: Question) -> str:
    options = (
        sorted(content_code(option.content) for option in part.answer.options)
        for part in question.parts
        if isinstance(part.answer, Choice)
    )
    tables = [part.answer.table for part in question.parts if isinstance(part.answer, Cells)]
    return content_code(question.stem, [part.ask for part in question.parts], tables, *options)


def _find_faults(
    maker: QuestionMaker, template: Template, question: Question, seed: int
) -> Iterator[str]:
    yield from proofread(question, as_typed=template.as_typed, varies=bool(template.names))
    yield from find_alike_descriptions(question)
    yield from find_key_faults(question, as_typed=template.as_typed)
    numbers = any(isinstance(part.answer, Calculated) for part in question.parts)
    request = QuestionRequest(Stream(), Stream())
    if seed <= _REPLAYED_SEEDS and numbers and (again := maker.replay(template, question, request)):
        yield from find_range_faults(again)


def _find_advice(maker: QuestionMaker, template: Template, question: Question) -> Iterator[str]:
    if again := maker.replay(template, question, QuestionRequest(Stream(), Stream())):
        yield from find_advice(again)


def check_template(maker: QuestionMaker, template: Template, seeds: int) -> Finding:
    seen: set[str] = set()
    choices: dict[tuple[str, str], list[Choice]] = defaultdict(list)
    faults: dict[str, str] = {}
    repeats = RepeatFinder(maker, template)
    advice: dict[str, None] = {}
    advised: set[object] = set()
    failures, name = 0, f"{template.id}:{template.case}" if template.case else template.id
    for seed in range(1, seeds + 1):
        try:
            question = preview_question(maker, template, seed)
            found = list(_find_faults(maker, template, question, seed))[:_ENOUGH_FAULTS]
        except StatsheetError as error:
            found = [str(error)]
        else:
            repeats.add(question)
            case = case_of(template, question)
            variant = case, question.verdicts
            if seed <= _REPLAYED_SEEDS or variant not in advised:
                advice |= dict.fromkeys(_find_advice(maker, template, question))
                advised.add(variant)
            seen.add(_question_digest(question))
            # Where cases ask different things, one's habit would be lost among the others.
            task = case.case if case and template.same_case and not template.case else ""
            for part in question.parts:
                if isinstance(part.answer, Choice):
                    choices[task, part.label].append(part.answer)
        for fault in found:
            faults.setdefault(fault, f"{name}, seed {seed} ({maker.course_id}): {fault}")
        failures += bool(found)
        # A template that cannot be filled at all is slow to fail, so it is not tried again.
        if failures == _ENOUGH_FAULTS or (found and not seen):
            break
    tells = [
        (f"case {task}: " if task else "") + add_label(label, tell)
        for (task, label), each in choices.items()
        for tell in find_giveaways(each)
    ]
    tells += repeats.find_repeats()
    failed = tuple(faults.values())
    return Finding(name, len(seen), bool(choices), tuple(tells), failed, tuple(advice))
