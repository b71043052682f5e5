"""Says whose each row of a file of answers is, or stops to ask."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from generator.errors import OPTION, StatsheetError, Trouble
from generator.grouping import group_by
from generator.inputs.responses.sheet import ResponseRow, ResponseSheet
from generator.inputs.rosters.names import to_first_last
from generator.marking.editions import bare_code, is_code, is_version
from generator.marking.marks import Paper
from generator.marking.papers import Pile
from generator.record.document import Student, Version
from generator.students import matching
from generator.students.asking import Replies, Unsure
from generator.students.matching import MatchResult, StudentRow, count_shared
from generator.students.names import fold_name, labels_by_key

# The least share of its responses that a corrected file has in common with the first.
_UNCHANGED = 0.8

# A unique version, and the key of its student.
OwnedCopy = tuple[Version, str]


class OthersCopy(StatsheetError):
    """Rows with one student's name and another's copy. `pairs` has each name, code and owner."""

    def __init__(self, rows: Sequence[tuple[str, str, str, str]]) -> None:
        super().__init__("")
        self.pairs = [row[1:] for row in rows]
        troubles = []
        for place, name, code, owner in rows[:20]:
            cause = f"Copy {code} is {owner}’s, but the row is {name}’s."
            remedy = f'If {name} sat that copy, add {OPTION} "{name}={code}".'
            troubles.append(Trouble(cause, place, "sat", remedy))
        self.troubles = (*troubles, Trouble("Otherwise, see that no column was sorted on its own."))


class Register:
    """The students whom a pile knows, for the rows of outside files to be matched to."""

    def __init__(self, pile: Pile) -> None:
        self.pile, self.students = pile, pile.students()
        self.labels = labels_by_key(self.students.values())
        self.by_name = group_by(self.students.values(), lambda student: fold_name(student.name))
        self._by_label = {fold_name(label): key for key, label in self.labels.items()}
        self.enrolled = {key for edition in pile.editions.values() for key in edition.dealt}

    def make_row(self, name: str, ids: Sequence[str], section: str, place: str) -> StudentRow:
        """Return a row, whose name may be "Last, First", or a namesake's as the paper prints it."""
        if fold_name(name) in self.by_name:
            return StudentRow(name, tuple(ids), section, place)
        if key := self._by_label.get(fold_name(name)) if name else "":
            return StudentRow(self.students[key].name, tuple(ids), section, place, key)
        return StudentRow(to_first_last(name) or name, tuple(ids), section, place)

    def rows_of(self, sheet: ResponseSheet) -> list[StudentRow]:
        return [
            replace(self.make_row(r.name, r.ids, r.section, r.place), loose_ids=r.has_loose_ids)
            for r in sheet.rows
        ]

    def rename(self, key: str, name: str) -> None:
        """Mend the name of a student who is known only by their papers. The old one still fits."""
        was = self.students[key]
        is_listed = any(key in edition.students for edition in self.pile.editions.values())
        if name and name != was.name and not is_listed:
            self.pile.aliases.append(was)
            self.students[key] = replace(was, name=name)
            for paper in self.pile.papers_of(key):
                self.pile.put(replace(paper, student=self.students[key]))

    def match(
        self, rows: Sequence[StudentRow], replies: Replies, *, unsure: bool = False
    ) -> MatchResult:
        """Match the rows, and keep whatever the teacher's replies have settled."""
        pile, everyone = self.pile, [*self.students.values()]
        unlisted = self.students.keys() - self.enrolled - pile.current.students.keys()
        earlier = [s for edition in pile.editions.values() for s in edition.students.values()]
        known = matching.KnownStudents(
            everyone,
            former=self.students.keys() - pile.current.dealt.keys() - unlisted,
            unlisted=unlisted,
            unsure=self.students.keys() if unsure else (),
            aliases=[*pile.aliases, *(s for s in earlier if s != self.students[s.key])],
            enrolled=self.enrolled,
        )
        found = matching.match_rows(known, rows, replies)
        for at in found.told:
            alias = replace(rows[at].student, key=found.keys.get(at, ""))
            pile.aliases = [*(a for a in pile.aliases if a != replace(alias, key=a.key)), alias]
        return found


