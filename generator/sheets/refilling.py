"""Edits that draw: a new question, new numbers, another story or another template."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.bank.option_keys import MAX_QUESTIONS
from generator.bank.shipped import sheet_title
from generator.bank.template import Template
from generator.errors import StatsheetError
from generator.questions.question import Order, find_story
from generator.record.document import Question, Record, Section, Version
from generator.record.plan import Slot
from generator.sheets.arranging import in_plan_order, inserted, question_section
from generator.sheets.filling import NEIGHBOURS, Drawer, check_size, in_slot, seats_of
from generator.sheets.letters import as_in, dealt_from
from generator.sheets.outline import has_data
from generator.sheets.revision import revised, with_plan, with_questions, with_slot
from generator.sheets.same_numbers import has_same_numbers, made_again
from generator.sheets.supply import Supply, data_ids

Advance = Callable[[int, int], None]


class Refiller:
    """Each method gives a new Record, in which only the slot that it names has changed."""

    def __init__(
        self,
        supply: Supply,
        advance: Advance,
        notify: Callable[[str], None],
        *,
        look_ahead: bool = True,
    ) -> None:
        self.ahead = NEIGHBOURS if look_ahead else 0
        self.supply, self.advance, self.notify = supply, advance, notify

    def _drawn(
        self, record: Record, slot: Slot, labels: Collection[str], *, alike: bool = True
    ) -> dict[str, Question]:
        """New numbers for these versions, which no other lettered version shares.

        With `alike`, each is worth what the question that it replaces was.
        """
        drawer, seats = Drawer(record, self.supply), seats_of(record)
        now = {v.label: q for v in record.versions for q in in_slot([v], slot.id)}
        lettered = [version.label for version in record.versions if not version.unique]
        drawn: dict[str, Question] = {}
        for version in (each for each in record.versions if each.label in labels):
            label, turn = version.label, seats[version.label].turn
            near = [] if turn is None else lettered[max(0, turn - NEIGHBOURS) : turn + self.ahead]
            others = [drawn.get(each) or now.get(each) for each in near if each != label]
            rivals = [q for q in (*others, now.get(label)) if q and q.template == slot.template]
            # The code has changed with every earlier edit, so no draw is ever repeated.
            order = drawer.order(slot, seats[label], version.filled, rivals, version.code)
            old = now.get(label)
            # Its place in the copy's deck may be another question's, so it has a deck of its own.
            deck = record.seed, "slot", slot.id, version.seat if turn is None else ""
            order = replace(order, place=as_in(old, dealt_from(deck, 0, turn)))
            drawn[label] = (
                drawer.question(slot, order) if old is None else _renewed(drawer, slot, order, old)
            )
            if alike and label in now:
                drawn[label] = drawer.worth_the_same(drawn[label], now[label])
            self.advance(len(drawn), len(labels))
        return drawn

    def redrawn(self, record: Record, slot: int, labels: Collection[str] | None = None) -> Record:
        """In the versions with these labels; or in all, and then from the template as it now is."""
        if labels is None:
            record, labels = self._taken_up(record, slot), _holders(record, slot)
        return _swapped(record, slot, self._drawn(record, record.plan.slot(slot), labels))

    def _taken_up(self, record: Record, slot: int) -> Record:
        old = record.plan.slot(slot)
        new = self.supply.with_todays_files(old)
        if old.files and old.file and new.files != old.files:
            name = Path(new.file).name
            self.notify(f"Question {_first(record, slot).number} now follows {name} as it stands.")
        return with_slot(record, slot, file=new.file, files=new.files, stories=new.stories)

    def in_story(self, record: Record, slot: int, story: str) -> Record:
        """Copies that have the story already stay as they are."""
        story = find_story(self.supply.bank, story.strip().lower()).id
        if record.plan.slot(slot).on_data or not _first(record, slot).story:
            raise StatsheetError(f"Question {_first(record, slot).number} has no story to change.")
        others = [v.label for v in record.versions for q in in_slot([v], slot) if q.story != story]
        stories = self.supply.with_todays_stories(record.plan.slot(slot)).stories
        return self.redrawn(with_slot(record, slot, story=story, stories=stories), slot, others)

    def _with_one_story(self, record: Record, slot: int) -> Record:
        """Where the plan asks for it, the first version's story is fixed for the rest."""
        if not record.plan.same_story or record.plan.slot(slot).on_data:
            return record
        label = record.versions[0].label
        story = self._drawn(record, record.plan.slot(slot), [label])[label].story
        return with_slot(record, slot, story=story)

    def added(self, record: Record, template: Template, section: int | None = None) -> Record:
        """At the end of that section, or of the last."""
        plan, first = record.plan, record.versions[0]
        if len(first.questions) >= MAX_QUESTIONS:
            cause = f"The sheet is at the limit of {MAX_QUESTIONS} questions."
            raise StatsheetError(cause, remedy="Start another.")
        check_size(len(record.copies), len(plan.slots) + 1)
        index = question_section(first, section)
        slot = self.supply.slot_for(template, plan.slots, plan.slots_made)
        record = with_plan(record, slots=(*plan.slots, slot), slots_made=slot.id + 1)
        record = self._with_one_story(record, slot.id)
        drawn = self._drawn(record, record.plan.slot(slot.id), seats_of(record))

        def change(version: Version) -> list[Section]:
            return inserted(list(version.sections), index, drawn[version.label], MAX_QUESTIONS)

        return _noted(in_plan_order(revised(record, change), slot.id), template)

    def replaced(self, record: Record, slot: int, template: Template) -> Record:
        """A reworded copy of the question's template keeps its numbers, and its points."""
        old, first = record.plan.slot(slot), _first(record, slot)
        new = replace(self.supply.slot_for(template, record.plan.slots, slot), points=old.points)
        new = replace(new, as_printed=old.as_printed)
        copied = replace(old, template=new.template, file=new.file, rank=None)
        copied = replace(copied, reworded_from=old.drawn_as, files=new.files)
        copied = copied if old.files else replace(copied, stories=new.stories)
        if template.case or old.case not in (each.case for each in template.variants):
            copied = replace(copied, case=template.case)
        planned, reworded = (
            with_plan(record, slots=tuple(each if s is old else s for s in record.plan.slots))
            for each in (new, copied)
        )
        version = next(each for each in record.versions if in_slot([each], slot))
        if old.on_data and new.on_data and old.drawn_as == new.drawn_as:
            return self.refreshed(reworded, slot)
        either = data_ids([old, new])
        again = None if either else made_again(Drawer(reworded, self.supply), version, copied)
        # Any two templates that draw nothing have drawn the same.
        if again and (template.names or has_same_numbers(first, again)):
            return self.refreshed(reworded, slot)
        if template.id == old.template:
            self.notify(f"Question {first.number} has new numbers: its old ones cannot be kept.")
        planned = self._with_one_story(planned, slot)
        drawn = self._drawn(planned, planned.plan.slot(slot), _holders(record, slot), alike=False)
        return _noted(_swapped(planned, slot, drawn), template)

    def refreshed(
        self,
        record: Record,
        slot: int,
        wanted: Callable[[Question, Question], bool] = lambda old, new: True,
    ) -> Record:
        """The same numbers, from the template and options as they are now, where `wanted`."""
        drawer, kept, lost = Drawer(record, self.supply), {}, []
        for done, version in enumerate(record.versions, 1):
            for old in in_slot([version], slot):
                new = made_again(drawer, version, record.plan.slot(slot))
                if new is None:
                    lost.append(version.label)
                elif wanted(old, new):
                    kept[version.label] = drawer.worth_the_same(new, old)
            self.advance(done, len(record.versions))
        drawn = self._drawn(record, record.plan.slot(slot), lost) if lost else {}
        olds = {v.label: q for v in record.versions for q in in_slot([v], slot)}
        drawn = {label: new for label, new in drawn.items() if wanted(olds[label], new)}
        if drawn:
            # A student's own copy is about to get another code, so it goes by their name.
            own = {v.label: c.student.name for c, v in record.handouts() if v.unique and c.student}
            which = ", ".join(own.get(label, f"version {label}") for label in drawn)
            which = which if len(drawn) <= 5 else f"{len(drawn)} copies"
            some = "" if len(drawn) == len(olds) else f" for {which}"
            number = _first(record, slot).number
            name = f"Question {number}" if number else "The worked example"
            self.notify(f"{name} has new numbers{some}: its old ones cannot be kept.")
        return _swapped(record, slot, kept | drawn)


def _renewed(drawer: Drawer, slot: Slot, order: Order, old: Question) -> Question:
    """New numbers keep their story, unless it is gone or has nothing else to offer."""
    if old.template == slot.template and old.story and not slot.story:
        with suppress(StatsheetError):
            new = drawer.question(slot, replace(order, story=old.story))
            if (new.stem, new.parts[0].ask) != (old.stem, old.parts[0].ask):
                return new
    return drawer.question(slot, order)


def _noted(record: Record, template: Template) -> Record:
    simulated = has_data(template) and not (record.data_note or record.plan.data)
    return replace(record, data_note=sheet_title("simulated")) if simulated else record


def _first(record: Record, slot: int) -> Question:
    return next(q for version in record.versions for q in version.filled if q.slot == slot)


def _holders(record: Record, slot: int) -> set[str]:
    return {version.label for version in record.versions if in_slot([version], slot)}


def _swapped(record: Record, slot: int, drawn: dict[str, Question]) -> Record:
    def change(version: Version) -> list[Section]:
        new = drawn.get(version.label)
        return with_questions(version, lambda old: new if new and old.slot == slot else old)

    return revised(record, change)
