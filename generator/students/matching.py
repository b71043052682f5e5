"""Matches the rows of an outside file to known students. Only what is certain goes unasked.

Certain is the same name with no rival, or the same id with a name that bears it out and is no
classmate's. Any other likeness is a MatchDoubt, for the teacher to settle.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from generator.errors import OPTION, StatsheetError, did_you_mean
from generator.grouping import group_by
from generator.record.document import Student
from generator.students import names
from generator.students.asking import NO_REPLIES, MatchDoubt, Person, Replies
from generator.students.names import are_alike, find_students, fold_name, plain_id, student_labels

# Shorter ids are mostly row numbers, which pass to someone else when a row is added.
_TRUE_ID = 3
_MOST_CANDIDATES = 6


@dataclass(frozen=True)
class StudentRow:
    """One row of an outside file. `key` is its student's, where something else has settled that.

    With `loose_ids`, the ids may be another program's own, so a mismatch says nothing.
    A row of answers names its `owners`, by key: who sat its copy, and whose own that is. Of several
    namesakes, it is one of the `likelier`. It may be `repeated`, as one student's second row.
    """

    name: str
    ids: tuple[str, ...] = ()
    section: str = ""
    place: str = ""
    key: str = ""
    loose_ids: bool = False
    owners: tuple[str, ...] = ()
    likelier: Collection[str] = ()
    repeated: bool = False

    @classmethod
    def of(cls, student: Student) -> "StudentRow":
        return cls(student.name, (student.id,) if student.id else (), student.section)

    @property
    def student(self) -> Student:
        return Student(self.name, self.ids[0] if self.ids else "", self.section)


@dataclass(frozen=True)
class KnownStudents:
    """The students that rows may be. The sets hold some of their keys.

    The `enrolled` have had a copy, and the `former` have none now. The `unlisted` are on no roster,
    so a row with another id or section is a namesake's. The `unsure` are never matched by their
    name alone. Each of the `aliases` is another way in which the student with its key has been
    listed; one with no key is of someone who is none of them.
    """

    students: Sequence[Student]
    former: Collection[str] = ()
    unlisted: Collection[str] = ()
    unsure: Collection[str] = ()
    aliases: Sequence[Student] = ()
    enrolled: Collection[str] = ()


@dataclass
class MatchResult:
    """Who the rows are. `keys` has each matched row's student's key, by the row's index.

    `told` are the rows that the teacher's replies settled, as someone known or someone new.
    """

    keys: dict[int, str] = field(default_factory=dict)
    doubts: list[MatchDoubt] = field(default_factory=list)
    told: set[int] = field(default_factory=set)


def count_shared(students: Sequence[Student], rows: Sequence[StudentRow]) -> tuple[int, int]:
    """Return how many names are on both sides, and how many at most could be."""
    known = Counter(fold_name(student.name) for student in students if student.name)
    listed = Counter(fold_name(row.name) for row in rows if row.name)
    return (known & listed).total(), min(known.total(), listed.total())


def match_rows(
    known: KnownStudents,
    rows: Sequence[StudentRow],
    replies: Replies = NO_REPLIES,
    *,
    roster: bool = False,
) -> MatchResult:
    """Return who each row is. A row that is neither matched nor in doubt is someone new.

    The rows of a `roster` hold nothing but who is listed, so it may renumber its students, and
    rows that read the same can be taken in order.
    """
    matcher = _Matcher(known, rows, roster)
    matcher.apply_replies(replies)
    matcher.match_by_evidence()
    matcher.match_names()
    matcher.match_aliases()
    matcher.match_ids()
    matcher.find_doubts()
    return matcher.result


def is_same_class(students: Sequence[Student], rows: Sequence[StudentRow]) -> bool:
    """Say whether most of the smaller side is, or may be, on the other."""
    found = match_rows(KnownStudents(students), rows, roster=True)
    return 2 * (len(found.keys) + len(found.doubts)) > min(len(students), len(rows))


def check_replies(replies: Replies, students: list[Student], rows: Sequence[StudentRow]) -> None:
    """Refuse a reply about a name that no row or no known student has, as it must be a slip."""
    listed = [row.student for row in rows]
    wanted = [("same", now, listed) for _, now in replies.same]
    wanted += [("new", now, listed) for now in replies.new]
    # The same command may be given again, after the name has been mended.
    pending = (old for old, now in replies.same if not _has_student(students, now))
    wanted += [("same", old, students) for old in pending]
    for option, name, among in wanted:
        if not _has_student(among, name):
            hint = did_you_mean(name, (each.name for each in among))
            who = "Nobody in the file" if among is listed else "No known student"
            raise StatsheetError(f'{who} is "{name[:120]}".{hint}', option=option)


def _has_student(students: Sequence[Student], name: str) -> bool:
    # With several files, a namesake's number is only that within their own file.
    return any(find_students(students, each) for each in (name, name.partition(" #")[0]))


class _Matcher:
    """Pairs rows with students, the surest first. `free` and `open` are those still unpaired."""

    def __init__(self, known: KnownStudents, rows: Sequence[StudentRow], roster: bool) -> None:
        self.known, self.rows, self.roster, self.result = known, rows, roster, MatchResult()
        self.free = {student.key: student for student in known.students}
        self.open = dict(enumerate(rows))
        self.new: set[int] = set()
        self.by_name = group_by(known.students, lambda s: fold_name(s.name))
        self.shared, self.most = count_shared(known.students, rows)
        self.are_renumbered = self._are_renumbered()

    @property
    def is_this_class(self) -> bool:
        return self.shared > 1 and 2 * self.shared > self.most

    @property
    def is_another_class(self) -> bool:
        return 2 * self.shared < self.most

    def _pair(self, at: int, key: str) -> None:
        self.result.keys[at] = key
        self.open.pop(at, None)
        self.free.pop(key, None)

    def _are_renumbered(self) -> bool:
        """Say whether the file is of this class, but numbers it in another way."""
        pairs = [
            (students[0], rows[0])
            for name, rows in group_by(self.rows, lambda row: fold_name(row.name)).items()
            if len(students := self.by_name.get(name, [])) == len(rows) == 1
            if students[0].id and rows[0].ids
        ]
        clashes = [(student, row) for student, row in pairs if not _is_same_id(student, row)]
        if not (clashes and self.is_this_class):
            return False
        theirs = {plain_id(each) for row in self.rows for each in row.ids[:1]}
        passed_on = any(plain_id(student.id) in theirs for student, _ in clashes)
        # In a file of answers, ids that have changed hands mean a column sorted on its own.
        return self.roster if passed_on else len(clashes) == len(pairs) > 1

    def apply_replies(self, replies: Replies) -> None:
        students, listed = self.known.students, [row.student for row in self.rows]
        for old, now in replies.same:
            olds, nows = find_students(students, old), find_students(listed, now)
            if not (olds and nows):
                continue
            _check_unique(students, olds, old, "known student")
            _check_unique(listed, nows, now, "row")
            if students[olds[0]].key not in self.free or nows[0] not in self.open:
                raise StatsheetError(f'"{old}" or "{now}" is in two pairs.', option="same")
            self._pair(nows[0], students[olds[0]].key)
            self.result.told.add(nows[0])
            if fold_name(students[olds[0]].name) != fold_name(listed[nows[0]].name):
                self.shared += 1
        self.new = {at for name in replies.new for at in find_students(listed, name)}

    def match_by_evidence(self) -> None:
        """Pair each row that its copy or its file points to one student, if nothing denies it."""
        students = {each.key: each for each in self.known.students}
        for at, row in list(self.open.items()):
            namesakes = self.by_name.get(fold_name(row.name), [])
            keys = [row.key] if row.key else []
            keys += (key for key in row.owners if _may_be(students[key], row, namesakes))
            likelier = [each.key for each in namesakes if each.key in row.likelier]
            if len(likelier) == 1 < len(namesakes) and not row.ids:
                keys += likelier
            if row.repeated:
                if row.ids and not row.loose_ids:
                    namesakes = [each for each in namesakes if _is_same_id(each, row)]
                elif any(each.key not in self.known.enrolled for each in namesakes):
                    namesakes = []
                keys += [namesakes[0].key] if len(namesakes) == 1 else []
            if keys:
                self._pair(at, keys[0])

    def match_names(self) -> None:
        for name, places in group_by(self.open, lambda at: fold_name(self.rows[at].name)).items():
            students = [s for s in self.by_name.get(name, []) if name and s.key in self.free]
            present = [s for s in students if s.key not in self.known.former]
            if self.roster and len(present) >= len(places):
                students = present
            if len(students) == len(places) == 1:
                if self._name_suffices(students[0], places[0]):
                    self._pair(places[0], students[0].key)
            elif students:
                self._match_namesakes(students, places)

    def _name_suffices(self, student: Student, at: int) -> bool:
        row = self.rows[at]
        if at in self.new and (student.key in self.known.former or not self._may_be_repeated(row)):
            return False
        if _is_same_id(student, row) and not self.are_renumbered and row.name != student.id:
            return True
        if self._is_namesake(student, row):
            return False
        if self._ids_clash(student, row) and not self.are_renumbered:
            return False
        if student.section and row.section and not self.is_this_class:
            return _is_same_section(student, row)
        return not self.is_another_class and student.key not in self.known.unsure

    def _may_be_repeated(self, row: StudentRow) -> bool:
        """Say whether a reply that the row is new may be one that has been acted on already."""
        strangers = (each for each in self.known.aliases if not each.key)
        return self.roster or _name_and_id(row.student) in map(_name_and_id, strangers)

    def _match_namesakes(self, students: list[Student], places: list[int]) -> None:
        if not self.are_renumbered:
            pairs = _unique_pairs(students, places, lambda s, at: self._owns_id(s, self.rows[at]))
            paired = {student.key for student, _ in pairs}
            left = [s for s in students if s.key not in paired and s.key not in self.known.former]
            # Where a namesake has gone and another has come, the numbers may just have moved along.
            moved = self.roster and left and len(pairs) < len(places)
            if moved and _are_ids_shifted(students, [self.rows[at] for at in places]):
                return
            for student, at in pairs:
                self._pair(at, student.key)

        def are_together(student: Student, at: int) -> bool:
            clash = self._ids_clash(student, self.rows[at]) and not self.are_renumbered
            return not clash and _is_same_section(student, self.rows[at])

        students = [each for each in students if each.key in self.free]
        places = [at for at in places if at in self.open]
        for student, at in _unique_pairs(students, places, are_together):
            self._pair(at, student.key)
        if self.roster and not self.is_another_class:
            self._match_twins([s for s in students if s.key in self.free], places)

    def _match_twins(self, students: list[Student], places: list[int]) -> None:
        """Take rows that read the same in order, if there is one for each such student."""
        bare = [at for at in places if at in self.open and not self.rows[at].ids]
        for section, own in group_by(bare, lambda at: fold_name(self.rows[at].section)).items():
            twins = [s for s in students if not s.id and fold_name(s.section) == section]
            twins = [s for s in twins if s.key not in (*self.known.former, *self.known.unsure)]
            for student, at in zip(twins, own, strict=False) if len(own) >= len(twins) else ():
                self._pair(at, student.key)

    def match_aliases(self) -> None:
        aliases = group_by(self.known.aliases, _name_and_id)
        counts = Counter(_name_and_id(row.student) for row in self.open.values())
        for at, row in list(self.open.items()):
            keys = {each.key for each in aliases.get(_name_and_id(row.student), ())}
            namesakes = self.by_name.get(fold_name(row.name), ())
            is_shared = any(not row.ids or _is_same_id(student, row) for student in namesakes)
            is_unique = len(keys) == counts[_name_and_id(row.student)] == 1
            if is_unique and not (is_shared or at in self.new):
                if (key := keys.pop()) in self.free and key not in self.known.unsure:
                    self._pair(at, key)
                elif not key:
                    self.new.add(at)

    def match_ids(self) -> None:
        numbered = group_by((s for s in self.free.values() if s.id), lambda s: plain_id(s.id))
        may_be_rows = _are_consecutive(self.known.students)
        for at, row in list(self.open.items()):
            found = {s.key: s for each in row.ids for s in numbered.get(plain_id(each), ())}
            if len(found) != 1 or at in self.new or self.are_renumbered:
                continue
            (student,) = found.values()
            is_true_id = max(len(student.id), len(row.ids[0])) >= _TRUE_ID
            is_free = fold_name(row.name) not in self.by_name
            borne_out = is_true_id and is_free and names.confirms_id(student.name, row.name)
            if may_be_rows:
                elsewhere = self.is_another_class and len(self.rows) > 2
                borne_out &= names.is_respelt(student.name, row.name) and not elsewhere
            is_confirmed = borne_out or not row.name
            if student.key in self.free and is_confirmed and self._owns_id(student, row):
                self._pair(at, student.key)

    def find_doubts(self) -> None:
        known = names.labels_by_key(self.known.students)
        listed = student_labels([row.student for row in self.rows])
        index: dict[Hashable, list[Student]] = defaultdict(list)
        for student in self.free.values():
            for clue in _clues(student.name, [student.id]):
                index[clue].append(student)
        near = {
            at: list({s.key: s for c in _clues(row.name, row.ids) for s in index[c]}.values())
            for at, row in self.open.items()
        }
        by_id = {at: [s for s in near[at] if _is_same_id(s, row)] for at, row in self.open.items()}
        # Two classes may both number their students from 1001.
        are_few = sum(map(bool, by_id.values())) <= max(1, len(self.result.keys))
        ids_tell = are_few and not self.are_renumbered
        for at, row in self.open.items():
            alike = [s for s in near[at] if are_alike(s.name, row.name)]
            alike = [s for s in alike if not self._is_namesake(s, row)]
            alike.sort(key=lambda student: fold_name(student.name) != fold_name(row.name))
            found = list(dict.fromkeys(alike + by_id[at] if ids_tell else alike))[:_MOST_CANDIDATES]
            if at in self.new:
                self.result.told.add(at)
            elif found:
                people = tuple(Person(known[student.key], student) for student in found)
                doubt = MatchDoubt(row.place, Person(listed[at], row.student), people)
                self.result.doubts.append(doubt)

    def _owns_id(self, student: Student, row: StudentRow) -> bool:
        """Say whether the row has the student's id, and could not be from when another had it."""
        earlier = (each for each in self.known.aliases if each.key not in ("", student.key))
        rivals = (s for s in earlier if not row.name or fold_name(s.name) == fold_name(row.name))
        return _is_same_id(student, row) and not any(_is_same_id(each, row) for each in rivals)

    def _ids_clash(self, student: Student, row: StudentRow) -> bool:
        counts = not row.loose_ids or student.key in self.known.unlisted
        return counts and bool(student.id and row.ids) and not _is_same_id(student, row)

    def _is_namesake(self, student: Student, row: StudentRow) -> bool:
        """Say whether the row is surely someone else's, however like the name."""
        if student.key not in self.known.unlisted or _is_same_id(student, row):
            return False
        elsewhere = bool(student.section and row.section) and not _is_same_section(student, row)
        return not self.roster and (self._ids_clash(student, row) or elsewhere)


