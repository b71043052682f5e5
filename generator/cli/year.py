"""The commands that look over a class's marked quizzes."""

from generator import api
from generator.api import Options, year
from generator.cli import flags
from generator.cli.report import Terminal, print_build
from generator.words import count_of


@flags.with_options(*year.PROGRESS_OPTIONS)
def progress(options: Options) -> None:
    """Write how each student of a class stands in each part, over all its marked quizzes."""
    report = api.progress(options, Terminal())
    found = report.progress
    if report.advice:
        Terminal().notice("These papers from other classes are left out, until you say:")
    for trouble in report.advice:
        Terminal().notice(trouble.worded(flags.flag_name))
    quizzes = count_of(len(found.quizzes), "marked quiz", "marked quizzes")
    print(f"{found.name}: {count_of(len(found.students), 'student')}, {quizzes}.")
    table, pages = report.files
    print(table, f"{pages}  (a page a student: print it single-sided)", sep="\n")


@flags.with_options(*year.REVIEW_OPTIONS)
def review(options: Options) -> None:
    """Give each student new questions on their weakest parts. With --versions, one warm-up."""
    print_build(api.review(options, Terminal()))
