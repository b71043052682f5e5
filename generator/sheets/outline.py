"""Settles which templates a sheet has, in which sections, before any number is drawn."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import zip_longest
from pathlib import Path

from generator.bank.library import Bank
from generator.bank.listing import shipped_listings
from generator.bank.option_keys import MAX_QUESTIONS, OptionKeys
from generator.bank.plan import SectionPlan, SlotPlan
from generator.bank.shipped import default_unit, sheet_title, unit_ids
from generator.bank.template import Template
from generator.bank.text import ParsedText
from generator.errors import StatsheetError, did_you_mean, gather
from generator.record.document import SheetKind
from generator.stats.stream import Stream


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
    items: tuple[OutlineQuestion, ...] = ()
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
    divisions: tuple[OutlineSection, ...]
    instructions: ParsedText | None = None
    data_note: str = field(default_factory=lambda: sheet_title("simulated"))

    @property
    def templates(self) -> list[Template]:
        return [item.template for division in self.divisions for item in division.items]


@dataclass(frozen=True)
class _SlotChoices:
    section: int
    order: int
    choices: tuple[Template, ...]
    points: Decimal | None


class TemplatePicker:
    """Picks a plan's templates, to suit the course, the skipped tags and the size."""

    def __init__(
        self,
        bank: Bank,
        options: OptionKeys,
        course: str,
        stream: Stream,
        suits: Callable[[Template], bool] = lambda template: True,
    ) -> None:
        self.suits = suits
        self.bank, self.options, self.course, self.stream = bank, options, course, stream
        self.skip = set(options.skip or ())
        if options.size and options.minutes:
            cause = "The sheet is sized by questions or by minutes, not both."
            raise StatsheetError(cause, option="minutes", remedy="Leave out {option}.")

    def allows(self, template: Template) -> bool:
        in_course = not template.courses or self.course in template.courses
        return in_course and not self.skip & set(template.tags) and self.suits(template)

    def first_allowed(self, references: Iterable[str]) -> Template | None:
        return next(filter(self.allows, map(self.bank.template, references)), None)

    def pick_sections(
        self, sections: Sequence[SectionPlan], base: Path = Path(), *, named: bool = False
    ) -> list[OutlineSection]:
        """Pick each section's templates. The course drops none that a teacher `named`."""
        if self.options.only:
            slots = tuple(SlotPlan(template=(name,)) for name in self.options.only)
            sections, base, named = [SectionPlan(questions=slots)], Path(), True
        places = self._list_choices(sections, base, named)
        chosen = self._pick_templates([place for place in places if place.choices], len(places))
        spread = _interleave(
            [replace(p, order=at, choices=(t,)) for at, (p, t) in enumerate(chosen)]
        )
        ranks = {} if named else {place.order: rank for rank, place in enumerate(spread)}
        items = [
            (p.section, OutlineQuestion(t, p.points, ranks.get(at)))
            for at, (p, t) in enumerate(chosen)
        ]
        return [
            OutlineSection(section.title, own, section.instructions)
            for number, section in enumerate(sections)
            if (own := tuple(item for at, item in items if at == number))
        ]

    def _list_choices(
        self, sections: Sequence[SectionPlan], base: Path, named: bool
    ) -> list[_SlotChoices]:
        slots = [(i, slot) for i, section in enumerate(sections) for slot in section.questions]
        if named and sum(slot.count for _, slot in slots) > MAX_QUESTIONS:
            raise _too_many_error()
        names = [name for _, slot in slots for name in slot.template]
        found = dict(zip(names, gather(lambda n: self.bank.template(n, base), names), strict=True))
        self.check_tags(found.values())
        places: list[_SlotChoices] = []
        for section, slot in slots:
            templates = [found[name] for name in slot.template]
            kept = [
                t for t in templates if self.allows(t) or (named and not self.skip & set(t.tags))
            ]
            for _ in range(slot.count):
                order = self.stream.branch(len(places)).shuffled(kept)
                places.append(_SlotChoices(section, len(places), tuple(order), slot.points))
        if not any(place.choices for place in places):
            if not self.skip:
                raise StatsheetError("None of these questions belongs to the course.")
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
            cause = f"No question fits in {minutes} minute{'s' * (minutes != 1)}."
            remedy = f"Raise {{option}}: the shortest takes {least}."
            raise StatsheetError(cause, option="minutes", remedy=remedy)
        return sorted(chosen, key=lambda each: each[0].order)


def _interleave(places: list[_SlotChoices]) -> list[_SlotChoices]:
    """Order the slots so that every prefix has its share of each section and chapter."""
    keyed = []
    for section in sorted({place.section for place in places}):
        own = [place for place in places if place.section == section]
        chapters = _order_far_apart(sorted(set(map(_course_position, own))))
        columns = [[place for place in own if _course_position(place) == each] for each in chapters]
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
