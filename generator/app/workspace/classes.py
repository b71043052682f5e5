"""A teacher's classes, kept under classes/ as rosters that the command line reads too."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.app.workspace.class_changes import class_changes
from generator.app.workspace.drafts import Draft
from generator.app.workspace.trash import discard_file, item_folder, list_trash
from generator.builds.class_notes import class_name_of as class_name_of
from generator.builds.class_notes import note_new_name, notes_path
from generator.builds.classes import class_store as class_store
from generator.builds.classes import read_class as read_class
from generator.builds.classes import stored_classes as stored_classes
from generator.builds.classes import with_keys as with_keys
from generator.builds.finding import editions
from generator.builds.history import history
from generator.builds.moving import move_file
from generator.builds.stored_files import MAX_NAME, STORE_LOCK, StoredFile, file_stem
from generator.errors import StatsheetError
from generator.held_files import check_free, read_file
from generator.inputs.rosters.roster import Enrolled, Roster, read_roster
from generator.inputs.rosters.saving import roster_csv
from generator.inputs.tables.rows import tidy_text
from generator.inputs.tables.upload import Upload
from generator.record.document import Record, Student
from generator.record.file import NAME, load_record
from generator.sheets.enrolment import is_for_class, key_of_class, roster_rows
from generator.students.asking import Replies, Unsure
from generator.students.matching import KnownStudents, count_shared, match_rows
from generator.students.names import fold_name


def save_class(home: Path, roster: Roster, name: str = "") -> StoredFile:
    """Store a new class: only its names, ids, sections and the four accommodations."""
    with STORE_LOCK:
        _check_name_is_free(home, name)
        students = tuple(replace(each, key="") for each in roster.students)
        keyed = with_keys(replace(roster, students=students, key=secrets.token_hex(6)))
        name = name.strip() or roster.name[:MAX_NAME]
        return class_store(home).add(name, ".csv", roster_csv(keyed))


def _check_name_is_free(home: Path, name: str, own: StoredFile | None = None) -> None:
    if class_store(home).find_by_name(name) not in (None, own):
        raise StatsheetError(f'You have a class called "{name}" already.', option="name")


def name_for_section(roster: Roster) -> str:
    """Return a name from the one section that all are in, such as "Period 3", or else ""."""
    section, *others = {each.section for each in roster.students}
    return "" if others else f"Period {section}" if section.isdecimal() else section


def rename_class(home: Path, file: StoredFile, name: str) -> StoredFile:
    """Rename the list, and note the new name for its quizzes, whose records do not change."""
    with STORE_LOCK:
        _check_name_is_free(home, name, file)
        renamed = StoredFile(file.path.with_stem(file_stem(name)))
        keys = {key_of_class(read_class(file)), *_keys_on_quizzes(home, file)}
        check_free(notes_path(home))
        move_file(file.path, renamed.path)
        note_new_name(home, keys, file.name, renamed.name)
        return renamed


def _keys_on_quizzes(home: Path, file: StoredFile) -> Iterator[str]:
    """Yield the class's key on each of its quizzes. One from another roster file has its own."""
    folders = [entry.folder for entry in history(home) if entry.class_name == file.name]
    folders += (item_folder(home, item) for item in list_trash(home) if item.classes)
    for folder in folders:
        with suppress(StatsheetError):
            record = load_record(folder / NAME, questions=False)
            if (found := find_class(home, record)) and found[0] == file:
                yield record.plan.class_key


def change_class(
    home: Path, file: StoredFile, change: Callable[[list[Enrolled]], Sequence[Enrolled]]
) -> StoredFile:
    """Apply `change` to the students and save them, unless the list would not read back whole."""
    with STORE_LOCK:
        before = read_class(file)
        keyed = with_keys(before)
        students = tuple(change(list(keyed.students)))
        if not students:
            raise StatsheetError("A class needs at least one student.")
        if not all(each.name.strip() for each in students):
            raise StatsheetError("Every student needs a name.")
        holders: dict[tuple[str, bool], Enrolled] = {}
        for each in (each for each in students if each.id):
            first = holders.setdefault((fold_name(each.id), each.has_other_id), each)
            if first is not each:
                cause = f"{first.name} and {each.name} would both have the ID {each.id}."
                raise StatsheetError(cause, remedy="Change it, or remove whoever has left.")
        students = tuple(replace(each, name=tidy_text(each.name)) for each in students)
        content = roster_csv(with_keys(replace(keyed, students=students)))
        if len(read_roster(Upload(file.name, content)).students) != len(students):
            raise StatsheetError("That would not be read as a student's name.")
        check_free(file.path)
        if read_file(file.path) != roster_csv(before):
            # A gradebook that the teacher put here by hand holds more than the list.
            discard_file(home, file, "class", copy=file.path.suffix == ".csv")
        return StoredFile(file.path.with_suffix(".csv")).write(content)


def add_students(students: Sequence[Enrolled], listed: Roster, replies: Replies) -> list[Enrolled]:
    """Return the students, and then the newcomers in `listed`. Raises Unsure if any may not be.

    Those on both take the listed id if they have none, or if a newcomer has been given one of
    theirs. Where the class is all in one period, newcomers join it.
    """
    known = [Student(s.name, s.id, s.section, str(at)) for at, s in enumerate(students)]
    rows = roster_rows(listed)
    # A name that is typed in alone is as likely a namesake's as a slip.
    unsure = {each.key for each in known} if count_shared(known, rows)[0] < 2 else set()
    found = match_rows(KnownStudents(known, unsure=unsure), rows, replies, roster=True)
    if found.doubts:
        raise Unsure(found.doubts)
    sections = {each.section for each in students}
    shared = sections.pop() if len(sections) == 1 else ""
    new = (each for at, each in enumerate(listed.students) if at not in found.keys)
    result = [*students, *(replace(each, section=each.section or shared, key="") for each in new)]
    ids = [each.id for each in result if each.id]
    for at, key in found.keys.items():
        row, student = listed.students[at], result[int(key)]
        if row.id and (len(set(ids)) < len(ids) or not student.id):
            result[int(key)] = replace(student, id=row.id, identity=row.identity)
    return result


def find_class(home: Path, record: Record) -> tuple[StoredFile, Roster] | None:
    """Return the stored class that a quiz is for: that of its key, or of its name and students."""
    with suppress(StatsheetError):
        file = class_store(home).find_by_name(class_name_of(home, record))
        if file and is_class_of(home, record, roster := read_class(file)):
            return file, roster
    keyed = (each for each in stored_classes(home) if each[1].key == record.plan.class_key != "")
    return next(keyed, None)


def is_class_of(home: Path, record: Record, roster: Roster) -> bool:
    """Whether the quiz is for this class. Two stored classes are never one, however alike."""
    if key_of_class(roster) == record.plan.class_key:
        return True
    others = (each.key for _, each in stored_classes(home) if each.key)
    return is_for_class(record, roster) and record.plan.class_key not in others


def is_dealt_to(record: Record, roster: Roster) -> bool:
    """Whether each student in the list has a copy as they now need it, and nobody else has one."""
    return not class_changes(record, roster)


def was_printed_for_another(home: Path, draft: Draft, roster: Roster) -> bool:
    """Whether an edition was printed for another class, whose folder must not be taken over."""
    paths = editions(draft.folder)[0 if draft.is_printed else 1 :]
    printed = (load_record(path, questions=False) for path in paths)
    return any(each.students and not is_class_of(home, each, roster) for each in printed)
