"""The folder's classes, as rosters under classes/, which the command and the browser share."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from generator.builds.stored_files import TABLES, FileStore, StoredFile
from generator.held_files import unless_damaged
from generator.inputs.rosters.roster import Roster, read_roster
from generator.record.document import Student
from generator.record.keys import make_key, student_keys
from generator.sheets.enrolment import key_of_class, roster_rows
from generator.students.lists import ClassList


def class_store(home: Path) -> FileStore:
    return FileStore(home, "classes", TABLES)


def read_class(file: StoredFile) -> Roster:
    return replace(read_roster(file.path), name=file.name)


def stored_classes(home: Path) -> Iterator[tuple[StoredFile, Roster]]:
    """Yield each class whose list makes sense."""
    for file in class_store(home).all():
        with unless_damaged():
            yield file, read_class(file)


def with_keys(roster: Roster, *, lasting: bool = False) -> Roster:
    """Return the roster with a key for everyone. An unkeyed one takes those its quizzes have.

    A row that has lost its key gets a new one, unless it must be `lasting` without being saved.
    """
    first = student_keys(row.student for row in roster_rows(roster))
    spare = (make_key(key) if lasting else secrets.token_hex(6) for key in first)
    keys = spare if roster.key else first
    students = (replace(s, key=s.key or key) for s, key in zip(roster.students, keys, strict=True))
    return replace(roster, key=key_of_class(roster), students=tuple(students))


def class_list(roster: Roster) -> ClassList:
    keyed = with_keys(roster, lasting=True)
    students = tuple(Student(s.name, s.id, s.section, s.key) for s in keyed.students)
    return ClassList(keyed.key, keyed.name, students)
