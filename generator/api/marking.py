"""Marks a pile of answers, writes the results, and drafts retakes."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import chain
from operator import call
from pathlib import Path

from generator.bank.option_keys import Engine, options_for
from generator.builds import markbooks
from generator.builds.finding import Source, build_folder, find_records, open_record, typed_code
from generator.builds.history import HOME
from generator.builds.marking_notes import change_notes, read_notes
from generator.builds.migration import separate_quizzes
from generator.builds.output import Build, save
from generator.builds.printed import printed_pdfs
from generator.builds.quizzes import is_marked
from generator.builds.reports import make_results, warm_up_press
from generator.builds.results import FEEDBACK, PDFS, TABLES, save_result
from generator.builds.results import GRADEBOOKS as GRADEBOOKS
from generator.errors import OPTION, StatsheetError, Trouble, gather
from generator.files import read_bytes
from generator.inputs.responses.cells import read_number
from generator.inputs.responses.sheet import read_responses
from generator.inputs.tables.rows import quote
from generator.inputs.tables.upload import MAX_BYTES, Upload, file_stem, load_upload
from generator.marking import marks as marks_file
from generator.marking.book import Markbook
from generator.marking.editions import QuizEdition
from generator.marking.gradebook import FilledGradebook, GradebookRequest, fill_column
from generator.marking.grades import Grade
from generator.marking.intake import Intake
from generator.marking.owners import record_who_sat
from generator.marking.pages import add_pages, find_pages_read
from generator.marking.papers import Pile
from generator.marking.row_owners import Register
from generator.marking.rulings import Overrule as Overrule
from generator.marking.rulings import apply_overrule, undo_step
from generator.marking.rulings import credit_question as give_credit
from generator.marking.scanned import Outcome, StrayPage, is_scan
from generator.options import DEFAULTS, QUIET, Listener, Options, allow_only, progress_callback
from generator.record.document import Record
from generator.record.file import NAME
from generator.students.asking import Replies
from generator.students.matching import StudentRow, check_replies
from generator.writers.names import slug

RESULTS = (*TABLES, *PDFS)


@dataclass(frozen=True)
class Marked:
    folder: Path
    book: Markbook
    files: tuple[Path, ...]
    advice: tuple[Trouble, ...] = ()
    """What the teacher could say, for the gradebook's cells that were left."""


