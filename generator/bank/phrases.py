"""Phrases: named pieces of text, which are put into a template's other texts as it loads."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, TypeVar

from jinja2 import nodes
from pydantic import PlainValidator, ValidationInfo

from generator.bank.formula import Formula, Reading, place_of
from generator.bank.model import Mistakes, Model
from generator.bank.text import MAX_LENGTH, Branches, Piece, Text, validate_text

T = TypeVar("T")


def _phrase(value: Any, info: ValidationInfo) -> Text:
    reading = info.context
    assert isinstance(reading, Reading)
    if not isinstance(value, dict) or not value:
        return validate_text(value, info, trim=True)
    arms: list[tuple[Formula | None, list[Piece]]] = []
    for key, text in value.items():
        when = None if key in ("otherwise", "else") else reading.formula(key, key.place)
        arms.append((when, validate_text(text, info, trim=True).pieces))
    return Text(" ".join(value.values()), [Branches(arms)], place_of(next(iter(value))))


PhraseField = Annotated[
    Text, PlainValidator(_phrase, json_schema_input_type=str | float | dict[str, str | float])
]


def leaves(pieces: list[Piece]) -> Iterator[str | Formula]:
    """The words and values of every branch, in order."""
    for piece in pieces:
        if isinstance(piece, Branches):
            for _, arm in piece.arms:
                yield from leaves(arm)
        else:
            yield piece


def _spliced(pieces: list[Piece], phrases: Mapping[str, Text]) -> list[Piece]:
    result: list[Piece] = []
    for piece in pieces:
        if isinstance(piece, Branches):
            result.append(Branches([(when, _spliced(arm, phrases)) for when, arm in piece.arms]))
        elif isinstance(piece, Formula) and isinstance(piece.tree, nodes.Name):
            result += phrases[piece.tree.name].pieces if piece.tree.name in phrases else [piece]
        else:
            result.append(piece)
    return result


def _filled_in(value: Any, phrases: Mapping[str, Text]) -> Any:
    if isinstance(value, Text):
        text = replace(value, pieces=_spliced(value.pieces, phrases))
        length = 0
        for leaf in leaves(text.pieces):
            length += 1 + len(leaf if isinstance(leaf, str) else leaf.source)
            if length > MAX_LENGTH:
                limit = f"the limit of {MAX_LENGTH:,} characters"
                raise Mistakes([(text.place, f"with its phrases, this text is past {limit}.")])
        return text
    if isinstance(value, tuple):
        return tuple(_filled_in(each, phrases) for each in value)
    if isinstance(value, Model):
        given = value.model_fields_set
        return value.model_copy(update={k: _filled_in(getattr(value, k), phrases) for k in given})
    return value


def with_phrases(model: T, phrases: Mapping[str, Text]) -> T:
    """The model, with each phrase in place of its {{ name }} in every text."""
    ready: dict[str, Text] = {}
    for name, text in phrases.items():
        ready[name] = _filled_in(text, ready)
    result: T = _filled_in(model, ready) if ready else model
    return result
