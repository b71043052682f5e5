"""Settles which templates a sheet has, in which sections, before any number is drawn."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import zip_longest
from pathlib import Path

from generator.bank.listing import shipped_listings
from generator.bank.option_keys import MAX_QUESTIONS, OptionKeys
from generator.bank.plan import SectionPlan, SlotPlan
from generator.bank.shipped import default_unit, unit_ids
from generator.bank.template import Template
from generator.bank.text import ParsedText
from generator.errors import StatsheetError, did_you_mean, gather
from generator.grouping import group_by
from generator.questions.question import QuestionMaker
from generator.record.document import SheetKind
from generator.sheets.versions import preview_request
from generator.stats.stream import Stream
from generator.topics.regression.software import shows_other_style
from generator.words import count_of


@dataclass(frozen=True)
class OutlineQuestion:
    """A template to ask. A shorter sheet keeps the lowest `rank`s; a teacher's choice has None."""

    template: Template
    points: Decimal | None = None
    rank: int | None = None


@dataclass(frozen=True)
class OutlineSection:
    """A section, before it is filled."""

    title: str
    questions: tuple[OutlineQuestion, ...] = ()
    notes: ParsedText | None = None
    example: Template | None = None
    boxed: bool = False
    own_page: bool = False


@dataclass(frozen=True)
class Outline:
    """A sheet's sections and templates. `key` gives it random streams that no other shares."""

    kind: SheetKind
    key: str
    title: str
    sections: tuple[OutlineSection, ...]
    instructions: ParsedText | None = None

    @property
    def units(self) -> set[str]:
        return {template.in_unit for template in self.templates if template.in_unit}

    @property
    def templates(self) -> list[Template]:
        return [each.template for section in self.sections for each in section.questions]


@dataclass(frozen=True)
class _SlotChoices:
    section: int
    order: int
    choices: tuple[Template, ...]
    points: Decimal | None


