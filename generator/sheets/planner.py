"""Outlines each kind of sheet, from the bank's units or from the questions that a teacher chose.

`parts` count within the one unit, and none means its core.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from generator.bank.library import Bank
from generator.bank.plan import ChapterPlan, SectionPlan, SlotPlan
from generator.bank.shipped import chapter_files, default_unit, sheet_title, unit_ids
from generator.bank.template import Template
from generator.errors import StatsheetError
from generator.questions.question import QuestionMaker
from generator.record.document import SheetKind
from generator.record.plan import PREVIEW
from generator.sheets.outline import Outline, OutlineQuestion, OutlineSection, TemplatePicker
from generator.words import join_words

# A title names up to this many units.
_MOST_NAMED = 3


def _chapter(maker: QuestionMaker, unit: str, part: int) -> ChapterPlan:
    return maker.bank.chapter(unit, part).in_course(maker.course_id)


def _core_chapters(bank: Bank, unit: str) -> Sequence[int]:
    return bank.unit(unit).core or list(chapter_files(unit))


def _reword_titles(maker: QuestionMaker, outline: Outline) -> Outline:
    sections = tuple(replace(each, title=maker.wording(each.title)) for each in outline.sections)
    return replace(outline, title=maker.wording(outline.title), sections=sections)


def _own_slots(bank: Bank, unit: str, parts: Sequence[int]) -> tuple[SlotPlan, ...]:
    """Return the teacher's new templates that name one of these parts."""
    own = (name for name, each in bank.own.items() if each.in_unit == unit and each.part in parts)
    return tuple(SlotPlan(template=(name,)) for name in own if name not in bank.shipped)


def make_title(
    maker: QuestionMaker, kind: SheetKind, units: Iterable[str], parts: Sequence[int] = ()
) -> str:
    """Return the title of a sheet on one part, or else on these units."""
    named = set(units)
    ids = [name for name in unit_ids() if name in named]
    if len(parts) == 1:
        title = _chapter(maker, ids[0], parts[0]).title
        return maker.wording(sheet_title(f"part_{kind}", number=parts[0], title=title))
    plans = list(map(maker.bank.unit, ids))
    if len(plans) == 1:
        name = "parts_worksheet" if parts and kind == "worksheet" else f"unit_{kind}"
        full, short = plans[0].title, plans[0].short_title or plans[0].title
        numbers = join_words(map(str, parts))
        return maker.wording(sheet_title(name, numbers=numbers, title=full, short_title=short))
    titles = "; ".join(plan.title for plan in plans)
    titles = titles if len(plans) <= _MOST_NAMED else sheet_title("many_units")
    return maker.wording(sheet_title(f"units_{kind}" if plans else kind, titles=titles))


def formula_sections(
    maker: QuestionMaker, topics: Iterable[tuple[str, int | None]]
) -> list[OutlineSection]:
    """Return the formula sheets of these units and parts; with none, the usual unit's."""
    topics = {(unit, part) for unit, part in topics if unit} or {(default_unit(), None)}
    texts = []
    for unit in (name for name in unit_ids() if name in dict(topics)):
        parts = (part for part in chapter_files(unit) if (unit, part) in topics)
        texts.append(maker.bank.unit(unit).reference)
        texts += (_chapter(maker, unit, part).reference for part in parts)
    title = sheet_title("reference")
    return [OutlineSection(title, notes=text, own_page=True) for text in texts if text]


def plan_worksheet(picker: TemplatePicker, units: Sequence[str], parts: Sequence[int]) -> Outline:
    """Plan a lesson on each part, or else a review of the units with questions alone."""
    key = _stream_key("worksheet", units, ", ".join(map(str, parts)))
    maker, bank = picker.maker, picker.bank
    plans = [_chapter(maker, units[0], part) for part in parts]
    sections = []
    for plan in plans:
        name = sheet_title("part_key_ideas" if parts[1:] else "key_ideas", title=plan.title)
        sections.append(OutlineSection(name, notes=plan.key_ideas, boxed=True))
        sections += (OutlineSection(note.title, notes=note.text, boxed=True) for note in plan.notes)
        if example := next(filter(picker.allows, map(bank.template, plan.example)), None):
            sections.append(OutlineSection(sheet_title("example"), example=example))
    practice: list[SectionPlan] = []
    for unit in units:
        chapters = parts or _core_chapters(bank, unit)
        own = [each for part in chapters for each in _chapter(maker, unit, part).worksheet]
        if slots := _own_slots(bank, unit, chapters):
            own.append(SectionPlan(title=sheet_title("more_practice"), questions=slots))
        title = bank.unit(unit).title if units[1:] else ""
        practice += (each.model_copy(update={"title": title or each.title}) for each in own)
    sections += picker.pick_sections(key, _merge_sections(practice))
    if any(plan.review for plan in plans):
        sections += formula_sections(maker, ((units[0], part) for part in parts))
    title = make_title(maker, "worksheet", units, parts)
    return _reword_titles(maker, Outline("worksheet", key, title, tuple(sections)))


