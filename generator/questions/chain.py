"""The steps that a number rests on, and which of them an earlier part has asked for."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from jinja2 import nodes

from generator.bank.formula import Formula
from generator.bank.template import Template
from generator.questions.routes import Steps, find_needed


@dataclass(frozen=True)
class Chain:
    """The `steps` to an answer, in working order, with no formula for a given value.

    `asked` gives, for a step that an earlier part answers, which of those parts that is. `hidden`
    says that a student might use an earlier answer in a way that no step shows.
    """

    steps: Steps
    answer: Formula
    asked: Mapping[str, int]
    hidden: bool


def bare_name(formula: Formula) -> str:
    return formula.tree.name if isinstance(formula.tree, nodes.Name) else ""


@lru_cache(maxsize=1024)
def find_chain(
    template: Template, answer: Formula, given: frozenset[str], earlier: tuple[Formula, ...]
) -> Chain:
    """Find an answer's steps. `earlier` are the formulas of the numbers asked for already."""
    asked: dict[str, int] = {}
    unnamed: dict[str, Formula] = {}
    derived = {name: formula for name, formula in template.let.items() if name not in given}
    for index, formula in enumerate(earlier):
        name = bare_name(formula)
        tree = derived.get(name, formula).tree
        names = [each for each in derived if each == name or derived[each].tree == tree]
        asked |= dict.fromkeys([name, *names] if name else names, index)
        if not (name or names or isinstance(tree, nodes.Const)):
            stand_in = f"part_{index}_"
            unnamed[stand_in], asked[stand_in] = formula, index
    lets = {name: Formula(name, nodes.Name(name, "load"), answer.place) for name in template.given}

    def name_part(node: Any) -> Any:
        for name, formula in unnamed.items():
            if node == formula.tree:
                lets.setdefault(name, formula)
                return nodes.Name(name, "load")
        return node

    def name_parts(formula: Formula) -> Formula:
        return formula.rewrite(name_part) if unnamed else formula

    for name, formula in template.let.items():
        lets[name] = formula if name in given else name_parts(formula)
    answer = name_parts(answer)
    needed = find_needed(answer, lets, given)
    unused = [formula for name, formula in unnamed.items() if name not in needed]
    calculated = {name for name in needed - given if lets[name].names & lets.keys()}
    return Chain(
        {name: None if name in given else lets[name] for name in lets if name in needed},
        answer,
        {name: index for name, index in asked.items() if name in needed},
        any(find_needed(formula, lets, given) & calculated for formula in unused),
    )