class TemplatePicker:
    """Picks a plan's templates, to suit the course, the skipped tags and the size."""

    def __init__(self, maker: QuestionMaker, options: OptionKeys, seed: int = 0) -> None:
        self.maker, self.bank, self.options, self.seed = maker, maker.bank, options, seed
        self.skip = set(options.skip or ())
        if options.size and options.minutes:
            cause = "The sheet is sized by questions or by minutes, not both."
            raise StatsheetError(cause, option="minutes", remedy="Leave out {option}.")

    def is_taught(self, template: Template) -> bool:
        in_course = not template.courses or self.maker.course_id in template.courses
        return in_course and self.skip.isdisjoint(template.tags)

    def allows(self, template: Template) -> bool:
        """Say whether it is taught, and needs no printout but the one that the class knows."""
        wanted = self.maker.printout
        tried = (self.maker.make(template, preview_request(template, n)) for n in range(4))
        misfits = (shows_other_style(question, wanted) for question in tried) if wanted else ()
        return self.is_taught(template) and not any(misfits)

    def pick_sections(
        self, key: str, sections: Sequence[SectionPlan], base: Path = Path(), *, named: bool = False
    ) -> tuple[OutlineSection, ...]:
        """Pick each section's templates. The course drops none that a teacher `named`."""
        if self.options.only:
            slots = tuple(SlotPlan(template=(name,)) for name in self.options.only)
            sections, base, named = [SectionPlan(questions=slots)], Path(), True
        places = self._list_choices(Stream(self.seed, key, "plan"), sections, base, named)
        chosen = self._pick_templates([place for place in places if place.choices], len(places))
        placed = [replace(p, order=at, choices=(t,)) for at, (p, t) in enumerate(chosen)]
        ranks = {} if named else {p.order: rank for rank, p in enumerate(_interleave(placed))}
        questions: list[list[OutlineQuestion]] = [[] for _ in sections]
        for p in placed:
            questions[p.section].append(OutlineQuestion(p.choices[0], p.points, ranks.get(p.order)))
        pairs = zip(sections, questions, strict=True)
        return tuple(OutlineSection(s.title, tuple(own), s.instructions) for s, own in pairs if own)

    def _list_choices(
        self, stream: Stream, sections: Sequence[SectionPlan], base: Path, named: bool
    ) -> list[_SlotChoices]:
        slots = [(i, slot) for i, section in enumerate(sections) for slot in section.questions]
        if named and sum(slot.count for _, slot in slots) > MAX_QUESTIONS:
            raise _too_many_error()
        names = [name for _, slot in slots for name in slot.template]
        found = dict(zip(names, gather(lambda n: self.bank.template(n, base), names), strict=True))
        self.check_tags(found.values())
        places: list[_SlotChoices] = []
        for section, slot in slots:
            listed = [found[name] for name in slot.template]
            kept = [t for t in listed if (named and self.skip.isdisjoint(t.tags)) or self.allows(t)]
            for _ in range(slot.count):
                order = stream.branch(len(places)).shuffled(kept)
                places.append(_SlotChoices(section, len(places), tuple(order), slot.points))
        if not any(place.choices for place in places):
            if not self.skip:
                cause = "this course has none of these questions."
                raise StatsheetError(cause, option="course", remedy="Name another.")
            cause = "every question on this sheet is skipped."
            raise StatsheetError(cause, option="skip", remedy="Skip fewer tags.")
        return places

    def check_tags(self, templates: Iterable[Template]) -> None:
        """Refuse to skip an unknown tag. Any in the bank will do, so one list suits all sheets."""
        if not self.skip:
            return
        known = {tag for each in (*self.bank.own.values(), *templates) for tag in each.tags}
        if not self.skip <= known:
            known.update(*(each.tags for each in shipped_listings().values()))
        for tag in sorted(self.skip - known):
            hint = did_you_mean(tag, known) or f" The tags are {', '.join(sorted(known))}."
            cause = f'no template has the tag "{tag}".'
            raise StatsheetError(cause, option="skip", remedy=hint.strip())

    def _pick_templates(
        self, places: list[_SlotChoices], planned: int
    ) -> list[tuple[_SlotChoices, Template]]:
        size, minutes = self.options.size, self.options.minutes
        uses: Counter[Template] = Counter()
        chosen: list[tuple[_SlotChoices, Template]] = []
        left = Decimal(minutes or 10**6)

        def take(place: _SlotChoices, most_uses: int) -> bool:
            nonlocal left
            fitting = [t for t in place.choices if t.minutes <= left and uses[t] <= most_uses]
            apart = [t for t in fitting if not any(_either_gives_away(t, other) for other in +uses)]
            # A slot that the plan spells out is filled even so; a spare one never is.
            fitting = apart or (fitting if place.order < planned else [])
            if not fitting or len(chosen) == (size or (None if minutes else planned)):
                return False
            template = min(fitting, key=lambda each: uses[each])
            uses[template] += 1
            left -= template.minutes
            chosen.append((place, template))
            if len(chosen) > MAX_QUESTIONS:
                raise _too_many_error()
            return True

        if size or minutes:
            places = _interleave(places)
        for place in places:
            take(place, MAX_QUESTIONS)
        # Room left over goes to unused templates; one is repeated only to reach a size asked for.
        for most_uses in range(MAX_QUESTIONS if size or minutes else 1):
            while sum(take(replace(place, order=planned), most_uses) for place in places):
                pass
        if not chosen:
            least = min(t.minutes for place in places for t in place.choices)
            cause = f"No question fits in {count_of(minutes or 0, 'minute')}."
            remedy = f"Raise {{option}}: the shortest takes {least}."
            raise StatsheetError(cause, option="minutes", remedy=remedy)
        return sorted(chosen, key=lambda each: each[0].order)


def _interleave(places: list[_SlotChoices]) -> list[_SlotChoices]:
    """Order the slots so that every prefix has its share of each section and chapter."""
    keyed = []
    for section, own in group_by(places, lambda place: place.section).items():
        chapters = group_by(own, _course_position)
        columns = [chapters[each] for each in _order_far_apart(sorted(chapters))]
        in_turn = [place for turn in zip_longest(*columns) for place in turn if place]
        keyed += [((at / len(own), section), place) for at, place in enumerate(in_turn)]
    return [place for _, place in sorted(keyed, key=lambda each: each[0])]


def _course_position(place: _SlotChoices) -> int:
    """Return how far through the course its chapter comes, with units well apart."""
    template = place.choices[0]
    return 1000 * unit_ids().index(template.in_unit or default_unit()) + (template.part or 0)


def _order_far_apart(chapters: list[int]) -> list[int]:
    """Order the chapters: the first, and then always the one farthest from those taken."""
    taken = chapters[:1]
    while rest := [each for each in chapters if each not in taken]:
        taken.append(max(rest, key=lambda each: min(abs(each - other) for other in taken)))
    return taken


def _either_gives_away(first: Template, second: Template) -> bool:
    return first.id in second.gives_away or second.id in first.gives_away


def _too_many_error() -> StatsheetError:
    return StatsheetError(f"The sheet is past the limit of {MAX_QUESTIONS} questions. Split it.")
