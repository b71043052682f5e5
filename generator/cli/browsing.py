"""The commands that look at something and print no paper."""

import json
from collections.abc import Sequence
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
    unit: flags.Units = None,
    part: Annotated[int | None, Option(metavar="N", help="One part only.")] = None,
    as_json: flags.Json = False,
    templates: flags.Templates = None,
) -> None:
    """The question templates."""
    listings = api.list_templates(part, templates, unit=flags.units_in(unit))
    if as_json:
        print(json.dumps([asdict(each) for each in listings], indent=2))
        return
    rows = [("PART", "ID", "TITLE", "ANSWERS", "TAGS")] + [
        (str(t.part or ""), t.id, t.title, ", ".join(dict.fromkeys(t.kinds)), ", ".join(t.tags))
        for t in listings
    ]
    _print_table(rows)


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


@commands.command()
def history(as_json: flags.Json = False) -> None:
    """The builds made from this folder, newest first."""
    entries = api.history()
    rows = [
        {
            "date": each.date.isoformat(timespec="seconds"),
            "title": each.title,
            "class": each.class_name,
            "copies": each.copies,
            "folder": str(each.folder),
        }
        for each in entries
    ]
    if as_json:
        print(
            json.dumps(
                [r | {"codes": e.codes} for r, e in zip(rows, entries, strict=True)], indent=2
            )
        )
    elif rows:
        shown = (
            row | {"date": f"{e.date:%Y-%m-%d %H:%M}"} for row, e in zip(rows, entries, strict=True)
        )
        _print_table(
            [[name.upper() for name in rows[0]], *(list(map(str, r.values())) for r in shown)]
        )
    else:
        Terminal().notice("Nothing has been built from this folder yet.")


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
    facts = asdict(found)
    for notice in (*found.skipped, *facts.pop("notices")):
        Terminal().notice(notice)
    if as_json:
        print(json.dumps(facts, indent=2))
        return
    for name, value in facts.items():
        if name != "skipped":
            print(f"{name:<10} {value:.6g}" if isinstance(value, float) else f"{name:<10} {value}")
