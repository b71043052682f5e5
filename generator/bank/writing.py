"""Writes YAML that reads back as it was meant."""

from collections.abc import Iterator
from typing import Any

import yaml

from generator.bank.inheritance import mapping, scalar, sequence
from generator.bank.yamlfile import Mapping, Place, Scalar, Sequence


def as_read(value: Any, place: Place) -> Any:
    """Python's values, as if read from `place`. What is empty is left out."""
    if isinstance(value, Scalar | Mapping | Sequence):
        return value
    if isinstance(value, dict):
        pairs = ((as_read(k, place), as_read(v, place)) for k, v in value.items() if v)
        return mapping(pairs, place)
    if isinstance(value, list | tuple):
        return sequence((as_read(each, place) for each in value), place)
    made = scalar(str(value).lower() if isinstance(value, bool) else str(value), place)
    made.quoted = made.lower() in ("", "~", "null") or made[0] in "“‘"
    return made


def _events(node: Any) -> Iterator[yaml.Event]:
    if isinstance(node, dict):
        yield yaml.MappingStartEvent(None, None, True)
        yield from (event for pair in node.items() for each in pair for event in _events(each))
        yield yaml.MappingEndEvent()
    elif isinstance(node, list):
        yield yaml.SequenceStartEvent(None, None, True)
        yield from (event for each in node for event in _events(each))
        yield yaml.SequenceEndEvent()
    else:
        # A tab, or a space at a line's end, would force double quotes, whose escapes we refuse.
        text = "\n".join(line.rstrip() for line in node.replace("\t", " ").split("\n"))
        style = "|" if "\n" in text else "'" if node.quoted else None
        yield yaml.ScalarEvent(None, None, (True, True), text, style=style)


def yaml_text(root: Mapping) -> str:
    start = yaml.StreamStartEvent(), yaml.DocumentStartEvent()
    events = (*start, *_events(root), yaml.DocumentEndEvent(), yaml.StreamEndEvent())
    text: str = yaml.emit(events, allow_unicode=True, width=10**6)
    return text
