"""A template: one question, with the formulas that fill it."""

import re
from collections.abc import Collection, Iterable, Iterator, Set
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from string import ascii_lowercase
from typing import Annotated, Any, get_args

from pydantic import Field

from generator.bank import shipped
from generator.bank.answer_keys import AnswerSpec, PartSpec
from generator.bank.formula import FormulaField, FormulaReader, Vocabulary, parse_formula
from generator.bank.inheritance import TemplateMerger, items_of, value_of
from generator.bank.listing import DEFAULT_DIFFICULTY, DEFAULT_MINUTES, Listing, join_courses
from generator.bank.model import (
    Amount,
    FileErrors,
    Id,
    Lowercase,
    Many,
    Model,
    ReadBy,
    Reference,
    Words,
    validate,
)
from generator.bank.phrases import PhraseField, expand_phrases
from generator.bank.story import XY
from generator.bank.story_kinds import declared_kinds, field_names, kind_of
from generator.bank.text import TextField
from generator.bank.yamlfile import FilePlace, Mapping, Problem, Scalar, Sequence, error_from
from generator.errors import StatsheetError, did_you_mean, gather
from generator.stats.shapes import Shape, Strength


class StoryNeeds(Model):
    """Which stories suit. One of the listed shapes is picked for each question."""

    kind: Id = Field(XY, description="The kind of story.")
    shape: Many[Id] = Field(("",), min_length=1)
    strength: Many[Id] = Field(("",), min_length=1)
    where: FormulaField | None = Field(None, description="A condition on `story`.")
    prefer: FormulaField | None = Field(
        None, description="Like `where`, but the plain x and y of pinned values pass."
    )
    optional: bool = Field(False, description="Whether pinned values may go without a story.")


class XYStoryNeeds(StoryNeeds):
    """Which stories with an x and a y suit. A shape and a strength are picked for each question."""

    shape: Many[Annotated[Shape, Lowercase]] = Field(("linear",), min_length=1)
    strength: Many[Annotated[Strength, Lowercase]] = Field(("strong",), min_length=1)


def _read_needs(value: Any, reader: FormulaReader | None) -> StoryNeeds | None:
    """Read `story`, where one word may stand for any story, a kind or a shape."""
    if value is None:
        return None
    if not isinstance(value, str):
        model = XYStoryNeeds if kind_of(value) == XY else StoryNeeds
        return model.model_validate(value, context=reader)
    if (word := value.strip().lower()) in ("any", "true", "yes", XY):
        return XYStoryNeeds.model_validate({})
    if word in declared_kinds():
        return StoryNeeds.model_validate({"kind": word})
    if word not in get_args(Shape) and (hint := did_you_mean(word, declared_kinds())):
        raise ValueError(f'there is no kind of story "{word[:60]}".{hint}')
    return XYStoryNeeds.model_validate({"shape": value})


