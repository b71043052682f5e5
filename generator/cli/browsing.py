"""The commands that look at something and print no paper."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from generator import api
from generator.cli import flags
from generator.cli.report import Terminal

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
def roster(
    file: Annotated[Path, Argument(metavar="FILE")], name_column: flags.NameColumn = None
) -> None:
    """Who would get a copy."""
    found = api.read_roster(file, name_column)
    for notice in found.notices:
        Terminal().notice(notice)
    for student in found.students:
        print(student.name)


@commands.command()
def fit(
    file: Annotated[str, Argument(metavar="FILE|NAME")],
    x: flags.XColumn = None,
    y: flags.YColumn = None,
    as_json: flags.Json = False,
) -> None:
    """The least-squares line of two columns of data."""
    found = api.fit(file, x, y)
    for row in found.skipped:
        Terminal().notice(row)
    if as_json:
        print(json.dumps(asdict(found), indent=2))
        return
    for name, value in asdict(found).items():
        if name != "skipped":
            print(f"{name:<10} {value:.6g}" if isinstance(value, float) else f"{name:<10} {value}")
