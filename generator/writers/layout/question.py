"""A question as the student sees it: prompt, plot, options and room to work."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from generator.record.answers import Choice, Sketch
from generator.record.blocks import (
    Block,
    Blocks,
    Figure,
    Image,
    Paragraph,
    Table,
    add_lead,
    bold,
    italic,
)
from generator.record.document import Part, Question
from generator.writers.layout.content import format_worth
from generator.writers.layout.elements import Chunk, Element, Grid, Measure
from generator.writers.layout.flow import (
    GUTTER,
    flow_blocks,
    hang_label,
    is_text,
    join_with_gap,
    place_photo,
    place_plot,
    plot_size,
    side_by_side,
    split_closing_text,
)
from generator.writers.layout.heights import height
from generator.writers.layout.tables import lay_out_table

# Given a part's name on the paper, such as "3b".
Response = Callable[[str, Part, Measure], list[Element]]
_SKETCH = 290.0
_WIDEST_ASIDE = 235.0


def label_hang(measure: Measure, number: int = 0) -> float:
    return measure.size * (2.5 if number > 99 else 1.95)


def question_chunks(
    question: Question, measure: Measure, point_word: str, respond: Response
) -> list[Chunk]:
    """Return a chunk for each part, the first with the stem. An empty `point_word` hides points."""
    return _QuestionSetter(question, point_word, respond).chunks(measure)


@dataclass(frozen=True)
class Aside:
    """A plot, picture or narrow table, what runs at full width above it, and the text beside it."""

    above: Sequence[Block]
    text: Sequence[Block]
    shown: Sequence[Element]
    width: float

    def text_measure(self, measure: Measure) -> Measure:
        return replace(measure, right=measure.right - self.width - GUTTER)

    def lay_out(self, left: Sequence[Element], measure: Measure) -> list[Element]:
        row = side_by_side(left, self.shown, self.width, measure)
        return join_with_gap([flow_blocks(self.above, measure), [row]], measure.gap(0.4))


def find_aside(blocks: Sequence[Block], measure: Measure) -> Aside | None:
    if measure.is_large or measure.room < 400:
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
            shown = [place_plot(figure, measure.cell(wide))]
        case Image() as image:
            shown = [whole := replace(place_photo(image, measure), indent=0)]
            wide = whole.width
        case Table() as block:
            grid, *others = lay_out_table(block, measure)
            if others or not isinstance(grid, Grid) or len(grid.rows) > 12:
                return None
            shown, wide = [replace(grid, indent=0)], sum(grid.widths)
        case _:
            return None
    rest = [block for block in blocks if block is not art[0]]
    return Aside(*split_closing_text(rest), shown, wide) if wide <= _WIDEST_ASIDE else None


@dataclass(frozen=True)
class _QuestionSetter:
    question: Question
    point_word: str
    respond: Response

    def _prepend_points(self, blocks: Blocks, points: Decimal) -> Blocks:
        if not self.point_word:
            return blocks
        return add_lead(italic(f"({format_worth(points, self.point_word)})"), blocks)

    def _answer_space(self, part: Part, measure: Measure) -> list[Element]:
        return self.respond(f"{self.question.number}{part.label}", part, measure)

    def chunks(self, page: Measure) -> list[Chunk]:
        number, parts = self.question.number, list(self.question.parts)
        hang = label_hang(page, number) if number else 0
        measure = page.indent_by(hang)
        stem = self._prepend_points(self.question.stem, self.question.points)
        if measure.density.compact:
            stem = _merge_last_paragraphs(stem)
        if aside := find_aside(stem, measure):
            narrow = aside.text_measure(measure)
            left, reach = flow_blocks(aside.text, narrow), height(aside.shown, aside.width)
            # Parts stay beside the plot while they can, so that no white hole is left.
            while parts and _is_narrow(parts[0]) and height(left, narrow.right) < reach - 35:
                left += self._set_part(parts.pop(0), narrow)
            first = aside.lay_out(left, measure)
        elif len(parts) == 1 and not parts[0].label and _can_sketch_beside(parts[0], measure):
            part = parts.pop()
            first = self._set_beside_grid(part, (*stem, *part.ask), measure)
        else:
            first = flow_blocks(stem, measure)
        if len(parts) == len(self.question.parts):
            first += self._set_part(parts.pop(0), measure)
        if number:
            first = hang_label(first, (bold(f"{number}."),), hang, measure)
        return [tuple(first), *(tuple(self._set_part(part, measure)) for part in parts)]

    def _set_beside_grid(self, part: Part, blocks: Blocks, measure: Measure) -> list[Element]:
        """Set a sketch's prompt beside its grid, where the room left is for working."""
        grid = self._answer_space(part, measure.cell(_SKETCH))
        aside = Aside(*split_closing_text(blocks), grid, _SKETCH)
        return aside.lay_out(flow_blocks(aside.text, aside.text_measure(measure)), measure)

    def _set_part(self, part: Part, measure: Measure) -> list[Element]:
        if not part.label:
            return [
                measure.gap(0.35),
                *flow_blocks(part.ask, measure),
                *self._answer_space(part, measure),
            ]
        hang = label_hang(measure)
        inner = measure.indent_by(hang)
        ask = self._prepend_points(part.ask, part.points)
        if _can_sketch_beside(part, inner):
            elements = self._set_beside_grid(part, ask, inner)
        elif aside := find_aside(ask, inner):
            narrow = aside.text_measure(inner)
            left = flow_blocks(aside.text, narrow)
            if _has_narrow_answer(part):
                elements = aside.lay_out(
                    [*left, inner.gap(0.3), *self._answer_space(part, narrow)], inner
                )
            else:
                elements = [
                    *aside.lay_out(left, inner),
                    inner.gap(0.3),
                    *self._answer_space(part, inner),
                ]
        else:
            elements = [*flow_blocks(ask, inner), inner.gap(0.3), *self._answer_space(part, inner)]
        return [measure.gap(0.6), *hang_label(elements, (f"({part.label})",), hang, inner)]


def _merge_last_paragraphs(blocks: Blocks) -> Blocks:
    """Join the last paragraph, which asks, to the one before if both are plain."""
    match blocks:
        case (*rest, Paragraph(story, "", False), Paragraph(ask, "", False)):
            return (*rest, Paragraph((*story, " ", *ask)))
    return blocks


def _can_sketch_beside(part: Part, measure: Measure) -> bool:
    roomy = not measure.is_large and measure.room >= 400
    return roomy and isinstance(part.answer, Sketch) and is_text(part.ask)


def _has_narrow_answer(part: Part) -> bool:
    if isinstance(part.answer, Choice):
        return is_text(option.content[0] for option in part.answer.options)
    return not isinstance(part.answer, Sketch)


def _is_narrow(part: Part) -> bool:
    return _has_narrow_answer(part) and is_text(part.ask)


def is_short(question: Question) -> bool:
    """Whether the question is words alone, so that it can be set in half the width."""
    return is_text(question.stem) and all(map(_is_narrow, question.parts))
