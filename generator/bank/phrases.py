"""Phrases: named pieces of text, which are put into a template's other texts as it loads."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, TypeVar

from jinja2 import nodes
from pydantic import ValidationInfo

from generator.bank.formula import Formula, FormulaReader, place_of
from generator.bank.model import FileErrors, Model, ReadBy
from generator.bank.text import MAX_LENGTH, Branches, ParsedText, Piece, validate_text

T = TypeVar("T")


def _validate_phrase(value: Any, info: ValidationInfo) -> ParsedText:
    reader = info.context
    assert isinstance(reader, FormulaReader)
    if not isinstance(value, dict) or not value:
        return validate_text(value, info, trim=True)
    arms: list[tuple[Formula | None, list[Piece]]] = []
    for key, text in value.items():
        when = None if key in ("otherwise", "else") else reader.parse(key, key.place)
        arms.append((when, validate_text(text, info, trim=True).pieces))
    return ParsedText(" ".join(value.values()), [Branches(arms)], place_of(next(iter(value))))


PhraseField = Annotated[
    ParsedText,
    ReadBy(_validate_phrase, str | float | dict[str, str | float]),
]


def leaf_pieces(pieces: list[Piece]) -> Iterator[str | Formula]:
    """Yield the words and values of every branch, in order."""
    for piece in pieces:
        if isinstance(piece, Branches):
            for _, arm in piece.arms:
                yield from leaf_pieces(arm)
        else:
            yield piece


def _splice(pieces: list[Piece], phrases: Mapping[str, ParsedText]) -> list[Piece]:
    result: list[Piece] = []
    for piece in pieces:
        if isinstance(piece, Branches):
            result.append(Branches([(when, _splice(arm, phrases)) for when, arm in piece.arms]))
        elif isinstance(piece, Formula) and isinstance(piece.tree, nodes.Name):
            result += phrases[piece.tree.name].pieces if piece.tree.name in phrases else [piece]
        else:
            result.append(piece)
    return result


def _expand(value: Any, phrases: Mapping[str, ParsedText]) -> Any:
    if isinstance(value, ParsedText):
        text = replace(value, pieces=_splice(value.pieces, phrases))
        length = 0
        for leaf in leaf_pieces(text.pieces):
            length += 1 + len(leaf if isinstance(leaf, str) else leaf.source)
            if length > MAX_LENGTH:
                limit = f"the limit of {MAX_LENGTH:,} characters"
                raise FileErrors([(text.place, f"with its phrases, this text is past {limit}.")])
        return text
    if isinstance(value, tuple):
        return tuple(_expand(each, phrases) for each in value)
    if isinstance(value, Model):
        given = value.model_fields_set
        return value.model_copy(update={k: _expand(getattr(value, k), phrases) for k in given})
    return value


def expand_phrases(model: T, phrases: Mapping[str, ParsedText]) -> T:
    """Return the model with each phrase in place of its {{ name }}, in every text."""
    ready: dict[str, ParsedText] = {}
    for name, text in phrases.items():
        ready[name] = _expand(text, ready)
    result: T = _expand(model, ready) if ready else model
    return result
