"""Reads YAML with every value kept as typed, and with its place in the file."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import yaml

from generator.bank.labels import LABEL
from generator.errors import StatsheetError, Trouble
from generator.files import TEMPLATES, decode, read_bytes

MAX_BYTES = 100_000
MAX_DEPTH = 20
MAX_VALUES = 10_000
MAX_KEYS = 300

_QUOTE_IT = "Put the whole value in single quotes, or on the lines below a |."
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels."
_NO_COLON = (
    "this line needs a colon and a space after its first word, as in `title: Slope`. "
    "If it carries on the line above, indent it further."
)
_CLOSERS = {"'": "'", '"': '"', "[": "]", "{": "}"}
_ENTRY = re.compile(r" *-( |$)|.*:( |$)")
_FILLED = re.compile(r" *[^ #]")
# What a line that YAML refuses may hold, and what to say of it.
_SYNTAX_FAULTS = {
    r"([\[{] *){21}": _TOO_DEEP,
    r"^ *\t": "this line is indented with a tab. Use spaces.",
    r"^```": "this line is a Markdown fence, not YAML. Delete it and its partner.",
    r"(:|-) +\{[{%]": "YAML misreads a value that starts with {. " + _QUOTE_IT,
    r'(:|-) +"[^"]*\\': "a backslash in double quotes is an escape. Use single quotes.",
    r"(:|-) +[“”‘’]": "curly quotes do not quote a value. Retype them as straight ones.",
    r": +[^ '\"{\[|>][^:]*:( |$)": "YAML reads the second colon as a key. " + _QUOTE_IT,
}


@dataclass(frozen=True, order=True)
class FilePlace:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


NOWHERE = FilePlace("", 0)


class Scalar(str):
    """Text as typed. `Yes`, `010` and `0.10` become something else only if their key asks."""

    place: FilePlace
    quoted: bool

    def __new__(cls, text: str, place: FilePlace = NOWHERE, *, quoted: bool = False) -> Self:
        scalar = super().__new__(cls, text)
        scalar.place, scalar.quoted = place, quoted
        return scalar


class Mapping(dict[Scalar, Any]):
    def __init__(self, pairs: Any = (), place: FilePlace = NOWHERE) -> None:
        super().__init__(pairs)
        self.place = place


class Sequence(list[Any]):
    def __init__(self, items: Any = (), place: FilePlace = NOWHERE) -> None:
        super().__init__(items)
        self.place = place


Node = Scalar | Mapping | Sequence
Problem = tuple[FilePlace, str]


def error_from(problems: list[Problem]) -> StatsheetError:
    troubles = [Trouble(message, str(place)) for place, message in sorted(set(problems))]
    if len(troubles) > 50:
        troubles[50:] = [Trouble("... and more, past the limit of 50 mistakes shown.")]
    return StatsheetError.of(troubles)


def read_yaml(path: Path) -> tuple[Mapping, list[Problem]]:
    """Return the file's top-level mapping, and the problems that did not stop the reading."""
    content = read_bytes(path, MAX_BYTES)
    text = content.decode() if path.is_relative_to(TEMPLATES) else decode(content, path)
    text = re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text)
    # Web pages and word processors put no-break spaces where YAML needs ordinary ones.
    text = re.sub(r"(?m)^[ \xa0-]*(\w+:\xa0)?", lambda lead: lead[0].replace("\xa0", " "), text)
    reader = _YamlReader(str(path), text)
    return reader.read(), reader.problems


def _unfold_list(value: str, lines: list[str]) -> str:
    """Put a list's items back on their own lines, which YAML has run together."""
    starts = [line.strip()[:12] for line in lines if LABEL.match(line)]
    for start in starts if len(starts) > 1 else ():
        value = value.replace(f" {start}", f"\n{start}", 1)
    return value


