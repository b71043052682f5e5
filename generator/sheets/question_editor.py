"""Edits that draw: a new question, new numbers, another story or another template."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace

from generator.bank.option_keys import MAX_QUESTIONS
from generator.bank.shipped import sheet_title
from generator.bank.template import Template
from generator.errors import StatsheetError
from generator.options import Listener, progress_callback
from generator.questions.question import QuestionRequest, find_story
from generator.record.document import Question, Record, Section, Version
from generator.record.plan import Slot
from generator.record.weights import split_weight
from generator.sheets.arranging import (
    insert_question,
    is_choice,
    is_only_for_choices,
    question_section,
    sync_plan_order,
)
from generator.sheets.empty_record import simulates_data
from generator.sheets.letters import place_as_before, place_from_deck
from generator.sheets.revision import revise_versions, with_plan, with_slot
from generator.sheets.same_numbers import has_same_numbers, remake_question
from generator.sheets.template_source import TemplateSource
from generator.sheets.versions import NEIGHBOURS, VersionMaker, check_size, seats_of, slot_questions


@dataclass(frozen=True)
class QuestionEditor:
    """Redraws, adds or replaces a question. Each method returns a record with one slot changed.

    A lettered version's answers are kept apart from those of the versions up to `ahead` after it.
    """

    source: TemplateSource
    listener: Listener
    ahead: int = NEIGHBOURS

    def _draw_for_versions(
        self, record: Record, slot_id: int, labels: Collection[str], *, alike: bool = True
    ) -> dict[str, Question]:
        """Draw new numbers for these versions, which no other lettered version shares.

        With `alike`, each is worth what the question that it replaces was.
        """
        maker, seats = VersionMaker(record, self.source), seats_of(record)
        slot, now = record.plan.slot(slot_id), _by_label(record, slot_id)
        lettered = [version.label for version in record.versions if not version.unique]
        drawn: dict[str, Question] = {}
        step = progress_callback(self.listener, "Drawing")
        for version in (each for each in record.versions if each.label in labels):
            label, turn = version.label, seats[version.label].turn
            near = [] if turn is None else lettered[max(0, turn - NEIGHBOURS) : turn + self.ahead]
            others = [drawn.get(each) or now.get(each) for each in near if each != label]
            old, beside = now.get(label), version.all_questions
            rivals = [q for q in (*others, old) if q and q.template == slot.template]
            # The code has changed with every earlier edit, so no draw is ever repeated.
            request = maker.request_for(slot, seats[label], beside, rivals, version.code)
            # Its place in the copy's deck may be another question's, so it has a deck of its own.
            deck = record.seed, "slot", slot.id, version.seat if turn is None else ""
            request = replace(request, place=place_as_before(old, place_from_deck(deck, 0, turn)))
            new = _redraw_in_story(maker, slot, request, old)
            drawn[label] = maker.match_points(new, old) if alike and old else new
            step(len(drawn), len(labels))
        return drawn

    def redraw_slot(
        self, record: Record, slot: int, labels: Collection[str] | None = None
    ) -> Record:
        """Redraw in these versions; or in all, and then from the template as it now is."""
        if labels is None:
            record, labels = self._reload_template(record, slot), _by_label(record, slot)
        return _swap_questions(record, slot, self._draw_for_versions(record, slot, labels))

    def _reload_template(self, record: Record, slot: int) -> Record:
        old = record.plan.slot(slot)
        new = self.source.with_todays_files(old)
        if old.files and old.file and new.files != old.files:
            title, number = self.source.template(new).title, _first_question(record, slot).number
            self.listener.notice(f"Question {number} now follows “{title}” as it stands.")
        return with_slot(record, slot, file=new.file, files=new.files, stories=new.stories)

    def set_story(self, record: Record, slot: int, story: str) -> Record:
        """Redraw the question in this story. Copies that have it already stay as they are."""
        story = find_story(self.source.bank, story.strip().lower()).id
        first = _first_question(record, slot)
        if record.plan.slot(slot).on_data or not first.story:
            raise StatsheetError(f"Question {first.number} has no story to change.")
        others = [label for label, old in _by_label(record, slot).items() if old.story != story]
        stories = self.source.with_todays_stories(record.plan.slot(slot)).stories
        return self.redraw_slot(with_slot(record, slot, story=story, stories=stories), slot, others)

    def _pin_story(self, record: Record, slot: int) -> Record:
        """Fix the first version's story for the rest, if the plan asks for one story."""
        if not record.plan.same_story or record.plan.slot(slot).on_data:
            return record
        label = record.versions[0].label
        story = self._draw_for_versions(record, slot, [label])[label].story
        return with_slot(record, slot, story=story)

    def add_question(self, record: Record, template: Template, section: int | None) -> Record:
        """Add a question at the end of that section, or of the last.

        If the last tells students to circle a letter, one that has no options goes after it.
        """
        plan, first = record.plan, record.versions[0]
        if len(first.questions) >= MAX_QUESTIONS:
            cause = f"The sheet is at the limit of {MAX_QUESTIONS} questions."
            raise StatsheetError(cause, remedy="Start another.")
        check_size(len(record.copies), len(plan.slots) + 1)
        index = question_section(first, section)
        slot = self.source.slot_for(template, plan.slots, plan.slots_made)
        record = with_plan(record, slots=(*plan.slots, slot), slots_made=slot.id + 1)
        record = self._pin_story(record, slot.id)
        drawn = self._draw_for_versions(record, slot.id, seats_of(record))

        to_circle = section is None and is_only_for_choices(first.sections[index])

        def change(version: Version) -> list[Section]:
            sections, new = [*version.sections], drawn[version.label]
            if to_circle and not is_choice(new):
                written = Section(sheet_title("not_choices"), (new,))
                sections[index : index + 1] = split_weight(sections[index], written)
                return sections
            return insert_question(sections, index, MAX_QUESTIONS, new)

        return _note_simulated(sync_plan_order(revise_versions(record, change), slot.id), template)

    def replace_template(self, record: Record, slot: int, template: Template) -> Record:
        """Give the slot another template. A reworded copy keeps the numbers and the points."""
        old, first = record.plan.slot(slot), _first_question(record, slot)
        new = self.source.slot_for(template, record.plan.slots, slot)
        new = replace(new, points=old.points, as_printed=old.as_printed, minutes=old.minutes)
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
        maker = VersionMaker(reworded, self.source)
        again = None if old.on_data or new.on_data else remake_question(maker, version, copied)
        # Any two templates that draw nothing have drawn the same.
        if again and (template.names or has_same_numbers(first, again)):
            return self.refresh_slot(reworded, slot)
        if template.id == old.template:
            self._notice_new_numbers(first.number)
        planned = self._pin_story(planned, slot)
        drawn = self._draw_for_versions(planned, slot, _by_label(record, slot), alike=False)
        return _note_simulated(_swap_questions(planned, slot, drawn), template)

    def refresh_slot(
        self,
        record: Record,
        slot: int,
        wanted: Callable[[Question, Question], bool] = lambda old, new: True,
    ) -> Record:
        """Remake the same numbers with today's template and options, where `wanted`."""
        maker, kept, lost = VersionMaker(record, self.source), {}, []
        step = progress_callback(self.listener, "Drawing")
        for done, version in enumerate(record.versions, 1):
            for old in slot_questions([version], slot):
                new = remake_question(maker, version, record.plan.slot(slot))
                if new is None:
                    lost.append(version.label)
                elif wanted(old, new):
                    kept[version.label] = maker.match_points(new, old)
            step(done, len(record.versions))
        drawn = self._draw_for_versions(record, slot, lost)
        olds = _by_label(record, slot)
        drawn = {label: new for label, new in drawn.items() if wanted(olds[label], new)}
        if drawn:
            # A student's own copy is about to get another code, so it goes by their name.
            own = {v.label: c.student.name for c, v in record.handouts() if v.unique and c.student}
            which = ", ".join(own.get(label, f"version {label}") for label in drawn)
            which = which if len(drawn) <= 5 else f"{len(drawn)} copies"
            some = "" if len(drawn) == len(olds) else f" for {which}"
            self._notice_new_numbers(_first_question(record, slot).number, some)
        return _swap_questions(record, slot, kept | drawn)

    def _notice_new_numbers(self, number: int, whose: str = "") -> None:
        name = f"Question {number}" if number else "The worked example"
        self.listener.notice(f"{name} has new numbers{whose}: its old ones cannot be kept.")


