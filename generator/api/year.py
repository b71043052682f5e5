"""A class over all its marked quizzes: its progress, and a review of what it needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.bank.option_keys import OptionKeys, options_for
from generator.builds.class_intake import FoundClass, find_class_of
from generator.builds.class_notes import ClassNotes, change_class_notes, read_class_notes
from generator.builds.classes import class_list, with_keys
from generator.builds.history import HOME
from generator.builds.output import Build, save
from generator.builds.progress import Gathered as Gathered
from generator.builds.progress import gather_progress
from generator.builds.progress_files import PAGES, TABLE, save_progress
from generator.builds.progress_files import usual_folder as usual_folder
from generator.errors import OPTION, StatsheetError, Trouble
from generator.inputs.rosters.roster import Roster
from generator.marking.progress import Progress as Progress
from generator.options import DEFAULTS, QUIET, Listener, Options, allow_only, progress_callback
from generator.record.document import Record
from generator.record.keys import make_key
from generator.sheets.enrolment import roster_rows
from generator.students.asking import NO_REPLIES, Replies, Unsure
from generator.students.matching import check_replies
from generator.words import count_of

FILES = (TABLE, PAGES)
_CLASS = ("roster", "name_column", "class_name", "same", "new")
PROGRESS_OPTIONS = (*_CLASS, "paper", "engine", "out")
REVIEW_OPTIONS = (
    *(*_CLASS, "minutes", "versions", "course", "skip", "difficulty", "printout", "templates"),
    *(name for name in options_for("retake") if name not in ("pages", "half", "no_notes")),
)
USUAL_MINUTES = 15


@dataclass(frozen=True)
class ProgressReport:
    progress: Progress
    files: tuple[Path, ...]
    advice: tuple[Trouble, ...] = ()
    """What the teacher could say, about namesakes in other classes whose papers were left out."""


def open_progress(
    stored: Roster,
    replies: Replies = NO_REPLIES,
    *,
    keys: Sequence[str] | None = None,
    home: Path = HOME,
    listener: Listener = QUIET,
) -> Gathered:
    """Return the progress of a stored class, or of its students with these `keys`.

    Papers that may or may not be theirs are left out, until `replies` say. Those are kept.
    """
    found = _gather(stored, keys, replies, home, listener)
    _keep_answers(found, home)
    return found


def _gather(
    stored: Roster, keys: Sequence[str] | None, replies: Replies, home: Path, listener: Listener
) -> Gathered:
    among = [each.key for each in class_list(stored).students] if keys is None else keys
    step = progress_callback(listener, "Reading marks")
    return gather_progress(home, stored, among, replies, step)


def _keep_answers(found: Gathered, home: Path) -> None:
    key = found.progress.key
    if found.answers != read_class_notes(home).get(key, ClassNotes()).answers:
        with change_class_notes(home) as notes:
            notes.setdefault(key, ClassNotes()).answers |= found.answers
            for (other, id), answer in found.mirrored.items():
                notes.setdefault(other, ClassNotes()).answers[id] = answer


def forget_answers(stored: Roster, *, home: Path = HOME) -> None:
    """Drop what the teacher has said about who is who in a stored class's quizzes."""
    with change_class_notes(home) as notes:
        notes.setdefault(class_list(stored).key, ClassNotes()).answers.clear()


def _open_for_roster(
    options: OptionKeys, home: Path, listener: Listener
) -> tuple[Roster, Gathered]:
    """Return the file's students, as the stored class knows them, and their progress.

    Raises WhichClass or Unsure in doubt, and then changes nothing.
    """
    # Imported here, as the browser's screens draw no questions.
    from generator.sheets.draft import load_roster_option

    if not (roster := load_roster_option(options, listener)):
        raise StatsheetError(
            "Which class?", option="roster", remedy=f"Name its list with {OPTION}."
        )
    replies = Replies.parse(options.same, options.new)
    group = find_class_of(home, roster, options.class_name or "", replies)
    known = [*class_list(group.was or group.whole).students, *class_list(group.whole).students]
    check_replies(replies, known, roster_rows(roster))
    if group.doubts:
        raise Unsure(group.doubts)
    found = _gather(group.whole, group.keys, replies, home, listener)
    if doubts := found.doubts(elsewhere=False):
        raise Unsure(doubts)
    group.save(home)
    _keep_answers(found, home)
    for notice in (*_describe_class(group), *found.notices):
        listener.notice(notice)
    members = {each.key: each for each in group.whole.students}
    students = tuple(members[key] for key in group.keys)
    return replace(group.whole, students=students), found