class _YamlReader:
    def __init__(self, file: str, text: str) -> None:
        self.file, self.text = file, text
        self.lines = text.split("\n")
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = self.characters = 0
        self.last_quoted: Any = None

    def error(self, line: int, message: str) -> StatsheetError:
        return error_from([*self.problems, (FilePlace(self.file, line), message)])

    def read(self) -> Mapping:
        for number, line in enumerate(self.lines, 1):
            if control := _CONTROL.search(line):
                cause = f"this line holds the control character U+{ord(control[0]):04X}."
                raise self.error(number, f"{cause} Delete it.")
        # libyaml is ten times as fast, and PyYAML's wheels all carry it.
        self.events = yaml.parse(self.text, Loader=yaml.CSafeLoader)
        documents: list[Node] = []
        try:
            for event in self.events:
                if isinstance(event, yaml.NodeEvent) and (node := self.read_node(event, 0)) != "":
                    documents.append(node)
        except yaml.MarkedYAMLError as error:
            raise self.syntax_error(error) from error
        if len(documents) > 1:
            raise self.error(documents[1].place.line, "a second document starts here. Remove ---.")
        if not documents or not isinstance(documents[0], Mapping):
            raise self.error(1, "expected lines of the form `key: value`, such as `title: Slope`.")
        return documents[0]

    def syntax_error(self, error: yaml.MarkedYAMLError) -> StatsheetError:
        marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
        marks = [min(line, len(self.lines) - 1) for line in marks] or [0]
        for pattern, remedy in _SYNTAX_FAULTS.items():
            for line in marks:
                if re.search(pattern, self.lines[line][:500]):
                    return self.error(line + 1, remedy)
        if found := self.earlier_fault(error):
            return self.error(found[0] + 1, found[1])
        cause = "YAML cannot read this line."
        remedy = (
            "Indent it like the lines that it belongs with, and put text that has a colon or "
            "starts with a symbol in single quotes. Inside those, write an apostrophe twice."
        )
        return self.error(marks[0] + 1, f"{cause} {remedy}")

    def earlier_fault(self, error: yaml.MarkedYAMLError) -> tuple[int, str] | None:
        """Find the line at fault and its mistake, where the parser noticed only further on."""
        noticed, began = error.problem_mark, error.context_mark
        if not noticed:
            return None
        # A quotation that is left open runs on to the next quotation mark.
        if self.last_quoted and self.last_quoted.end_mark.line == noticed.line:
            began = self.last_quoted.start_mark
        if began and began.line < noticed.line:
            opener = self.lines[began.line][began.column : began.column + 1]
            if closer := _CLOSERS.get(opener):
                other = "" if closer == opener else ", or any comma that is missing before it"
                return began.line, f"the {opener} on this line is not closed. Add {closer}{other}."
            if not _ENTRY.match(self.lines[began.line]):
                return began.line, _NO_COLON
        # With no colon, a block's first line is read as text that goes on below.
        above = [at for at, line in enumerate(self.lines[: noticed.line]) if _FILLED.match(line)]
        if above and not _ENTRY.match(self.lines[above[-1]]):
            is_first = not above[1:] or self.lines[above[-2]].rstrip().endswith(":")
            return (above[-1], _NO_COLON) if is_first else None
        return None

    def read_node(self, event: Any, depth: int) -> Node:
        place = FilePlace(self.file, event.start_mark.line + 1)
        if depth > MAX_DEPTH:
            raise self.error(place.line, _TOO_DEEP)
        values, characters = self.values, self.characters
        node: Node
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(place.line, f"YAML reads a leading * as an alias. {_QUOTE_IT}")
            node, more_values, more_characters = self.anchors[event.anchor]
            self.count(place, more_values, more_characters)
            return node
        if event.tag:
            self.problems.append((place, f"YAML reads a leading ! as a tag. {_QUOTE_IT}"))
        if isinstance(event, yaml.ScalarEvent):
            node = self.read_scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Sequence((), place)
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                node.append(self.read_node(item, depth + 1))
        else:
            node = self.read_mapping(place, depth)
        self.count(place, 1, len(node) if isinstance(node, Scalar) else 0)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values, self.characters - characters
        return node

    def count(self, place: FilePlace, values: int, characters: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > MAX_VALUES or self.characters > MAX_BYTES:
            limit = f"the limit of {MAX_VALUES:,} values or {MAX_BYTES:,} characters"
            raise self.error(place.line, f"past {limit}, counting each use of an alias.")

    def read_scalar(self, event: Any, place: FilePlace) -> Scalar:
        start, end = event.start_mark, event.end_mark
        value = event.value
        if event.style in ("'", '"') and end.line > start.line:
            self.last_quoted = event
        if event.style == '"':
            typed = self.lines[start.line : end.line + 1]
            typed[-1] = typed[-1][: end.column]
            typed[0] = typed[0][start.column :]
            if escape := re.search(r'\\[^\\"\n]\w*', "\n".join(typed).replace("\\\\", "")):
                message = f"in double quotes, {escape[0]} is an escape. Use single quotes."
                self.problems.append((place, message))
                value = "0"
        elif not event.style:
            if value and re.match(r" +#\d", self.lines[end.line][end.column : end.column + 9]):
                self.problems.append((place, f"YAML drops the text from # on. {_QUOTE_IT}"))
            if re.fullmatch("“[^“”]*”|‘[^‘’]*’", value):
                value = value[1:-1]
        if event.style != "|":
            past_end = end.line + 1 if end.column else end.line
            value = _unfold_list(value, self.lines[start.line : past_end])
        first_line = place.line + 1 if event.style in ("|", ">") else place.line
        return Scalar(value, FilePlace(self.file, first_line), quoted=bool(event.style))

    def read_mapping(self, place: FilePlace, depth: int) -> Mapping | Scalar:
        mapping = Mapping((), place)
        lines: dict[str, int] = {}
        braces = False
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.read_node(event, depth + 1)
            value = self.read_node(next(self.events), depth + 1)
            if len(mapping) == MAX_KEYS:
                raise self.error(place.line, f"this block is past the limit of {MAX_KEYS} keys.")
            if not isinstance(key, Scalar):
                braces = True
            elif key in lines:
                twice = f'"{key}" is given twice, on lines {lines[key]} and {key.place.line}.'
                self.problems.append((key.place, f"{twice} Keep one."))
            else:
                mapping[key], lines[key] = value, key.place.line
        if not braces:
            return mapping
        self.problems.append((place, "YAML misreads a value that starts with {{. " + _QUOTE_IT))
        return Scalar("0", place, quoted=True)
