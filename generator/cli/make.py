"""Turns make's variables into a command's arguments: NO_NOTES=1 is the flag of that name."""

import os
from collections.abc import Callable
from typing import Any

from generator.errors import StatsheetError

_COMMANDS = {"key": "export"}
_SAVED = ("BUILD", "CODE", "RECORD")
# Any one of these gives a command its first argument.
_FIRST = {
    **dict.fromkeys(("edit", "reprint", "export", "mark", "retake"), _SAVED),
    **dict.fromkeys(("preview", "check"), ("ID", "FILE")),
    "build": ("FILE", *_SAVED),
    "import": ("FILE",),
    "app": ("FOLDER",),
}
# These give the rest. But for FILE, each holds several, with spaces between them.
_REST = {"mark": ("FILE", "FILES"), "preview": ("SET",)}
_ON, _OFF = ("1", "y", "yes", "on", "true"), ("0", "n", "no", "off", "false")


def _variables(command: Any) -> dict[str, Any]:
    """Return each variable that the command takes, with its option, or None for an argument."""
    flags = (each for each in command.params if each.opts[0].startswith("--"))
    options = {each.opts[0][2:].upper().replace("-", "_"): each for each in flags}
    return options | dict.fromkeys((*_FIRST.get(command.name, ()), *_REST.get(command.name, ())))


def _to_flags(option: Any, name: str, value: str) -> list[str]:
    if not option.is_flag:
        return [f"{option.opts[0]}={value}"]
    if value.strip().lower() not in (*_ON, *_OFF):
        raise StatsheetError(f"{name} is on or off. Write {name}=1 or {name}=0.")
    return list(option.opts if value.strip().lower() in _ON else option.secondary_opts)


def translate(load_program: Callable[..., Any], goal: str, goals: str, *typed: str) -> list[str]:
    """Return the arguments for one of make's `goals`. Each of `typed` is NAME=VALUE."""
    command = _COMMANDS.get(goal, goal)
    commands = load_program(command, *(_COMMANDS.get(g, g) for g in goals.split())).commands
    values = dict(each.partition("=")[::2] for each in typed)
    # A variable that no goal takes would be ignored in silence, and the wrong paper printed.
    taken = sorted({name for each in commands.values() for name in _variables(each)})
    if unknown := " ".join(name for name in values if name not in taken):
        raise StatsheetError(f"make {goals} does not take {unknown}. It takes {' '.join(taken)}.")
    # As with any makefile, a variable may come from the environment.
    variables, values = _variables(commands[command]), {**os.environ, **values}
    given = {name: values[name] for name in variables if values.get(name)}
    if len(first := [name for name in _FIRST.get(command, ()) if name in given]) > 1:
        raise StatsheetError(f"Give only one of {' '.join(first)}.")
    if command == "mark" and not first:
        raise StatsheetError("Name the quiz with BUILD=.")
    if command == "export":
        given.setdefault("TO", "xlsx")
    flags, operands = [], [given[name] for name in first]
    for name, value in given.items():
        if variables[name]:
            flags += _to_flags(variables[name], name, value)
        elif name not in first:
            operands += [value] if name == "FILE" else value.split()
    return [command, *flags, "--", *operands]
