"""Drafts a review: each student's own questions on what they need, or one warm-up for all."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal
from pathlib import Path

from generator.bank.library import Bank
from generator.bank.option_keys import MAX_QUESTIONS, OptionKeys
from generator.bank.shipped import chapter_files, sheet_title, taught_parts, unit_files, unit_ids
from generator.bank.template import Template
from generator.errors import OPTION, StatsheetError
from generator.inputs.rosters.roster import Roster
from generator.options import Listener, progress_callback
from generator.record.document import Copy, Record
from generator.record.keys import quiz_key
from generator.sheets.draft import add_copies, enrol_class, make_template_source, random_seed
from generator.sheets.empty_record import start_record
from generator.sheets.outline import Outline, OutlineQuestion, OutlineSection
from generator.sheets.paging import with_large_print
from generator.sheets.picker import TemplatePicker, gives_away
from generator.sheets.revision import with_plan
from generator.sheets.seating import assign_seats
from generator.sheets.template_source import TemplateSource
from generator.sheets.versions import Seat, SectionSlots, VersionMaker
from generator.stats.rounding import usual_decimals
from generator.stats.stream import Stream
from generator.students.asking import NO_REPLIES
from generator.words import count_of

UnitPart = tuple[str, int]
# A sheet takes up one more weak part for each so many minutes.
_MINUTES_A_PART = 5


@dataclass(frozen=True)
class Needs:
    """What a student or a class needs: `parts`, the weakest first, of which so many are `weak`.

    `stale` has the parts again, by how long ago they were last worked on. `shares` says how much
    was earned on each template that was sat, by its id.
    """

    parts: Sequence[UnitPart] = ()
    weak: int = 0
    stale: Sequence[UnitPart] = ()
    shares: Mapping[str, float] = field(default_factory=dict)


class _ReviewPicker:
    """Picks templates for someone's needs, from those that suit the class, which has `met` some."""

    def __init__(self, picker: TemplatePicker, minutes: int, met: Collection[str]) -> None:
        self.picker, self.minutes, self.met = picker, Decimal(minutes), met
        self._pools: dict[UnitPart, list[Template]] = {}

    def pool(self, unit: str, part: int) -> list[Template]:
        """Return a part's templates, those of its exit quiz first."""
        if (unit, part) not in self._pools:
            self._pools[unit, part] = self._list_templates(unit, part)
        return self._pools[unit, part]

    def _list_templates(self, unit: str, part: int) -> list[Template]:
        bank, course = self.picker.bank, self.picker.maker.course_id
        if unit not in unit_files() or part not in chapter_files(unit):
            return []
        plan, stream = bank.chapter(unit, part).in_course(course), Stream(self.picker.seed, unit)
        practice = (slot for section in plan.worksheet for slot in section.questions)
        own = [name for name, each in bank.own.items() if not each.given]
        names = [
            *stream.shuffled(name for slot in plan.quiz for name in slot.template),
            *stream.shuffled([*(name for slot in practice for name in slot.template), *own]),
        ]
        planned = {name.partition(":")[0] for name in names}
        folder = chapter_files(unit)[part].parents[1] / f"part{part}"
        names += sorted(n for n in {*self.met} - planned if (folder / f"{n}.yaml").is_file())
        # The unit that sums up may ask about anything, taught or not.
        is_open = not bank.unit(unit).sums_up and part in taught_parts(unit, course)
        return [
            each
            for each in map(bank.template, dict.fromkeys(names))
            if (each.in_unit, each.part) == (unit, part) and (is_open or each.id in self.met)
            if self.picker.allows(each)
        ]

    def pick(self, needs: Needs) -> list[Template]:
        """Return questions on the weakest parts, and one from a while ago, within the minutes."""
        chosen: list[Template] = []

        def shortest(part: UnitPart) -> Decimal:
            return min((each.minutes for each in self.pool(*part)), default=self.minutes + 1)

        def left() -> Decimal:
            return self.minutes - sum(each.minutes for each in chosen)

        def take(part: UnitPart, most: Decimal) -> bool:
            """Add the part's most telling question of at `most` these minutes, or its shortest."""
            room = min(left(), max(most, shortest(part)))
            fitting = [t for t in self.pool(*part) if t.minutes <= room and _sits_with(t, chosen)]
            if not fitting or len(chosen) == MAX_QUESTIONS:
                return False
            chosen.append(min(fitting, key=lambda each: _rank(each, needs)))
            return True

        usable = (part for part in needs.parts if shortest(part) <= self.minutes)
        if not (first := next(usable, None)):
            return []
        count = max(1, min(needs.weak or 2, int(self.minutes) // _MINUTES_A_PART))
        focus = list(dict.fromkeys((first, *needs.parts[:count])))
        spare = self.minutes - shortest(first)
        stale = (part for part in needs.stale if part not in focus and shortest(part) <= spare)
        old = next(stale, None)
        take(first, min(self.minutes / 2, self.minutes - (shortest(old) if old else 0)))
        if old:
            take(old, self.minutes / 4)
        rest = [part for part in needs.parts if part not in (*focus, old)]
        turns = [*focus[1:], first]
        while True:
            while [part for part in turns if take(part, self.minutes / 2)]:
                pass
            # Other parts fill the time only once the weakest have run out of questions.
            if not rest or 4 * left() <= self.minutes:
                return chosen
            turns = [rest.pop(0)]


def _sits_with(template: Template, chosen: Sequence[Template]) -> bool:
    return not any(
        each.id == template.id or gives_away(each, template) or gives_away(template, each)
        for each in chosen
    )


def _rank(template: Template, needs: Needs) -> tuple[float, int]:
    """Put first what lost most, then what is unseen. A concept question seen before is not new."""
    share = needs.shares.get(template.id)
    if share is None:
        return 1, template.difficulty
    return (3 if template.concept else share if share < 1 else 2), 0


def _add_those_met(bank: Bank, files: Sequence[Path], met: Collection[str]) -> None:
    """Add a teacher's questions that the class has sat. The rest may be unfinished, or broken."""
    for path in files:
        with suppress(StatsheetError):
            if (template := bank.load(path)).id in met and template.id not in bank.shipped:
                bank.own[template.id] = template


@usual_decimals()
def draft_review(
    roster: Roster,
    needs: Sequence[Needs],
    of_class: Needs,
    key: str,
    options: OptionKeys,
    listener: Listener,
    own_questions: Sequence[Path] = (),
) -> Record:
    """Draft a sheet for each student's `needs`, or with `options.versions` one for the class's.

    Whoever has nothing to go on gets the class's. `key` names the sheet in the random streams.
    """
    source, minutes = make_template_source(options, listener), options.minutes or 0
    _add_those_met(source.bank, own_questions, of_class.shares)
    seed = random_seed() if options.seed is None else options.seed
    picker = TemplatePicker(source.plain_maker, options, seed)
    chooser = _ReviewPicker(picker, minutes, of_class.shares)
    if not (usual := chooser.pick(replace(of_class, stale=()) if options.versions else of_class)):
        raise _nothing_fits_error(chooser, of_class)
    sheets = [usual] if options.versions else [chooser.pick(each) or usual for each in needs]
    # In the course's order, so that a question's place says nothing of why it is there.
    units = unit_ids(source.course) + list(unit_files())
    templates = sorted(
        {each for sheet in sheets for each in sheet},
        key=lambda t: (units.index(t.in_unit), t.part or 0, t.difficulty, t.id, t.case),
    )
    title = sheet_title("warm_up" if options.versions else "review")
    section = OutlineSection("", tuple(map(OutlineQuestion, templates)))
    record, blanks = start_record(Outline("quiz", key, title, (section,)), source, seed, options)
    record = with_plan(record, class_name=roster.name, review=True)
    record, named = enrol_class(record, roster, None, NO_REPLIES)
    record = replace(record, key=quiz_key(record))
    if options.versions:
        return add_copies(record, blanks, named, source, listener)
    slots = (tuple(sorted(map(templates.index, sheet))) for sheet in sheets)
    own = {copy.version: replace(blanks[0], slots=s) for copy, s in zip(named, slots, strict=True)}
    return _add_own_copies(record, assign_seats(named, (), unique=True), own, source, listener)


def _add_own_copies(
    record: Record,
    copies: Sequence[Copy],
    blanks: Mapping[str, SectionSlots],
    source: TemplateSource,
    listener: Listener,
) -> Record:
    maker, step, versions = VersionMaker(record, source), progress_callback(listener, "Drawing"), []
    for copy in copies:
        versions.append(maker.draw_version([blanks[copy.version]], Seat(copy.version, None)))
        step(len(versions), len(copies))
    dealt = tuple(replace(c, version=v.label) for c, v in zip(copies, versions, strict=True))
    record = replace(record, versions=tuple(versions), copies=dealt)
    return with_large_print(record, record.plan.large_print)


def _nothing_fits_error(chooser: _ReviewPicker, needs: Needs) -> StatsheetError:
    if not (times := [each.minutes for part in needs.parts for each in chooser.pool(*part)]):
        cause = "None of the marked questions is on a part of this course that can be set again."
        return StatsheetError(cause, remedy="Mark a quiz from the bank first.")
    cause = f"No question fits in {count_of(int(chooser.minutes), 'minute')}."
    remedy = f"Raise {OPTION}: the shortest takes {min(times)}."
    return StatsheetError(cause, option="minutes", remedy=remedy)
