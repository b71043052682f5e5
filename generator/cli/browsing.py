"""The commands that look at something and print no paper."""

import json
import os
import sys
from dataclasses import asdict
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from generator import api
from generator.cli import flags
from generator.cli.report import Terminal, counted

commands = Typer()


@commands.command("list")
def list_templates(
    part: Annotated[int | None, Option(metavar="N", help="One part only.")] = None,
    as_json: flags.Json = False,
    templates: flags.Templates = None,
) -> None:
    """The question templates."""
    listings = api.list_templates(part, templates)
    if as_json:
        print(json.dumps([asdict(each) for each in listings], indent=2))
        return
    rows = [("PART", "ID", "TITLE", "ANSWERS", "TAGS")] + [
        (str(t.part or ""), t.id, t.title, ", ".join(dict.fromkeys(t.kinds)), ", ".join(t.tags))
        for t in listings
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


@commands.command()
def check(
    paths: Annotated[list[str] | None, Argument(metavar="[PATH|ID]...")] = None,
    seeds: Annotated[int, Option(metavar="N", help="How many times to fill each.")] = 200,
    templates: flags.Templates = None,
    engine: flags.Engine = None,
) -> None:
    """Fill templates many times over and report faults. With no path, the whole bank."""
    options = api.Options(templates=templates, engine=engine)
    findings = api.check(paths or (), seeds, options, Terminal(), workers=os.cpu_count() or 1)
    for each in findings:
        tells = "; ".join(each.tells) or "nothing betrays the right option"
        verdict = "FAILED" if each.faults else f"{each.distinct} distinct in {seeds} seeds"
        print(f"{each.template}: {verdict}" + (f"; {tells}" if each.choices else ""))
    failed = [each for each in findings if each.faults]
    for each in failed:
        print(*each.faults, sep="\n", file=sys.stderr)
    print(f"{counted(len(findings), 'template')} checked, {len(failed)} failed.")
    if failed:
        raise Exit(1)
