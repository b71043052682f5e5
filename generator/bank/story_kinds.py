"""Kinds of story. Besides the usual one with x and y, a folder of stories may declare its own."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import ValidationError, ValidationInfo, create_model

from generator.bank import shipped
from generator.bank.inheritance import value_of
from generator.bank.model import Amount, Many, Model, ReadBy, Words, validate
from generator.bank.story import XY, Openings, Story, Variable, XYStory
from generator.bank.yamlfile import read_yaml
from generator.errors import StatsheetError, did_you_mean

_DECLARATION = "kind.yaml"
_TYPES = {"words": Words, "number": Amount, "flag": bool, "variable": Variable}


@cache
def declared_kinds() -> dict[str, Path]:
    paths = shipped.find_paths(f"stories/*/{_DECLARATION}")
    return shipped.index_files((path.parent.name, path) for path in paths)


def kind_of(block: Any, usual: str = XY) -> str:
    """Return the `kind` that a story, or a template's `story`, names."""
    kind, known = str(value_of(block, "kind") or usual).strip().lower(), [XY, *declared_kinds()]
    if kind not in known:
        hint = did_you_mean(kind, known) or f" The kinds are {', '.join(known)}."
        raise ValueError(f'there is no kind of story "{kind[:60]}".{hint}')
    return kind


def _field_type(declared: Any, path: Path) -> Any:
    """Return the type that a name, a list of one type or a block of fields declares."""
    if isinstance(declared, list):
        return Many[_field_type(declared[0], path)]  # type: ignore[misc]
    if isinstance(declared, dict):
        fields = {name: _field_type(each, path) for name, each in declared.items()}
        return create_model("Fields", __base__=Model, **fields)
    if declared not in _TYPES:
        raise StatsheetError(f'"{declared}" is not one of {", ".join(_TYPES)}.', place=path)
    return _TYPES[declared]


class _DeclaredStory(Story):
    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle as plain fields, since a worker cannot import a class made at run time."""
        return _restore_story, (self.kind, self.model_dump(exclude_unset=True))


def _restore_story(kind: str, fields: dict[str, Any]) -> Story:
    return story_model(kind).model_validate(fields)


@cache
def story_model(kind: str) -> type[Story]:
    """Return the model that checks a kind's stories."""
    if kind == XY:
        return XYStory
    path = declared_kinds()[kind]
    declared = shipped.read_plain(path)
    required, optional = (
        {name: _field_type(each, path) for name, each in declared.get(key, {}).items()}
        for key in ("required", "optional")
    )
    every = {"setting": Openings, "random_setting": Openings, **required, **optional}
    nullable: dict[str, Any] = {name: (each | None, None) for name, each in every.items()}
    metric = create_model("Metric", __base__=Model, **nullable)
    fields = {name: nullable[name] for name in optional} | required
    fields["metric"] = metric | None, None
    return create_model("Story", __base__=_DeclaredStory, **fields)


def field_names(declared: Any) -> set[str]:
    """Return every name in a kind's declaration, since each may follow a dot."""
    if isinstance(declared, dict):
        return set(declared).union(*map(field_names, declared.values()))
    return field_names(declared[0]) if isinstance(declared, list) else set()


def _read_story(block: Any, info: ValidationInfo) -> Story:
    kind = kind_of(block, info.context or XY)
    return story_model(kind).model_validate(block).model_copy(update={"kind": kind})


_AnyStory = Annotated[Story, ReadBy(_read_story, XYStory)]


class StoryFile(Model):
    """A file of stories."""

    stories: tuple[_AnyStory, ...]


def _read_shipped(path: Path, kind: str) -> StoryFile:
    """Read a file quickly, and again with line numbers only if it has a mistake to point at."""
    with suppress(ValidationError):
        return StoryFile.model_validate(shipped.read_plain(path), context=kind)
    return validate(StoryFile, *read_yaml(path), kind)


@cache
def shipped_stories(kind: str) -> list[tuple[Story, Path]]:
    """Return the stories in the folders named for a kind, each with its file."""
    paths = [p for p in shipped.find_paths(f"stories/{kind}/*.yaml") if p.name != _DECLARATION]
    return [(story, path) for path in paths for story in _read_shipped(path, kind).stories]
