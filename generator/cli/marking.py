"""The commands that mark a pile and set retakes."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator import api
from generator.api import Options
from generator.bank.option_keys import options_for
from generator.cli import flags
from generator.cli.flags import Repeated, SavedBuild
from generator.cli.report import Terminal, print_build
from generator.errors import StatsheetError
from generator.words import count_of

_OVERRULE = "Your own mark: points, right, wrong, blank or clear. Repeatable."
_SAT = "A student who sat a classmate's own copy. Repeatable."


@flags.with_options("same", "new", "engine")
def mark(
    options: Options,
    build: SavedBuild,
    files: Annotated[
        Repeated, Argument(metavar="FILE", help="Typed responses, ZipGrade's results or scans.")
    ] = None,
    edition: Annotated[
        str,
        Option(metavar="CODE|NAME", help="The edition that was sat, where a file fits several."),
    ] = "",
    overrule: Annotated[Repeated, Option(metavar="STUDENT:Q=MARK", help=_OVERRULE)] = None,
    sat: Annotated[Repeated, Option(metavar="STUDENT=CODE", help=_SAT)] = None,
    credit: Annotated[
        Repeated, Option(metavar="Q", help="Give everyone this question's points.")
    ] = None,
    no_credit: Annotated[Repeated, Option(metavar="Q", help="Take that back.")] = None,
    restore: Annotated[
        bool, Option("--restore", help="Bring back the last good state of damaged marks.")
    ] = False,
    gradebook: Annotated[
        Path | None, Option(metavar="FILE", help="A Canvas or Moodle export to copy and fill.")
    ] = None,
    column: Annotated[
        str, Option(metavar="NAME", help="The gradebook's column. Defaults to the title.")
    ] = "",
    out_of: Annotated[
        str, Option(metavar="N", help="That column's total, which Moodle's export lacks.")
    ] = "",
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace other scores in that column.")
    ] = False,
) -> None:
    """Mark answers, and write scores, a class report and feedback. Run it again as more arrive."""
    marked = api.mark(
        build,
        list(map(Path, flags.expand_globs(files or ()))),
        edition=edition,
        overrules=[api.Overrule(*_parse_overrule(text)) for text in overrule or ()],
        same=options.same or (),
        new=options.new or (),
        sat=flags.split_names(sat),
        credit=flags.split_words(credit),
        no_credit=flags.split_words(no_credit),
        restore=restore,
        gradebook=gradebook,
        column=column,
        out_of=out_of,
        overwrite=overwrite,
        engine=options.engine,
        listener=Terminal(),
    )
    for trouble in marked.advice:
        Terminal().notice(trouble.worded(flags.flag_name))
    book = marked.book
    done = sum(script.score is not None for script in book.scripts)
    print(f"{book.record.title}: {done} of {count_of(len(book.sat), 'paper')} fully marked.")
    for path in marked.files:
        print(path)
    if book.open:
        ways = "Type them in, use --overrule, or mark them in `statsheet app`."
        print(f"{count_of(book.open, 'answer')} open. {ways}")
    doubts = [
        (s, m) for s in book.sat for m in s.marks if m.verdict.status == "open" and m.response
    ]
    for script, each in doubts[:20]:
        print(f'  {book.called(script)}, {each.name}, "{each.response}": {each.verdict.note}')
    if len(doubts) > 20:
        print(f"  {len(doubts) - 20} more are in marks.csv.")
    if book.unmatched:
        unnamed = count_of(len(book.unmatched), "paper")
        print(f"{unnamed} with no name. Match them to students in `statsheet app`.")
    if book.absent:
        print(f"No paper from {', '.join(map(book.called, book.absent))}.")


def _parse_overrule(text: str) -> tuple[str, str, str]:
    if not (match := re.fullmatch(r"(.+):\s*(\d+[a-z]?)\s*=(.+)", text.strip())):
        remedy = 'Give {option} a student, an answer and a mark, such as "Ada Lee:3b=1.5".'
        raise StatsheetError(f'"{text}" is not an overrule.', option="overrule", remedy=remedy)
    return match[1], match[2], match[3]


@flags.with_options(*options_for("retake"))
def retake(
    build: SavedBuild,
    options: Options,
    below: Annotated[
        str | None, Option(metavar="PERCENT", help="Only for students who scored under this.")
    ] = None,
) -> None:
    """Give each student new numbers on just the questions where they lost points."""
    print_build(api.retake(build, below, options, Terminal()))
