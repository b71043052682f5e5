"""The templates behind a plan's slots, loaded only when a question has to be drawn."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Any

from generator.bank.library import Bank
from generator.bank.story import Story
from generator.bank.template import Template
from generator.errors import StatsheetError
from generator.files import is_allowed_path
from generator.questions.question import QuestionMaker
from generator.record.plan import Slot, StoredPlan
from generator.sheets.kept_files import (
    KeptFiles,
    bank_with_stories,
    load_kept_template,
    story_files,
    template_files,
)
from generator.topics.functions import vocabulary
from generator.topics.regression.own_data.analysis import analysis_of, example_data
from generator.topics.regression.own_data.plan import data_plan


class TemplateSource:
    """Loads each slot's template from the files that it keeps. `bank` has today's files."""

    def __init__(self, plan: StoredPlan, course: str, bank: Bank | None = None) -> None:
        self.plan, self.course, self._bank = plan, course, bank
        self._met: dict[tuple[str, str, str, KeptFiles], Template] = {}
        self._fillers: dict[KeptFiles, QuestionMaker] = {}
        self._todays_stories: KeptFiles | None = None

    @cached_property
    def shipped(self) -> Bank:
        return Bank(vocabulary())

    @cached_property
    def bank(self) -> Bank:
        # If the folder has gone, only the questions that came from it are held up.
        folder = Path(self.plan.templates)
        there = bool(self.plan.templates) and folder.is_dir()
        return self._bank or Bank(vocabulary(), folder if there else None)

    def pinned(
        self,
        pins: Mapping[str, Any],
        story: Story | None,
        keep: Iterable[str] = (),
        bank: Bank | None = None,
    ) -> QuestionMaker:
        """Return a QuestionMaker that puts these values, and this story, in every question."""
        plan, choices = self.plan, self.plan.choices or 4
        return QuestionMaker(
            bank or self.bank,
            self.course,
            plan.skip,
            pins,
            story,
            keep,
            choices=choices,
            printout=plan.printout,
        )

    @cached_property
    def plain_maker(self) -> QuestionMaker:
        return self.pinned({}, None)

    @cached_property
    def data_maker(self) -> QuestionMaker:
        if self.plan.data is None:
            cause = "This question is set on a data file that the quiz does not hold."
            raise StatsheetError(cause, option="data", remedy="Name the file with {option}.")
        analysis = analysis_of(self.plan.data)
        return self.pinned(analysis.pins, analysis.story, analysis.keep)

    def trial_maker(self, template: Template) -> QuestionMaker:
        """Return the maker for a template on no sheet, with example data if it needs any."""
        if not template.given:
            return self.plain_maker
        return TemplateSource(
            replace(self.plan, data=example_data()), self.course, self.bank
        ).data_maker

    def data_id(self, template: Template) -> str:
        """Return the id of the data question that the template is, or is a copy of, or "".

        A copy is known by the values that it names, which the data then supply.
        """
        bank = self.bank
        if bank.is_shipped(Path(template.place.file)):
            return template.id if template.id in bank.on_data else ""
        names = {name: set(bank.load(path).names) for name, path in bank.on_data.items()}
        copied = [name for name in names if names[name] <= set(template.names)]
        return max(copied, key=lambda name: len(names[name]), default="")

    def slot_for(self, template: Template, slots: Iterable[Slot], number: int) -> Slot:
        """Return a new slot beside these. A copy of a data question is set on the data too."""
        file = self.file_of(template)
        copied = self.data_id(template) if file and self.plan.data else ""
        uses = (each.occurrence for each in slots if each.stream_name == (copied or template.id))
        occurrence = max(uses, default=-1) + 1
        slot = Slot(number, template.id, file, occurrence, case=template.case, reworded_from=copied)
        on_data = bool(copied or template.given)
        slot = replace(
            self.with_todays_stories(slot),
            files=template_files(self.bank, template),
            unit=template.in_unit,
            part=template.part,
            on_data=on_data,
            basis=on_data and data_plan().is_basis(slot.stream_name),
        )
        self._met[file, template.id, template.case, slot.files] = template
        return slot

    def with_todays_stories(self, slot: Slot) -> Slot:
        self._todays_stories = self._todays_stories or story_files(self.bank)
        return replace(slot, stories=self._todays_stories)

    def with_todays_files(self, slot: Slot) -> Slot:
        """Return the slot with its template and stories as they now are, if they are there."""
        there = self._current_path(slot)
        if there is None or not is_allowed_path(there):
            return slot
        whole = self.bank.load(there)
        slot = replace(slot, file=self.file_of(whole), files=template_files(self.bank, whole))
        gone = self.plan.templates and not Path(self.plan.templates).is_dir()
        return slot if gone else self.with_todays_stories(slot)

    def maker_for(self, slot: Slot) -> QuestionMaker:
        if slot.on_data:
            return self.data_maker
        if not slot.files or slot.stories == self._todays_stories:
            return self.plain_maker
        if slot.stories not in self._fillers:
            self._fillers[slot.stories] = self.pinned({}, None, (), bank_with_stories(slot.stories))
        return self._fillers[slot.stories]

    def file_of(self, template: Template) -> str:
        """Return the path of a teacher's template, or "" for a shipped one."""
        path = Path(template.place.file)
        return "" if self.shipped.is_shipped(path) else os.path.abspath(path)

    def template(self, slot: Slot) -> Template:
        key = slot.file, slot.template, slot.case, slot.files
        if key not in self._met:
            whole = (
                load_kept_template(slot.files, slot.file)
                if slot.files
                else self._load_current(slot)
            )
            self._met[key] = whole.select_case(slot.case, "") if slot.case else whole
        return self._met[key]

    def _current_path(self, slot: Slot) -> Path | None:
        """Find the slot's template on disk. A `file` that is not absolute is only a guess."""
        if slot.file and Path(slot.file).is_file():
            return Path(slot.file)
        shipped = (self.shipped.shipped | self.shipped.on_data).get(slot.template)
        if shipped and not slot.file:
            return shipped
        if slot.template in self.bank.own:
            return Path(self.bank.own[slot.template].place.file)
        return None if PureWindowsPath(slot.file).anchor else shipped

    def _load_current(self, slot: Slot) -> Template:
        if path := self._current_path(slot):
            return self.bank.load(path)
        where = f" It was in {slot.file}." if PureWindowsPath(slot.file).anchor else ""
        raise StatsheetError(
            f'The template "{slot.template}" is gone, and this change needs it.{where}',
            option="templates",
            remedy="Put it back, or name its folder with {option}.",
        )


def data_ids(slots: Iterable[Slot]) -> list[str]:
    """Return the ids of those that are set on the teacher's data, a copy by its original's."""
    return [slot.stream_name for slot in slots if slot.on_data]
