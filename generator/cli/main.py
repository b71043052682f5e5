"""The commands together. Every failure ends as one message and an exit code."""

import sys
from importlib import import_module
from typing import Annotated, Any

import typer

from generator import __version__
from generator.cli import make
from generator.cli.flags import flag_name
from generator.errors import StatsheetError

# The module of each command, in the order of the help. Only the one that is run is imported.
_MODULES = {
    "app": "serving",
    **dict.fromkeys(("worksheet", "quiz", "exam", "build", "preview"), "building"),
    **dict.fromkeys(("edit", "reprint", "export"), "reusing"),
    **dict.fromkeys(("mark", "retake"), "marking"),
    **dict.fromkeys(("progress", "review"), "year"),
    **dict.fromkeys(("list", "history", "roster", "fit"), "browsing"),
    **dict.fromkeys(("import", "new", "check", "schema"), "authoring"),
}
_FUNCTIONS = {"list": "list_templates", "import": "import_test"}


def _show_version(asked: bool) -> None:
    if asked:
        print(f"statsheet {__version__}")
        raise typer.Exit


def _statsheet(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show it.")
    ] = False,
) -> None:
    """Randomized statistics worksheets, quizzes and exams, with answer keys."""


def load_program(*wanted: str) -> Any:
    """Return the program with just these commands, or with all if none has such a name."""
    app = typer.Typer(
        callback=_statsheet,
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in [each for each in wanted if each in _MODULES] or _MODULES:
        module = import_module(f"generator.cli.{_MODULES[name]}")
        app.command(name)(getattr(module, _FUNCTIONS.get(name, name)))
    return typer.main.get_command(app)


def _refuse_repeats(program: Any, arguments: list[str]) -> None:
    """Refuse a flag given twice, of which the parser would silently keep the last."""
    chosen = program.commands.get(arguments[0]) if arguments else None
    flags = arguments[: arguments.index("--")] if "--" in arguments else arguments
    typed = [each.partition("=")[0] for each in flags]
    for option in chosen.params if chosen else ():
        name = option.opts[0]
        if name[0] == "-" and typed.count(name) > 1 and not (option.multiple or option.is_flag):
            raise StatsheetError(f"{name} is given twice. Give it once.")


def run(arguments: list[str]) -> int:
    try:
        if len(arguments) > 2 and arguments[1] == "--make" and arguments[0] in (*_MODULES, "key"):
            arguments = make.translate(load_program, arguments[0], *arguments[2:])
        program = load_program(*arguments[:1])
        _refuse_repeats(program, arguments)
        return int(program(arguments, prog_name="statsheet", standalone_mode=False) or 0)
    except StatsheetError as error:
        message, status = error.worded(flag_name), 1
    except typer.TyperException as error:
        message, status = error.format_message(), 2
    except OSError as error:
        message, status = f"{error.filename or 'statsheet'}: {error.strerror}.", 1
    print(message, file=sys.stderr)
    return status