def _redraw_in_story(
    maker: VersionMaker, slot: Slot, request: QuestionRequest, old: Question | None
) -> Question:
    """Draw new numbers in the old story, unless it is gone or has nothing else to offer."""
    if old and old.template == slot.template and old.story and not slot.story:
        with suppress(StatsheetError):
            new = maker.draw(slot, replace(request, story=old.story))
            if (new.stem, new.parts[0].ask) != (old.stem, old.parts[0].ask):
                return new
    return maker.draw(slot, request)


def _note_simulated(record: Record, template: Template) -> Record:
    simulated = simulates_data(template) and not (record.data_note or record.plan.data)
    return replace(record, data_note=sheet_title("simulated")) if simulated else record


def _by_label(record: Record, slot: int) -> dict[str, Question]:
    """Return the slot's question in each version that has it, by the version's label."""
    return {v.label: q for v in record.versions for q in v.all_questions if q.slot == slot}


def _first_question(record: Record, slot: int) -> Question:
    return slot_questions(record.versions, slot)[0]


def _swap_questions(record: Record, slot: int, drawn: dict[str, Question]) -> Record:
    def change(version: Version) -> tuple[Section, ...]:
        new = drawn.get(version.label)
        return version.map_questions(lambda old: new if new and old.slot == slot else old)

    return revise_versions(record, change)
