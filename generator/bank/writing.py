"""Writes YAML that reads back as it was meant."""

from typing import Any

import yaml

from generator.bank.yamlfile import FilePlace, Mapping, Scalar, Sequence


def to_node(value: Any, place: FilePlace) -> Any:
    """Convert Python values to YAML nodes, as if read from `place`, leaving out empty ones."""
    if isinstance(value, Scalar | Mapping | Sequence):
        return value
    if isinstance(value, dict):
        pairs = ((to_node(k, place), to_node(v, place)) for k, v in value.items() if v)
        return Mapping(pairs, place)
    if isinstance(value, list | tuple):
        return Sequence((to_node(each, place) for each in value), place)
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return Scalar(text, place, quoted=text.lower() in ("", "~", "null") or text[0] in "“‘")


def _to_yaml(node: Any) -> yaml.Node:
    if isinstance(node, dict):
        pairs = [(_to_yaml(key), _to_yaml(value)) for key, value in node.items()]
        return yaml.MappingNode("tag:yaml.org,2002:map", pairs)
    if isinstance(node, list):
        return yaml.SequenceNode("tag:yaml.org,2002:seq", list(map(_to_yaml, node)))
    # A tab, or a space at a line's end, would force double quotes, whose escapes we refuse.
    text = "\n".join(line.rstrip() for line in node.replace("\t", " ").split("\n"))
    style = "|" if "\n" in text else "'" if node.quoted else None
    return yaml.ScalarNode("tag:yaml.org,2002:str", text, style=style)


def yaml_text(root: Mapping) -> str:
    return yaml.serialize(_to_yaml(root), Dumper=yaml.BaseDumper, allow_unicode=True, width=10**6)
