"""A full analysis of a teacher's data: its story, its values, and which questions suit it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from generator.bank.story import XYStory
from generator.errors import StatsheetError
from generator.inputs.tables.rows import quote, tidy_text
from generator.record.plan import DataColumn, OwnData
from generator.topics.regression.data import Data
from generator.topics.regression.own_data import numbers
from generator.topics.regression.own_data.pins import make_pins
from generator.topics.regression.own_data.plan import data_plan
from generator.topics.regression.own_data.story import LONGEST_NAME, make_story
from generator.topics.regression.own_data.verdict import DataVerdict, judge

if TYPE_CHECKING:
    from generator.inputs.data.pairs import DataTable

MOST_DRAWN = 12
MAX_ABOUT = 200


@dataclass(frozen=True)
class Analysis:
    """A teacher's data, ready for the templates, whose names `pins` fill.

    `keep` holds the teacher's own words, and `unsuited` why each question left out does not suit.
    """

    story: XYStory
    pins: dict[str, Any]
    keep: tuple[str, ...]
    unsuited: dict[str, str]
    credit: str
    notices: tuple[str, ...]

    @property
    def templates(self) -> tuple[str, ...]:
        return tuple(name for name in data_plan().questions if name not in self.unsuited)


def analysis_of(data: OwnData) -> Analysis:
    # 2.0 equals 2.00, but prints otherwise.
    return _analyse(data, repr(data))


@lru_cache(maxsize=4)
def _analyse(table: OwnData, digits: str) -> Analysis:
    """Analyse the data, whose `about` says who was measured: "the students of Period 3"."""
    if len(about := tidy_text(table.about)) > MAX_ABOUT:
        raise StatsheetError(f"this is past the limit of {MAX_ABOUT} characters.", option="about")
    x, y = numbers.scale_for_print(table.x), numbers.scale_for_print(table.y)
    while not (line := numbers.rounded_line(data := Data(x.values, y.values))):
        if max(map(abs, y.values)) >= 10**9:
            cause = "the line needs more digits than a page can show."
            remedy = "Give the values in larger units, or subtract a round number from every x."
            raise StatsheetError(cause, place=table.name, remedy=remedy)
        y = y.rescale(3)
    verdict = judge(data.x, data.y)
    story = make_story(table.individual, x, y)
    own = (story.x.name, story.y.name, table.x.unit, table.y.unit, about)
    # A column in dollars stays in dollars, whatever the course's currency.
    keep = (*(re.sub(r"^\W+", "", words) for words in own), "dollars", "dollar")
    pins = make_pins(data, verdict, story.x, *line)
    is_sentence = about[:1].isupper() and about.endswith((".", "!"))
    pins |= {"about": about if is_sentence else about.rstrip("."), "is_sentence": is_sentence}
    notices = (*x.notices, *y.notices, *_find_warnings(table, verdict))
    return Analysis(story, pins, keep, _find_unsuited(data, verdict), table.credit, notices)


def _find_warnings(table: OwnData, verdict: DataVerdict) -> Iterator[str]:
    """Yield what the teacher may want to mend before printing."""
    for column in (table.x, table.y):
        if column.name.endswith("?") or len(column.name) > LONGEST_NAME:
            yield (
                f"The questions call a variable {quote(column.name)}. They will read better if "
                'its header is a short name, such as "Height (cm)".'
            )
    for row in () if table.credit else verdict.unusual_rows:
        yield (
            f"The point ({table.x.values[row]}, {table.y.values[row]}) lies far from the others, "
            "and the key says so. If it was mistyped, mend the table."
        )


def _find_unsuited(data: Data, verdict: DataVerdict) -> dict[str, str]:
    holds = {
        "many": data.n > MOST_DRAWN,
        "repeats": len(set(zip(data.x, data.y, strict=True))) < data.n,
        "perfect": verdict.form == "perfect",
        "scattered": verdict.form != "perfect",
        "ordinary": not verdict.unusual_rows,
    }
    rules = [rule for name, rule in data_plan().unsuited.items() if holds[name]]
    return {name: rule.cause for rule in reversed(rules) for name in rule.questions}


def store_data(table: DataTable, about: str | None) -> OwnData:
    """Return what a Record keeps of the data, so that no edit needs their file."""
    return OwnData(table.name, table.x, table.y, table.credit, table.individual, about or "")


def example_data() -> OwnData:
    """Return the data that a question is tried on when the teacher has given none."""
    x, y = (DataColumn(name, "", values) for name, values in data_plan().example.items())
    return OwnData("example", x, y, "", "student")
