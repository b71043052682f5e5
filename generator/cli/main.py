"""The entry point: every failure ends as one message and an exit code."""

import gc
import io
import os
import signal
import sys

import typer

from generator.cli import authoring, browsing, building, reusing
from generator.errors import StatsheetError

app = typer.Typer(
    name="statsheet",
    help="Randomized regression worksheets, quizzes and exams, with answer keys.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for module in (building, reusing, browsing, authoring):
    app.add_typer(module.commands)


def run(arguments: list[str]) -> int:
    try:
        return int(app(arguments, prog_name="statsheet", standalone_mode=False) or 0)
    except StatsheetError as error:
        message, status = str(error), 1
    except typer.TyperException as error:
        message, status = error.format_message(), 2
    except (typer.Abort, KeyboardInterrupt):
        message, status = "Stopped.", 130
    except OSError as error:
        message, status = f"{error.filename or 'statsheet'}: {error.strerror}.", 1
    print(message, file=sys.stderr)
    return status


def main() -> None:
    # numpy's BLAS would start a thread for each core, though nothing here needs one.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A build makes many small objects and hardly any cycles, so collecting often is wasted time.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Being told to stop undoes a half-made build, just as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.exit(run(sys.argv[1:]))
