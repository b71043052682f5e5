"""Lays a case, a verdict or a part over the keys that it shares, before any of them is checked."""

import re
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from generator.bank.model import key_name
from generator.bank.shipped import shared_part_files
from generator.bank.yamlfile import Mapping, Problem, Scalar, Sequence, read_yaml
from generator.errors import did_you_mean
from generator.files import is_file

MAX_CASES = 16
MAX_VERDICTS = 12
_ADDED_TO = ("given", "require", "limits", "choices", "mistakes")
_NAMED = ("let", "phrases")
# What a shared part hands up to the template that includes it.
_OF_THE_VALUES = (*_NAMED, "given", "require", "limits")
_OF_THE_WHOLE = (
    *("id", "title", "in_unit", "part", "tags", "courses", "gives_away", "minutes", "concept"),
    *("as_typed", "cases", "same_case"),
)


def value_of(node: Any, name: str) -> Any:
    """What a block gives for a key, however that is spelt."""
    pairs = node.items() if isinstance(node, Mapping) else ()
    return next((value for key, value in pairs if key_name(key) == name), None)


def without(node: Mapping, *names: str) -> Mapping:
    return Mapping(((k, v) for k, v in node.items() if key_name(k) not in names), node.place)


def _with(node: Mapping, name: str, value: Any) -> Mapping:
    return Mapping({**without(node, name), Scalar(name, value.place): value}, node.place)


def items_of(node: Any) -> list[Any]:
    return list(node) if isinstance(node, Sequence) else [node] if node else []


def _in_working_order(names: Mapping, added: Mapping) -> Mapping:
    """Each of the `added` names stands before the first that uses it, and after what it uses."""
    ordered: dict[Scalar, Any] = {}
    keys, begun = {str(key): key for key in names}, set()

    def enter(name: Scalar) -> None:
        begun.add(name)
        source = names[name]
        unquoted = re.sub(r'"[^"]*"', "", source) if isinstance(source, str) else str(source)
        for word in re.findall(r"(?<![\w.])\w+\b(?!=[^=])", unquoted):
            if word in keys and word not in begun and (word in added or name in added):
                enter(keys[word])
        ordered[name] = source

    for name in names:
        if name not in begun:
            enter(name)
    return Mapping(ordered, names.place)


