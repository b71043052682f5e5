"""A template: one question, with the formulas that fill it."""

import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from string import ascii_lowercase
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from generator.bank.formula import FormulaField, Reading, Vocabulary, parse_formula
from generator.bank.model import (
    Amount,
    Folded,
    Id,
    Many,
    Mistakes,
    Model,
    Words,
    key_name,
    validate,
)
from generator.bank.text import MistakeField, TextField
from generator.bank.yamlfile import Mapping, Place, Problem, Scalar, Sequence
from generator.errors import did_you_mean
from generator.stats.shapes import Shape, Strength

Kind = Literal["number", "choice", "text", "sketch"]
_KINDS: dict[str, Kind] = {
    "number": "number",
    "choices": "choice",
    "model": "text",
    "sketch": "sketch",
}
_ONLY_WITH = {
    "number": ("unit", "places", "exact", "carry", "read", "mistakes"),
    "choices": ("pool", "ordered"),
}


class StoryNeeds(Model):
    """Which stories suit. One of the listed shapes and strengths is picked for each question."""

    shape: Many[Annotated[Shape, Folded]] = Field(default=("linear",), min_length=1)
    strength: Many[Annotated[Strength, Folded]] = Field(default=("strong",), min_length=1)
    where: FormulaField | None = Field(default=None, description="A condition on `story`.")


class Option(Model):
    """One option of a multiple-choice question."""

    text: TextField
    correct: FormulaField | None = Field(default=None, description="true, or a condition.")
    mistake: MistakeField | None = Field(default=None, description="Why a student would choose it.")
    when: FormulaField | None = Field(default=None, description="Offer it only on this condition.")


def _bare_text(data: Any) -> Any:
    return {"text": data} if isinstance(data, str) else data


OptionOrText = Annotated[Option, BeforeValidator(_bare_text, json_schema_input_type=Option | str)]


class Slip(Model):
    """A wrong number, and the mistake that leads to it."""

    value: FormulaField
    mistake: MistakeField
    when: FormulaField | None = Field(default=None, description="Use it only on this condition.")


class Task(Model):
    """The keys that describe one answer."""

    number: FormulaField | None = Field(
        default=None, description="The formula of a numeric answer."
    )
    unit: TextField | None = None
    places: FormulaField | None = Field(default=None, description="Decimals to ask for, 0 to 8.")
    exact: bool = Field(default=False, description="The answer is exact, so ask for no rounding.")
    carry: Many[str] = Field(
        default=(), max_length=4, description="Names a student may carry rounded."
    )
    read: dict[str, FormulaField] = Field(
        default={},
        max_length=3,
        description="Names read off a plot, each with how far off it may be.",
    )
    mistakes: Many[Slip] = Field(
        default=(),
        max_length=20,
        description="Wrong values that the accepted range must leave out.",
    )
    choices: tuple[OptionOrText, ...] | None = Field(
        default=None,
        min_length=2,
        max_length=60,
        description="The options; at most four are offered.",
    )
    pool: bool = Field(default=False, description="Several choices are right; offer one of them.")
    ordered: bool = Field(default=False, description="Keep the choices in the order written.")
    model: TextField | None = Field(
        default=None, description="The model sentence of a written answer."
    )
    sketch: FormulaField | None = Field(
        default=None, description="The plot that the student is to draw."
    )
    rubric: Many[TextField] = Field(
        default=(), max_length=10, description="One line for each point."
    )
    grading: Words = Field(default="", description="Replaces the usual rule for E, P and I.")
    points: Amount | None = Field(default=None, gt=0, le=100)
    lines: int | None = Field(default=None, ge=0, le=20, description="Lines of work space.")
    solution: TextField | None = Field(
        default=None, description="The worked solution, for the key."
    )

    @property
    def kinds(self) -> list[Kind]:
        return [kind for key, kind in _KINDS.items() if getattr(self, key) is not None]

    def check_answer(self) -> None:
        if len(self.kinds) != 1:
            raise ValueError("give exactly one of `number`, `choices`, `model` and `sketch`.")
        for owner, keys in _ONLY_WITH.items():
            for key in keys:
                if key in self.model_fields_set and getattr(self, owner) is None:
                    raise ValueError(f"`{key}` goes with `{owner}`. Remove it.")
        if self.choices and not any(option.correct for option in self.choices):
            raise ValueError("no choice is marked right. Add `correct: true` beneath one.")


class Part(Task):
    """One of the parts (a), (b), ... of a question."""

    ask: TextField
    uses: Many[Annotated[str, Folded]] = Field(
        default=(), description="Letters of the earlier parts that this one builds on."
    )

    @model_validator(mode="after")
    def _one_answer(self) -> Self:
        self.check_answer()
        return self


