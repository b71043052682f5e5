"""Gathers a class's progress from the marked quizzes in a folder's history."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from generator.builds.class_notes import ClassNotes, read_class_notes
from generator.builds.classes import class_list, stored_classes
from generator.builds.folder import lock_folder
from generator.builds.history import Entry, history
from generator.builds.quizzes import is_marked
from generator.builds.summaries import first_marked, read_summary, save_summary
from generator.errors import StatsheetError
from generator.grouping import group_by
from generator.inputs.rosters.roster import Roster
from generator.marking import marks
from generator.marking.progress import MarkedQuiz, Progress, Sitting, StudentProgress
from generator.marking.summary import QuizSummary
from generator.record.file import NAME, load_record
from generator.students.asking import MatchDoubt, Replies
from generator.students.linking import Likeness, Linker, Links, as_doubts, read_answers
from generator.students.lists import ClassList
from generator.words import count_of

Step = Callable[[int, int], None]
Notify = Callable[[str], None]


@dataclass(frozen=True)
class Gathered:
    """A class's progress, and what it leaves out: any `unsure` papers, and what `notices` say.

    `answers` are the teacher's on who is who, with any just given. Of those, `mirrored` has the
    ones that another class need not ask again, by that class's key and its question's id.
    """

    progress: Progress
    unsure: Sequence[Likeness]
    answers: dict[str, bool]
    notices: Sequence[str]
    mirrored: dict[tuple[str, str], bool]

    def doubts(self, *, elsewhere: bool = True) -> list[MatchDoubt]:
        """Return the open questions, with or without those about other classes' papers."""
        return as_doubts(each for each in self.unsure if elsewhere or not each.elsewhere)


def gather_progress(
    home: Path, whole: Roster, among: Sequence[str], replies: Replies, step: Step
) -> Gathered:
    """Return the progress of those of the `whole` class whose keys are `among` these."""
    group, notices = class_list(whole), list[str]()
    linker = Linker(group, [class_list(each) for _, each in stored_classes(home)])
    linked: dict[MarkedQuiz, Links] = {}
    for quiz, class_name in _marked_quizzes(home, linker, notices.append, step):
        lists = _class_lists(quiz.summary, class_name)
        linked[quiz] = linker.link_papers(lists, {each.key for each in quiz.summary.papers}, among)
        if quiz.summary.unnamed and any(map(linker.is_ours, lists)):
            unnamed = f"{count_of(quiz.summary.unnamed, 'paper')} with no name"
            notices.append(f"“{quiz.summary.title}” has {unnamed}, which cannot count yet.")
    alike = [each for links in linked.values() for each in links.likenesses]
    kept = read_class_notes(home).get(group.key, ClassNotes()).answers
    answers = read_answers(alike, kept, replies)
    settled = {quiz: links.settle(answers) for quiz, links in linked.items()}
    sittings = _sittings(settled, linker, among, notices.append)
    listed = (linker.members[key] for key in among)
    students = [StudentProgress(s, linker.labels[s.key], sittings[s.key]) for s in listed]
    unsure = [each for links in settled.values() for each in links.likenesses]
    given = (each for each in alike if answers.get(each.id) != kept.get(each.id))
    mirrored = {each.mirror: answers[each.id] for each in given if each.mirror}
    return Gathered(Progress(group.key, group.name, students), unsure, answers, notices, mirrored)


def _sittings(
    linked: dict[MarkedQuiz, Links], linker: Linker, among: Sequence[str], notify: Notify
) -> dict[str, list[Sitting]]:
    """Return each member's papers, oldest first.

    A paper that is in several folders, as a quiz was copied or restored, counts once.
    """
    alike: dict[tuple[str, str, str], list[Sitting]] = defaultdict(list)
    for quiz in sorted(linked, key=_last_marked, reverse=True):
        for key, (paper, *others) in group_by(quiz.summary.papers, lambda each: each.key).items():
            if (member := linked[quiz].members.get(key, "")) not in among:
                continue
            if others:
                # One of them may well be a classmate's.
                whose = f"{linker.labels[member]} has several papers in “{quiz.summary.title}”"
                notify(f"{whose}, and none counts until one is left.")
            else:
                alike[member, quiz.summary.key, paper.code].append(Sitting(quiz, paper))
    found, disputed = defaultdict(list), []
    for (member, *_), copies in alike.items():
        found[member].append(counted := min(copies, key=lambda each: each.paper.open))
        disputed += [counted.quiz] if len({each.points for each in copies}) > 1 else []
    for quiz in dict.fromkeys(disputed):
        twice = f"Papers of “{quiz.summary.title}” are marked differently in another copy of it."
        notify(f"{twice} Those in {quiz.folder.name} count: delete the copy that should not.")
    return {member: sorted(found[member], key=lambda each: each.quiz.date) for member in among}


def _class_lists(summary: QuizSummary, name: str) -> list[ClassList]:
    """Return a quiz's students by their classes. With no roster, they are known to it alone."""
    classes = group_by(summary.students, lambda s: s.class_key or summary.class_key or summary.key)
    return [
        ClassList(key, name if key == summary.class_key else "", tuple(students))
        for key, students in classes.items()
    ]


def _last_marked(quiz: MarkedQuiz) -> int:
    return (quiz.folder / marks.NAME).stat().st_mtime_ns


def _marked_quizzes(
    home: Path, linker: Linker, notify: Notify, step: Step
) -> Iterator[tuple[MarkedQuiz, str]]:
    """Yield each marked quiz that can be read, with the name that its class has now."""
    entries = [each for each in history(home) if is_marked(each.folder)]
    for done, entry in enumerate(entries):
        try:
            if not (summary := read_summary(entry.folder)):
                step(done, len(entries))
                summary, others = _summarise_again(entry.folder, home)
                entries += (e for e in history(home) if e.folder in others and is_marked(e.folder))
            yield MarkedQuiz(entry.folder, first_marked(entry.folder), summary), entry.class_name
        except (StatsheetError, OSError) as error:
            if _may_be_ours(entry, linker):
                cause = error.troubles[0].cause if isinstance(error, StatsheetError) else error
                notify(f"“{entry.title}” is left out. {cause}")


def _summarise_again(folder: Path, home: Path) -> tuple[QuizSummary, list[Path]]:
    """Return the summary, and the folders of any quizzes that an old release left in with it."""
    # Imported here, as nearly every summary is up to date.
    from generator.builds.markbooks import open_markbook
    from generator.builds.migration import separate_quizzes

    others = separate_quizzes(folder, home)
    with ExitStack() as stack:
        # A folder that cannot be written to can still be read.
        with suppress(StatsheetError):
            stack.enter_context(lock_folder(folder))
        return save_summary(folder, open_markbook(folder / NAME)), others


def _may_be_ours(entry: Entry, linker: Linker) -> bool:
    with suppress(StatsheetError, OSError):
        record = load_record(entry.folder / NAME, questions=False)
        listed = ClassList(record.plan.class_key, entry.class_name, tuple(record.everyone))
        return not listed.students or linker.is_ours(listed)
    return True