def mark(
    source: Source,
    files: Sequence[Path] = (),
    *,
    edition: str = "",
    overrules: Sequence[Overrule] = (),
    same: Sequence[str] = (),
    new: Sequence[str] = (),
    sat: Sequence[str] = (),
    credit: Sequence[str] = (),
    no_credit: Sequence[str] = (),
    restore: bool = False,
    gradebook: Path | Upload | None = None,
    column: str = "",
    out_of: str = "",
    overwrite: bool = False,
    pdfs: bool = True,
    engine: Engine | None = None,
    home: Path = HOME,
    listener: Listener = QUIET,
) -> Marked:
    """Add typed answers, ZipGrade's results and scans to a build's marks, and write the results.

    The keywords are the command's options. If any file of answers is refused, or raises a
    question, the marks stay as they were.
    """
    record, named = _find_record(source, home, listener.notice)
    folder, replies = record.parent, Replies.parse(same, new)
    if (column or out_of) and not gradebook:
        raise StatsheetError("A column needs a gradebook to be in.", option="gradebook")
    if not (files or overrules or credit or sat or is_marked(folder)):
        remedy = "Give a file of typed responses, ZipGrade's results or scans."
        raise StatsheetError("Nothing is marked yet.", place=folder, remedy=remedy)
    if pdfs:
        warm_up_press(folder, engine, 1)
    if restore:
        if files or overrules or credit or no_credit or sat or gradebook:
            raise StatsheetError("Restore the marks first, on their own.", option="restore")
        markbooks.restore_marks(record, listener.notice, overwrite=overwrite)
    files = list(dict.fromkeys(map(Path, files)))
    scans = [path for path in files if is_scan(path)]
    tables = (Upload(p.name, read_bytes(p, MAX_BYTES)) for p in files if p not in scans)
    sheets = gather(read_responses, tables)
    export = load_upload(gradebook) if gradebook else None
    editions = markbooks.all_editions(record, listener.notice)
    if pdfs:
        # Two that started at once would slow the reading of the record.
        warm_up_press(folder, engine, len(PDFS))
    others = markbooks.replaced_editions(folder) if sheets else {}
    swaps = Replies.parse(sat, (), option="sat").same

    def change(pile: Pile, pages: list[Outcome], notify: Callable[[str], None]) -> None:
        with undo_step(pile):
            record_who_sat(pile, swaps, replies.new)
        if again := add_pages(pile, list(editions.values()), pages):
            notify(f"Pages that had been read before, and were skipped: {again}.")
        Intake(pile, editions, others, edition or named, replies, notify).take(sheets)
        if not export:
            rows = [row for sheet in sheets for row in Register(pile).rows_of(sheet)]
            rows += (StudentRow(name) for name, _ in swaps)
            check_replies(replies, [*pile.students().values()], rows)
        if files:
            # Undoing an earlier change would take the new answers away with it.
            pile.steps.clear()
        for wanted in (*credit, *no_credit):
            notify(give_credit(pile, wanted, given=wanted in credit))

    pages: list[Outcome] = []
    if scans:
        # Whatever the tables will be refused for is said before the scans take their minutes.
        change(trial := markbooks.open_pile(record, editions), [], QUIET.notice)
        pages = _read_scans(scans, trial, list(editions.values()), folder, listener)
    notices: list[str] = []
    with markbooks.change_marks(record, editions, notices.append) as marking:
        change(marking.pile, pages, notices.append)
        gather(lambda each: apply_overrule(marking.pile, each), overrules)
    if blank := sum(isinstance(page, StrayPage) and page.kind == "blank" for page in pages):
        notices.append(f"Blank pages that were skipped: {blank}.")
    for notice in (*notices, *marking.book.troubles()):
        listener.notice(notice)
    named_papers = any(script.student for script in marking.book.sat)
    names = [*TABLES, *(n for n in PDFS if pdfs and (named_papers or n != FEEDBACK))]
    advice: list[Trouble] = []

    def write_gradebook() -> list[Path]:
        if not export:
            return []
        request = GradebookRequest(export, column, out_of, overwrite, replies)
        path, filled = fill_gradebook(record, request, listener=listener)
        advice.extend(filled.advise())
        return [path]

    writers = write_gradebook, lambda: make_results(record, names, engine, listener)
    # A file that is open, or the wrong class's export, does not cost the teacher the others.
    try:
        written = chain.from_iterable(gather(call, writers))
    except StatsheetError:
        listener.notice("The marks are saved, but not every result could be written.")
        raise
    return Marked(folder, marking.book, (folder / marks_file.NAME, *written), tuple(advice))


def _find_record(
    source: Source, home: Path, notify: Callable[[str], None] = QUIET.notice
) -> tuple[Path, str]:
    """Return the path of the build's present record, and any edition that `source` names."""
    for other in separate_quizzes(build_folder(find_records(source, home)[0]), home):
        notify(f"Another quiz shared this folder. It is now in {other}, with its own marks.")
    path = find_records(source, home)[0]
    folder = build_folder(path)
    if not path.is_file():
        open_record(path, home)
    if folder == path.parent or not (folder / NAME).exists():
        return path, typed_code(source)
    return folder / NAME, typed_code(source) or path.parent.relative_to(folder).as_posix()


def _read_scans(
    files: list[Path], pile: Pile, editions: list[QuizEdition], folder: Path, listener: Listener
) -> list[Outcome]:
    # Imported here, as its libraries are slow to load.
    from generator.marking.scans.reader import read_scans

    pictures = folder / marks_file.SCANS
    pictures.mkdir(parents=True, exist_ok=True)
    records = [edition.record for edition in editions]
    step = progress_callback(listener, "Reading scans")
    known = find_pages_read(pile, os.listdir(pictures))
    return read_scans(files, records, pictures, step, printed_pdfs(folder), known)


def open_marks(source: Source, *, home: Path = HOME) -> Markbook:
    """Return every paper with its verdicts."""
    return markbooks.open_markbook(_find_record(source, home)[0])


def write_result(
    source: Source,
    name: str,
    *,
    engine: Engine | None = None,
    home: Path = HOME,
    listener: Listener = QUIET,
) -> Path:
    """Write one of RESULTS beside the record, from the marks as they stand."""
    record, _ = _find_record(source, home)
    if name not in RESULTS:
        raise StatsheetError(f"There is no result {quote(name)}. There are {', '.join(RESULTS)}.")
    return make_results(record, [name], engine, listener)[0]


