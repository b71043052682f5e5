"""The boxes in which one question of a quiz is reworded, as its first copy prints them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from string import ascii_lowercase

from generator.app.workspace import rewording
from generator.app.workspace.blanks import as_source, worded
from generator.bank.model import Mistakes
from generator.bank.phrases import with_phrases
from generator.bank.text import parse_text
from generator.errors import StatsheetError
from generator.formulas.attempt import Budget
from generator.formulas.faults import Redraw
from generator.formulas.prose import fill_blocks
from generator.questions.parts import verdict_of
from generator.questions.question import Order
from generator.record.document import Record
from generator.record.plain import plain_blocks
from generator.sheets import edits
from generator.sheets.dealing import supply_of
from generator.stats.rounding import usual_decimals
from generator.stats.stream import Stream

_PLACE = re.compile(r"(?i)(?:/cases/(?P<case>[^/]+))?(?P<rest>.*)", re.DOTALL)
_VERDICT = re.compile(r"(?i)(?:/parts/(?P<part>\w+))?/verdicts/(?P<verdict>\d+)")
ELSEWHERE = "Text that only other copies print cannot be reworded here."


class Boxes:
    """`open` are the passages that can be reworded, and `closed` has the reason for each other."""

    def __init__(self, record: Record, number: int) -> None:
        self.source = edits.source(record, number)
        question, supply = record.versions[0].questions[number - 1], supply_of(record)
        slot = record.plan.slot(question.slot)
        order = Order(Stream(), Stream())
        # None for a question with no origin, whose blanks then go by their names.
        self._filled = supply.filler(slot).retraced(supply.template(slot), question, order)
        self._passages = rewording.wording(self.source)
        reasons = {passage: self._why_closed(passage) for passage in self._passages}
        self.closed = {passage: why for passage, why in reasons.items() if why}
        self.open = {p: worded(p.text, self._print) for p, why in reasons.items() if not why}

    @usual_decimals()
    def _print(self, source: str) -> str:
        """What a piece of the template comes to in this copy, if it comes to anything."""
        if made := self._filled:
            made.scope.attempt.budget = Budget()
            with suppress(StatsheetError, Redraw, Mistakes):
                text = with_phrases(parse_text(source, made.case.place), made.case.phrases)
                return plain_blocks(fill_blocks(text, made.scope)[:1])
        return ""

    def _why_closed(self, passage: rewording.Passage) -> str:
        if passage.truth_varies:
            return rewording.TRUTH_VARIES
        if not (made := self._filled):
            return ""
        case, rest = _split(passage.key)
        # A case's options join the template's, but its other texts replace them.
        is_replaced = "/choices/" not in rest and any(
            _split(each.key) == (made.case.case, rest) for each in self._passages
        )
        if case != made.case.case and (case or is_replaced):
            return ELSEWHERE
        if found := _VERDICT.match(rest):
            part = (found["part"] or "0").lower()
            task = made.case.tasks[int(part) if part.isdigit() else ascii_lowercase.index(part)]
            if verdict_of(task, made.scope) != int(found["verdict"]):
                return ELSEWHERE
        return ""

    def reword(self, typed: Mapping[str, str]) -> str:
        """The text of the reworded template. `typed` has the boxes' texts, by their keys."""
        for passage, why in self.closed.items():
            if passage.key in typed:
                raise StatsheetError(why, option=passage.key)
        changes = {}
        for passage, shown in self.open.items():
            if typed.get(passage.key, shown.text).strip() != shown.text:
                text = as_source(typed[passage.key], shown, passage.key, self.open.values())
                changes[passage.key] = text
                # Cases that had the same words go on having them.
                twins = (each for each in self._passages if _are_twins(each, passage))
                changes |= {each.key: text for each in twins}
        return rewording.reworded(self.source, changes)


def _split(key: str) -> tuple[str, str]:
    """The case that a passage is in, if any, and its place there."""
    found = _PLACE.fullmatch(key)
    assert found
    return found["case"] or "", found["rest"]


def _are_twins(one: rewording.Passage, other: rewording.Passage) -> bool:
    same_place = _split(one.key)[1] == _split(other.key)[1]
    return same_place and (one.text, one.truth_varies) == (other.text, other.truth_varies)
