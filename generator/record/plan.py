"""The plan and options behind a Record: all that an edit needs to draw one more question."""

from dataclasses import dataclass, field
from decimal import Decimal

# The key of a plan that shows one template, and is no quiz.
PREVIEW = "preview"


@dataclass(frozen=True, slots=True)
class KeptFile:
    """A file as it was when a question was set from it.

    `name` is its path from the template's folder or, if it is `shipped`, from that of the bank.
    """

    name: str
    content: bytes
    shipped: bool = False


@dataclass(frozen=True, slots=True)
class Slot:
    """A place on the sheet, which every version fills from the same template.

    `file` is empty for a shipped template. `occurrence` tells uses of one template apart.
    `points`, `story` and `case` are set only where the plan fixes them. A slot that Statsheet
    chose has a `rank`, and the highest goes first when paper runs short. The teacher's have none.

    `files` are the template and then whatever it includes, and `stories` the teacher's own, so
    that a late student gets the class's question. With `as_printed`, its points have not been
    set for the papers that were marked before points were the quiz's.

    `unit` and `part` say where in the course the template belongs, if anywhere; an older record
    lacks their titles and the unit's place in the course. A question `on_data` is set on the
    teacher's data, and a `basis` prints what the other such ones use. `scope` is the course's name
    for the syllabus that it belongs to, if the course has several. `minutes` is its share of a time
    that its section was given.
    """

    id: int
    template: str
    file: str = ""
    occurrence: int = 0
    points: Decimal | None = None
    story: str = ""
    rank: int | None = None
    case: str = ""
    reworded_from: str = ""
    files: tuple[KeptFile, ...] = field(default=(), repr=False)
    stories: tuple[KeptFile, ...] = field(default=(), repr=False)
    as_printed: bool = False
    unit: str = ""
    part: int | None = None
    on_data: bool = False
    basis: bool = False
    example: bool = False
    scope: str = ""
    unit_title: str = ""
    part_title: str = ""
    unit_place: int = 0
    minutes: Decimal | None = None

    @property
    def stream_name(self) -> str:
        """The template's name in the random streams, which a reworded copy inherits."""
        return self.reworded_from or self.template


@dataclass(frozen=True, slots=True)
class DataColumn:
    """A column of a teacher's data. Its values have the places that were typed."""

    name: str
    unit: str
    values: tuple[Decimal, ...]


@dataclass(frozen=True, slots=True)
class OwnData:
    """The two columns that the questions on a teacher's data were set from."""

    name: str
    x: DataColumn
    y: DataColumn
    credit: str
    individual: str
    about: str = ""


@dataclass(frozen=True, slots=True)
class StoredPlan:
    """A quiz's slots and options. `key` names it in every random stream, or is empty if unknown.

    `parts` count within `unit`. `slots` are in the order of an unshuffled copy, and `slots_made`
    counts all that there ever were. The `retired` have been removed, but keep their points for the
    papers that have them. `versions` is the number asked for: with None, a roster gets unique
    copies. `spares` counts the last letters, kept for make-ups. In a `retake`, each student has
    only some of the slots, and most of the class may have no copy; they keep the ids that they have
    in the quiz whose key is `retake_of`, which an older retake lacks. `minutes` is the length that
    was asked for, `timed` says that the paper states its time and totals, and `scope` is the
    syllabus that the course is named for. In a `review`, a student's own copy has only some slots.
    """

    key: str = ""
    slots: tuple[Slot, ...] = ()
    slots_made: int = 0
    unit: str = ""
    parts: tuple[int, ...] = ()
    versions: int | None = None
    spares: int = 0
    class_name: str = ""
    templates: str = ""
    skip: tuple[str, ...] = ()
    shuffle: bool = False
    same_story: bool = False
    large_print: bool = False
    choices: int | None = None
    printout: str | None = None
    data: OwnData | None = None
    retake: bool = False
    class_key: str = ""
    retired: tuple[Slot, ...] = ()
    difficulty: int | None = None
    minutes: int | None = None
    timed: bool = False
    scope: str = ""
    retake_of: str = ""
    review: bool = False

    @property
    def topics(self) -> set[tuple[str, int | None]]:
        """Each unit and part that was asked for, or that a question belongs to."""
        asked = {(self.unit, part) for part in self.parts}
        return asked | {(slot.unit, slot.part) for slot in self.slots if slot.unit}

    def slot(self, wanted: int) -> Slot:
        return next(slot for slot in self.slots if slot.id == wanted)