def _describe_class(group: FoundClass) -> list[str]:
    name, others = group.whole.name, len(group.whole.students) - len(group.keys)
    if not group.was:
        return [f'Stored this list as the class "{name}".']
    absent = f'Left out, as this file lacks them: {count_of(others, "student")} of "{name}".'
    return [absent] if others else []


def _require_marks(found: Gathered) -> None:
    if not found.progress.parts:
        if doubts := found.doubts():
            raise Unsure(doubts)
        cause = f'No answer from the students of "{found.progress.name}" is marked in this folder.'
        raise StatsheetError(cause, remedy="Mark a quiz of theirs first.")


def write_progress(
    of_class: Progress,
    names: Sequence[str] = FILES,
    options: OptionKeys = DEFAULTS,
    *,
    home: Path = HOME,
    listener: Listener = QUIET,
) -> list[Path]:
    """Write some of FILES, to `options.out` or else a folder that is named for the class."""
    # Imported here, as the screen needs no typesetter.
    from generator.marking.progress_report import TITLE, progress_csv, student_page
    from generator.marking.scoring import load_course
    from generator.writers.pdf.press import booklets_pdf

    files = {TABLE: progress_csv(of_class)} if TABLE in names else {}
    if PAGES in names:
        course, step = load_course(of_class.course), progress_callback(listener, "Typesetting")
        paper, students = options.paper or course.paper, of_class.students
        files[PAGES] = booklets_pdf(
            [student_page(of_class, each, paper, course.point_word) for each in students],
            *(paper, f"{TITLE}: {of_class.name}", options.engine or "auto", listener.notice),
            advance=lambda done: step(done, len(students)),
            boxes=True,
        )
    folder = options.out or usual_folder(home, of_class.key, of_class.name)
    return save_progress(home, of_class, folder, files, listener.notice)


def progress(options: Options, listener: Listener = QUIET, *, home: Path = HOME) -> ProgressReport:
    """Write progress.csv and progress.pdf for the students in `options.roster`."""
    allow_only(options, PROGRESS_OPTIONS, "Progress cannot take this.")
    _, found = _open_for_roster(options, home, listener)
    files = write_progress(found.progress, FILES, options, home=home, listener=listener)
    advice = (trouble for doubt in found.doubts() for trouble in doubt.troubles())
    return ProgressReport(found.progress, tuple(files), tuple(advice))


def draft_review(
    stored: Roster,
    found: Gathered,
    options: OptionKeys = DEFAULTS,
    listener: Listener = QUIET,
    own_questions: Sequence[Path] = (),
) -> Record:
    """Draft a review for the students whose progress was `found`, who are in the `stored` class.

    What the options leave unsaid follows the class's quizzes: their course, printout and topics.
    Any of the teacher's `own_questions` that the class has sat may be set again.
    """
    from generator.marking.needs import find_needs
    from generator.sheets import review as sheets

    _require_marks(found)
    of_class = found.progress
    quizzes = [each.summary for each in of_class.quizzes]
    usual = {
        "minutes": USUAL_MINUTES,
        "course": of_class.course,
        "printout": next((each.printout for each in reversed(quizzes) if each.printout), None),
        "skip": tuple(dict.fromkeys(tag for each in quizzes for tag in each.skip)),
    }
    unsaid = {name: value for name, value in usual.items() if getattr(options, name) is None}
    options = options.model_copy(update=unsaid)
    keyed = with_keys(stored, lasting=True)
    members = {each.key: each for each in keyed.students}
    roster = replace(keyed, students=tuple(members[s.student.key] for s in of_class.students))
    needs = [find_needs(each.parts, [each]) for each in of_class.students]
    lacking = [s.label for s, own in zip(of_class.students, needs, strict=True) if not own.parts]
    if lacking and not options.versions:
        listener.notice(f"With no marks yet, these get the class's weakest: {'; '.join(lacking)}.")
    # With one more quiz marked, even the same seed gives new numbers.
    key = f"review {make_key(*(each.key for each in quizzes))}"
    shared = find_needs(of_class.parts, of_class.students)
    return sheets.draft_review(roster, needs, shared, key, options, listener, own_questions)


def review(options: Options, listener: Listener = QUIET, *, home: Path = HOME) -> Build:
    """Save a review for `options.roster`: each student's own, or with `versions` one warm-up."""
    allow_only(options, REVIEW_OPTIONS, "A review cannot take this.")
    roster, found = _open_for_roster(options, home, listener)
    if doubts := found.doubts():
        names = "; ".join(doubt.row.label for doubt in doubts)
        cause = f"Papers from another class are left out, as they may or may not be by: {names}."
        listener.notice(f"{cause} Look at the class's progress to say who is who.")
    record = draft_review(roster, found, options, listener)
    return save(record, options.out, home=home, engine=options.engine or "auto", listener=listener)
