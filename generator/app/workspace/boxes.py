"""The boxes in which one question of a quiz is reworded, as its first copy prints them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from string import ascii_lowercase

from generator.app.workspace import rewording
from generator.app.workspace.blanks import to_box_text, to_source
from generator.bank.model import FileErrors
from generator.bank.phrases import expand_phrases
from generator.bank.text import parse_text
from generator.errors import StatsheetError
from generator.formulas.attempt import Budget
from generator.formulas.faults import Redraw
from generator.formulas.prose import fill_blocks
from generator.questions.parts import find_verdict
from generator.questions.question import QuestionRequest
from generator.record.document import Record
from generator.record.plain import plain_blocks
from generator.sheets import edits
from generator.sheets.template_source import template_source
from generator.stats.rounding import usual_decimals
from generator.stats.stream import Stream

_CASE = re.compile(r"(?i)/cases/([^/]+)")
_VERDICT = re.compile(r"(?i)(?:/parts/(?P<part>\w+))?/verdicts/(?P<verdict>\d+)")
ELSEWHERE = "Text that only other copies print cannot be reworded here."


class RewordingForm:
    """A question's passages: `open` ones can be reworded, and `closed` says why others cannot."""

    def __init__(self, record: Record, number: int) -> None:
        self.source = edits.source(record, number)
        question, templates = record.versions[0].questions[number - 1], template_source(record)
        slot = record.plan.slot(question.slot)
        order = QuestionRequest(Stream(), Stream())
        # None for a question with no origin, whose blanks then go by their names.
        self._replay = templates.maker_for(slot).replay(templates.template(slot), question, order)
        self._passages = rewording.read_passages(self.source)
        reasons = {passage: self._why_closed(passage) for passage in self._passages}
        self.closed = {passage: why for passage, why in reasons.items() if why}
        self.open = {p: to_box_text(p.text, self._render) for p, why in reasons.items() if not why}

    @usual_decimals()
    def _render(self, source: str) -> str:
        """Return what a piece of the template prints in this copy, or "" if it fails."""
        if made := self._replay:
            made.scope.attempt.budget = Budget()
            with suppress(StatsheetError, Redraw, FileErrors):
                text = expand_phrases(parse_text(source, made.case.place), made.case.phrases)
                return plain_blocks(fill_blocks(text, made.scope)[:1])
        return ""

    def _why_closed(self, passage: rewording.Passage) -> str:
        if passage.truth_varies:
            return rewording.TRUTH_VARIES
        if not (made := self._replay):
            return ""
        case, rest = _split_key(passage.key)
        # A case's options join the template's, but its other texts replace them.
        is_replaced = "/choices/" not in rest and any(
            _split_key(each.key) == (made.case.case, rest) for each in self._passages
        )
        if case != made.case.case and (case or is_replaced):
            return ELSEWHERE
        if found := _VERDICT.match(rest):
            part = (found["part"] or "0").lower()
            task = made.case.tasks[int(part) if part.isdigit() else ascii_lowercase.index(part)]
            if find_verdict(task, made.scope) != int(found["verdict"]):
                return ELSEWHERE
        return ""

    def reword(self, typed: Mapping[str, str]) -> str:
        """Return the reworded template's text. `typed` has the boxes' texts, by their keys."""
        for passage, why in self.closed.items():
            if passage.key in typed:
                raise StatsheetError(why, option=passage.key)
        changes = {}
        for passage, shown in self.open.items():
            if typed.get(passage.key, shown.text).strip() != shown.text:
                text = to_source(typed[passage.key], shown, passage.key, self.open.values())
                changes[passage.key] = text
                # Cases that had the same words go on having them.
                twins = (each for each in self._passages if _are_twins(each, passage))
                changes |= {each.key: text for each in twins}
        return rewording.reword(self.source, changes)


def _split_key(key: str) -> tuple[str, str]:
    """Return the case that a passage is in, if any, and its place there."""
    found = _CASE.match(key)
    return (found[1], key[found.end() :]) if found else ("", key)


def _are_twins(one: rewording.Passage, other: rewording.Passage) -> bool:
    same_place = _split_key(one.key)[1] == _split_key(other.key)[1]
    return same_place and (one.text, one.truth_varies) == (other.text, other.truth_varies)
