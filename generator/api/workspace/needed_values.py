"""Finds a value that a rewording has taken off the page, though the answer rests on it."""

import re
from collections.abc import Iterable, Iterator

from jinja2 import nodes

from generator.bank.formula import Formula, parse_formula, walk
from generator.bank.template import Part, Task, Template
from generator.bank.text import Branches, Piece, Text

# A value, and the branches that it stands in.
Shown = tuple[Formula, frozenset[tuple[str, int]]]
_ORNAMENT = re.compile(r"story\.(?:individuals?|in_context)")
_INTRO = re.compile(r"story\.(?:intro\(.*\)|setting)", re.DOTALL)
_DEFINITION = re.compile(r"story\.defin(?:es|ition)")
_VARIABLE = re.compile(r"story\.[xy](?:\.described)?")


def _source(formula: Formula) -> str:
    return "".join(formula.source.split())


def _values(pieces: list[Piece], within: frozenset[tuple[str, int]]) -> Iterator[Shown]:
    for piece in pieces:
        if isinstance(piece, Formula):
            yield piece, within
        elif isinstance(piece, Branches):
            conditions = [when for when, _ in piece.arms if when]
            yield from ((when, within) for when in conditions)
            name = " ".join(map(_source, conditions))
            for index, (_, arm) in enumerate(piece.arms):
                yield from _values(arm, within | {(name, index)})


def _shown(texts: Iterable[Text | None]) -> list[Shown]:
    return [each for text in texts if text for each in _values(text.pieces, frozenset())]


def _rests_on(formulas: Iterable[Formula], case: Template) -> set[str]:
    """The names that these are worked from. A sample's "data.n" counts apart from its points."""
    found: set[str] = set()
    waiting = list(formulas)
    while waiting:
        tree = list(walk(waiting.pop().tree))
        attributes = {id(node.node): node.attr for node in tree if isinstance(node, nodes.Getattr)}
        for node in tree:
            if isinstance(node, nodes.Name) and node.name in case.let:
                attribute = attributes.get(id(node))
                name = f"{node.name}.{attribute}" if attribute else node.name
                waiting += [case.let[node.name]] * (name not in found and not attribute)
                found.add(name)
    return found


def _answer_texts(task: Task) -> list[Text | None]:
    return [task.model, *(option.text for option in task.choices or ())]


def _key_formulas(case: Template) -> Iterator[Formula]:
    for task in (outcome for each in case.tasks for outcome in each.outcomes):
        own = (task.number, task.sketch, *(option.correct for option in task.choices or ()))
        yield from filter(None, (*own, getattr(task, "when", None)))
        yield from (formula for formula, _ in _shown((*_answer_texts(task), task.solution)))


def _can_go(formula: Formula, kept: list[Shown], case: Template, *, is_prompt: bool) -> bool:
    source, sources = _source(formula), {_source(each) for each, within in kept if not within}
    is_defined = is_prompt and any(map(_DEFINITION.fullmatch, sources))
    if _INTRO.fullmatch(source):
        return is_defined and not _rests_on([formula], case) & _rests_on(_key_formulas(case), case)
    varies = formula.names & {*case.let, "story", "case", "pick", "between"}
    return bool(
        not varies or _ORNAMENT.fullmatch(source) or (is_defined and _VARIABLE.fullmatch(source))
    )


def _lost(old: list[Shown], new: list[Shown], case: Template, is_prompt: bool) -> Iterator[Formula]:
    for formula, within in old:
        stays = any(_source(each) == _source(formula) and its <= within for each, its in new)
        if not (stays or _can_go(formula, new, case, is_prompt=is_prompt)):
            yield formula


def _prompts(case: Template, index: int) -> list[Shown]:
    """All that a student has read on reaching this part."""
    return _shown((case.question, *(e.ask for e in case.tasks[: index + 1] if isinstance(e, Part))))


def _uses(case: Template, phrase: str) -> int:
    texts = [case.question, *(part.ask for part in case.parts), *case.phrases.values()]
    texts += (e for task in case.tasks for one in task.outcomes for e in _answer_texts(one) if e)
    return sum("".join(text.source.split()).count(f"{{{{{phrase}}}}}") for text in texts)


def lost_values(before: Template, after: Template) -> Iterator[Formula]:
    """What the question, an option or a model answer showed, and no longer shows in every copy.

    Only a repeat, or a word that sets the scene, may go.
    """
    for old, new in zip(before.variants, after.variants, strict=True):
        for name, phrase in old.phrases.items():
            # Plain words, but other words in another case.
            others = (each.phrases.get(name) for each in before.variants)
            varies = any(each and each.source != phrase.source for each in others)
            if varies and _uses(new, name) < _uses(old, name):
                yield parse_formula(name, phrase.place)
        for index, (was, now) in enumerate(zip(old.tasks, new.tasks, strict=True)):
            yield from _lost(_prompts(old, index), _prompts(new, index), old, True)
            for one, other in zip(was.outcomes, now.outcomes, strict=True):
                for text, reworded in zip(_answer_texts(one), _answer_texts(other), strict=True):
                    yield from _lost(_shown([text]), _shown([reworded]), old, False)
