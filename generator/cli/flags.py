"""The flags that several commands share, and how what was typed is read."""

import re
from collections.abc import Callable, Iterable
from functools import wraps
from glob import glob
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from generator.bank.option_keys import OPTIONS
from generator.errors import StatsheetError
from generator.options import DEFAULTS, Options

Repeated = list[str] | None
SavedBuild = Annotated[
    str, Argument(metavar="BUILD", help="A folder, a record or a footer's code.")
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Parts = Annotated[Repeated, Option("--part", metavar="N[,N]", help="The parts of the unit.")]
_UNITS = "The unit, such as regression. Several with commas, or all."
Units = Annotated[Repeated, Option("--unit", metavar="NAME", help=_UNITS)]


def flag_name(option: str) -> str:
    """Return the command's flag for one of the API's options."""
    own = OPTIONS[option].flag if option in OPTIONS else ""
    return "--" + (own or option.replace("_", "-"))


def split_words(typed: Repeated) -> list[str]:
    """Return the items, whether they were parted by commas, by spaces or by repeating the flag."""
    return " ".join(typed or ()).replace(",", " ").split()


def parse_parts(typed: Repeated) -> list[int]:
    """Parse the numbers of parts, typed as 3, or 2,3, or 1-8."""
    parts: list[int] = []
    for each in split_words(typed):
        if not (run := re.fullmatch(r"([0-9]{1,3})(?:[-–]([0-9]{1,3}))?", each)):
            raise StatsheetError(f'--part takes numbers, such as 3 or 2,3 or 1-8, not "{each}".')
        first, last = sorted((int(run[1]), int(run[2] or run[1])))
        parts += range(first, last + 1)
    return parts


def expand_globs(paths: Iterable[str | Path]) -> list[str]:
    """Expand patterns such as *.yaml, which Windows shells leave to the program."""
    matches = ((each, [] if Path(each).exists() else glob(each)) for each in map(str, paths))
    return [path for typed, found in matches for path in sorted(found) or [typed]]


def _decode_argument(text: str) -> str:
    """Decode an accented argument, which in an ASCII locale arrives as undecoded bytes."""
    return text.encode(errors="surrogateescape").decode(errors="replace")


def split_names(typed: Repeated) -> list[str]:
    """Split names at semicolons, since a name may hold a comma."""
    return [one for each in typed or () for one in _decode_argument(each).split(";") if one.strip()]


def _read_options(typed: dict[str, Any]) -> Options:
    """Turn what was typed into Options, which checks it, so the flags need no types."""
    typed = {name: value for name, value in typed.items() if value is not None}
    for name, value in typed.items():
        if OPTIONS[name].metavar == "TEXT":
            typed[name] = _decode_argument(value)
        elif name in ("same", "new"):
            typed[name] = split_names(value)
        elif name == "redraw":
            several = (re.sub(r"(:\s*[0-9]+[a-z]?)[,\s]+", "\\1\n", each) for each in value)
            typed[name] = [one for each in several for one in each.splitlines()]
    return Options(**typed) if typed else DEFAULTS


def _make_parameter(name: str) -> Parameter:
    """Return the parameter from which Typer makes this option's flag."""
    option, names = OPTIONS[name], flag_name(name)
    kind: Any = Repeated if option.repeats else str | None
    if not option.metavar:
        kind, names = bool | None, f"{names}/{flag_name(option.opposite or f'no_{name}')}"
    help = f"{option.help} Repeatable." if option.repeats else option.help
    made = Option(names, metavar=option.metavar or None, help=help, show_default=False)
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind, made])


def with_options(*names: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command the flags of these options, and hand them to it as its `options`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def wrapper(**given: Any) -> None:
            options = _read_options({name: given.pop(name) for name in names})
            command(options=options, **given)

        own = [p for p in signature(command).parameters.values() if p.name != "options"]
        parameters = [*own, *map(_make_parameter, names)]
        wrapper.__signature__ = signature(command).replace(parameters=parameters)  # type: ignore[attr-defined]
        wrapper.__annotations__ = {each.name: each.annotation for each in parameters}
        return wrapper

    return decorate