class Template(AnswerSpec):
    """A question. It has either `parts` or the keys of a single answer."""

    # Loaded, a file with cases has the keys of its first, and holds each as a whole template.
    _cases: tuple["Template", ...] = ()
    _case: str = ""
    _root: FilePlace | None = None

    id: Id = Field("", description="Defaults to the file's name.")
    title: Words = ""
    in_unit: Id = Field("", description="The unit of the course, if not the usual one.")
    part: int | None = Field(None, ge=1, le=99, description="The part of the unit.")
    tags: Many[Id] = ()
    courses: Many[Id] = Field((), description="The courses it belongs to, if not all.")
    gives_away: Many[Reference] = Field(
        (), description="Templates, or cases as ID:CASE, to keep off its sheet."
    )
    minutes: Amount = Field(
        Decimal(DEFAULT_MINUTES), gt=0, le=120, description="A student's time for it."
    )
    difficulty: int = Field(
        DEFAULT_DIFFICULTY,
        ge=1,
        le=3,
        description="1 is as taught, 2 takes thought, 3 is a puzzle.",
    )
    concept: bool = Field(False, description="A pure concept question, with few variants.")
    as_typed: bool = Field(False, description="No course or article changes its words.")
    story: Annotated[
        StoryNeeds | None,
        ReadBy(lambda v, info: _read_needs(v, info.context), XYStoryNeeds | StoryNeeds | str),
    ] = Field(None, description="The kind of setting to draw from the stories.")
    given: Many[str] = Field(
        (), max_length=60, description="Names whose values come from your own data."
    )
    let: dict[str, FormulaField] = Field({}, max_length=200, description="Named values, in order.")
    routes: dict[Words, dict[str, FormulaField]] = Field(
        {}, max_length=4, description="Other honest methods, each with the names that it changes."
    )
    require: Many[FormulaField] = Field((), description="Redraw until all of these hold.")
    limits: Many[FormulaField] = Field(
        (), description="Like `require`, but binds pinned values too."
    )
    phrases: dict[str, PhraseField] = Field(
        {}, max_length=50, description="Named pieces of text, for {{ name }}."
    )
    cases: dict[str, dict[str, Any]] = Field(
        {}, description="Several questions, each with the keys in which it differs."
    )
    same_case: bool = Field(False, description="Every copy gets the same case.")
    question: TextField = Field(description="Values go in {{ }}, and maths between $ signs.")
    parts: tuple[PartSpec, ...] = Field(
        (), max_length=12, description="Parts (a), (b), ..., which share the values."
    )

    def check_answer(self) -> None:
        if not self.parts:
            super().check_answer()
        elif stray := self.model_fields_set & AnswerSpec.model_fields.keys():
            raise ValueError(f"with `parts`, `{min(stray)}` belongs inside a part. Move it there.")
        for index, part in enumerate(self.parts):
            if set(part.uses) - set(ascii_lowercase[:index]):
                raise FileErrors([(part.ask.place, "`uses` takes the letters of earlier parts.")])

    # A template is a key in caches, where comparing every formula would be slow.
    __hash__ = object.__hash__
    __eq__ = object.__eq__

    @property
    def tasks(self) -> tuple[AnswerSpec, ...]:
        return self.parts or (self,)

    @property
    def names(self) -> tuple[str, ...]:
        """The values that it is given, and then those that it defines."""
        return tuple(dict.fromkeys((*self.given, *self.let)))

    @property
    def listing(self) -> Listing:
        kinds = tuple(task.kinds[0] for task in self.tasks)
        unit, minutes = self.in_unit or shipped.default_unit(), float(self.minutes)
        tags, courses = self.tags, self.courses
        levels = tuple(sorted({each.difficulty for each in self.variants}))
        return Listing(self.id, self.title, unit, self.part, kinds, tags, minutes, courses, levels)

    @property
    def place(self) -> FilePlace:
        """Its place in its own file: that of its question, unless a shared file has that."""
        asked = self.question.place
        return self._root if self._root and self._root.file != asked.file else asked

    @property
    def variants(self) -> tuple["Template", ...]:
        """The cases to draw from, each a whole template; itself, if it has none."""
        return self._cases or (self,)

    @property
    def case(self) -> str:
        """The case's name, if this is one case of a template."""
        return self._case

    def select_case(self, case: str, place: object = "") -> "Template":
        """Return one case, as a template of the same id."""
        cases = {each.case: each for each in self._cases}
        if case not in cases:
            known = f" Its cases are {', '.join(cases)}." if cases else " It has none."
            hint = did_you_mean(case, cases) or known
            raise StatsheetError(f'{self.id} has no case "{case[:40]}".{hint}', place=place)
        return cases[case]


def parse_template(root: Mapping, problems: list[Problem], builtin: Vocabulary) -> Template:
    cases = TemplateMerger(root, problems).cases()
    found = gather(lambda case: _parse_case(*case, list(problems), builtin), cases.items())
    if not found[0].case:
        return found[0]
    shapes = [[(task.kinds, task.points_by_course) for task in each.tasks] for each in found]
    for each, shape in zip(found, shapes, strict=True):
        if shape != shapes[0] and not each.same_case:
            raise StatsheetError(
                f'the cases "{found[0].case}" and "{each.case}" differ in their kinds of answer or '
                "their points, so copies would not be alike.",
                place=value_of(root, "cases").place,
                remedy="Make them the same, or add `same_case: true`.",
            )
    courses = join_courses([each.courses for each in found])
    minutes = max(each.minutes for each in found)
    whole = found[0].model_copy(update={"courses": courses, "minutes": minutes})
    whole._case, whole._cases = "", tuple(found)
    return whole