def _story(value: Any) -> Any:
    if isinstance(value, str):
        return {} if value.lower() in ("any", "true", "yes") else {"shape": value}
    return value


class Template(Task):
    """A question. It has either `parts` or the keys of a single answer."""

    id: Id = Field(default="", description="Defaults to the file's name.")
    title: Words = ""
    part: int | None = Field(default=None, ge=1, le=99, description="The part of the unit.")
    tags: Many[Id] = ()
    courses: Many[Id] = Field(default=(), description="The courses it belongs to, if not all.")
    gives_away: Many[Id] = Field(default=(), description="Templates to keep off its sheet.")
    minutes: Amount = Field(
        default=Decimal(2), gt=0, le=120, description="A student's time for it."
    )
    concept: bool = Field(default=False, description="A pure concept question, with few variants.")
    story: Annotated[
        StoryNeeds | None, BeforeValidator(_story, json_schema_input_type=StoryNeeds | str)
    ] = Field(default=None, description="The kind of setting to draw from the stories.")
    let: dict[str, FormulaField] = Field(
        default={}, max_length=200, description="Named values, in order."
    )
    require: Many[FormulaField] = Field(default=(), description="Redraw until all of these hold.")
    limits: Many[FormulaField] = Field(
        default=(), description="Like `require`, but binds --set too."
    )
    question: TextField = Field(description="Values go in {{ }}, and maths between $ signs.")
    parts: tuple[Part, ...] = Field(
        default=(), max_length=12, description="Parts (a), (b), ..., which share the values."
    )

    @model_validator(mode="after")
    def _answers(self) -> Self:
        if not self.parts:
            self.check_answer()
        elif stray := self.model_fields_set & Task.model_fields.keys():
            raise ValueError(f"with `parts`, `{min(stray)}` belongs inside a part. Move it there.")
        for index, part in enumerate(self.parts):
            if set(part.uses) - set(ascii_lowercase[:index]):
                raise Mistakes([(part.ask.place, "`uses` takes the letters of earlier parts.")])
        return self

    # A template is a key in caches, where comparing every formula would be slow.
    def __hash__(self) -> int:
        return id(self)

    def __eq__(self, other: object) -> bool:
        return self is other

    @property
    def tasks(self) -> tuple[Task, ...]:
        return self.parts or (self,)

    @property
    def place(self) -> Place:
        return self.question.place


def template_from(root: Mapping, problems: list[Problem], builtin: Vocabulary) -> Template:
    keys = {key_name(key): value for key, value in root.items()}
    lets = keys["let"] if isinstance(keys.get("let"), Mapping) else Mapping()
    # Keys of {"key": value} tables may follow a dot.
    table_keys = re.findall(r"(\w{1,60})\W{0,3}:", str(list(lets.values())))
    vocabulary = Vocabulary(
        builtin.names | frozenset(lets), builtin.attributes | set(table_keys), builtin.mistakes
    )
    parts = keys["parts"] if isinstance(keys.get("parts"), Sequence) else []
    problems += _misnamed(lets, builtin)
    for task in (root, *parts[:20]):
        problems += _undefined_routes(task, lets)
    template = validate(Template, root, problems, Reading(vocabulary))
    name = template.id or Path(root.place.file).stem.lower()
    return template.model_copy(update={"id": name, "title": template.title or name})


def _misnamed(lets: Mapping, builtin: Vocabulary) -> Iterator[Problem]:
    later, reading = set(lets) - builtin.names, Reading(builtin)
    for name, source in lets.items():
        if not name.isidentifier() or name in ("story", "course", "true", "false"):
            yield name.place, f'"{name}" cannot be a name. Use another, of letters, digits and _.'
        if isinstance(source, Scalar):
            reading.count(source, source.place)
            try:
                early = parse_formula(source, source.place).names & later
            except Mistakes:
                early = frozenset()
            for each in early:
                yield source.place, f'"{each}" is used before it is defined. Define it higher up.'
        later.discard(name)


def _undefined_routes(task: Any, lets: Mapping) -> Iterator[Problem]:
    for key, value in task.items() if isinstance(task, Mapping) else ():
        if key_name(key) in ("carry", "read"):
            for name in [value] if isinstance(value, Scalar) else list(value)[:5]:
                if isinstance(name, Scalar) and name and name not in lets:
                    hint = did_you_mean(name, lets) or " Define it under `let`."
                    yield name.place, f'unknown name "{name}" in `{key}`.{hint}'