def _may_be(student: Student, row: StudentRow, namesakes: Sequence[Student]) -> bool:
    if not row.name:
        return not row.ids or _is_same_id(student, row)
    return student in namesakes if namesakes else are_alike(student.name, row.name)


def _is_same_id(student: Student, row: StudentRow) -> bool:
    return bool(student.id) and plain_id(student.id) in map(plain_id, row.ids)


def _is_same_section(student: Student, row: StudentRow) -> bool:
    return bool(student.section) and fold_name(student.section) == fold_name(row.section)


def _name_and_id(student: Student) -> tuple[str, str]:
    return fold_name(student.name), plain_id(student.id)


def _are_consecutive(students: Sequence[Student]) -> bool:
    numbers = {int(each.id) for each in students if each.id.isdecimal()}
    return 2 * sum(number + 1 in numbers for number in numbers) > len(students)


def _are_ids_shifted(students: Sequence[Student], rows: Sequence[StudentRow]) -> bool:
    """Say whether these namesakes' ids are each one more, or each one less, than they were."""
    ids = [s.id for s in students], [row.student.id for row in rows]
    if not all(each.isdecimal() for side in ids for each in side):
        return False
    old, new = (sorted(map(int, side)) for side in ids)
    return any([each + step for each in old] == new for step in (-1, 1))


def _clues(name: str, ids: Iterable[str]) -> list[Hashable]:
    """Return what alike names have in common, so that a large file is not compared pair by pair."""
    words = names.name_words(name)
    numbers = [word for word in words if word.isdigit()]
    ends = [end for word in words for end in (word[:2], f"-{word[-2:]}")]
    return [*(numbers or ends), *(("id", plain_id(each)) for each in ids if each)]


def _unique_pairs(
    students: Sequence[Student], places: Sequence[int], fit: Callable[[Student, int], bool]
) -> list[tuple[Student, int]]:
    """Return the pairs that fit each other and nobody else."""
    pairs = [(student, at) for student in students for at in places if fit(student, at)]
    keys, rows = Counter(student.key for student, _ in pairs), Counter(at for _, at in pairs)
    return [(student, at) for student, at in pairs if keys[student.key] == rows[at] == 1]


def _check_unique(students: Sequence[Student], found: Sequence[int], text: str, what: str) -> None:
    if len(found) > 1:
        labels = student_labels(students)
        remedy = f"Give {OPTION} one of these: {'; '.join(labels[at] for at in found)}."
        raise StatsheetError(f'More than one {what} is "{text}".', option="same", remedy=remedy)
