"""A question as the student sees it: prompt, plot, options and room to work."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from generator.record.answers import Choice, Sketch
from generator.record.blocks import Blocks, Paragraph, add_lead, bold, italic
from generator.record.document import Part, Question
from generator.writers.layout import flow
from generator.writers.layout.content import format_worth
from generator.writers.layout.elements import Chunk, Element, Measure
from generator.writers.layout.flow import flow_blocks, hang_label, is_text
from generator.writers.layout.heights import height

# Given a part's name on the paper, such as "3b".
Response = Callable[[str, Part, Measure], list[Element]]
_SKETCH = 290.0


def label_hang(measure: Measure, number: int = 0) -> float:
    return measure.size * (2.5 if number > 99 else 1.95)


def part_measure(part: Part, measure: Measure) -> Measure:
    """Return the measure with room for the part's letter, if it has one."""
    return measure.indent_by(label_hang(measure)) if part.label else measure


def hang_letter(elements: list[Element], part: Part, measure: Measure) -> list[Element]:
    letter = (f"({part.label})",)
    return hang_label(elements, letter, label_hang(measure), measure) if part.label else elements


def question_chunks(
    question: Question, measure: Measure, point_word: str, respond: Response
) -> list[Chunk]:
    """Return a chunk for each part, the first with the stem. An empty `point_word` hides points."""
    return _QuestionSetter(question, point_word, respond).chunks(measure)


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
        if aside := flow.find_aside(stem, measure):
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
        return flow.Aside(*flow.split_closing_text(blocks), grid, _SKETCH).lay_out_text(measure)

    def _set_part(self, part: Part, measure: Measure) -> list[Element]:
        if not part.label:
            asked = flow_blocks(part.ask, measure)
            return [measure.gap(0.35), *asked, *self._answer_space(part, measure)]
        inner = part_measure(part, measure)
        ask, gap = self._prepend_points(part.ask, part.points), measure.gap(0.3)
        if _can_sketch_beside(part, inner):
            elements = self._set_beside_grid(part, ask, inner)
        elif aside := flow.find_aside(ask, inner):
            narrow = aside.text_measure(inner)
            left = flow_blocks(aside.text, narrow)
            if _has_narrow_answer(part):
                elements = aside.lay_out([*left, gap, *self._answer_space(part, narrow)], inner)
            else:
                elements = [*aside.lay_out(left, inner), gap, *self._answer_space(part, inner)]
        else:
            elements = [*flow_blocks(ask, inner), gap, *self._answer_space(part, inner)]
        return [measure.gap(0.6), *hang_letter(elements, part, inner)]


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
