"""A question as the student sees it: prompt, plot, options and room to work."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from generator.record.answers import Choice, Sketch
from generator.record.blocks import Block, Blocks, Figure, Image, Paragraph, Table, led_by
from generator.record.document import Part, Question
from generator.writers.layout.content import worth
from generator.writers.layout.elements import Chunk, Element, Grid, Measure, bold, italic
from generator.writers.layout.flow import (
    GUTTER,
    beside,
    flow,
    is_text,
    labelled,
    photo,
    picture,
    plot_size,
    spaced,
    split_closing_text,
)
from generator.writers.layout.heights import height
from generator.writers.layout.tables import table

# Given a part's name on the paper, such as "3b".
Response = Callable[[str, Part, Measure], list[Element]]
_SKETCH = 290.0
_WIDEST_ASIDE = 235.0


def hang_for(measure: Measure, number: int = 0) -> float:
    return measure.size * (2.5 if number > 99 else 1.95)


def question_chunks(
    question: Question, measure: Measure, point_word: str, respond: Response
) -> list[Chunk]:
    """One chunk for each part, the first with the stem. `point_word` is empty to hide points."""
    return _Setter(question, point_word, respond).chunks(measure)


@dataclass(frozen=True)
class Aside:
    """A plot, picture or narrow table, what runs at full width above it, and the text beside it."""

    above: Sequence[Block]
    text: Sequence[Block]
    shown: Sequence[Element]
    width: float

    def narrowed(self, measure: Measure) -> Measure:
        return replace(measure, right=measure.right - self.width - GUTTER)

    def set(self, left: Sequence[Element], measure: Measure) -> list[Element]:
        row = beside(left, self.shown, self.width, measure)
        return spaced([flow(self.above, measure), [row]], measure.gap(0.4))


def aside_in(blocks: Sequence[Block], measure: Measure) -> Aside | None:
    if measure.large or measure.room < 400:
        return None
    art: list[Block] = [block for block in blocks if isinstance(block, Figure | Image)]
    if not art and measure.density.compact:
        art = [block for block in blocks if not isinstance(block, Paragraph)]
    if len(art) != 1:
        return None
    shown: list[Element]
    match art[0]:
        case Figure() as figure if figure.size != "large":
            wide = plot_size(figure, measure)[0]
            shown = [picture(figure, measure.cell(wide))]
        case Image() as image:
            shown = [whole := replace(photo(image, measure), indent=0)]
            wide = whole.width
        case Table() as block:
            grid, *others = table(block, measure)
            if others or not isinstance(grid, Grid) or len(grid.rows) > 12:
                return None
            shown, wide = [replace(grid, indent=0)], sum(grid.widths)
        case _:
            return None
    rest = [block for block in blocks if block is not art[0]]
    return Aside(*split_closing_text(rest), shown, wide) if wide <= _WIDEST_ASIDE else None


@dataclass(frozen=True)
class _Setter:
    question: Question
    point_word: str
    respond: Response

    def _priced(self, blocks: Blocks, points: Decimal) -> Blocks:
        if not self.point_word:
            return blocks
        return led_by(italic(f"({worth(points, self.point_word)})"), blocks)

    def _answer(self, part: Part, measure: Measure) -> list[Element]:
        return self.respond(f"{self.question.number}{part.label}", part, measure)

    def chunks(self, page: Measure) -> list[Chunk]:
        number, parts = self.question.number, list(self.question.parts)
        hang = hang_for(page, number) if number else 0
        measure = page.indented(hang)
        stem = self._priced(self.question.stem, self.question.points)
        if measure.density.compact:
            stem = _run_on(stem)
        if aside := aside_in(stem, measure):
            narrow = aside.narrowed(measure)
            left, reach = flow(aside.text, narrow), height(aside.shown, aside.width)
            # Parts stay beside the plot while they can, so that no white hole is left.
            while parts and _is_narrow(parts[0]) and height(left, narrow.right) < reach - 35:
                left += self._part(parts.pop(0), narrow)
            first = aside.set(left, measure)
        elif len(parts) == 1 and not parts[0].label and _sketches_beside(parts[0], measure):
            part = parts.pop()
            first = self._beside_grid(part, (*stem, *part.ask), measure)
        else:
            first = flow(stem, measure)
        if len(parts) == len(self.question.parts):
            first += self._part(parts.pop(0), measure)
        if number:
            first = labelled(first, (bold(f"{number}."),), hang, measure)
        return [tuple(first), *(tuple(self._part(part, measure)) for part in parts)]

    def _beside_grid(self, part: Part, blocks: Blocks, measure: Measure) -> list[Element]:
        """The room beside the grid is for working."""
        grid = self._answer(part, measure.cell(_SKETCH))
        aside = Aside(*split_closing_text(blocks), grid, _SKETCH)
        return aside.set(flow(aside.text, aside.narrowed(measure)), measure)

    def _part(self, part: Part, measure: Measure) -> list[Element]:
        if not part.label:
            return [measure.gap(0.35), *flow(part.ask, measure), *self._answer(part, measure)]
        hang = hang_for(measure)
        inner = measure.indented(hang)
        ask = self._priced(part.ask, part.points)
        if _sketches_beside(part, inner):
            elements = self._beside_grid(part, ask, inner)
        elif aside := aside_in(ask, inner):
            narrow = aside.narrowed(inner)
            left = flow(aside.text, narrow)
            if _has_narrow_answer(part):
                elements = aside.set([*left, inner.gap(0.3), *self._answer(part, narrow)], inner)
            else:
                elements = [*aside.set(left, inner), inner.gap(0.3), *self._answer(part, inner)]
        else:
            elements = [*flow(ask, inner), inner.gap(0.3), *self._answer(part, inner)]
        return [measure.gap(0.6), *labelled(elements, (f"({part.label})",), hang, inner)]


def _run_on(blocks: Blocks) -> Blocks:
    """The last paragraph, which asks, follows on from the one before if both are plain."""
    match blocks:
        case (*rest, Paragraph(story, "", False), Paragraph(ask, "", False)):
            return (*rest, Paragraph((*story, " ", *ask)))
    return blocks


def _sketches_beside(part: Part, measure: Measure) -> bool:
    roomy = not measure.large and measure.room >= 400
    return roomy and isinstance(part.answer, Sketch) and is_text(part.ask)


def _has_narrow_answer(part: Part) -> bool:
    if isinstance(part.answer, Choice):
        return is_text(option.content[0] for option in part.answer.options)
    return not isinstance(part.answer, Sketch)


def _is_narrow(part: Part) -> bool:
    return _has_narrow_answer(part) and is_text(part.ask)


def is_short(question: Question) -> bool:
    """Words alone, so that it can be set in half the width."""
    return is_text(question.stem) and all(map(_is_narrow, question.parts))
