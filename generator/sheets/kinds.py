"""The blueprint of each kind of sheet."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.bank.library import Bank
from generator.bank.option_keys import OptionKeys
from generator.bank.plan import ChapterPlan, SectionPlan, Slot
from generator.bank.template import Template
from generator.bank.titles import titled
from generator.errors import StatsheetError
from generator.files import TEMPLATES
from generator.questions.question import Filler
from generator.record.document import SheetKind
from generator.record.plan import PREVIEW
from generator.sheets.blueprint import Blueprint, Chooser, Division, Item
from generator.sheets.filling import preview_order
from generator.sheets.printouts import strays
from generator.stats.stream import Stream

# The chapters that a course's own exam covers. The last holds their formula sheet.
_CORE = range(1, 8)


class Sheets:
    def __init__(self, filler: Filler, options: OptionKeys, seed: int) -> None:
        self.bank: Bank = filler.bank
        self.filler, self.options, self.seed = filler, options, seed

    def _chooser(self, key: str) -> Chooser:
        stream = Stream(self.seed, key, "plan")
        return Chooser(self.bank, self.options, self.filler.course_id, stream, self._is_known)

    def _is_known(self, template: Template) -> bool:
        """Whether it can do without any printout but the one that the class knows."""
        if (wanted := self.filler.printout) is None:
            return True
        tried = (self.filler.question(template, preview_order(template, n)) for n in range(4))
        return not any(strays(question, wanted) for question in tried)

    def _chapter(self, part: int) -> ChapterPlan:
        return self.bank.chapter(part).in_course(self.filler.course_id)

    def _worded(self, blueprint: Blueprint) -> Blueprint:
        """The shipped titles, in the course's words."""
        wording = self.filler.wording
        divisions = tuple(replace(each, title=wording(each.title)) for each in blueprint.divisions)
        return replace(blueprint, title=wording(blueprint.title), divisions=divisions)

    def _own(self, parts: Sequence[int]) -> tuple[Slot, ...]:
        """A teacher's new templates join the sheets of the part that they name."""
        return tuple(
            Slot(template=(name,))
            for name, template in self.bank.own.items()
            if template.part in parts and name not in self.bank.shipped
        )

    def _only(self) -> None:
        if not self.options.only:
            remedy = "Name a part of the unit with {option}, or choose the questions."
            raise StatsheetError("The sheet has no questions.", option="part", remedy=remedy)

    def references(self, parts: Sequence[int]) -> list[Division]:
        """The formula sheets that serve these parts."""
        chapters = sorted({_CORE[-1], *parts})
        return [
            Division(titled("reference"), notes=text, own_page=True)
            for text in (self._chapter(part).reference for part in chapters)
            if text
        ]

    def worksheet(self, parts: Sequence[int]) -> Blueprint:
        key = f"worksheet {', '.join(map(str, parts)) or None}"
        chooser = self._chooser(key)
        if not parts:
            self._only()
            return Blueprint("worksheet", key, titled("worksheet"), tuple(chooser.divisions(())))
        plans = [self._chapter(part) for part in parts]
        divisions = []
        for plan in plans:
            name = titled("part_key_ideas" if len(plans) > 1 else "key_ideas", title=plan.title)
            divisions.append(Division(name, notes=plan.key_ideas, boxed=True))
            divisions += [Division(note.title, notes=note.text, boxed=True) for note in plan.notes]
            if example := chooser.first_allowed(plan.example):
                divisions.append(Division(titled("example"), example=example))
        sections = _merged([section for plan in plans for section in plan.worksheet])
        if own := self._own(parts):
            sections.append(SectionPlan(title=titled("more_practice"), questions=own))
        divisions += chooser.divisions(sections)
        if _CORE[-1] in parts:
            divisions += self.references(parts)
        title = titled("part_worksheet", number=parts[0], title=plans[0].title)
        if len(parts) > 1:
            numbers = f"{', '.join(map(str, parts[:-1]))} and {parts[-1]}"
            title = titled("parts_worksheet", numbers=numbers)
        return self._worded(Blueprint("worksheet", key, title, tuple(divisions)))

    def quiz(self, parts: Sequence[int]) -> Blueprint:
        if not parts:
            self._only()
        plans = [self._chapter(part) for part in parts]
        key = f"quiz {list(parts)}"
        sections = [
            SectionPlan(questions=(*plan.quiz, *self._own([part])))
            for part, plan in zip(parts, plans, strict=True)
        ]
        items = tuple(i for each in self._chooser(key).divisions(sections) for i in each.items)
        one = len(plans) == 1
        title = titled("part_quiz", title=plans[0].title) if one else titled("parts_quiz")
        return self._worded(Blueprint("quiz", key, title, (Division("", items),)))

    def exam(self, parts: Sequence[int] = ()) -> Blueprint:
        file = self.bank.quiz_file(TEMPLATES / f"plans/exam-{self.filler.course_id}.yaml")
        title, sections = (
            file.title or "",
            file.sections or (SectionPlan(questions=file.questions),),
        )
        if parts:
            sections = self._exam_on(parts, sections)
        if parts and not set(_CORE[:-1]) <= set(parts):
            subject = titled("several_parts") if parts[1:] else self._chapter(parts[0]).title
            title = titled("parts_exam", title=subject)
        divisions = tuple(self._chooser("exam").divisions(sections))
        return self._worded(Blueprint("exam", "exam", title, divisions, file.instructions))

    def _exam_on(
        self, parts: Sequence[int], sections: Sequence[SectionPlan]
    ) -> tuple[SectionPlan, ...]:
        """The exam's questions on these parts, and the parts' own where it has too few."""
        chapters = {part: self._chapter(part) for part in parts}
        slots = [
            list(filter(None, (self._narrowed(slot, parts) for slot in section.questions)))
            for section in sections
        ]
        taken = {name for each in slots for slot in each for name in slot.template}
        whole = set(_CORE[:-1]) <= set(parts)
        for part, chapter in chapters.items():
            for slot in () if whole and part in _CORE else chapter.exam or chapter.quiz:
                if taken.isdisjoint(slot.template):
                    taken.update(slot.template)
                    tasks = (t for name in slot.template for t in self.bank.template(name).tasks)
                    slots[0 if all(task.choices for task in tasks) else -1].append(slot)
        return tuple(
            section.model_copy(update={"questions": tuple(own)})
            for section, own in zip(sections, slots, strict=True)
        )

    def _narrowed(self, slot: Slot, parts: Sequence[int]) -> Slot | None:
        names = tuple(name for name in slot.template if self.bank.template(name).part in parts)
        return slot.model_copy(update={"template": names}) if names else None

    def chosen(self, kind: SheetKind, sections: Sequence[SectionPlan], base: Path) -> Blueprint:
        """The questions that a teacher named."""
        divisions = self._chooser(kind).divisions(sections, base, named=True)
        title = titled("worksheet" if kind == "worksheet" else "quiz")
        return Blueprint(kind, kind, title, tuple(divisions))

    def single(self, template: Template) -> Blueprint:
        title = self.filler.wording(template.title)
        return Blueprint("worksheet", PREVIEW, title, (Division("", (Item(template),)),))


def _merged(sections: Sequence[SectionPlan]) -> list[SectionPlan]:
    """Several chapters' sections of one title become one."""
    merged: dict[str, SectionPlan] = {}
    for section in sections:
        if first := merged.get(section.title):
            questions = (*first.questions, *section.questions)
            section = first.model_copy(update={"questions": questions})
        merged[section.title] = section
    return list(merged.values())
