"""For teachers who write their own questions."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from time import sleep
from typing import Any

from generator.api.building import preview
from generator.bank.course import default_sentences
from generator.bank.inheritance import TemplateMerger
from generator.bank.library import SUFFIXES, Bank, is_path, yaml_files
from generator.bank.model import Model
from generator.bank.plan import QuizFile
from generator.bank.shipped import unit_of
from generator.bank.story_kinds import StoryFile
from generator.bank.template import Template
from generator.bank.writing import yaml_text
from generator.bank.yamlfile import MAX_BYTES, read_yaml
from generator.builds.output import Build
from generator.errors import StatsheetError
from generator.files import TEMPLATES, decode, read_bytes
from generator.options import DEFAULTS, QUIET, Listener, Options
from generator.sheets.draft import random_seed
from generator.topics.functions import vocabulary
from generator.writers.names import slug

_POLL_SECONDS = 0.3
_MODELS: dict[str, type[Model]] = {"template": Template, "stories": StoryFile, "quiz": QuizFile}


def new_template(name: str | Path, like: str | None = None) -> Path:
    """Write NAME.yaml: a commented starter, or a copy of the template that `like` names."""
    path = Path(name)
    if not slug(path.name):
        remedy = "Use letters, digits and hyphens."
        raise StatsheetError(f'"{name}" cannot name a template.', remedy=remedy)
    if path.suffix.lower() not in SUFFIXES:
        path = path.with_name(f"{path.name}.yaml")
    model = TEMPLATES / "starter.yaml"
    if like:
        model = Path(Bank(vocabulary()).template(like).place.file)
    text = decode(read_bytes(model, MAX_BYTES), model).replace("\r\n", "\n")
    if re.search(r"(?i)include *:.*\.ya?ml", text):
        # A shared part that lies beside the model would not be beside the copy.
        text = yaml_text(TemplateMerger(*read_yaml(model), verdicts=False).inline_shared_parts())
    text = re.sub(r"(?im)^id *:.*\n", "", text)
    for key, field in Template.model_fields.items():
        if like and field.description:
            text = text.replace(f"\n{key}:", f"\n# {field.description}\n{key}:", 1)
    own_id = slug(path.stem).lower() or "question"
    header = f"{default_sentences()['new_template']}\nid: {own_id}\n"
    if unit := unit_of(model):
        header += f"in_unit: {unit}\n"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(header + text)
    except FileExistsError as error:
        cause = f"{error.filename} already exists."
        raise StatsheetError(cause, remedy="Choose another name.") from error
    except OSError as error:
        raise StatsheetError(f"Cannot write {path}: {error.strerror}.") from error
    return path


def watch(
    template: str | Path,
    values: Mapping[str, str] | None = None,
    options: Options = DEFAULTS,
    listener: Listener = QUIET,
) -> Iterator[Build]:
    """Yield a preview now and after each save, for ever. A mistake is only a notice."""
    if options.seed is None:
        options = options.model_copy(update={"seed": random_seed()})
    path = Path(template)
    if isinstance(template, str) and not is_path(template):
        path = Path(Bank(vocabulary(), options.templates).template(template).place.file)
    read_bytes(path, MAX_BYTES)
    listener.notice(f"Watching {path}. Press Ctrl-C to stop.")
    seen, built = None, False
    while True:
        if (now := _file_stamps(path, options.templates)) != seen:
            seen = now
            try:
                # Only a build from before the watch is worth keeping; the rest are drafts.
                yield preview(path, values, options, listener, keep_earlier=not built)
                built = True
            except StatsheetError as error:
                listener.notice(str(error))
        sleep(_POLL_SECONDS)


def _file_stamps(path: Path, folder: Path | None) -> list[tuple[int, int]]:
    # An editor may remove the file for a moment while it saves.
    with suppress(OSError, StatsheetError):
        files = (path, *(yaml_files(folder) if folder else ()))
        return [(stat.st_mtime_ns, stat.st_size) for stat in map(Path.stat, files)]
    return []


def schema(kind: str) -> dict[str, Any]:
    """Return the JSON Schema of a "template", "stories" or "quiz" file."""
    if kind not in _MODELS:
        raise StatsheetError(f'There is no schema "{kind}". Choose from {", ".join(_MODELS)}.')
    result: dict[str, Any] = _loosen_schema(_MODELS[kind].model_json_schema())
    if kind == "template":
        # The cases may each have the question, and a shared part brings its own prompt.
        for node, key, other in (
            (result, "question", "cases"),
            (result["$defs"]["PartSpec"], "ask", "include"),
        ):
            node["required"].remove(key)
            node["anyOf"] = [{"required": [key]}, {"required": [other]}]
    return result


def _loosen_schema(node: Any) -> Any:
    """As the loader does, let one item stand for a list of one, and a number for text."""
    if isinstance(node, list):
        return list(map(_loosen_schema, node))
    if not isinstance(node, dict):
        return node
    node = {key: _loosen_schema(value) for key, value in node.items()}
    if node.get("type") == "array" and "items" in node:
        return {"description": node.get("description", ""), "anyOf": [node["items"], node]}
    if node.get("type") == "string" and "enum" not in node:
        return node | {"type": ["string", "number"]}
    return node
