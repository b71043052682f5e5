"""A question as its lines are gathered, before anything is made of them."""

import re
from dataclasses import dataclass, field

from generator.inputs.old_tests.lines import PastedLine
from generator.inputs.old_tests.patterns import TAGS


@dataclass(frozen=True, order=True)
class Problem:
    line: int
    message: str


def problem_with(line: PastedLine, what: str) -> Problem:
    quoted = line.text if len(line.text) <= 40 else f"{line.text[:37]}..."
    return Problem(line.number, f'"{quoted}" {what}.')


@dataclass
class OldItem:
    """A question, or one lettered option or part of it. An empty line ends a paragraph.

    `loose` are lines after the text that do not plainly carry it on. `feedback` is on this option
    alone. `headers` holds a question's title, type and points, where lines of their own give them.
    """

    line: int
    text: list[str]
    starred: bool = False
    answer: list[str] = field(default_factory=list)
    solution: list[str] = field(default_factory=list)
    feedback: list[str] = field(default_factory=list)
    loose: list[PastedLine] = field(default_factory=list)
    items: dict[int, "OldItem"] = field(default_factory=dict)
    number: int = 0
    headers: dict[str, str] = field(default_factory=dict)

    @property
    def latest(self) -> "OldItem":
        return next(reversed(self.items.values()), self)

    @property
    def all_text(self) -> str:
        return "\n".join((*self.text, *(line.text for line in self.loose))).strip()

    @property
    def is_answered(self) -> bool:
        return any(any(each.answer) or each.starred for each in (self, *self.items.values()))

    def take_tags(self, text: str) -> str:
        """Return the text without ExamView's and TestGen's tags, and keep their points."""
        if points := re.search(r"\bPTS:\s*([\d.]+)", text):
            self.headers["points"] = points[1]
        return TAGS.sub("", text)
