"""Gathers a class's progress from the marked quizzes in a folder's history."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from generator.builds.class_notes import read_class_notes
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
from generator.students.linking import Likeness, Linker, as_doubts
from generator.students.lists import ClassList
from generator.words import count_of

Step = Callable[[int, int], None]


@dataclass(frozen=True)
class Gathered:
    """A class's progress, and what it leaves out: any `unsure` papers, and what `notices` say.

    `answers` are the teacher's on who is who, with any just given. Some are `answered` here.
    """

    progress: Progress
    unsure: Sequence[Likeness]
    answered: Sequence[Likeness]
    answers: dict[str, bool]
    notices: Sequence[str]

    def doubts(self, *, elsewhere: bool = True, answered: bool = False) -> list[MatchDoubt]:
        """Return the open questions, with or without those on other classes and those answered."""
        asked = (*self.unsure, *(self.answered if answered else ()))
        return as_doubts(each for each in asked if elsewhere or not each.elsewhere)


def gather_progress(
    home: Path, whole: Roster, among: Sequence[str], replies: Replies, step: Step
) -> Gathered:
    """Return the progress of those of the `whole` class whose keys are `among` these."""
    group = class_list(whole)
    linker = Linker(group, [class_list(each) for _, each in stored_classes(home)])
    notes = read_class_notes(home).get(group.key)
    answers, notices = dict(notes.answers) if notes else {}, list[str]()
    sittings: dict[str, list[Sitting]] = defaultdict(list)
    unsure, answered, counted = [], [], dict[tuple[str, str, str], Sitting]()
    for quiz in _marked_quizzes(home, linker, notices.append, step):
        summary, members, alike = quiz.summary, dict[str, str](), list[Likeness]()
        papers = {paper.key: paper for paper in summary.papers}
        for links in map(linker.link, _class_lists(summary)):
            members |= links.members
            alike += (each for each in links.likenesses if each.person.student.key in papers)
        alike = [each for each in alike if each.member.student.key in among]
        answers |= {e.id: said for e in alike if (said := e.reply_in(replies)) is not None}
        for each in sorted(alike, key=lambda each: not answers.get(each.id)):
            key, member = each.person.student.key, each.member.student.key
            taken = (theirs for own, theirs in members.items() if own in papers)
            if key not in members and member not in taken:
                (answered if each.id in answers else unsure).append(each)
                members |= {key: member} if answers.get(each.id) else {}
        for key in papers.keys() & members.keys():
            # A folder that was copied by hand holds the same quiz, which counts once.
            same = counted.get(identity := (summary.key, summary.title, members[key]))
            if not same or _last_marked(same.quiz) < _last_marked(quiz):
                counted[identity] = Sitting(quiz, papers[key])
        if summary.unnamed and any(map(linker.is_ours, _class_lists(summary))):
            unnamed = count_of(summary.unnamed, "paper")
            notices.append(f"“{summary.title}” has {unnamed} with no name, which cannot count yet.")
    for (*_, member), sitting in sorted(counted.items(), key=lambda each: each[1].quiz.date):
        sittings[member].append(sitting)
    listed = (linker.members[key] for key in among)
    students = [StudentProgress(s, linker.labels[s.key], sittings[s.key]) for s in listed]
    return Gathered(Progress(group.key, group.name, students), unsure, answered, answers, notices)


def _class_lists(summary: QuizSummary) -> list[ClassList]:
    """Return a quiz's students by their classes. With no roster, they are known to it alone."""
    classes = group_by(summary.students, lambda s: s.class_key or summary.class_key or summary.key)
    return [
        ClassList(key, summary.class_name if key == summary.class_key else "", tuple(students))
        for key, students in classes.items()
    ]


def _last_marked(quiz: MarkedQuiz) -> int:
    return (quiz.folder / marks.NAME).stat().st_mtime_ns


def _marked_quizzes(
    home: Path, linker: Linker, notify: Callable[[str], None], step: Step
) -> Iterator[MarkedQuiz]:
    entries = [each for each in history(home) if is_marked(each.folder)]
    for done, entry in enumerate(entries):
        try:
            if not (summary := read_summary(entry.folder)):
                step(done, len(entries))
                summary, others = _summarise_again(entry.folder, home)
                entries += (e for e in history(home) if e.folder in others and is_marked(e.folder))
            yield MarkedQuiz(entry.folder, first_marked(entry.folder), summary)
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