def students_of_rows(
    pile: Pile, sheet: ResponseSheet, replies: Replies, read: Mapping[int, Paper]
) -> list[Student | None]:
    """Return each row's student, who may be new, or None for a row that names nobody.

    `read` has the paper that a row made when this file was read before, by its place in the file.
    """
    register = Register(pile)
    copies = {bare_code(version.code): (version, key) for _, version, key in pile.unique_copies()}
    owned = [copies.get(bare_code(row.copy)) for row in sheet.rows]
    rows = register.rows_of(sheet)
    repeats = Counter(fold_name(row.name) for row in rows)
    # With no roster, a student who gave only an id is known by that.
    called_by_id = {each.id for each in register.students.values() if each.name == each.id}
    for at, row in enumerate(rows):
        if not row.name and row.ids and row.ids[0] in called_by_id:
            rows[at] = replace(row, name=row.ids[0])
    # With no roster, the next class may hold a namesake.
    unsure = not register.enrolled and not _is_correction(register, sheet, rows, replies)
    # Of two namesakes, a corrected file means the one whom it had before.
    before = set() if register.enrolled or unsure else _earlier_classmates(pile, rows)
    for at, (row, answered, copy) in enumerate(zip(rows, sheet.rows, owned, strict=True)):
        repeated = repeats[fold_name(row.name)] > 1
        holders = set() if copy else _find_holders(register, row, answered.copy, sheet.source)
        rows[at] = replace(
            row,
            key=read[at].key if at in read else row.key,
            owners=(pile.holder(*copy), copy[1]) if copy else (),
            likelier=holders or (() if repeated else before),
            repeated=repeated,
        )
    found = register.match(rows, replies, unsure=unsure)
    if found.doubts:
        raise Unsure(found.doubts)
    for at in found.told & found.keys.keys():
        register.rename(found.keys[at], rows[at].name)
    students: list[Student | None] = []
    new: dict[object, Student] = {}
    for at, row in enumerate(rows):
        if at in found.keys or not (row.name or row.ids):
            students.append(register.students.get(found.keys.get(at, "")))
            continue
        details = replace(row.student, name=row.name or row.ids[0])
        student = pile.new_student(details, taken=[each.key for each in new.values()])
        students.append(new.setdefault(details if row.ids else at, student))
    _refuse_others_copies(register, zip(sheet.rows, students, owned, strict=True))
    return students


def _earlier_classmates(pile: Pile, rows: Sequence[StudentRow]) -> set[str]:
    """Return the keys of those in the earlier file that has most of these rows' names."""
    papers = ([pile.papers[id] for id in f.papers if id in pile.papers] for f in pile.files)
    files = ([paper.student for paper in each if paper.student] for each in papers)
    nearest = max(files, key=lambda students: count_shared(students, rows)[0], default=[])
    shared, _ = count_shared(nearest, rows)
    return {each.key for each in nearest} if 2 * shared > len(rows) else set()


def _is_correction(
    register: Register, sheet: ResponseSheet, rows: Sequence[StudentRow], replies: Replies
) -> bool:
    """Say whether the file has most of its names again, and changes few of their responses."""
    shared, most = count_shared([*register.students.values()], rows)
    shared += sum(fold_name(old) != fold_name(new) for old, new in replies.same)
    agreeing = [
        answered.responses[name] == heard.response
        for row, answered in zip(rows, sheet.rows, strict=True)
        for student in register.by_name.get(fold_name(row.name), [])
        if len(register.by_name[fold_name(row.name)]) == 1
        for paper in register.pile.papers_of(student.key)
        for name, entry in paper.answers.items()
        for heard in entry.heard
        if name in answered.responses and heard.source == sheet.source
    ]
    return shared > 1 and 4 * shared >= 3 * most and sum(agreeing) >= _UNCHANGED * len(agreeing)


def _find_holders(register: Register, row: StudentRow, letter: str, source: str) -> set[str]:
    """Return the keys of those among the row's namesakes who were dealt its lettered version."""
    keys = {student.key for student in register.by_name.get(fold_name(row.name), [])}
    if len(keys) < 2 or row.section or not keys <= register.enrolled:
        return set()
    return {
        key
        for key in keys
        for edition in register.pile.editions.values()
        if (own := register.pile.version_for(key, edition))
        and is_version(letter, own, numbers=source == "zipgrade")
    }


def _refuse_others_copies(
    register: Register, rows: Iterable[tuple[ResponseRow, Student | None, OwnedCopy | None]]
) -> None:
    """Refuse the rows with a classmate's copy, unless the teacher has said that they sat it."""
    pile, labels, wrong = register.pile, register.labels, []
    for row, student, copy in rows:
        if not (copy and student) or student.key == copy[1]:
            continue
        sat = (pile.version_for(student.key, edition) for edition in pile.editions.values())
        if not any(version and is_code(row.copy, version.code) for version in sat):
            name = labels.get(student.key, student.name)
            wrong.append((row.place, name, copy[0].code, labels[copy[1]]))
    if wrong:
        raise OthersCopy(wrong)
