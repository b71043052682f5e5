"""Edits that draw: a new question, new numbers, another story or another template."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.bank.option_keys import MAX_QUESTIONS
from generator.bank.shipped import sheet_title
from generator.bank.template import Template
from generator.errors import StatsheetError
from generator.questions.question import QuestionRequest, find_story
from generator.record.document import Question, Record, Section, Version
from generator.record.plan import Slot
from generator.sheets.arranging import insert_question, question_section, sync_plan_order
from generator.sheets.empty_record import simulates_data
from generator.sheets.letters import place_as_before, place_from_deck
from generator.sheets.revision import map_questions, revise_versions, with_plan, with_slot
from generator.sheets.same_numbers import has_same_numbers, remake_question
from generator.sheets.template_source import TemplateSource, data_ids
from generator.sheets.versions import NEIGHBOURS, VersionMaker, check_size, seats_of, slot_questions

Advance = Callable[[int, int], None]


class QuestionEditor:
    """Redraws, adds or replaces a question. Each method returns a record with one slot changed."""

    def __init__(
        self,
        supply: TemplateSource,
        advance: Advance,
        notify: Callable[[str], None],
        *,
        look_ahead: bool = True,
    ) -> None:
        self.ahead = NEIGHBOURS if look_ahead else 0
        self.supply, self.advance, self.notify = supply, advance, notify

    def _draw_for_versions(
        self, record: Record, slot: Slot, labels: Collection[str], *, alike: bool = True
    ) -> dict[str, Question]:
        """Draw new numbers for these versions, which no other lettered version shares.

        With `alike`, each is worth what the question that it replaces was.
        """
        drawer, seats = VersionMaker(record, self.supply), seats_of(record)
        now = {v.label: q for v in record.versions for q in slot_questions([v], slot.id)}
        lettered = [version.label for version in record.versions if not version.unique]
        drawn: dict[str, Question] = {}
        for version in (each for each in record.versions if each.label in labels):
            label, turn = version.label, seats[version.label].turn
            near = [] if turn is None else lettered[max(0, turn - NEIGHBOURS) : turn + self.ahead]
            others = [drawn.get(each) or now.get(each) for each in near if each != label]
            rivals = [q for q in (*others, now.get(label)) if q and q.template == slot.template]
            # The code has changed with every earlier edit, so no draw is ever repeated.
            order = drawer.request_for(
                slot, seats[label], version.all_questions, rivals, version.code
            )
            old = now.get(label)
            # Its place in the copy's deck may be another question's, so it has a deck of its own.
            deck = record.seed, "slot", slot.id, version.seat if turn is None else ""
            order = replace(order, place=place_as_before(old, place_from_deck(deck, 0, turn)))
            drawn[label] = (
                drawer.draw(slot, order)
                if old is None
                else _redraw_in_story(drawer, slot, order, old)
            )
            if alike and label in now:
                drawn[label] = drawer.match_points(drawn[label], now[label])
            self.advance(len(drawn), len(labels))
        return drawn

    def redraw_slot(
        self, record: Record, slot: int, labels: Collection[str] | None = None
    ) -> Record:
        """Redraw in these versions; or in all, and then from the template as it now is."""
        if labels is None:
            record, labels = self._reload_template(record, slot), _labels_with_slot(record, slot)
        return _swap_questions(
            record, slot, self._draw_for_versions(record, record.plan.slot(slot), labels)
        )

    def _reload_template(self, record: Record, slot: int) -> Record:
        old = record.plan.slot(slot)
        new = self.supply.with_todays_files(old)
        if old.files and old.file and new.files != old.files:
            name = Path(new.file).name
            self.notify(
                f"Question {_first_question(record, slot).number} now follows {name} as it stands."
            )
        return with_slot(record, slot, file=new.file, files=new.files, stories=new.stories)

    def set_story(self, record: Record, slot: int, story: str) -> Record:
        """Redraw the question in this story. Copies that have it already stay as they are."""
        story = find_story(self.supply.bank, story.strip().lower()).id
        if record.plan.slot(slot).on_data or not _first_question(record, slot).story:
            raise StatsheetError(
                f"Question {_first_question(record, slot).number} has no story to change."
            )
        others = [
            v.label for v in record.versions for q in slot_questions([v], slot) if q.story != story
        ]
        stories = self.supply.with_todays_stories(record.plan.slot(slot)).stories
        return self.redraw_slot(with_slot(record, slot, story=story, stories=stories), slot, others)

    def _pin_story(self, record: Record, slot: int) -> Record:
        """Fix the first version's story for the rest, if the plan asks for one story."""
        if not record.plan.same_story or record.plan.slot(slot).on_data:
            return record
        label = record.versions[0].label
        story = self._draw_for_versions(record, record.plan.slot(slot), [label])[label].story
        return with_slot(record, slot, story=story)

    def add_question(
        self, record: Record, template: Template, section: int | None = None
    ) -> Record:
        """Add a question at the end of that section, or of the last."""
        plan, first = record.plan, record.versions[0]
        if len(first.questions) >= MAX_QUESTIONS:
            cause = f"The sheet is at the limit of {MAX_QUESTIONS} questions."
            raise StatsheetError(cause, remedy="Start another.")
        check_size(len(record.copies), len(plan.slots) + 1)
        index = question_section(first, section)
        slot = self.supply.slot_for(template, plan.slots, plan.slots_made)
        record = with_plan(record, slots=(*plan.slots, slot), slots_made=slot.id + 1)
        record = self._pin_story(record, slot.id)
        drawn = self._draw_for_versions(record, record.plan.slot(slot.id), seats_of(record))

        def change(version: Version) -> list[Section]:
            return insert_question(
                list(version.sections), index, drawn[version.label], MAX_QUESTIONS
            )

        return _note_simulated(sync_plan_order(revise_versions(record, change), slot.id), template)

    def replace_template(self, record: Record, slot: int, template: Template) -> Record:
        """Give the slot another template. A reworded copy keeps the numbers and the points."""
        old, first = record.plan.slot(slot), _first_question(record, slot)
        new = replace(self.supply.slot_for(template, record.plan.slots, slot), points=old.points)
        new = replace(new, as_printed=old.as_printed)
        copied = replace(old, template=new.template, file=new.file, rank=None)
        copied = replace(copied, reworded_from=old.stream_name, files=new.files)
        copied = copied if old.files else replace(copied, stories=new.stories)
        if template.case or old.case not in (each.case for each in template.variants):
            copied = replace(copied, case=template.case)
        planned, reworded = (
            with_plan(record, slots=tuple(each if s is old else s for s in record.plan.slots))
            for each in (new, copied)
        )
        version = next(each for each in record.versions if slot_questions([each], slot))
        if old.on_data and new.on_data and old.stream_name == new.stream_name:
            return self.refresh_slot(reworded, slot)
        either = data_ids([old, new])
        again = (
            None
            if either
            else remake_question(VersionMaker(reworded, self.supply), version, copied)
        )
        # Any two templates that draw nothing have drawn the same.
        if again and (template.names or has_same_numbers(first, again)):
            return self.refresh_slot(reworded, slot)
        if template.id == old.template:
            self.notify(f"Question {first.number} has new numbers: its old ones cannot be kept.")
        planned = self._pin_story(planned, slot)
        drawn = self._draw_for_versions(
            planned, planned.plan.slot(slot), _labels_with_slot(record, slot), alike=False
        )
        return _note_simulated(_swap_questions(planned, slot, drawn), template)

    def refresh_slot(
        self,
        record: Record,
        slot: int,
        wanted: Callable[[Question, Question], bool] = lambda old, new: True,
    ) -> Record:
        """Remake the same numbers with today's template and options, where `wanted`."""
        drawer, kept, lost = VersionMaker(record, self.supply), {}, []
        for done, version in enumerate(record.versions, 1):
            for old in slot_questions([version], slot):
                new = remake_question(drawer, version, record.plan.slot(slot))
                if new is None:
                    lost.append(version.label)
                elif wanted(old, new):
                    kept[version.label] = drawer.match_points(new, old)
            self.advance(done, len(record.versions))
        drawn = self._draw_for_versions(record, record.plan.slot(slot), lost) if lost else {}
        olds = {v.label: q for v in record.versions for q in slot_questions([v], slot)}
        drawn = {label: new for label, new in drawn.items() if wanted(olds[label], new)}
        if drawn:
            # A student's own copy is about to get another code, so it goes by their name.
            own = {v.label: c.student.name for c, v in record.handouts() if v.unique and c.student}
            which = ", ".join(own.get(label, f"version {label}") for label in drawn)
            which = which if len(drawn) <= 5 else f"{len(drawn)} copies"
            some = "" if len(drawn) == len(olds) else f" for {which}"
            number = _first_question(record, slot).number
            name = f"Question {number}" if number else "The worked example"
            self.notify(f"{name} has new numbers{some}: its old ones cannot be kept.")
        return _swap_questions(record, slot, kept | drawn)


def _redraw_in_story(
    drawer: VersionMaker, slot: Slot, order: QuestionRequest, old: Question
) -> Question:
    """Draw new numbers in the old story, unless it is gone or has nothing else to offer."""
    if old.template == slot.template and old.story and not slot.story:
        with suppress(StatsheetError):
            new = drawer.draw(slot, replace(order, story=old.story))
            if (new.stem, new.parts[0].ask) != (old.stem, old.parts[0].ask):
                return new
    return drawer.draw(slot, order)


def _note_simulated(record: Record, template: Template) -> Record:
    simulated = simulates_data(template) and not (record.data_note or record.plan.data)
    return replace(record, data_note=sheet_title("simulated")) if simulated else record


def _first_question(record: Record, slot: int) -> Question:
    return next(q for version in record.versions for q in version.all_questions if q.slot == slot)


def _labels_with_slot(record: Record, slot: int) -> set[str]:
    return {version.label for version in record.versions if slot_questions([version], slot)}


def _swap_questions(record: Record, slot: int, drawn: dict[str, Question]) -> Record:
    def change(version: Version) -> list[Section]:
        new = drawn.get(version.label)
        return map_questions(version, lambda old: new if new and old.slot == slot else old)

    return revise_versions(record, change)
