"""The question that is put to a teacher when a row may or may not be someone known."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.errors import OPTION, StatsheetError, Trouble
from generator.record.document import Student

_MOST_SHOWN = 20


@dataclass(frozen=True)
class Replies:
    """What the teacher has said. `same` pairs a known student with a row; `new` names rows."""

    same: tuple[tuple[str, str], ...] = ()
    new: tuple[str, ...] = ()

    @classmethod
    def parse(
        cls, same: Sequence[str] | None, new: Sequence[str] | None, option: str = "same"
    ) -> "Replies":
        """Return the replies in these texts. Each of `same` is "OLD=NEW"."""
        pairs = []
        for text in same or ():
            # The first sign may open a name, as in "=Lou".
            split = text.find("=", 1)
            old, now = text[:split].strip(), text[split + 1 :].strip()
            if split < 0 or not (old and now):
                remedy = f'Give {OPTION} the two with "=" between them, as "Jon Roy=John Roy".'
                cause = f'"{text[:120]}" is not a pair.'
                raise StatsheetError(cause, option=option, remedy=remedy)
            pairs.append((old, now))
        return cls(tuple(pairs), tuple(each.strip() for each in new or ()))


NO_REPLIES = Replies()


@dataclass(frozen=True)
class Person:
    """A student, and the `label` by which a reply names them."""

    label: str
    student: Student

    @property
    def description(self) -> str:
        facts = (self.student.id and f"id {self.student.id}", self.student.section)
        shown = ", ".join(filter(None, facts))
        return f"{self.label} ({shown})" if shown and "(" not in self.label else self.label


@dataclass(frozen=True)
class MatchDoubt:
    """The row at `place` in an outside file, and the known students who it may be."""

    place: str
    row: Person
    candidates: tuple[Person, ...]

    def troubles(self) -> list[Trouble]:
        known = " or ".join(each.description for each in self.candidates)
        pairs = " or ".join(f'"{each.label}={self.row.label}"' for each in self.candidates)
        question = f"Is {self.row.description} the same student as {known}?"
        if known == self.row.description:
            question += " This may be another class, with a namesake in it."
        return [
            Trouble(question, self.place),
            Trouble("", "", "same", f"If so, add {OPTION} {pairs}."),
            Trouble("", "", "new", f'If it is someone else, add {OPTION} "{self.row.label}".'),
        ]


class Unsure(StatsheetError):
    """Some rows may or may not be students who are known already. Nothing was changed."""

    def __init__(self, doubts: Sequence[MatchDoubt]) -> None:
        super().__init__("")
        self.doubts = tuple(doubts)
        shown = [trouble for doubt in doubts[:_MOST_SHOWN] for trouble in doubt.troubles()]
        if (more := len(doubts) - _MOST_SHOWN) > 0:
            shown.append(Trouble(f"There are {more:,} more like these."))
        self.troubles = (*shown, Trouble("Nothing was changed."))
