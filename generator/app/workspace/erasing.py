"""Erases a class for good. All that holds its names is found first, for the teacher to choose."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Literal

from generator.app.workspace.backup_ledger import known_by, note_erased
from generator.app.workspace.classes import class_store, read_class, stored_classes
from generator.app.workspace.data_files import data_store
from generator.app.workspace.drafts import clear_trail, read_snapshot, read_trail
from generator.app.workspace.erasing_marks import WORKBOOK, erase_students
from generator.app.workspace.own_questions import pending_path, question_store
from generator.app.workspace.trash import discard_build, erase, item_folder, list_trash
from generator.builds.class_notes import (
    ClassNotes,
    forget_class,
    notes_path,
    present_name,
    read_class_notes,
)
from generator.builds.classes import class_list
from generator.builds.finding import build_folder, editions
from generator.builds.folder import earlier_folders, replaced_quizzes
from generator.builds.history import add_to_history, history, known_folders
from generator.builds.markbooks import open_pile
from generator.builds.progress_files import erase_progress, noted_keys, written_progress
from generator.builds.quizzes import TRAIL, is_marked, quiz_files
from generator.builds.results import GRADEBOOKS
from generator.builds.results import TABLES as RESULTS
from generator.builds.stored_files import TABLES, StoredFile, private_folder
from generator.files import decode, read_bytes
from generator.held_files import (
    check_free,
    read_file,
    remove,
    unless_damaged,
)
from generator.inputs.rosters.roster import MAX_STUDENTS
from generator.inputs.tables.table import read_table
from generator.inputs.tables.upload import MAX_BYTES
from generator.marking.editions import QuizEdition, file_digest
from generator.marking.migration import upgrade_edition
from generator.record.document import Student
from generator.record.file import NAME, load_record
from generator.record.keys import make_key
from generator.sheets.enrolment import key_of_class, roster_rows
from generator.students.lists import ClassList, Overlap
from generator.students.matching import KnownStudents, StudentRow, is_same_class, match_rows
from generator.students.names import fold_name, name_words

Choice = Literal["erase", "part", "leave"]
Action = Callable[[], object]
_NAMES_SHOWN = 3
_SEARCH_GLOBS = ("[!.]*/", "[!.]*/*/", "[!.]*/*/*/")


@dataclass(frozen=True)
class ErasableItem:
    """Something that holds the class's names, or has its name. `whose` says how it stands.

    `actions` has what each choice does. That of "part" takes out the class and leaves `others`.
    """

    path: Path
    title: str
    whose: str
    usual: Choice
    actions: Mapping[str, Action]
    date: datetime | None = None
    others: str = ""

    @property
    def id(self) -> str:
        return make_key(self.path)


@dataclass(frozen=True)
class _Quiz:
    """A quiz, split into `members` of the class that is being erased, and `outsiders`.

    `known_as` has the names, past or present, that its editions have for that class.
    """

    title: str
    class_name: str
    members: list[Student]
    outsiders: list[Student]
    is_by_key: bool
    known_as: list[str]


class Erasure:
    """Erases the class of this name: the stored one, or else that of the latest quiz so named."""

    def __init__(self, home: Path, name: str) -> None:
        self.home, self.name, self.notes = home, name, read_class_notes(home)
        self.list_file: StoredFile | None = class_store(home).find_by_name(name)
        self.key, self.rows, self.listed = "", list[StudentRow](), set[str]()
        with unless_damaged():
            if self.list_file:
                roster = read_class(self.list_file)
                self.key, self.rows = key_of_class(roster), roster_rows(roster)
                self.listed = {each.key for each in roster.students}
            elif entry := next((e for e in history(home) if e.class_name == name), None):
                record = load_record(entry.folder / NAME, questions=False)
                self.key = record.plan.class_key
                self.rows = [StudentRow.of(each) for each in record.students]
        self.others = {file: each for file, each in stored_classes(home) if file != self.list_file}
        rest = self.others.values()
        self.other_keys = {key_of_class(roster) for roster in rest} - {self.key}
        self.noted = noted_keys(home, self.key, (row.name for row in self.rows), self.other_keys)
        self.noted |= {key for key, each in self.notes.items() if name in each.renamed.values()}
        self.noted -= self.other_keys
        # A list that was copied by hand has the key of the first.
        self.copies = [each for each in rest if key_of_class(each) == self.key]

    @cached_property
    def findings(self) -> list[ErasableItem]:
        """All that can be erased, starting with what goes unless the teacher objects."""
        found = [*self._find_builds(), *self._find_in_trash(), *self._find_files()]
        found += self._find_other_classes()
        found = list({each.id: each for each in (*found, *self._find_progress())}.values())
        return sorted(found, key=lambda each: each.usual == "leave")

    def carry_out(self, choices: Mapping[str, str]) -> list[ErasableItem]:
        """Erase the list and whatever was chosen, by id. Returns what was left."""
        chosen = [(each, choices.get(each.id, each.usual)) for each in self.findings]
        # Erasing cannot be taken back, so it starts only if nothing that it touches is open.
        going = [finding.path for finding, choice in chosen if choice in finding.actions]
        going += [self.list_file.path] if self.list_file else []
        check_free(*going, notes_path(self.home))
        note_erased(self.home, [known_by(path) for path in going if path.is_file()], self.key)
        # A quiz goes after the files beside it, so that it leaves no empty folder.
        for finding, choice in reversed(chosen):
            if choice in finding.actions:
                finding.actions[choice]()
        for folder in self._folders():
            if self._trail_has_names(folder):
                clear_trail(folder, self.home)
        for item in list_trash(self.home):
            if self._trail_has_names(contents := item_folder(self.home, item)):
                remove(contents / TRAIL)
        left = [finding for finding, choice in chosen if choice not in finding.actions]
        if self.noted:
            forget_class(self.home, self.noted, keep_name=bool(left))
        if self.list_file:
            remove(self.list_file.path)
        return left

    def _folders(self) -> list[Path]:
        listed = known_folders(self.home)
        # A folder that was renamed or copied by hand is not in the history.
        near = (path for steps in _SEARCH_GLOBS for path in self.home.glob(steps + NAME))
        listed += [path.parent for path in near if build_folder(path) == path.parent]
        inner = (each for folder in listed for each in replaced_quizzes(folder))
        real: dict[Path, Path] = {}
        for each in (*listed, *inner):
            real.setdefault(each.resolve(), each)
        return [each for each in real.values() if (each / NAME).is_file()]

    def _find_builds(self) -> Iterator[ErasableItem]:
        dates = {entry.folder: entry.date for entry in history(self.home)}
        for folder in self._folders():
            if not (quiz := self._read_quiz(folder)):
                continue
            erase_all = partial(self._erase_build, folder)
            finding = replace(self._quiz_item(quiz, folder, erase_all), date=dates.get(folder))
            if folder not in dates:
                finding = replace(finding, title=f"A copy of {quiz.title}")
            if not folder.resolve().is_relative_to(self.home.resolve()):
                # This folder may be a copy, whose history still lists the builds of the original.
                where = f"{finding.whose} It is outside your Statsheet folder, in {folder}."
                finding = replace(finding, whose=where, usual="leave")
            yield finding
            if quiz.members and folder != self.home:
                yield from self._tables_beside(quiz, folder)

    def _tables_beside(self, quiz: _Quiz, folder: Path) -> Iterator[ErasableItem]:
        """Yield the tables that would outlast erasing the quiz, or the class from it."""
        for each in (folder, *earlier_folders(folder)) if quiz.outsiders else (folder,):
            own = quiz_files(each)
            for path in (path for path in each.iterdir() if path.suffix.lower() in TABLES):
                title = f"{path.relative_to(folder).as_posix()}, beside {quiz.title}"
                is_result = any(map(path.match, (*RESULTS, GRADEBOOKS)))
                stays = quiz.outsiders and (path.match(GRADEBOOKS) or path.name == WORKBOOK)
                if stays or path.name not in own:
                    yield from self._search(path, title, "erase" if is_result else "leave")

    def _find_in_trash(self) -> Iterator[ErasableItem]:
        for item in list_trash(self.home):
            folder, erase_it = item_folder(self.home, item), partial(erase, self.home, item)
            title = f"{item.title}, in Deleted"
            if item.kind == "build":
                if quiz := self._read_quiz(folder):
                    yield replace(
                        self._quiz_item(quiz, folder, erase_it), title=title, date=item.date
                    )
                continue
            for path in folder.iterdir():
                is_ours = item.kind == "class" and self._is_our_list(path, item.title)
                for finding in self._search(path, title, usual="erase" if is_ours else "leave"):
                    yield replace(finding, actions={"erase": erase_it}, date=item.date)

    def _find_files(self) -> Iterator[ErasableItem]:
        for file in data_store(self.home).all():
            yield from self._search(file.path, f"The table {file.name}")
        for file in question_store(self.home).all():
            yield from self._search(file.path, f"The question {file.name}")
            yield from self._search(pending_path(file), f"Unsaved changes to {file.name}")
        for path in self.home.glob("reworded/*/*.yaml"):
            yield from self._search(path, f"Your wording of {path.stem}")
        for path in private_folder(self.home).glob("unsent-*.json"):
            yield from self._search(path, "Text that you typed but did not use", usual="erase")
        for path in self.home.iterdir():
            if path.suffix.lower() in TABLES and not (self.home / NAME).exists():
                yield from self._search(path, f"The file {path.name}")

    def _find_other_classes(self) -> Iterator[ErasableItem]:
        """Yield those that hold most of this one, or lie mostly in it. A command may store them."""
        ours = ClassList(self.key, self.name, tuple(_students(self.rows)))
        for file, roster in self.others.items():
            if Overlap.of(ours, class_list(roster)).is_most_of_one:
                named = _names(self._students_in(_searchable_text(file.path)))
                whose = f"It and its quizzes name {named}. Erase it on its own page."
                yield ErasableItem(file.path, f"The class {file.name}", whose, "leave", {})

    def _find_progress(self) -> Iterator[ErasableItem]:
        for path, is_as_written in written_progress(self.home, self.noted):
            is_inside = path.resolve().is_relative_to(self.home.resolve())
            whose = "This class’s progress." + " You have changed it since." * (not is_as_written)
            whose += "" if is_inside else f" It is outside your Statsheet folder, in {path.parent}."
            usual: Choice = "erase" if is_inside and is_as_written else "leave"
            actions = {"erase": partial(erase_progress, path, self.home)}
            yield ErasableItem(path, f"The file {path.name}", whose, usual, actions)

    def _is_our_list(self, path: Path, name: str) -> bool:
        with unless_damaged():
            roster = read_class(StoredFile(path))
            if (key := key_of_class(roster)) == self.key or key in self.other_keys:
                return key == self.key
            same = is_same_class(_students(self.rows), roster_rows(roster))
            return same and (not roster.key or fold_name(name) == fold_name(self.name))
        return False

    def _read_quiz(self, folder: Path) -> _Quiz | None:
        """Return the folder's quiz, or None if it has neither the class's students nor name."""
        loaded = []
        for path in editions(folder):
            with unless_damaged():
                record = load_record(path, questions=False)
                loaded.append((QuizEdition(file_digest(path), record), path))
        if not loaded:
            return None
        records = [upgrade_edition(*each, loaded[0][0]).record for each in loaded]
        students = {s.key: s for record in reversed(records) for s in record.everyone}
        with unless_damaged():
            if is_marked(folder):
                students = open_pile(folder / NAME).students() | students
        plans = [record.plan for record in records]
        present = [present_name(self.notes, plan.class_key, plan.class_name) for plan in plans]
        names = set(map(fold_name, present))
        listed = {student.listed_as for student in students.values()}
        has_name = fold_name(self.name) in names
        is_for_a_copy = any(
            (fold_name(copy.name) in names and not has_name)
            or len(listed & {each.key for each in copy.students}) > len(listed & self.listed)
            for copy in self.copies
        )
        keyed = (s for record in records for s in record.everyone if s.class_key == self.key != "")
        by_key = set() if is_for_a_copy else {student.key for student in keyed}
        rest = [each for each in students.values() if each.key not in by_key]
        keys = by_key | self._match_names(rest, has_name=has_name and not by_key)
        if not keys and not has_name:
            return None
        members = [each for each in students.values() if each.key in keys]
        outsiders = [each for each in students.values() if each.key not in keys]
        known_as = [p.class_name for p, now in zip(plans, present, strict=True) if now == self.name]
        return _Quiz(records[0].title, present[0], members, outsiders, bool(by_key), known_as)

    def _match_names(self, students: list[Student], *, has_name: bool) -> set[str]:
        """Return the keys of those who are on the class's list, unless they are just namesakes.

        In a quiz that `has_name` of the class, so are those whose names the list has since mended.
        """
        students = [each for each in students if each.class_key not in self.other_keys]
        if not students:
            return set()
        found = match_rows(KnownStudents(students), self.rows, roster=True)
        if 2 * len(found.keys) <= min(len(self.rows), len(students)):
            return set()
        mended = (d.candidates[0] for d in found.doubts if has_name and len(d.candidates) == 1)
        return {*found.keys.values(), *(each.student.key for each in mended)}

    def _quiz_item(self, quiz: _Quiz, folder: Path, erase_all: Action) -> ErasableItem:
        actions = {"erase": erase_all}
        marked = ", with marks" if is_marked(folder) else ""
        usual: Choice = "leave"
        others = _names(quiz.outsiders)
        is_ours = quiz.is_by_key or fold_name(quiz.class_name) == fold_name(self.name)
        if quiz.members and quiz.outsiders:
            actions["part"] = partial(self._erase_members, folder, quiz)
        if not quiz.members:
            whose = f"Another class of this name{marked}: {others or 'no names'}."
        elif is_ours and quiz.outsiders:
            whose, usual = f"Shared with others{marked}: {others}.", "part"
        elif is_ours:
            whose, usual = f"This class’s{marked}.", "erase"
        else:
            whose = f"For {quiz.class_name or 'no class'}{marked}, with the same names: "
            whose += f"{_names(quiz.members)}."
        return ErasableItem(folder, quiz.title, whose, usual, actions, others=others)

    def _erase_build(self, folder: Path) -> None:
        erase(self.home, discard_build(self.home, folder, ""))

    def _erase_members(self, folder: Path, quiz: _Quiz) -> None:
        erase_students(folder, {each.key for each in quiz.members}, self.key, *quiz.known_as)
        if folder in known_folders(self.home):
            add_to_history(self.home, folder)

    def _search(self, path: Path, title: str, usual: Choice = "leave") -> Iterator[ErasableItem]:
        """Yield an item for the file, if it names any of the class."""
        if named := self._students_in(_searchable_text(path)):
            actions = {"erase": partial(remove, path)}
            yield ErasableItem(path, title, f"It names {_names(named)}.", usual, actions)

    def _students_in(self, text: str) -> list[Student]:
        """Return the students whose names are in the text, with the surname first or last."""
        words = f" {' '.join(name_words.__wrapped__(text))} "
        named = []
        for student in {each.name: each for each in _students(self.rows)}.values():
            own = name_words(student.name)
            turns = (" ".join((*own[at:], *own[:at])) for at in range(len(own)))
            if any(f" {each} " in words for each in turns):
                named.append(student)
        # A lone first name may be any word.
        return named if len(named) > 1 or any(" " in each.name for each in named) else []

    def _trail_has_names(self, folder: Path) -> bool:
        """Say whether undo could bring the class back to a quiz that has since been another's."""
        steps = read_trail(folder).steps
        last_of_class = {step.class_name: step.revision for step in steps}
        revisions = [*last_of_class.values()] if len(last_of_class) > 1 else []
        # Another class may have had any of its names, before or since.
        names = {self.name, *self.notes.get(self.key, ClassNotes()).renamed}
        shared = [step.revision for step in steps if step.class_name in names]
        if shared and not ((quiz := self._read_quiz(folder)) and quiz.members):
            revisions += shared
        for revision in revisions:
            with suppress(OSError, EOFError):
                if self._students_in(read_snapshot(folder, revision).decode(errors="replace")):
                    return True
        return False


def _students(rows: list[StudentRow]) -> list[Student]:
    return [replace(row.student, key=str(at)) for at, row in enumerate(rows)]


def _names(students: list[Student]) -> str:
    shown, more = ", ".join(s.name for s in students[:_NAMES_SHOWN]), len(students) - _NAMES_SHOWN
    return f"{shown} and {more} more" if more > 0 else shown


def _searchable_text(path: Path) -> str:
    with unless_damaged():
        if path.suffix == ".json":
            return " ".join(chain.from_iterable(json.loads(read_file(path)).values()))
        if path.suffix.lower() in TABLES:
            with unless_damaged():
                table = read_table(path, 50 * MAX_STUDENTS, "", work_out_sums=False)
                return " ".join(cell for row in table.rows for cell in row.cells)
        return decode(read_bytes(path, MAX_BYTES), path)
    return ""
