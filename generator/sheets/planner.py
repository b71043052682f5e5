"""Plans each kind of sheet, from the bank's units or from the questions that a teacher chose."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from generator.bank.option_keys import OptionKeys
from generator.bank.plan import ChapterPlan, SectionPlan, SlotPlan
from generator.bank.shipped import chapter_files, default_unit, sheet_title, unit_ids
from generator.bank.template import Template
from generator.errors import StatsheetError
from generator.questions.question import QuestionMaker
from generator.record.document import SheetKind
from generator.record.plan import PREVIEW
from generator.sheets.outline import Outline, OutlineQuestion, OutlineSection, TemplatePicker
from generator.sheets.versions import preview_request
from generator.stats.stream import Stream
from generator.topics.regression.software import shows_other_style

# A title names up to this many units.
_MOST_NAMED = 3


class Planner:
    """Plans sheets for one course. `parts` count within the one unit; none means its core."""

    def __init__(self, filler: QuestionMaker, options: OptionKeys, seed: int) -> None:
        self.bank, self.filler, self.options, self.seed = filler.bank, filler, options, seed

    def _picker(self, key: str) -> TemplatePicker:
        stream = Stream(self.seed, key, "plan")
        return TemplatePicker(
            self.bank, self.options, self.filler.course_id, stream, self._suits_printout
        )

    def _suits_printout(self, template: Template) -> bool:
        """Say whether it can do without any printout but the one that the class knows."""
        if (wanted := self.filler.printout) is None:
            return True
        tried = (self.filler.make(template, preview_request(template, n)) for n in range(4))
        return not any(shows_other_style(question, wanted) for question in tried)

    def _chapter(self, unit: str, part: int) -> ChapterPlan:
        return self.bank.chapter(unit, part).in_course(self.filler.course_id)

    def _core_chapters(self, unit: str) -> Sequence[int]:
        return self.bank.unit(unit).core or list(chapter_files(unit))

    def _reword_titles(self, blueprint: Outline) -> Outline:
        wording = self.filler.wording
        divisions = tuple(replace(each, title=wording(each.title)) for each in blueprint.divisions)
        return replace(blueprint, title=wording(blueprint.title), divisions=divisions)

    def _own_slots(self, unit: str, parts: Sequence[int]) -> tuple[SlotPlan, ...]:
        """Return the teacher's new templates that name one of these parts."""
        return tuple(
            SlotPlan(template=(name,))
            for name, template in self.bank.own.items()
            if template.in_unit == unit and template.part in parts and name not in self.bank.shipped
        )

    def title(self, kind: SheetKind, units: Iterable[str], parts: Sequence[int] = ()) -> str:
        """Return the title of a sheet on one part, or else on these units."""
        named = set(units)
        ids = [name for name in unit_ids() if name in named]
        if len(parts) == 1:
            title = self._chapter(ids[0], parts[0]).title
            return self.filler.wording(sheet_title(f"part_{kind}", number=parts[0], title=title))
        plans = list(map(self.bank.unit, ids))
        if len(plans) == 1:
            name = "parts_worksheet" if parts and kind == "worksheet" else f"unit_{kind}"
            full, short = plans[0].title, plans[0].short_title or plans[0].title
            title = sheet_title(name, numbers=_list_words(parts), title=full, short_title=short)
        else:
            titles = "; ".join(plan.title for plan in plans)
            titles = titles if len(plans) <= _MOST_NAMED else sheet_title("many_units")
            title = sheet_title(f"units_{kind}" if plans else kind, titles=titles)
        return self.filler.wording(title)

    def references(self, topics: Iterable[tuple[str, int | None]]) -> list[OutlineSection]:
        """Return the formula sheets of these units and parts; with none, the usual unit's."""
        topics = {(unit, part) for unit, part in topics if unit} or {(default_unit(), None)}
        texts = []
        for unit in (name for name in unit_ids() if name in dict(topics)):
            parts = (part for part in chapter_files(unit) if (unit, part) in topics)
            texts.append(self.bank.unit(unit).reference)
            texts += (self._chapter(unit, part).reference for part in parts)
        title = sheet_title("reference")
        return [OutlineSection(title, notes=text, own_page=True) for text in texts if text]

    def worksheet(self, units: Sequence[str], parts: Sequence[int]) -> Outline:
        """Plan a lesson on each part, or else a review of the units with questions alone."""
        key = _stream_key("worksheet", units, ", ".join(map(str, parts)))
        chooser, unit = self._picker(key), units[0]
        plans = [self._chapter(unit, part) for part in parts]
        divisions = []
        for plan in plans:
            name = sheet_title("part_key_ideas" if parts[1:] else "key_ideas", title=plan.title)
            divisions.append(OutlineSection(name, notes=plan.key_ideas, boxed=True))
            divisions += [
                OutlineSection(note.title, notes=note.text, boxed=True) for note in plan.notes
            ]
            if example := chooser.first_allowed(plan.example):
                divisions.append(OutlineSection(sheet_title("example"), example=example))
        sections: list[SectionPlan] = []
        for each in units:
            own = self._practice_sections(each, parts or self._core_chapters(each))
            title = self.bank.unit(each).title if units[1:] else ""
            sections += (s.model_copy(update={"title": title or s.title}) for s in own)
        divisions += chooser.pick_sections(_merge_sections(sections))
        if any(plan.review for plan in plans):
            divisions += self.references((unit, part) for part in parts)
        title = self.title("worksheet", units, parts)
        return self._reword_titles(Outline("worksheet", key, title, tuple(divisions)))

    def _practice_sections(self, unit: str, parts: Sequence[int]) -> list[SectionPlan]:
        sections = [each for part in parts for each in self._chapter(unit, part).worksheet]
        if own := self._own_slots(unit, parts):
            sections.append(SectionPlan(title=sheet_title("more_practice"), questions=own))
        return sections

    def quiz(self, units: Sequence[str], parts: Sequence[int]) -> Outline:
        key = _stream_key("quiz", units, str(list(parts)))
        sections = [
            SectionPlan(questions=(*self._chapter(unit, part).quiz, *self._own_slots(unit, [part])))
            for unit in units
            for part in parts or self._core_chapters(unit)
        ]
        items = tuple(i for each in self._picker(key).pick_sections(sections) for i in each.items)
        return Outline("quiz", key, self.title("quiz", units, parts), (OutlineSection("", items),))

    def exam(self, units: Sequence[str], parts: Sequence[int]) -> Outline:
        """Plan a unit's test, or the tests of several as one, with their like sections joined."""
        key = _stream_key("exam", units, "")
        tests = [self.bank.test(unit, self.filler.course_id) for unit in units]
        sections: list[SectionPlan] = []
        for unit, test in zip(units, tests, strict=True):
            own = test.section_plans if test else ()
            sections += own if test and not parts else self._exam_sections(unit, parts, own)
        title = self.title("exam", units, parts)
        if (
            not units[1:]
            and tests[0]
            and (not parts or set(self._core_chapters(units[0])) <= set(parts))
        ):
            title = tests[0].title or title
        divisions = self._picker(key).pick_sections(_merge_sections(sections))
        instructions = next((test.instructions for test in tests if test), None)
        return self._reword_titles(Outline("exam", key, title, tuple(divisions), instructions))

    def _exam_sections(
        self, unit: str, parts: Sequence[int], test: Sequence[SectionPlan]
    ) -> list[SectionPlan]:
        """Return the test's questions on these parts, and the parts' own where it has too few."""
        core = self._core_chapters(unit)
        parts = parts or core
        is_whole = bool(test) and set(core) <= set(parts)
        sections = test or [SectionPlan.model_construct(questions=())]
        slots = [
            list(filter(None, (self._narrow(slot, unit, parts) for slot in section.questions)))
            for section in sections
        ]
        taken = {name for each in slots for slot in each for name in slot.template}
        for part in parts:
            chapter = self._chapter(unit, part)
            is_covered = is_whole and (part in core or chapter.review)
            for slot in () if is_covered else chapter.exam or chapter.quiz:
                if taken.isdisjoint(slot.template):
                    taken.update(slot.template)
                    tasks = (t for name in slot.template for t in self.bank.template(name).tasks)
                    slots[0 if all(task.choices for task in tasks) else -1].append(slot)
        return [
            section.model_copy(update={"questions": tuple(own)})
            for section, own in zip(sections, slots, strict=True)
        ]

    def _narrow(self, slot: SlotPlan, unit: str, parts: Sequence[int]) -> SlotPlan | None:
        """Return the slot with only its templates of these parts, or None if it has none."""
        templates = ((name, self.bank.template(name)) for name in slot.template)
        names = tuple(name for name, t in templates if t.in_unit == unit and t.part in parts)
        return slot.model_copy(update={"template": names}) if names else None

    def plan_chosen(self, kind: SheetKind, sections: Sequence[SectionPlan], base: Path) -> Outline:
        """Plan the questions that a teacher listed, or named with `only`."""
        if not (sections or self.options.only):
            remedy = "Name a part of the unit with {option}, or choose the questions."
            raise StatsheetError("The sheet has no questions.", option="part", remedy=remedy)
        key = kind if sections else _stream_key(kind, (), "[]" if kind == "quiz" else "None")
        divisions = tuple(self._picker(key).pick_sections(sections, base, named=True))
        units = (item.template.in_unit for each in divisions for item in each.items)
        return Outline(kind, key, self.title(kind, units), divisions)

    def plan_preview(self, template: Template) -> Outline:
        title = self.filler.wording(template.title)
        return Outline(
            "worksheet", PREVIEW, title, (OutlineSection("", (OutlineQuestion(template),)),)
        )


def _stream_key(kind: SheetKind, units: Sequence[str], parts: str) -> str:
    """Return the sheet's name in the random streams, in which the usual unit goes unsaid."""
    named = () if tuple(units) == (default_unit(),) else units
    return " ".join((kind, *named, parts)).strip()


def _list_words(parts: Sequence[int]) -> str:
    return " and ".join(", ".join(map(str, parts)).rsplit(", ", 1))


def _merge_sections(sections: Sequence[SectionPlan]) -> list[SectionPlan]:
    """Join the sections that have one title."""
    merged: dict[str, SectionPlan] = {}
    for section in sections:
        if first := merged.get(section.title):
            questions = (*first.questions, *section.questions)
            section = first.model_copy(update={"questions": questions})
        merged[section.title] = section
    return list(merged.values())
