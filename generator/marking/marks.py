"""What marks.json holds: what students answered, and what the teacher decided.

Verdicts are not stored. They follow from these and from the edition that was sat.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json

from generator.errors import StatsheetError
from generator.marking.scanned import StrayPage
from generator.record.document import Student

FORMAT = 3
NAME = "marks.json"
# Beside marks.json: the pictures of scanned pages, and a copy of each edition that was sat.
FOLDER = Path("marking")
SCANS = FOLDER / "scans"
EDITIONS = FOLDER / "editions"
MAX_BYTES = 200_000_000

Topic = tuple[int, str, str]
"""One answer, wherever each paper prints it: its question's slot and template, and its label."""


@dataclass(frozen=True, slots=True)
class Ruling:
    """The teacher's word on one answer, which no import changes.

    `mistake` is a named mistake's id, and `ticks` are the rubric lines, or a table's cells, that
    were earned. Here and below, points are `out_of` what the part had when they were given, or
    else what it printed.
    """

    points: Decimal
    mistake: str = ""
    ticks: tuple[int, ...] = ()
    followed: bool = False
    out_of: Decimal | None = None


@dataclass(frozen=True, slots=True)
class Response:
    """A response from a file. `source` is "typed", "zipgrade" or "scan"; `place` names the file."""

    response: str
    source: str
    place: str
    out_of: Decimal | None = None


@dataclass(frozen=True, slots=True)
class AnswerEntry:
    """One answer. `entered` is the response as the teacher keyed it in, and outranks `heard`.

    `comment` holds the teacher's comments for this student, one to a line. An answer that is
    `flagged` was set aside by the teacher from a screenful, to be marked singly.

    Each scan of it adds to `crops`, and to `boxes` a close picture of its box or its bubbles.
    Unless it is `written`, the box may be empty. `likely` is the letter that a doubtful choice
    seems to be, if any, and counts for nothing until the teacher agrees. Scans that were read
    before release 0.6.0 have none of the three.
    """

    heard: tuple[Response, ...] = ()
    entered: str = ""
    ruling: Ruling | None = None
    crops: tuple[str, ...] = ()
    doubt: str = ""
    entered_out_of: Decimal | None = None
    comment: str = ""
    flagged: bool = False
    boxes: tuple[str, ...] = ()
    written: bool = False
    likely: str = ""

    @property
    def comments(self) -> list[str]:
        return [line for line in self.comment.splitlines() if line.strip()]


@dataclass(frozen=True, slots=True)
class PaperPage:
    number: int
    count: int
    place: str
    fingerprint: str
    image: str
    name_crop: str = ""
    answers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Paper:
    """The version with this `code`, from the kept `edition`, as one student handed it in.

    It has no `student` until it is matched to one. One that is `as_printed` keeps the points that
    it printed, for each question until the teacher sets them.
    """

    id: int
    edition: str
    code: str
    student: Student | None = None
    answers: dict[str, AnswerEntry] = field(default_factory=dict)
    pages: tuple[PaperPage, ...] = ()
    as_printed: bool = False

    @property
    def key(self) -> str:
        """The key of its student, or "" if it has none yet."""
        return self.student.key if self.student else ""

    def entry(self, name: str) -> AnswerEntry:
        return self.answers.get(name) or AnswerEntry()

    def page_with(self, name: str) -> PaperPage | None:
        return next((page for page in reversed(self.pages) if name in page.answers), None)

    def with_entry(self, name: str, entry: AnswerEntry) -> "Paper":
        answers, empty = {**self.answers, name: entry}, AnswerEntry()
        return replace(self, answers={key: each for key, each in answers.items() if each != empty})


@dataclass(frozen=True, slots=True)
class UndoStep:
    """How to undo one change: drop the papers with these `ids`, and put `before` back.

    `credited` is as it was before, if the change was to that. `answer` is named as on the first
    of the papers, and `screenful` says that it was shown among others.
    """

    ids: tuple[int, ...]
    before: tuple[Paper, ...]
    answer: str = ""
    credited: tuple[Topic, ...] | None = None
    screenful: bool = False


@dataclass(frozen=True, slots=True)
class ImportedFile:
    """A file of answers, by a digest of its rows, and the id of the paper that each row made."""

    name: str
    digest: str
    papers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Marks:
    """All that marks.json holds. `issued` is the last id given to a paper: none is used twice.

    Everyone gets the points of the answers that are `credited`. `aliases` are the teacher's replies
    on who is who in outside files. `earlier_scores` has those that each student has had, with their
    totals, so that a gradebook's cell can be known for one.
    """

    format: int = FORMAT
    papers: tuple[Paper, ...] = ()
    strays: tuple[StrayPage, ...] = ()
    steps: tuple[UndoStep, ...] = ()
    issued: int = 0
    credited: tuple[Topic, ...] = ()
    aliases: tuple[Student, ...] = ()
    files: tuple[ImportedFile, ...] = ()
    earlier_scores: dict[str, tuple[tuple[Decimal, Decimal], ...]] = field(default_factory=dict)


@cache
def _adapter() -> TypeAdapter[Marks]:
    return TypeAdapter(Marks)


def marks_json(marks: Marks) -> bytes:
    body = _adapter().dump_json(marks, exclude={"format"}, exclude_defaults=True)
    return b'{"format":%d%s%s' % (FORMAT, b"" if body == b"{}" else b",", body[1:])


class DamagedMarks(StatsheetError):
    """The file of marks cannot be read, or does not agree with the editions beside it."""


def parse_marks(content: bytes, path: Path, migrate: Callable[[Any], Any]) -> Marks:
    try:
        stored = from_json(content)
        if stored["format"] > FORMAT:
            cause = "This comes from a newer Statsheet. Upgrade to open it."
            raise StatsheetError(cause, place=path)
        return _adapter().validate_python(migrate(stored))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise DamagedMarks("") from error
