"""A teacher's classes, kept under classes/ as rosters that the command line reads too."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.app.workspace.drafts import Draft
from generator.app.workspace.stored_files import CHANGING, MAX_NAME, TABLES, Kept, Shelf, file_stem
from generator.app.workspace.trash import discard_file
from generator.builds.finding import editions
from generator.errors import StatsheetError
from generator.inputs.rosters.roster import Enrolled, Roster, read_roster
from generator.inputs.rosters.saving import roster_csv
from generator.inputs.tables.rows import tidy
from generator.inputs.tables.upload import Upload
from generator.record.document import Copy, Record, Student
from generator.record.file import load_record
from generator.record.keys import student_keys
from generator.sheets.enrolment import is_for, key_of_class, rows_of
from generator.students.asking import Replies, Unsure
from generator.students.matching import Known, match, shared_names
from generator.students.names import folded


def class_shelf(home: Path) -> Shelf:
    return Shelf(home, "classes", TABLES)


def read_class(kept: Kept) -> Roster:
    return replace(read_roster(kept.path), name=kept.name)


def stored_classes(home: Path) -> Iterator[tuple[Kept, Roster]]:
    """Yield each class whose list can be read."""
    for kept in class_shelf(home).all():
        with suppress(StatsheetError):
            yield kept, read_class(kept)


def _with_keys(roster: Roster) -> Roster:
    """Return the list with a key for everyone. One with none takes those that its quizzes have."""
    first = student_keys(row.student for row in rows_of(roster))
    keys = (secrets.token_hex(6) if roster.key else key for key in first)
    students = (replace(s, key=s.key or key) for s, key in zip(roster.students, keys, strict=True))
    return replace(roster, key=key_of_class(roster), students=tuple(students))


def keep_class(home: Path, roster: Roster, name: str = "") -> Kept:
    """Only names, ids, sections and the three accommodations are kept of the teacher's file."""
    shelf = class_shelf(home)
    with CHANGING:
        if name.strip() and shelf.named(name):
            raise _taken(name)
        students = tuple(replace(each, key="") for each in roster.students)
        content = roster_csv(
            _with_keys(replace(roster, students=students, key=secrets.token_hex(6)))
        )
        return shelf.add(name.strip() or roster.name[:MAX_NAME], ".csv", content)


def _taken(name: str) -> StatsheetError:
    return StatsheetError(f'You have a class called "{name}" already.', option="name")


def rename_class(home: Path, kept: Kept, name: str) -> Kept:
    with CHANGING:
        if class_shelf(home).named(name) not in (None, kept):
            raise _taken(name)
        return Kept(kept.path.rename(kept.path.with_name(file_stem(name) + kept.path.suffix)))


def change_class(
    home: Path, kept: Kept, change: Callable[[list[Enrolled]], Sequence[Enrolled]]
) -> Kept:
    """Refuses a list that would not read back whole."""
    with CHANGING:
        before = read_class(kept)
        keyed = _with_keys(before)
        students = tuple(change(list(keyed.students)))
        if not students:
            raise StatsheetError("A class needs at least one student.")
        if not all(each.name.strip() for each in students):
            raise StatsheetError("Every student needs a name.")
        holders: dict[tuple[str, bool], Enrolled] = {}
        for each in (each for each in students if each.id):
            if (
                first := holders.setdefault((folded(each.id), each.has_other_id), each)
            ) is not each:
                cause = f"{first.name} and {each.name} would both have the ID {each.id}."
                raise StatsheetError(cause, remedy="Change it, or remove whoever has left.")
        students = tuple(replace(each, name=tidy(each.name)) for each in students)
        content = roster_csv(_with_keys(replace(keyed, students=students)))
        if len(read_roster(Upload(kept.name, content)).students) != len(students):
            raise StatsheetError("That would not be read as a student's name.")
        if kept.path.read_bytes() != roster_csv(before):
            # A gradebook that the teacher put here by hand holds more than the list.
            discard_file(home, kept, "class", copy=kept.path.suffix == ".csv")
        return Kept(kept.path.with_suffix(".csv")).write(content)


def add_students(students: Sequence[Enrolled], listed: Roster, replies: Replies) -> list[Enrolled]:
    """Return the students, and then the newcomers in `listed`. Raises Unsure if any may not be.

    Those on both take the listed id if they have none, or if a newcomer has been given one of
    theirs. Where the class is all in one period, newcomers join it.
    """
    known = [Student(s.name, s.id, s.section, str(at)) for at, s in enumerate(students)]
    rows = rows_of(listed)
    # A name that is typed in alone is as likely a namesake's as a slip.
    unsure = {each.key for each in known} if shared_names(known, rows)[0] < 2 else set()
    found = match(Known(known, unsure=unsure), rows, replies, roster=True)
    if found.doubts:
        raise Unsure(found.doubts)
    sections = {each.section for each in students}
    shared = sections.pop() if len(sections) == 1 else ""
    new = (each for at, each in enumerate(listed.students) if at not in found.keys)
    result = [*students, *(replace(each, section=each.section or shared, key="") for each in new)]
    ids = [each.id for each in result if each.id]
    for at, key in found.keys.items():
        if (row := listed.students[at]).id and (
            len(set(ids)) < len(ids) or not result[int(key)].id
        ):
            result[int(key)] = replace(result[int(key)], id=row.id, identity=row.identity)
    return result


def class_of(home: Path, record: Record) -> tuple[Kept, Roster] | None:
    """Return the stored class that a quiz is for: that of its key, or of its name and students."""
    with suppress(StatsheetError):
        kept = class_shelf(home).named(record.plan.class_name)
        if kept and is_class_of(home, record, roster := read_class(kept)):
            return kept, roster
    keyed = (each for each in stored_classes(home) if each[1].key == record.plan.class_key != "")
    return next(keyed, None)


def is_class_of(home: Path, record: Record, roster: Roster) -> bool:
    """Two stored classes are never one, however many students they share."""
    if key_of_class(roster) == record.plan.class_key:
        return True
    others = (each.key for _, each in stored_classes(home) if each.key)
    return is_for(record, roster) and record.plan.class_key not in others


def _needs(copy: Copy) -> tuple[bool, ...]:
    return copy.needs_large_print, copy.extra_space, copy.fewer_choices


def is_dealt_to(record: Record, roster: Roster) -> bool:
    """Whether each student in the list has a copy as they now need it, and nobody else has one."""
    keyed = roster.key == record.plan.class_key and all(each.key for each in roster.students)
    has = [
        (s.name, s.id, s.section, keyed and s.listed_as, *_needs(copy))
        for copy in record.copies
        if (s := copy.student)
    ]
    wanted = [(s.name, s.id, s.section, keyed and s.key, *s.needs) for s in roster.students]
    return sorted(has) == sorted(wanted)


def was_printed_for_another(home: Path, draft: Draft, roster: Roster) -> bool:
    """If so, this class gets a build of its own: one class never takes over another's folder."""
    paths = editions(draft.folder)[0 if draft.printed else 1 :]
    printed = (load_record(path, questions=False) for path in paths)
    return any(each.students and not is_class_of(home, each, roster) for each in printed)
