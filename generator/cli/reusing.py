"""The commands that work from a build's record."""

import re
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from generator import api
from generator.api import Options
from generator.bank.option_keys import options_for
from generator.cli import flags
from generator.cli.flags import Repeated, SavedBuild
from generator.cli.report import Terminal, print_build
from generator.errors import StatsheetError


def _parse_pairs(flag: str, form: str, typed: Repeated, value: str = ".+") -> list[tuple[int, Any]]:
    pairs = []
    for each in (e for text in typed or () for e in re.split(r"[,\s]+(?=[0-9]+\s*[=:])", text)):
        if not (pair := re.fullmatch(rf"([0-9]{{1,4}})\s*[=:]\s*({value})", each.strip())):
            raise StatsheetError(f'{flag} takes {form}, not "{each}".')
        pairs.append((int(pair[1]), pair[2]))
    return pairs


def _split_commas(typed: Repeated) -> list[str]:
    """Return the items of a repeated option, each split at commas unless it names a file."""
    items = ([each] if Path(each).is_file() else each.split(",") for each in typed or ())
    return [item.strip() for each in items for item in each if item.strip()]


@flags.with_options(*options_for("edit"))
def edit(
    options: Options,
    source: SavedBuild,
    replace: Annotated[Repeated, Option(metavar="Q=ID", help="Another question.")] = None,
    story: Annotated[Repeated, Option(metavar="Q=ID", help="Another story.")] = None,
    add: Annotated[Repeated, Option(metavar="ID", help="One more, at the end.")] = None,
    remove: Annotated[Repeated, Option(metavar="Q", help="One fewer.")] = None,
    move: Annotated[Repeated, Option(metavar="Q:POSITION", help="Another place.")] = None,
    points: Annotated[
        Repeated, Option(metavar="Q=N", help="Other points, on marked papers too. 0 drops it.")
    ] = None,
) -> None:
    """Change a saved build. Whatever is not named stays exactly as it was.

    Q is the question's number before the edit. Each change may be given several times.
    """
    if wrong := [each for each in _split_commas(remove) if not re.fullmatch("[0-9]{1,4}", each)]:
        raise StatsheetError(f'--remove takes a question\'s number, such as 3, not "{wrong[0]}".')
    moves = _parse_pairs("--move", "Q:POSITION, such as 5:1", move, "[0-9]{1,4}")
    changes = api.Changes(
        replace=tuple(_parse_pairs("--replace", "Q=ID, such as 3=residual-sign", replace)),
        story=tuple(_parse_pairs("--story", "Q=ID, such as 3=used-cars", story)),
        points=tuple(_parse_pairs("--points", "Q=N, such as 3=4", points)),
        add=tuple(_split_commas(add)),
        remove=tuple(map(int, _split_commas(remove))),
        move=tuple((number, int(position)) for number, position in moves),
    )
    print_build(api.edit(source, changes, options, Terminal()))


@flags.with_options(*options_for("reprint"))
def reprint(
    options: Options,
    source: SavedBuild,
    copy: Annotated[
        Repeated, Option(metavar="B|NAME", help="One version or student. Repeatable.")
    ] = None,
) -> None:
    """Print a build again, in another layout if you like."""
    print_build(api.reprint(source, copy, options, Terminal()))


@flags.with_options("engine")
def export(
    options: Options,
    to: Annotated[str, Option(metavar="FORMAT", help=", ".join(api.FORMATS))],
    source: Annotated[str | None, Argument(metavar="BUILD")] = None,
    out: Annotated[Path | None, Option(metavar="PATH", help="A file or a folder.")] = None,
) -> None:
    """Write a build's key, or the quiz itself, in another format. The latest, unless named."""
    for path in api.export(source, to, out, Terminal(), engine=options.engine):
        print(path)
