"""Finds a class's students among those of its quizzes, and of other classes' quizzes.

Keys settle nearly all. The matcher takes the rest, and the teacher whatever that leaves in doubt.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from generator.grouping import group_by
from generator.record.keys import make_key
from generator.students.asking import MatchDoubt, Person, Replies
from generator.students.lists import ClassList, Overlap
from generator.students.matching import KnownStudents, is_same_class, match_rows
from generator.students.names import are_alike, fold_name, labels_by_key, plain_id


@dataclass(frozen=True)
class Likeness:
    """A quiz's student, who may be the class's `member`. Its answer is kept under `id`.

    One from `elsewhere`, in another class's quiz, is more often a namesake. If that class is
    stored, it has the same question the other way round: `mirror` is its key and that one's id.
    """

    id: str
    person: Person
    member: Person
    elsewhere: bool
    mirror: tuple[str, str] | None = None


@dataclass
class Links:
    """`members` has the key in the class of each student who is surely in it, by their own key."""

    members: dict[str, str] = field(default_factory=dict)
    likenesses: list[Likeness] = field(default_factory=list)

    def settle(self, answers: Mapping[str, bool]) -> "Links":
        """Return the links with the teacher's answers, and the likenesses that are still open."""
        settled = Links(dict(self.members))
        for each in sorted(self.likenesses, key=lambda each: not answers.get(each.id)):
            key, member = each.person.student.key, each.member.student.key
            if key in settled.members or member in settled.members.values():
                continue
            if answers.get(each.id):
                settled.members[key] = member
            elif each.id not in answers:
                settled.likenesses.append(each)
        return settled