def fill_gradebook(
    source: Source, request: GradebookRequest, *, home: Path = HOME, listener: Listener = QUIET
) -> tuple[Path, FilledGradebook]:
    """Write a copy of a Canvas or Moodle export beside the record, with one column of scores."""
    record, _ = _find_record(source, home)
    editions = markbooks.all_editions(record, QUIET.notice)
    with markbooks.change_marks(record, editions, listener.notice) as marking:
        book = markbooks.with_final_grades(record.parent, markbooks.judge_pile(marking.pile))
        filled = fill_column(marking.pile, book, request)
        is_usual = request.column == book.column
        change_notes(record.parent, column="" if is_usual else request.column)
    for notice in filled.notices:
        listener.notice(notice)
    name = GRADEBOOKS.replace("*", slug(file_stem(Path(request.export.name))) or "export")
    return save_result(record.parent, name, filled.content, listener.notice), filled


def draft_retake(
    source: Source,
    below: str | Decimal | None = None,
    *,
    title: str = "",
    seed: int | None = None,
    home: Path = HOME,
    listener: Listener = QUIET,
) -> Record:
    """Draft new numbers for each student, on just the questions where they lost points.

    With `below`, only for those whose score is under that percentage.
    """
    # Imported here, as marking draws no questions.
    from generator.marking.retakes import plan_retake
    from generator.sheets.dealing import personal

    limit = None
    if below is not None:
        limit = next(iter(read_number(str(below).strip(), percent=True)), None)
        if limit is None or not 1 <= limit <= 100:
            remedy = f"Give {OPTION} a percentage from 1 to 100, such as 70."
            raise StatsheetError("", option="below", remedy=remedy)
    path, _ = _find_record(source, home)
    book = replace(open_marks(path), record=open_record(path, home))
    record, slots = plan_retake(book, limit, listener.notice)
    title = title or record.title.removesuffix(" (retake)") + " (retake)"
    drafted = personal(record, slots, title, seed=seed, listener=listener)
    return replace(drafted, plan=replace(drafted.plan, retake_of=book.record.key))


def link_retake(folder: Path, source: Source, *, home: Path = HOME) -> None:
    """Tell a retake that has just been saved in `folder` where the quiz that it retakes is."""
    markbooks.link_retake(folder, _find_record(source, home)[0].parent)


def find_retakes(folder: Path, book: Markbook) -> list[Path]:
    """Return the folders of a quiz's retakes, or for a retake those of the others."""
    return markbooks.find_retakes(folder, book)


def final_grades(folder: Path, book: Markbook) -> dict[str, Grade]:
    """Return the gradebook's grades by student's key, or none if no retake bears on them."""
    final = markbooks.with_final_grades(folder, book)
    return final.grades if final.first else {}


def gradebook_column(folder: Path, book: Markbook) -> str:
    """Return the column that the quiz's scores last went in, or else its usual one."""
    return read_notes(folder).column or book.column


def dismissed_notices(folder: Path) -> set[str]:
    """Return a digest of each notice about the results that the teacher has dismissed."""
    return set(read_notes(folder).dismissed)


def set_dismissed_notices(folder: Path, digests: Iterable[str]) -> None:
    change_notes(folder, dismissed=tuple(sorted(digests)))


def retake(
    source: Source,
    below: str | Decimal | None = None,
    options: Options = DEFAULTS,
    listener: Listener = QUIET,
) -> Build:
    """Save a retake as a build of its own. It takes a seed, a title and options of layout."""
    from generator.sheets.change_options import apply_settings

    allow_only(options, options_for("retake"), "A retake cannot take this.")
    title, seed = options.title or "", options.seed
    source, _ = _find_record(source, HOME)
    record = draft_retake(source, below, title=title, seed=seed, listener=listener)
    record = apply_settings(record, options, listener)
    if options.out and is_marked(options.out):
        cause = f"{options.out} holds a quiz that is marked."
        raise StatsheetError(cause, option="out", remedy=f"Give {OPTION} a new folder.")
    built = save(record, options.out, engine=options.engine or "auto", listener=listener)
    link_retake(built.folder, source)
    return built