def plan_quiz(picker: TemplatePicker, units: Sequence[str], parts: Sequence[int]) -> Outline:
    key, maker, bank = _stream_key("quiz", units, str(list(parts))), picker.maker, picker.bank
    sections = [
        SectionPlan(questions=(*_chapter(maker, unit, part).quiz, *_own_slots(bank, unit, [part])))
        for unit in units
        for part in parts or _core_chapters(bank, unit)
    ]
    questions = tuple(q for each in picker.pick_sections(key, sections) for q in each.questions)
    title = make_title(maker, "quiz", units, parts)
    return Outline("quiz", key, title, (OutlineSection("", questions),))


def plan_exam(picker: TemplatePicker, units: Sequence[str], parts: Sequence[int]) -> Outline:
    """Plan a unit's test, or the tests of several as one, with their like sections joined."""
    key, maker, bank = _stream_key("exam", units, ""), picker.maker, picker.bank
    tests = [bank.test(unit, maker.course_id) for unit in units]
    planned: list[SectionPlan] = []
    for unit, test in zip(units, tests, strict=True):
        own = test.section_plans if test else ()
        planned += own if test and not parts else _exam_sections(maker, unit, parts, own)
    title = make_title(maker, "exam", units, parts)
    is_whole = not parts or set(_core_chapters(bank, units[0])) <= set(parts)
    if is_whole and tests[0] and not units[1:]:
        title = tests[0].title or title
    sections = picker.pick_sections(key, _merge_sections(planned))
    instructions = next((test.instructions for test in tests if test), None)
    return _reword_titles(maker, Outline("exam", key, title, sections, instructions))


def _exam_sections(
    maker: QuestionMaker, unit: str, parts: Sequence[int], test: Sequence[SectionPlan]
) -> list[SectionPlan]:
    """Return the test's questions on these parts, and the parts' own where it has too few."""
    bank, core = maker.bank, _core_chapters(maker.bank, unit)
    parts = parts or core
    is_whole = bool(test) and set(core) <= set(parts)
    sections = test or [SectionPlan.model_construct(questions=())]

    def narrow(slot: SlotPlan) -> SlotPlan | None:
        templates = ((name, bank.template(name)) for name in slot.template)
        names = tuple(name for name, t in templates if t.in_unit == unit and t.part in parts)
        return slot.model_copy(update={"template": names}) if names else None

    slots = [list(filter(None, map(narrow, section.questions))) for section in sections]
    taken = {name for each in slots for slot in each for name in slot.template}
    for part in parts:
        chapter = _chapter(maker, unit, part)
        is_covered = is_whole and (part in core or chapter.review)
        for slot in () if is_covered else chapter.exam or chapter.quiz:
            if taken.isdisjoint(slot.template):
                taken.update(slot.template)
                tasks = (t for name in slot.template for t in bank.template(name).tasks)
                slots[0 if all(task.choices for task in tasks) else -1].append(slot)
    pairs = zip(sections, slots, strict=True)
    return [section.model_copy(update={"questions": tuple(own)}) for section, own in pairs]


def plan_chosen(
    picker: TemplatePicker, kind: SheetKind, chosen: Sequence[SectionPlan], base: Path
) -> Outline:
    """Plan the questions that a teacher listed, or named with `only`."""
    if not (chosen or picker.options.only):
        remedy = "Name a part of the unit with {option}, or choose the questions."
        raise StatsheetError("The sheet has no questions.", option="part", remedy=remedy)
    key = kind if chosen else _stream_key(kind, (), "[]" if kind == "quiz" else "None")
    outline = Outline(kind, key, "", picker.pick_sections(key, chosen, base, named=True))
    return replace(outline, title=make_title(picker.maker, kind, outline.units))


def plan_preview(title: str, templates: Iterable[Template]) -> Outline:
    section = OutlineSection("", tuple(map(OutlineQuestion, templates)))
    return Outline("worksheet", PREVIEW, title, (section,))


def _stream_key(kind: SheetKind, units: Sequence[str], parts: str) -> str:
    """Return the sheet's name in the random streams, in which the usual unit goes unsaid."""
    named = () if tuple(units) == (default_unit(),) else units
    return " ".join((kind, *named, parts)).strip()


def _merge_sections(sections: Sequence[SectionPlan]) -> list[SectionPlan]:
    """Join the sections that have one title."""
    merged: dict[str, SectionPlan] = {}
    for section in sections:
        if first := merged.get(section.title):
            questions = (*first.questions, *section.questions)
            section = first.model_copy(update={"questions": questions})
        merged[section.title] = section
    return list(merged.values())