def _parse_case(case: str, root: Mapping, problems: list[Problem], builtin: Vocabulary) -> Template:
    blocks = value_of(root, "let"), value_of(root, "phrases")
    lets, phrases = (block if isinstance(block, Mapping) else Mapping() for block in blocks)
    # Keys of {"key": value} tables may follow a dot.
    table_keys = re.findall(r"(\w{1,60})\W{0,3}:", str(list(lets.values())))
    given = {name for name in items_of(value_of(root, "given")) if isinstance(name, str)}
    names = builtin.names | {*given, *lets, *phrases, *(["case"] if case else [])}
    attributes = builtin.attributes | {*table_keys, *_story_fields(value_of(root, "story"))}
    vocabulary = replace(builtin, names=names, attributes=attributes)
    parts = value_of(root, "parts")
    problems += _check_let_names(lets, builtin)
    problems += [
        (name.place, f'"{name}" cannot name a phrase, as it is taken or is no name. Use another.')
        for name in phrases
        if name in lets or name in ("story", "course", "case") or not name.isidentifier()
    ]
    for task in (root, *(parts[:20] if isinstance(parts, Sequence) else ())):
        verdicts = value_of(task, "verdicts")
        for each in verdicts if isinstance(verdicts, Sequence) else (task,):
            problems += _check_named_values(each, lets, given)
    problems += _check_routes(value_of(root, "routes"), lets)
    template = validate(Template, root, problems, FormulaReader(vocabulary))
    name = template.id or Path(root.place.file).stem.lower()
    try:
        template = expand_phrases(template, template.phrases)
    except FileErrors as error:
        raise error_from(error.problems) from error
    courses = template.courses or shipped.unit_courses(shipped.unit_of(Path(root.place.file)))
    settled = {"title": template.title or name, "in_unit": _find_unit(template, name, root)}
    template = template.model_copy(update={"id": name, "courses": courses, **settled})
    template._case, template._root = case, root.place
    return template


def parse_story_needs(block: Any, builtin: Vocabulary) -> StoryNeeds | None:
    """Parse just the `story` of a shipped template, as `read_plain` gives it."""
    if isinstance(block, dict):
        block = Mapping(block)
    attributes = builtin.attributes | _story_fields(block)
    reader = FormulaReader(replace(builtin, names=builtin.names | {"case"}, attributes=attributes))
    return _read_needs(block, reader)


def _story_fields(needs: Any) -> set[str]:
    kind = str(value_of(needs, "kind") or needs).strip().lower()
    path = declared_kinds().get(kind)
    return field_names(shipped.read_plain(path)) if path else set()


def _find_unit(template: Template, name: str, root: Mapping) -> str:
    """Return its folder's unit, the one that it names, or that of the template that it replaces.

    Failing those, a template with a `part` is in the usual unit, and any other is in none.
    """
    if template.in_unit:
        shipped.check_unit(template.in_unit, value_of(root, "in_unit").place)
        if template.part:
            shipped.check_part(template.in_unit, template.part, value_of(root, "part").place)
    return (
        shipped.unit_of(Path(root.place.file))
        or template.in_unit
        or shipped.unit_of(shipped.template_files().get(name, Path()))
        or (shipped.default_unit() if template.part else "")
    )


def _check_let_names(lets: Mapping, builtin: Vocabulary) -> Iterator[Problem]:
    later, reader = set(lets) - builtin.names, FormulaReader(builtin)
    for name, source in lets.items():
        if not name.isidentifier() or name in ("story", "course", "true", "false"):
            yield name.place, f'"{name}" cannot be a name. Use another, of letters, digits and _.'
        if isinstance(source, Scalar):
            reader.count(source, source.place)
        yield from _check_order(source, later)
        later.discard(name)


def _check_order(source: Any, later: Set[str]) -> Iterator[Problem]:
    # A formula that cannot be read is reported when the template is validated.
    with suppress(FileErrors):
        if isinstance(source, Scalar):
            for each in parse_formula(source, source.place).names & later:
                yield source.place, f'"{each}" is used before it is defined. Define it higher up.'


def _check_named_values(task: Any, lets: Mapping, given: set[str]) -> Iterator[Problem]:
    for key in ("carry", "read"):
        value = value_of(task, key) or ()
        yield from _check_known(
            [value] if isinstance(value, Scalar) else list(value)[:5], key, lets
        )
    blanks = (value_of(each, "name") or each for each in items_of(value_of(task, "blanks"))[:30])
    yield from _check_known(blanks, "blanks", {*lets, *given})


def _check_routes(routes: Any, lets: Mapping) -> Iterator[Problem]:
    for changes in list(routes.values())[:5] if isinstance(routes, Mapping) else ():
        if isinstance(changes, Mapping):
            yield from _check_known(changes, "routes", lets)
            for name, source in changes.items():
                order = list(lets)
                later = set(order[order.index(name) + 1 :]) if name in lets else set()
                yield from _check_order(source, later)


def _check_known(names: Iterable[Any], key: str, known: Collection[str]) -> Iterator[Problem]:
    for name in names:
        if isinstance(name, Scalar) and name and name not in known:
            hint = did_you_mean(name, known) or " Define it under `let`."
            yield name.place, f'unknown name "{name}" in `{key}`.{hint}'
