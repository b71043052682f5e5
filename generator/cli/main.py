"""The commands together. Every failure ends as one message and an exit code."""

import sys
from typing import Annotated, Any

import typer

from generator.cli import authoring, browsing, building, importing, marking, reusing, serving
from generator.cli.flags import flag
from generator.errors import StatsheetError

app = typer.Typer(
    name="statsheet",
    help="Randomized statistics worksheets, quizzes and exams, with answer keys.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for module in (serving, building, reusing, marking, browsing, importing, authoring):
    app.add_typer(module.commands)


def _show_version(asked: bool) -> None:
    if asked:
        from generator import __version__

        print(f"statsheet {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show it.")
    ] = False,
) -> None:
    pass


def _refuse_repeats(command: Any, arguments: list[str]) -> None:
    """The parser would keep the last of two rosters or seeds, and say nothing of the first."""
    chosen = command.commands.get(arguments[0]) if arguments else None
    flags = arguments[: arguments.index("--")] if "--" in arguments else arguments
    typed = [each.partition("=")[0] for each in flags]
    for option in chosen.params if chosen else ():
        name = option.opts[0]
        if name[0] == "-" and typed.count(name) > 1 and not (option.multiple or option.is_flag):
            raise StatsheetError(f"{name} is given twice. Give it once.")


def run(arguments: list[str]) -> int:
    command = typer.main.get_command(app)
    try:
        _refuse_repeats(command, arguments)
        return int(command(arguments, prog_name="statsheet", standalone_mode=False) or 0)
    except StatsheetError as error:
        message, status = error.worded(flag), 1
    except typer.TyperException as error:
        message, status = error.format_message(), 2
    except OSError as error:
        message, status = f"{error.filename or 'statsheet'}: {error.strerror}.", 1
    print(message, file=sys.stderr)
    return status
