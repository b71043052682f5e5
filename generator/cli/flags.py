"""The options that several commands share, declared once."""

import re
from collections.abc import Callable, Iterable
from functools import wraps
from glob import glob
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from generator.api import Options, StatsheetError


def _text(metavar: str, help: str, *names: str) -> Any:
    return Annotated[str | None, Option(*names, metavar=metavar, help=help)]


def _switch(names: str, help: str) -> Any:
    return Annotated[bool | None, Option(names, help=help, show_default=False)]


Engine = Annotated[
    str | None, Option(metavar="auto|latex|typst", help="auto, the default, prefers LaTeX.")
]
Out = Annotated[Path | None, Option(metavar="DIR", help="The folder to write to.")]
Templates = Annotated[
    Path | None, Option(metavar="DIR", help="A folder of your own templates and stories.")
]
NameColumn = Annotated[str | None, Option(metavar="COLUMN", help="The roster's column of names.")]
XColumn = Annotated[str | None, Option(metavar="COLUMN", help="The explanatory variable.")]
YColumn = Annotated[str | None, Option(metavar="COLUMN", help="The response variable.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Parts = Annotated[
    list[str] | None, Option("--part", metavar="N[,N]", help="The parts of the unit.")
]
Units = Annotated[
    list[str] | None,
    Option(
        "--unit", metavar="NAME", help="The unit, such as regression. Several with commas, or all."
    ),
]

Same = Annotated[
    list[str] | None,
    Option(metavar="OLD=NEW", help="A known student, and their name in the file. Repeatable."),
]
New = Annotated[
    list[str] | None,
    Option(metavar="NAME", help="A name that only looks like a known student's. Repeatable."),
]

LAYOUT: dict[str, Any] = {
    "paper": _text("letter|a4", "Defaults to the course's."),
    "header": _text("TEXT", "The school or class, above the title."),
    "pages": _text("N", "Fit every copy in N pages. 0 lifts the limit."),
    "half": _switch("--half/--no-half", "Two short tickets to a page."),
    "no_notes": _switch("--no-notes/--notes", "Leave out the key ideas and worked example."),
    "large_print": _switch("--large-print/--no-large-print", "Set every copy in 18 pt."),
    "simplex": _switch("--simplex/--duplex", "Leave out the blank backs."),
    "scannable": _switch("--scannable/--no-scannable", "Bubbles and boxes, to mark from scans."),
    "engine": Engine,
    "out": Out,
}
_WORDING: dict[str, Any] = {
    "title": _text("TEXT", "Replaces the usual title."),
    "printout": _text("minitab|r|excel|ti84", "Show only this software's output."),
    "choices": _text("4|5", "Options to a question, where it has enough."),
    "templates": Templates,
}
_DRAWING: dict[str, Any] = {
    "seed": _text("N", "The same seed gives the same sheet."),
    "course": _text("ap|alevel", "ap is the default."),
}
_CLASS: dict[str, Any] = {
    "versions": _text("N", "Versions A, B, ..."),
    "roster": Annotated[Path | None, Option(metavar="FILE", help="A named copy for each student.")],
    "name_column": NameColumn,
    "same": Same,
    "new": New,
    "class_name": _text("TEXT", "For the history. Defaults to the roster's file name."),
    "shuffle": _switch("--shuffle/--no-shuffle", "Reorder within each section."),
    "same_story": _switch("--same-story/--no-same-story", "One story in all copies."),
    "redraw": Annotated[
        list[str] | None,
        Option(metavar="COPY:Q", help="New numbers for a question. COPY may be all."),
    ],
    "reference": _switch("--reference/--no-reference", "Add the formula sheet."),
    "data": _text("FILE|NAME", "Set questions on these data."),
    "x": XColumn,
    "y": YColumn,
    "about": _text("TEXT", "Who was measured."),
}
_CHOOSING: dict[str, Any] = {
    "skip": _text("TAG[,TAG]", "Leave out these topics."),
    "only": _text("ID[,ID]", "Use just these questions."),
    "size": _text("N", "Set N questions.", "--questions"),
    "minutes": _text("N", "Fill about N minutes."),
}
ONE_QUESTION = _DRAWING | _WORDING | LAYOUT
WHOLE_SHEET = _DRAWING | _CHOOSING | _CLASS | _WORDING | LAYOUT
SAVED_SHEET = _CLASS | _WORDING | LAYOUT


def flag(option: str) -> str:
    """What the command calls one of the API's options."""
    return "--" + {"size": "questions"}.get(option, option).replace("_", "-")


def parts_in(typed: list[str] | None) -> list[int]:
    """From 3, or 2,3, or 1-8."""
    parts: list[int] = []
    for each in filter(None, re.split(r"[,\s]+", " ".join(typed or ()))):
        if not (run := re.fullmatch(r"([0-9]{1,3})(?:[-–]([0-9]{1,3}))?", each)):
            raise StatsheetError(f'--part takes numbers, such as 3 or 2,3 or 1-8, not "{each}".')
        first, last = sorted((int(run[1]), int(run[2] or run[1])))
        parts += range(first, last + 1)
    return parts


def units_in(typed: list[str] | None) -> tuple[str, ...]:
    """The units named, each once, whether with commas or by repeating the flag."""
    return tuple(dict.fromkeys(" ".join(typed or ()).replace(",", " ").casefold().split()))


def expanded(paths: Iterable[str | Path]) -> list[str]:
    """Windows shells leave *.yaml for the program to expand."""
    matches = ((each, [] if Path(each).exists() else glob(each)) for each in map(str, paths))
    return [path for typed, found in matches for path in sorted(found) or [typed]]


def _decoded(text: str) -> str:
    """In an ASCII locale, Python hands over an accented argument as undecoded bytes."""
    return text.encode(errors="surrogateescape").decode(errors="replace")


def names_in(typed: list[str] | None) -> list[str]:
    """Semicolons part several, since a name may hold a comma."""
    return [one for each in typed or () for one in _decoded(each).split(";") if one.strip()]


def options_from(**typed: Any) -> Options:
    """Options checks what was typed, so the flags need no types of their own."""
    for name in ("title", "header", "about", "class_name"):
        if text := typed.get(name):
            typed[name] = _decoded(text)
    for name in ("same", "new"):
        if texts := typed.get(name):
            typed[name] = names_in(texts)
    if redraws := typed.get("redraw"):
        several = (re.sub(r"(:\s*[0-9]+[a-z]?)[,\s]+", "\\1\n", each) for each in redraws)
        typed["redraw"] = [one for each in several for one in each.splitlines()]
    return Options(**typed)


def with_options(flags: dict[str, Any]) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command these flags, and hand them to it as its `options`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def flagged(**given: Any) -> None:
            options = options_from(**{name: given.pop(name) for name in flags})
            command(options=options, **given)

        own = [p for p in signature(command).parameters.values() if p.name != "options"]
        shared = [
            Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
            for name, annotation in flags.items()
        ]
        flagged.__signature__ = signature(command).replace(parameters=[*own, *shared])  # type: ignore[attr-defined]
        flagged.__annotations__ = {p.name: p.annotation for p in (*own, *shared)}
        return flagged

    return decorate
