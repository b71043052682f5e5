"""The commands that look at something and print no paper."""

import json
from dataclasses import asdict
from typing import Annotated

from typer import Option, Typer

from generator import api
from generator.cli import flags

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
