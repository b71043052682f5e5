"""The options of a build, each declared once.

A quiz file's keys, the command's flags, make's variables and the browser's form all come from here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from generator.bank.model import Commas, Id, Lowercase, Many, Model, Reference, Words
from generator.record.document import Paper

MAX_QUESTIONS = 200
MAX_COPIES = 2000
MAX_SEED = 10**18

Engine = Literal["auto", "latex", "typst"]
PrintoutStyle = Literal["minitab", "r", "excel", "ti84", "any"]
_Line = Annotated[Words, Field(max_length=200)]

Group = Literal["draft", "class", "source", "setting", "layout", "output"]
# To "draft" takes every option. To "renew" is to build a saved quiz with new numbers.
Use = Literal["draft", "preview", "edit", "renew", "reprint", "retake"]
_USES: dict[Group, tuple[Use, ...]] = {
    "draft": (),
    "class": ("edit", "renew"),
    "source": ("edit", "renew"),
    "setting": ("edit", "renew"),
    "layout": ("edit", "renew", "preview", "reprint", "retake"),
    "output": ("edit", "renew", "preview", "reprint", "retake"),
}


@dataclass(frozen=True)
class OptionDeclaration:
    """All that is known of an option beside its type and limits. A switch has no `metavar`."""

    group: Group
    metavar: str
    help: str
    # What the browser calls the option, and each value that it offers: a lone one is a box to tick.
    label: str = ""
    placeholder: str = ""
    choices: Mapping[Any, str] = field(default_factory=dict)
    # Where the editor shows a setting or an option of layout. None leaves it out of that form.
    panel: Literal["copies", "page", "more"] | None = "more"
    # The uses that take it, beyond those of its group.
    also: tuple[Use, ...] = ()
    # What the command calls it, if not by its name, and a switch's opposite, if not no-NAME.
    flag: str = ""
    opposite: str = ""
    repeats: bool = False
    # The part of a record that keeps it under its own name, and what None means there.
    kept: Literal["plan", "layout"] | None = None
    usual: object = ""


def option(group: Group, metavar: str, help: str, label: str = "", **facts: Any) -> Any:
    """Return a model's field. `facts` are an OptionDeclaration's, and limits such as `le`."""
    own = {f.name: facts.pop(f.name) for f in fields(OptionDeclaration) if f.name in facts}
    info: Any = Field(default=None, description=help, **facts)
    info.metadata.append(OptionDeclaration(group, metavar, help, label, **own))
    return info


_PAPERS = {"letter": "US Letter", "a4": "A4"}
_ENGINES = {"typst": "Typst, which is built in", "auto": "LaTeX, if it is installed"}
_PRINTOUTS = {"any": "A mix", "minitab": "Minitab", "r": "R", "excel": "Excel", "ti84": "TI-84"}
_DIFFICULTIES = {3: "Any", 2: "No puzzles or reverse problems", 1: "Only the basic skills"}
_PAGES = {0: "As many sides as it needs", 1: "1 side"} | {n: f"{n} sides" for n in range(2, 13)}


class OptionKeys(Model):
    """Every option of a build. What is left as None takes its default."""

    # fmt: off
    seed: int | None = option(
        "draft", "N", "The same seed gives the same sheet.", ge=0, le=MAX_SEED,
        also=("preview", "renew", "retake"))
    course: Id | None = option("draft", "NAME", "ap, alevel or college.", also=("preview",))
    skip: Annotated[tuple[Id, ...], Commas] | None = option(
        "draft", "TAG[,TAG]", "Leave out these topics.", "Topics to leave out", kept="plan")
    only: Annotated[tuple[Reference, ...], Commas] | None = option(
        "draft", "ID[,ID]", "Use just these questions.")
    size: int | None = option(
        "draft", "N", "Set N questions.", "Questions", ge=1, le=MAX_QUESTIONS, flag="questions")
    minutes: int | None = option("draft", "N", "Fill about N minutes.", ge=1, le=6000, kept="plan")
    redraw: Many[Words] | None = option(
        "draft", "COPY:Q", "New numbers for a question. COPY may be all.", max_length=500,
        also=("edit",), repeats=True)

    versions: int | None = option(
        "class", "N", "Versions A, B, ...", ge=1, le=MAX_COPIES, kept="plan")
    roster: Path | None = option("class", "FILE", "A named copy for each student.", "Class")
    name_column: Words | None = option(
        "class", "COLUMN", "The roster's column of names.", "Column of names")
    same: Many[Words] | None = option(
        "class", "OLD=NEW", "A known student, and their name in the file.", repeats=True)
    new: Many[Words] | None = option(
        "class", "NAME", "A name that only looks like a known student's.", repeats=True)

    templates: Path | None = option(
        "source", "DIR", "A folder of your own templates and stories.", also=("preview",))
    data: str | Path | None = option("source", "FILE|NAME", "Set questions on these data.")
    x: Words | None = option(
        "source", "COLUMN", "The explanatory variable.", "Explanatory variable (x)")
    y: Words | None = option("source", "COLUMN", "The response variable.", "Response variable (y)")

    title: _Line | None = option(
        "setting", "TEXT", "Replaces the usual title.", panel=None, also=("preview", "retake"))
    class_name: Annotated[Words, Field(max_length=100)] | None = option(
        "setting", "TEXT", "Which class it is. A new one is named for its file.", "Class",
        panel=None, kept="plan")
    shuffle: bool | None = option(
        "setting", "", "Reorder within each section.", "Shuffle the order of the questions",
        panel="copies", kept="plan")
    same_story: bool | None = option(
        "setting", "", "One story in all copies.",
        "Keep one story in all copies, with different numbers", panel="copies", kept="plan")
    reference: bool | None = option(
        "setting", "", "Add the formula sheet.", "Add the formula sheet")
    choices: int | None = option(
        "setting", "4|5", "Options to a question, where it has enough.",
        "Options in multiple choice", ge=4, le=5, also=("preview",), kept="plan", usual=4,
        choices={5: "Five options in multiple choice, where there are enough"})
    difficulty: int | None = option(
        "setting", "1|2|3", "Leave out harder questions. 3 is the hardest.", "Difficulty",
        ge=1, le=3, choices=_DIFFICULTIES, kept="plan", usual=3)
    printout: Annotated[PrintoutStyle, Lowercase] | None = option(
        "setting", "minitab|r|excel|ti84", "Show only this software's output.", "Computer output",
        choices=_PRINTOUTS, also=("preview",), kept="plan", usual="any")
    about: _Line | None = option("setting", "TEXT", "Who was measured.", "Who was measured")

    header: _Line | None = option(
        "layout", "TEXT", "The school or class, above the title.", "School or class",
        placeholder="Printed above the title", panel="page", kept="layout")
    pages: int | None = option(
        "layout", "N", "Fit every copy in N pages. 0 lifts the limit.", "Fit each copy in",
        ge=0, le=1000, choices=_PAGES, panel="page", kept="layout", usual=0)
    paper: Annotated[Paper, Lowercase] | None = option(
        "layout", "letter|a4", "Defaults to the course's.", choices=_PAPERS, panel="page")
    half: bool | None = option(
        "layout", "", "Two short tickets to a page.", "Two to a side, with a line to cut along",
        panel="page", kept="layout")
    no_notes: bool | None = option(
        "layout", "", "Leave out the key ideas and worked example.",
        "Leave out the key ideas and worked example", panel="page", opposite="notes")
    cover: bool | None = option(
        "layout", "", "A first page for the title and instructions.",
        "A cover, and a new page for each section", panel="page", kept="layout")
    scannable: bool | None = option(
        "layout", "", "Bubbles and boxes, to mark from scans.",
        "Add bubbles and boxes, to mark from scans", panel="page", kept="layout")
    simplex: bool | None = option(
        "layout", "", "Leave out the blank backs.", "Single-sided: no blank backs between copies",
        opposite="duplex")
    large_print: bool | None = option(
        "layout", "", "Set every copy in 18 pt.", "Large print for everyone", kept="plan")

    engine: Annotated[Engine, Lowercase] | None = option(
        "output", "auto|latex|typst", "auto, the default, prefers LaTeX.", "Typesetter",
        choices=_ENGINES)
    out: Path | None = option("output", "DIR", "The folder to write to.")
    # fmt: on


OPTIONS: dict[str, OptionDeclaration] = {
    name: next(each for each in info.metadata if isinstance(each, OptionDeclaration))
    for name, info in OptionKeys.model_fields.items()
}


def options_in(*groups: Group) -> set[str]:
    return {name for name, each in OPTIONS.items() if each.group in groups}


def options_for(use: Use) -> list[str]:
    """Return the names of the options that this use takes, in the order of the help."""
    return [n for n, each in OPTIONS.items() if use in ("draft", *_USES[each.group], *each.also)]


def label_of(name: str) -> str:
    """Return what the browser calls an option, or any other field of a form."""
    return (OPTIONS[name].label if name in OPTIONS else "") or name.replace("_", " ").capitalize()