class Layers:
    """Makes one file's cases, shared parts and verdicts into whole templates and answers.

    Without `verdicts`, those stay as they were typed.
    """

    def __init__(self, root: Mapping, problems: list[Problem], *, verdicts: bool = True) -> None:
        self.root, self.problems, self.verdicts = root, problems, verdicts
        self._shared: dict[str, Mapping | None] = {}

    def cases(self) -> dict[str, Mapping]:
        """Each case as a whole template. A file without any has one, with no name."""
        common, cases = without(self.root, "cases"), value_of(self.root, "cases")
        if not cases:
            return {"": self._whole(common)}
        if not isinstance(cases, Mapping) or len(cases) > MAX_CASES:
            wanted = f"up to the limit of {MAX_CASES} names, each with its keys indented beneath it"
            self.problems.append((cases.place, f"`cases` must be {wanted}."))
            return {"": self._whole(common)}
        found = {}
        for name, case in cases.items():
            if not re.fullmatch(r"[a-z][a-z0-9_-]{0,29}", name):
                remedy = "Use up to 30 small letters, digits and hyphens."
                self.problems.append((name.place, f'"{name[:40]}" cannot name a case. {remedy}'))
            keys = self._block(case, "a case")
            for key in keys:
                if key_name(key) in _OF_THE_WHOLE:
                    self.problems.append((key.place, f"`{key}` cannot differ by case. Move it up."))
            found[str(name)] = self._whole(self._over(common, without(keys, *_OF_THE_WHOLE)))
        return found

    def standing_alone(self) -> Mapping:
        """The file, with its shared parts written in."""
        cases = self.cases()
        if not self._shared or "" in cases:
            return cases.get("", self.root)
        place = self.root.place
        keys = ((Scalar(name, place), without(c, *_OF_THE_WHOLE)) for name, c in cases.items())
        whole = ((k, v) for k, v in self.root.items() if key_name(k) in _OF_THE_WHOLE)
        return _with(Mapping(whole, place), "cases", Mapping(keys, place))

    def _block(self, node: Any, noun: str) -> Mapping:
        if isinstance(node, Mapping):
            return node
        if node:
            self.problems.append((node.place, f"{noun} must be lines of the form `key: value`."))
        return Mapping({}, node.place)

    def _over(self, under: Mapping, upper: Mapping) -> Mapping:
        merged = without(under, *map(key_name, upper))
        for key, value in upper.items():
            name = key_name(key)
            below = value_of(under, name)
            if name in _ADDED_TO and below:
                value = Sequence((*items_of(below), *items_of(value)), value.place)
            elif name in _NAMED and isinstance(below, Mapping) and isinstance(value, Mapping):
                value = _in_working_order(Mapping({**below, **value}, below.place), value)
            elif name == "parts" and isinstance(value, Mapping):
                value = self._by_letter(items_of(below), value)
            merged[key] = value
        return merged

    def _by_letter(self, parts: list[Any], changes: Mapping) -> Sequence:
        for letter, keys in changes.items():
            if letter.lower() in list(ascii_lowercase[: len(parts)]):
                at = ascii_lowercase.index(letter.lower())
                parts[at] = self._over(*(self._block(p, "a part") for p in (parts[at], keys)))
            else:
                self.problems.append((letter.place, f'the template has no part "{letter[:20]}".'))
        return Sequence(parts, changes.place)

    def _whole(self, template: Mapping) -> Mapping:
        shared: list[Mapping] = []
        template = self._answer(template, shared, "ask", "uses", "concept")
        if isinstance(parts := value_of(template, "parts"), Sequence):
            whole = [self._answer(p, shared) if isinstance(p, Mapping) else p for p in parts[:20]]
            template = _with(template, "parts", Sequence(whole, parts.place))
        for file in shared:
            for name in _OF_THE_VALUES:
                own, more = value_of(template, name), value_of(file, name)
                if isinstance(own, Mapping) and isinstance(more, Mapping):
                    template = _with(template, name, Mapping({**own, **more, **own}, own.place))
                elif more and name not in _NAMED:
                    both = Sequence((*items_of(own), *items_of(more)), more.place)
                    template = _with(template, name, both)
                elif more and not own:
                    template = _with(template, name, more)
        return template

    def _answer(self, task: Mapping, shared: list[Mapping], *unwanted: str) -> Mapping:
        """With the keys of the part that it includes, and each of its verdicts made whole."""
        reference, task = value_of(task, "include"), without(task, "include")
        if reference and (file := self._included(reference)):
            shared.append(file)
            own = without(file, *_OF_THE_VALUES, *unwanted)
            task = Mapping(self._over(own, task), task.place)
        if not (verdicts := self.verdicts and value_of(task, "verdicts")):
            return task
        blocks = [self._block(each, "a verdict") for each in items_of(verdicts)[: MAX_VERDICTS + 1]]
        others = ("story", "question", "parts", "ask", "uses", "verdicts")
        common = without(task, *_OF_THE_WHOLE, *_OF_THE_VALUES, *others)
        whole = [Mapping(self._over(common, each), each.place) for each in blocks]
        return _with(task, "verdicts", Sequence(whole, verdicts.place))

    def _included(self, reference: Any) -> Mapping | None:
        if not isinstance(reference, Scalar):
            self.problems.append((reference.place, "`include` takes the name of one shared part."))
            return None
        if reference not in self._shared:
            self._shared[reference] = None
            if path := self._found(reference):
                self._shared[reference], problems = read_yaml(path)
                self.problems += problems
        return self._shared[reference]

    def _found(self, reference: Scalar) -> Path | None:
        if reference.lower().endswith((".yaml", ".yml")):
            folder = Path(reference.place.file).parent
            path = folder / reference.replace("\\", "/")
            if path.resolve().is_relative_to(folder.resolve()) and is_file(path):
                return path
            fault = f"{reference[:80]} is not in the template's own folder or below. Move it there."
        else:
            shipped = shared_part_files()
            if reference.lower() in shipped:
                return shipped[reference.lower()]
            hint = did_you_mean(reference, shipped) or " Name one of your own as ./NAME.yaml."
            fault = f'no shared part is named "{reference[:80]}".{hint}'
        self.problems.append((reference.place, fault))
        return None
