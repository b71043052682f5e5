"""The commands that work from a build's record."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from generator import api
from generator.cli import flags
from generator.cli.report import Terminal, report
from generator.writers.exports import FORMATS

commands = Typer()


@commands.command()
def reprint(
    source: Annotated[str, Argument(metavar="CODE|RECORD")],
    copy: Annotated[str | None, Option(metavar="B|NAME", help="One version or student.")] = None,
    large_print: flags.LargePrint = None,
    out: flags.Out = None,
    engine: flags.Engine = None,
) -> None:
    """Print a build again, from its record or a footer's code."""
    options = flags.options_from(large_print=large_print, out=out, engine=engine)
    report(api.reprint(source, copy, options, Terminal()))


@commands.command()
def export(
    to: Annotated[str, Option(metavar="FORMAT", help=", ".join(FORMATS))],
    source: Annotated[str | None, Argument(metavar="[RECORD]")] = None,
    out: Annotated[Path | None, Option(metavar="PATH", help="A file or a folder.")] = None,
) -> None:
    """Write a build's key, or the quiz itself, in another format. The latest, unless named."""
    for path in api.export(source, to, out, Terminal()):
        print(path)
