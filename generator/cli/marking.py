"""The commands that mark a pile and set retakes."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from generator import api
from generator.api import Options
from generator.cli import flags
from generator.cli.report import Terminal, counted, report
from generator.errors import StatsheetError

commands = Typer()
Build = Annotated[str, Argument(metavar="BUILD", help="A folder, a record or a footer's code.")]


@commands.command()
def mark(
    build: Build,
    files: Annotated[
        list[Path] | None,
        Argument(metavar="FILE...", help="Typed responses, ZipGrade's results or scans."),
    ] = None,
    edition: Annotated[
        str,
        Option(metavar="CODE|NAME", help="The edition that was sat, where a file fits several."),
    ] = "",
    overrule: Annotated[
        list[str] | None,
        Option(
            metavar="STUDENT:Q=MARK",
            help="Your own mark: points, right, wrong, blank or clear. Repeatable.",
        ),
    ] = None,
    same: flags.Same = None,
    new: flags.New = None,
    sat: Annotated[
        list[str] | None,
        Option(
            metavar="STUDENT=CODE", help="A student who sat a classmate's own copy. Repeatable."
        ),
    ] = None,
    credit: Annotated[
        list[str] | None, Option(metavar="Q", help="Give everyone this question's points.")
    ] = None,
    no_credit: Annotated[list[str] | None, Option(metavar="Q", help="Take that back.")] = None,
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
    engine: flags.Engine = None,
) -> None:
    """Mark answers, and write scores, a class report and feedback. Run it again as more arrive."""
    marked = api.mark(
        build,
        list(map(Path, flags.expanded(files or ()))),
        edition=edition,
        overrules=[api.Overrule(*_overrule(text)) for text in overrule or ()],
        same=flags.names_in(same),
        new=flags.names_in(new),
        sat=flags.names_in(sat),
        credit=_questions(credit),
        no_credit=_questions(no_credit),
        restore=restore,
        gradebook=gradebook,
        column=column,
        out_of=out_of,
        overwrite=overwrite,
        engine=flags.options_from(engine=engine).engine,
        listener=Terminal(),
    )
    for trouble in marked.advice:
        Terminal().notice(trouble.worded(flags.flag))
    book = marked.book
    done = sum(script.score is not None for script in book.scripts)
    print(f"{book.record.title}: {done} of {counted(len(book.sat), 'paper')} fully marked.")
    for path in marked.files:
        print(path)
    if book.open:
        ways = "Type them in, use --overrule, or mark them in `statsheet app`."
        print(f"{counted(book.open, 'answer')} open. {ways}")
    doubts = [
        (s, m) for s in book.sat for m in s.marks if m.verdict.status == "open" and m.response
    ]
    for script, each in doubts[:20]:
        print(f'  {book.called(script)}, {each.name}, "{each.response}": {each.verdict.note}')
    if len(doubts) > 20:
        print(f"  {len(doubts) - 20} more are in marks.csv.")
    if book.unmatched:
        unnamed = counted(len(book.unmatched), "paper")
        print(f"{unnamed} with no name. Match them to students in `statsheet app`.")
    if book.absent:
        print(f"No paper from {', '.join(map(book.called, book.absent))}.")


def _questions(typed: list[str] | None) -> list[str]:
    return " ".join(typed or ()).replace(",", " ").split()


def _overrule(text: str) -> tuple[str, str, str]:
    if not (match := re.fullmatch(r"(.+):\s*(\d+[a-z]?)\s*=(.+)", text.strip())):
        remedy = 'Give {option} a student, an answer and a mark, such as "Ada Lee:3b=1.5".'
        raise StatsheetError(f'"{text}" is not an overrule.', option="overrule", remedy=remedy)
    return match[1], match[2], match[3]


@commands.command()
@flags.with_options({name: flags.WHOLE_SHEET[name] for name in ("seed", "title", *flags.LAYOUT)})
def retake(
    build: Build,
    options: Options,
    below: Annotated[
        str | None, Option(metavar="PERCENT", help="Only for students who scored under this.")
    ] = None,
) -> None:
    """Give each student new numbers on just the questions where they lost points."""
    report(api.retake(build, below, options, Terminal()))
