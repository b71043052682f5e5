"""The commands that print a sheet."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from generator import api
from generator.api import Options, StatsheetError
from generator.cli.flags import ONE_QUESTION, WHOLE_SHEET, XColumn, YColumn, with_options
from generator.cli.report import Terminal, report

commands = Typer()


@commands.command()
@with_options(WHOLE_SHEET)
def worksheet(
    options: Options,
    part: Annotated[int | None, Option(metavar="N", help="The part of the unit, 1 to 7.")] = None,
    data: Annotated[str | None, Option(metavar="FILE|NAME", help="Analyse these data.")] = None,
    x: XColumn = None,
    y: YColumn = None,
) -> None:
    """A worksheet and its key, on one part or on your own data."""
    if data is None and (x or y):
        raise StatsheetError("--x and --y name columns of a data file. Add --data FILE.")
    if data is None:
        report(api.worksheet(part, options, Terminal()))
    elif part is None:
        report(api.data_worksheet(data, x, y, options, Terminal()))
    else:
        raise StatsheetError("Give either --part or --data, not both.")


@commands.command()
@with_options(WHOLE_SHEET)
def quiz(
    options: Options,
    part: Annotated[str, Option(metavar="N[,N]", help="The parts of the unit, 1 to 7.")] = "",
) -> None:
    """An exit quiz, in versions or for a whole roster."""
    try:
        parts = [int(each) for each in part.split(",") if each.strip()]
    except ValueError as error:
        raise StatsheetError(f'--part takes numbers, such as 3 or 2,3, not "{part}".') from error
    report(api.quiz(parts, options, Terminal()))


@commands.command()
@with_options(WHOLE_SHEET)
def exam(options: Options) -> None:
    """The final exam, on all seven parts."""
    report(api.exam(options, Terminal()))


@commands.command()
@with_options(WHOLE_SHEET)
def build(options: Options, file: Annotated[Path, Argument(metavar="FILE.yaml")]) -> None:
    """The quiz that a quiz file describes."""
    report(api.build(file, options, Terminal()))


@commands.command()
@with_options(ONE_QUESTION)
def preview(
    options: Options,
    template: Annotated[str, Argument(metavar="ID|FILE")],
    pins: Annotated[
        list[str] | None, Option("--set", metavar="NAME=VALUE", help="Pin a value. Repeatable.")
    ] = None,
    more_pins: Annotated[list[str] | None, Argument(metavar="", hidden=True)] = None,
    show_values: Annotated[bool, Option("--show-values", help="List each name's value.")] = False,
    watch: Annotated[
        bool, Option("--watch", help="Build again whenever the file is saved.")
    ] = False,
) -> None:
    """One question and its key."""
    values = {}
    for pin in (*(pins or ()), *(more_pins or ())):
        name, equals, value = pin.partition("=")
        if not equals:
            raise StatsheetError(f'--set takes NAME=VALUE, such as r=0.85, not "{pin}".')
        values[name.strip()] = value

    def show(built: api.Build) -> None:
        for name, value in built.values.items() if show_values else ():
            print(f"{name} = {value}")
        report(built)

    if watch:
        for built in api.watch(template, values, options, Terminal()):
            show(built)
    else:
        show(api.preview(template, values, options, Terminal()))