class Linker:
    """Links the quizzes of a folder to `group`, one of its `stored` classes."""

    def __init__(self, group: ClassList, stored: Sequence[ClassList]) -> None:
        self.group, self.others = group, [each for each in stored if each.key != group.key]
        self.members = {each.key: each for each in group.students}
        self.labels = labels_by_key(group.students)
        self.names = Counter(fold_name(each.name) for each in group.students)
        self._linked: dict[ClassList, Links] = {}

    def link_papers(
        self, lists: Iterable[ClassList], sat: Collection[str], among: Collection[str]
    ) -> Links:
        """Link those of a quiz's `lists` who `sat` it. Only members `among` these raise doubts."""
        found = Links()
        for links in map(self._link, lists):
            found.members |= {key: member for key, member in links.members.items() if key in sat}
            alike = (each for each in links.likenesses if each.person.student.key in sat)
            found.likenesses += (each for each in alike if each.member.student.key in among)
        return found

    def _link(self, listed: ClassList) -> Links:
        """Return who the students of one list are. A year's quizzes share a few lists."""
        if listed not in self._linked:
            is_ours = self.is_ours(listed)
            self._linked[listed] = self._link_own(listed) if is_ours else self._link_other(listed)
        return self._linked[listed]

    def is_ours(self, listed: ClassList) -> bool:
        """Say whether a list is this class's. One from before it was stored has only its names."""
        if listed.key == self.group.key or any(listed.key == each.key for each in self.others):
            return listed.key == self.group.key
        overlap = Overlap.of(self.group, listed)
        if self.group.is_called(listed.name):
            return overlap.is_most_of_one or is_same_class(self.group.students, listed.rows)
        if not overlap.is_most_of_one or overlap.has_other_ids:
            return False
        rivals = (each for each in self.others if Overlap.of(each, listed).is_most_of_both)
        return not any(Overlap.of(self.group, each).is_most_of_both for each in rivals)

    def _link_own(self, listed: ClassList) -> Links:
        names = Counter(fold_name(each.name) for each in listed.students)
        shared = {name for each in (names, self.names) for name, n in each.items() if n > 1}
        namesakes = {each.key for each in listed.students if fold_name(each.name) in shared}
        # Outside the class's own list, a namesake's first key says only where their row stood.
        keyed = (
            s for s in listed.students if listed.key == self.group.key or s.key not in namesakes
        )
        by_key = {
            member: own[0].key
            for member, own in group_by(keyed, lambda each: each.listed_as).items()
            if member in self.members and len(own) == 1
        }
        if len(by_key) == min(len(self.members), len(listed.students)):
            return Links({key: member for member, key in by_key.items()})
        keys = list(self.members)
        rows = [
            replace(r, key=by_key.get(k, "")) for r, k in zip(self.group.rows, keys, strict=True)
        ]
        found = match_rows(KnownStudents(listed.students, unsure=namesakes), rows, roster=True)
        by_label = {label: key for key, label in self.labels.items()}
        alike = [
            self._likeness(listed, each, by_label[doubt.row.label], elsewhere=False)
            for doubt in found.doubts
            for each in doubt.candidates
        ]
        return Links({key: keys[at] for at, key in found.keys.items()}, alike)

    def _link_other(self, listed: ClassList) -> Links:
        """Follow whoever has changed class: by a name and an id, or else by asking."""
        links, overlap = Links(), Overlap.of(self.group, listed)
        if overlap.is_most_of_both and any(listed.key == each.key for each in self.others):
            # The teacher keeps these two apart, though they have the same students.
            return links
        by_name = group_by(self.group.students, lambda each: fold_name(each.name))
        if not (named := [each for each in listed.students if fold_name(each.name) in by_name]):
            return links
        ids_tell, labels = self._share_numbering(listed), labels_by_key(listed.students)
        for student in named:
            members = by_name[fold_name(student.name)]
            same = [m for m in members if m.id and plain_id(m.id) == plain_id(student.id)]
            if same and ids_tell:
                links.members[student.key] = same[0].key
                continue
            person = Person(f"{labels[student.key]} ({listed.name or 'no class'})", student)
            links.likenesses += (
                self._likeness(listed, person, each.key, elsewhere=True)
                for each in members
                if not (ids_tell and each.id and student.id) or overlap.is_most_of_one
            )
        return links

    def _share_numbering(self, listed: ClassList) -> bool:
        """Say whether an id means one student in both lists. Each may count its rows from 1001."""
        ours = {plain_id(each.id): each.name for each in self.group.students if each.id}
        pairs = ((ours.get(plain_id(each.id), each.name), each.name) for each in listed.students)
        return all(one == other or are_alike(one, other) for one, other in pairs)

    def _likeness(self, of: ClassList, person: Person, member: str, *, elsewhere: bool) -> Likeness:
        id = make_key(of.key, person.student.key, member)
        ours = Person(self.labels[member], self.members[member])
        is_stored = elsewhere and any(of.key == each.key for each in self.others)
        mirror = of.key, make_key(self.group.key, member, person.student.listed_as)
        return Likeness(id, person, ours, elsewhere, mirror if is_stored else None)


def as_doubts(likenesses: Iterable[Likeness]) -> list[MatchDoubt]:
    """Return one question for each member, however many quizzes raise it."""
    return [
        MatchDoubt("", member, tuple({each.person.label: each.person for each in own}.values()))
        for member, own in group_by(likenesses, lambda each: each.member).items()
    ]


def read_answers(
    likenesses: Sequence[Likeness], kept: Mapping[str, bool], replies: Replies
) -> dict[str, bool]:
    """Return the `kept` answers, with what the replies say of these likenesses.

    "Someone else" is about a member's open questions. It takes back a yes only if it can mean
    nothing else, so a command may be given twice.
    """
    pairs = {(fold_name(old), fold_name(now)) for old, now in replies.same}
    paired, new = {old for old, _ in pairs}, set(map(fold_name, replies.new))
    answers = dict(kept)
    for member, own in group_by(likenesses, lambda each: fold_name(each.member.label)).items():
        takes_back = all(kept.get(each.id) for each in own)
        for each in own:
            if (person := fold_name(each.person.label)) in paired:
                answers[each.id] = (person, member) in pairs
            elif member in new and (takes_back or each.id not in kept):
                answers[each.id] = False
    return answers
